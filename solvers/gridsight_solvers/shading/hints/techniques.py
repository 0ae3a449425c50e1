"""The ways in which people reason about white clusters and a black sea, simplest first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridsight_puzzles.puzzle import BLACK, WHITE
from gridsight_puzzles.wording import counted
from gridsight_solvers.bit_sets import each_bit, lowest, members
from gridsight_solvers.shading.hints.half_shaded import Cluster, HalfShaded
from gridsight_solvers.shading.terrain import CellSet

DETOUR_STEPS = 6
"""Enough to walk round one cell on any tiling."""


class Deduction(NamedTuple):
    cells: CellSet
    value: int
    because: CellSet
    why: str
    """Follows "r3c5 must be black:"."""


Deductions = Iterator[Deduction | None]
"""None stands for a try that failed, so that the caller can watch the clock."""


def complete_cluster(shading: HalfShaded) -> Deductions:
    for cluster in shading.owned:
        if cluster.exits and cluster.size == cluster.most:
            why = f"the cluster of {cluster.name} is complete, so it is walled in"
            yield Deduction(cluster.exits, BLACK, cluster.shown, why)


def between_clusters(shading: HalfShaded) -> Deductions:
    seen = 0
    for cluster in shading.owned:
        if cell := lowest(cluster.exits & seen):
            other = next(other for other in shading.owned if other.exits & cell)
            why = f"it lies between the clusters of {other.name} and {cluster.name}, which may not join"
            yield Deduction(cell, BLACK, cluster.cells | other.cells, why)
        seen |= cluster.exits


def only_way_out(shading: HalfShaded) -> Deductions:
    for cluster in shading.clusters:
        if cluster.size < cluster.least and cluster.exits.bit_count() == 1:
            need = "has yet to join a clue" if cluster.clue is None else "needs more cells"
            why = f"{cluster.name} {need}, and this is its only way out"
            yield Deduction(cluster.exits, WHITE, cluster.shown | shading.walls(cluster.cells), why)


def no_pool(shading: HalfShaded) -> Deductions:
    board = shading.board
    for pool, (centre, *ring) in shading.pools.items():
        if (rest := pool & ~shading.black) & shading.open and rest.bit_count() == 1:
            if not set(ring) <= set(board.neighbours[centre]):
                why = "otherwise it would complete a 2×2 block of black cells"
            elif shading.black >> centre & 1:
                why = f"otherwise the black cell {board.names[centre]} would be ringed by black cells"
            else:
                why = "all its neighbours are black, and no black cell may be ringed"
            yield Deduction(rest, WHITE, pool, why)


def black_way_out(shading: HalfShaded) -> Deductions:
    for group in sorted(shading.terrain.clusters(shading.black), key=int.bit_count):
        if group != shading.black and (exits := shading.exits(group)).bit_count() == 1:
            yield _cut_off(shading, exits, group)


def out_of_reach(shading: HalfShaded) -> Deductions:
    terrain, unreached = shading.terrain, shading.open
    for cluster in shading.owned:
        unreached &= ~shading.reach(cluster)
        yield None
    if cell := lowest(unreached):
        pocket = terrain.spread(cell, shading.open | shading.white)
        if pocket & shading.white:
            yield Deduction(cell, BLACK, _nearest_clues(shading, cell, pocket), "no clue can reach it")
        else:
            yield Deduction(pocket, BLACK, shading.walls(pocket), "no clue can reach this pocket")


def too_large(shading: HalfShaded) -> Deductions:
    strays = [cluster for cluster in shading.clusters if cluster.clue is None]
    for cluster in shading.owned:
        for cell in each_bit(cluster.exits):
            joined = sum(stray.cells for stray in strays if stray.exits & cell)
            if (size := cluster.size + 1 + joined.bit_count()) > cluster.most:
                why = f"if it were white, {cluster.name} would have {size} cells, which is too many"
                yield Deduction(cell, BLACK, cluster.shown | joined, why)
        yield None


def last_cell(shading: HalfShaded) -> Deductions:
    for cluster in shading.owned:
        if cluster.least == cluster.most == cluster.size + 1:
            beside_all = shading.open
            for way in each_bit(cluster.exits):
                beside_all &= shading.terrain.beside(way)
            if beside_all:
                why = f"{cluster.name} needs one more cell, and whichever it takes will touch this one"
                yield Deduction(lowest(beside_all), BLACK, cluster.shown | cluster.exits, why)


def black_bottleneck(shading: HalfShaded) -> Deductions:
    terrain, passable = shading.terrain, shading.black | shading.open
    for cell in each_bit(shading.open):
        yield None
        sides, rest = terrain.beside(cell) & passable, passable ^ cell
        if sides & ~terrain.spread(lowest(sides), rest, DETOUR_STEPS):
            near = terrain.spread(lowest(shading.black), rest) & shading.black
            if far := shading.black ^ near:
                yield _cut_off(shading, cell, min(near, far, key=int.bit_count))


def needed_room(shading: HalfShaded) -> Deductions:
    for cluster in shading.owned:
        reach = shading.reach(cluster) if cluster.size < cluster.least else 0
        for cell in each_bit(reach & shading.open):
            yield None
            if (room := shading.reach(cluster, without=cell).bit_count()) < cluster.least:
                why = f"without it, {cluster.name} has room for only {counted(room, 'cell')}"
                yield Deduction(cell, WHITE, cluster.shown | shading.walls(reach), why)


def crowding(shading: HalfShaded) -> Deductions:
    """A cell that would join one cluster, and so take the room of another."""
    taken = shading.exits(sum(cluster.cells for cluster in shading.owned))
    for cluster in shading.owned:
        reach = shading.reach(cluster) if cluster.size < cluster.least else 0
        for cell in each_bit(taken & ~cluster.exits & shading.terrain.beside(reach)):
            yield None
            room = shading.reach(cluster, without=shading.terrain.beside(cell)).bit_count()
            if room < cluster.least:
                other = next(other for other in shading.owned if other.exits & cell)
                why = f"if it joined {other.name}, {cluster.name} would have room for only {room}"
                yield Deduction(cell, BLACK, cluster.shown | other.cells | shading.walls(reach), why)


TECHNIQUES: tuple[tuple[str, Callable[[HalfShaded], Deductions]], ...] = (
    ("complete cluster", complete_cluster),
    ("between clusters", between_clusters),
    ("only way out", only_way_out),
    ("no pool", no_pool),
    ("black stays joined", black_way_out),
    ("out of reach", out_of_reach),
    ("too large", too_large),
    ("last cell", last_cell),
    ("black stays joined", black_bottleneck),
    ("needed room", needed_room),
    ("crowding", crowding),
)


def _cut_off(shading: HalfShaded, cell: CellSet, group: CellSet) -> Deduction:
    name, terrain = shading.board.names[members(group)[-1]], shading.terrain
    shut_in = terrain.spread(group, (shading.black | shading.open) ^ cell)
    black = "cell" if group.bit_count() == 1 else "cells"
    why = f"otherwise the black {black} at {name} would be cut off from the other black cells"
    return Deduction(cell, BLACK, group | terrain.border(shut_in), why)


def _nearest_clues(shading: HalfShaded, cell: CellSet, pocket: CellSet) -> CellSet:
    """The unfinished clusters that come closest to reaching a cell: those that a player would try."""
    rings = [cell]
    while (wider := shading.terrain.spread(rings[-1], pocket, 1)) != rings[-1]:
        rings.append(wider)

    def shortfall(cluster: Cluster) -> int:
        steps = next(steps for steps, ring in enumerate(rings) if ring & cluster.cells)
        return max(1, steps - (cluster.most - cluster.size))

    shortfalls = {cluster.cells: shortfall(cluster) for cluster in shading.owned if cluster.cells & pocket}
    least = min(shortfalls.values())
    return sum(cells for cells, short in shortfalls.items() if short <= least + 1)
