"""Numberlink: a path joins each pair. Paths do not meet, and they fill the board if any can."""

from collections.abc import Iterable, Iterator
from itertools import chain

from gridsight_puzzles.answers.links import Paths
from gridsight_puzzles.board import Board, Edge, edge
from gridsight_puzzles.genres.linking import LinkRulebook, walk
from gridsight_puzzles.marks.disc import PathEnd
from gridsight_puzzles.marks.line import Link, Wall
from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_puzzles.places import sides_by_vertex
from gridsight_puzzles.puzzle import Clue, Puzzle
from gridsight_puzzles.rulebook import UrlForms
from gridsight_puzzles.wording import counted

_UNPAIRED = 0.15
"""The odds that a clue lacks its one partner because something was misread."""
_FEWEST_PAIRS = 3
"""Fewer turn up by chance in any genre."""
_SKIPPED, _MOST_SKIPPED = 0.2, 2
"""The odds that numbered pairs leave a number out. One misreading can skip many, so only two count."""


def ends_of(puzzle: Puzzle) -> dict[Clue, list[int]]:
    ends: dict[Clue, list[int]] = {}
    for cell, clue in enumerate(puzzle.clues):
        if clue is not None:
            ends.setdefault(clue, []).append(cell)
    return ends


def rings(board: Board) -> list[list[Edge]]:
    """The edges around each point within the board. A path that takes all but one of them doubles back."""
    inner = (sides for sides in sides_by_vertex(board) if all(place.side is None for place in sides))
    return [[edge(*place.cells) for place in sides] for sides in inner]


class Numberlink(LinkRulebook):
    name = "numberlink"
    title = "Numberlink"
    other_names = ("Flow", "Flow Free", "Arukone")
    tilings = ("square", "hex")
    kinds = (PathEnd, Wall, Link)
    style = Paths
    takes_any_answer = True

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Join each pair by a path. Paths never meet, and they fill the board."

    def cells_to_fill(self, puzzle: Puzzle) -> set[int]:
        """All but those that are walled off."""
        return {cell for pair in self.open_edges(puzzle) for cell in pair}

    def plausibility(self, puzzle: Puzzle) -> float:
        ends = ends_of(puzzle)
        unpaired = sum(abs(len(cells) - 2) for cells in ends.values())
        highest = max((clue for clue in ends if isinstance(clue, int)), default=0)
        skipped = min(max(highest - len(ends), 0), _MOST_SKIPPED)
        return _UNPAIRED**unpaired * _SKIPPED**skipped * (len(ends) >= _FEWEST_PAIRS)

    def refusal(self, puzzle: Puzzle) -> Outcome | None:
        if not (ends := ends_of(puzzle)):
            return Outcome("unsolvable", message="There is no pair to join.")
        if not (odd := {clue: cells for clue, cells in ends.items() if len(cells) != 2}):
            return None
        clue, cells = next(iter(odd.items()))
        message = f"A path has two ends, but {PathEnd(self, puzzle).described(clue)} has {len(cells)}."
        return Outcome("unsolvable", clash=tuple(sorted(chain(*odd.values()))), message=message)

    def oddity(self, puzzle: Puzzle, solution: Solution) -> str | None:
        """With a pair missed or mistaken there is often some answer, but hardly ever a tidy one."""
        lines, advice = set(solution.lines), "Check that every pair was read, and the whole board."
        if empty := self.cells_to_fill(puzzle).difference(*lines):
            gaps = counted(len(empty), "cell")
            return f"No answer was found that fills the board, so this one leaves {gaps} empty. {advice}"
        if any(len(lines.intersection(ring)) >= len(ring) - 1 for ring in rings(puzzle.board)):
            return f"A path doubles back to fill the board, which set puzzles seldom need. {advice}"
        return None

    def broken_lines(self, puzzle: Puzzle, solution: Solution, drawn: Board) -> Iterator[str]:
        paths = [(walk(drawn, start), end) for start, end in ends_of(puzzle).values()]
        for path, end in paths:
            if path[-1] != end or any(puzzle.clues[cell] is not None for cell in path[1:-1]):
                yield f"no path joins {puzzle.board.names[path[0]]} to its partner"
        if sum(len(path) - 1 for path, _ in paths) != len(solution.lines):
            yield "a line is on no path"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink

        yield puzzlink.form("numlin numberlink arukone", puzzlink.Numbers())
