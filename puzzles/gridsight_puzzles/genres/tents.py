"""Tents: each tree has a tent of its own beside it. Tents never touch. A number counts its line's tents."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles.answers.symbols import Symbols
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.outside import LineTotal
from gridsight_puzzles.marks.token import TREE, Piece, Tree
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import LEFT, TOP, line_from
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rectangles import columns, rows, squares_of_four
from gridsight_puzzles.rulebook import Balance, Rulebook, UrlForms
from gridsight_puzzles.scene import icons
from gridsight_puzzles.scene.shapes import Colour, Shape
from gridsight_puzzles.spelling import LETTERS

_TREES = (0.08, 0.32)
"""The shares of the cells that hold one in real puzzles, with room to spare."""
_MISCOUNTED = 0.3
"""The odds of each tent by which a full set of totals misses the number of trees."""
_MOST_OFF = 4
"""One misread total can be out by more, so further tents cost nothing."""


class Tent(Piece):
    noun, character = "tent", "▲"

    def icon(self, ink: Colour) -> Iterable[Shape]:
        return icons.tent(ink)


class Tents(Rulebook):
    name = "tents"
    title = "Tents"
    other_names = ("Tents and Trees",)
    tilings = ("square",)
    needs_rectangle = True
    kinds = (Tree, Tent, LineTotal)
    style = Symbols

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        yield "Each tree has its own tent beside it. No two tents touch."
        yield "A number counts the tents in its line."

    def balances(self, puzzle: Puzzle) -> Iterable[Balance]:
        """Where every row has a total, or every column, they count all the trees."""
        board = puzzle.board
        places = {frozenset(line_from(board, place)): place for _, place, _ in marks_of(puzzle, "outside")}
        for lines in (rows(board), columns(board)):
            if places.keys() >= (wanted := set(map(frozenset, lines.values()))):
                yield Balance({places[line]: 1 for line in wanted}, len(trees(puzzle)))

    def plausibility(self, puzzle: Puzzle) -> float:
        totals = {mark.place: int(mark.value or 0) for mark in puzzle.marks}
        off = sum(
            abs(sum(map(totals.__getitem__, each.signs)) - each.total) for each in self.balances(puzzle)
        )
        return (_TREES[0] < len(trees(puzzle)) / len(puzzle.board) < _TREES[1]) * _MISCOUNTED ** min(
            off, _MOST_OFF
        )

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board, values = puzzle.board, solution.values
        tents = {cell for cell, value in enumerate(values) if value}
        if not tents.isdisjoint(trees(puzzle)):
            yield "a tent stands on a tree"
        elif not _pair_off(board, trees(puzzle), tents):
            yield "the trees and tents do not pair off"
        for cells in squares_of_four(board):
            if len(tents.intersection(cells)) > 1:
                yield f"two tents touch near {board.names[cells[0]]}"
        for _, place, total in marks_of(puzzle, "outside"):
            if len(tents.intersection(line_from(board, place))) != total:
                yield f"the line from {board.names[place.cells[0]]} has not {total} tents"

    def url_forms(self) -> UrlForms:
        from gridsight_puzzles.formats.urls import puzzlink, tatham

        yield puzzlink.form("tents", puzzlink.OutsideNumbers((TOP, LEFT)), puzzlink.Scattered(TREE))
        yield tatham.form(
            "tents",
            tatham.Size(range(4, 201)),
            tatham.Leaps({TREE: "_" + LETTERS}),
            tatham.Outside((TOP, LEFT), ",", ",", "[0-9]{1,4}"),
        )


def trees(puzzle: Puzzle) -> list[int]:
    return [cell for cell, clue in enumerate(puzzle.clues) if clue is not None]


def _pair_off(board: Board, trees: list[int], tents: set[int]) -> bool:
    """Each tree in turn takes a free tent, by a chain of trees that each give theirs up for another."""
    tent_of: dict[int, int] = {}
    tree_of: dict[int, int] = {}
    for first in trees:
        wanted_by, waiting = dict[int, int](), [first]
        for tree in waiting:
            for tent in tents.intersection(board.neighbours[tree]) - wanted_by.keys():
                wanted_by[tent] = tree
                waiting += [tree_of[tent]] if tent in tree_of else []
        free = next((tent for tent in wanted_by if tent not in tree_of), None)
        if free is None:
            return False
        while free is not None:
            tree_of[free] = taker = wanted_by[free]
            tent_of[taker], free = free, tent_of.get(taker)
    return len(trees) == len(tents)
