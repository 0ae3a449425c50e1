"""What every genre must say of itself. All else works from its kinds of mark and its style of answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from gridsight_puzzles.answers.style import Style
from gridsight_puzzles.board import Board, Edge, Tiling
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import Kind, Sight
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Across, Place
from gridsight_puzzles.puzzle import KINDS_WITH_FIELDS, Clue, Puzzle, Rules, in_order, marks_of
from gridsight_puzzles.scene.ruling import ruled
from gridsight_puzzles.scene.shapes import Shape

if TYPE_CHECKING:
    from gridsight_puzzles.formats.urls.form import UrlForm

UrlForms = Iterable["UrlForm"]
_MISREAD, _CLUES_PER_MISREADING = 0.1, 30
"""The odds that one of about so many clues is misread."""


class Balance(NamedTuple):
    """The numbers at these places, each times its sign, make the total."""

    signs: Mapping[Place, int]
    total: int
    amount: Callable[[Clue], int | None] = lambda value: value if isinstance(value, int) else None
    """The number that a mark's value stands for, if any."""


def odds_of_few(count: float, least: float, steepness: int = 4) -> float:
    """For `plausibility`: 1 from `least` up. Each step of steepness halves the odds of half as many."""
    return min(count / least, 1) ** steepness


def odds_of_misreadings(faults: int, clues: int) -> float:
    """For `plausibility`: of so many clues that cannot be right. Among many clues, each counts less."""
    return float(_MISREAD ** (faults / (1 + clues / _CLUES_PER_MISREADING)))


class Rulebook(ABC):
    name: ClassVar[str]
    """As in files and on the command line."""
    title: ClassVar[str]
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else a page's title, a file or the user may call it."""
    lookalike: ClassVar[str] = ""
    """A game that we do not know, and whose boards look the same."""
    tilings: ClassVar[tuple[Tiling, ...]]
    """The usual one first."""
    kinds: ClassVar[tuple[type[Kind], ...]]
    """The kinds of mark that it allows, the clues in its cells first."""
    needs: ClassVar[tuple[Sight, ...]] = ()
    """What a picture must show to be taken for this genre."""
    style: ClassVar[type[Style]]
    settings: ClassVar[tuple[str, ...]] = ()
    """The fields of `Rules` that this genre has."""
    symbol_sets: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """What a puzzle's `symbols` may be, where they are pictures."""
    needs_rectangle: ClassVar[bool] = False
    """Whether its board must be a full rectangle."""
    has_free_outline: ClassVar[bool] = False
    """Whether its board can have any shape, so that a cell more or less makes another puzzle."""
    allows_holes: ClassVar[bool] = False
    takes_any_answer: ClassVar[bool] = False
    """Whether a puzzle counts as solved without a proof that its answer is the only one."""
    room: ClassVar[float] = 1.0
    """How wide its cells are printed, in pitches."""
    usual_size: ClassVar[tuple[int, int]] = (9, 9)
    """Rows and columns, as `empty_board` takes them."""

    def empty_board(self, rows: int, cols: int) -> Board:
        """A board of its usual tiling, for the user to fill in."""
        tiling = self.tilings[0]
        cells = (
            (col - row // 2, row) if tiling == "hex" else (row, col)
            for row in range(rows)
            for col in range(cols)
        )
        return Board(tiling, tuple(cells))

    def title_of(self, puzzle: Puzzle) -> str:
        """The name that its player knows, where that is clear, with any rule that a board does not show."""
        return self.title

    def kinds_on(self, puzzle: Puzzle) -> dict[str, Kind]:
        return {kind.name: kind(self, puzzle) for kind in self.kinds}

    def style_on(self, puzzle: Puzzle) -> Style:
        return self.style(self, puzzle)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        """The door: fills in the default rules, and refuses a puzzle that could trip what follows."""
        if puzzle.board.tiling not in self.tilings:
            raise BadInputError(f"'grid': {self.title} is not played on a {puzzle.board.tiling} grid")
        if not puzzle.clues:
            raise BadInputError("'clues' is empty")
        for part in ("clues", "entries", "regions"):
            if (count := len(getattr(puzzle, part))) not in (0, len(puzzle.board)):
                raise BadInputError(f"'{part}' has {count} items, but there are {len(puzzle.board)} cells")
        self._check_kinds(puzzle)
        if self.symbol_sets and puzzle.symbols not in ((), *self.symbol_sets):
            raise BadInputError(
                f"'symbols' must be {' or '.join(repr(' '.join(s)) for s in self.symbol_sets)}"
            )
        rules = self.full_rules(puzzle)
        own = Rules(**{setting: getattr(rules, setting) for setting in self.settings})
        puzzle = replace(puzzle, genre=self.name, rules=own)
        if puzzle.marks:
            kinds = self.kinds_on(puzzle)
            puzzle = replace(puzzle, marks=in_order(kinds[mark.kind].in_order(mark) for mark in puzzle.marks))
        for kind in self.kinds_on(puzzle).values():
            kind.check()
        return puzzle

    def _check_kinds(self, puzzle: Puzzle) -> None:
        own = {kind.name for kind in self.kinds}
        for name, field in (("entry", "entries"), ("dot", "dots"), ("region", "regions")):
            if all(kind.plural != field for kind in self.kinds) and next(marks_of(puzzle, name), None):
                raise BadInputError(f"'{field}': {self.title} has no {field}")
        for mark in puzzle.marks:
            if mark.kind not in own or mark.kind in KINDS_WITH_FIELDS:
                raise BadInputError(f"'marks': {self.title} has no {mark.kind[:30]!r} among its marks")

    def full_rules(self, puzzle: Puzzle) -> Rules:
        """The puzzle's rules with the defaults filled in. Refuses a board that they do not fit."""
        if self.needs_rectangle and not puzzle.board.is_rectangle:
            raise BadInputError(f"'cells': {self.title} needs a full rectangle")
        return puzzle.rules

    def variants(self, puzzle: Puzzle) -> Iterable[tuple[Rules, float]]:
        """Where a board does not show its rules: those that it may have, with their odds, the usual first."""
        return ()

    def edges(self, puzzle: Puzzle) -> tuple[Edge, ...]:
        """The pairs of cells that touch."""
        return puzzle.board.edges

    def across(self, puzzle: Puzzle) -> Across:
        return puzzle.board.across

    def areas(self, puzzle: Puzzle) -> list[tuple[int, ...]]:
        """The groups of cells that are drawn with a thick border."""
        return []

    def written(self, number: int) -> str:
        """A number as this genre prints it."""
        return str(number)

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        """The empty board, for print."""
        return ruled(puzzle.board, self.areas(puzzle))

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        """Sentences to print under the board, for the rules that it does not show."""
        return ()

    def url_forms(self) -> UrlForms:
        """How other sites write it in a URL. It imports their modules itself, as few commands need them."""
        return ()

    def balances(self, puzzle: Puzzle) -> Iterable[Balance]:
        """What its clues must add up to, whatever the answer."""
        return ()

    def plausibility(self, puzzle: Puzzle) -> float:
        """From 0 to 1: how much clues that were read from a picture look like this genre's."""
        return 1.0

    def oddity(self, puzzle: Puzzle, solution: Solution) -> str | None:
        """Why a valid solution still suggests that the puzzle was misread, if it does."""
        return None

    def faults(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        """The rule checker: each way in which `solution` breaks the rules. It knows nothing of SAT."""
        if self.style_on(puzzle).fits(solution):
            yield from self.broken_rules(puzzle, solution)
        else:
            yield "not every cell has a value that it can take"

    @abstractmethod
    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        """The genre's part of the checker, for a solution that fits its style."""
