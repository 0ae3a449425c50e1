"""A cell's colour, as an index into the puzzle's palette."""

import colorsys
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import product

from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.kind import InCell, Key
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle, in_cell
from gridsight_puzzles.scene.shapes import PAPER, Colour, Disc, Shape
from gridsight_puzzles.spelling import Spelling

MAX_COLOURS = 36
PALEST = 232
"""Empty space is printed white, so no colour is printed with all its channels above this."""
HOLES = frozenset("_.-")
"""No cell is without a colour, so in text a blank is a hole."""

_DEFAULTS: tuple[Colour, ...] = (
    (205, 55, 55),
    (25, 125, 130),
    (232, 185, 50),
    (45, 55, 115),
    (140, 190, 80),
    (215, 110, 190),
    (95, 180, 235),
    (115, 70, 40),
)
_GOLDEN_TURN = 0.382
"""Steps of this much keep any number of hues apart."""


def colours(puzzle: Puzzle) -> tuple[int, ...]:
    """Each cell's colour."""
    return tuple(clue for clue in puzzle.clues if isinstance(clue, int))


def colour_name(puzzle: Puzzle, colour: int) -> str:
    return puzzle.palette[colour].name if colour < len(puzzle.palette) else f"colour {colour}"


def colour_rgb(puzzle: Puzzle, colour: int) -> Colour:
    if colour < len(puzzle.palette):
        return puzzle.palette[colour].rgb
    if colour < len(_DEFAULTS):
        return _DEFAULTS[colour]
    red, green, blue = colorsys.hsv_to_rgb(colour * _GOLDEN_TURN % 1, 0.7, 0.45 + 0.25 * (colour % 3))
    return round(255 * red), round(255 * green), round(255 * blue)


class CellColour(InCell):
    """It is printed with the board's ruling, which lies over it."""

    sights = ("colour", "wall", "box", "diagonal", "block")
    spelling = Spelling("a colour's number, or a word from a 'palette:'", holes=HOLES)

    def allows(self, value: Clue) -> bool:
        return value in range(len(self.puzzle.palette) or MAX_COLOURS)

    @cached_property
    def _by_name(self) -> dict[str, int]:
        return {swatch.name.lower(): colour for colour, swatch in enumerate(self.puzzle.palette)}

    def typed(self, word: str) -> Clue:
        return self._by_name.get(word, super().typed(word))

    def described(self, value: Clue) -> str:
        return colour_name(self.puzzle, value) if isinstance(value, int) else "nothing"

    def keypad(self) -> list[Key]:
        """Without a palette, one colour more than is in use."""
        puzzle = self.puzzle
        used = range(len(puzzle.palette) or min(max(colours(puzzle)) + 2, MAX_COLOURS))
        return [Key(colour, colour_name(puzzle, colour), colour_rgb(puzzle, colour)) for colour in used]

    def stand_ins(self) -> Iterable[Mark]:
        return [in_cell(self.name, cell, 0) for cell, clue in enumerate(self.puzzle.clues) if clue is None]

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        yield Disc(self.centre(mark), 0.17, PAPER)
        yield Disc(self.centre(mark), 0.15, colour_rgb(self.puzzle, int(mark.value or 0)))


def with_empty_space(board: Board) -> Board:
    """The board with its empty space, so that parts which do not touch are still printed as one grid."""
    if board.tiling == "hex":
        return board
    axes = (range(start, start + length) for start, length in zip(board.origin, board.span, strict=True))
    return replace(board, cells=tuple(product(*axes)))
