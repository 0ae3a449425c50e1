"""Suguru: a region of n cells holds 1 to n, and equal numbers never touch, even at a corner."""

from collections import Counter
from collections.abc import Iterable

from gridsight_puzzles.genres.digits import DigitRulebook, Unit, checked_digits
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.marks.region import Region, regions_of
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import UrlForms

_LARGEST = 9
"""No real puzzle has a larger region."""
_MISREAD = 0.1
"""The odds of each given that repeats in its region or touches its like."""


class Suguru(DigitRulebook):
    name = "suguru"
    title = "Suguru"
    other_names = ("Tectonic",)
    lookalike = "Ripple Effect"
    kinds = (*DigitRulebook.kinds, Region)

    def full_rules(self, puzzle: Puzzle) -> Rules:
        """The highest number follows from the regions."""
        return Rules(digits=checked_digits(max(Counter(puzzle.regions).values(), default=1), 1))

    def units(self, puzzle: Puzzle) -> list[Unit]:
        board = puzzle.board
        corners = sorted(
            {(r + down, c + right) for r, c in board.cells for down in (0, 1) for right in (0, 1)}
        )
        around = ([(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)] for r, c in corners)
        touching = (tuple(board.index[at] for at in each if at in board.index) for each in around)
        regions = [Unit("region", cells) for cells in regions_of(puzzle)]
        return regions + [Unit("neighbourhood", cells) for cells in touching if _is_needed(puzzle, cells)]

    def banned(self, puzzle: Puzzle) -> set[tuple[int, int]]:
        return {
            (cell, n) for cells in regions_of(puzzle) for cell in cells for n in numbers(puzzle)[len(cells) :]
        }

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "A region of n cells holds 1 to n. Equal numbers never touch."

    def plausibility(self, puzzle: Puzzle) -> float:
        is_undivided = len(set(puzzle.regions)) > len(puzzle.board) / 2  # plain lines were taken for borders
        if len(numbers(puzzle)) > _LARGEST or is_undivided or not any(puzzle.clues):
            return 0.0
        givens = ([puzzle.clues[c] for c in unit.cells if puzzle.clues[c]] for unit in self.units(puzzle))
        return _MISREAD ** sum(len(each) - len(set(each)) for each in givens)

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink

        yield puzzlink.form("suguru", puzzlink.Regions(), puzzlink.Numbers())


def _is_needed(puzzle: Puzzle, cells: tuple[int, ...]) -> bool:
    """Cells of one region differ anyway."""
    return len({puzzle.regions[cell] for cell in cells}) > 1
