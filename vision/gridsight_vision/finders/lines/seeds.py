"""Seeds: groups of like patches that lie side by side, placed on a lattice."""

import cmath
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from gridsight_puzzles.board import Tiling
from gridsight_vision.arrays import Floats, Ints
from gridsight_vision.finders.lattice import Lattice, components
from gridsight_vision.finders.lines.patches import Patches
from gridsight_vision.finders.numeric import Complexes, as_complex, as_points
from gridsight_vision.finders.warp import Anchors

_SPACINGS = (0.9, 1.9)
"""From centre to centre, in patch widths: thin lines give 1, and tiles set well apart nearly 2."""
_PROBE = 1.4
"""A step of this many patch widths lands in the neighbour at any such spacing."""
_MOST_SKEW = 0.15
"""How far a neighbour may lie off the line through a side's middle, in patch widths."""
_MOST_MISMATCH = 0.2
"""How much two neighbours' facing arms may differ, as a share of both."""
_MOST_EXTRA_SPACING = 1.15
"""A link this much longer than its group's others may cross a gap to another grid."""
_SAME = 0.05
"""Two masks show one patch with the same size and place, to within this many pitches."""
_SAME_COUNT = 0.75
"""They show at least this share of each other's patches."""


@dataclass(frozen=True, eq=False)
class Seed:
    patches: Patches
    members: Ints
    links: Ints
    """[patch, side]: the neighbouring patch, or -1."""
    spacing: float

    @cached_property
    def centres(self) -> Floats:
        """In the picture's pixels."""
        return self.patches.level.to_picture(self.patches.centres[self.members])

    @cached_property
    def pitch(self) -> float:
        arm = np.linalg.norm(self.patches.arms[self.members], axis=-1).mean()
        return float(arm * self.spacing / self._flat_arm / self.patches.level.zoom)

    def repeats(self, other: "Seed") -> bool:
        """Whether it has much the same patches as the other, as another mask shows them."""
        if self.patches.tiling != other.patches.tiling or abs(self.pitch / other.pitch - 1) > _SAME:
            return False
        if len(self.members) < _SAME_COUNT * len(other.members):
            return False  # it may lack just the patches that spoilt the other
        distances = np.abs(as_complex(self.centres)[:, None] - as_complex(other.centres))
        return bool(distances.min(axis=1).max() < _SAME * self.pitch)

    @property
    def _flat_arm(self) -> float:
        return 12**-0.5 if self.patches.tiling == "triangle" else 0.5

    def placed(self) -> tuple[Lattice, Ints, Anchors]:
        """The lattice that stands most nearly upright, the patches' positions on it, and their sides."""
        centres, arms = self._unrolled()
        seen = self.patches.arms[self.members] * self.spacing / self.patches.level.zoom
        step = np.pi / 2 if self.patches.tiling == "square" else np.pi / 6
        turn = cmath.exp(1j * step * round(np.angle((as_complex(seen) / arms).sum()) / step))
        centres, arms = centres * turn, arms * turn
        _, lattice, start = min(
            _placements(self.patches.tiling), key=lambda way: np.abs(way[0] - arms[0, 0]).min().round(3)
        )
        centres += start
        along = np.roll(seen, -1, axis=1) - np.roll(seen, 1, axis=1)
        normals = 1j * as_complex(along) / np.linalg.norm(along, axis=-1)
        anchors = Anchors(
            as_points(centres[:, None] + arms).reshape(-1, 2),
            (self.centres[:, None] + seen).reshape(-1, 2),
            as_points(normals).reshape(-1, 2),
        )
        return lattice, lattice.locate(as_points(centres)), anchors

    def _unrolled(self) -> tuple[Complexes, Complexes]:
        """Walks from neighbour to neighbour, to lay each patch's centre and arms on a flat page."""
        sides = self.links.shape[1]
        turns = [cmath.exp(2j * cmath.pi * side / sides) for side in range(sides)]
        links = dict(zip(self.members.tolist(), self.links[self.members].tolist(), strict=True))
        queue = [int(self.members[0])]
        laid = {queue[0]: (0j, complex(self._flat_arm))}
        for patch in queue:
            centre, first_arm = laid[patch]
            for turn, other in zip(turns, links[patch], strict=True):
                if other >= 0 and other not in laid:
                    arm = first_arm * turn
                    laid[other] = centre + 2 * arm, -arm / turns[links[other].index(patch)]
                    queue.append(other)
        centres, first_arms = np.array([laid[patch] for patch in links]).T
        return centres, first_arms[:, None] * np.array(turns)


@cache
def _placements(tiling: Tiling) -> list[tuple[Complexes, Lattice, complex]]:
    """Each way that a cell can stand: its arms, its lattice, and the centre of such a cell."""
    return [
        ((corners + np.roll(corners, 1)) / 2 - corners.mean(), lattice, complex(corners.mean()))
        for lattice in (Lattice(tiling, turned=False), Lattice(tiling, turned=True))
        for corners in as_complex(lattice.corners(np.array([(0, 0), (1, 0)])))
    ]


def find_seeds(patches: Patches) -> Iterator[Seed]:
    links, spacings = _links(patches)
    if links.max() < 0:
        return
    labels, usual = _groups(links, spacings)
    links[spacings > _MOST_EXTRA_SPACING * usual[labels, None]] = -1
    labels, usual = _groups(links, spacings)
    for label in np.flatnonzero(usual):
        yield Seed(patches, np.flatnonzero(labels == label), links, float(usual[label]))


def _links(patches: Patches) -> tuple[Ints, Floats]:
    """[patch, side]: the like patch that faces each side, or -1, and how far it is in patch widths."""
    centres, arms = as_complex(patches.centres), as_complex(patches.arms)
    others = _patches_at(patches, patches.centres[:, None] + 2 * _PROBE * patches.arms)
    own = np.arange(len(centres))[:, None]
    facing = (others[others] == own[..., None]).argmax(axis=-1)
    back = arms[others, facing]
    with np.errstate(divide="ignore", invalid="ignore"):
        steps = (centres[others] - centres[own]) / (arms - back)
    sizes = np.abs(arms).mean(axis=1)
    alike = np.maximum(np.abs(arms + back), np.abs(sizes[others] - sizes[own])) < _MOST_MISMATCH * np.abs(
        arms - back
    )
    in_line = (np.abs(steps.imag) < _MOST_SKEW) & (steps.real > _SPACINGS[0]) & (steps.real < _SPACINGS[1])
    links = np.where((others >= 0) & alike & in_line, others, -1)
    return np.where(links[others, facing] == own, links, -1), steps.real


def _patches_at(patches: Patches, points: Floats) -> Ints:
    """The smallest patch that covers each point, or -1."""
    height, width = patches.level.pixels.shape
    labels = np.zeros((height + 1, width + 1), np.uint16)
    for patch in np.argsort(-np.abs(patches.arms).sum(axis=(1, 2))).tolist():
        cv2.fillConvexPoly(labels, patches.hulls[patch], (patch + 1,))
    spots = np.clip(np.rint(points).astype(int), -1, (width, height))
    return np.asarray(labels[spots[..., 1], spots[..., 0]].astype(int) - 1)


def _groups(links: Ints, spacings: Floats) -> tuple[Ints, Floats]:
    """Each patch's group, and each group's mean spacing, which is 0 for a lone patch."""
    patch, side = np.nonzero(links >= 0)
    labels = components(len(links), np.stack([patch, links[patch, side]], axis=1))
    totals, counts = (
        np.bincount(labels[patch], weights, len(links)) for weights in (spacings[patch, side], None)
    )
    return labels, totals / np.maximum(counts, 1)
