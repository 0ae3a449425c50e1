"""All the ink on a grid besides the text in its cells. What a genre does not explain of it is its residue."""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np

from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.marks.kind import Sight
from gridsight_puzzles.places import Place
from gridsight_vision.arrays import Floats, median
from gridsight_vision.detectors import walls
from gridsight_vision.detectors.blocks import plain_sums
from gridsight_vision.detectors.borders import box_beliefs
from gridsight_vision.detectors.diagonals import marked_diagonals
from gridsight_vision.detectors.disc_text import disc_cells
from gridsight_vision.detectors.margins import has_numbers_close_by, outside_numbers
from gridsight_vision.detectors.stacks import deep_stacks
from gridsight_vision.detectors.tiles import tiles_of
from gridsight_vision.networks import FIGURES, SHADED
from gridsight_vision.observation import Observation, once

_PLAIN = 0.8
_LARGEST = 25 * 25
"""Cells. No genre with marks on its sides or in its corners is played on a larger board."""
_DOTTED = 0.7
"""The share of the vertices that have a dot, where a player's lines hide some."""
_FEWEST_LABELS = 0.14
"""Of the cells: one to each cage of seven."""
_MAY_BE_LABEL = 0.1
"""The label network is slow, so it runs only if the shape network gives labels this probability."""
_SHORTEST_DIAGONAL = 4
_MOST_CAGE_LINES = 0.95
"""Of the sides between cells. A line inside every one is the bevel of a tile."""
_FILLED = 80
"""Grey levels from the paper. Beside a cell that a player has filled in so, a line has no true weight."""
_FEWEST_WALLS, _FEW_WALLS = 0.08, 3
"""It takes more than this share of the sides between cells, and this many, to show regions."""


class Finding(NamedTuple):
    """One sort of ink, with each place where it plainly stands."""

    sight: Sight
    noun: str
    """What a sentence calls several."""
    places: tuple[Place, ...]
    fewest: int = 2
    """With fewer, it may be a speck."""
    is_harmless: bool = False
    """Whether any puzzle may show it, as a decoration or a player's notes."""


@once
def findings_of(observation: Observation) -> dict[Sight, Finding]:
    board, findings = observation.grid.board, list(_at_vertices(observation))
    if board.tiling == "square" and 1 < len(board) <= _LARGEST:
        findings += (
            *(_on_sides(observation) if observation.side_marks.has_any else ()),
            *_in_cells(observation),
        )
        if board.is_rectangle:
            findings += (*_walls(observation), *_boxes(observation), *_outside(observation))
            if any(f.sight in ("cage line", "wall", "colour") and f.places for f in findings):
                findings += _in_corners(observation)
    findings.append(Finding("stack", "stacks of numbers", tuple(deep_stacks(observation)), 3))
    if board.is_rectangle:
        findings = _with_discs(observation, findings)
    if tiles := tiles_of(observation):
        covered = _cells(
            cell for cell in range(len(board)) if cell not in tiles.glyphs and cell not in tiles.blank
        )
        findings.append(Finding("cover", "covered cells", covered, is_harmless=True))
    return {finding.sight: finding for finding in findings if finding.places}


def _cells(cells: Iterable[int]) -> tuple[Place, ...]:
    return tuple(Place((cell,)) for cell in cells)


def _at_vertices(observation: Observation) -> Iterator[Finding]:
    if observation.dotted_share > _DOTTED:
        yield Finding("vertex", "dots", _cells(range(len(observation.grid.board))), is_harmless=True)


def _with_discs(observation: Observation, findings: list[Finding]) -> list[Finding]:
    """A rim or a player's wide path adds weight to the lines beside it, and may pass for walls or boxes."""
    seen = {finding.sight for finding in findings if len(finding.places) >= finding.fewest}
    if ("box" in seen and "path" not in seen) or not (discs := set(disc_cells(observation))):
        return findings
    kept = [finding for finding in findings if finding.sight not in ("box", "wall")]
    for wall in (finding for finding in findings if finding.sight == "wall"):
        clear = tuple(place for place in wall.places if discs.isdisjoint(place.cells))
        kept.append(wall._replace(places=clear * (len(clear) > _FEW_WALLS)))
    return [*kept, Finding("disc", "discs", _cells(sorted(discs)), is_harmless=True)]


def _on_sides(observation: Observation) -> Iterator[Finding]:
    def showing(*signs: str) -> tuple[Place, ...]:
        plain = compress(observation.sides, observation.signs(*signs).sum(axis=1) > _PLAIN)
        return tuple(place for place in plain if place.side is None)

    yield Finding("dot", "dots", showing("white", "black"), 3)
    yield Finding("sign", "signs", showing("less", "greater"))
    yield Finding("side mark", "marks", showing("equal", "cross", "other"), 3)
    inside = walls.by_inner_lines(observation)
    caged = tuple(Place(pair) for pair in inside if inside[pair] > _PLAIN)
    yield Finding("cage line", "cages", caged * (len(caged) < _MOST_CAGE_LINES * len(inside)), 5)


def _in_cells(observation: Observation) -> Iterator[Finding]:
    board = observation.grid.board
    is_square = board.is_rectangle and board.span[0] == board.span[1] >= _SHORTEST_DIAGONAL
    marked = marked_diagonals(observation) if is_square else []
    on_diagonals = set[int]().union(*marked)
    yield Finding("diagonal", "diagonals", _cells(sorted(on_diagonals)) * (len(marked) == 2))
    yield Finding("block", "sums", tuple(plain_sums(observation)))
    is_inked = ~observation.is_faint

    def plain(odds: Floats) -> tuple[Place, ...]:
        cells = np.flatnonzero((odds > _PLAIN) & is_inked).tolist()
        return _cells(cell for cell in cells if cell not in on_diagonals)

    lines = np.max([observation.trait(name) for name in ("path", "falling", "rising")], axis=0)
    yield Finding("path", "lines", plain(lines) + _cells(sorted(on_diagonals)) * (len(marked) == 1), 3)
    figures = observation.shapes.figures
    is_empty = np.array([not glyph.text.isalnum() for glyph in observation.glyphs])
    yield Finding("figure", "shapes", plain((1 - figures[:, FIGURES.index("none")]) * is_empty), 3)


def _walls(observation: Observation) -> Iterator[Finding]:
    board = observation.grid.board
    is_filled = np.abs(observation.fills - median(observation.fills)) > _FILLED
    is_filled |= np.array([glyph.text == SHADED for glyph in observation.glyphs])
    filled = set(np.flatnonzero(is_filled).tolist())
    heavy = walls.by_weight(observation, leaving_out=filled)
    if not walls.are_only_unhidden(observation, heavy):
        yield Finding("wall", "heavy lines", _winding(board, heavy))
    yield Finding("colour", "colours", _winding(board, walls.by_colour(observation)), is_harmless=True)


def _winding(board: Board, shown: walls.Walls) -> tuple[Place, ...]:
    """The walls that part groups of cells, unless they cross the whole board, as boxes and highlights do."""
    group_of = {cell: group for group in walls.groups_within(board, shown) for cell in group}
    lines: dict[tuple[bool, int], list[Edge]] = {}
    for a, b in board.edges:
        is_upright = board.cells[a][0] == board.cells[b][0]
        lines.setdefault((is_upright, board.cells[a][is_upright]), []).append((a, b))
    places = tuple(
        Place((a, b))
        for line in lines.values()
        if np.mean([shown[pair] for pair in line]) < _PLAIN
        for a, b in line
        # An app frames the selected cell, and others with its number.
        if group_of[a] is not group_of[b] and min(len(group_of[a]), len(group_of[b])) > 1
    )
    return places if len(places) > max(_FEWEST_WALLS * len(board.edges), _FEW_WALLS) else ()


def _boxes(observation: Observation) -> Iterator[Finding]:
    board = observation.grid.board
    if board.span[0] == board.span[1] and observation.room == 1:
        for (height, width), belief in box_beliefs(board, observation.borders.weights).items():
            if belief > _PLAIN:
                boxes = [(row // height, col // width) for row, col in np.subtract(board.cells, board.origin)]
                yield Finding(
                    "box", "boxes", tuple(Place((a, b)) for a, b in board.edges if boxes[a] != boxes[b])
                )


def _outside(observation: Observation) -> Iterator[Finding]:
    places, is_close = tuple(outside_numbers(observation)), has_numbers_close_by(observation)
    yield Finding("outside number", "numbers outside the grid", places, 3, is_harmless=not is_close)


def _in_corners(observation: Observation) -> Iterator[Finding]:
    """A player's notes look much the same, so it is walls that make them a doubt."""
    if np.mean(observation.trait("label") > _MAY_BE_LABEL) < _FEWEST_LABELS / 2:
        return
    cells = [cell for cell, label in enumerate(observation.labels) if label.text]
    if len(cells) >= _FEWEST_LABELS * len(observation.labels):
        yield Finding("label", "small numbers", _cells(cells), is_harmless=True)
