"""Seeks seeds all over a picture, and grows the best first."""

from collections.abc import Iterator
from functools import cache

from gridsight_vision.finders.lines.growth import Grown, grow
from gridsight_vision.finders.lines.patches import Patches, find_patches
from gridsight_vision.finders.lines.seeds import Seed, find_seeds
from gridsight_vision.finders.lines.walls import Walls
from gridsight_vision.finders.overlaps import OVERLAP, share_within
from gridsight_vision.finders.pyramid import Level, Pyramid
from gridsight_vision.grid import Grid

_PAIR_PITCH = 25
"""In working pixels. Two like patches that are smaller are most often letters."""
_MOST_BLOCKS = 36
"""A seed with no more patches may be the blocks of five by five that bold lines mark on a large board."""
_MOST = 0.9
"""A seed with this share of a grid's cells pins it down as well as any other could."""
_FINER = 0.7
"""A seed with less than this share of a grid's pitch may be the cells, and the grid only their boxes."""


def find_lined(pyramid: Pyramid, copy: Level, known: list[Grid]) -> tuple[list[Grid], list[Patches]]:
    """The known grids, and those that one copy adds; and the square and round patches that were met.

    Seeds wait for every mask, so that the largest can grow first. But one that turns out to be most of
    its grid needs no rival, and spares the remaining masks its cells.
    """
    walls = Walls(copy)
    grown = cache(lambda seed: list(grow(seed, pyramid)))
    found = [Grown(grid, grid) for grid in known]
    tried, waiting = list(found), []
    squares: list[Patches] = []
    for patches in (patches for mask in walls for patches in find_patches(mask)):
        if patches.tiling == "square":
            squares.append(patches)
        for seed in _seeds(patches, copy.zoom) if patches.kind == "hole" else ():
            if len(seed.members) > _MOST_BLOCKS and _is_new(seed, tried):
                tried += grown(seed)
                if _is_most_of(seed, grown(seed)):
                    found += grown(seed)
                    walls.fill_in(found[-1].ground)
                    continue
            waiting.append(seed)
    for seed in sorted(waiting, key=lambda seed: -len(seed.members)):
        if _is_new(seed, found):
            found += grown(seed)
    return [each.board for each in found], squares


def _seeds(patches: Patches, zoom: float) -> Iterator[Seed]:
    return (seed for seed in find_seeds(patches) if len(seed.members) > 2 or seed.pitch * zoom > _PAIR_PITCH)


def _is_most_of(seed: Seed, found: list[Grown]) -> bool:
    return len(found) == 1 and _MOST <= len(seed.members) / len(found[0].ground.board) <= 1


def _is_new(seed: Seed, found: list[Grown]) -> bool:
    return not any(
        seed.pitch > _FINER * each.ground.pitch and share_within(seed.centres, each.ground) > 1 - OVERLAP
        for each in found
    )
