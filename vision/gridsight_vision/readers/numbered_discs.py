"""Numbers in discs."""

from collections.abc import Iterator

from gridsight_vision.detectors.disc_text import glyphs_among_discs
from gridsight_vision.networks.glyph import CHARACTERS, EMPTY
from gridsight_vision.readers.contents import NOTHING, Meaning, read_contents, with_contents
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading

_LETTER = 0.3
"""A letter gives way to a digit that looks like it."""


def read_numbered_discs(subject: Subject, reading: Reading) -> Iterator[Reading]:
    kind = subject.rulebook.kinds_on(reading.puzzle)["clue"]
    meanings = {
        text: Meaning("clue", int(text)) if text.isdecimal() else Meaning("clue", text.upper(), _LETTER)
        for text in CHARACTERS
    }
    meanings = {text: meaning for text, meaning in meanings.items() if kind.allows(meaning.value)}
    glyphs = glyphs_among_discs(subject.observation)
    yield with_contents(reading, read_contents(glyphs, {EMPTY: NOTHING, **meanings}))
