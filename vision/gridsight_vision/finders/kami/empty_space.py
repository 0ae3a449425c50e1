"""Tells KAMI 2's empty space, a pastel wash with no grain and no seams, from pale paper and from flat paint.

Emptiness is the log odds that a cell is empty.
"""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask, median, quantile
from gridsight_vision.finders.kami.bounds import is_among
from gridsight_vision.finders.kami.layout import Layout
from gridsight_vision.finders.kami.palette import distances
from gridsight_vision.finders.kami.samples import sum_around

PASTELS = np.array([(64, -18, -21), (101, 25, 22)], float)
"""The bounds of the wash in L*a*b*, from its lilac corner to its yellow-green middle, with some to spare."""
SMOOTH = 0.42
"""Empty space has less than this share of the paper's grain."""
GLARE = 95, 98
"""Between these lightnesses the screen runs out of white, and paper loses up to half of its grain."""
SEAMLESS = 3.5
"""In L*a*b*: how little the wash changes from one cell to the next."""
ALIKE = 3
"""A distance from a paper."""
SURE = 6.0
"""What one kind of evidence can say at most: for grain, when it is half or twice the threshold."""
CERTAIN = 4 * SURE
PLAINLY_ROUGH = 4.5
"""The mean log odds against empty space that true paper reaches, and JPEG's ringing does not."""
GLIMPSE = 0.1
"""The share of a cell's points that must escape a scribble to tell anything."""

SWATCH_COLOUR = 1.5
"""A distance from a swatch. The game's wash stays more than twice as far from its palest paper."""
WELL_GRAINED, FLAT = 0.6, 0.12
"""Grey levels of grain. Where three quarters of the paper keep the first, JPEG leaves no cell the second."""
SMOOTH_RANGE = 0.15, 0.55
"""Grey levels. However smooth or rough JPEG leaves the paper, the threshold stays within these."""
NEIGHBOUR = 0.4
"""The weight of a neighbour's grain, where no seam parts it from a cell."""


def is_pastel(lab: Floats) -> Mask:
    return np.asarray(cv2.inRange(lab[..., :3].reshape(1, -1, 3), *PASTELS).reshape(lab.shape[:-1]) > 0)


def emptiness_by_grain(layout: Layout) -> Floats:
    """Before the papers are known."""
    if layout.bounds.background is not None:
        return np.where(is_among(layout.samples.colours[:, :3], layout.bounds.background), CERTAIN, -CERTAIN)
    return _by_grain(layout) if layout.has_wash else np.full(len(layout.samples), -CERTAIN)


def emptiness_by_colour(layout: Layout, odds: Floats, apart: Floats, explained: Floats) -> Floats:
    """`apart` is each point's distance from the nearest paper, and `explained` each cell's share near one."""
    pastel = is_pastel(layout.samples.lab)
    is_rough, is_hidden = odds < 0, explained + pastel.mean(axis=1) * layout.is_shown < GLIMPSE
    odds = odds + _by_colour(pastel, apart, layout.is_clear)
    # A cell that shows little of itself leans to its neighbours, and one that shows nothing follows them.
    shown = odds.clip(-SURE / 2, SURE / 2) * ~is_hidden
    around, is_alone = sum_around(shown, layout.pairs), sum_around(shown.clip(0), layout.pairs) == 0
    unclear = np.minimum(odds + around / 3, np.where(is_rough & is_alone, 1, CERTAIN))
    return np.select([is_hidden, layout.is_clear], [around, odds], unclear)


def _by_grain(layout: Layout) -> Floats:
    """Weighs each cell's smoothness, and that of the neighbours it joins without a seam."""
    samples, pairs = layout.samples, layout.pairs
    is_pale = is_pastel(samples.lab).mean(axis=1) > GLIMPSE
    pale = samples.at_points(is_pastel(samples.lab))
    paper = samples.grain[~is_pale] if (~is_pale).sum() > 5 else np.sort(samples.grain)[-10:]
    threshold = np.clip(SMOOTH * median(paper) + 0.05, *SMOOTH_RANGE)
    grain = pale.grain * np.interp(pale.colours[:, 0], GLARE, (1, 2)) + 0.02
    # Ink or an edge close by makes any cell rough, and a few pixels can be smooth by chance.
    least, most = np.where(layout.is_clear | layout.is_hatched, -SURE, -1), np.where(layout.is_speck, 1, SURE)
    odds = (SURE * np.log2(threshold / grain)).clip(least, most)
    steps = np.linalg.norm(np.diff(pale.colours[pairs], axis=1)[:, 0], axis=1)
    seamless = pairs[(steps < SEAMLESS) & is_pale[pairs].all(axis=1)]
    return np.where(is_pale, odds + NEIGHBOUR * sum_around(odds, seamless), -CERTAIN)


def _by_colour(pastel: Mask, apart: Floats, is_clear: Mask) -> Floats:
    """Weighs how unlike every paper a cell's pale points are, and whether others show a bold paper."""
    pale_share, bold_share = pastel.mean(axis=1), (~pastel & (apart < ALIKE)).mean(axis=1)
    # Where ink blends with paper it can be any pastel, so the points that are most like paper speak.
    place = (pastel.sum(axis=1) * np.where(is_clear, 0.5, 0.2)).astype(int)
    unlike = np.sort(np.where(pastel, apart, np.inf), axis=1)[np.arange(len(place)), place]
    odds = (unlike**2 / 2 - 2.5).clip(-1.5, np.interp(pale_share, (0.2, 0.8), (0, 2 * SURE)))
    return np.where(bold_share > np.minimum(pale_share, 0.3), -CERTAIN, odds)


def is_wash(papers: Floats, cells: Floats, odds: Floats) -> Mask:
    """Which papers are only a few empty cells that JPEG has roughened, among many smooth ones like them."""
    near = distances(cells, papers) < ALIKE
    is_smooth = odds.clip(-SURE, SURE) @ near > -SURE / 2 * near.sum(axis=0)
    rough = near & (odds < -SURE / 3)[:, None]
    # Ringing leaves most of them barely rough, and paper leaves most of its cells plainly so.
    is_grained = odds.clip(-SURE) @ rough < -PLAINLY_ROUGH * (rough.sum(axis=0) + 0.5)
    return np.asarray(is_pastel(papers) & is_smooth & ~is_grained)


def under_flat_paint(layout: Layout, emptiness: Floats) -> Mask:
    """The cells under a flat patch in a colour of the palette, such as an editor's brush leaves."""
    if not len(layout.swatches) or layout.is_hatched:
        return np.zeros(len(emptiness), bool)
    is_listed = distances(layout.samples.colours, layout.swatches).min(axis=1) < SWATCH_COLOUR
    is_listed &= layout.is_shown & ~layout.is_speck
    is_flat_paper = is_listed & _is_flat(layout, emptiness < 0)
    return np.asarray(is_flat_paper | _passing_for_wash(layout, is_listed, emptiness > 0))


def _passing_for_wash(layout: Layout, is_listed: Mask, is_empty: Mask) -> Mask:
    """The wash may drift towards a swatch's colour, but then it shows every shade on the way."""
    colours = layout.samples.colours
    wash = colours[is_empty & ~is_listed & layout.is_clear]
    found = np.zeros_like(is_listed)
    for part in map(list, layout.grid.board.clusters(np.flatnonzero(is_listed & is_empty).tolist())):
        found[part] = not (np.linalg.norm(colours[part, None] - wash, axis=-1) < SEAMLESS).any()
    return found


def _is_flat(layout: Layout, is_paper: Mask) -> Mask:
    is_judged = is_paper & layout.is_clear & (layout.samples.colours[:, 0] < GLARE[0])
    grain = layout.samples.grain
    if not is_judged.any() or quantile(grain[is_judged], 0.25) < WELL_GRAINED:
        return np.zeros_like(is_paper)
    return np.asarray(is_judged & (grain < FLAT))
