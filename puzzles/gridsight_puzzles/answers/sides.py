"""Answers that are lines along the cells' sides."""

from collections import Counter
from collections.abc import Iterable

from gridsight_puzzles import geometry, layout
from gridsight_puzzles.answers.style import Answer, Inks, Style
from gridsight_puzzles.board import Board, Position
from gridsight_puzzles.marks.line import CROSS, LINE, Line
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import side_places, sides_by_vertex
from gridsight_puzzles.puzzle import Mark
from gridsight_puzzles.scene.shapes import Path, Shape

_WIDTH = 0.11
"""Of the line, in pitches: heavy enough to be told from any ruling."""
INSIDE = 1


class AlongSides(Style):
    entry = Line.name

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        return self.shapes({at: value for at, value in self.answer(solution).items() if value != CROSS}, inks)

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        kind, width = Line(self.rulebook, self.puzzle), _WIDTH * self.board.room**0.5
        for place, value in answer.items():
            yield from kind.drawn(Mark(kind.name, place, value), inks.pen, width)


class Loop(AlongSides):
    """A solution holds it as the cells that lie inside."""

    def answer(self, solution: Solution) -> Answer:
        inside = solution.values
        return {place: sum(inside[cell] for cell in place.cells) % 2 for place, _ in side_places(self.board)}

    def is_finished(self) -> bool:
        """The lines have no loose end, and meet every clue."""
        lines = {place for place, value in self.entries().items() if value == LINE}
        counts = Counter(cell for place in lines for cell in place.cells)
        if not lines or any(clue not in (None, counts[cell]) for cell, clue in enumerate(self.puzzle.clues)):
            return False
        return all(len(lines.intersection(sides)) != 1 for sides in sides_by_vertex(self.board))

    def board_text(self, solution: Solution) -> list[str]:
        board = self.board
        words = [" " if clue is None else str(clue) for clue in self.puzzle.clues]
        inside = {board.cells[cell] for cell, value in enumerate(solution.values) if value == INSIDE}
        if board.tiling == "square":
            return _outlined(board, words, inside)
        words = [
            f"({word})" if at in inside else f" {word.strip() or '·'} "
            for at, word in zip(board.cells, words, strict=True)
        ]
        return [*layout.as_lines(board, words), "The loop runs around the cells in brackets."]

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        """A tint shows the inside, which makes the loop easy to follow."""
        for cell, value in enumerate(solution.values):
            if value == INSIDE:
                yield Path(geometry.corners(self.board, cell), inks.pen, opacity=0.12)
        yield from super().printed(solution, inks)


def _outlined(board: Board, words: list[str], inside: set[Position]) -> list[str]:
    (top, left), (height, width) = board.origin, board.span

    def above(row: int, col: int) -> bool:
        return ((row - 1, col) in inside) != ((row, col) in inside)

    def before(row: int, col: int) -> bool:
        return ((row, col - 1) in inside) != ((row, col) in inside)

    def vertex(row: int, col: int) -> str:
        arms = (before(row - 1, col), above(row, col), before(row, col), above(row, col - 1))
        joint = layout.JOINTS[sum(arm << bit for bit, arm in enumerate(arms))].strip() or "·"
        return joint + ("───" if above(row, col) else "   ")

    def cell(row: int, col: int) -> str:
        word = words[board.index[row, col]] if (row, col) in board.index else " "
        return f"{'│' if before(row, col) else ' '} {word} "

    rows, cols = range(top, top + height + 1), range(left, left + width + 1)
    return ["".join(draw(row, col) for col in cols).rstrip() for row in rows for draw in (vertex, cell)][:-1]
