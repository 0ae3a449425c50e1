"""Akari."""

from gridsight_puzzles.genres.akari import Akari, runs
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.genres.symbols import symbol_model
from gridsight_solvers.hints.symbols import SymbolHinter


def _model(rulebook: Akari, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, symbol_model(puzzle.board)
    in_sight: dict[int, set[int]] = {}
    for run in runs(puzzle):
        model.rules.append(Between("the rule that no bulb lights another", run, run, 0, 1))
        for cell in run:
            in_sight.setdefault(cell, set()).update(run)
    for cell, clue in enumerate(puzzle.clues):
        name = board.names[cell]
        if clue is None:
            sources = tuple(sorted(in_sight[cell]))
            model.rules.append(Between(f"the lighting of {name}", (cell,), sources, 1, len(sources)))
        else:
            model.rules.append(Between(f"the block in {name}", (cell,), (cell,), 0, 0))
        if isinstance(clue, int):
            model.facts.append(Quota(f"the {clue} in {name}", (cell,), board.neighbours[cell], clue))
    return model


solver = Driver(_model, SymbolHinter)
