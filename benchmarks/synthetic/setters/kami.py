"""Sets KAMI-like levels of our own."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from benchmarks.kami_levels import SCREEN
from gridsight_puzzles import geometry
from gridsight_puzzles.answers.moves import regions
from gridsight_puzzles.board import Board
from gridsight_puzzles.puzzle import Puzzle, Rules, Swatch
from gridsight_solvers.kami.engines import search
from gridsight_solvers.kami.graph import paints, region_graph
from gridsight_solvers.kami.progress import Part, best_length
from gridsight_solvers.sat.deadline import Deadline
from gridsight_vision.arrays import Ints

SQUARES = Board.rectangle(16, 10)
PALETTES = (
    {"navy": "1d3a5c", "coral": "e0684f", "cream": "ddd0b0", "teal": "1f8f8a", "yellow": "e2b53a"},
    {"purple": "47265e", "pink": "cf4580", "orange": "e58f34", "mint": "7fc9a4", "white": "d9d5d2"},
    {"dark green": "21493d", "lime": "92b548", "red": "c63d36", "cream": "e0d2a8", "sky blue": "6aaad6"},
    {"black": "2d2b2c", "turquoise": "35b0b8", "yellow": "dcbf3e", "magenta": "b93a92", "grey": "8b8884"},
    {"maroon": "6f1f35", "orange": "dd7433", "tan": "c9ad86", "blue": "2f6cad", "green": "3b9660"},
    {"brown": "4b392a", "red": "d6483f", "sage": "96a87c", "lilac": "9a80c4", "yellow": "e6c04e"},
)
REGIONS = range(6, 46)
"""With fewer a level is dull, and with more a narrow beam no longer finds a near-shortest solution."""
EMPTY = -1
BEAMS = 2


def random_level(rng: Random, board: Board = SCREEN, empty_share: float = 0.35) -> Puzzle:
    """Its move limit is the shortest solution that a beam search finds. Only triangles have empty space."""
    papers = list(rng.choice(PALETTES).items())
    palette = tuple(
        Swatch(name, tuple(bytes.fromhex(rgb))) for name, rgb in rng.sample(papers, rng.randint(3, 5))
    )
    has_empty = board.tiling == "triangle" and rng.random() < empty_share
    while True:
        colours = _pattern(board, len(palette), has_empty, rng)
        kept = Board(
            board.tiling, tuple(p for p, colour in zip(board.cells, colours, strict=True) if colour >= 0)
        )
        clues = tuple(colours[colours != EMPTY].tolist())
        is_full = len(kept) > len(board) / 2 and len(set(clues)) == len(palette)
        if is_full and len(regions(kept, clues)) in REGIONS:
            puzzle = Puzzle("kami", kept, clues, palette=palette)
            return replace(puzzle, rules=Rules(move_limit=_near_shortest(puzzle)))


def _pattern(board: Board, count: int, has_empty: bool, rng: Random) -> Ints:
    """Bands under nested shapes, with the symmetry of a mirror or of a half turn."""
    points = np.array(geometry.centres(board))
    points -= (points.min(axis=0) + points.max(axis=0)) / 2
    symmetry = rng.choice(((-1, 1), (-1, 1), (-1, -1)))
    # Each place counts the lattice's lines from the middle, one number for each way that they run.
    if board.tiling == "triangle":
        ways = np.array([[2, -1, -1], [0, 3**0.5, -(3**0.5)]]) / 3**0.5
        corners = [
            (col * 3**0.5 / 2, row / 2)
            for col in range(-5, 6)
            for row in range(-13, 14)
            if (row + col) % 2 == 0
        ]
    else:
        ways, corners = np.eye(2), [(col, row) for col in range(-5, 6) for row in range(-8, 9)]
    folded = np.where(points[:, :1] > 0, points * symmetry, points) if symmetry == (-1, 1) else points
    bands = rng.sample(range(count), rng.randint(1, 3))
    colours = np.take(bands, (folded @ ways[:, -1] // rng.randint(2, 5)).astype(int), mode="wrap")
    if has_empty and rng.random() < 0.5:
        colours[np.abs(points @ ways)[:, 1:].max(axis=1) > rng.randint(6, 7)] = EMPTY
    for corner in [rng.choice(corners) for _ in range(rng.randint(1, 4))] + [(0, 0)]:
        places = [(points - centre) @ ways for centre in (np.array(corner), np.multiply(corner, symmetry))]
        size = np.abs(places).max(axis=-1).min(axis=0)
        for reach in range(rng.randint(1, 3), 0, -1):
            colours[size < reach] = EMPTY if has_empty and rng.random() < 0.2 else rng.randrange(count)
    return np.asarray(colours)


def _near_shortest(puzzle: Puzzle) -> int:
    """By a fixed amount of work, so that a seed gives the same limit on every machine."""
    deadline = Deadline(60)
    parts = [Part(graph, paints(puzzle), deadline) for graph in region_graph(puzzle).parts()]
    for part in parts:
        list(islice(search(part, None, deadline), BEAMS))
    return best_length(parts)
