"""Each kind of picture that the reader must cope with, drawn here."""

import io
from dataclasses import replace
from random import Random

import cv2
import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.cases import Case
from benchmarks.synthetic.drawing.pictures import beside, draw
from benchmarks.synthetic.drawing.style import DARK, Style
from benchmarks.synthetic.judging import judge
from gridsight.register import RULEBOOKS
from gridsight_puzzles.puzzle import edited, in_cell, only
from support.commands import SAMPLES

BUILT_IN = gridsight.Options(ocr="builtin")


def sample(name):
    [result] = gridsight.solve(SAMPLES / f"{name}.json")
    return result.puzzle, result.solution


def drawn(puzzle, **style):
    return draw(puzzle, Random(0), Style(**style))


def solved(image, **options):
    [result] = gridsight.solve(image, replace(BUILT_IN, **options))
    return result


def grade(puzzle, solution, picture):
    return judge(Case(*picture, puzzle, solution), [solved(picture[0])])


def turned(picture, quarters):
    image, centres = picture
    for _ in range(quarters):
        image, centres = np.rot90(image), np.column_stack([centres[:, 1], image.shape[1] - 1 - centres[:, 0]])
    return np.ascontiguousarray(image), centres


@pytest.mark.parametrize("quarters", [1, 2, 3])
@pytest.mark.parametrize("name", ["sudoku", "atsumari"])
def test_the_glyphs_say_which_way_is_up(name, quarters):
    puzzle, solution = sample(name)
    assert grade(puzzle, solution, turned(drawn(puzzle), quarters)) == ("right", "")


@pytest.mark.parametrize("box", [(2, 3), (3, 2)])
def test_boxes_are_read_from_line_weight(box):
    puzzle, _ = puzzles.sudoku(6, Random(1), box)
    result = solved(drawn(puzzle).image)
    assert (result.status, result.puzzle.rules.box, result.doubts) == ("solved", box, ())


def test_boxes_that_are_not_drawn_are_named_as_assumed():
    puzzle, _ = puzzles.sudoku(6, Random(1), (2, 3))
    result = solved(drawn(puzzle, thick=0.02).image)
    assert result.status == "solved" and "2×3 were assumed" in result.doubts[0].message


@pytest.mark.parametrize("tens", ["numbers", "lower", "upper"])
def test_numbers_above_nine(tens):
    puzzle, solution = puzzles.sudoku(12, Random(2))
    assert grade(puzzle, solution, drawn(puzzle, tens=tens)).grade in ("right", "doubted")


def test_dropping_all_dots_is_said_unless_it_was_asked_for():
    puzzle, solution = puzzles.kropki(6, Random(3), all_dots=False, given=0.2)
    image = drawn(puzzle).image
    assumed, asked = solved(image), solved(image, rules={"all_dots": False})
    assert assumed.solution == asked.solution == solution
    assert ("was dropped" in assumed.doubts[0].message, asked.doubts) == (True, ())


@pytest.mark.parametrize("inverted", [False, True])
def test_dots_in_a_dark_theme_either_way_round(inverted):
    puzzle, solution = sample("kropki")
    assert grade(puzzle, solution, drawn(puzzle, theme=DARK, inverted_dots=inverted)) == ("right", "")


def test_blue_numbers_in_a_kropki_without_clues_are_entries():
    puzzle, solution = sample("kropki")
    wrong = solution.values[0] % 6 + 1
    played = edited(puzzle, [in_cell("entry", 0, wrong), in_cell("entry", 9, solution.values[9])])
    result = solved(drawn(played).image)
    assert (result.puzzle.entries, result.mistakes) == (played.entries, (0,))


@pytest.mark.parametrize("style", [{}, {"theme": DARK}, {"scribbled": True}], ids=["light", "dark", "pencil"])
def test_a_hole_among_a_players_shading(style):
    puzzle, _ = sample("atsumari")
    hole = puzzle.board.named("r5c3")
    entries = [
        in_cell("entry", cell, 1) for cell in puzzle.board.neighbours[hole] if puzzle.clues[cell] is None
    ]
    played = only(edited(puzzle, entries[:3]), [cell for cell in range(len(puzzle.board)) if cell != hole])
    [result] = gridsight.read(drawn(played, **style).image, BUILT_IN)
    assert (result.puzzle.clues, result.puzzle.entries) == (played.clues, played.entries)


def test_print_showing_through_is_not_read():
    puzzle, solution = sample("sudoku")
    image, centres = drawn(puzzle)
    back = drawn(replace(puzzle, clues=solution.values)).image[:, ::-1]
    page = (image * (0.9 + 0.1 * back / 255) * 0.85).astype(np.uint8)
    assert grade(puzzle, solution, (page, centres)) == ("right", "")


def test_a_shadow_is_not_a_players_shading():
    puzzle, solution = sample("nurikabe")
    image, centres = drawn(puzzle)
    light = np.tile(np.linspace(0.8, 1, image.shape[1]), (image.shape[0], 1))
    light[np.tri(*light.shape, dtype=bool)] *= 0.55
    photograph = (image * cv2.blur(light, (15, 15))[..., None]).astype(np.uint8)
    assert grade(puzzle, solution, (photograph, centres)) == ("right", "")


@pytest.mark.parametrize("name", ["sudoku", "nurikabe"])
def test_the_answer_printed_beside_a_puzzle_is_passed_over(name):
    puzzle, solution = sample(name)
    answer = puzzles.played(puzzle, solution, Random(0), share=1)
    image, _ = beside(drawn(puzzle), drawn(answer), Style())
    assert grade(puzzle, solution, (image, drawn(puzzle).centres)) == ("right", "")


def test_clear_clues_that_clash_are_drawn_and_not_repaired():
    puzzle, _ = sample("sudoku-played")
    clashing = replace(edited(puzzle, [in_cell("clue", 8, 4)]), entries=())
    image, centres = drawn(clashing)
    result = solved(image)
    assert (result.status, result.puzzle.clues, result.doubts) == ("unsolvable", clashing.clues, ())
    x, y = (centres[8] - 14).astype(int)
    red, green, _ = result.annotated().getpixel((x, y))
    assert 8 in result.clash and red > green + 30


def test_a_grid_of_another_game_is_reported_and_not_solved():
    image, centres = drawn(gridsight.Puzzle("nurikabe", gridsight.Board.rectangle(5, 7), (None,) * 35))
    picture = Image.fromarray(image)
    for centre, letter in zip(centres[::2], "WRUV&@%WRUV&@%WRUV", strict=True):
        ImageDraw.Draw(picture).text(tuple(centre), letter, "black", ImageFont.load_default(30), "mm")
    result = solved(picture)
    assert (result.status, result.puzzle.genre, len(result.centres)) == ("no-puzzle", None, 35)


def test_genre_overrides_the_evidence():
    puzzle, _ = sample("nurikabe")
    assert solved(drawn(puzzle).image, genre="atsumari").puzzle.genre == "atsumari"
    assert "cannot be played on" in solved(drawn(sample("atsumari")[0]).image, genre="sudoku").message


def test_answers_are_written_in_a_colour_apart_from_the_clues():
    puzzle = RULEBOOKS["sudoku"].settle(replace(sample("sudoku")[0], entries=()))
    blue = Style().theme.accent
    image, centres = drawn(puzzle, theme=replace(Style().theme, ink=blue))
    x, y = centres[puzzle.clues.index(None)].astype(int)
    cell = np.asarray(solved(image).annotated())[y - 15 : y + 15, x - 15 : x + 15].reshape(-1, 3).astype(int)
    _, green, blue = cell[cell.sum(axis=1).argmin()]
    assert green > blue


def test_entries_are_the_numbers_without_the_clues_backing():
    puzzle, solution = sample("sudoku-played")
    theme = replace(Style().theme, accent=Style().theme.ink)
    assert grade(puzzle, solution, drawn(puzzle, backing="tint", theme=theme)) == ("right", "")


def test_filled_cells_are_entries_in_uneven_light():
    puzzle, solution = sample("nurikabe")
    played = puzzles.played(puzzle, solution, Random(0))
    image, centres = drawn(played, theme=replace(Style().theme, shade=(150, 150, 150)))
    photograph = (image * np.linspace(0.5, 1, image.shape[1])[:, None]).astype(np.uint8)
    assert grade(played, solution, (photograph, centres)) == ("right", "")


def test_a_board_cut_short_of_its_heavy_outline_is_doubted():
    image, centres = drawn(sample("nurikabe")[0])
    cut = image.copy()
    cut[round(centres[-1, 1]) - 22 :] = 255
    [result] = gridsight.read(cut, BUILT_IN)
    assert len(result.centres) == 72 and "outline is missing" in result.doubts[0].message


def test_numbers_just_outside_a_plain_board_are_doubted():
    image, centres = drawn(sample("nurikabe")[0], outline=0.02, margin=1.5)
    picture = Image.fromarray(image)
    ImageDraw.Draw(picture).text(tuple(centres[0] - (48, 0)), "3", "black", ImageFont.load_default(32), "mm")
    assert "just outside" in solved(picture).doubts[0].message


@pytest.mark.parametrize("name", ["nurikabe", "atsumari"])
@pytest.mark.parametrize("share", [0.7, 0.74, 0.78])
def test_a_board_cut_by_the_pictures_edge_is_doubted(name, share):
    image, _ = drawn(sample(name)[0], outline=0.02)
    [result] = gridsight.read(image[:, : round(share * image.shape[1])], BUILT_IN)
    assert any("all of it was found" in doubt.message for doubt in result.doubts)


def test_small_glyphs_on_their_side_are_not_taken_for_dots():
    puzzle, solution = sample("atsumari")
    assert grade(puzzle, solution, turned(drawn(puzzle, digit=0.26, pitch=70), 1)) == ("right", "")


def test_hairlines_left_between_filled_squares_of_a_pdf_are_seen():
    document = pypdfium2.PdfDocument.new()
    page = document.new_page(595, 842)
    squares = [(100, 400, 6 * 22.7, 0)]
    squares += [(100.1 + col * 22.7, 400.1 + row * 22.7, 22.56, 255) for row, col in np.ndindex(6, 6)]
    for x, y, side, grey in squares:
        square = pypdfium2.raw.FPDFPageObj_CreateNewRect(x, y, side, side)
        pypdfium2.raw.FPDFPageObj_SetFillColor(square, grey, grey, grey, 255)
        pypdfium2.raw.FPDFPath_SetDrawMode(square, pypdfium2.raw.FPDF_FILLMODE_WINDING, False)
        pypdfium2.raw.FPDFPage_InsertObject(page, square)
    page.gen_content()
    document.save(file := io.BytesIO())
    assert len(solved(file.getvalue()).centres) == 36


def test_our_own_print_of_well_mixed_kami_squares_keeps_its_counter():
    rng, board = Random(0), gridsight.Board.rectangle(8, 8)
    level = gridsight.Puzzle(
        "kami", board, tuple(rng.randrange(4) for _ in board.cells), rules=gridsight.Rules(move_limit=9)
    )
    [result] = gridsight.read(gridsight.export([level], "png"), BUILT_IN)
    assert (result.puzzle.rules.move_limit, result.doubts) == (9, ())


def test_another_games_marks_are_not_turned_until_they_pass_for_clues():
    puzzle, _ = sample("atsumari")
    image, centres = drawn(replace(puzzle, clues=(2, *[None] * 59, 4)), pitch=36)
    picture = Image.fromarray(image)
    for x, y in centres[8::10]:
        for shift, digit in ((-7, "1"), (7, "3")):
            ImageDraw.Draw(picture).text(
                (x + shift, y + shift / 2), digit, "black", ImageFont.load_default(15), "mm"
            )
    assert solved(picture).status == "no-puzzle"


def test_a_missing_tile_is_a_hole():
    puzzle, _ = sample("atsumari")
    holed = only(puzzle, [cell for cell, name in enumerate(puzzle.board.names) if name != "r5c3"])
    theme = replace(Style().theme, page=(185, 185, 185))
    [result] = gridsight.read(drawn(holed, theme=theme, thin=0.03, outline=0.03).image, BUILT_IN)
    assert (result.puzzle.clues, result.puzzle.entries) == (holed.clues, ())


def test_a_lone_pencil_mark_in_the_middle_of_a_cell_is_ignored():
    puzzle, solution = sample("sudoku")
    image, centres = drawn(puzzle, pitch=60)
    picture = Image.fromarray(image)
    middle = tuple(centres[puzzle.clues.index(None)])
    ImageDraw.Draw(picture).text(middle, "5", "black", ImageFont.load_default(18), "mm")
    assert grade(puzzle, solution, (np.asarray(picture), centres)) == ("right", "")


def test_entries_may_differ_from_clues_by_weight_alone():
    puzzle, solution = sample("sudoku-played")
    assert grade(puzzle, solution, drawn(puzzle, bold=True, entries_in_ink=True)) == ("right", "")


def test_a_hole_under_glare_is_still_a_hole():
    puzzle, _ = sample("atsumari")
    hole = puzzle.board.named("r7c4")
    holed = only(puzzle, [cell for cell in range(len(puzzle.board)) if cell != hole])
    image, _ = drawn(holed)
    x, y = drawn(puzzle).centres[hole]
    rows, cols = np.indices(image.shape[:2])
    glare = 0.7 * np.exp(-((cols - x) ** 2 + (rows - y) ** 2) / 110**2)[..., None]
    [result] = gridsight.read((image * 0.85 * (1 - glare) + 255 * glare).astype(np.uint8), BUILT_IN)
    assert result.puzzle.clues == holed.clues
