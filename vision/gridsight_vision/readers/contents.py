"""From glyphs to a choice for each cell, given what each text would mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Clue, Mark, in_cell
from gridsight_vision.networks import EMPTY, Glyph
from gridsight_vision.reading import (
    NEGLIGIBLE,
    Candidate,
    Choice,
    Reading,
    doubted,
    ranked,
    weighed,
    with_choices,
)

_LEGIBLE = 0.2
"""A cell is unreadable when what the genre allows has less probability than this, all together."""
_SMUDGE = 0.02
"""The chance that a mark which means nothing in the genre is only dirt."""
_SPARE_MARKS = 4
"""A board is judged as if it had this many more legible marks, so that one stray among few is no verdict."""
_STEEPNESS = 25
"""With this power, one unreadable mark in 25 costs a factor of 3, and one in four a factor of 1,000."""


class Meaning(NamedTuple):
    kind: Literal["clue", "entry"]
    value: Clue
    prior: float = 1.0
    """Below 1 for what the genre seldom shows."""


NOTHING = Meaning("clue", None)


@dataclass(frozen=True)
class Contents:
    choices: tuple[Choice, ...]
    """One for each cell."""
    unreadable: tuple[int, ...]

    @property
    def fit(self) -> float:
        """One stray mark is an accident; a quarter of the marks is another game."""
        marked = {cell for cell, choice in enumerate(self.choices) if is_clue(choice[0].mark)}
        return (1 - len(self.unreadable) / (len(marked.union(self.unreadable)) + _SPARE_MARKS)) ** _STEEPNESS


def is_clue(mark: Mark) -> bool:
    return mark.kind == "clue" and mark.value is not None


def read_contents(glyphs: Sequence[Glyph], meanings: Mapping[str, Meaning]) -> Contents:
    choices: list[Choice] = []
    unreadable = []
    for cell, glyph in enumerate(glyphs):
        meaning = meanings.get(glyph.text)
        if meaning and meaning.prior == 1 and glyph.probability > 1 - NEGLIGIBLE:
            choices.append((Candidate(in_cell(meaning.kind, cell, meaning.value), 1.0),))
            continue
        known = [(meanings[text], probability) for text, probability in glyph.candidates if text in meanings]
        legible = sum(probability for _, probability in known)
        known.append((meanings[EMPTY], _SMUDGE * max(1 - legible, 0)))
        choices.append(ranked((in_cell(m.kind, cell, m.value), m.prior * p) for m, p in known))
        if legible < _LEGIBLE:
            unreadable.append(cell)
    return Contents(tuple(choices), tuple(unreadable))


def with_contents(reading: Reading, contents: Contents) -> Reading:
    names = reading.puzzle.board.names
    doubts = (
        Doubt((cell,), f"{names[cell]} holds a mark that could not be read.") for cell in contents.unreadable
    )
    return doubted(weighed(with_choices(reading, contents.choices), contents.fit), doubts)
