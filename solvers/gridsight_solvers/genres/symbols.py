"""What the genres of symbols share."""

from collections.abc import Container, Iterator

from gridsight_puzzles.board import Board
from gridsight_puzzles.rectangles import squares_of_four
from gridsight_solvers.constraints.counts import Between


def never_touching(board: Board, plural: str, cells: Container[int]) -> Iterator[Between]:
    """`cells` are those in which a symbol can stand at all."""
    name = f"the rule that {plural} never touch"
    for four in squares_of_four(board):
        if len(choices := tuple([cell for cell in four if cell in cells])) > 1:
            yield Between(name, four, choices, 0, 1)
