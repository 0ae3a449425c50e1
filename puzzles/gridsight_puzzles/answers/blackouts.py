"""An answer that blacks out some of the numbers that fill a board."""

from collections.abc import Iterable

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.shading import Shading
from gridsight_puzzles.answers.style import Answer, Inks
from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.marks.blackout import Blackout
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import BLACK
from gridsight_puzzles.scene.shapes import PAPER, Disc, Label, Shape, circle, outlined


class Blackouts(Symbols):
    entry = Blackout.name

    def board_text(self, solution: Solution) -> list[str]:
        return Shading(self.rulebook, self.puzzle).board_text(solution)

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        """Of the white cells, only those that were wrongly shaded are ringed."""
        wrong, answer = self.mistakes(solution), self.answer(solution)
        return self.shapes({at: value for at, value in answer.items() if value == BLACK or at in wrong}, inks)

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        black = {place: value for place, value in answer.items() if value == BLACK}
        yield from Shading(self.rulebook, self.puzzle).shapes(black, inks)
        for place in (place for place in answer if place not in black):
            centre = geometry.centre(self.board, place.cells[0])
            if self.entries().get(place) == BLACK:
                yield Disc(centre, 0.42, PAPER)
                yield Label(centre, str(self.puzzle.clues[place.cells[0]] or ""), 0.42, room=0.66)
            yield outlined(circle(centre, 0.42), inks.pen, 0.05)
