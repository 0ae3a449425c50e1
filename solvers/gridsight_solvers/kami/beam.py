"""Beam search for a short plan. It grows one region, so it finds plans but proves nothing.

Sets of regions are integers, one bit a region.
"""

from collections.abc import Iterator
from functools import reduce
from heapq import nsmallest
from operator import or_
from typing import NamedTuple

from gridsight_solvers.bit_sets import members, set_of
from gridsight_solvers.kami.graph import Graph, Plan, Stroke
from gridsight_solvers.sat.deadline import Deadline

MAX_REGIONS = 6_000
"""Beyond this the tables, which grow with the square of the regions, cost more than they bring."""
TABLE_BITS = 150_000_000
"""On a large board this cuts the distance table short, and the search sees only so far ahead."""
SEEDS_PER_WIDTH = 4
"""A region's rank says little before it has grown, so more are tried than the beam will keep."""


class State(NamedTuple):
    """One grown region, the blob. All else is as it was at the start."""

    rank: tuple[int, int]
    """The moves that seem to be left, then the total distance to all regions."""
    blob: int
    colour: int
    far: int
    """A row of bits for each distance from 0: the regions that lie further than that from the blob."""
    seed: int
    plan: Plan


class Beam:
    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        self.graph, self.deadline, self.size = graph, deadline, len(graph)
        self.everything = (1 << self.size) - 1
        self.adjacent = [set_of(others) for others in graph.neighbours]
        self.coloured = dict.fromkeys(sorted(set(graph.colours)), 0)
        for region, colour in enumerate(graph.colours):
            self.coloured[colour] |= 1 << region
        self.far = self._far_table()
        rows = range(max(self.far).bit_length() // self.size + 1)
        self.stripes = [sum(own << row * self.size for row in rows) for own in self.coloured.values()]
        """Each colour's regions, repeated in every row of the distance table."""
        self.exhausted = False
        """True once a search has dropped no state, so that a wider one would find nothing new."""

    def _far_table(self) -> list[int]:
        table = [0] * self.size
        near = [1 << region for region in range(self.size)]
        for row in range(TABLE_BITS // self.size**2):
            if min(near) == self.everything:
                break
            self.deadline.check()
            table = [
                far | (self.everything ^ own) << row * self.size for far, own in zip(table, near, strict=True)
            ]
            near = [
                reduce(or_, (near[other] for other in others), own)
                for own, others in zip(near, self.graph.neighbours, strict=True)
            ]
        return table

    def search(self, width: int, most: int) -> list[Plan]:
        """The shortest plans found, if they have at most `most` strokes: one for each final colour."""
        self.exhausted = True
        states = [
            State(self._rank(self.far[region]), 1 << region, colour, self.far[region], region, ())
            for region, colour in enumerate(self.graph.colours)
        ]
        for depth in range(most):
            children: dict[tuple[int, int], State] = {}
            kept = width if depth else width * SEEDS_PER_WIDTH
            self.exhausted &= len(states) <= kept
            for state in nsmallest(kept, states):
                self.deadline.check()
                for stroke, gained in self._moves(state):
                    key = (state.blob | gained, stroke.colour)
                    if key not in children:
                        children[key] = self._after(state, stroke, gained)
            states = list(children.values())
            if won := [state.plan for state in states if state.blob == self.everything]:
                return won
        return []

    def _moves(self, state: State) -> Iterator[tuple[Stroke, int]]:
        """Paint the blob like some neighbours, or a neighbour like the blob: each with the regions gained."""
        outside = self.everything & state.far
        border = outside & ~(state.far >> self.size)
        for colour, own in self.coloured.items():
            if border & own:
                yield Stroke(state.seed, colour), border & own
        alike = self.coloured[state.colour] & outside
        for region in members(border):
            yield Stroke(region, state.colour), 1 << region | self.adjacent[region] & alike

    def _after(self, state: State, stroke: Stroke, gained: int) -> State:
        far = state.far
        for region in members(gained):
            far &= self.far[region]
        return State(
            self._rank(far), state.blob | gained, stroke.colour, far, state.seed, (*state.plan, stroke)
        )

    def _rank(self, far: int) -> tuple[int, int]:
        """Each colour needs a move of its own, no sooner than the blob can reach its furthest region."""
        depths = [-(-(far & stripe).bit_length() // self.size) for stripe in self.stripes]
        depths.sort(reverse=True)
        left = max([depth + later for later, depth in enumerate(depths) if depth], default=0)
        return left, far.bit_count()
