"""Hitori. A yes is a black cell."""

from gridsight_puzzles.genres.hitori import Hitori, repeats
from gridsight_puzzles.puzzle import BLACK, Puzzle
from gridsight_solvers.constraints.connected import Connected
from gridsight_solvers.constraints.counts import AllButOne, Between
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Given, Model, Pick, yes_or_no_cells


def _model(rulebook: Hitori, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, yes_or_no_cells(len(puzzle.board))
    for cell, clue in enumerate(puzzle.clues):
        if clue is None:
            model.facts.append(Given(f"the hidden number in {board.names[cell]}", (cell,), cell, BLACK))
    model.facts += [
        AllButOne(f"the rule against repeats among {name}", cells, cells) for name, cells in repeats(puzzle)
    ]
    model.rules += [
        Between("the rule that black cells share no side", pair, pair, 0, 1) for pair in board.edges
    ]
    lost = {cell: Pick(cell, BLACK) for cell in range(len(board))}
    model.rules.append(Connected("that the white cells are joined", (), board, lost))
    return model


solver = Driver(_model, "symbols:BlackoutHinter")
