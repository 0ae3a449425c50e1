"""KAMI levels of our own, for benchmarks and tests."""

import random

from gridsight_puzzles.answers.moves import region
from gridsight_puzzles.board import Board
from gridsight_puzzles.puzzle import Puzzle, Rules

SCREEN = Board("triangle", tuple((row, col) for row in range(29) for col in range(10)))


def flood_it(side: int, colours: int, seed: int, limit: int | None = None) -> Puzzle:
    """Squares coloured at random."""
    rng = random.Random(seed)
    clues = tuple(rng.randrange(colours) for _ in range(side * side))
    return Puzzle("kami", Board.rectangle(side, side), clues, rules=Rules(move_limit=limit))


def planted(moves: int, colours: int, seed: int, board: Board = SCREEN) -> Puzzle:
    """A level made by playing backwards from one colour, so that it can be won in `moves`.

    Undoing a move gives part of a region another colour. That part may wind through the region and cut it up,
    and any region may be next, so the planted solution need not keep to one place.
    """
    rng = random.Random(seed)
    painted = [0] * len(board)
    for _ in range(moves):
        start = rng.randrange(len(board))
        whole = region(board, painted, start)
        others = [colour for colour in range(colours) if colour != painted[start]]
        colour = rng.choice(others)
        # A part that touched its new colour would join it, and then one move would not undo this.
        room = {cell for cell in whole if all(painted[other] != colour for other in board.neighbours[cell])}
        for cell in _branching_part(board, room, rng):
            painted[cell] = colour
    return Puzzle("kami", board, tuple(painted), rules=Rules(move_limit=moves))


def _branching_part(board: Board, room: set[int], rng: random.Random) -> set[int]:
    """Three quarters of the room at most, grown at random from one cell."""
    part: set[int] = set()
    border = rng.sample(sorted(room), min(1, len(room)))
    while border and len(part) < 0.75 * len(room):
        cell = border.pop(rng.randrange(len(border)) if rng.random() < 0.3 else -1)
        if cell not in part:
            part.add(cell)
            border += rng.sample(fresh := [o for o in board.neighbours[cell] if o in room], len(fresh))
    return part
