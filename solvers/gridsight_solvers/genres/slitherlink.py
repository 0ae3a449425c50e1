"""Slitherlink. Each cell is inside the loop or outside it, and a line is what parts the two."""

from gridsight_puzzles.genres.slitherlink import Slitherlink
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import side_place, side_places, sides_by_vertex
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.counts import Even, Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.lines import SingleLoop
from gridsight_solvers.constraints.model import YES_OR_NO, Model, cell_choices


def _model(rulebook: Slitherlink, puzzle: Puzzle) -> Model:
    board = puzzle.board
    model = Model(lambda values: Solution(tuple(values[: len(board)])), cell_choices(len(board), YES_OR_NO))
    lines = {place: model.choose(place, YES_OR_NO) for place, _ in side_places(board)}
    for place, line in lines.items():
        model.rules.append(Even("that a line parts inside from outside", place.cells, (line, *place.cells)))
    joints = tuple(tuple(lines[side] for side in sides) for sides in sides_by_vertex(board))
    model.rules.append(SingleLoop("that there is only one loop", (), joints))
    for cell, clue in enumerate(puzzle.clues):
        if isinstance(clue, int):
            sides = tuple(lines[side_place(board.across, cell, k)] for k in range(len(board.across[cell])))
            model.facts.append(Quota(f"the {clue} in {board.names[cell]}", (cell,), sides, clue))
    return model


solver = Driver(_model, "lines:LoopHinter")
