"""Kakuro: a run of 1 to 9, with no repeat, adds up to its sum. The board is the white cells alone."""

from collections.abc import Iterable
from dataclasses import replace

from gridsight_puzzles.genres.digits import DigitRulebook, Unit, checked_digits
from gridsight_puzzles.marks.outside import RunSum, run_starts
from gridsight_puzzles.places import LEFT, line_from
from gridsight_puzzles.puzzle import Puzzle, Rules, marks_of
from gridsight_puzzles.rulebook import Balance, UrlForms
from gridsight_puzzles.scene.ruling import among_blocks
from gridsight_puzzles.scene.shapes import Shape

_DIGITS = 9


class Kakuro(DigitRulebook):
    name = "kakuro"
    title = "Kakuro"
    other_names = ("Cross Sums",)
    kinds = (*DigitRulebook.kinds, RunSum)
    needs = ("block",)
    allows_holes = True

    def full_rules(self, puzzle: Puzzle) -> Rules:
        digits = puzzle.rules.digits
        return replace(puzzle.rules, digits=checked_digits(_DIGITS if digits is None else digits, 1))

    def units(self, puzzle: Puzzle) -> list[Unit]:
        return [
            Unit("run across" if start.side == LEFT else "run down", line_from(puzzle.board, start))
            for start in run_starts(puzzle)
        ]

    def balances(self, puzzle: Puzzle) -> Iterable[Balance]:
        """In each part of the board, the sums across and the sums down count the same numbers."""
        given, starts = {mark.place for mark in marks_of(puzzle, "sum")}, run_starts(puzzle)
        for part in puzzle.board.clusters(range(len(puzzle.board))):
            signs = {start: 1 if start.side == LEFT else -1 for start in starts if start.cells[0] in part}
            if given.issuperset(signs):
                yield Balance(signs, 0)

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        return among_blocks(puzzle.board)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield from super().legend(puzzle)
        yield "A run adds up to its sum, with no repeat."

    def broken_marks(self, puzzle: Puzzle, values: tuple[int, ...]) -> Iterable[str]:
        for _, start, total in marks_of(puzzle, "sum"):
            if sum(values[cell] for cell in line_from(puzzle.board, start)) != total:
                yield f"a run from {puzzle.board.names[start.cells[0]]} does not add up to {total}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink

        yield puzzlink.form("kakuro", puzzlink.Blocks())
