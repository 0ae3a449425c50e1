"""Minesweeper: an open cell counts the mines around it. The answer is what is certain, and no more."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.certainties import Certainties
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.count import Opened
from gridsight_puzzles.marks.token import MINE, SAFE, Flag
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import touching
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook, odds_of_few, odds_of_misreadings
from gridsight_puzzles.scene.shapes import Colour, Path, Shape

_COVER: Colour = (200, 205, 214)
_SIDE_BY_SIDE = 0.6
"""At least this share of the open cells share a side with another. Most games' clues stand apart."""


class Minesweeper(Rulebook):
    name = "minesweeper"
    title = "Minesweeper"
    other_names = ("Mines",)
    tilings = ("square", "hex")
    kinds = (Opened, Flag)
    needs = ("cover",)
    style = Certainties
    settings = ("mines",)

    def full_rules(self, puzzle: Puzzle) -> Rules:
        if (puzzle.rules.mines or 0) < 0:
            raise BadInputError("'mines' cannot be below 0")
        for name, clue, entry in zip(puzzle.board.names, puzzle.clues, puzzle.entries, strict=False):
            if clue is not None and entry is not None:
                raise BadInputError(f"'entries': {name} is open, so it cannot be marked")
        return puzzle.rules

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        covered = (cell for cell, clue in enumerate(puzzle.clues) if clue is None)
        yield from (Path(geometry.corners(puzzle.board, cell), _COVER) for cell in covered)
        yield from super().ruling(puzzle)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "A number counts the mines around it."
        if puzzle.rules.mines is not None:
            yield f"Mines in all: {puzzle.rules.mines}."

    def plausibility(self, puzzle: Puzzle) -> float:
        board, clues = puzzle.board, puzzle.clues
        counts = {cell: clue for cell, clue in enumerate(clues) if isinstance(clue, int)}
        if not counts or len(counts) == len(board):
            return 0.0
        joined = sum(any(other in counts for other in board.neighbours[cell]) for cell in counts)
        near = touching(board)
        too_high = sum(
            count > sum(clues[other] is None for other in near[cell]) for cell, count in counts.items()
        )
        side_by_side = odds_of_few(joined, _SIDE_BY_SIDE * len(counts), steepness=8)
        return side_by_side * odds_of_misreadings(too_high, len(counts))

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        """Each count must still be within reach."""
        board, values = puzzle.board, solution.values
        if any(None not in pair for pair in zip(puzzle.clues, values, strict=True)):
            yield "an open cell is marked"
        counts = [*zip(board.names, puzzle.clues, touching(board), strict=True)]
        for name, count, cells in [*counts, ("the board", puzzle.rules.mines, tuple(range(len(board))))]:
            covered = [values[cell] for cell in cells if puzzle.clues[cell] is None]
            if isinstance(count, int) and not covered.count(MINE) <= count <= len(covered) - covered.count(
                SAFE
            ):
                yield f"{name} cannot have {count} mines"
