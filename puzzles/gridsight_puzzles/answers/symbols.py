"""An answer that puts a symbol in some cells, or one of two symbols in each."""

from collections.abc import Iterable
from functools import cached_property
from typing import cast

from gridsight_puzzles import geometry, layout
from gridsight_puzzles.answers.style import Answer, Inks, Style
from gridsight_puzzles.marks.token import PLACED, Token
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.scene.shapes import Disc, Shape, shifted

_CORNER, _SMALL = (0.24, -0.24), 0.5
"""Where a symbol goes, and its size, when the middle of its cell holds a wrong entry."""


class Symbols(Style):
    """The genre's kind of entry is a `Token`, which says what the symbol looks like."""

    @cached_property
    def token(self) -> Token:
        return cast(Token, self.rulebook.kinds_on(self.puzzle)[self.entry])

    def is_finished(self) -> bool:
        values = tuple(int(entry == PLACED) for entry in self.puzzle.entries)
        return bool(values) and not any(self.rulebook.faults(self.puzzle, Solution(values)))

    def board_text(self, solution: Solution) -> list[str]:
        clues = self.rulebook.kinds_on(self.puzzle)["clue"]
        words = [
            clues.shown(clue) if clue is not None and self.token.is_sparse else self.token.shown(value)
            for clue, value in zip(self.puzzle.clues, solution.values, strict=True)
        ]
        return layout.as_lines(self.board, words)

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        answer = self.answer(solution).items()
        return self.shapes({at: v for at, v in answer if v == PLACED or not self.token.is_sparse}, inks)

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        entries = self.entries()
        for place, value in answer.items():
            (cell,) = place.cells
            centre = geometry.centre(self.board, cell)
            if entries.get(place, value) != value:
                corner = shifted(centre, *_CORNER)
                yield Disc(corner, 0.45 * _SMALL, inks.background(cell))
                yield from self.symbol(value, corner, _SMALL, inks)
            elif place not in entries and self.puzzle.clues[cell] is None:
                yield from self.symbol(value, centre, 1.0, inks)

    def symbol(self, value: int, centre: geometry.Point, size: float, inks: Inks) -> Iterable[Shape]:
        return self.token.drawn(value, centre, inks.pen, size)
