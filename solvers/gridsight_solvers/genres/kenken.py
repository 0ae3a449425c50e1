"""KenKen's cages."""

from gridsight_puzzles.genres.kenken import KenKen
from gridsight_puzzles.marks.cage import target_of
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.automata import Arithmetic
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.genres.digits import digit_model


def _model(rulebook: KenKen, puzzle: Puzzle) -> Model:
    model = digit_model(rulebook, puzzle)
    for _, (cells, _), value in marks_of(puzzle, "cage"):
        if value != UNKNOWN:
            name = f"the cage of {value} at {puzzle.board.names[cells[0]]}"
            model.facts.append(Arithmetic(name, cells, *target_of(value, len(cells)), len(numbers(puzzle))))
    return model


solver = Driver(_model, "digits:DigitHinter")
