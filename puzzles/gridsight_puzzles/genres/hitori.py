"""Hitori: shade cells until no number repeats in a line. They share no side, and the rest hang together."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles.answers.shading import Blackouts
from gridsight_puzzles.marks.count import Numeral
from gridsight_puzzles.marks.shade import Blackout
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import WHITE, Puzzle
from gridsight_puzzles.rulebook import Rulebook, UrlForms
from gridsight_puzzles.spelling import symbol

_SMALLEST = 4
"""Cells on a side. A smaller table of numbers has one solution too often by chance."""
_REPEATS = (0.15, 0.75)
"""For each cell of a real puzzle, how many numbers are one too many in their row, or in their column."""
_BARE = 0.04
"""A table of numbers looks the same, so only a unique solution vouches for it."""


def repeats(puzzle: Puzzle) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each set of equal numbers in one line, with what a sentence calls it."""
    board = puzzle.board
    for axis, noun in enumerate(("row", "column")):
        equal: dict[str, list[int]] = {}
        for cell, (at, clue) in enumerate(zip(board.cells, puzzle.clues, strict=True)):
            if clue is not None:
                equal.setdefault(f"the {clue}s of {noun} {at[axis] - board.origin[axis] + 1}", []).append(
                    cell
                )
        yield from ((name, tuple(cells)) for name, cells in equal.items() if len(cells) > 1)


def _are_within_its_side(puzzle: Puzzle) -> bool:
    return all(clue in range(1, max(puzzle.board.span) + 1) for clue in puzzle.clues)


class Hitori(Rulebook):
    name = "hitori"
    title = "Hitori"
    other_names = ("Singles",)
    tilings = ("square",)
    needs_rectangle = True
    kinds = (Numeral, Blackout)
    style = Blackouts

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Shade out repeats. Shaded cells share no side, and the rest stay joined."

    def plausibility(self, puzzle: Puzzle) -> float:
        """With hidden numbers it may be an answer, in which nothing repeats."""
        board, hidden = puzzle.board, puzzle.clues.count(None)
        surplus = (sum(len(cells) - 1 for _, cells in repeats(puzzle)) + hidden) / len(board)
        is_small = all(not isinstance(clue, int) or clue <= 2 * max(board.span) for clue in puzzle.clues)
        return _BARE * (is_small and min(board.span) >= _SMALLEST and _REPEATS[0] < surplus < _REPEATS[1])

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board, values = puzzle.board, solution.values
        white = {cell for cell, value in enumerate(values) if value == WHITE}
        yield from (f"{name} repeat" for name, cells in repeats(puzzle) if len(white.intersection(cells)) > 1)
        yield from (f"{board.names[cell]} has no number" for cell in white if puzzle.clues[cell] is None)
        yield from (
            f"black cells touch at {board.names[a]}" for a, b in board.edges if white.isdisjoint((a, b))
        )
        if len(board.clusters(white)) > 1:
            yield "the white cells are not all joined"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("hitori", puzzlink.EveryNumber())
        yield tatham.form(
            "singles",
            tatham.Size(range(2, 36)),
            tatham.Characters({symbol(n): n for n in range(1, 36)}, _are_within_its_side),
        )
