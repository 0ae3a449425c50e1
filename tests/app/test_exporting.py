import io
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image

import gridsight
from benchmarks.synthetic import puzzles
from benchmarks.synthetic.setters import kami
from gridsight.exporting.formats import FORMATS, export
from gridsight.register import RULEBOOKS
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.reading import parse_puzzles
from gridsight_puzzles.formats.text import to_text
from gridsight_puzzles.outcome import Move, Solution
from gridsight_puzzles.prism import fold
from gridsight_puzzles.scene.net_letters import net_letters
from gridsight_vision.printing.raster import picture_of
from support.any_puzzle import any_puzzle

FORMAT_1 = Path(__file__).parents[1] / "puzzles" / "format1"


def settled(data):
    return [RULEBOOKS[puzzle.genre].settle(puzzle) for puzzle in parse_puzzles(data, RULEBOOKS)]


def kept(name):
    return settled((FORMAT_1 / f"{name}.json").read_bytes())[0]


def as_seen(puzzle):
    """A picture shows neither where a board's coordinates start nor how its colours are numbered."""
    if puzzle.palette:
        papers = [puzzle.palette[colour].rgb for colour in puzzle.clues]
        puzzle = replace(puzzle, clues=tuple(int.from_bytes(rgb) for rgb in papers), palette=())
    return [line for line in to_text(RULEBOOKS[puzzle.genre], puzzle).splitlines() if "origin" not in line]


def set_puzzle(genre, rng):
    if genre == "kami":
        return kami.random_level(rng, rng.choice([kami.SCREEN, kami.SQUARES]), empty_share=0.7)
    return puzzles.random_puzzle(genre, rng)[0]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("genre", ["sudoku", "kropki", "kropki-prism", "nurikabe", "atsumari", "kami"])
def test_a_picture_gives_the_puzzle_back(genre, seed):
    puzzle = set_puzzle(genre, Random(seed))
    (result,) = gridsight.solve(export([(puzzle, None)], "png"))
    assert as_seen(result.puzzle) == as_seen(puzzle)


@pytest.mark.parametrize("name", ["jigsaw", "kami", "atsumari-turned"])
def test_a_picture_gives_an_unusual_board_back(name):
    (result,) = gridsight.solve(export([(kept(name), None)], "png"))
    assert as_seen(result.puzzle) == as_seen(kept(name))


def test_a_booklet_gives_its_puzzles_back_with_their_entries():
    originals = [kept("sudoku"), kept("nurikabe"), kept("kropki-prism")]
    results = gridsight.solve(export([(puzzle, None) for puzzle in originals], "pdf"))
    assert [as_seen(result.puzzle) for result in results] == [as_seen(puzzle) for puzzle in originals]


def test_a_booklet_is_in_vectors_with_the_answers_at_the_back():
    puzzle, solution = puzzles.sudoku(9, Random(1))
    with pdfium.PdfDocument(export([(puzzle, solution), (puzzle, None), (puzzle, solution)], "pdf")) as book:
        texts = [page.get_textpage().get_text_range() for page in book]
        assert not any(list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])) for page in book)
    headings = [[n for n in (1, 2, 3) if f"{n}. Sudoku" in text] for text in texts]
    assert headings == [[1, 2], [3], [1, 3]]
    assert ["Answers" in text for text in texts] == [False, False, True]


def svg_texts(puzzle, solution=None):
    root = ElementTree.fromstring(export([(puzzle, solution)], "svg"))
    return [(text.text, text.get("fill")) for text in root.iter("{http://www.w3.org/2000/svg}text")]


def test_clues_are_black_and_the_solution_is_not():
    puzzle, solution = puzzles.sudoku(4, Random(1))
    digits = [(int(text), fill == "#000000") for text, fill in svg_texts(puzzle, solution)[1:17]]
    cells = [(value, clue is not None) for value, clue in zip(solution.values, puzzle.clues, strict=True)]
    assert digits == sorted(cells, key=lambda cell: not cell[1])


def test_kami_shows_its_limit_and_its_moves():
    puzzle = kept("kami")
    puzzle = replace(puzzle, palette=(replace(puzzle.palette[0], name="<red>"), *puzzle.palette[1:]))
    texts = {text for text, _ in svg_texts(puzzle, Solution(moves=(Move(5, 0), Move(5, 1))))}
    assert {"3", "A", "1. A: <red>", "2. A: teal"} <= texts


@pytest.mark.parametrize("seed", range(6))
def test_a_nets_letters_mark_sides_that_meet(seed):
    rulebook, puzzle = RULEBOOKS["kropki-prism"], any_puzzle("kropki-prism", Random(seed))
    marks = list(net_letters(puzzle.board, fold(puzzle.board)))
    assert "".join(mark.text for mark in marks) == "AABBCCDDEE"
    centres = np.array(puzzle.board.cells)[:, ::-1]
    cells = [int(np.linalg.norm(centres - mark.centre, axis=1).argmin()) for mark in marks]
    for a, b in zip(cells[::2], cells[1::2], strict=True):
        assert b in rulebook.across(puzzle)[a]
        assert b not in puzzle.board.across[a]


def test_the_grid_of_a_picture_lies_on_its_cells():
    puzzle = kept("kami")
    image, grid = picture_of(RULEBOOKS["kami"], puzzle)
    seen = [image.getpixel(tuple(centre)) for centre in grid.centres.round().astype(int).tolist()]
    assert seen == [puzzle.palette[colour].rgb for colour in puzzle.clues]


def test_several_puzzles_share_a_picture():
    one, four = (Image.open(io.BytesIO(export([(kept("kropki"), None)] * n, "png"))) for n in (1, 4))
    assert four.width == pytest.approx(2 * one.width, abs=2)


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("to", ["json", "text"])
def test_files_with_solutions_are_read_back(to, count):
    puzzle, solution = puzzles.sudoku(4, Random(1))
    assert settled(export([(puzzle, solution)] * count, to)) == [puzzle] * count


def test_json_holds_the_solution():
    puzzle, solution = puzzles.sudoku(4, Random(1))
    assert json.loads(export([(puzzle, solution)], "json"))["solution"] == {"values": list(solution.values)}


@pytest.mark.parametrize(
    ("items", "to", "message"),
    [
        ([(kept("kami-graph"), None)], "svg", "cannot hold KAMI on a graph"),
        ([(kept("kropki"), Solution((1,) * 36))], "penpa", "cannot hold a solution"),
        ([(kept("kropki"), None)] * 40, "png", "export to pdf"),
        ([(kept("kropki"), None)], "docx", ", ".join(FORMATS)),
        ([], "json", "no puzzle"),
    ],
)
def test_refusals_name_their_cause(items, to, message):
    with pytest.raises(BadInputError, match=message):
        export(items, to)


def test_text_needs_no_picture_library():
    script = (
        "import sys, gridsight;"
        "gridsight.export(gridsight.read(b'.' * 81), 'text');"
        "print({'PIL', 'cv2', 'pypdfium2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
