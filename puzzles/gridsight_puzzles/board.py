"""A board is cells with neighbours. Square, hex, triangle and plain graph are ways to build one."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from gridsight_puzzles.errors import BadInputError

Tiling = Literal["square", "hex", "triangle", "graph"]
Position = tuple[int, ...]
"""Where a cell lies: (row, col), axial (q, r) on hexagons, or (i,) in a graph. A cell itself is an index."""
Edge = tuple[int, int]
"""Two cells that touch, the lower first."""

MAX_CELLS = 40_000


def edge(a: int, b: int) -> Edge:
    return (a, b) if a < b else (b, a)


def around(tiling: Tiling, position: Position) -> tuple[Position, ...]:
    """The position across each side of a cell. Side k runs from corner k to corner k + 1."""
    a, b = position
    if tiling == "square":
        return (a - 1, b), (a, b + 1), (a + 1, b), (a, b - 1)
    if tiling == "hex":
        return (a + 1, b - 1), (a + 1, b), (a, b + 1), (a - 1, b + 1), (a - 1, b), (a, b - 1)
    return (a - 1, b), (a + 1, b), (a, b + 1 if (a + b) % 2 else b - 1)


@dataclass(frozen=True)
class Board:
    tiling: Tiling
    cells: tuple[Position, ...]
    links: tuple[Edge, ...] = ()
    """The edges of a plain graph. Tilings derive theirs."""
    turned: bool = False
    """Flat-top hexagons, or triangles in horizontal strips: the plain layout with x and y swapped."""

    @classmethod
    def rectangle(cls, rows: int, cols: int) -> Self:
        return cls("square", tuple((row, col) for row in range(rows) for col in range(cols)))

    @classmethod
    def graph(cls, size: int, links: Iterable[Edge]) -> Self:
        return cls("graph", tuple((i,) for i in range(size)), tuple(sorted({edge(a, b) for a, b in links})))

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def index(self) -> dict[Position, int]:
        return {position: cell for cell, position in enumerate(self.cells)}

    @cached_property
    def across(self) -> tuple[tuple[int | None, ...], ...]:
        """For each cell of a tiling, the cell across each of its sides, or None on the outline."""
        return tuple(tuple(map(self.index.get, around(self.tiling, position))) for position in self.cells)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        if self.tiling == "graph":
            return self.links
        pairs = ((a, b) for a, others in enumerate(self.across) for b in others if b is not None and a < b)
        return tuple(sorted(pairs))

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        found: list[list[int]] = [[] for _ in self.cells]
        for a, b in self.edges:
            found[a].append(b)
            found[b].append(a)
        return tuple(map(tuple, found))

    @cached_property
    def origin(self) -> Position:
        return tuple(min(axis) for axis in zip(*self.cells, strict=True))

    @cached_property
    def span(self) -> tuple[int, ...]:
        """How many positions the board covers on each axis: on squares, (rows, columns)."""
        return tuple(max(axis) - min(axis) + 1 for axis in zip(*self.cells, strict=True))

    @property
    def is_rectangle(self) -> bool:
        return self.tiling == "square" and self.span[0] * self.span[1] == len(self)

    @property
    def room(self) -> float:
        """How wide a square fits in a cell, in pitches, give or take its corners."""
        return 0.55 if self.tiling == "triangle" else 1.0

    def clusters(self, cells: Iterable[int]) -> list[set[int]]:
        """Splits `cells` into the groups that are joined by their sides."""
        left, found = set(cells), []
        for start in sorted(left):
            if start in left:
                left.remove(start)
                cluster = [start]
                for cell in cluster:
                    fresh = left.intersection(self.neighbours[cell])
                    left -= fresh
                    cluster.extend(fresh)
                found.append(set(cluster))
        return found

    def parted_by(self, borders: Container[tuple[int, ...]]) -> tuple[int, ...]:
        """Numbers the parts that these edges leave, from 0, and gives each cell's."""
        joined = Board.graph(len(self), (pair for pair in self.edges if pair not in borders))
        parts = {cell: n for n, cells in enumerate(joined.clusters(range(len(self)))) for cell in cells}
        return tuple(parts[cell] for cell in range(len(self)))

    def grouped(self, values: Sequence[int]) -> list[tuple[int, ...]]:
        """Given a value for each cell, the cells that have each value, lowest first."""
        members: dict[int, list[int]] = {}
        for cell, value in zip(range(len(self)), values, strict=True):
            members.setdefault(value, []).append(cell)
        return [tuple(members[value]) for value in sorted(members)]

    def only(self, cells: Iterable[int]) -> Self:
        return replace(self, cells=tuple(self.cells[cell] for cell in cells))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What people call each cell: r3c5, or n3 in a graph."""
        if self.tiling == "graph":
            return tuple(f"n{cell + 1}" for cell in range(len(self)))
        if self.tiling == "hex":
            return self._hex_names()
        top, left = self.origin
        places = [(row - top + 1, col - left + 1) for row, col in self.cells]
        return tuple(
            f"r{b}c{a}" if self.turned and self.tiling == "triangle" else f"r{a}c{b}" for a, b in places
        )

    def _hex_names(self) -> tuple[str, ...]:
        """A row is the cells at one height, counted from the left."""
        rows = defaultdict(list)
        for q, r in sorted(self.cells):
            rows[2 * r + q if self.turned else r].append((q, r))
        names: dict[Position, str] = {
            position: f"r{row}c{col}"
            for row, height in enumerate(sorted(rows), 1)
            for col, position in enumerate(rows[height], 1)
        }
        return tuple(names[position] for position in self.cells)

    @cached_property
    def _cells_by_name(self) -> dict[str, int]:
        return {name: cell for cell, name in enumerate(self.names)}

    def named(self, name: str) -> int:
        plain = re.sub(r"\s", "", name.lower())
        if plain not in self._cells_by_name:
            raise BadInputError(
                f"this board has no cell {name[:30]!r}; its cells have names such as {self.names[-1]}"
            )
        return self._cells_by_name[plain]
