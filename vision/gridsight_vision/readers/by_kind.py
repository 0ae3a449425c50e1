"""Which reader reads each kind of mark. Each is given as "module:name", and loaded when it is needed."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name

from gridsight_puzzles.marks.cage import Cage
from gridsight_puzzles.marks.colour import CellColour
from gridsight_puzzles.marks.count import Block, Count, Numeral, Opened
from gridsight_puzzles.marks.digit import Digit
from gridsight_puzzles.marks.disc import NumberedDisc, PathEnd, Pearl
from gridsight_puzzles.marks.dot import SideDot
from gridsight_puzzles.marks.line import Bridge, Line, Link, Wall
from gridsight_puzzles.marks.outside import LineTotal, Outside, Runs, RunSum
from gridsight_puzzles.marks.region import Region
from gridsight_puzzles.marks.sign import Likeness, Sign
from gridsight_puzzles.marks.token import BinaryEntry, Piece, Star, Tree
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.readers.subject import Reader

_KIND_READERS: Mapping[type, str] = {
    Region: "regions:read_regions",
    Cage: "cages:read_cages",
    RunSum: "sums:read_sums",
    Runs: "stacks:read_stacks",
    Outside: "outside:read_outside",
    CellColour: "colours:read_colours",
    Digit: "digits:read_digits",
    Numeral: "numerals:read_numerals",
    Count: "counts:read_counts",
    NumberedDisc: "numbered_discs:read_numbered_discs",
    PathEnd: "path_ends:read_path_ends",
    Pearl: "pearls:read_pearls",
    Wall: "walls:read_walls",
    Opened: "tiles:read_tiles",
    SideDot: "dots:read_dots",
    Sign: "signs:read_signs",
    Line: "lines:read_lines",
    Link: "links:read_links",
    Bridge: "links:read_bridges",
    BinaryEntry: "binary:read_binary",
    Likeness: "signs:read_likeness",
    Block: "blocks:read_blocks",
    Tree: "trees:read_trees",
    LineTotal: "trees:read_totals",
    Star: "tokens:read_stars",
    Piece: "tokens:read_tokens",
}
"""Those that most often find nothing come first, to spare the rest. An entry is read with its clue."""
_RULE_READERS: Mapping[str, str] = {"box": "boxes:read_boxes", "all_dots": "dots:with_and_without_all_dots"}


def readers_for(rulebook: Rulebook) -> Iterator[Reader]:
    bases = {next((base for base in kind.__mro__ if base in _KIND_READERS), None) for kind in rulebook.kinds}
    names = [name for base, name in _KIND_READERS.items() if base in bases]
    names += [_RULE_READERS[setting] for setting in rulebook.settings if setting in _RULE_READERS]
    return (resolve_name(f"gridsight_vision.readers.{name}") for name in names)
