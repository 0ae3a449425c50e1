"""Tells KAMI 2's empty space from pale paper. Empty space is a pastel wash with no grain and no seams.

Everything here is in log odds that a cell is empty.
"""

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.kami.flat import is_among
from gridsight_vision.finders.kami.papers import distances
from gridsight_vision.finders.kami.samples import sum_around
from gridsight_vision.finders.kami.sheet import Sheet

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
GLIMPSE = 0.1
"""The share of a cell's points that must escape a scribble to tell anything."""


def is_pastel(lab: Floats) -> Mask:
    return np.asarray(cv2.inRange(lab[..., :3].reshape(1, -1, 3), *PASTELS).reshape(lab.shape[:-1]) > 0)


def at_first_sight(sheet: Sheet) -> Floats:
    """Before the papers are known."""
    if sheet.window.background is not None:
        return np.where(is_among(sheet.samples.colours[:, :3], sheet.window.background), CERTAIN, -CERTAIN)
    return _by_grain(sheet) if sheet.has_wash else np.full(len(sheet.samples), -CERTAIN)


def knowing_the_papers(sheet: Sheet, odds: Floats, apart: Floats, explained: Floats) -> Floats:
    """`apart` is each point's distance from the nearest paper, and `explained` each cell's share near one."""
    pastel = is_pastel(sheet.samples.lab)
    is_rough, is_hidden = odds < 0, explained + pastel.mean(axis=1) * sheet.is_shown < GLIMPSE
    odds = odds + _by_colour(pastel, apart, sheet.is_clear)
    # A cell that shows little of itself leans to its neighbours, and one that shows nothing follows them.
    shown = odds.clip(-SURE / 2, SURE / 2) * ~is_hidden
    around, is_alone = sum_around(shown, sheet.pairs), sum_around(shown.clip(0), sheet.pairs) == 0
    unclear = np.minimum(odds + around / 3, np.where(is_rough & is_alone, 1, CERTAIN))
    return np.select([is_hidden, sheet.is_clear], [around, odds], unclear)


def _by_grain(sheet: Sheet) -> Floats:
    """Weighs each cell's smoothness, and that of the neighbours it joins without a seam."""
    samples, pairs = sheet.samples, sheet.pairs
    is_pale = is_pastel(samples.lab).mean(axis=1) > GLIMPSE
    pale = samples.at_points(is_pastel(samples.lab))
    paper = samples.grain[~is_pale] if (~is_pale).sum() > 5 else np.sort(samples.grain)[-10:]
    threshold = np.clip(SMOOTH * np.median(paper) + 0.05, 0.15, 0.55)
    grain = pale.grain * np.interp(pale.colours[:, 0], GLARE, (1, 2)) + 0.02
    # Ink or an edge close by makes any cell rough, and a few pixels can be smooth by chance.
    least, most = np.where(sheet.is_clear | sheet.is_hatched, -SURE, -1), np.where(sheet.is_speck, 1, SURE)
    odds = (SURE * np.log2(threshold / grain)).clip(least, most)
    steps = np.linalg.norm(np.diff(pale.colours[pairs], axis=1)[:, 0], axis=1)
    seamless = pairs[(steps < SEAMLESS) & is_pale[pairs].all(axis=1)]
    return np.where(is_pale, odds + 0.4 * sum_around(odds, seamless), -CERTAIN)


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
