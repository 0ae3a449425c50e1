"""Numbers outside the board."""

from collections.abc import Iterator, Mapping

from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark
from gridsight_vision.detectors.margins import outside_glyphs, outside_numbers
from gridsight_vision.networks import Glyph
from gridsight_vision.readers.doubts import doubted_at
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Choice, Reading, ranked, with_choices

_OUT_OF_RANGE = 0.1
"""The odds of each plain number that no view can have."""


def read_outside(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Whatever else stands there is a caption, a button or an arrow."""
    allowed = {str(number): number for number in numbers(reading.puzzle)}
    glyphs = outside_glyphs(subject.observation)
    reading = with_choices(reading, outside_choices(glyphs, allowed))
    for place in outside_numbers(subject.observation):
        if glyphs[place].text not in allowed:
            reading = doubted_at(reading, [place], "The number at {} is out of range.", _OUT_OF_RANGE)
    yield reading


def outside_choices(glyphs: Mapping[Place, Glyph], allowed: Mapping[str, int]) -> Iterator[Choice]:
    """A text that is not allowed counts as no number."""
    for place, glyph in glyphs.items():
        yield ranked((Mark("outside", place, allowed.get(text)), odds) for text, odds in glyph.candidates)
