"""Dots between cells, and whether all of them are given."""

from collections.abc import Iterator
from dataclasses import replace

from gridsight_puzzles.places import Place, side_place
from gridsight_puzzles.puzzle import Mark
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Choice, Reading, ranked, weighed, with_choices

_SWAPPED = 0.7
"""Dark themes are split on whether a "black" dot is the filled one or the dark one."""
_NOT_ALL_DOTS = 0.05
"""The odds against "all dots given". They put it after the likelier misreadings, and before the rest."""


def read_dots(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation, across = subject.observation, subject.rulebook.across(reading.puzzle)
    seen: dict[Place, list[float]] = {}
    for side, dots in zip(
        observation.sides.values(), observation.signs("white", "black").tolist(), strict=True
    ):
        if (place := side_place(across, *side)).side is None:
            # A net's cut edge has two sides, and its dot may be drawn on either or both.
            odds = [max(1 - sum(dots), 1e-12), *dots]
            twin = seen.get(place, odds)
            seen[place] = [min(twin[0], odds[0]), *map(max, twin[1:], odds[1:])]

    def coloured(*colours: str | None) -> Iterator[Choice]:
        for place, odds in seen.items():
            yield ranked((Mark("dot", place, colour), p) for colour, p in zip(colours, odds, strict=True))

    yield with_choices(reading, coloured(None, "white", "black"))
    if subject.observation.is_dark:
        yield weighed(with_choices(reading, coloured(None, "black", "white")), _SWAPPED)


def with_and_without_all_dots(subject: Subject, reading: Reading) -> Iterator[Reading]:
    yield reading
    puzzle = replace(reading.puzzle, rules=replace(reading.puzzle.rules, all_dots=False))
    doubt = 'It has no solution if all dots are given, so the rule "all dots given" was dropped.'
    yield weighed(replace(reading, puzzle=puzzle), _NOT_ALL_DOTS, doubt, "all_dots")
