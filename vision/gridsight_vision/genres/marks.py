"""From glyphs to the choices of a genre, which knows what each text would mean."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Clue, Edit, Puzzle, edited
from gridsight_vision.grid import Grid
from gridsight_vision.networks import EMPTY, Glyph
from gridsight_vision.reading import Candidate, Choice, Reading

_LEGIBLE = 0.2
"""A cell is unreadable when what the genre allows has less probability than this, all together."""
_SMUDGE = 0.02
"""The chance that a mark which means nothing in the genre is only dirt."""
_NEGLIGIBLE = 1e-3
"""No repair takes a candidate at such odds."""


class Meaning(NamedTuple):
    part: Literal["clue", "entry"]
    value: Clue
    prior: float = 1.0
    """Below 1 for what the genre seldom shows."""


NOTHING = Meaning("clue", None)


@dataclass(frozen=True)
class Marks:
    choices: tuple[Choice, ...]
    """One for each cell."""
    unreadable: tuple[int, ...]

    @property
    def fit(self) -> float:
        """One stray mark is an accident; a quarter of the marks is another game."""
        marked = {cell for cell, choice in enumerate(self.choices) if is_clue(choice[0].edit)}
        return (1 - len(self.unreadable) / (len(marked.union(self.unreadable)) + 4)) ** 25


def is_clue(edit: Edit) -> bool:
    return edit.part == "clue" and edit.value is not None


def read_marks(glyphs: Sequence[Glyph], meanings: Mapping[str, Meaning]) -> Marks:
    choices: list[Choice] = []
    unreadable = []
    for cell, glyph in enumerate(glyphs):
        if (
            glyph.probability > 1 - _NEGLIGIBLE
            and (meaning := meanings.get(glyph.text))
            and meaning.prior == 1
        ):
            choices.append((Candidate(Edit(meaning.part, (cell,), meaning.value), 1.0),))
            continue
        known = [(meanings[text], probability) for text, probability in glyph.candidates if text in meanings]
        legible = sum(probability for _, probability in known)
        known.append((meanings[EMPTY], _SMUDGE * max(1 - legible, 0)))
        choices.append(ranked((Edit(m.part, (cell,), m.value), m.prior * p) for m, p in known))
        if legible < _LEGIBLE:
            unreadable.append(cell)
    return Marks(tuple(choices), tuple(unreadable))


def ranked(weighted: Iterable[tuple[Edit, float]]) -> Choice:
    weights: dict[Edit, float] = defaultdict(float)
    for edit, weight in weighted:
        weights[edit] += weight
    total = sum(weights.values())
    candidates = (
        Candidate(edit, weight / total) for edit, weight in weights.items() if weight > _NEGLIGIBLE * total
    )
    return tuple(sorted(candidates, key=lambda candidate: -candidate.probability))


def shared_with_player(choice: Choice, share: float) -> Choice:
    """The choice, given that a number in this cell is the player's with probability `share`."""
    as_clues = [(edit, probability * (1 - share)) for edit, probability in choice]
    as_entries = [
        (edit if edit.value is None else edit._replace(part="entry"), p * share) for edit, p in choice
    ]
    return ranked(as_clues + as_entries)


def reading_of(genre: str, grid: Grid, marks: Marks, dots: Sequence[Choice] = ()) -> Reading:
    """The reading that takes the best of each choice."""
    choices = (*marks.choices, *dots)
    blank = Puzzle(genre, grid.board, (None,) * len(grid.board))
    return Reading(
        puzzle=edited(blank, (choice[0].edit for choice in choices)),
        grid=grid,
        probability=marks.fit,
        choices=tuple(choice for choice in choices if len(choice) > 1),
        doubts=tuple(
            Doubt((cell,), f"{grid.board.names[cell]} holds a mark that could not be read.")
            for cell in marks.unreadable
        ),
    )


def weighed(reading: Reading, probability: float, doubt: str = "") -> Reading:
    """The reading under one more assumption, which has a probability and may need a word to the user."""
    doubts = (*reading.doubts, Doubt((), doubt)) if doubt else reading.doubts
    return replace(reading, probability=reading.probability * probability, doubts=doubts)
