"""The two long diagonals of a square, shown by lines or by a tint."""

import numpy as np

from gridsight_puzzles.places import diagonals
from gridsight_vision.arrays import median
from gridsight_vision.lab import to_lab
from gridsight_vision.observation import Observation

_FAINTEST = 2.0
"""In Lab units, from a tinted cell to the plain ones beside it."""
_MOST = 0.75
"""Of a diagonal's cells. A digit may hide the line, and a highlight the tint."""
_SECOND = 0.5
"""Once one diagonal is plain, this share will do for the other, part of which a shadow's edge may hide."""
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
    """Where boxes have colours of their own, a tinted cell still differs from all of its neighbours."""
    board, colours = observation.grid.board, to_lab(observation.colours)

    def step(a: int, b: int) -> float:
        return float(np.linalg.norm(colours[a] - colours[b]))

    plain = [step(a, b) for a, b in board.edges if a not in cells and b not in cells]
    least = max(_FAINTEST, _CLEARER * float(median(plain or [0])))
    return {
        cell: all(step(cell, other) > least for other in set(board.neighbours[cell]) - cells)
        for cell in cells
    }
