"""Hints for a number in each cell: the only number for a cell, or the only place for a number."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridsight_puzzles.genres.digits import DigitRulebook, Unit
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import listed
from gridsight_solvers.constraints.automata import Automaton
from gridsight_solvers.constraints.model import Fact, Given, Model
from gridsight_solvers.hints import candidates as rules
from gridsight_solvers.hints.candidates import Candidates, Reason
from gridsight_solvers.hints.chains.digit_kit import DigitKit
from gridsight_solvers.hints.chains.kit import Kit
from gridsight_solvers.hints.models import Hinter
from gridsight_solvers.sat.deadline import Deadline

STAGES = (
    (rules.repeats, rules.bans, rules.beside_numbers, rules.tallies),
    (rules.beside_gaps,),
)
"""Each stage builds on those before it. What lies deeper is left to chains."""
MOST_PHRASES = 3


class Single(NamedTuple):
    reasons: int
    """How many things the player has to notice."""
    is_brief: bool
    """Whether one sentence can bear them."""
    hint: Hint


class DigitHinter(Hinter):
    def __init__(self, rulebook: DigitRulebook, puzzle: Puzzle, model: Model) -> None:
        super().__init__(rulebook, puzzle, model)
        self.grid = Candidates(rulebook, puzzle, self.model.facts)

    def is_finished(self, solution: Solution) -> bool:
        return not self.grid.excluded

    def by_technique(self, deadline: Deadline) -> Hint | None:
        grid = self.grid
        for stage in STAGES:
            for rule in stage:
                deadline.check()
                grid.exclude(rule(grid))
            if singles := [*_only_places(grid), *_only_numbers(grid)]:
                brief = [single for single in singles if single.is_brief]
                best = min(brief, key=lambda each: (each.reasons, len(each.hint.because)), default=None)
                return best.hint if best else None
        return None

    def kit(self) -> Kit:
        return DigitKit(self.model, self.grid)

    def open_choices(self) -> list[int]:
        return sorted(self.grid.excluded, key=lambda cell: len(self.grid.left(cell)))

    def name(self, choice: int) -> str:
        return self.grid.names[choice]

    def spelt(self, value: int) -> str:
        return self.grid.written(value)

    def why_forced(self, facts: Sequence[Fact]) -> str:
        grounds = "cells and what lies between them"
        if any(isinstance(fact, Automaton) for fact in facts):
            grounds = "cells and their clues"
        elif all(isinstance(fact, Given) for fact in facts):
            grounds = "numbers"
        return f"any other number there leads to a contradiction with the highlighted {grounds}"


def _only_places(grid: Candidates) -> Iterator[Single]:
    for unit in grid.units:
        for number, places in grid.needs(unit):
            if len(places) == 1:
                yield _only_place(grid, unit, number, places[0])


def _only_place(grid: Candidates, unit: Unit, number: int, cell: int) -> Single:
    reasons = grid.fewest_reasons((other, number) for other in grid.empty(unit) if other != cell)
    where, written = grid.called(unit, cell), grid.written(number)
    why = f"no other cell of {where} can take the {written}"
    if not reasons:
        why = f"it is the last empty cell of {where}, which still lacks the {written}"
    elif special := [reason for reason in reasons if reason.kind != rules.REPEAT]:
        why += f", given {_phrases(special)}"
    return _single(grid, cell, number, "only place", why, reasons, unit.cells)


def _only_numbers(grid: Candidates) -> Iterator[Single]:
    for cell, excluded in grid.excluded.items():
        if len(excluded) == len(grid.numbers) - 1:
            reasons = grid.fewest_reasons((cell, number) for number in excluded)
            why = _why_only_number(grid, cell, reasons)
            yield _single(grid, cell, grid.left(cell)[0], "only number", why, reasons)


def _why_only_number(grid: Candidates, cell: int, reasons: Sequence[Reason]) -> str:
    if not reasons:
        return "there is no other number"
    first, *others = reasons
    left = [number for number in grid.numbers if first not in grid.excluded[cell].get(number, ())]
    if (
        first.kind in (rules.DOT, rules.SIGN, rules.SUM, rules.CAGE, rules.VIEW)
        and others
        and len(left) <= MOST_PHRASES
    ):
        rest = [number for number in left if number in grid.excluded[cell]]
        ruled_out = f"{grid.spelt(rest)} {'is' if len(rest) == 1 else 'are'} ruled out by {_phrases(others)}"
        return f"{first.phrase} leaves only {grid.spelt(left, 'or')}, and {ruled_out}"
    return f"every other number is ruled out by {_phrases(reasons)}"


def _phrases(reasons: Sequence[Reason]) -> str:
    units = sorted({reason.phrase for reason in reasons if reason.kind == rules.REPEAT}, reverse=True)
    others = list(dict.fromkeys(reason.phrase for reason in reasons if reason.kind != rules.REPEAT))
    return listed(units + others)


def _single(
    grid: Candidates,
    cell: int,
    number: int,
    technique: str,
    why: str,
    reasons: Sequence[Reason],
    unit: tuple[int, ...] = (),
) -> Single:
    hardest = max((reason.kind for reason in reasons), key=rules.KINDS.index, default=rules.REPEAT)
    if hardest not in (rules.REPEAT, rules.BAN):
        technique = hardest
    because = (grid.filled.keys() & unit).union(*(reason.cells for reason in reasons)) - {cell}
    unit = unit or tuple(sorted({other for reason in reasons for other in reason.unit}))
    message = f"{grid.names[cell]} must be {grid.written(number)}: {why}."
    weight = sum(max(1, len(reason.cells - {cell})) for reason in reasons)
    is_brief = len({reason.phrase for reason in reasons if reason.kind != rules.REPEAT}) < MOST_PHRASES
    return Single(
        weight, is_brief, Hint((cell,), number, tuple(sorted(because)), technique, message, unit=unit)
    )
