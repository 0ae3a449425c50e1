"""What the genres of symbols share."""

from collections.abc import Iterator

from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.rectangles import squares_of_four
from gridsight_solvers.constraints.counts import Between
from gridsight_solvers.constraints.model import YES_OR_NO, Choice, Model


def symbol_model(board: Board) -> Model:
    """Choice n is whether cell n has the symbol."""
    choices = [Choice(Place((cell,)), YES_OR_NO) for cell in range(len(board))]
    return Model(lambda values: Solution(tuple(values)), choices)


def never_touching(board: Board, plural: str) -> Iterator[Between]:
    return (
        Between(f"the rule that {plural} never touch", four, four, 0, 1) for four in squares_of_four(board)
    )
