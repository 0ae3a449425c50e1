"""A player's symbols, whatever they look like, and their crosses and dots."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridsight_puzzles.marks.token import CROSSED, CROWNS, PLACED
from gridsight_puzzles.puzzle import in_cell
from gridsight_vision.detectors.ink import linked_groups
from gridsight_vision.detectors.looks import looks_of, printed_numbers
from gridsight_vision.networks import DOT, EMPTY
from gridsight_vision.observation import Observation
from gridsight_vision.readers.doubts import doubted_at
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import NEGLIGIBLE, Choice, Reading, ranked, with_choices

_SMUDGE, _MOST_NUMBERS = 0.2, 4
"""The odds that what looks like a number is a player's mark. With more numbers, it is another game."""
_UNSURE = 0.2
"""The odds against a mark whose size and shape disagree."""
_OTHER_COLOUR = 7.0
"""In Lab units, between the fills of two regions."""


def read_tokens(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """In the cells that hold no clue. No player writes a number there."""
    observation, puzzle = subject.observation, reading.puzzle
    numbered = [cell for cell in printed_numbers(observation) if puzzle.clues[cell] is None]
    if len(numbered) > _MOST_NUMBERS:
        return
    taken = {choice[0].mark.place.cells for choice in reading.choices if choice[0].mark.kind != "outside"}
    marked = np.flatnonzero(looks_of(observation).is_marked).tolist()
    cells = [c for c in marked if puzzle.clues[c] is None and c not in numbered and (c,) not in taken]
    reading = with_choices(reading, (_token(observation, cell) for cell in cells))
    message = f"{subject.rulebook.title} does not explain the numbers at {{}}."
    yield doubted_at(reading, numbered, message, _SMUDGE ** len(numbered))


def read_stars(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Where the regions are told by their colours, the stars are crowns."""
    for found in read_tokens(subject, reading):
        colours = linked_groups(looks_of(subject.observation).fills, _OTHER_COLOUR)
        is_coloured = len(colours) >= len(set(found.puzzle.regions)) - 1 > 1
        yield replace(found, puzzle=replace(found.puzzle, symbols=CROWNS)) if is_coloured else found


def _token(observation: Observation, cell: int) -> Choice:
    looks, text = looks_of(observation), observation.glyphs[cell].text
    is_large = looks.is_large[cell]
    is_symbol = looks.figure("none", "cross", "square")[cell] < 0.5
    is_cross = not is_symbol and (looks.figure("cross")[cell] > 0.5 or text in ("X", DOT))
    value = PLACED if is_large and not is_cross else CROSSED
    is_plain = (is_large and is_symbol) or is_cross or (not is_large and not is_symbol and text != EMPTY)
    doubt = NEGLIGIBLE / 2 if is_plain else _UNSURE
    return ranked((in_cell("entry", cell, each), odds) for each, odds in ((value, 1.0), (1 - value, doubt)))
