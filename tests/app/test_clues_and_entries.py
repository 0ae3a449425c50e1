"""Which numbers are the player's, and how a puzzle writes its numbers."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style, Theme
from gridsight_puzzles.scene.shapes import contrast
from gridsight_puzzles.spelling import symbols_from

BUILT_IN = gridsight.Options(ocr="builtin")
SUDOKU, SOLUTION = puzzles.sudoku(6, Random(1))
GREY_CLUES = Style(theme=Theme(ink=(140, 140, 140), accent=(0, 0, 0)))


def checked(image, **options):
    [result] = gridsight.check(np.asarray(image), replace(BUILT_IN, **options))
    return result


def played(share, mistakes=0):
    return puzzles.played(SUDOKU, SOLUTION, Random(0), share, mistakes)


@pytest.mark.parametrize("share", [0.25, 1])
def test_grey_clues_are_told_from_strong_entries(share):
    game = played(share)
    result = checked(draw(game, Random(0), GREY_CLUES).image)
    assert (result.puzzle.clues, result.puzzle.entries, result.doubts) == (game.clues, game.entries, ())


def test_when_either_ink_could_be_the_clues_the_user_is_asked_and_can_settle_it():
    game = puzzles.played(*puzzles.sudoku(6, Random(2)), Random(0), share=0.76)
    image = draw(game, Random(0), GREY_CLUES).image
    assert "--clue-like" in checked(image).doubts[0].message
    clue = next(name for name, clue in zip(game.board.names, game.clues, strict=True) if clue)
    result = checked(image, clue_like=clue)
    assert (result.puzzle.clues, result.doubts) == (game.clues, ())


def test_an_empty_cell_cannot_show_what_a_clue_looks_like():
    empty = SUDOKU.board.names[SUDOKU.clues.index(None)]
    with pytest.raises(gridsight.BadInputError, match=f"no number was seen in {empty}"):
        checked(draw(SUDOKU, Random(0), Style()).image, clue_like=empty)


def test_on_a_finished_board_grey_cells_mark_the_clues():
    game = played(1)
    image = draw(game, Random(0), Style(backing="tint", entries_in_ink=True)).image
    assert checked(image).puzzle.clues == game.clues


def test_a_wrong_entry_that_only_a_red_cell_marks_is_no_clue():
    game = played(0.04, mistakes=1)
    pixels, centres = draw(game, Random(0), Style(entries_in_ink=True))
    (cell,) = (cell for cell, entry in enumerate(game.entries) if entry)
    red = Image.new("RGB", pixels.shape[1::-1], "white")
    ImageDraw.Draw(red).rectangle([*(centres[cell] - 23), *(centres[cell] + 23)], (250, 170, 170))
    result = checked(np.minimum(pixels, np.asarray(red)))
    assert (result.puzzle.clues, result.mistakes) == (game.clues, (cell,))


def test_notes_along_the_top_of_cells_are_neither_entries_nor_doubts():
    pixels, centres = draw(SUDOKU, Random(0), Style(pitch=64))
    image = Image.fromarray(pixels)
    empty = [cell for cell, clue in enumerate(SUDOKU.clues) if clue is None]
    for cell, note in zip(empty[::4], ("25", "136", "4", "12"), strict=False):
        ImageDraw.Draw(image).text(tuple(centres[cell] - (22, 28)), note, (50, 50, 50), font_size=26)
    result = checked(image)
    assert (result.puzzle.clues, result.puzzle.entries, result.doubts) == (SUDOKU.clues, (), ())


@pytest.mark.parametrize(
    ("side", "first", "case"), [(16, "0", str.upper), (16, "a", str.upper), (9, "a", str.lower)]
)
def test_a_puzzle_keeps_its_own_symbols_everywhere(side, first, case):
    symbols = tuple(map(case, symbols_from(first, side)))
    puzzle, solution = puzzles.sudoku(side, Random(0))
    puzzle = replace(puzzle, symbols=symbols)
    [seen] = gridsight.hint(gridsight.export([puzzle], "png"), BUILT_IN)
    assert (seen.puzzle.symbols, seen.puzzle.clues) == (symbols, puzzle.clues)
    assert f"must be {symbols[solution.values[seen.hint.cells[0]] - 1]}:" in seen.hint.message
    for form in ("text", "json"):
        [again] = gridsight.read(
            gridsight.export([puzzle], form), gridsight.Options(corrections={"r1c1": first})
        )
        assert again.puzzle == replace(puzzle, clues=(1, *puzzle.clues[1:]))


def test_symbols_can_be_typed_as_a_range():
    [result] = gridsight.solve(b"genre: sudoku\nsymbols: 0-3\n0 1 . .\n2 3 . .\n. . . .\n. . 1 0")
    assert (result.puzzle.symbols, result.puzzle.clues[:2]) == (tuple("0123"), (1, 2))


def test_the_answer_stands_out_from_each_cell():
    slate = Theme(cell=(84, 112, 140), tint=(240, 240, 200), ink=(0, 0, 0), page=(84, 112, 140))
    pixels, centres = draw(SUDOKU, Random(0), Style(pitch=80, theme=slate, chequered=True))
    annotated = np.asarray(gridsight.solve(pixels, BUILT_IN)[0].annotated())
    for x, y in centres[[clue is None for clue in SUDOKU.clues]].astype(int):
        colours = {tuple(colour) for colour in annotated[y - 20 : y + 20, x - 20 : x + 20].reshape(-1, 3)}
        assert max(contrast(colour, tuple(pixels[y, x])) for colour in colours) > 3


def test_a_clue_that_the_user_gives_is_drawn():
    cell = SUDOKU.clues.index(None)
    pixels, centres = draw(SUDOKU, Random(0), Style(pitch=80))
    options = replace(BUILT_IN, corrections={SUDOKU.board.names[cell]: str(SOLUTION.values[cell])})
    annotated = np.asarray(gridsight.solve(pixels, options)[0].annotated())
    x, y = centres[cell].astype(int)
    assert (annotated[y - 36 : y + 36, x - 36 : x + 36] != 255).any(axis=2).mean() > 0.05
