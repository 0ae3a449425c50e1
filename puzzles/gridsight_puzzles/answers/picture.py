"""An answer whose black cells make a picture."""

from collections.abc import Iterable

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.shading import Shading
from gridsight_puzzles.answers.style import Inks
from gridsight_puzzles.marks.outside import line_from
from gridsight_puzzles.marks.runs import lengths_of, runs_in
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import BLACK, WHITE, marks_of
from gridsight_puzzles.scene.shapes import Path, Shape


class Picture(Shading):
    def is_finished(self) -> bool:
        shaded = [entry or WHITE for entry in self.puzzle.entries]
        return bool(shaded) and all(
            runs_in([shaded[cell] for cell in line_from(self.board, place)]) == lengths_of(value)
            for _, place, value in marks_of(self.puzzle, "runs")
        )

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        """Dots in the white cells would spoil it, so only those that were wrongly shaded get one."""
        wrong = self.mistakes(solution)
        yield from self.shapes({place: WHITE for place in wrong if self.entries()[place] == BLACK}, inks)
        for cell, value in enumerate(solution.values):
            if value == BLACK:
                yield Path(geometry.inset(self.board, cell, 0.97), inks.shade, opacity=0.92)
