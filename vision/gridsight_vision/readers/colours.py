"""Coloured cells as gridsight prints them: a ruled rectangle, over a disc that holds the move limit."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.colour import MAX_COLOURS, PALEST, with_empty_space
from gridsight_puzzles.marks.move_limit import COUNTER_RADIUS, NO_LIMIT, counter_centre
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_vision.arrays import Floats, Ints, Pixels, median, median_colour, quantile
from gridsight_vision.colour_names import named
from gridsight_vision.grid import Grid
from gridsight_vision.networks import CROP, read_glyphs
from gridsight_vision.observation import Observation
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading

_ALIKE = 10
"""In RGB levels: how far a flat colour may stray. Two colours within twice this are hard to tell apart."""
_CORE = slice(round(0.4 * CROP), round(0.6 * CROP))
"""The part of a crop that lies inside any cell, even a triangle."""
_WHITE = (PALEST + 255) / 2
"""Empty space has all its channels above this level."""
_CONTRAST = 120
"""The least difference in levels between the disc and the paper round it."""
_RIM, _OUTSIDE = (0.8, 0.9), (1.12, 1.25)
"""In radii of the disc: between its number and its edge, and between its edge and the board."""
_STRAY_GLYPHS = 0.1
"""Of the cells. With more numbers than this, the colours are only a highlight or a tint."""
_LEGIBLE = 0.9
"""Of a limit that is read with less probability, the user is told."""


def read_colours(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Other coloured grids have no such disc, and so get no reading."""
    observation, board = subject.observation, reading.puzzle.board
    if board.tiling == "hex" or len(with_empty_space(board)) > len(board):
        return
    is_written_on = sum(glyph.legibility > _LEGIBLE for glyph in observation.glyphs) > _STRAY_GLYPHS * len(
        board
    )
    if is_written_on or observation.colours.min() >= _WHITE or (counter := _counter(observation)) is None:
        return
    fills = median_colour(observation.crops[:, _CORE, _CORE])
    cells = np.flatnonzero(fills.min(axis=1) < _WHITE)
    colours, owners = _colours(fills[cells])
    if not len(colours) or (owners < 0).any():
        return
    (glyph,) = read_glyphs(255 - counter[None])
    limit = int(glyph.text) if glyph.text.isdigit() else None
    doubts = []
    if glyph.probability < _LEGIBLE or (limit is None and glyph.text != NO_LIMIT):
        doubts.append(Doubt((), "The move limit could not be read for sure. Check it.", _rule="move_limit"))
    if (np.abs(colours[:, None] - colours).max(axis=-1) < 2 * _ALIKE).sum() > len(colours):
        doubts.append(Doubt((), f"The board was read with {len(colours)} colours, but two are much alike."))
    grid, palette = observation.grid.only(cells.tolist()), named(colours.astype(np.uint8))
    puzzle = Puzzle(
        subject.rulebook.name, grid.board, tuple(owners.tolist()), (), Rules(move_limit=limit), (), palette
    )
    yield Reading(puzzle, grid, reading.probability, doubts=tuple(doubts))


def _counter(observation: Observation) -> Pixels | None:
    """The inside of the black disc on white that stands under the board, if one does."""
    grid, square = observation.grid, Board.rectangle(1, 1)
    offsets = np.subtract(counter_centre(grid.board), geometry.centres(grid.board))
    nearest = np.linalg.norm(offsets, axis=1).argmin()
    corners = offsets[nearest] + 3 * COUNTER_RADIUS * np.array(geometry.outlines(square))
    around = Grid(square, grid.centres[nearest] + corners @ grid.frames[nearest])
    (view,) = observation.sampler.cells(around, 2 * CROP)
    radii = np.hypot(*np.mgrid[-1.5 : 1.5 : 2j * CROP, -1.5 : 1.5 : 2j * CROP])
    rim, outside = (view[(radii > near) & (radii < far)] for near, far in (_RIM, _OUTSIDE))
    if quantile(outside, 0.05) - quantile(rim, 0.95) < _CONTRAST:
        return None
    view[radii > np.mean(_RIM)] = median(rim)
    return np.asarray(view[CROP // 2 : -CROP // 2, CROP // 2 : -CROP // 2])


def _colours(fills: Floats) -> tuple[Floats, Ints]:
    """The colours in order of first appearance, and each cell's; -1 once there are too many."""
    colours: list[Floats] = []
    owners = np.full(len(fills), -1)
    while (owners < 0).any() and len(colours) < MAX_COLOURS:
        alike = (owners < 0) & (np.abs(fills - fills[owners.argmin()]).max(axis=1) <= _ALIKE)
        owners[alike] = len(colours)
        colours.append(median(fills[alike], axis=0))
    return np.array(colours), owners
