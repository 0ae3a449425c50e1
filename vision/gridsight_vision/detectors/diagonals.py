"""The two long diagonals of a square, shown by lines or by a tint."""

import numpy as np

from gridsight_puzzles.places import diagonals
from gridsight_vision.arrays import median, quantile
from gridsight_vision.lab import to_lab
from gridsight_vision.observation import Observation

_FAINTEST = 2.0
"""In Lab units, from a tinted cell to the plain ones beside it."""
_MOST = 0.75
"""Of a diagonal's cells. A digit may hide the line, and a highlight the tint."""
_SECOND = 0.5
"""Once one diagonal is plain, this share will do for the other, part of which a shadow's edge may hide."""
_UNHIGHLIGHTED = 0.4
"""At least this share of the steps between plain cells are clear of a highlighted row and column."""
_CLEARER = 3
"""How much more a tinted cell differs from the plain ones beside it than plain cells do from each other."""


def marked_diagonals(observation: Observation) -> list[tuple[int, ...]]:
    both = diagonals(observation.grid.board)
    is_tinted = _are_tinted(observation, set().union(*both))
    shares = [
        max(np.mean(observation.trait(trait)[list(cells)] > 0.5), np.mean([is_tinted[c] for c in cells]))
        for cells, trait in zip(both, ("falling", "rising"), strict=True)
    ]
    least = _SECOND if max(shares) >= _MOST else _MOST
    return [cells for cells, share in zip(both, shares, strict=True) if share >= least]


def _are_tinted(observation: Observation, cells: set[int]) -> dict[int, bool]:
    """Though boxes have colours of their own, a tinted cell differs the same way from all beside it."""
    board, colours = observation.grid.board, to_lab(observation.corner_colours)
    steps = {cell: colours[cell] - colours[list(set(board.neighbours[cell]) - cells)] for cell in cells}
    tint = median(np.concatenate(list(steps.values())), axis=0)
    way = tint / max(float(np.linalg.norm(tint)), _FAINTEST)
    plain = np.array([pair for pair in board.edges if cells.isdisjoint(pair)], int).reshape(-1, 2)
    noise = np.abs((colours[plain[:, 0]] - colours[plain[:, 1]]) @ way)
    least = max(_FAINTEST, _CLEARER * float(quantile([0, *noise], _UNHIGHLIGHTED)))
    return {cell: bool((step @ way > least).all()) for cell, step in steps.items()}
