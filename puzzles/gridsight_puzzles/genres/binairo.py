"""Binairo: two symbols, equally many in each line, and never three alike in a row."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles.answers.style import Inks
from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.marks.sign import SAME, Likeness
from gridsight_puzzles.marks.token import DIGITS, LIGHT_AND_DARK, SUN_AND_MOON, BinaryClue, BinaryEntry
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle, Rules, marks_of
from gridsight_puzzles.rectangles import Cells, columns, rows
from gridsight_puzzles.rulebook import Rulebook, UrlForms, odds_of_few
from gridsight_puzzles.scene.shapes import Shape, moved
from gridsight_puzzles.spelling import LETTERS

_UNIQUE_LINES = 0.5
"""The odds that a board with no signs also forbids two lines alike."""
_MISREAD = 0.2
"""The odds of each three clues alike in a row."""
_FEWEST_CLUES = 0.12
"""Of the cells, counting signs too. Fewer hardly ever fix the answer."""
_ANSWER_SIZE = 0.72


class _Filling(Symbols):
    def is_finished(self) -> bool:
        return sum(clue is not None for clue in self.puzzle.clues) + len(self.entries()) >= len(self.board)

    def symbol(self, value: int, centre: Point, size: float, inks: Inks) -> Iterable[Shape]:
        """A picture is drawn smaller than those that were there."""
        if self.puzzle.symbols in ((), DIGITS):
            return super().symbol(value, centre, size, inks)
        model = next((cell for cell, clue in enumerate(self.puzzle.clues) if clue == value), None)
        copy = inks.copy_of(model) if model is not None and self.puzzle.symbols == LIGHT_AND_DARK else ()
        return moved(copy or super().symbol(value, (0, 0), 1.0, inks), centre, size * _ANSWER_SIZE)


class Binairo(Rulebook):
    name = "binairo"
    title = "Binairo"
    other_names = ("Tango", "Takuzu", "Unruly", "0h h1", "Binary Puzzle", "Binoxxo")
    tilings = ("square",)
    usual_size = (6, 6)
    kinds = (BinaryClue, BinaryEntry, Likeness)
    style = _Filling
    settings = ("unique_lines",)
    symbol_sets = (DIGITS, SUN_AND_MOON, LIGHT_AND_DARK)

    def title_of(self, puzzle: Puzzle) -> str:
        title = "Tango" if puzzle.symbols == SUN_AND_MOON else self.title
        return f"{title} with no two lines alike" if puzzle.rules.unique_lines else title

    def full_rules(self, puzzle: Puzzle) -> Rules:
        if not puzzle.board.is_rectangle or any(length % 2 for length in puzzle.board.span):
            raise BadInputError(f"'cells': {self.title} needs a full rectangle, with sides of even length")
        return Rules(unique_lines=bool(puzzle.rules.unique_lines))

    def variants(self, puzzle: Puzzle) -> Iterable[tuple[Rules, float]]:
        """Games with signs allow lines alike, so there that rule could only hide a sign that was missed."""
        yield Rules(unique_lines=False), 1.0
        if not puzzle.marks:
            yield Rules(unique_lines=True), _UNIQUE_LINES

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Equally many of each symbol in every line, and never three in a row."
        if puzzle.rules.unique_lines:
            yield "No two rows are alike, and no two columns."

    def plausibility(self, puzzle: Puzzle) -> float:
        clues = puzzle.clues
        count = sum(clue is not None for clue in clues) + len(puzzle.marks)
        triples = sum(clues[a] == clues[b] == clues[c] is not None for a, b, c in threes(puzzle.board))
        return odds_of_few(count, _FEWEST_CLUES * len(clues), steepness=6) * _MISREAD**triples

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board, values = puzzle.board, solution.values
        for cell, clue in enumerate(puzzle.clues):
            if clue not in (None, values[cell]):
                yield f"{board.names[cell]} differs from its clue"
        for lines in (rows(board), columns(board)):
            filled = {name: tuple(values[cell] for cell in cells) for name, cells in lines.items()}
            yield from (f"{name} is uneven" for name, line in filled.items() if 2 * sum(line) != len(line))
            if puzzle.rules.unique_lines and len(set(filled.values())) < len(filled):
                yield "two lines are alike"
        for a, b, c in threes(board):
            if values[a] == values[b] == values[c]:
                yield f"three alike stand about {board.names[b]}"
        for _, place, sign in marks_of(puzzle, "sign"):
            if (values[place.cells[0]] == values[place.cells[1]]) != (sign == SAME):
                yield f"the sign beside {board.names[place.cells[0]]} is broken"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import tatham

        yield tatham.form(
            "unruly",
            tatham.Size(range(6, 201, 2), flag=("unique_lines", "u")),
            tatham.Leaps({0: LETTERS, 1: LETTERS.upper()}),
        )


def threes(board: Board) -> list[Cells]:
    """Each three cells in a row."""
    lines = (*rows(board).values(), *columns(board).values())
    return [line[start : start + 3] for line in lines for start in range(len(line) - 2)]
