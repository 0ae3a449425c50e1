"""Hashi. Two islands that face each other have a choice of a first bridge, and of a second."""

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.hashi import Hashi, islands
from gridsight_puzzles.marks.line import spanned
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.connected import Connected
from gridsight_solvers.constraints.counts import Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.lines import Never
from gridsight_solvers.constraints.model import Model, Pick
from gridsight_solvers.genres.linking import LinkModel


def _model(rulebook: Hashi, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, LinkModel(rulebook, puzzle)
    over: dict[int, int] = {}
    for pair, bridge in model.lines.items():
        for cell in spanned(board, pair):
            if (other := over.setdefault(cell, bridge)) != bridge:
                model.rules.append(
                    Never("that bridges do not cross", (cell,), (Pick(bridge, 1), Pick(other, 1)))
                )
    numbers = {cell: number for number, cell in enumerate(islands(puzzle))}
    lost = {(numbers[a], numbers[b]): pick for (a, b), pick in model.undrawn().items()}
    model.rules.append(
        Connected("that all islands connect", (), Board.graph(len(numbers), lost), lost_edges=lost)
    )
    for cell in numbers:
        count = int(puzzle.clues[cell] or 0)
        model.facts.append(Quota(f"the {count} in {board.names[cell]}", (cell,), model.at[cell], count))
    return model


solver = Driver(_model, "lines:LinkHinter")
