"""Seeks boards among the tokens that no grid explains."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridsight_vision.arrays import Ints, Mask
from gridsight_vision.finders.lattice import Lattice, Window
from gridsight_vision.finders.lines.patches import Patches
from gridsight_vision.finders.overlaps import SCRAP, lie_on, on_guides, overlap
from gridsight_vision.finders.pyramid import Level, Pyramid
from gridsight_vision.finders.tokens.candidates import FEWEST, Tokens, find_tokens, is_mostly_bare
from gridsight_vision.finders.tokens.freehand import freehand_grid
from gridsight_vision.finders.tokens.placing import boards_among, is_scattered, largest_network, place
from gridsight_vision.finders.tokens.rims import have_rims
from gridsight_vision.finders.views import Viewer
from gridsight_vision.finders.warp import Anchors, Warp
from gridsight_vision.grid import Grid

_LATTICE = Lattice("square", turned=False)
_MARGIN = 2.1
"""How many pitches beyond the tokens a board may reach."""
_FEWEST_TILES, _FEWEST_TILED_ROWS = 8, 5
"""Fewer squarish glyphs can fall on a lattice by chance."""
_MOSTLY = 0.7
"""A lattice that leaves out more of the tokens on its board, or a network more of its lattice, is chance."""

_MOST_EMPTY_ROWS = 2
_ACROSS = np.linspace(-0.2, 0.2, 9)
"""Where an edge is sought, in pitches from a side."""
_EDGE, _ALONG = 6, 0.8
"""A panel's edge has this many grey levels, along this share of a row."""


def find_scattered(pyramid: Pyramid, copy: Level, patches: list[Patches], known: list[Grid]) -> list[Grid]:
    grids: list[Grid] = []
    for are_round in (True, False):
        for tokens in find_tokens(patches, copy, known + grids, are_round):
            found = [
                grid
                for grid, members in _on_lattices(tokens, pyramid)
                if all(_may_replace(grid, members, other) for other in known + grids)
            ]
            if are_round and not (found or known or grids):
                found = list(filter(None, [freehand_grid(tokens, copy)]))
            grids += found
    return grids


def _on_lattices(tokens: Tokens, pyramid: Pyramid) -> Iterator[tuple[Grid, Tokens]]:
    """Each board, and the tokens on it."""
    centres = tokens.centres
    while len(centres) >= FEWEST and (placing := place(centres, tokens.width)):
        placed, spots = placing
        if placed.sum() < FEWEST:
            return
        for board in boards_among(spots, placed):
            found = _board(spots[board], replace(tokens, centres=centres[board]), pyramid)
            if found and board.sum() >= _MOSTLY * lie_on(tokens.centres, found[0]).sum():
                yield found
        centres = centres[~placed]


def _board(spots: Ints, tokens: Tokens, pyramid: Pyramid) -> tuple[Grid, Tokens] | None:
    if not is_scattered(spots):
        return None
    positions = spots[:, ::-1]
    window = Window(_LATTICE, positions, _MARGIN)
    warp = Warp.fit(Anchors.at_points(window.centres[window.index(positions)], tokens.centres))
    viewer, taken = Viewer(pyramid, warp), window.mask(positions)
    if tokens.are_round:
        islands = _islands(window, have_rims(window.centres, taken, tokens.width / warp.pitch, viewer))
        if islands is None:
            return None
        return window.grid(window.box(islands), warp), replace(tokens, centres=warp(window.centres[islands]))
    cells = window.box(taken)
    is_bare = is_mostly_bare(viewer.views(window.centres[cells & ~taken], 0.5, 7))
    if len(spots) < _FEWEST_TILES or np.ptp(spots, axis=0).min() + 1 < _FEWEST_TILED_ROWS or not is_bare:
        return None
    return window.grid(_out_to_panel(window, cells, viewer), warp), tokens


def _islands(window: Window, discs: Mask) -> Mask | None:
    """The discs that rows and columns join, if they are most of them and are no keypad."""
    if not discs.any():
        return None
    islands = discs.copy()
    islands[discs] = largest_network(window.positions[discs])
    is_board = islands.sum() >= _MOSTLY * discs.sum() and is_scattered(window.positions[islands])
    return islands if is_board else None


def _may_replace(grid: Grid, tokens: Tokens, other: Grid) -> bool:
    """Tokens around a board are its outside clues. Only their own guide lines, or a scrap, give way."""
    if len(other.board) < SCRAP or not overlap(grid, other):
        return True
    count = len(tokens.centres)
    are_guides = 2 * on_guides(tokens.centres, tokens.width, other).sum() > count
    return tokens.are_round and bool(are_guides or 2 * len(other.board) < count)


def _out_to_panel(window: Window, cells: Mask, viewer: Viewer) -> Mask:
    """Outer rows may have no tile. Only the edge of the panel behind the board shows them."""
    for side in range(4):
        wider = cells
        for _ in range(_MOST_EMPTY_ROWS + 1):
            if _ends_at_edge(window, wider, side, viewer):
                cells = wider
                break
            wider = wider | window.beside(wider)[:, (side + 2) % 4]
    return cells


def _ends_at_edge(window: Window, cells: Mask, side: int, viewer: Viewer) -> bool:
    rim = cells & ~window.beside(cells)[:, side]
    middles = window.ends[window.sides[rim, side]].mean(axis=1)
    spots = middles + _ACROSS[:, None, None] * 2 * (middles - window.centres[rim])
    return bool((np.ptp(viewer.greys(spots), axis=0) > _EDGE).mean() > _ALONG)
