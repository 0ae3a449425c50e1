"""Binairo."""

from gridsight_puzzles.genres.binairo import Binairo, threes
from gridsight_puzzles.marks.sign import SAME
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rectangles import columns, rows
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Given, Model, yes_or_no_cells
from gridsight_solvers.constraints.pairs import Alike, UnlikeLines


def _model(rulebook: Binairo, puzzle: Puzzle) -> Model:
    board, names = puzzle.board, puzzle.board.names
    model = yes_or_no_cells(len(board))
    for three in threes(board):
        model.rules.append(
            Between(f"the run from {names[three[0]]} to {names[three[2]]}", three, three, 1, 2)
        )
    for noun, lines in (("rows", rows(board)), ("columns", columns(board))):
        model.rules += (Between(name, c, c, len(c) // 2, len(c) // 2) for name, c in lines.items())
        if puzzle.rules.unique_lines:
            model.rules.append(UnlikeLines(f"that no two {noun} are alike", (), tuple(lines.values())))
    for _, place, clue in marks_of(puzzle, "clue"):
        model.facts.append(Given(names[place.cells[0]], place.cells, place.cells[0], int(clue or 0)))
    for _, place, sign in marks_of(puzzle, "sign"):
        where, pair = place_name(board, place), place.cells
        model.facts.append(
            Alike(f"the = at {where}", pair, pair)
            if sign == SAME
            else Quota(f"the × at {where}", pair, pair, 1)
        )
    return model


solver = Driver(_model, "symbols:SymbolHinter")
