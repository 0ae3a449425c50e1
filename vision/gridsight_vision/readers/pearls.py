"""Pearls: blank discs, of a lighter sort and a darker one."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.marks.disc import BLACK_PEARL, WHITE_PEARL
from gridsight_puzzles.puzzle import in_cell
from gridsight_vision.arrays import median
from gridsight_vision.detectors.disc_text import BLANK_DISC, glyphs_among_discs, is_legible
from gridsight_vision.networks import FIGURES
from gridsight_vision.readers.contents import Contents, with_contents
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, ranked, weighed

_APART = 45
"""Grey levels between the two sorts, and between a pearl and others of its sort."""
_DARK = 110
"""The grey level below which paper counts as a dark theme."""
_GLOW = 20
"""Grey levels that keep a ratio to black paper steady."""
_PLAIN_DISC = 0.8
"""From this probability on, the network's view of a disc counts with no rim to show for it."""
_NO_DISC, _ICONS = 0.03, 0.01
"""Rims that the network mostly believes in less than this are of round icons, and pearls at these odds."""
_LIKE_LINES = "0189"
"""What a white pearl with a line through it may look like."""


def read_pearls(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """In a dark theme a hollow pearl is dark, and is white or black as the app pleases. Both are tried."""
    observation, discs = subject.observation, subject.observation.discs
    glyphs = glyphs_among_discs(observation)
    if not any(glyph is BLANK_DISC for glyph in glyphs):  # they may be numbers that lie on their side
        return
    # A rim may be faint in a shadow, or beside much plainer ones, where the network still sees the disc.
    by_shape = sum(observation.shapes.figures[:, FIGURES.index(name)] for name in ("light disc", "dark disc"))
    odds = np.maximum(discs.odds, by_shape * (by_shape > _PLAIN_DISC))
    if median(np.take(by_shape, discs.cells)) < _NO_DISC:
        reading = weighed(reading, _ICONS)
    cells = np.flatnonzero(odds > 0.5).tolist()
    papers, paper = discs.papers[cells].mean(axis=1), median(discs.papers, axis=0)
    # Shade dims a pearl as it dims the paper round it.
    light = (paper.mean() + _GLOW) / (papers + _GLOW) if paper.mean() > _DARK else np.ones(len(cells))
    fills = discs.fills[cells] * light[:, None]
    levels = fills.mean(axis=1)
    has_both = np.ptp(levels) > _APART
    is_light = levels > ((levels.min() + levels.max()) / 2 if has_both else max(paper.mean(), _DARK) - _APART)
    usual = {sort: median(fills[is_light == sort], axis=0) for sort in set(is_light.tolist())}
    odd = tuple(
        cell
        for cell, fill, sort in zip(cells, fills, is_light.tolist(), strict=True)
        if np.abs(fill - usual[sort]).max() > _APART
        or (is_legible(glyphs[cell]) and glyphs[cell].text not in _LIKE_LINES)
    )
    is_either = paper.mean() < _DARK and np.abs(usual.get(False, paper) - paper).max() < _APART
    for is_inverted in (False, True) if is_either else (False,):
        pearls = np.where(is_light != is_inverted, WHITE_PEARL, BLACK_PEARL).tolist()
        choices = tuple(
            ranked([(in_cell("clue", cell, pearl), belief), (in_cell("clue", cell, None), 1 - belief)])
            for cell, pearl, belief in zip(cells, pearls, odds[cells].tolist(), strict=True)
        )
        yield weighed(with_contents(reading, Contents(choices, odd)), 0.5 if is_either else 1)
