"""Works out which colours of paper a board is made of, and how like each of them every cell is.

Light falls smoothly across the screen, and is measured and taken out first. Each cell is also shaded on
its own, which moves its colour along the line from black and hardly off it.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Ints, Mask
from gridsight_vision.lab import BLACK, chroma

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

LIKE_LIGHTNESS, LIKE_TINT = 14, 7
"""In L*a*b*: cells that differ less are of one paper."""
LIKE_HUE = 0.1
"""In radians."""
FAR_PAIRS = 3000
LIGHT_STIFFNESS = 0.001
"""Keeps the light from following the cells' own shading where there are few of them."""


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


def lighting(colours: Floats, centres: Floats, pairs: Ints, is_typical: Mask) -> Floats:
    """[cell, L*a*b*]: what the light adds to each cell."""
    far = np.random.default_rng(0).choice(np.flatnonzero(is_typical), (FAR_PAIRS, 2))
    # Steps between like neighbours give the light roughly. Then like cells far apart can be compared too.
    rough = _lightness(colours, centres, pairs[is_typical[pairs].all(axis=1)], np.zeros(len(colours)))
    light = _lightness(colours, centres, far, rough)
    seen = light[is_typical]
    light = light.clip(seen.min(), seen.max()) - seen.mean()
    gain = light / (colours[:, 0] - BLACK)
    added = 1 - np.exp(-_chroma_response(colours, light, gain, far) * gain)
    return np.column_stack([light, colours[:, 1:3] * added[:, None]])


def _steps(values: Floats, pairs: Ints) -> Floats:
    return np.asarray(values[pairs[:, 0]] - values[pairs[:, 1]])


def _lightness(colours: Floats, centres: Floats, pairs: Ints, known: Floats) -> Floats:
    """A cubic surface, fitted to the steps within those pairs that are of one paper."""
    x, y = ((centres - centres.mean(axis=0)) / (np.ptp(centres, axis=0).max() + 1)).T
    terms = np.column_stack([x, y, x * x, x * y, y * y, x**3, x * x * y, x * y * y, y**3])
    steps, design = _steps(colours, pairs), _steps(terms, pairs)
    is_like = np.abs(steps[:, 0] - _steps(known, pairs)) < LIKE_LIGHTNESS
    weighted = design.T * (is_like & (np.linalg.norm(steps[:, 1:], axis=1) < LIKE_TINT))
    ridge = np.eye(len(weighted)) * (LIGHT_STIFFNESS * (weighted @ design).trace() + 1e-6)
    return np.asarray(terms @ np.linalg.solve(weighted @ design + ridge, weighted @ steps[:, 0]))


def _chroma_response(colours: Floats, light: Floats, gain: Floats, pairs: Ints) -> float:
    """1 where the light multiplies colours, which makes them more colourful, and 0 where it adds white."""
    chromas, hues = chroma(colours), np.arctan2(colours[:, 2], colours[:, 1])
    is_like = np.abs(_steps(hues, pairs)) < LIKE_HUE
    is_like &= np.abs(_steps(colours[:, 0] - light, pairs)) < LIKE_LIGHTNESS
    # Hue and chroma are unsteady near grey.
    weighted = _steps(gain, pairs) * is_like * chromas[pairs].min(axis=1) ** 2
    response = weighted @ _steps(np.log(chromas + 1), pairs) / (weighted @ _steps(gain, pairs) + 1)
    return float(np.clip(response, 0, 1))
