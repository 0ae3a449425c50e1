"""Hints for a number in each cell: the only number for a cell, or the only place for a number."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridsight_puzzles.genres.digits import DigitRulebook, Unit
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import listed
from gridsight_solvers.constraints.automata import Automaton
from gridsight_solvers.constraints.model import Fact, Given, Model
from gridsight_solvers.hints.chains.repertoire import Repertoire
from gridsight_solvers.hints.digits.candidates import (
    BAN,
    CAGE,
    DOT,
    KINDS,
    REPEAT,
    SIGN,
    SUM,
    VIEW,
    Candidates,
    Reason,
    bans,
    beside_gaps,
    beside_numbers,
    cages_and_views,
    repeats,
)
from gridsight_solvers.hints.digits.repertoire import DigitRepertoire
from gridsight_solvers.hints.hinter import Hinter
from gridsight_solvers.sat.deadline import Deadline

STAGES = (
    (repeats, bans, beside_numbers, cages_and_views),
    (beside_gaps,),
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
    def __init__(self, rulebook: DigitRulebook, puzzle: Puzzle, model: Model, solution: Solution) -> None:
        super().__init__(rulebook, puzzle, model, solution)
        self.candidates = Candidates(rulebook, puzzle, self.model.facts)

    def by_technique(self, deadline: Deadline) -> Hint | None:
        candidates = self.candidates
        for stage in STAGES:
            for rule in stage:
                deadline.check()
                candidates.exclude(rule(candidates))
            if singles := [*_only_places(candidates), *_only_numbers(candidates)]:
                brief = [single for single in singles if single.is_brief]
                best = min(brief, key=lambda each: (each.reasons, len(each.hint.because)), default=None)
                return best.hint if best else None
        return None

    def repertoire(self) -> Repertoire:
        return DigitRepertoire(self.model, self.open_choices(), self.candidates)

    def open_choices(self) -> list[int]:
        return sorted(self.candidates.excluded, key=lambda cell: len(self.candidates.left(cell)))

    def spelt(self, value: int) -> str:
        return self.candidates.written(value)

    def why_forced(self, facts: Sequence[Fact]) -> str:
        grounds = "cells and what lies between them"
        if any(isinstance(fact, Automaton) for fact in facts):
            grounds = "cells and their clues"
        elif all(isinstance(fact, Given) for fact in facts):
            grounds = "numbers"
        return f"any other number there leads to a contradiction with the highlighted {grounds}"


def _only_places(candidates: Candidates) -> Iterator[Single]:
    for unit in candidates.units:
        for number, places in candidates.needs(unit):
            if len(places) == 1:
                yield _only_place(candidates, unit, number, places[0])


def _only_place(candidates: Candidates, unit: Unit, number: int, cell: int) -> Single:
    reasons = candidates.fewest_reasons((other, number) for other in candidates.empty(unit) if other != cell)
    where, written = candidates.called(unit, cell), candidates.written(number)
    why = f"no other cell of {where} can take the {written}"
    if not reasons:
        why = f"it is the last empty cell of {where}, which still lacks the {written}"
    elif special := [reason for reason in reasons if reason.kind != REPEAT]:
        why += f", given {_phrases(special)}"
    return _single(candidates, cell, number, "only place", why, reasons, unit.cells)


def _only_numbers(candidates: Candidates) -> Iterator[Single]:
    for cell, excluded in candidates.excluded.items():
        if len(excluded) == len(candidates.numbers) - 1:
            reasons = candidates.fewest_reasons((cell, number) for number in excluded)
            why = _why_only_number(candidates, cell, reasons)
            yield _single(candidates, cell, candidates.left(cell)[0], "only number", why, reasons)


def _why_only_number(candidates: Candidates, cell: int, reasons: Sequence[Reason]) -> str:
    if not reasons:
        return "there is no other number"
    first, *others = reasons
    left = [number for number in candidates.numbers if first not in candidates.excluded[cell].get(number, ())]
    if first.kind in (DOT, SIGN, SUM, CAGE, VIEW) and others and len(left) <= MOST_PHRASES:
        rest = [number for number in left if number in candidates.excluded[cell]]
        ruled_out = (
            f"{candidates.spelt(rest)} {'is' if len(rest) == 1 else 'are'} ruled out by {_phrases(others)}"
        )
        return f"{first.phrase} leaves only {candidates.spelt(left, 'or')}, and {ruled_out}"
    return f"every other number is ruled out by {_phrases(reasons)}"


def _phrases(reasons: Sequence[Reason]) -> str:
    units = sorted({reason.phrase for reason in reasons if reason.kind == REPEAT}, reverse=True)
    others = list(dict.fromkeys(reason.phrase for reason in reasons if reason.kind != REPEAT))
    return listed(units + others)


def _single(
    candidates: Candidates,
    cell: int,
    number: int,
    technique: str,
    why: str,
    reasons: Sequence[Reason],
    unit: tuple[int, ...] = (),
) -> Single:
    hardest = max((reason.kind for reason in reasons), key=KINDS.index, default=REPEAT)
    if hardest not in (REPEAT, BAN):
        technique = hardest
    because = (candidates.filled.keys() & unit).union(*(reason.cells for reason in reasons)) - {cell}
    unit = unit or tuple(sorted({other for reason in reasons for other in reason.unit}))
    message = f"{candidates.names[cell]} must be {candidates.written(number)}: {why}."
    weight = sum(max(1, len(reason.cells - {cell})) for reason in reasons)
    is_brief = len({reason.phrase for reason in reasons if reason.kind != REPEAT}) < MOST_PHRASES
    return Single(
        weight, is_brief, Hint((cell,), number, tuple(sorted(because)), technique, message, unit=unit)
    )
