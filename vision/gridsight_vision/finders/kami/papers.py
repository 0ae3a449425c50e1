"""Works out which papers a board is made of, and how like each of them every cell is.

Each cell is shaded on its own, which moves its colour along the line from black and hardly off it.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.lab import BLACK

SHADING, TINT = 0.07, 3.0
"""One unit of distance: this share of the way from black, or this far off that line in L*a*b*."""
NEW_PAPER, UNLISTED_PAPER = 1.3, 2.2
"""A cell that is farther from every known paper may be a new one: without a palette, and with."""
DISTINCT = 1.85
"""Two groups of cells are two papers when they are this far apart, as `_gap` measures it."""
CLOSE_CALL = 1.6, 2.8
"""Glare can split one paper by this much, and a grey and a white paper can be this near."""
MOST_PAPERS = 16
INK = 5.0
"""A point that is farther from every paper is a scribble."""


def distances(colours: Floats, papers: Floats) -> Floats:
    """[..., paper], in units of what shading can do."""
    black = np.zeros(papers.shape[-1], np.float32)
    black[0] = BLACK
    rays, seen = (papers - black).astype(np.float32), (colours - black).astype(np.float32)
    lengths = np.linalg.norm(rays, axis=-1)
    along = seen @ (rays / lengths[:, None]).T
    across = np.maximum(np.einsum("...i,...i", seen, seen)[..., None] - along**2, 0)
    return np.asarray(np.sqrt(((along - lengths) / (SHADING * lengths + 1.5)) ** 2 + across / TINT**2))


class Papers(NamedTuple):
    colours: Floats
    """[paper, channel], in even light. The palette's come first."""
    is_close: bool
    """Two groups of cells were nearly taken the other way: as one paper, or as two."""


def find_papers(cells: Floats, swatches: Floats, distinct: float = DISTINCT) -> Papers:
    """The palette's papers as they look on the board, and any others that the cells' colours call for."""
    listed = len(swatches)
    papers = _settled(cells, swatches if listed else cells[:1], listed)
    # A palette says that there are no other papers, so it takes more to believe in one.
    far, distinct = (UNLISTED_PAPER, 2 * distinct) if listed else (NEW_PAPER, distinct)
    while len(papers) < MOST_PAPERS and (gaps := distances(cells, papers).min(axis=1)).max() > far:
        papers = _settled(cells, np.vstack([papers, cells[gaps.argmax()]]), listed)
    is_close = False
    while pairs := [(a, b) for a, b in combinations(range(len(papers)), 2) if b >= listed]:
        owners = distances(cells, papers).argmin(axis=1)
        gap, a, b = min((_gap(cells, owners, papers, a, b), a, b) for a, b in pairs)
        is_close |= CLOSE_CALL[0] < gap < CLOSE_CALL[1]
        if gap >= distinct:
            break
        both = (owners == a) | (owners == b)
        papers[a] = (cells[both].sum(axis=0) + papers[a]) / (both.sum() + 1)
        papers = _settled(cells, np.delete(papers, b, axis=0), listed)
    return Papers(papers, is_close)


def _settled(cells: Floats, papers: Floats, swatches: int) -> Floats:
    """Moves each paper to the mean of its cells. A swatch counts as a cell, and takes no far ones."""
    start, is_swatch = papers, np.arange(len(papers)) < swatches
    for _ in range(3):
        apart = distances(cells, papers)
        owned: Mask = (apart == apart.min(axis=1, keepdims=True)) & ((apart < INK) | ~is_swatch)
        weights = np.where(is_swatch, 1, 1e-3)[:, None]
        papers = (owned.T @ cells + weights * start) / (owned.sum(axis=0)[:, None] + weights)
    return papers


def _gap(cells: Floats, owners: Ints, papers: Floats, a: int, b: int) -> float:
    """How far apart two papers are, counting mainly the stretch between them that holds no cells."""
    apart = float(distances(papers[[a, b]], papers[[b, a]]).diagonal().mean())
    line = papers[b] - papers[a]
    places = (cells - papers[a]) @ line / (line @ line + 1e-6)
    near, far = np.sort(places[owners == a]), np.sort(places[owners == b])
    if not (len(near) and len(far)):
        return apart
    return apart * (0.35 + 0.65 * float(far[len(far) // 40] - near[-1 - len(near) // 40]))


def likeness(apart: Floats) -> Floats:
    """[cell, paper]: from its points' distances, the share that look like each paper. Ink looks like none."""
    odds = np.exp((INK**2 - apart**2) / 2)
    return np.asarray((odds / (1 + odds.sum(axis=-1, keepdims=True))).mean(axis=1))
