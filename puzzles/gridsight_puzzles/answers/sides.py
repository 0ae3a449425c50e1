"""What the answers share that are lines along the cells' sides."""

from collections.abc import Iterable

from gridsight_puzzles.answers.style import Answer, Inks, Style
from gridsight_puzzles.marks.line import CROSS, Line
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Mark
from gridsight_puzzles.scene.shapes import Shape

_WIDTH = 0.11
"""Of the line, in pitches: heavy enough to be told from any ruling."""


class AlongSides(Style):
    entry = Line.name

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        return self.shapes({at: value for at, value in self.answer(solution).items() if value != CROSS}, inks)

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        kind, width = Line(self.rulebook, self.puzzle), _WIDTH * self.board.room**0.5
        for place, value in answer.items():
            yield from kind.drawn(Mark(kind.name, place, value), inks.pen, width)
