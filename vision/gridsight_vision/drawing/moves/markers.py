"""Chooses where each move's marker goes: deep in the region to paint, and clear of the others."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gridsight_puzzles.answers.moves import play, region
from gridsight_puzzles.outcome import Move
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.arrays import Floats
from gridsight_vision.drawing.moves.cell_map import CellMap
from gridsight_vision.grid import Grid

FITS_A_CELL = {"triangle": 0.29, "square": 0.42, "hex": 0.42}
"""A marker's radius, in pitches."""
LEGIBLE, LARGEST = 0.02, 0.052
"""The bounds of that radius, as shares of the board's shorter side in the picture."""
LEAST_DEPTH = 0.55
"""In radii. Where a region is narrower, its marker stands aside and points at it."""
APART = 1.9
"""In radii. Rims may just touch."""


class Marker(NamedTuple):
    tap: Floats
    centre: Floats
    """The same as `tap`, where there is room."""


def place_markers(
    grid: Grid, puzzle: Puzzle, moves: Sequence[Move], picture_size: tuple[int, int]
) -> tuple[list[Marker], float]:
    """A marker for each move, and their radius in pixels."""
    cells, states = CellMap.coarse(grid, picture_size), play(puzzle, moves)
    regions = [region(puzzle.board, state, move.cell) for state, move in zip(states, moves, strict=False)]
    depths = [cells.depths(painted) for painted in regions]
    placer = _Placer(cells, _radius(grid, cells, depths), cells.depths_by_colour(states[0]))
    markers: dict[int, Marker] = {}
    # Small regions choose first, as they have the least choice.
    for number in sorted(range(len(moves)), key=lambda number: len(regions[number])):
        own = grid.centres[moves[number].cell]
        previous = markers[number - 1].centre if number - 1 in markers else own
        markers[number] = placer.place(depths[number], own, previous)
    return [markers[number] for number in range(len(moves))], placer.radius


class _Placer:
    """Its arrays are over the cell map, and hold distances in pixels of the picture."""

    def __init__(self, cells: CellMap, radius: float, first_depths: Floats) -> None:
        self.radius, self._cells = radius, cells
        # Markers are seen on the board as it was at first, and look best clear of its edges too.
        self._roominess = np.minimum(first_depths, 2 * radius)
        self._clearance: Floats = np.full(cells.cells.shape, np.inf, np.float32)

    def place(self, depth: Floats, cell_centre: Floats, previous: Floats) -> Marker:
        fits = (depth > LEAST_DEPTH * self.radius) & (self._clearance > APART * self.radius)
        if fits.any():
            tap = centre = self._best(np.where(fits, self._merit(depth, previous), -np.inf))
        else:
            uncovered = depth + np.minimum(self._clearance, self.radius)
            tap = self._best(np.where(depth > 0, uncovered, -self._cells.distances(cell_centre)))
            centre = self._beside(tap)
        to_marker = np.minimum(self._cells.distances(centre), self._cells.distances(tap) + 0.6 * self.radius)
        self._clearance = np.minimum(self._clearance, to_marker)
        return Marker(tap, centre)

    def _merit(self, depth: Floats, previous: Floats) -> Floats:
        """Depth first; then room for its tag; last, a short way for the eye from the number before."""
        deep, clear = np.minimum(depth, 1.1 * self.radius), np.minimum(self._clearance, 4 * self.radius)
        return np.asarray(4 * deep + self._roominess + clear / 2 - self._cells.distances(previous) / 12)

    def _beside(self, tap: Floats) -> Floats:
        """The nearest free place on the board, or else the least crowded."""
        away = self._cells.distances(tap)
        crowding = (2.3 * self.radius - self._clearance).clip(0) + (1.7 * self.radius - away).clip(0)
        rim = round(self.radius * self._cells.scale) + 1
        crowding[:rim] = crowding[-rim:] = crowding[:, :rim] = crowding[:, -rim:] = 5 * self.radius
        return self._best(-away - 100 * crowding)

    def _best(self, merit: Floats) -> Floats:
        return self._cells.points(merit.argmax())


def _radius(grid: Grid, cells: CellMap, depths: list[Floats]) -> float:
    """As large as fits every region; never smaller than fits a cell, or too small to read."""
    side = min(cells.cells.shape) / cells.scale
    least = max(FITS_A_CELL[grid.board.tiling] * grid.pitch, LEGIBLE * side, 7)
    roomiest = min((float(depth.max()) for depth in depths), default=least)
    return max(least, min(0.85 * roomiest, LARGEST * side))
