"""Masyu: one loop through cells' centres and every pearl.

It goes straight through a white pearl, and turns just before or after. It turns on a black pearl, and goes
straight through the next cell each way.
"""

from collections.abc import Iterable, Iterator

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.linking import LinkRulebook
from gridsight_puzzles.marks.disc import BLACK_PEARL, WHITE_PEARL, Pearl
from gridsight_puzzles.marks.line import Link
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import UrlForms

_PEARLS = (0.06, 0.65)
"""The share of the cells that hold one."""
_IMPOSSIBLE = 0.1
"""The odds that a pearl which no loop could pass was misread."""


class _LinkThroughPearls(Link):
    clearance = 0


def ways_through(puzzle: Puzzle, cell: int) -> list[tuple[int, ...]]:
    """Each run of cells by which the loop could satisfy the pearl there."""
    board, (row, col) = puzzle.board, puzzle.board.cells[cell]
    if puzzle.clues[cell] == BLACK_PEARL:
        shapes = [[(2 * y, 0), (y, 0), (0, 0), (0, x), (0, 2 * x)] for y in (-1, 1) for x in (-1, 1)]
    else:
        shapes = [[(0, -x), (0, 0), (0, x), (y, x)] for y in (-1, 1) for x in (-1, 1)]
        shapes += [[(x, y) for y, x in shape] for shape in shapes]
    runs = ([(row + y, col + x) for y, x in shape] for shape in shapes)
    return [tuple(board.index[at] for at in run) for run in runs if all(at in board.index for at in run)]


class Masyu(LinkRulebook):
    name = "masyu"
    title = "Masyu"
    other_names = ("Pearl", "Mashu")
    kinds = (Pearl, _LinkThroughPearls)
    needs = ("disc",)
    has_free_outline = True

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Draw one loop: straight on white, next to a turn; turning on black, between straights."

    def plausibility(self, puzzle: Puzzle) -> float:
        """A black pearl cannot have another next to it both ways along a line."""
        clues = puzzle.clues
        pearls = [cell for cell, clue in enumerate(clues) if clue]

        def is_open(cell: int, way: tuple[int, ...]) -> bool:
            return clues[cell] != BLACK_PEARL or BLACK_PEARL not in (clues[way[1]], clues[way[3]])

        stuck = sum(not any(is_open(cell, way) for way in ways_through(puzzle, cell)) for cell in pearls)
        return _IMPOSSIBLE**stuck * (_PEARLS[0] <= len(pearls) / len(clues) <= _PEARLS[1])

    def broken_lines(self, puzzle: Puzzle, solution: Solution, drawn: Board) -> Iterator[str]:
        visited = {cell for pair in solution.lines for cell in pair}
        if len(drawn.clusters(visited)) != 1 or any(len(drawn.neighbours[cell]) != 2 for cell in visited):
            yield "the lines are not one loop"
            return

        def turns(cell: int) -> bool:
            (row, col), (to_row, to_col) = (puzzle.board.cells[other] for other in drawn.neighbours[cell])
            return row != to_row and col != to_col

        for cell, clue in enumerate(puzzle.clues):
            name, is_black = puzzle.board.names[cell], clue == BLACK_PEARL
            if clue and cell not in visited:
                yield f"the loop misses {name}"
            elif clue and (turns(cell) != is_black or any(map(turns, drawn.neighbours[cell])) == is_black):
                yield f"the loop turns wrongly at or next to {name}"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("masyu mashu pearl", puzzlink.Circles(colours=(WHITE_PEARL, BLACK_PEARL)))
        yield tatham.form(
            "pearl",
            tatham.Size(range(5, 201), accepted="(d[a-z])?n?"),
            tatham.Characters({"W": WHITE_PEARL, "B": BLACK_PEARL}),
        )
