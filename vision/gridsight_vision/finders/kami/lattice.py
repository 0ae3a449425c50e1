"""Finds the lattice of creases and colour edges: its tiling, its pitch and where its lines lie.

A lattice is two or three families of evenly spaced parallel lines. The edges that run each family's way
are summed along it, and a comb is fitted to the sums.
"""

import math
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_vision.arrays import Floats, Pixels, median
from gridsight_vision.finders.kami.view import Box
from gridsight_vision.grid import Grid

RISE = math.sqrt(3) / 2
"""The width of a column of triangles, in pitches."""
LAST_ROW = 28
"""Of KAMI 2's triangles."""
CREASE = 1.5
"""Grey levels a pixel. Any steeper edge counts the same, so that creases weigh as much as colour edges."""
COLOUR_EDGE = 6
"""Grey levels a pixel. No crease is so steep."""
NEAR_LINE = 0.12
"""In spacings. An edge that is farther from every line belongs to something else."""
FINEST_SPACING = 6
"""In pixels."""
FEWEST_LINES = 3
"""Across the shorter side of the picture."""
HATCHED_PIXELS, HATCHING_BLUR = 180, 1.9
"""Across a hatched board, and the blur there that wipes out lines a quarter of a column apart."""
HATCHED_COLUMNS = 16, 7
"""A hatching hides the creases, so its board is taken to be about as wide as KAMI 2's."""
SPACING_STEP = 0.0025
"""From one comb to the next, relatively: about a pixel at the picture's ends."""
STRETCH = 5
"""How many steps the families' spacings may differ by. Some phones stretch the board by a hundredth."""
TOOTH = 4
"""A comb's teeth are about this many pixels wide."""
PHASES = 64
_NO_EDGE, _UNIT = 128, 127
"""The byte for no edge, and how far from it a full one is."""
CLEAR_LINE = 3
"""A line that stands out by this many times the usual is as certain as any."""

_FAMILIES = {
    "square": (np.eye(2), np.array([0.5, 0.5])),
    "triangle": (np.array([[1 / RISE, 0], [0.5 / RISE, 1], [0.5 / RISE, -1]]), np.array([0, 0.5])),
}
"""On the flat page, `(point - corner) @ family` is a whole number on each of the family's lines."""
PARALLEL = 0.97
"""An edge runs along a family's lines if the cosine between their normals is above this: within 14°."""


@dataclass(frozen=True, eq=False)
class Lattice:
    tiling: Literal["square", "triangle"]
    origin: Floats
    scale: Floats
    """A point of `geometry`'s flat page lies at `origin + point * scale`."""
    strength: float
    """How far its lines stand out from the rest of the picture."""
    turned: bool = False
    """Triangles in horizontal strips. Such a lattice only tells that the picture needs a quarter turn."""

    @property
    def pitch(self) -> float:
        return float(self.scale[1])

    @property
    def steps(self) -> Floats:
        """From one column to the next, and from one row to the next."""
        return self.scale * ((RISE, 0.5) if self.tiling == "triangle" else 1.0)

    @property
    def corner(self) -> Floats:
        """Where column 0 and row 0 begin. A row of triangles is the lower halves of its cells."""
        return self.origin - (self.scale / 2 if self.tiling == "square" else 0)

    def cover(self, box: Box) -> Grid:
        """The cells of a rectangle of whole columns and rows."""
        (left, top), (right, bottom) = ((box.corners - self.corner) / self.steps).round().astype(int).tolist()
        cells = np.mgrid[top : bottom + (self.tiling == "triangle"), left:right].reshape(2, -1).T
        shapes = np.array([geometry.outline(self.tiling, (row, 0)) for row in (0, 1)])
        shapes[1, :, 1] -= self.steps[1] / self.pitch
        corners = shapes[cells.sum(axis=1) % 2] * self.scale
        first = top, left
        if self.tiling == "triangle":
            # Rows are numbered as in KAMI 2. The parity of row + column says which way a cell points.
            first = bottom - LAST_ROW, left - (bottom + left) % 2
        board = Board(self.tiling, tuple(map(tuple, (cells - first).tolist())))
        return Grid(board, self.origin + corners + (cells[:, ::-1] * self.steps)[:, None])


def find_lattice(grey: Pixels, box: Box, hatched: bool, upright: bool) -> Lattice | None:
    """The likeliest lattice in that part of the picture, however weak. An `upright` one is not turned."""
    part = box.of(grey)
    if min(part.shape) < 2 * FINEST_SPACING * FEWEST_LINES:
        return None
    best = (
        _under_hatching(part, upright)
        if hatched
        else _best_lattice(part, FINEST_SPACING, min(part.shape) / FEWEST_LINES, upright)
    )
    return replace(best, origin=best.origin + box.corners[0].round())


def _under_hatching(grey: Pixels, upright: bool) -> Lattice:
    """A hatching is a finer lattice of its own. Shrunk until it is gone, it leaves the papers' tones."""
    scale = HATCHED_PIXELS / min(grey.shape)
    smooth = cv2.GaussianBlur(grey, (0, 0), HATCHING_BLUR / scale)
    small = cv2.resize(smooth, None, fx=scale, fy=scale)
    finest, widest = HATCHED_PIXELS / np.array(HATCHED_COLUMNS)
    best = _best_lattice(small, finest, widest, upright, hatched=True)
    return replace(best, origin=best.origin / scale, scale=best.scale / scale)


def _best_lattice(
    grey: Pixels, finest: float, widest: float, upright: bool, hatched: bool = False
) -> Lattice:
    spacings = np.exp(np.arange(math.log(finest), math.log(widest), SPACING_STEP))
    dx, dy = gradients(cv2.GaussianBlur(grey.astype(np.float32), (5, 5), 0))
    edges, centre = _edges(dx, dy, 2 * COLOUR_EDGE if hatched else CREASE), np.array(grey.shape[::-1]) / 2
    combs = {angle: _combs(_profile(edges, angle), spacings) for angle in (0, 60, -60, 90)}
    lattices = [_triangles([combs[0], combs[60], combs[-60]], spacings, centre, turned=False)]
    if not upright:
        slanted = (_combs(_profile(edges, angle), spacings) for angle in (30, -30))
        lattices.append(_triangles([combs[90], *slanted], spacings, centre, turned=True))
    if not hatched:  # Only KAMI 2 has hatchings.
        lattices.append(_squares([combs[0], combs[90]], spacings, centre))
    return _refined(max(lattices, key=lambda lattice: lattice.strength), dx, dy)


def gradients(grey: Pixels) -> tuple[Floats, Floats]:
    """In grey levels a pixel, along x and along y."""
    dx, dy = (np.asarray(cv2.Sobel(grey, cv2.CV_32F, x, 1 - x, scale=1 / 8), np.float32) for x in (1, 0))
    return dx, dy


def _edges(dx: Floats, dy: Floats, faintest: float) -> tuple[Pixels, Pixels]:
    """Each pixel's gradient at twice its angle, which makes the two sides of a crease agree.

    They are bytes that count from _NO_EDGE, as those are several times quicker to sum than floats.
    """
    xx, yy = dx * dx, dy * dy
    energy = cv2.addWeighted(xx, 1 / _UNIT, yy, 1 / _UNIT, faintest**2 / _UNIT)
    xx -= yy
    xx /= energy
    xy = np.multiply(dx, dy, out=yy)
    xy /= energy
    return cv2.convertScaleAbs(xx, beta=_NO_EDGE), cv2.convertScaleAbs(xy, alpha=2, beta=_NO_EDGE)


def _profile(edges: tuple[Pixels, Pixels], degrees: int) -> Floats:
    """How much edge lies on each line whose normal has this angle, a pixel apart about the centre."""
    angle = math.radians(degrees)
    first, second = math.cos(2 * angle), math.sin(2 * angle)
    along = cv2.addWeighted(edges[0], first, edges[1], second, _NO_EDGE * (1 - first - second))
    cos, sin = math.cos(angle), math.sin(angle)
    if abs(sin) > abs(cos):
        along, cos, sin = cv2.transpose(along), sin, cos
    height, width = along.shape
    length = round(width * abs(cos) + height * abs(sin))
    shift = (length - 1 - cos * (width - 1) - sin * (height - 1)) / 2
    if degrees % 90:
        shear = np.array([[cos, sin, shift], [0, 1, 0]])
        along = cv2.warpAffine(
            along, shear, (length, height), flags=cv2.INTER_NEAREST, borderValue=(_NO_EDGE,)
        )
    sums = cv2.reduce(along, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32S)[0] - _NO_EDGE * height
    return np.asarray(sums / (_UNIT * abs(cos)), np.float32)


def _combs(profile: Floats, spacings: Floats) -> Floats:
    """[spacing, phase]: the profile's sum under each comb, over the root of the number of its teeth.

    That measure prefers the true spacing both to its double and to its half.
    """
    size = 1 << 14
    peaks = profile - cv2.blur(profile[None], (3 * TOOTH + 1, 1))[0]
    # Many faint lines are better evidence than one long edge, such as a window's.
    peaks = np.tanh(peaks / (CLEAR_LINE * median(np.abs(peaks)) + 0.02 * len(profile)))
    peaks -= peaks.mean()
    turns = np.arange(size // TOOTH, dtype=np.float32) * np.float32(np.pi * (len(profile) - 1) / size)
    from_centre = np.cos(turns) + 1j * np.sin(turns)
    spectrum = np.append(np.fft.rfft(peaks, size)[: len(turns)] * from_centre, np.complex64(0))
    frequencies = np.outer(size / spacings.astype(np.float32), np.arange(PHASES // 2, dtype=np.float32))
    harmonics = spectrum.take((frequencies + 0.5).astype(np.int32), mode="clip")
    sums = np.fft.irfft(harmonics, PHASES) * PHASES
    return np.asarray(sums / np.sqrt(spacings * len(profile))[:, None].astype(np.float32))


def _shared_spacing(families: list[Floats]) -> tuple[list[int], float]:
    """Each family's best comb near the spacing that suits them all, and how well that does."""
    best = np.array([combs.max(axis=1) for combs in families])
    nearby = cv2.dilate(best, np.ones((1, STRETCH + 1 + STRETCH % 2)))
    together = nearby.clip(0).prod(axis=0) ** (1 / len(families))
    shared = int(together.argmax())
    first = max(0, shared - STRETCH)
    return (first + best[:, first : shared + STRETCH + 1].argmax(axis=1)).tolist(), float(together[shared])


def _squares(families: list[Floats], spacings: Floats, centre: Floats) -> Lattice:
    chosen, strength = _shared_spacing(families)
    phases = np.array([combs[index].argmax() for combs, index in zip(families, chosen, strict=True)]) / PHASES
    scale = spacings[chosen]
    return Lattice("square", centre + (phases + 0.5) * scale, scale, strength)


def _triangles(families: list[Floats], spacings: Floats, centre: Floats, turned: bool) -> Lattice:
    chosen, strength = _shared_spacing(families)
    upright, rising, falling = (combs[index] for combs, index in zip(families, chosen, strict=True))
    # The three families meet in points, so the slanted ones' phases add up to the upright one's.
    a, b = np.mgrid[:PHASES, :PHASES]
    i, j = np.unravel_index((rising[a] + falling[b] + upright[(a + b) % PHASES]).argmax(), a.shape)
    column, slanted = spacings[chosen[0]], spacings[chosen[1:]].mean()
    side = (slanted**-2 - (2 * column) ** -2) ** -0.5
    origin = centre + np.array([(i + j) * column, (i - j + PHASES) * side / 2]) / PHASES
    return Lattice("triangle", origin, np.array([column / RISE, side]), strength, turned)


def _refined(lattice: Lattice, dx: Floats, dy: Floats) -> Lattice:
    """Moves the lattice onto the colour edges, which are exact where creases wander."""
    steepness = cv2.magnitude(dx, dy)[::2, ::2]
    y, x = np.nonzero(steepness > COLOUR_EDGE)
    directions = np.column_stack([dx[2 * y, 2 * x], dy[2 * y, 2 * x]]) / steepness[y, x, None]
    lines, corner = _FAMILIES[lattice.tiling]
    normals = lines / np.linalg.norm(lines, axis=1, keepdims=True)
    agreement = np.abs(directions @ normals.T)
    family = lines[agreement.argmax(axis=1)]
    flat = (2 * np.column_stack([x, y]) + 0.5 - lattice.origin) / lattice.scale
    number = (family * (flat - corner)).sum(axis=1)
    misses = number - number.round()
    weights = steepness[y, x] * (agreement.max(axis=1) > PARALLEL) * (np.abs(misses) < NEAR_LINE)
    design = np.column_stack([family, family * flat])
    weighted = design.T * weights
    # The small ridge holds still whatever the edges leave open.
    change = np.linalg.solve(weighted @ design + np.diag([1, 1, 20, 20]) * lattice.pitch, weighted @ misses)
    return replace(
        lattice, origin=lattice.origin + change[:2] * lattice.scale, scale=lattice.scale * (1 + change[2:])
    )
