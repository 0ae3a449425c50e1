"""A grid is a board found in a picture. Reading and drawing use nothing else of its whereabouts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Position, around
from gridsight_puzzles.growing import grown
from gridsight_puzzles.puzzle import renumbering
from gridsight_vision.arrays import Floats, Ints, median

CELL_WIDTHS = {"square": 1.0, "hex": 1.0, "triangle": 3**-0.5}
"""In pitches: the width of the largest disc that a cell holds."""

_MAP_STEPS = 5
"""To a pitch, so that even two triangles' centres never share a step."""
_SAME_CELL = 0.28
"""In pitches: just under half the way between two triangles' centres."""


@dataclass(frozen=True, eq=False)
class Grid:
    board: Board
    polygons: Floats
    """[cell, corner, xy] in the picture's pixels, with the corners in the order of `geometry.outline`."""

    @cached_property
    def centres(self) -> Floats:
        return np.asarray(self.polygons.mean(axis=1))

    @cached_property
    def outlines(self) -> Floats:
        """[cell, corner, xy] on the flat page, in pitches."""
        return _outlines(self.board)

    @cached_property
    def frames(self) -> Floats:
        """[cell, 2, 2]: `offset @ frame` takes an offset on the flat page, in pitches, to one in pixels.

        Within one cell, perspective and curl are as good as linear.
        """
        flat = self.outlines - self._flat_centres[:, None]
        seen = self.polygons - self.centres[:, None]
        return np.linalg.solve(flat.swapaxes(1, 2) @ flat, flat.swapaxes(1, 2) @ seen)

    @cached_property
    def pitch(self) -> float:
        """The typical pitch, in pixels."""
        return float(median(np.sqrt(np.abs(np.linalg.det(self.frames)))))

    @property
    def area(self) -> float:
        """In square pixels."""
        x, y = self.polygons.T
        return float(np.abs((x * np.roll(y, 1, axis=0) - y * np.roll(x, 1, axis=0)).sum(axis=0)).sum() / 2)

    def overlaps(self, other: "Grid") -> bool:
        """Whether the other grid's middle lies within this one's bounds."""
        middle, corners = other.centres.mean(axis=0), self.polygons.reshape(-1, 2)
        return bool(np.all((corners.min(axis=0) < middle) & (middle < corners.max(axis=0))))

    def cells_near(self, points: Floats) -> Ints:
        """For points on the flat page, a cell that holds each or lies close to it."""
        corner, nearest = self._nearest_cells
        x, y = (
            np.rint((points - corner) * _MAP_STEPS).clip(0, np.array(nearest.shape[::-1]) - 1).astype(int).T
        )
        return np.asarray(nearest[y, x])

    def project(self, points: Floats) -> Floats:
        """Where [point, xy] of the flat page lie in the picture."""
        cells = self.cells_near(points)
        offsets = points - self._flat_centres[cells]
        return np.asarray(self.centres[cells] + np.einsum("pi,pij->pj", offsets, self.frames[cells]))

    @cached_property
    def _flat_centres(self) -> Floats:
        return np.asarray(self.outlines.mean(axis=1))

    @cached_property
    def _nearest_cells(self) -> tuple[Floats, Ints]:
        """A coarse map of the flat page: its corner, and the nearest cell at each [y, x]."""
        corner = self._flat_centres.min(axis=0)
        x, y = np.rint((self._flat_centres - corner) * _MAP_STEPS).astype(int).T
        is_free = np.ones((y.max() + 1, x.max() + 1), np.uint8)
        is_free[y, x] = 0
        _, labels = cv2.distanceTransformWithLabels(is_free, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL)
        owners: Ints = labels.astype(int)
        cells = np.zeros(owners.max() + 1, int)
        cells[owners[y, x]] = np.arange(len(x))
        return corner, cells[owners]

    def only(self, cells: Iterable[int]) -> Self:
        kept = list(cells)
        board = Board(self.board.tiling, tuple(self.board.cells[c] for c in kept), turned=self.board.turned)
        return type(self)(board, self.polygons[kept])

    def cell_at(self, point: Floats) -> int | None:
        """The cell whose centre is at about this pixel."""
        distances = np.linalg.norm(self.centres - point, axis=1)
        cell = int(distances.argmin())
        return cell if distances[cell] < _SAME_CELL * self.pitch else None

    def at(self, positions: Iterable[Position]) -> Self:
        """The cells at these positions, on the board or where its lattice would go on."""
        board = replace(self.board, cells=tuple(positions))
        flat = _outlines(board)
        near = self.cells_near(flat.mean(axis=1))
        polygons = self.centres[near, None] + (flat - self._flat_centres[near, None]) @ self.frames[near]
        for cell, own in renumbering(board, self.board).items():
            polygons[cell] = self.polygons[own]
        return type(self)(board, polygons)

    @cached_property
    def with_rim(self) -> "Grid":
        """Its cells, and after them its rim: the places next to it, where its lattice would go on."""
        board = self.board
        beside = {
            position: cell
            for cell, own in enumerate(board.cells)
            for position in around(board.tiling, own)
            if position not in board.index
        }
        whole, cells = (
            Board(board.tiling, (*board.cells, *beside), turned=board.turned),
            list(beside.values()),
        )
        offsets = _outlines(whole)[len(board) :] - self._flat_centres[cells, None]
        return Grid(
            whole, np.concatenate([self.polygons, self.centres[cells, None] + offsets @ self.frames[cells]])
        )

    @property
    def rim(self) -> "Grid":
        return self.with_rim.only(range(len(self.board), len(self.with_rim.board)))

    def reaching(self, points: Iterable[Floats]) -> Self:
        """With a further cell at each pixel that lies just beyond the outline."""
        grid = self
        for point in points:
            beside = grid.rim
            if grid.cell_at(point) is None and (cell := beside.cell_at(point)) is not None:
                grid = grid.at(grown(grid.board, [beside.board.cells[cell]]).cells)
        return grid

    def rotated(self, steps: int) -> Self:
        """The same cells, with "up" moved clockwise by 90° a step on squares, and 30° otherwise."""
        if steps == 0:
            return self
        angle = math.radians(steps * (90 if self.board.tiling == "square" else 30))
        turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
        return self._moved(turn, self.board.tiling != "square" and self.board.turned != (steps % 2 == 1))

    def mirrored(self) -> Self:
        """The same cells, with left and right exchanged."""
        return self._moved(np.diag([-1.0, 1.0]), self.board.turned)

    def _moved(self, motion: Floats, turned: bool) -> Self:
        flat = self.outlines @ motion
        positions = _positions(Board(self.board.tiling, (), turned=turned), flat)
        board = Board(self.board.tiling, tuple(map(tuple, positions.tolist())), turned=turned)
        target = _outlines(board)
        shift = (target - flat).mean(axis=(0, 1))
        nearest = np.linalg.norm(target[:, :, None] - (flat + shift)[:, None], axis=-1).argmin(axis=-1)
        polygons = np.take_along_axis(self.polygons, nearest[..., None], axis=1)
        x, y = target.mean(axis=1).round(3).T
        return type(self)(board, polygons).only(np.lexsort((x, y)).tolist())


def _outlines(board: Board) -> Floats:
    """As `geometry.outlines`, for all cells at once: every tiling repeats after two steps each way."""
    first = np.array(
        [[geometry.outline(board.tiling, (a, b), board.turned) for b in range(3)] for a in range(3)]
    )
    steps = np.array([first[2, 0, 0], first[0, 2, 0]]) - first[0, 0, 0]
    repeats, rest = np.divmod(np.array(board.cells, int).reshape(-1, 2), 2)
    return np.asarray(first[rest[:, 0], rest[:, 1]] + (repeats @ steps)[:, None])


def _positions(empty: Board, flat: Floats) -> Ints:
    """The positions of a board's cells from their flat outlines, starting at about zero."""
    # A triangle's centre lies to one side of its strip, but the middle of its bounds does not.
    first, *steps = _middles(_outlines(replace(empty, cells=((0, 0), (1, 0), (0, 1)))))
    middles = _middles(flat)
    positions = np.rint((middles - middles[0]) @ np.linalg.inv(np.array(steps) - first)).astype(int)
    positions -= positions.min(axis=0)
    own = _outlines(replace(empty, cells=(tuple(positions[0].tolist()),)))
    leans, wanted = (each.mean(axis=1)[0] - _middles(each)[0] for each in (own, flat))
    positions[:, 0] += not np.allclose(leans, wanted, atol=0.01)  # the first triangle points the other way
    return np.asarray(positions)


def _middles(outlines: Floats) -> Floats:
    return np.asarray((outlines.min(axis=1) + outlines.max(axis=1)) / 2)
