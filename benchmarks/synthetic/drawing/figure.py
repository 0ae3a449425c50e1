"""An empty board in a given style: where its cells lie, their colours, and the lines between them."""

from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.synthetic.drawing.pen import Colour, Pen
from benchmarks.synthetic.drawing.style import Style
from gridsight.register import RULEBOOKS
from gridsight_puzzles import geometry
from gridsight_puzzles.genres.kropki_prism import KropkiPrism
from gridsight_puzzles.places import LEFT, TOP
from gridsight_puzzles.prism import fold
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_vision.arrays import Floats

FINE_PITCH = 130
"""Cells are drawn at about this many pixels or more, and then shrunk."""
STROKES: dict[str, Sequence[tuple[float, float]]] = {
    "solid": [(0, 1)],
    "broken": [(0.18, 0.82)],
    "dashed": [(0, 0.07), (0.18, 0.32), (0.43, 0.57), (0.68, 0.82), (0.93, 1)],
}
"""The inked stretches of a thin side."""


class Figure:
    def __init__(self, puzzle: Puzzle, style: Style) -> None:
        self.puzzle, self.board, self.style, self.theme = puzzle, puzzle.board, style, style.theme
        self.rulebook = RULEBOOKS[str(puzzle.genre)]
        self.prism = fold(self.board) if isinstance(self.rulebook, KropkiPrism) else None
        self.areas = self._areas()
        margin = round(self._margin() * style.pitch)
        corners = self._corners()
        self.corners: Floats = corners - corners.min(axis=(0, 1)) + margin + self._room_for_runs()
        self.centres: Floats = self.corners.mean(axis=1)
        size = self.corners.max(axis=(0, 1)) + margin
        self.pen = Pen(
            size, self.theme.page, style.typeface, fineness=max(2, round(FINE_PITCH / style.pitch))
        )

    def side(self, cell: int, side: int) -> Floats:
        """The side's two ends."""
        return self.corners[cell, [side, (side + 1) % self.corners.shape[1]]]

    def fill(self, colours: Sequence[Colour]) -> None:
        for corners, centre, colour in zip(self.corners, self.centres, colours, strict=True):
            if self.style.lines == "boxes":
                size = np.ptp(corners, axis=0) * self.style.box
                self.pen.box(centre, size + 2 * self.style.thin * self.style.pitch, self.theme.border)
                self.pen.box(centre, size, colour)
            elif self.style.lines != "tiles":
                self.pen.polygon(corners, colour)
            elif self.board.tiling == "square":
                gap = self.style.thin * self.style.pitch
                self.pen.box(centre, np.ptp(corners, axis=0) - gap, colour, rounding=gap)
            else:
                self.pen.polygon(centre + (corners - centre) * (1 - self.style.thin), colour)

    def rule(self) -> None:
        style = self.style
        if style.lines not in STROKES:
            return
        sides = list(self._sides())
        for start, end in (ends for ends, width in sides if width is None):
            for first, last in STROKES[style.lines]:
                way = end - start
                self._stroke(start + way * first, start + way * last, self.theme.line, style.thin)
        for (start, end), width in sides:
            if width:
                self._stroke(start, end, self.theme.border if width > style.thin else self.theme.line, width)

    def _sides(self) -> Iterator[tuple[Floats, float | None]]:
        """Each side once, with its width if it is a border."""
        for cell, others in enumerate(self.board.across):
            for side, other in enumerate(others):
                if other is None:
                    yield self.side(cell, side), self.style.outline
                elif cell < other:
                    yield (
                        self.side(cell, side),
                        None if self.areas[cell] == self.areas[other] else self.style.thick,
                    )

    def _stroke(self, start: Floats, end: Floats, colour: Colour, width: float) -> None:
        pixels = max(1, round(width * self.style.pitch))
        if self.board.tiling == "square":
            # Screens put straight lines on whole pixels.
            self.pen.box((start + end + pixels % 2) / 2, np.abs(end - start) + pixels, colour)
        else:
            self.pen.line((start, end), colour, pixels)
            self.pen.disc(start, pixels / 2, colour)

    def _areas(self) -> list[tuple[int, ...]]:
        """Each cell's box as (row, column), or its other area as (number,)."""
        if box := self.puzzle.rules.box:
            return [(row // box[0], col // box[1]) for row, col in self.board.cells]
        faces = self.rulebook.areas(self.puzzle) or [tuple(range(len(self.board)))]
        numbers = {cell: (number,) for number, face in enumerate(faces) for cell in face}
        return [numbers[cell] for cell in range(len(self.board))]

    def _corners(self) -> Floats:
        style = self.style
        corners = np.array(geometry.outlines(self.board))
        if style.lines == "tiles" and self.puzzle.rules.box:
            corners += np.array(self.areas)[:, None, ::-1] * (style.thick - style.thin)
        return np.asarray(corners * (round(style.pitch * style.stretch), style.pitch))

    def _room_for_runs(self) -> Floats:
        """To the left and above, in pixels."""
        counts = [(place.side, len(str(value).split())) for _, place, value in marks_of(self.puzzle, "runs")]
        depths = [max((count + 0.2 for at, count in counts if at == side), default=0) for side in (LEFT, TOP)]
        return np.asarray(np.rint(np.multiply(depths, (self.style.stretch, 1)) * self.style.pitch))

    def _margin(self) -> float:
        """Never so small that the border, or what stands on or outside it, is cut."""
        outside = (0.9 if self.style.edge_marks else 0.2) if self.prism else 0
        if any(mark.kind in ("outside", "sum") for mark in self.puzzle.marks):
            outside = 1.1
        elif self.rulebook.style.entry == "line":
            outside = 0.2
        return max(self.style.margin, self.style.outline / 2 + 1 / self.style.pitch, outside)
