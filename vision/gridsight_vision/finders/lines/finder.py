"""Seeks seeds all over a picture, and grows the best first."""

import math
from collections.abc import Iterator

from gridsight_vision.finders.lines.growth import MOST, Grown, grow
from gridsight_vision.finders.lines.masks import LineMasks
from gridsight_vision.finders.lines.patches import Patches, find_patches
from gridsight_vision.finders.lines.seeds import Seed, find_seeds
from gridsight_vision.finders.overlaps import OVERLAP, share_within
from gridsight_vision.finders.pyramid import Level, Pyramid

_PAIR_PITCH = 25
"""In working pixels. Two like patches that are smaller are most often letters."""
_MOST_BLOCKS = 36
"""A seed with no more patches may be the blocks of five by five that bold lines mark on a large board."""
_FEWEST_SURE = 12
"""More like patches than this seldom meet by chance."""
_MOST_FAILURES, _MOST_WASTED = 30, 10_000
"""Once so many seeds have come to nothing, or so many positions were examined for them, it is a pattern."""
_MOST_OF_RECTANGLE = 0.55
"""Less will do where the grid comes out a full rectangle, as when a highlight hides some of its lines."""
_FINER = 0.7
"""A seed with less than this share of a grid's pitch may be the cells, and the grid only their boxes."""


def find_lined(pyramid: Pyramid, copy: Level, known: list[Grown]) -> tuple[list[Grown], list[Patches]]:
    """The known grids, and those that one copy adds; and the square and round patches that were met."""
    search = _Search(pyramid, LineMasks(copy, pyramid.size), known)
    squares: list[Patches] = []
    for patches in (patches for mask in search.masks for patches in find_patches(mask)):
        if patches.tiling == "square":
            squares.append(patches)
        for seed in _seeds(patches, copy.zoom) if patches.kind == "hole" else ():
            search.add(seed)
    return search.finish(), squares


class _Search:
    """Seeds wait for every mask, so that the largest can grow first.

    But one that turns out to be most of its grid needs no rival, and spares the remaining masks its cells.
    """

    def __init__(self, pyramid: Pyramid, masks: LineMasks, known: list[Grown]) -> None:
        self._pyramid, self.masks, self._found = pyramid, masks, list(known)
        self._waiting: list[Seed] = []
        self._grown: dict[Seed, list[Grown]] = {}
        self._failed: list[Seed] = []
        self._wasted = 0

    def add(self, seed: Seed) -> None:
        boards = self._grow_early(seed) if _is_new(seed, self._found) else []
        if _is_most_of(seed, boards) and _are_cells(boards[0]):
            self._found += boards
            self.masks.leave_out(boards[0].ground)
        else:
            self._waiting.append(seed)

    def finish(self) -> list[Grown]:
        # A picture that shows one board so clearly shows more than a pair of cells of any other.
        fewest = 3 if self.masks.left_out else 2
        for seed in sorted(self._waiting, key=lambda seed: -len(seed.members)):
            if len(seed.members) >= fewest and _is_new(seed, self._found):
                self._found += self._grow(seed)
        return self._found

    def _grow_early(self, seed: Seed) -> list[Grown]:
        """The boards of a seed that may end the search. Any other gives none for now."""
        if len(seed.members) <= _FEWEST_SURE:
            return []
        earlier = [boards for boards in self._grown.values() if not _is_new(seed, boards)]
        if earlier:
            is_better = len(earlier) == 1 and _is_most_of(seed, earlier[0]) and _are_cells(earlier[0][0])
            return self._grow(seed) if is_better else []
        if len(seed.members) > _MOST_BLOCKS:
            return self._grow(seed)
        if boards := grow(seed, self._pyramid, only_if_whole=True).boards:
            self._grown[seed] = boards
        return boards

    def _grow(self, seed: Seed) -> list[Grown]:
        if seed in self._grown:
            return self._grown[seed]
        is_hopeless = len(self._failed) >= _MOST_FAILURES or self._wasted > _MOST_WASTED
        if is_hopeless or any(map(seed.repeats, self._failed)):
            return []
        boards, examined = grow(seed, self._pyramid)
        self._grown[seed] = boards
        if not boards:
            self._failed.append(seed)
            self._wasted += examined
        return boards


def _are_cells(grown: Grown) -> bool:
    """Whether they cannot be blocks of finer cells, which a later mask would show."""
    board = grown.ground.board
    return len(board) > _MOST_BLOCKS or board.tiling != "square" or grown.has_bare_cells


def _seeds(patches: Patches, zoom: float) -> Iterator[Seed]:
    return (seed for seed in find_seeds(patches) if len(seed.members) > 2 or seed.pitch * zoom > _PAIR_PITCH)


def _is_most_of(seed: Seed, found: list[Grown]) -> bool:
    if len(found) != 1:
        return False
    board = found[0].ground.board
    is_rectangle = board.tiling == "square" and len(board) == math.prod(board.span)
    return (_MOST_OF_RECTANGLE if is_rectangle else MOST) <= len(seed.members) / len(board) <= 1


def _is_new(seed: Seed, found: list[Grown]) -> bool:
    return not any(
        seed.pitch > _FINER * each.ground.pitch and share_within(seed.centres, each.ground) > 1 - OVERLAP
        for each in found
    )
