"""Counts: scattered numbers, and in some genres letters, among a player's marks."""

import string
from collections.abc import Iterator

from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.marks.shade import Shade
from gridsight_puzzles.puzzle import BLACK, WHITE, Clue
from gridsight_vision.networks import DOT, EMPTY, SHADED
from gridsight_vision.readers.contents import NOTHING, Meaning, read_contents, with_contents
from gridsight_vision.readers.count_shading import filled_cells, with_filled_cells, without_scribbles
from gridsight_vision.readers.subject import Subject, is_worth_reading
from gridsight_vision.reading import Reading

_SHADES = {SHADED: Meaning("entry", BLACK), DOT: Meaning("entry", WHITE), "X": Meaning("entry", WHITE)}
_LETTERS = dict.fromkeys(string.ascii_lowercase[:7], 0.02) | dict.fromkeys(("X", "Y", "Z", UNKNOWN), 0.5)
"""The odds of each as a clue, beside a digit's."""
_LARGE = 3
"""A number of two digits has these odds, divided by the number."""


def read_counts(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """A cell holds a clue or a player's shading, so the two are read together."""
    observation, rulebook = subject.observation, subject.rulebook
    is_shaded = Shade in rulebook.kinds
    players = _SHADES if is_shaded else dict.fromkeys((SHADED, DOT), NOTHING)
    meanings = {EMPTY: NOTHING} | players | _clue_meanings(rulebook.kinds_on(reading.puzzle)["clue"])
    glyphs = [observation.glyphs[cell] for cell in subject.cells]
    contents = without_scribbles(read_contents(glyphs, meanings), glyphs)
    plain = with_contents(reading, contents)
    if is_shaded and is_worth_reading(subject, plain):
        filled = filled_cells(observation)
        yield with_contents(reading, with_filled_cells(contents, [cell in filled for cell in subject.cells]))
    else:
        yield plain


def _clue_meanings(kind: Kind) -> dict[str, Meaning]:
    """Large numbers and early letters are rare, so a look-alike wins over them."""
    clues: dict[str, tuple[Clue, float]] = {str(n): (n, 1.0 if n < 10 else _LARGE / n) for n in range(100)}
    clues |= {text: (text.upper(), prior) for text, prior in _LETTERS.items()}
    return {text: Meaning("clue", clue, prior) for text, (clue, prior) in clues.items() if kind.allows(clue)}
