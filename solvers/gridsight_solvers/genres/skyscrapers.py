"""The views of Skyscrapers."""

from gridsight_puzzles.genres.skyscrapers import Skyscrapers
from gridsight_puzzles.places import direction, line_from
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.automata import View
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.genres.digits import digit_model


def _model(rulebook: Skyscrapers, puzzle: Puzzle) -> Model:
    model = digit_model(rulebook, puzzle)
    for _, place, count in marks_of(puzzle, "outside"):
        cells = line_from(puzzle.board, place)
        where = f"{direction(puzzle.board, cells[0], place.side or 0)} of {puzzle.board.names[cells[0]]}"
        model.facts.append(View(f"the {count} at the {where}", cells, int(count or 0)))
    return model


solver = Driver(_model, "digits:DigitHinter")
