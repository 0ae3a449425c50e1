"""The cells that the user adds to a board. They are added before any other correction is made."""

from dataclasses import replace

from gridsight.options import Options
from gridsight_puzzles.board import Board, Position
from gridsight_puzzles.growing import beyond, grown

CELL = "cell"
"""The correction that adds one."""


def added_to(board: Board, options: Options) -> list[Position]:
    """Each is named on the board as the ones before it have left it."""
    positions: list[Position] = []
    for name, word in options.corrections.items():
        if word == CELL:
            positions.append(beyond(grown(board, positions) if positions else board, name))
    return positions


def without_added_cells(options: Options) -> Options:
    return replace(
        options, corrections={at: word for at, word in options.corrections.items() if word != CELL}
    )
