"""The corrections that move a cell from one group of cells to another: a cage, or a region."""

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import Key
from gridsight_puzzles.places import side_called

ALONE = "alone"
JOINS = {"left": "Join ←", "top": "Join ↑", "bottom": "Join ↓", "right": "Join →"}
"""As corrections, these words move one cell into the group on that side of it."""


def grouping_keys(noun: str) -> list[Key]:
    return [*(Key(word, label) for word, label in JOINS.items()), Key(ALONE, f"Own {noun}")]


def neighbour(board: Board, cell: int, word: str) -> int:
    side = side_called(board, cell, word)
    if side is None or (other := board.across[cell][side]) is None:
        raise BadInputError(f"{board.names[cell]} has no cell at its {word}")
    return other
