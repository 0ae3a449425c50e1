"""Sets Atsumari and Nurikabe: grows tiny white clusters while the solution stays unique."""

from dataclasses import replace
from itertools import count
from random import Random
from typing import TypeGuard

from benchmarks.synthetic.setters.common import Solved, is_unique
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle

FIRST_SIZE = 3
"""Clusters start no larger, as a random board with larger ones is hardly ever unique."""

Clusters = dict[int, frozenset[int]]
"""The white clusters, by the cell that holds the clue."""


def cluster_puzzle(
    rulebook: ClusterRulebook, board: Board, rng: Random, largest: int = 6, zeros: int = 0
) -> Solved:
    """A puzzle with one solution, no clue above `largest`, and that many 0s."""
    cells = range(len(board))
    noughts = rng.sample(cells, zeros)

    def puzzle_of(clusters: Clusters) -> Puzzle:
        clues = dict.fromkeys(noughts, 0) | {cell: len(cluster) for cell, cluster in clusters.items()}
        return rulebook.settle(Puzzle(None, board, tuple(map(clues.get, cells))))

    def will_do(clusters: Clusters | None) -> TypeGuard[Clusters]:
        return clusters is not None and is_unique(puzzle_of(clusters))

    clusters = next(filter(will_do, (_without_pools(rulebook, board, noughts, rng) for _ in count())))
    for cell in rng.sample(cells, len(cells)) * 2:
        if cell not in noughts and will_do(grown := _whitened(board, clusters, cell, largest, rng)):
            clusters = grown
    white = set().union(*clusters.values())
    return puzzle_of(clusters), Solution(tuple(WHITE if cell in white else BLACK for cell in cells))


def _without_pools(
    rulebook: ClusterRulebook, board: Board, noughts: list[int], rng: Random
) -> Clusters | None:
    """Whitens a cell of each pool, with the smallest clusters that will do. None at a dead end."""
    clusters: Clusters = {}
    for pool in rulebook.pools(board):
        if all(cluster.isdisjoint(pool) for cluster in clusters.values()):
            cells = [cell for cell in rng.sample(pool, len(pool)) if cell not in noughts]
            trials = (
                _whitened(board, clusters, c, size, rng) for size in range(1, FIRST_SIZE + 1) for c in cells
            )
            if not (carved := next(filter(None, trials), None)):
                return None
            clusters = carved
    return clusters


def _whitened(board: Board, clusters: Clusters, cell: int, largest: int, rng: Random) -> Clusters | None:
    """None if the cell is white already, or would make a cluster too large or cut the black cells in two."""
    black = set(range(len(board))).difference(*clusters.values())
    apart = {
        clue: cluster for clue, cluster in clusters.items() if cluster.isdisjoint(board.neighbours[cell])
    }
    joined = frozenset([cell]).union(*(clusters[clue] for clue in clusters.keys() - apart.keys()))
    if cell not in black or len(joined) > largest or len(board.clusters(black - {cell})) != 1:
        return None
    return apart | {rng.choice(sorted(joined)): joined}


def veiled(puzzle: Puzzle, solution: Solution, veil: str, rng: Random) -> Solved:
    """Writes a letter for every clue of one value, or `?` for one clue, if the solution stays unique."""
    numbered = [(cell, clue) for cell, clue in enumerate(puzzle.clues) if isinstance(clue, int) and clue > 1]
    for cell, value in rng.sample(numbered, min(3, len(numbered))):
        hidden = [cell] if veil == UNKNOWN else [other for other, clue in numbered if clue == value]
        trial = replace(
            puzzle, clues=tuple(veil if c in hidden else clue for c, clue in enumerate(puzzle.clues))
        )
        if is_unique(trial):
            return trial, replace(solution, symbols={} if veil == UNKNOWN else {veil: value})
    return puzzle, solution
