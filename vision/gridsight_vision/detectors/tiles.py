"""Boards of tiles that are opened one by one: which are open, which are covered, and which bear a flag.

An open cell with no number never touches a covered one. So each patch of blank cells is all one or all the
other, and the numbers show what open looks like.
"""

from typing import NamedTuple

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_puzzles.places import touching
from gridsight_vision.arrays import Floats, Mask, median, quantile
from gridsight_vision.detectors.borders import outer_sides
from gridsight_vision.detectors.heavy_digits import heavy_glyphs, is_plain_number
from gridsight_vision.grid import Grid
from gridsight_vision.networks import CROP, EMPTY, FIGURES, Glyph, read_glyphs
from gridsight_vision.observation import Observation, once

_FEWEST, _LOW, _LOW_SHARE = 3, 4, 0.75
"""It takes so many numbers, and on any real board this share of them are no higher than 4."""
_RIM, _RIM_SAMPLES = np.array([(-0.32, -0.477), (0.305, -0.383)]), (3, 20)
"""A box along the top of a cell, in its widths: clear of most lines and numbers, and on a tile's bevel."""
_IN_A_HEXAGON = 0.8
"""The side of a square that is clear of a hexagon's outline, in pitches."""
_UNLIKE = 14
"""Grey levels between the rims of two looks. Lines that fall on other pixels make less."""
_CLOSE_CALL = 0.7
"""A patch is in doubt when its distances from the two looks have a ratio above this, or are both long."""
_NEARLY_AS_FAR = 0.7
"""Blanks that differ from the numbers by this share of the most that any does show the covered look."""
_UNSEEN = 255
"""The distance from a look that no cell shows."""
_OWN_LOOK = 3
"""It takes this many cells to show that open blanks have a look of their own, and are not a highlight."""


class Tiles(NamedTuple):
    glyphs: dict[int, Glyph]
    """Of the open cells that show something."""
    blank: set[int]
    """The other open cells."""
    flags: set[int]
    odd: set[int]
    """Cells that look open but touch covered ones, or the reverse."""
    is_coloured: bool
    """Whether the 1s and the 2s are in different inks."""
    goes_on: bool = False
    """Whether there seem to be more tiles than were found."""


@once
def tiles_of(observation: Observation) -> Tiles | None:
    """None unless there are low numbers, and cells that look covered beside them."""
    glyphs, board = observation.glyphs, observation.grid.board
    is_sure = np.array([is_plain_number(glyph) for glyph in glyphs])
    low = sum(int(glyphs[cell].text) <= _LOW for cell in np.flatnonzero(is_sure))
    if board.tiling == "triangle" or is_sure.all() or low < max(_FEWEST, _LOW_SHARE * is_sure.sum()):
        return None
    rims = _unframed(_rims(observation, observation.grid), board)
    if _distances(rims, is_sure & [glyph.text != "1" for glyph in glyphs]).max() <= _UNLIKE:
        return None
    # A flag on its stand is much like a 1 with serifs.
    is_flaglike = observation.shapes.figures[:, FIGURES.index("flag")] > 0.5
    is_flaglike &= [not glyph.text.isdigit() or glyph.text == "1" for glyph in glyphs]
    is_marked = np.array([glyph.text != EMPTY for glyph in glyphs]) | is_flaglike
    from_open = _distances(rims, is_sure & ~is_flaglike if (is_sure & ~is_flaglike).sum() > 1 else is_sure)
    is_raised = _are_raised(rims, from_open, ~is_marked)
    if not is_raised.any():
        return None
    seen = heavy_glyphs(observation, np.flatnonzero(is_marked).tolist())
    shown = {
        cell: glyph for cell, glyph in seen.items() if _is_count(glyph, is_flaglike[cell], is_raised[cell])
    }
    blank, odd = _open_blanks(board, shown, rims, from_open, is_marked, is_raised)
    flags = {cell for cell in np.flatnonzero(is_flaglike).tolist() if cell not in shown}
    is_covered = ~is_marked & is_raised & ~np.isin(np.arange(len(board)), list(blank))
    goes_on = _goes_on(observation, rims, is_covered)
    return Tiles(shown, blank, flags, odd, _is_coloured(observation, shown), goes_on)


def _is_count(glyph: Glyph, is_flaglike: bool, is_raised: bool) -> bool:
    """Whether a mark is an open cell's, though it may not be legible."""
    if not is_plain_number(glyph):
        return not (is_flaglike or is_raised)
    return not (glyph.text == "1" and is_flaglike and is_raised)


def _rims(observation: Observation, grid: Grid) -> Floats:
    """[cell, side, feature]: the colours from each side inwards."""
    span = _IN_A_HEXAGON if grid.board.tiling == "hex" else observation.room
    turns = np.array([np.linalg.matrix_power([[0, 1], [-1, 0]], turn) for turn in range(4)])
    frames = (turns @ grid.frames[:, None] * span).reshape(-1, 2, 2)
    middles = np.repeat(grid.centres, 4, axis=0) + _RIM.mean(axis=0) @ frames
    strips = observation.sampler.patches(middles, np.diag(_RIM[1] - _RIM[0]) @ frames, *_RIM_SAMPLES)
    return median(strips, axis=2).reshape(len(grid.board), 4, -1)


def _unframed(rims: Floats, board: Board) -> Floats:
    """With NaN for the outer sides, which a frame may hide."""
    is_framed = board.is_rectangle and min(board.span) > 2
    return np.where(outer_sides(board)[..., None], np.nan, rims) if is_framed else rims


def _goes_on(observation: Observation, rims: Floats, is_covered: Mask) -> bool:
    """Whether places just beyond the board look like its covered cells, or hold numbers."""
    beyond = observation.grid.rim
    beyond = beyond.only(np.flatnonzero(observation.sampler.shows(beyond.centres)).tolist())
    if len(beyond.board) < _OWN_LOOK:
        return False
    is_covered = is_covered & ~np.isnan(rims).any(axis=(1, 2))
    both = np.concatenate([_rims(observation, beyond), rims])
    from_covered = _distances(both, np.r_[np.zeros(len(beyond.board), bool), is_covered])[: len(beyond.board)]
    glyphs = read_glyphs(observation.sampler.cells(beyond, CROP))
    counts = [int(glyph.text) for glyph in glyphs if is_plain_number(glyph) and 0 < int(glyph.text) <= _LOW]
    low = len(counts) if max(counts, default=0) > 1 else 0  # a frame's side passes for a 1
    return bool(low + (from_covered < _UNLIKE / 2).sum() >= _OWN_LOOK)


def _distances(rims: Floats, models: Mask) -> Floats:
    """From each cell to the likest other cell among the models. A chequer or a gradient then does no harm."""
    rims = rims.reshape(len(rims), -1)
    seen, colours = (~np.isnan(rims)).astype(float), np.nan_to_num(rims)
    squares = colours**2 @ seen[models].T + seen @ (colours[models] ** 2).T - 2 * colours @ colours[models].T
    shared = seen @ seen[models].T
    apart = np.where(shared > rims.shape[1] / 3, squares.clip(0) / shared.clip(1), np.inf)
    if models.sum() > 1:
        apart[models, np.arange(models.sum())] = np.inf
    return np.asarray(np.sqrt(apart.min(axis=1, initial=_UNSEEN**2)))


def _are_raised(rims: Floats, from_open: Floats, is_blank: Mask) -> Mask:
    """Which cells look less like the numbers than like the blanks that differ most from those."""
    furthest = float(quantile([0, *from_open[is_blank]], 0.95))
    models = is_blank & (from_open > max(_UNLIKE, _NEARLY_AS_FAR * furthest))
    if not models.any():
        return from_open > 2 * _UNLIKE
    return np.asarray(models | (_distances(rims, models) < from_open))


def _open_blanks(
    board: Board, shown: dict[int, Glyph], rims: Floats, from_open: Floats, is_marked: Mask, is_raised: Mask
) -> tuple[set[int], set[int]]:
    """The open cells with no number, and those whose look is against their patch's."""
    near = touching(board)
    links = Board.graph(len(board), ((a, b) for a, others in enumerate(near) for b in others))
    patches = links.clusters(set(range(len(board))) - shown.keys())
    needed = _needed(patches, shown, near)
    covered = [patch for patch in patches if patch & needed or is_marked[list(patch)].any()]
    models = np.isin(np.arange(len(board)), [cell for patch in covered for cell in patch]) & ~is_marked
    models &= is_raised if (models & is_raised).any() else True
    if not (is_proven := models.any()) and patches:
        furthest = list(max(patches, key=lambda patch: float(median(from_open[list(patch)]))))
        models[furthest] = from_open[furthest] > _UNLIKE
    from_covered = _distances(rims, models)
    rest = [list(patch) for patch in patches if patch not in covered]
    blank = [patch for patch in rest if median(from_open[patch] - from_covered[patch]) < 0]
    if is_proven and not blank:
        blank = [patch for patch in rest if median(from_covered[patch]) > 2 * _UNLIKE]
        largest = max(blank, key=len, default=[])
        from_largest = _distances(rims, np.isin(np.arange(len(board)), largest))
        blank = [
            patch for patch in blank if len(largest) >= _OWN_LOOK and median(from_largest[patch]) < _UNLIKE
        ]
    is_blank = np.isin(np.arange(len(board)), [cell for patch in blank for cell in patch])
    is_odd = np.where(
        is_blank, from_covered < from_open / 3, (from_open < _UNLIKE / 3) & (from_covered < _UNSEEN)
    )
    for patch in rest:
        one, other = sorted((median(from_open[patch]), median(from_covered[patch])))
        is_odd[patch] |= one > _CLOSE_CALL * other or 2 * _UNLIKE < median(from_open[patch]) == one
    odd = set(np.flatnonzero(is_odd & ~is_marked).tolist())
    return set(np.flatnonzero(is_blank).tolist()), odd


def _needed(patches: list[set[int]], shown: dict[int, Glyph], near: list[tuple[int, ...]]) -> set[int]:
    """A cell of each patch without which some number could not be met."""
    patch_of = {cell: min(patch) for patch in patches for cell in patch}
    needed = set()
    for cell, glyph in shown.items():
        around = [patch_of[other] for other in near[cell] if other in patch_of]
        if glyph.text.isdigit():
            needed |= {patch for patch in around if len(around) - around.count(patch) < int(glyph.text)}
    return needed


def _is_coloured(observation: Observation, shown: dict[int, Glyph]) -> bool:
    inks = observation.inks
    ones, twos = (
        [inks[cell][1:3] for cell in shown if cell in inks and shown[cell].text == text] for text in "12"
    )
    return bool(ones and twos and np.linalg.norm(median(ones, axis=0) - median(twos, axis=0)) > 2 * _UNLIKE)
