"""Small numbers are hard to read, so arithmetic chooses among their candidates."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.rulebook import Balance, Rulebook
from gridsight_vision.networks import Label
from gridsight_vision.reading import Choice, Reading, ranked, with_choices

_NO_NUMBER = 0.02
"""The odds of a place that should have a number and has none."""
_IMPOSSIBLE = 1e-4
"""The odds that a number is printed which its cells cannot make."""
_MISPRINT = 1e-4
"""If the numbers are less likely than this to meet their total, they are left as they were read."""
HUMILITY = 0.7
"""The network is surer of small print than it should be. This power evens out its probabilities."""
_LAST_RESORT = 1e-9
"""The odds that keep a choice from being empty, when nothing that was read is allowed."""

Totals = dict[int, float]
"""The probability of each total."""


def label_choice(kind: Kind, place: Place, label: Label, blank: Clue) -> Choice:
    """`blank` is the value of a place with no number."""
    weighted = [(Mark(kind.name, place, blank), _LAST_RESORT)]
    for text, probability in label.candidates:
        mark = Mark(kind.name, place, kind.typed(text) if text else blank)
        if not text or kind.allows(mark.value):
            odds = _NO_NUMBER if not text else 1 if kind.can_be_met(mark) else _IMPOSSIBLE
            weighted.append((mark, odds * probability**HUMILITY))
    return ranked(weighted, least=0)


def balanced(rulebook: Rulebook, reading: Reading, choices: Sequence[Choice]) -> Reading:
    """The reading with these choices, each weighed by how well the others can then meet a known total."""
    by_place = {choice[0].mark.place: choice for choice in choices}
    for balance in rulebook.balances(with_choices(reading, choices).puzzle):
        by_place |= _given_total({place: by_place[place] for place in balance.signs}, balance)
    return with_choices(reading, map(ranked, by_place.values()))


def _given_total(choices: Mapping[Place, Choice], balance: Balance) -> dict[Place, Choice]:
    signs, total, amount = balance
    terms: list[Totals] = [defaultdict(float) for _ in choices]
    for term, (place, choice) in zip(terms, choices.items(), strict=True):
        for mark, probability in choice:
            if (number := amount(mark.value)) is not None:
                term[signs[place] * number] += probability
    before, after = _running(terms), _running(terms[::-1])[::-1]
    if before[-1].get(total, 0) < _MISPRINT:
        return {}

    def odds(index: int, value: int) -> float:
        return sum(p * after[index + 1].get(total - value - so_far, 0) for so_far, p in before[index].items())

    return {
        place: ranked(
            (mark, p * odds(index, signs[place] * number))
            for mark, p in choice
            if (number := amount(mark.value)) is not None
        )
        for index, (place, choice) in enumerate(choices.items())
    }


def _running(terms: Sequence[Totals]) -> list[Totals]:
    """Of none of the terms, of the first, of the first two, and so on."""
    running = [{0: 1.0}]
    for term in terms:
        totals: Totals = defaultdict(float)
        for so_far, p in running[-1].items():
            for value, q in term.items():
                if p * q > _MISPRINT**2:
                    totals[so_far + value] += p * q
        running.append(totals)
    return running
