"""Lays out a plain graph, so that distances on the page are near to distances along its edges."""

import numpy as np

from gridsight_puzzles.board import Board, Edge
from gridsight_vision.arrays import Floats

PIVOTS = 30
"""Nodes whose distances to all others give the first rough layout."""
MOST_TO_RELAX, ROUNDS = 400, 150
"""Relaxing weighs every pair of nodes in each round, so a larger graph keeps its rough layout."""


def laid_out(size: int, links: list[Edge]) -> Floats:
    """[node, xy], with edges about one long."""
    neighbours = Board.graph(size, links).neighbours
    pivots = range(size) if size <= MOST_TO_RELAX else range(0, size, size // PIVOTS)
    hops = np.array([_hops(neighbours, pivot) for pivot in pivots]).T
    # Separate parts keep just out of each other's way.
    hops[np.isinf(hops)] = hops[np.isfinite(hops)].max() + 1
    squares = hops**2 - (hops**2).mean(axis=0)
    axes = np.linalg.svd(squares - squares.mean(axis=1, keepdims=True), full_matrices=False)[0]
    places = np.pad(axes, ((0, 0), (0, 1)))[:, :2]
    places *= hops.max() / (np.linalg.norm(np.ptp(places, axis=0)) + 1e-9)
    # Nodes with the same neighbours would otherwise lie on one another for ever.
    places += np.random.default_rng(0).normal(0, 0.1, places.shape)
    return _relaxed(places, hops) if size <= MOST_TO_RELAX else places


def _hops(neighbours: tuple[tuple[int, ...], ...], start: int) -> list[float]:
    hops, queue = [np.inf] * len(neighbours), [start]
    hops[start] = 0
    for node in queue:
        for other in neighbours[node]:
            if hops[other] == np.inf:
                hops[other] = hops[node] + 1
                queue.append(other)
    return hops


def _relaxed(places: Floats, hops: Floats) -> Floats:
    """Stress majorisation: each node moves to where the others, on average, would have it."""
    weights = (hops > 0) / np.maximum(hops, 1) ** 2
    totals = weights.sum(axis=1, keepdims=True) + 1
    for _ in range(ROUNDS):
        offsets = places[:, None] - places
        pulls = weights * hops / (np.linalg.norm(offsets, axis=-1) + 1e-9)
        places = (places + weights @ places + np.einsum("ij,ijk->ik", pulls, offsets)) / totals
    return places
