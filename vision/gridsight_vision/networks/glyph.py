"""The texts that a cell can hold."""

from dataclasses import dataclass

EMPTY = ""
"""Nothing, or only pencil marks, noise or print showing through."""
SHADED = "#"
"""A player's scribble or hatching."""
DOT = "."
"""A player's small central dot."""
OTHER = "*"
"""Anything else: another letter, an icon, several small numbers."""

CHARACTERS = (*map(str, range(100)), *"abcdefghijklmnopXYZ?")
"""Letters are read in either case, and reported in these."""
LOOKALIKES = {"i": "1", "o": "0"}
"""These letters are read as the digits that they look like. Where only letters can stand, map them back."""
TEXTS = (EMPTY, *CHARACTERS, SHADED, DOT, OTHER)


@dataclass(frozen=True)
class Glyph:
    candidates: tuple[tuple[str, float], ...]
    """Members of TEXTS with their probabilities, best first."""
    handwritten: float
    """The probability that it was written by hand."""
    upright: float
    """The probability that it is a legible glyph, the right way up."""

    @property
    def text(self) -> str:
        return self.candidates[0][0]

    @property
    def probability(self) -> float:
        return self.candidates[0][1]

    @property
    def legibility(self) -> float:
        """The probability that it is its likeliest text, and the right way up."""
        return self.probability * self.upright


BLANK = Glyph(((EMPTY, 1.0),), handwritten=0.0, upright=0.0)


def pooled(*opinions: tuple[Glyph, float]) -> tuple[tuple[str, float], ...]:
    """The candidates of several readings of one glyph, each with its weight."""
    odds: dict[str, float] = {}
    for glyph, weight in opinions:
        for text, probability in glyph.candidates:
            odds[text] = odds.get(text, 0) + probability * weight
    total = sum(odds.values())
    return tuple((text, odds[text] / total) for text in sorted(odds, key=odds.__getitem__, reverse=True))
