"""How a puzzle looks. The defaults are plain black print; lengths are in pitches unless stated."""

from dataclasses import dataclass
from typing import Literal

from benchmarks.synthetic.drawing.pen import Colour
from benchmarks.synthetic.drawing.typefaces import BUILT_IN, Typeface

Lines = Literal["solid", "dashed", "broken", "tiles", "boxes", "none"]
Chrome = Literal["none", "caption", "phone", "site"]
Backing = Literal["none", "tint", "disc"]
Stacks = Literal["bare", "boxes", "strips"]
Tens = Literal["numbers", "lower", "upper"]


@dataclass(frozen=True)
class Theme:
    page: Colour = (255, 255, 255)
    cell: Colour = (255, 255, 255)
    ink: Colour = (0, 0, 0)
    line: Colour = (0, 0, 0)
    border: Colour = (0, 0, 0)
    tint: Colour = (226, 226, 226)
    """Behind clues, and on every other box."""
    highlight: Colour = (187, 222, 251)
    accent: Colour = (40, 90, 200)
    """A player's digits, and an app's bars and keys."""
    shade: Colour = (60, 60, 66)
    """A player's black cells."""

    @property
    def is_dark(self) -> bool:
        return sum(self.cell) < sum(self.ink)


DARK = Theme(
    page=(22, 24, 29),
    cell=(22, 24, 29),
    ink=(235, 235, 235),
    line=(85, 88, 96),
    border=(200, 200, 205),
    tint=(50, 53, 61),
    highlight=(38, 70, 110),
    accent=(110, 170, 255),
    shade=(125, 128, 138),
)


@dataclass(frozen=True)
class Style:
    pitch: int = 48
    """In pixels."""
    stretch: float = 1.0
    """A cell's width over its height."""
    margin: float = 0.6
    theme: Theme = Theme()

    lines: Lines = "solid"
    thin: float = 0.02
    """The lines between cells, or the gaps between tiles."""
    thick: float = 0.07
    """The lines round boxes and faces, or the gaps between boxes of tiles."""
    outline: float = 0.07
    """The board's border, holes included. It may be 0."""

    typeface: Typeface = BUILT_IN
    digit: float = 0.48
    """A digit's height."""
    bold: bool = False
    tens: Tens = "numbers"
    """Whether ten is written 10, a or A. Nets always use letters."""
    backing: Backing = "none"
    """What lies behind a clue."""
    black_zeros: bool = False
    chequered: bool = False
    """Tints every other box, or a net's largest faces."""

    dot: float = 0.12
    """A dot's radius."""
    inverted_dots: bool = False
    """In a dark theme, a black dot is the solid one, as when a light page is inverted."""
    dots_on_both_sides: bool = True
    """Of a net's cut edge."""
    edge_marks: bool = False

    box: float = 0.64
    """A cell's width, where `lines` are boxes that stand apart."""
    vertex: float = 0.06
    """The radius of the dots of a board for a loop."""
    label: float = 0.17
    """The height of a number in a corner."""
    cage_inset: float = 0.09
    solid_cages: bool = False
    diagonal_lines: bool = False
    """Else the diagonals are tinted."""
    dark_blocks: bool = False
    stacks: Stacks = "bare"
    """What a Nonogram's clues stand on."""
    disc: float = 0.36
    """The radius of a clue that is a disc. With 0, its number stands bare."""
    link: float = 0.16
    """The width of a player's line between cells' centres."""

    selection: bool = False
    """Highlights a cell, with its row and column."""
    pencil_marks: float = 0.0
    """The share of empty cells that hold some."""
    entries_in_ink: bool = False
    """A player's digits differ from bold clues by weight alone."""
    scribbled: bool = False
    """A player's shading is in pencil."""

    chrome: Chrome = "none"
    zoom: float = 1.0
    """Resizes the finished picture, as a messenger or a web page does."""
    jpeg_quality: int | None = None
