"""Masyu. The loop passes each pearl in one of a few ways."""

from gridsight_puzzles.genres.masyu import Masyu, ways_through
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.lines import OneWay, SingleLoop
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.genres.linking import LinkModel


def _model(rulebook: Masyu, puzzle: Puzzle) -> Model:
    model = LinkModel(rulebook, puzzle)
    model.rules.append(SingleLoop("that there is only one loop", (), model.at))
    for cell, clue in enumerate(puzzle.clues):
        if clue:
            ways = tuple(map(model.along, ways_through(puzzle, cell)))
            model.facts.append(
                OneWay(f"the pearl in {puzzle.board.names[cell]}", (cell,), ways, model.at[cell])
            )
    return model


solver = Driver(_model, "lines:LinkHinter")
