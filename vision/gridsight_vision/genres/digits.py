"""What the genres with a number in each cell share: numerals, and a player's entries."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

import numpy as np

from gridsight_puzzles.genres.digits import symbol
from gridsight_vision.arrays import Floats
from gridsight_vision.detectors.ink import is_players, is_small
from gridsight_vision.genres.dots import Across, dot_choices
from gridsight_vision.genres.marks import (
    NOTHING,
    Marks,
    Meaning,
    read_marks,
    reading_of,
    shared_with_player,
    weighed,
)
from gridsight_vision.networks import DOT, EMPTY, SHADED, Glyph
from gridsight_vision.observation import Observation
from gridsight_vision.reading import Reading

_DIGITS = tuple("123456789")
_SMALL_IS_PENCIL = 0.98
_ALL_CLUES = 0.3
"""The odds that numbers which look like a player's are clues all the same."""
_BY_HAND = (0.2, 0.8)
"""Between these beliefs in handwriting, a number goes from surely printed to surely the player's."""
_BACKING = 12
"""Grey levels by which a tint or a disc behind a clue differs from every empty cell."""
_BACKED_SHARE = 0.2
"""Of a Sudoku's cells, or of a Kropki's numbers. Fewer are an app's highlights, and not the clues."""
_OTHER_INK = 0.98
"""The probability that a number in another ink than the clues' is the player's."""


def digit_readings(
    genre: str, observation: Observation, digits: int, across: Across | None = None
) -> Iterator[Reading]:
    """Readings with the default rules. `across` says which cells touch, in genres with dots."""
    numerals = _numerals(observation.glyphs, digits)
    meanings = {text: Meaning("clue", number) for number, text in enumerate(numerals, 1)}
    marks = read_marks(
        _without_pencil_marks(observation), meanings | {EMPTY: NOTHING, DOT: NOTHING, SHADED: NOTHING}
    )
    dottings = list(dot_choices(observation, across)) if across else [([], 1.0)]
    filled = all(choice[0].edit.value is not None for choice in marks.choices)
    for sorted_marks, probability in _with_and_without_entries(
        observation, marks, needs_clues=across is None
    ):
        for dots, chance in dottings:
            reading = weighed(reading_of(genre, observation.grid, sorted_marks, dots), probability * chance)
            yield replace(reading, numerals=numerals, is_finished=filled)


def _without_pencil_marks(observation: Observation) -> list[Glyph]:
    """Small digits are taken for nothing, though the solver may yet ask for them back."""
    glyphs = list(observation.glyphs)
    typeset = [
        cell for cell in observation.inks if glyphs[cell].text in _DIGITS and glyphs[cell].handwritten < 0.5
    ]
    for cell in compress(
        typeset, is_small(np.array([observation.inks[c] for c in typeset])) if typeset else ()
    ):
        candidates = (EMPTY, _SMALL_IS_PENCIL), (glyphs[cell].text, 1 - _SMALL_IS_PENCIL)
        glyphs[cell] = replace(glyphs[cell], candidates=candidates)
    return glyphs


def _numerals(glyphs: list[Glyph], digits: int) -> tuple[str, ...]:
    """The way of writing the numbers that explains most of the glyphs: 10 to 16, a to g, or 0 to f."""
    numbers = range(1, digits + 1)
    ways = [tuple(map(symbol, numbers)), tuple(map(str, numbers))]
    if digits == 16:
        ways.append(tuple(symbol(number - 1) for number in numbers))
    return max(ways, key=lambda way: sum(glyph.text in way for glyph in glyphs))


def _with_and_without_entries(
    observation: Observation, marks: Marks, needs_clues: bool
) -> Iterator[tuple[Marks, float]]:
    written = [cell for cell, choice in enumerate(marks.choices) if choice[0].edit.value is not None]
    by_hand = np.array([glyph.handwritten for glyph in observation.glyphs])
    # A typeface may itself look like handwriting, so only what stands out from the most printlike counts.
    by_hand -= np.percentile(by_hand[written], 20) if written else 0
    shares = {cell: float(np.interp(by_hand[cell], _BY_HAND, (0, _OTHER_INK))) for cell in written}
    if typeset := [cell for cell in written if shares[cell] < 0.5 and cell in observation.inks]:
        other_ink = is_players(np.array([observation.inks[cell] for cell in typeset]), needs_clues)
        shares |= dict.fromkeys(compress(typeset, other_ink), _OTHER_INK)
    if max(shares.values(), default=0) < 0.5:
        shares |= dict.fromkeys(_without_backing(observation.fills, written, needs_clues), _OTHER_INK)
    if max(shares.values(), default=0) < 0.5:
        yield marks, 1.0
        return
    choices = (shared_with_player(choice, shares.get(cell, 0.0)) for cell, choice in enumerate(marks.choices))
    yield replace(marks, choices=tuple(choices)), 1.0
    yield marks, _ALL_CLUES


def _without_backing(fills: Floats, written: list[int], needs_clues: bool) -> list[int]:
    """Where the clues stand on a tint or in discs, the numbers that do not."""
    empty = np.delete(fills, written)
    is_backed = np.abs(fills[written, None] - empty).min(axis=1, initial=np.inf) > _BACKING
    fewest = max(_BACKED_SHARE * len(fills if needs_clues else written), 3)
    return list(compress(written, ~is_backed)) if is_backed.sum() >= fewest else []
