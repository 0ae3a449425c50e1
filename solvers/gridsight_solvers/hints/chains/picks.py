"""A pick is one value for one choice. Sets of picks are the bits of an integer."""

from collections.abc import Sequence
from itertools import accumulate

from gridsight_solvers.bit_sets import each_bit
from gridsight_solvers.constraints.model import Choice

PickSet = int


class Picks:
    """Numbers the picks of a model."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self._starts = list(accumulate((len(choice.values) for choice in choices), initial=0))
        self.of = [((1 << len(c.values)) - 1) << at for c, at in zip(choices, self._starts, strict=False)]
        """All the picks of each choice."""
        self._pairs = [(number, value) for number, choice in enumerate(choices) for value in choice.values]

    def one(self, choice: int, value: int) -> PickSet:
        return 1 << self._starts[choice] + value - self.choices[choice].values.start

    def others(self, choice: int, value: int) -> PickSet:
        """What is ruled out when the choice has this value."""
        return self.of[choice] ^ self.one(choice, value)

    def pair(self, pick: PickSet) -> tuple[int, int]:
        """Its choice and its value."""
        return self._pairs[pick.bit_length() - 1]

    def rivals(self, pick: PickSet) -> PickSet:
        return self.of[self.pair(pick)[0]] ^ pick

    def choices_in(self, picks: PickSet) -> list[int]:
        return list(dict.fromkeys(self.pair(pick)[0] for pick in each_bit(picks)))

    def values_in(self, picks: PickSet) -> list[int]:
        return sorted({self.pair(pick)[1] for pick in each_bit(picks)})

    def cells_of(self, picks: PickSet) -> set[int]:
        return {cell for choice in self.choices_in(picks) for cell in self.choices[choice].place.cells}
