"""An answer that is a number in each cell."""

from collections.abc import Container, Iterable

from gridsight_puzzles import geometry, layout
from gridsight_puzzles.answers.style import Answer, Inks, Style
from gridsight_puzzles.marks.digit import Digit, numbers
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.scene.shapes import Disc, Label, Shape, shifted, standing_out, tag

_CORNER = (0.27, -0.24)
"""Where a number goes when the middle of its cell is taken."""


class Numbers(Style):
    def cell_values(self) -> Container[int | None]:
        return numbers(self.puzzle)

    def is_finished(self) -> bool:
        return sum(clue is not None for clue in self.puzzle.clues) + len(self.entries()) >= len(self.board)

    def board_text(self, solution: Solution) -> list[str]:
        board, areas = self.board, self.rulebook.areas(self.puzzle)
        area_of = {cell: number for number, area in enumerate(areas, 1) for cell in area}
        words = list(map(Digit(self.rulebook, self.puzzle).label, solution.values))
        return layout.ruled(board, words, [area_of.get(cell, 0) for cell in range(len(board))])

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        entries, label = self.entries(), Digit(self.rulebook, self.puzzle).label
        has_corner_numbers = any(kind.form == "group" for kind in self.rulebook.kinds)
        height, drop = (0.42, 0.07) if has_corner_numbers else (0.5, 0.0)
        for place, value in answer.items():
            (cell,) = place.cells
            centre = geometry.centre(self.board, cell)
            if entries.get(place, value) != value:
                yield from tag(shifted(centre, *_CORNER), label(value), inks.pen, 0.26)
            elif place not in entries and self.puzzle.clues[cell] is None:
                if inks.has_notes(cell):
                    yield Disc(centre, 0.3 * inks.room, inks.background(cell), opacity=0.75)
                pen = standing_out(inks.pen, inks.background(cell))
                yield Label(shifted(centre, 0, drop), label(value), height * inks.room, pen, 0.72 * inks.room)
