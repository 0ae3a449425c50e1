"""An answer that is lines between cells' centres. A solution lists the two cells of each."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import product
from typing import Any, ClassVar, cast

from gridsight_puzzles import geometry, layout
from gridsight_puzzles.answers.style import Answer, Inks, Style
from gridsight_puzzles.board import Board, edge
from gridsight_puzzles.marks.colour import colour_rgb
from gridsight_puzzles.marks.line import DOUBLE, LINE, Link
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene.shapes import Colour, Shape, legible_on, tag

_COLOURFUL = 60
"""The spread of its channels from which a cell on a picture shows its pair's colour."""


class Links(Style):
    entry = Link.name
    width: ClassVar[float] = 0.14
    """Of a line, in pitches."""

    @cached_property
    def kind(self) -> Link:
        return cast(Link, self.rulebook.kinds_on(self.puzzle)[self.entry])

    def fits(self, solution: Solution) -> bool:
        return not solution.values

    def answer(self, solution: Solution) -> Answer:
        counts = Counter(solution.lines)
        pairs = (*self.rulebook.edges(self.puzzle), *(place.cells for place in self.entries()))
        return {Place(pair): counts[edge(*pair)] for pair in pairs}

    def drawn_so_far(self) -> Solution:
        entries = self.entries().items()
        return Solution(lines=tuple(edge(*at.cells) for at, count in entries for _ in range(int(count or 0))))

    def mistakes(self, solution: Solution) -> list[Place]:
        """One line where there will be two is no mistake."""
        answer, entries = self.answer(solution), self.entries()
        return [
            place for place in super().mistakes(solution) if not 0 < int(entries[place] or 0) < answer[place]
        ]

    def is_finished(self) -> bool:
        drawn = self.drawn_so_far()
        return bool(drawn.lines) and not any(self.rulebook.faults(self.puzzle, drawn))

    def to_json(self, solution: Solution) -> dict[str, Any]:
        return {"lines": [list(pair) for pair in solution.lines]}

    def board_text(self, solution: Solution) -> list[str]:
        """Each cell takes three columns, with a column and a row for the lines between cells."""
        board, (top, left), (rows, cols) = self.board, self.board.origin, self.board.span
        spots = [(2 * (row - top), 2 * (col - left)) for row, col in board.cells]
        text = [[" " if x % 2 else "   " for x in range(2 * cols - 1)] for _ in range(2 * rows - 1)]
        arms, shown = [0] * len(board), self.rulebook.kinds_on(self.puzzle)["clue"].shown
        for pair, count in Counter(solution.lines).items():
            first, last = sorted(pair, key=spots.__getitem__)
            (y0, x0), (y1, x1) = spots[first], spots[last]
            level, upright = ("═", " ║ ") if count == DOUBLE else ("─", " │ ")
            for y, x in product(range(y0, y1 + 1), range(x0, x1 + 1)):
                text[y][x] = level * len(text[y][x]) if y0 == y1 else upright
            arms[first] |= 2 if y0 == y1 else 4
            arms[last] |= 8 if y0 == y1 else 1
        for (y, x), clue, joint in zip(spots, self.puzzle.clues, arms, strict=True):
            if clue is not None:
                text[y][x] = f"{shown(clue):^3}"
            elif joint:
                text[y][x] = f"{'─' if joint & 8 else ' '}{layout.JOINTS[joint]}{'─' if joint & 2 else ' '}"
        return "\n".join("".join(row).rstrip() for row in text).strip("\n").split("\n")

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        return self.shapes({Place(pair): count for pair, count in Counter(solution.lines).items()}, inks)

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        for place, value in answer.items():
            yield from self.kind.drawn(Mark(self.entry, place, value), inks.pen, self.width)


class Bridges(Links):
    width = 0.085


class Paths(Links):
    """Each path is in its pair's colour. A dark or light edge and a name at each end serve without colour."""

    width = 0.2

    def to_json(self, solution: Solution) -> dict[str, Any]:
        return super().to_json(solution) | {"unique": solution.unique}

    def text(self, solution: Solution) -> list[str]:
        names = ", ".join(f"{colour} {swatch.name}" for colour, swatch in enumerate(self.puzzle.palette))
        proof = "No other answer fills the board." if solution.unique else "There may be other answers."
        return [*self.board_text(solution), *filter(None, [names]), proof]

    def board_text(self, solution: Solution) -> list[str]:
        """On hexagons, each cell shows whose path it is on."""
        if self.board.tiling == "square":
            return super().board_text(solution)
        owners = self._owners(solution)
        words = [
            f"{owners.get(cell, '·')} " if clue is None else f"({clue})"
            for cell, clue in enumerate(self.puzzle.clues)
        ]
        return layout.as_lines(self.board, words)

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        owners, colours = self._owners(solution), self._colours(inks)
        marks = [Mark(self.entry, Place(pair), LINE) for pair in solution.lines]
        bare = (cell for cell, clue in enumerate(self.puzzle.clues) if clue is None)
        edging = legible_on(inks.background(next(bare, 0)))
        for mark in marks:
            yield from self.kind.drawn(mark, edging, self.width + 0.06)
        for mark in marks:
            yield from self.kind.drawn(
                mark, colours.get(owners.get(mark.place.cells[0]), inks.pen), self.width
            )
        for cell, clue in enumerate(self.puzzle.clues):
            if clue is not None and self.puzzle.palette:
                yield from tag(geometry.centre(self.board, cell), str(clue), colours[clue], 0.34)

    def _owners(self, solution: Solution) -> dict[int, Clue]:
        paths, clues = Board.graph(len(self.board), solution.lines), self.puzzle.clues
        return {
            cell: clues[end]
            for path in paths.clusters(range(len(paths)))
            for end in path
            if clues[end] is not None
            for cell in path
        }

    def _colours(self, inks: Inks) -> dict[Clue, Colour]:
        """From the palette, or else from the picture, or else some that stand apart."""
        ends = {clue: cell for cell, clue in enumerate(self.puzzle.clues) if clue is not None}
        colours: dict[Clue, Colour] = {}
        for number, (clue, cell) in enumerate(ends.items()):
            seen = inks.background(cell)
            if isinstance(clue, int) and clue < len(self.puzzle.palette):
                colours[clue] = self.puzzle.palette[clue].rgb
            else:
                colours[clue] = (
                    seen if max(seen) - min(seen) > _COLOURFUL else colour_rgb(self.puzzle, number)
                )
        return colours
