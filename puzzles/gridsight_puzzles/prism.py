"""Folds a net of squares into the prism whose surface it is."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gridsight_puzzles.board import Board, Edge, Position, edge

Vector = tuple[int, ...]


class Prism(NamedTuple):
    size: tuple[int, ...]
    """Its three lengths, shortest first."""
    faces: tuple[tuple[int, ...], ...]
    loops: tuple[tuple[int, ...], ...]
    across: tuple[tuple[int, ...], ...]
    """For each cell, the cell across its top, right, bottom and left side once the net is folded."""
    edges: tuple[Edge, ...]

    @property
    def longest_unit(self) -> int:
        """The cells in its largest face or longest loop, and so the fewest numbers that can fill it."""
        return max(map(len, (*self.faces, *self.loops)))


def _step(start: Vector, direction: Vector, length: int) -> Vector:
    return tuple(s + d * length for s, d in zip(start, direction, strict=True))


def _back(direction: Vector) -> Vector:
    return tuple(-d for d in direction)


class _Face(NamedTuple):
    """A rectangle of the net, and where it lies in space. Space is in half cells, to keep to integers."""

    top: int
    left: int
    height: int
    width: int
    depth: int
    corner: Vector
    right: Vector
    down: Vector
    inward: Vector

    def centres(self) -> dict[Position, Vector]:
        return {
            (self.top + row, self.left + col): _step(
                _step(self.corner, self.down, 2 * row + 1), self.right, 2 * col + 1
            )
            for row in range(self.height)
            for col in range(self.width)
        }

    def unfolded(self) -> Iterator["_Face"]:
        """The four faces beside this one, as they would lie if joined to it in the net."""
        top, left, height, width, depth, corner, right, down, inward = self
        behind = _step(corner, inward, 2 * depth)
        beside, below = _step(corner, right, 2 * width), _step(corner, down, 2 * height)
        yield _Face(top, left + width, height, depth, width, beside, inward, down, _back(right))
        yield _Face(top, left - depth, height, depth, width, behind, _back(inward), down, right)
        yield _Face(top + height, left, depth, width, height, below, right, inward, _back(down))
        yield _Face(top - depth, left, depth, width, height, behind, right, _back(inward), down)


@lru_cache(maxsize=32)
def fold(net: Board) -> Prism | None:
    """The prism that `net` folds into, or None."""
    if net.tiling != "square" or net.is_rectangle:
        return None
    top, left = min(net.cells)
    for height, width, depth in _sizes(len(net)):
        first = _Face(top, left, height, width, depth, (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))
        if faces := _cover([], [first], set(net.cells)):
            return _assemble(net, faces)
    return None


def _sizes(area: int) -> Iterator[tuple[int, int, int]]:
    for height in range(1, area // 4 + 1):
        for width in range(1, (area // 2 - 1) // height + 1):
            depth, rest = divmod(area - 2 * height * width, 2 * (height + width))
            if not rest:
                yield height, width, depth


def _cover(placed: list[_Face], options: list[_Face], free: set[Position]) -> list[_Face]:
    """Backtracks, because two faces may touch in the net without being joined there."""
    if not free:
        return placed
    for number, face in enumerate(options):
        taken = face.centres().keys()
        if all(face.inward != other.inward for other in placed) and taken <= free:
            later = [*options[number + 1 :], *face.unfolded()]
            if faces := _cover([*placed, face], later, free - taken):
                return faces
    return []


def _assemble(net: Board, faces: list[_Face]) -> Prism:
    sides: dict[int, list[Vector]] = {}
    sharing, loops = defaultdict(set), defaultdict(list)
    for face in faces:
        outwards = (_back(face.down), face.right, face.down, _back(face.right))
        for position, centre in face.centres().items():
            cell = net.index[position]
            sides[cell] = [_step(centre, direction, 1) for direction in outwards]
            for middle in sides[cell]:
                sharing[middle].add(cell)
            for axis, level in enumerate(centre):
                if level % 2:
                    loops[axis, level].append(cell)
    across = tuple(tuple(min(sharing[m] - {cell}) for m in sides[cell]) for cell in range(len(net)))
    return Prism(
        size=tuple(sorted((faces[0].height, faces[0].width, faces[0].depth))),
        faces=tuple(tuple(net.index[position] for position in face.centres()) for face in faces),
        loops=tuple(tuple(sorted(loops[key])) for key in sorted(loops)),
        across=across,
        edges=tuple(sorted({edge(a, b) for a, others in enumerate(across) for b in others})),
    )
