"""The region graph: all of a KAMI board that matters to a solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridsight_puzzles.marks.colour import colours
from gridsight_puzzles.puzzle import Puzzle


class Stroke(NamedTuple):
    """A move on the graph: paint whatever `region` has become part of."""

    region: int
    colour: int


Plan = tuple[Stroke, ...]
"""Strokes that leave a graph in one colour."""


@dataclass(frozen=True)
class Graph:
    """Tuples run parallel to the regions, as they are before the first move."""

    colours: tuple[int, ...]
    neighbours: tuple[tuple[int, ...], ...]
    cells: tuple[int, ...]
    """One cell of each region."""

    def __len__(self) -> int:
        return len(self.colours)

    def ending(self, plan: Plan) -> int:
        """The colour in which a plan leaves a connected graph."""
        return plan[-1].colour if plan else self.colours[0]

    def distances(self, start: int) -> dict[int, int]:
        """The steps from `start` to each region that it is connected to, nearest first."""
        found, queue = {start: 0}, [start]
        for region in queue:
            steps = found[region] + 1
            for other in self.neighbours[region]:
                if other not in found:
                    found[other] = steps
                    queue.append(other)
        return found

    def parts(self) -> list["Graph"]:
        """The pieces into which empty space cuts the board."""
        seen: set[int] = set()
        found = []
        for start in range(len(self)):
            if start not in seen:
                members = sorted(self.distances(start))
                seen.update(members)
                found.append(self if len(members) == len(self) else self._only(members))
        return found

    def _only(self, members: Sequence[int]) -> "Graph":
        place = {region: number for number, region in enumerate(members)}
        return Graph(
            tuple(self.colours[region] for region in members),
            tuple(tuple(place[other] for other in self.neighbours[region]) for region in members),
            tuple(self.cells[region] for region in members),
        )


def region_graph(puzzle: Puzzle) -> Graph:
    painted, around = colours(puzzle), puzzle.board.neighbours
    region_of: dict[int, int] = {}
    members: list[list[int]] = []
    for start, colour in enumerate(painted):
        if start not in region_of:
            region_of[start] = len(members)
            cells = [start]
            for cell in cells:
                for other in around[cell]:
                    if painted[other] == colour and other not in region_of:
                        region_of[other] = len(members)
                        cells.append(other)
            members.append(cells)
    touching = ({region_of[other] for cell in cells for other in around[cell]} for cells in members)
    return Graph(
        tuple(painted[cells[0]] for cells in members),
        tuple(tuple(sorted(others - {region})) for region, others in enumerate(touching)),
        tuple(cells[0] for cells in members),
    )


def paints(puzzle: Puzzle) -> tuple[int, ...]:
    """The colours that a move may use: the palette, or without one the colours on the board."""
    return tuple(sorted({*range(len(puzzle.palette)), *colours(puzzle)}))
