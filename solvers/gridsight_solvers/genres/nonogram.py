"""Nonogram. Most are finished one line at a time, which proves uniqueness with no search."""

from gridsight_puzzles.genres.nonogram import Nonogram
from gridsight_puzzles.marks.outside import LEFT, line_from
from gridsight_puzzles.marks.runs import lengths_of
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import YES_OR_NO, Model
from gridsight_solvers.constraints.runs import Runs, line_by_line
from gridsight_solvers.hints.runs import RunHinter
from gridsight_solvers.sat.deadline import Deadline


def _model(rulebook: Nonogram, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, Model(lambda values: Solution(tuple(values)))
    for cell in range(len(board)):
        model.choose(Place((cell,)), YES_OR_NO)
    for _, place, value in marks_of(puzzle, "runs"):
        axis, noun = (0, "row") if place.side == LEFT else (1, "column")
        name = f"the {value} of {noun} {board.cells[place.cells[0]][axis] - board.origin[axis] + 1}"
        model.facts.append(Runs(name, place.cells, line_from(board, place), lengths_of(value)))
    return model


def _by_lines(model: Model, deadline: Deadline) -> dict[int, int] | None:
    return line_by_line([fact for fact in model.facts if isinstance(fact, Runs)], deadline)


solver = Driver(_model, RunHinter, shortcut=_by_lines)
