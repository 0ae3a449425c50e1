"""Signs that point at the smaller of two cells."""

from collections.abc import Iterator

from gridsight_puzzles.marks.sign import GREATER, LESS
from gridsight_puzzles.puzzle import Mark
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, ranked, with_choices

_ODD_SIGN = 0.2
"""The chance that ink on a side which looks like no sign that we know is one of ours, pointing one way."""


def read_signs(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    odds = observation.signs("less", "greater") + _ODD_SIGN * observation.signs("other")
    choices = (
        ranked(
            (Mark("sign", place, sign), probability)
            for sign, probability in ((None, 1 - less - greater), (LESS, less), (GREATER, greater))
        )
        for place, (less, greater) in zip(observation.sides, odds.tolist(), strict=True)
        if place.side is None
    )
    yield with_choices(reading, choices)
