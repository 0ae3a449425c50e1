"""Kakuro. Each run is one of its units already, so only the sums are added."""

from gridsight_puzzles.genres.kakuro import Kakuro
from gridsight_puzzles.places import LEFT, line_from
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.automata import Sum
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.genres.digits import digit_model


def _model(rulebook: Kakuro, puzzle: Puzzle) -> Model:
    model = digit_model(rulebook, puzzle)
    for _, start, total in marks_of(puzzle, "sum"):
        way, cells = "across" if start.side == LEFT else "down", line_from(puzzle.board, start)
        model.facts.append(
            Sum(f"the {total} {way} from {puzzle.board.names[cells[0]]}", cells, int(total or 0))
        )
    return model


solver = Driver(_model, "digits:DigitHinter")
