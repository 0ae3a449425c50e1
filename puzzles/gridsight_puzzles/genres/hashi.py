"""Hashi: one or two straight bridges join islands, as many as each number. None cross, and all connect."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gridsight_puzzles.answers.links import Bridges
from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.genres.linking import LinkRulebook
from gridsight_puzzles.marks.disc import NumberedDisc
from gridsight_puzzles.marks.line import DOUBLE, Bridge, spanned
from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_puzzles.places import Across
from gridsight_puzzles.puzzle import Clue, Puzzle
from gridsight_puzzles.rulebook import UrlForms
from gridsight_puzzles.scene.shapes import PAPER, Colour, Shape

_SIDES = range(4)
_IMPOSSIBLE = 0.1
"""The odds that an island which cannot have its bridges was misread."""
_FEWEST_ISLANDS, _MOST_LAND = 4, 0.6
"""No real puzzle has fewer islands, or has them in a larger share of its cells."""


class Island(NumberedDisc):
    is_open = False
    radius = 0.44
    sights = (*NumberedDisc.sights, "dot", "sign", "wall", "cage line", "label", "diagonal")
    """Its rim may lie on its cell's sides, or beyond them."""

    def allows(self, value: Clue) -> bool:
        return value is None or value in range(1, DOUBLE * len(_SIDES) + 1)

    def fill(self, value: Clue) -> Colour:
        return PAPER


def islands(puzzle: Puzzle) -> list[int]:
    return [cell for cell, clue in enumerate(puzzle.clues) if clue]


def _are_apart(puzzle: Puzzle) -> bool:
    return not any(puzzle.clues[a] and puzzle.clues[b] for a, b in puzzle.board.edges)


class Hashi(LinkRulebook):
    name = "hashi"
    title = "Hashi"
    other_names = ("Bridges", "Hashiwokakero")
    kinds = (Island, Bridge)
    needs = ("disc",)
    style = Bridges
    most_lines = DOUBLE

    def across(self, puzzle: Puzzle) -> Across:
        """An island faces the next one in each direction."""
        steps = puzzle.board.across

        def facing(cell: int, side: int) -> int | None:
            other = steps[cell][side] if puzzle.clues[cell] else None
            while other is not None and not puzzle.clues[other]:
                other = steps[other][side]
            return other

        return [[facing(cell, side) for side in _SIDES] for cell in range(len(steps))]

    def edges(self, puzzle: Puzzle) -> tuple[Edge, ...]:
        facing = enumerate(self.across(puzzle))
        return tuple(sorted((a, b) for a, others in facing for b in others if b is not None and a < b))

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        return ()

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Connect all the islands by single or double bridges, as many as each number. None cross."

    def plausibility(self, puzzle: Puzzle) -> float:
        land, facing = islands(puzzle), Board.graph(len(puzzle.board), self.edges(puzzle))
        if not _FEWEST_ISLANDS <= len(land) <= _MOST_LAND * len(facing):
            return 0
        numbers = [int(clue or 0) for clue in puzzle.clues]
        most = [sum(min(numbers[other], DOUBLE) for other in others) for others in facing.neighbours]
        return _IMPOSSIBLE ** (
            sum(numbers[cell] > most[cell] for cell in land) + len(facing.clusters(land)) - 1
        )

    def refusal(self, puzzle: Puzzle) -> Outcome | None:
        """A SAT solver would take an age to find that the sum is odd."""
        if sum(int(clue or 0) for clue in puzzle.clues) % 2:
            return Outcome("unsolvable", message="A bridge has two ends, but the numbers have an odd sum.")
        return None if islands(puzzle) else Outcome("unsolvable", message="There is no island.")

    def broken_lines(self, puzzle: Puzzle, solution: Solution, drawn: Board) -> Iterator[str]:
        board, counts = puzzle.board, Counter(cell for pair in solution.lines for cell in pair)
        for cell in islands(puzzle):
            if counts[cell] != puzzle.clues[cell]:
                yield f"{board.names[cell]} has {counts[cell]} bridges"
        passed = Counter(cell for pair in drawn.edges for cell in spanned(board, pair))
        yield from (f"bridges cross at {board.names[cell]}" for cell, count in passed.items() if count > 1)
        if len(drawn.clusters(islands(puzzle))) != 1:
            yield "the islands are not all connected"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("hashi hashikake bridges", puzzlink.Numbers())
        yield tatham.form(
            "bridges",
            tatham.Size(range(3, 201), False, "m2", "(i[0-9]+e[0-9]+)?(m2)?(d[0-9])?"),
            tatham.Characters({str(n): n for n in range(1, 9)}, _are_apart),
        )
