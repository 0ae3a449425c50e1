"""Star Battle: so many stars in each row, column and region. No two touch, even at a corner."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import NoClue
from gridsight_puzzles.marks.region import Region, regions_of
from gridsight_puzzles.marks.token import CROWNS, Star
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rectangles import Cells, columns, rows, squares_of_four
from gridsight_puzzles.rulebook import Rulebook, UrlForms
from gridsight_puzzles.wording import counted

_ROWS_PER_STAR = 4
"""With fewer, the stars cannot keep apart. With just so many, they can in only two ways."""
_FEWER_STARS = 0.5
"""The odds of each star fewer than a board has room for."""
_PACKED = 0.125
"""The odds of a board with just that many rows for each star."""
_SMALLEST = 4
"""Rows. On fewer, stars cannot keep apart."""


class StarBattle(Rulebook):
    name = "starbattle"
    title = "Star Battle"
    other_names = ("Queens", "Two Not Touch", "Parks")
    lookalike = "LITS"
    tilings = ("square",)
    usual_size = (8, 8)
    kinds = (Star, Region, NoClue)
    style = Symbols
    settings = ("stars",)
    symbol_sets = (CROWNS,)

    def title_of(self, puzzle: Puzzle) -> str:
        if Star(self, puzzle).is_crown:
            return "Queens"
        return f"{self.title} with {counted(puzzle.rules.stars or 1, 'star')}"

    def full_rules(self, puzzle: Puzzle) -> Rules:
        side, stars = puzzle.board.span[0], puzzle.rules.stars
        if len(puzzle.board) != side**2 or not puzzle.board.is_rectangle:
            raise BadInputError(f"'cells': {self.title} needs a full square")
        if stars is not None and not 0 < stars <= side:
            raise BadInputError(f"'stars' must be from 1 to {side}, not {stars}")
        return Rules(stars=stars or _usual_stars(puzzle))

    def variants(self, puzzle: Puzzle) -> Iterable[tuple[Rules, float]]:
        usual = _usual_stars(puzzle)
        yield from ((Rules(stars=usual - fewer), _FEWER_STARS**fewer) for fewer in range(usual))
        if puzzle.board.span[0] == _ROWS_PER_STAR * (usual + 1):
            yield Rules(stars=usual + 1), _PACKED

    def units(self, puzzle: Puzzle) -> dict[str, Cells]:
        """Each takes the same number of stars."""
        names = puzzle.board.names
        regions = {f"the region of {names[cells[0]]}": cells for cells in regions_of(puzzle)}
        return regions | rows(puzzle.board) | columns(puzzle.board)

    def areas(self, puzzle: Puzzle) -> list[tuple[int, ...]]:
        return regions_of(puzzle)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        stars = counted(puzzle.rules.stars or 1, Star(self, puzzle).noun)
        yield f"Put {stars} in each row, column and region. No two touch."

    def plausibility(self, puzzle: Puzzle) -> float:
        return float(len(set(puzzle.regions)) == puzzle.board.span[0] >= _SMALLEST)

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        for name, cells in self.units(puzzle).items():
            if (count := sum(solution.values[cell] for cell in cells)) != puzzle.rules.stars:
                yield f"{name} has {counted(count, 'star')}"
        for cells in squares_of_four(puzzle.board):
            if sum(solution.values[cell] for cell in cells) > 1:
                yield f"two stars touch near {puzzle.board.names[cells[0]]}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink

        yield puzzlink.form("starbattle", puzzlink.Setting("stars"), puzzlink.Regions())


def _usual_stars(puzzle: Puzzle) -> int:
    """As many as the board and its tightest region have room for."""
    board = puzzle.board
    regions = regions_of(puzzle) if len(puzzle.regions) == len(board) else []
    return max(min([(board.span[0] - 1) // _ROWS_PER_STAR, *(_room(board, cells) for cells in regions)]), 1)


def _room(board: Board, cells: Cells) -> int:
    """No more stars fit than squares of four cover the cells."""
    positions = [board.cells[cell] for cell in cells]
    shifts = ((0, 0), (0, 1), (1, 0), (1, 1))
    return min(len({((r + down) // 2, (c + right) // 2) for r, c in positions}) for down, right in shifts)
