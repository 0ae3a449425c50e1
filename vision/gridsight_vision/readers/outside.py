"""Numbers outside the board."""

from collections.abc import Iterator

from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Mark
from gridsight_vision.detectors.margins import outside_glyphs, outside_numbers
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, doubted, ranked, weighed, with_choices

_OUT_OF_RANGE = 0.1
"""The odds of each plain number that no view can have."""


def read_outside(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Whatever else stands there is a caption, a button or an arrow."""
    allowed = {str(number): number for number in numbers(reading.puzzle)}
    glyphs, board = outside_glyphs(subject.observation), reading.puzzle.board
    choices = (
        ranked(
            (Mark("outside", place, allowed.get(text)), probability) for text, probability in glyph.candidates
        )
        for place, glyph in glyphs.items()
    )
    odd = [place for place in outside_numbers(subject.observation) if glyphs[place].text not in allowed]
    doubts = (
        Doubt(place.cells, f"The number at {place_name(board, place)} is out of range.") for place in odd
    )
    yield doubted(weighed(with_choices(reading, choices), _OUT_OF_RANGE ** len(odd)), doubts)
