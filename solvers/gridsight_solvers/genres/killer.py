"""Killer Sudoku. Each cage is one of its units already, so only the sums are added."""

from gridsight_puzzles.genres.killer import Killer
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.automata import Sum
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.genres.digits import digit_model


def _model(rulebook: Killer, puzzle: Puzzle) -> Model:
    model = digit_model(rulebook, puzzle)
    for _, (cells, _), total in marks_of(puzzle, "cage"):
        if isinstance(total, int):
            model.facts.append(Sum(f"the cage of {total} at {puzzle.board.names[cells[0]]}", cells, total))
    return model


solver = Driver(_model, "digits:DigitHinter")
