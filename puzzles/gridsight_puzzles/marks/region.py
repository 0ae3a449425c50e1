"""The irregular area that a cell belongs to, and the corrections that move a cell between groups."""

from collections.abc import Iterable

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import Key, Kind
from gridsight_puzzles.places import Place, side_called
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle, in_cell
from gridsight_puzzles.spelling import TEN_ONWARDS, Spelling

ALONE = "alone"
JOINS = {"left": "Join ←", "top": "Join ↑", "bottom": "Join ↓", "right": "Join →"}
"""As corrections, these words move one cell into the group on that side of it."""


def regions_of(puzzle: Puzzle) -> list[tuple[int, ...]]:
    """The cells of each."""
    return puzzle.board.grouped(puzzle.regions) if puzzle.regions else []


class Region(Kind):
    """Its borders are drawn with the board's ruling."""

    name, plural, form = "region", "regions", "cell"
    sights = ("wall", "box", "colour")
    spelling = Spelling("a number or a letter", TEN_ONWARDS)
    is_grouping = True

    def allows(self, value: Clue) -> bool:
        return isinstance(value, int)

    def check(self) -> None:
        if not self.puzzle.regions:
            raise BadInputError(f"'regions': {self.rulebook.title} needs them")
        super().check()

    def keypad(self) -> list[Key]:
        return grouping_keys(self.name)

    def corrected(self, place: Place, word: str) -> list[Mark]:
        """Several cells are moved together. They make a new region, unless the word names one."""
        if place.side is not None:
            return super().corrected(place, word)
        region: Clue = max(self.puzzle.regions) + 1
        if word in JOINS:
            region = self.puzzle.regions[neighbour(self.board, place.cells[0], word)]
        elif word != ALONE:
            region = self.typed(word)
        return [in_cell(self.name, cell, region) for cell in place.cells]

    def stand_ins(self) -> Iterable[Mark]:
        """Each row is a region, and a cell that was added later is one by itself."""
        regions, top = self.puzzle.regions, self.board.origin[0]
        if not regions:
            return [in_cell(self.name, cell, row - top) for cell, (row, _) in enumerate(self.board.cells)]
        unused = max(mark.value for mark in self.marks() if isinstance(mark.value, int)) + 1
        added = (cell for cell, region in enumerate(regions) if not self.allows(region))
        return [in_cell(self.name, cell, region) for region, cell in enumerate(added, unused)]


def grouping_keys(noun: str) -> list[Key]:
    return [*(Key(word, label) for word, label in JOINS.items()), Key(ALONE, f"Own {noun}")]


def neighbour(board: Board, cell: int, word: str) -> int:
    side = side_called(board, cell, word)
    if side is None or (other := board.across[cell][side]) is None:
        raise BadInputError(f"{board.names[cell]} has no cell at its {word}")
    return other
