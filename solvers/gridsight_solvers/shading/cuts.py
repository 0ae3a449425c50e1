"""Clauses against a cluster that a model has left in pieces: one cell of the wall between them must give."""

from collections.abc import Iterator

from gridsight_solvers.bit_sets import members, set_of
from gridsight_solvers.sat.formula import Clause
from gridsight_solvers.shading.encoding import Encoding, Loose, black, white
from gridsight_solvers.shading.knowledge import Knowledge
from gridsight_solvers.shading.terrain import CellSet, Terrain

_CUTS_PER_PIECE = 20
"""One would do for a proof. More save rounds, but a large piece has a long wall to repeat."""


def cuts(encoding: Encoding, model: list[int]) -> Iterator[Clause]:
    """Each follows from the rules and is broken by `model`. There is none only if it is a solution."""
    knowledge = encoding.knowledge
    colours = model[len(knowledge.board) : 0 : -1]
    yield from _sea_cuts(knowledge, int("".join(["1" if literal > 0 else "0" for literal in colours]), 2))
    for island in encoding.loose:
        yield from _island_cuts(knowledge.terrain, island, model)


def _sea_cuts(knowledge: Knowledge, sea: CellSet) -> Iterator[Clause]:
    terrain, passable = knowledge.terrain, knowledge.terrain.everywhere & ~knowledge.white
    pieces = list(terrain.clusters(sea))
    pieces.sort(key=lambda piece: ((piece & knowledge.black).bit_count(), piece.bit_count()))
    for piece in pieces[:-1]:  # each must be joined to the last, the surest and largest
        wall, far_side = _wall(terrain, piece, pieces[-1], passable)
        near_side = terrain.spread(piece, passable & ~wall)
        opening = [black(cell) for cell in members(wall)]
        if not far_side & knowledge.black and (knowledge.sea_size or 0) <= near_side.bit_count():
            opening.append(white(pieces[-1].bit_length() - 1))  # the whole sea might lie on the near side
        if near_side & knowledge.black:
            yield opening
        else:
            yield from ([white(cell), *opening] for cell in members(piece)[:_CUTS_PER_PIECE])


def _island_cuts(terrain: Terrain, island: Loose, model: list[int]) -> Iterator[Clause]:
    anchor, reach, holds = island
    held = reach & ~set_of(cell for cell, variable in holds.items() if model[variable] <= 0)
    joined = terrain.spread(anchor & held, held)
    for piece in terrain.clusters(held & ~joined):
        wall, _ = _wall(terrain, piece, anchor, reach)
        opening = [holds[cell] for cell in members(wall)]
        yield from ([-holds[cell], *opening] for cell in members(piece)[:_CUTS_PER_PIECE])


def _wall(terrain: Terrain, piece: CellSet, goal: CellSet, passable: CellSet) -> tuple[CellSet, CellSet]:
    """The fewest cells of the piece's border that bar it from the goal, and what lies beyond them."""
    border = terrain.border(piece) & passable
    far_side = terrain.spread(goal & ~border, passable & ~border)
    return border & (goal | terrain.beside(far_side)), far_side
