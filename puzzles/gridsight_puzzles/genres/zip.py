"""Zip: one path through every cell, from 1 through the numbers in order to the highest."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.linking import LinkRulebook, walk
from gridsight_puzzles.marks.disc import NumberedDisc
from gridsight_puzzles.marks.line import Link, Wall
from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle

_OUT_OF_TURN = 0.08
"""The odds that a number is missing from the run because one was misread."""
_MOST_NUMBERED = 0.7
"""Of the cells. A fuller board is a calendar or a keypad."""


def stops(puzzle: Puzzle) -> list[int]:
    """The numbered cells, in order."""
    numbered = ((clue, cell) for cell, clue in enumerate(puzzle.clues) if isinstance(clue, int))
    return [cell for _, cell in sorted(numbered)]


def _missing(puzzle: Puzzle) -> set[int]:
    return set(range(1, max(len(stops(puzzle)), 2) + 1)).difference(puzzle.clues)


class Zip(LinkRulebook):
    name = "zip"
    title = "Zip"
    usual_size = (6, 6)
    kinds = (NumberedDisc, Wall, Link)
    needs = ("disc",)
    has_free_outline = True

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Draw one path through every cell, from 1 through the numbers in order."

    def plausibility(self, puzzle: Puzzle) -> float:
        return _OUT_OF_TURN ** len(_missing(puzzle)) * (
            len(stops(puzzle)) < _MOST_NUMBERED * len(puzzle.board)
        )

    def refusal(self, puzzle: Puzzle) -> Outcome | None:
        if not (missing := _missing(puzzle)):
            return None
        counts, cells = Counter(puzzle.clues), stops(puzzle)
        odd = (c for c in cells if counts[puzzle.clues[c]] > 1 or int(puzzle.clues[c] or 0) > len(cells))
        return Outcome("unsolvable", clash=tuple(sorted(odd)), message=f"The numbers lack a {min(missing)}.")

    def broken_lines(self, puzzle: Puzzle, solution: Solution, drawn: Board) -> Iterator[str]:
        wanted = stops(puzzle)
        path = walk(drawn, wanted[0])
        if not len(path) == len(solution.lines) + 1 == len(drawn):
            yield "the lines are not one path from 1 through every cell"
        elif [cell for cell in path if puzzle.clues[cell]] != wanted or path[-1] != wanted[-1]:
            yield "the path does not take the numbers in order, to end at the highest"
