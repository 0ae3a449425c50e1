"""Cells that were missed are pointed out, and the user can add them."""

from dataclasses import replace

import pytest

import gridsight
from gridsight import BadInputError, Board, Options, Puzzle
from gridsight.pictures.faulty_grids import seemingly_lost
from gridsight_puzzles.puzzle import only
from support.commands import SAMPLES
from support.uploads import ANSWER, picture


def without_its_top_row():
    [whole] = gridsight.read(picture())
    corners = whole._sighting.grid.polygons[[4, 7, 15, 12], range(4)]
    return Options(corners=corners.tolist(), size=(3, 4))


def test_a_missing_row_is_named_and_is_read_once_it_is_added():
    options = without_its_top_row()
    [short] = gridsight.solve(picture(), options)
    assert "A row seems to be missing" in " ".join([short.message, *(d.message for d in short.doubts)])
    row = {"r1c1-top": "cell", "r1c1-right": "cell", "r1c2-right": "cell", "r1c3-right": "cell"}
    [whole] = gridsight.solve(picture(), replace(options, corrections=row))
    assert (whole.puzzle.genre, list(whole.solution.values), whole.doubts) == ("sudoku", ANSWER, ())


@pytest.mark.parametrize(
    ("rows", "cols", "lost", "words"),
    [
        (9, 8, 0, "A column"),
        (9, 9, 1, "A cell"),
        (9, 9, 3, "3 cells"),
        (9, 9, 0, ""),
        (9, 9, 20, ""),
        (5, 9, 0, ""),
    ],
)
def test_only_a_board_that_is_nearly_square_seems_to_have_lost_a_part(rows, cols, lost, words):
    board = Board.rectangle(rows, cols)
    said = seemingly_lost(replace(board, cells=board.cells[:1] + board.cells[1 + lost :]))
    assert " ".join(said.split()[:2]) == words


def test_a_cell_is_added_to_a_puzzle_file_and_then_takes_a_clue():
    whole = Puzzle("nurikabe", Board.rectangle(2, 3), (2, None, None, None, None, 1))
    options = Options(corrections={"r1c1": "2", "r1c2-left": "cell"})
    [result] = gridsight.read(only(whole, range(1, 6)), options)
    assert (result.puzzle.board, result.puzzle.clues) == (whole.board, whole.clues)
    with pytest.raises(BadInputError, match="beyond the outline"):
        gridsight.read(whole, Options(corrections={"r1c1-right": "cell"}))


def test_a_cell_is_added_to_a_game_screen():
    [seen] = gridsight.read(SAMPLES / "kami.png")
    [more] = gridsight.read(SAMPLES / "kami.png", Options(corrections={"r1c1-left": "cell"}))
    assert len(more.puzzle.board) == len(more.centres) == len(seen.centres) + 1
    assert set(seen.centres) < set(more.centres)
