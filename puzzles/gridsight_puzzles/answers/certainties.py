"""An answer that says of some covered cells that they are mines or safe, and leaves the rest undecided."""

import math
from collections.abc import Container, Iterable
from typing import Any

from gridsight_puzzles import geometry, layout
from gridsight_puzzles.answers.style import Answer, Inks
from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.token import MINE, SAFE
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.scene.notes import DOUBT, STEP
from gridsight_puzzles.scene.shapes import INK, PAPER, WRONG, Disc, Path, Shape, moved, outlined, shifted, tag

_SIGNS = {MINE: "*", SAFE: "o", None: "·"}
_TICK = ((-0.17, 0.01), (-0.05, 0.14), (0.18, -0.14))
_CORNER = (0.27, 0.27)


class Certainties(Symbols):
    is_partial = True

    def cell_values(self) -> Container[int | None]:
        return MINE, SAFE, None

    def answer(self, solution: Solution) -> Answer:
        return {place: value for place, value in super().answer(solution).items() if value is not None}

    def mistakes(self, solution: Solution) -> list[Place]:
        """A flag on an undecided cell is a guess, and may be right."""
        answer = self.answer(solution)
        return [place for place, value in self.entries().items() if answer.get(place, value) != value]

    def is_finished(self) -> bool:
        return False

    def advice(self, solution: Solution) -> str:
        if not solution.guess:
            return (
                "All that is certain is marked. Open the safe cells to learn more."
                if SAFE in solution.values
                else "No covered cell is certainly safe."
            )
        cell, safety = solution.guess
        assumed = "" if self.puzzle.rules.mines is not None else ", if there are as many mines as is usual"
        chance = f"{self.board.names[cell]}, which is {_percent(safety)} likely to be safe{assumed}"
        return f"No covered cell is certainly safe, so this is a guess: the safest is {chance}."

    def to_json(self, solution: Solution) -> dict[str, Any]:
        guess = solution.guess and {"cell": solution.guess.cell, "safe": round(solution.guess.safe, 4)}
        return super().to_json(solution) | ({"guess": guess} if guess else {})

    def board_text(self, solution: Solution) -> list[str]:
        words = [
            _SIGNS[value] if clue is None else str(clue or " ")
            for clue, value in zip(self.puzzle.clues, solution.values, strict=True)
        ]
        if solution.guess:
            words[solution.guess.cell] = "?"
        rows = layout.as_lines(self.board, words)
        return [
            *rows,
            f"* is a mine, o is safe{', ? is a guess' * bool(solution.guess)}, and · is undecided.",
        ]

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        yield from self.shapes(self.answer(solution), inks)
        if solution.guess:
            cell, safety = solution.guess
            yield outlined(geometry.inset(self.board, cell, 0.92), DOUBT, 0.1)
            yield from tag(geometry.centre(self.board, cell), f"{_percent(safety)}?", DOUBT, 0.24)

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        """A flag stays in sight, with what is certain of its cell at its foot."""
        flags = {place for place, value in self.entries().items() if value == MINE}
        for place, value in answer.items():
            centre = geometry.centre(self.board, place.cells[0])
            size = 1.0 if place not in flags else 0.5 if value == MINE else 0.7
            yield from self.symbol(value, shifted(centre, *_CORNER) if size < 1 else centre, size, inks)

    def symbol(self, value: int, centre: Point, size: float, inks: Inks) -> Iterable[Shape]:
        """A tick on a disc, or a mine with spikes."""
        shapes: list[Shape]
        if value == SAFE:
            shapes = [
                Disc((0, 0), 0.37, PAPER),
                Disc((0, 0), 0.33, STEP),
                Path(_TICK, stroke=PAPER, size=0.09),
            ]
        else:
            tips = [(0.29 * math.cos(k * math.pi / 4), 0.29 * math.sin(k * math.pi / 4)) for k in range(4)]
            spikes = (Path(((x, y), (-x, -y)), size=0.06) for x, y in tips)
            shapes = [Disc((0, 0), 0.39, WRONG), Disc((0, 0), 0.35, PAPER), *spikes, Disc((0, 0), 0.2, INK)]
        return moved(shapes, centre, size)


def _percent(probability: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(round(100 * probability), 1), 99)}%"
