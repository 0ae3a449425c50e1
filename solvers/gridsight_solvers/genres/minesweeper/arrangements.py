"""Counts the ways to meet some quotas, exactly, by a sweep that remembers only the quotas it is among."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gridsight_solvers.constraints.counts import Quota
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError

_MOST_STATES = 1_000_000
"""In a whole sweep. More would take too much memory, and more time than is usually allowed."""

_State = tuple[tuple[int, ...], int]
"""What each unfinished quota still needs, and how many yeses there have been."""
_Moves = dict[tuple[int, ...], list[tuple[int, tuple[int, ...]]]]
"""From those needs, each value that the next choice may take, with the needs after it."""


class Arrangements(NamedTuple):
    """How many there are, each counted by its weight."""

    by_yeses: dict[int, int]
    """For each number of yeses, before it is weighed."""
    with_yes: dict[int, int]
    """For each choice, those in which it is a yes."""


def count_arrangements(
    quotas: Sequence[Quota], weight: Callable[[int], int], deadline: Deadline
) -> Arrangements:
    """An arrangement of the quotas' choices counts for the `weight` of its number of yeses."""
    order, moves, states = _sweep(quotas), list[_Moves](), 0
    layers: list[dict[_State, int]] = [{((), 0): 1}]
    for move in _moves(quotas, order.values(), deadline):
        layer: dict[_State, int] = defaultdict(int)
        for (needs, yeses), count in layers[-1].items():
            for value, after in move[needs]:
                layer[after, yeses + value] += count
        layers.append(layer)
        moves.append(move)
        if (states := states + len(layer)) > _MOST_STATES:
            raise OutOfTimeError
    ahead, with_yes = {state: weight(state[1]) for state in layers[-1]}, Counter[int]()
    for choice, layer, move in reversed(list(zip(order, layers, moves, strict=False))):
        deadline.check()
        earlier = dict.fromkeys(layer, 0)
        for (needs, yeses), count in layer.items():
            for value, after in move[needs]:
                earlier[needs, yeses] += ahead[after, yeses + value]
                with_yes[choice] += value * count * ahead[after, yeses + value]
        ahead = earlier
    return Arrangements({yeses: count for (_, yeses), count in layers[-1].items()}, dict(with_yes))


def _moves(quotas: Sequence[Quota], steps: Iterable[list[int]], deadline: Deadline) -> Iterator[_Moves]:
    """For each choice in turn, given as the numbers of its quotas."""
    left, unfinished = [len(quota.choices) for quota in quotas], list[int]()
    reached: set[tuple[int, ...]] = {()}
    for own in steps:
        deadline.check()
        for number in own:
            left[number] -= 1
        following = [number for number in dict.fromkeys([*unfinished, *own]) if left[number]]
        moves: _Moves = {needs: [] for needs in reached}
        for needs, value in product(reached, (0, 1)):
            need = {number: quotas[number].count for number in own} | dict(
                zip(unfinished, needs, strict=True)
            )
            need |= {number: need[number] - value for number in own}
            if all(0 <= need[number] <= left[number] for number in own):
                moves[needs].append((value, tuple(need[number] for number in following)))
        yield moves
        reached, unfinished = {after for onward in moves.values() for _, after in onward}, following


def _sweep(quotas: Sequence[Quota]) -> dict[int, list[int]]:
    """Each choice with its quotas. The quota that is nearest its end is finished first, so few are open."""
    of_choice: dict[int, list[int]] = defaultdict(list)
    for number, quota in enumerate(quotas):
        for choice in quota.choices:
            of_choice[choice].append(number)
    order: dict[int, list[int]] = {}
    for first in range(len(quotas)):
        begun = {first}
        while begun:
            number = min(begun, key=lambda each: (sum(c not in order for c in quotas[each].choices), each))
            fresh = {choice: of_choice[choice] for choice in quotas[number].choices if choice not in order}
            order |= fresh
            begun = begun.union(*fresh.values()) - {number}
    return order
