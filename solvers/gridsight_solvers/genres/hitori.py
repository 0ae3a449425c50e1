"""Hitori. A yes is a black cell."""

from gridsight_puzzles.genres.hitori import Hitori, repeats
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import BLACK, Puzzle
from gridsight_solvers.constraints.connected import Connected, Pick
from gridsight_solvers.constraints.counts import Between
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import YES_OR_NO, Given, Model
from gridsight_solvers.constraints.repeats import AllButOne
from gridsight_solvers.hints.blackouts import BlackoutHinter


def _model(rulebook: Hitori, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, Model(lambda values: Solution(tuple(values)))
    for cell, clue in enumerate(puzzle.clues):
        model.choose(Place((cell,)), YES_OR_NO)
        if clue is None:
            model.facts.append(Given(f"the hidden number in {board.names[cell]}", (cell,), cell, BLACK))
    model.facts += [AllButOne(name, cells, cells) for name, cells in repeats(puzzle)]
    model.rules += [
        Between("the rule that black cells share no side", pair, pair, 0, 1) for pair in board.edges
    ]
    lost = {cell: Pick(cell, BLACK) for cell in range(len(board))}
    model.rules.append(Connected("that the white cells are joined", (), board, lost))
    return model


solver = Driver(_model, BlackoutHinter)
