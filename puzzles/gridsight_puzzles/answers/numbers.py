"""An answer that is a number in each cell."""

from collections.abc import Iterable, Mapping

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.style import Answer, Inks, Style
from gridsight_puzzles.board import Board, Position
from gridsight_puzzles.layout import JOINTS
from gridsight_puzzles.marks.digit import Digit
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.scene.shapes import Disc, Label, Shape, shifted, standing_out, tag

_CORNER = (0.27, -0.24)
"""Where a number goes when the middle of its cell is taken."""


class Numbers(Style):
    def is_finished(self) -> bool:
        return sum(clue is not None for clue in self.puzzle.clues) + len(self.entries()) >= len(self.board)

    def board_text(self, solution: Solution) -> list[str]:
        board, areas = self.board, self.rulebook.areas(self.puzzle)
        area_of = {board.cells[cell]: number for number, area in enumerate(areas, 1) for cell in area}
        words = list(map(Digit(self.rulebook, self.puzzle).label, solution.values))
        return _ruled(board, words, dict.fromkeys(board.cells, 0) | area_of)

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


def _ruled(board: Board, words: list[str], areas: Mapping[Position, int]) -> list[str]:
    """Squares, with a line around each area. Only the gaps that hold a line take up room."""
    (top, left), (height, span) = board.origin, board.span
    rows, cols = range(top, top + height + 1), range(left, left + span + 1)
    above = {(r, c) for r in rows for c in cols if areas.get((r - 1, c)) != areas.get((r, c))}
    before = {(r, c) for r in rows for c in cols if areas.get((r, c - 1)) != areas.get((r, c))}
    ruled_rows, ruled_cols = {r for r, _ in above}, {c for _, c in before}
    width = max(map(len, words))

    def rule(r: int, c: int) -> str:
        arms = ((r - 1, c) in before, (r, c) in above, (r, c) in before, (r, c - 1) in above)
        dash = "─" if arms[1] else " "
        joint = JOINTS[sum(arm << bit for bit, arm in enumerate(arms))] + dash
        return joint * (c in ruled_cols) + dash * (width + 1)

    def cell(r: int, c: int) -> str:
        word = words[board.index[r, c]] if (r, c) in board.index else ""
        return ("│ " if (r, c) in before else "  ") * (c in ruled_cols) + f"{word:>{width}} "

    drawn = [(r, draw) for r in rows for draw in (rule, cell) if draw is cell or r in ruled_rows]
    return ["".join(draw(r, c) for c in cols).rstrip() for r, draw in drawn[:-1]]
