"""Digits: how the picture writes them, and which are a player's entries."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

import numpy as np

from gridsight_puzzles.spelling import symbol
from gridsight_vision.arrays import Floats
from gridsight_vision.detectors.ink import is_players, is_small
from gridsight_vision.networks import DOT, EMPTY, SHADED, Glyph
from gridsight_vision.observation import Observation
from gridsight_vision.readers.cells import NOTHING, Contents, Meaning, read_contents, with_contents
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Choice, Reading, ranked, weighed

_DIGITS = tuple("123456789")
_SMALL_IS_PENCIL = 0.98
_ALL_CLUES = 0.3
"""The odds that numbers which look like a player's are clues all the same."""
_BY_HAND = (0.2, 0.8)
"""Between these beliefs in handwriting, a number goes from surely printed to surely the player's."""
_BACKING = 12
"""Grey levels by which a tint or a disc behind a clue differs from every empty cell."""
_BACKED_SHARE = 0.2
"""Of the cells, or of the numbers where no givens are needed. Fewer are an app's highlights."""
_OTHER_INK = 0.98
"""The probability that a number in another ink than the clues' is the player's."""


def read_digits(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation = subject.observation
    numerals = _numerals(observation.glyphs, reading.puzzle.rules.digits or 0)
    reading = replace(reading, puzzle=replace(reading.puzzle, _numerals=numerals))
    meanings = {text: Meaning("clue", number) for number, text in enumerate(numerals, 1)}
    meanings |= dict.fromkeys((EMPTY, DOT, SHADED), NOTHING)
    contents = read_contents(_without_pencil_marks(observation), meanings)
    # With no marks on its sides or in its corners, a puzzle has nothing to go by but its givens.
    needs_clues = all(kind.form == "cell" for kind in subject.rulebook.kinds)
    for sorted_contents, probability in _with_and_without_entries(observation, contents, needs_clues):
        yield weighed(with_contents(reading, sorted_contents), probability)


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
    observation: Observation, contents: Contents, needs_clues: bool
) -> Iterator[tuple[Contents, float]]:
    written = [cell for cell, choice in enumerate(contents.choices) if choice[0].mark.value is not None]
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
        yield contents, 1.0
        return
    choices = (
        _shared_with_player(choice, shares.get(cell, 0.0)) for cell, choice in enumerate(contents.choices)
    )
    yield replace(contents, choices=tuple(choices)), 1.0
    yield contents, _ALL_CLUES


def _shared_with_player(choice: Choice, share: float) -> Choice:
    """The choice, given that a number in this cell is the player's with probability `share`."""
    as_clues = [(mark, probability * (1 - share)) for mark, probability in choice]
    as_entries = [
        (mark if mark.value is None else mark._replace(kind="entry"), p * share) for mark, p in choice
    ]
    return ranked(as_clues + as_entries)


def _without_backing(fills: Floats, written: list[int], needs_clues: bool) -> list[int]:
    """Where the clues stand on a tint or in discs, the numbers that do not."""
    empty = np.delete(fills, written)
    is_backed = np.abs(fills[written, None] - empty).min(axis=1, initial=np.inf) > _BACKING
    fewest = max(_BACKED_SHARE * len(fills if needs_clues else written), 3)
    return list(compress(written, ~is_backed)) if is_backed.sum() >= fewest else []
