"""Boards of hexagons in several outlines, and nets of prisms."""

from random import Random
from typing import NamedTuple

from gridsight_puzzles.board import Board, Position, around
from gridsight_puzzles.prism import fold


def hexagon(radius: int) -> set[Position]:
    span = range(-radius, radius + 1)
    return {(q, r) for q in span for r in span if abs(q + r) <= radius}


def hex_board(cells: set[Position], turned: bool = False) -> Board:
    """Puts the cells in reading order."""
    order = sorted(cells, key=lambda cell: (2 * cell[1] + cell[0] if turned else cell[1], cell[0]))
    return Board("hex", tuple(order), turned=turned)


def random_hex_board(rng: Random) -> Board:
    turned = rng.random() < 0.5
    rows, cols, side = rng.randint(5, 8), rng.randint(5, 8), rng.randint(7, 9)
    block = [(col - row // 2, row) for row in range(rows) for col in range(cols)]
    outlines: list[set[Position]] = [
        hexagon(3),
        hexagon(4),
        {cell[::-1] if turned else cell for cell in block},
        {(q, r) for q in range(side) for r in range(side - q)},
        _blob(rng.randint(35, 65), rng),
    ]
    cells = rng.choice(outlines)
    for _ in range(rng.choice((0, 0, 0, 1, 2))):
        inner = [cell for cell in sorted(cells) if cells.issuperset(around("hex", cell))]
        cells -= set(rng.sample(inner, min(1, len(inner))))
    return hex_board(cells, turned)


def _blob(size: int, rng: Random) -> set[Position]:
    """Grows only where two cells already stand, so that it has no thin arms."""
    cells = hexagon(1)
    while len(cells) < size:
        place = rng.choice(around("hex", rng.choice(sorted(cells))))
        if len(cells.intersection(around("hex", place))) >= 2:
            cells.add(place)
    return cells


class _Face(NamedTuple):
    """A face in a net. Its three directions in space are signed axes: ±1, ±2 and ±3."""

    top: int
    left: int
    right: int
    down: int
    inward: int

    def lengths(self, size: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(size[abs(axis) - 1] for axis in (self.down, self.right, self.inward))

    def rolled(self, size: tuple[int, ...]) -> list["_Face"]:
        """The faces that touch the page when the prism is rolled right, left, down or up."""
        top, left, right, down, inward = self
        height, width, depth = self.lengths(size)
        return [
            _Face(top, left + width, inward, down, -right),
            _Face(top, left - depth, -inward, down, right),
            _Face(top + height, left, right, inward, -down),
            _Face(top - depth, left, right, -inward, down),
        ]


def random_net(size: tuple[int, ...], rng: Random, band: bool = False) -> Board:
    """With `band`, four faces lie in a row that is as high as the prism's greatest length."""
    while True:
        right, inward = rng.sample((1, 2), 2)
        faces = [_Face(0, 0, right, 3, inward)]
        while band and len(faces) < 4:
            faces.append(faces[-1].rolled(size)[0])
        while len(faces) < 6:
            face = rng.choice(rng.choice(faces).rolled(size))
            if all(face.inward != other.inward for other in faces):
                faces.append(face)
        net = _net(faces, size)
        prism = fold(net)
        # Faces that touch in the net without being joined there would mislead a reader.
        if prism and prism.size == size and set(net.edges) <= set(prism.edges):
            return net


def _net(faces: list[_Face], size: tuple[int, ...]) -> Board:
    top, left = min(face.top for face in faces), min(face.left for face in faces)
    cells = {
        (face.top - top + row, face.left - left + col)
        for face in faces
        for row in range(face.lengths(size)[0])
        for col in range(face.lengths(size)[1])
    }
    return Board("square", tuple(sorted(cells)))
