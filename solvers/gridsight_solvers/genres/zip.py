"""Zip. Two lines meet in each cell but the path's ends."""

from gridsight_puzzles.genres.zip import Zip, stops
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.connected import Connected
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.lines import Joint
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.constraints.paths import InOrder
from gridsight_solvers.genres.linking import LinkModel


def _model(rulebook: Zip, puzzle: Puzzle) -> Model:
    board, model, numbered = puzzle.board, LinkModel(rulebook, puzzle), tuple(stops(puzzle))
    for cell, lines in enumerate(model.at):
        is_end = cell in (*numbered[:1], *numbered[-1:])
        model.rules.append(Joint(board.names[cell], (cell,), lines, 1 if is_end else 2))
    model.rules.append(Connected("that there is only one path", (), board, lost_edges=model.undrawn()))
    model.facts.append(InOrder("the order of the numbers", numbered, len(board), model.lines))
    return model


solver = Driver(_model, "lines:LinkHinter")
