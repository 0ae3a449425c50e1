"""What the picture shows at each side and position of a window, judged against the cells found so far."""

from functools import cached_property, partial

import numpy as np

from gridsight_vision.arrays import Floats, Mask
from gridsight_vision.finders.lattice import Window
from gridsight_vision.finders.lines.profiles import ACROSS, Interiors, look_inside, take_profiles
from gridsight_vision.finders.lines.sides import LEAST_LIKENESS, Sides, match_sides, measure_sides
from gridsight_vision.finders.numeric import quantile
from gridsight_vision.finders.pyramid import Pyramid
from gridsight_vision.finders.warp import Anchors, Warp

_LEAST_PITCH = 26
"""In pixels. The smallest copy with this pitch has least noise, and no line slips between its samples."""
_PURE = 0.6
"""Lines keep this purity among dots, dashes and pencil. Most print does not reach it."""
_DRAWN, _TRACE = 0.3, 0.1
"""Shares of a thin line's contrast: what shadow leaves of a line, and what blur, glare and highlights do."""
_NOISE, _ABOVE_GRAIN = 1.5, 3
"""A trace has this many grey levels, and this many times the grain."""
_IN_PLACE = 0.07
"""In pitches. A line that carries on from the known ones is this near to where it is expected."""
_ALIKE, _HEAVY = 0.35, 1.6
"""A board's lines weigh at least the first share of a thin one, and its borders often the second."""
_CLEAR = 0.7
"""The clutter beside a line stays under this share of its contrast, unless the whole board is cluttered."""
_FINER, _LEAST_FINER = 0.3, 0.2
"""Where cages or regions are small, their borders are the usual line. Then this share of its contrast marks
the lines within them, if those are this share of all."""
_CRISP, _FEWEST_OTHERS, _LEAST_OTHERS = 0.9, 6, 0.08
"""A second sort of line is this pure, and makes up this many of the inner sides and this share of them."""
_PLAIN_TRACE = 3.5
"""In grey levels. Where there is no grain, a line this faint is seen however bold the others are."""
_PATH_REACH, _PATH_EVENNESS = 0.1, 6
"""A player's path keeps its grey to within so many levels, for so many pitches each way from a side."""
_HUE_CHANGE, _MARK = 12, 24
"""The least contrast of a tint, and of a glyph, in levels."""


class Evidence:
    """`known` are the cells so far, `sure` those that were closed, and `seeded` those that had a patch."""

    def __init__(
        self, pyramid: Pyramid, window: Window, warp: Warp, known: Mask, sure: Mask, seeded: Mask
    ) -> None:
        self.window, self.known, self.sure, self.seeded = window, known, sure, seeded
        self.inner = window.between(sure)
        level = pyramid.at_least(_LEAST_PITCH / warp.pitch)
        self.profiles = take_profiles(level, window, warp)
        self.cut = self.profiles.cut
        self.sides = measure_sides(self.profiles, self.inner)
        self._models = _finer_lines(self.sides, self.inner)
        if self._models is not self.inner:
            self.sides = measure_sides(self.profiles, self._models)
        self.likeness, self.dotted = match_sides(self.profiles, self._models, self.sides.usual_width)
        if (others := self._lines_of_another_sort()).any():
            self.likeness = np.maximum(
                self.likeness, match_sides(self.profiles, others, self.sides.usual_width)[0]
            )
        self._look_inside = partial(look_inside, level, pyramid.colour, window, warp)

    @cached_property
    def interiors(self) -> Interiors:
        """Sampled only when asked for, as most chance seeds fail on their sides alone."""
        return self._look_inside()

    @cached_property
    def thin(self) -> float:
        """The contrast of the board's thin lines."""
        return self._of_thin_lines(self.sides.contrast)

    @cached_property
    def drawn(self) -> Mask:
        """The sides with a plain edge of any kind near them."""
        return self._pure & (self.sides.contrast > _DRAWN * self.thin)

    @cached_property
    def traced(self) -> Mask:
        """The sides with an edge, however faint, just where one is expected."""
        sides = self.sides
        faintest = _TRACE * self.thin if sides.grain else min(_TRACE * self.thin, _PLAIN_TRACE)
        seen = self._pure & (sides.contrast > max(faintest, _ABOVE_GRAIN * sides.grain))
        return np.asarray(
            (seen & (np.abs(sides.offset) < _IN_PLACE)) | (self.dotted & self.alike) | self.crossed
        )

    @cached_property
    def alike(self) -> Mask:
        """The sides that look like the board's own lines."""
        sides = self.sides
        usual = quantile(sides.clutter[self.inner], 0.75)
        clear = sides.clutter < np.fmax(2 * usual, _CLEAR * np.fmax(sides.contrast, self.thin))
        return np.asarray(clear & (self._weight > _ALIKE) | self.crossed)

    @cached_property
    def crossed(self) -> Mask:
        """The sides of squares whose line shows only at its ends, as a wide path is painted over the rest."""
        middles = self.profiles.greys[2]
        near = middles[:, np.abs(ACROSS) < _PATH_REACH]
        # Only the seed's cells are sure to be clear of the path.
        paper = quantile(middles[self.window.between(self.seeded)][:, [0, -1]].ravel(), 0.5)
        crossed = (np.ptp(near, axis=1) < _PATH_EVENNESS) & (np.abs(near[:, 0] - paper) > _MARK) & ~self.cut
        crossed &= self.window.lattice.tiling == "square"
        if crossed.any():
            crossed[crossed] = self.profiles.stubs(crossed) > max(_DRAWN * self.thin, _PATH_EVENNESS)
        return np.asarray(crossed)

    @cached_property
    def misplaced(self) -> Mask:
        """The sides whose line is where it was expected, but whose offset is that of a glyph or a disc."""
        return np.asarray(self.alike & (np.abs(self.sides.offset) > _IN_PLACE + self.sides.usual_width / 2))

    @cached_property
    def heavy(self) -> Mask:
        """The sides with a thick line, or with a far bolder edge of any kind."""
        return (self._weight > _HEAVY) | (self.sides.contrast > 2 * _HEAVY * self.thin)

    @cached_property
    def repainted(self) -> Mask:
        """The sides whose edge is that between two paints, which may hide a line."""
        first, second = self.interiors.tone[self.window.pairs.T]
        return np.asarray(self.traced & self.drawn & (np.abs(first - second) > self.sides.contrast / 2))

    @cached_property
    def parted(self) -> Mask:
        """The drawn sides, and those where only the hue changes, which a grey copy cannot show."""
        change = np.subtract(*self.interiors.colour[self.window.pairs.T])
        rehued = np.ptp(change, axis=1) > _HUE_CHANGE + 2 * np.abs(change.mean(axis=1))
        return np.asarray(self.drawn | rehued)

    @cached_property
    def closed(self) -> Mask:
        """The positions with a patch, or with a line on every side that the picture shows."""
        window, interiors = self.window, self.interiors
        walled = (self.parted | self.traced | self.cut)[window.sides].all(axis=1) & interiors.visible
        # A notch at the picture's edge is walled too, but only by lines that belong to its neighbours.
        own_line = (self.drawn[window.sides] & ~window.beside(interiors.well_inside)).any(axis=1)
        return np.asarray((walled & (interiors.well_inside | own_line)) | self.seeded)

    @cached_property
    def marked(self) -> Mask:
        """The positions with a glyph, print or scribble in their middle."""
        return self.interiors.marks > max(_MARK, self.thin / 2)

    def anchors(self, lines: Mask) -> Anchors:
        return self.profiles.anchors(self.sides.offset).only(lines)

    def outline(self, board: Mask) -> Mask:
        """The sides around a board that the picture shows."""
        return np.asarray((self.window.touching(board) == 1) & ~self.cut)

    def has_border(self, board: Mask) -> bool:
        drawn = self.drawn[self.outline(board)]
        return bool(2 * drawn.sum() > len(drawn))

    @cached_property
    def _pure(self) -> Mask:
        return (self.sides.purity > _PURE) & (self.sides.contrast > _NOISE)

    @cached_property
    def _weight(self) -> Floats:
        """How much line each side has, as a share of a thin one."""
        return self.likeness / self._of_thin_lines(
            np.where(self.likeness > LEAST_LIKENESS, self.likeness, np.inf)
        )

    def _lines_of_another_sort(self) -> Mask:
        """Crisp lines unlike the usual one, if they are many, as between covered and open tiles."""
        sides = self.sides
        others = self.inner & self._pure & (sides.purity > _CRISP) & (np.abs(sides.offset) < _IN_PLACE)
        others &= self.likeness < LEAST_LIKENESS
        return np.asarray(others & (others.sum() >= max(_FEWEST_OTHERS, _LEAST_OTHERS * self.inner.sum())))

    def _of_thin_lines(self, measure: Floats) -> float:
        """A low value among the sure cells' lines, with or without their outline, as either may be heavy."""
        lines = self._models, self.window.around(self.sure)
        return float(np.fmin.reduce([quantile(measure[self._pure & each], 0.3) for each in lines]))


def _finer_lines(sides: Sides, inner: Mask) -> Mask:
    """The inner sides that are far fainter than the usual one, if many are, or else all of them."""
    finer = inner & (sides.purity > _PURE) & (np.abs(sides.offset) < _IN_PLACE)
    finer &= sides.contrast > max(_NOISE, _ABOVE_GRAIN * sides.grain)
    finer &= sides.contrast < _FINER * quantile(sides.contrast[inner], 0.5)
    return finer if finer.sum() >= max(2, _LEAST_FINER * inner.sum()) else inner
