"""Nonogram. Most are finished one line at a time, which proves uniqueness with no search."""

from gridsight_puzzles.genres.nonogram import Nonogram
from gridsight_puzzles.marks.outside import lengths_of
from gridsight_puzzles.places import LEFT, line_from
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model, yes_or_no_cells
from gridsight_solvers.constraints.runs import Runs, line_by_line
from gridsight_solvers.sat.deadline import Deadline


def _model(rulebook: Nonogram, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, yes_or_no_cells(len(puzzle.board))
    for _, place, value in marks_of(puzzle, "runs"):
        axis, noun = (0, "row") if place.side == LEFT else (1, "column")
        name = f"the {value} of {noun} {board.cells[place.cells[0]][axis] - board.origin[axis] + 1}"
        model.facts.append(Runs(name, place.cells, line_from(board, place), lengths_of(value)))
    return model


def _by_lines(model: Model, deadline: Deadline) -> dict[int, int] | None:
    return line_by_line([fact for fact in model.facts if isinstance(fact, Runs)], deadline)


solver = Driver(_model, "runs:RunHinter", shortcut=_by_lines)
