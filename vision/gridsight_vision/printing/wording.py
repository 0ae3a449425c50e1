"""The words around a printed puzzle: its title, its source, and why it may not be sound."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import NamedTuple

from gridsight_puzzles.naming import genres_named
from gridsight_puzzles.provenance import FLAWS, Provenance, provenance_of
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import WRONG, Colour
from gridsight_vision.drawing.fonts import in_latin_letters

GREY: Colour = (105, 105, 112)
_OWN_NUMBER = re.compile(r"^\d+[.)] +")
_LONGEST_NAME = 60


class SmallPrint(NamedTuple):
    text: str
    colour: Colour
    size: float
    """Beside the printout's usual lettering."""


def heading(rulebook: Rulebook, puzzle: Puzzle, number: int | None) -> str:
    """It always names the genre, which a player needs to know."""
    title = _title(puzzle) if number is None else _OWN_NUMBER.sub("", _title(puzzle))
    if not genres_named(title, [rulebook]):
        title = f"{rulebook.title}: {title}" if title else rulebook.title
    return title if number is None else f"{number}. {title}"


def _title(puzzle: Puzzle) -> str:
    """Empty if too much of it is in letters that the typeface lacks."""
    title = provenance_of(puzzle).title
    lost = in_latin_letters(title).count("?") - title.count("?")
    return in_latin_letters(title) if lost <= len(title) / 4 else ""


def source(known: Provenance) -> str:
    """Without its folders, which mean nothing on paper and may be private."""
    name = PureWindowsPath(known.file).name  # which parts a path at either kind of slash
    short = (
        name
        if len(name) <= _LONGEST_NAME
        else f"{name[: _LONGEST_NAME // 2]}...{name[-_LONGEST_NAME // 2 :]}"
    )
    return in_latin_letters(replace(known, file=short).source)


def small_print(puzzle: Puzzle, is_brief: bool) -> Iterator[SmallPrint]:
    known = provenance_of(puzzle)
    if known.source:
        yield SmallPrint(source(known), GREY, 0.75)
    if known.status in FLAWS:
        yield SmallPrint(f"This puzzle {FLAWS[known.status]}.", WRONG, 0.9)
    if known.doubts and is_brief:
        yield SmallPrint("Unsure: see the list at the end.", WRONG, 0.9)
    for doubt in () if is_brief else known.doubts:
        yield SmallPrint(f"Unsure: {doubt.message}", WRONG, 0.75)
