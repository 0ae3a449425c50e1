"""Answers that make each cell black or white."""

from collections.abc import Iterable

from gridsight_puzzles import geometry, layout
from gridsight_puzzles.answers.style import Answer, Inks, Style
from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.marks.outside import lengths_of, runs_in
from gridsight_puzzles.marks.shade import Blackout
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import line_from
from gridsight_puzzles.puzzle import BLACK, WHITE, marks_of
from gridsight_puzzles.scene.shapes import PAPER, Disc, Label, Path, Shape, circle, outlined, shifted, tag

_FINISHED = 0.9
"""With this share of its black cells shaded, a board is an answer of which a few cells were misread."""


class Shading(Style):
    def is_finished(self) -> bool:
        white = sum(clue if isinstance(clue, int) else 1 for clue in self.puzzle.clues if clue)
        return self.puzzle.entries.count(BLACK) >= max(_FINISHED * (len(self.board) - white), 1)

    def board_text(self, solution: Solution) -> list[str]:
        board = self.board
        words = ["·" if clue is None else str(clue) for clue in self.puzzle.clues]
        width = max(2, *map(len, words))
        black = "█" * width if board.tiling == "square" else "●"
        words = [
            black if value == BLACK else word for word, value in zip(words, solution.values, strict=True)
        ]
        rows = layout.worded(board, layout.rows_of(board), words, hole=" ")
        if board.tiling != "square":
            return layout.aligned(board, rows)
        rule = "─" * width * len(rows[0])
        middle = ["│" + "".join(word.rjust(width) for word in row) + "│" for row in rows]
        return [f"┌{rule}┐", *middle, f"└{rule}┘"]

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        """Each letter's value is on a tag at the foot of its cell."""
        yield from super().printed(solution, inks)
        for cell, clue in enumerate(self.puzzle.clues):
            if isinstance(clue, str) and clue in solution.symbols:
                foot = shifted(geometry.centre(self.board, cell), 0.22, 0.3)
                yield from tag(foot, f"={solution.symbols[clue]}", inks.pen, 0.2)

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        board, clues = self.board, self.puzzle.clues
        black = [place.cells[0] for place, value in answer.items() if value == BLACK]
        white = [place.cells[0] for place, value in answer.items() if value != BLACK]
        yield from (Path(geometry.inset(board, cell, 0.97), inks.shade, opacity=0.82) for cell in black)
        for cell in black:
            if clues[cell] is not None:  # the shading has drowned the clue
                yield Path(geometry.inset(board, cell, 0.85), inks.shade)
                yield Label(geometry.centre(board, cell), str(clues[cell]), 0.42 * board.room, PAPER)
        entries = self.puzzle.entries or (None,) * len(board)
        bare = next((cell for cell, clue in enumerate(clues) if clue != 0 and entries[cell] != BLACK), 0)
        for cell in white:
            if entries[cell] == BLACK:  # wrongly shaded, so it is painted out
                yield Path(geometry.inset(board, cell, 0.86), inks.background(bare))
            if clues[cell] is None:
                yield Disc(geometry.centre(board, cell), 0.09 * board.room, inks.pen)


class Silhouette(Shading):
    """Its black cells make a picture."""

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


class Blackouts(Symbols):
    """It blacks out some of the numbers that fill a board."""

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
