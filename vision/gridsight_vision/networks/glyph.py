"""What a cell can hold, and the crops that it is read from."""

from dataclasses import dataclass

CROP = 64
"""A cell's crop is CROP×CROP RGB: straightened, upright, centred on the cell and one pitch wide."""
DOT_CROP = 32
"""A dot's crop is DOT_CROP×DOT_CROP RGB: 0.7 pitch wide, and centred on a side that runs horizontally."""

EMPTY = ""
"""Nothing, or only pencil marks, noise or print showing through."""
SHADED = "#"
"""A player's scribble or hatching."""
DOT = "."
"""A player's small central dot."""
OTHER = "*"
"""Anything else: another letter, an icon, several small numbers."""

CHARACTERS = (*map(str, range(100)), *"abcdefgXYZ?")
"""Letters are read in either case, and reported in these."""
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


BLANK = Glyph(((EMPTY, 1.0),), handwritten=0.0, upright=0.0)
