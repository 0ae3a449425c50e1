"""Akari."""

from gridsight_puzzles.genres.akari import Akari, runs
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model, yes_or_no_cells


def _model(rulebook: Akari, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, yes_or_no_cells(len(puzzle.board))
    in_sight: list[tuple[int, ...]] = [()] * len(board)
    for run in runs(puzzle):
        if len(run) > 1:
            model.rules.append(Between("the rule that no bulb lights another", run, run, 0, 1))
        for cell in run:
            in_sight[cell] += run
    blocks = tuple(cell for cell, clue in enumerate(puzzle.clues) if clue is not None)
    model.rules.append(Between("the rule that no bulb stands on a block", blocks, blocks, 0, 0))
    for cell, (name, clue) in enumerate(zip(board.names, puzzle.clues, strict=True)):
        if clue is None:
            sources = tuple(sorted(set(in_sight[cell])))
            model.rules.append(Between(f"the lighting of {name}", (cell,), sources, 1, len(sources)))
        elif isinstance(clue, int):
            model.facts.append(Quota(f"the {clue} in {name}", (cell,), board.neighbours[cell], clue))
    return model


solver = Driver(_model, "symbols:SymbolHinter")
