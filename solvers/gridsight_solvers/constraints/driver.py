"""The one driver of the kit: uniqueness, clashes, hints and DIMACS for any genre that states a model."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_solvers.constraints.model import YES_OR_NO, Given, Model
from gridsight_solvers.constraints.numbers import Distinct
from gridsight_solvers.constraints.search import Encoding, Search
from gridsight_solvers.effort import Effort
from gridsight_solvers.hints.models import Hinter
from gridsight_solvers.sat.cores import CONFLICTS_PER_TRY, PATIENCE_SECONDS, smallest_clash
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.dimacs import Dimacs
from gridsight_solvers.sat.session import Session
from gridsight_solvers.sat.verdicts import judge

_CLASH_TRIES = 8
"""Each takes a few hundredths of a second, and together they often halve a clash of dots."""


@dataclass(frozen=True)
class Driver:
    model: Callable[[Any, Puzzle], Model]
    """States a settled puzzle. It takes the kind of rulebook that it is registered with."""
    hinter: Callable[[Any, Puzzle, Model], Hinter]
    shortcut: Callable[[Model, Deadline], dict[int, int] | None] | None = None
    """Finds forced values, by choice, with no search. If it finds them all, no formula is written."""

    def solve(self, rulebook: Rulebook, puzzle: Puzzle, effort: Effort) -> Outcome:
        with Session(Deadline(effort.time_limit)) as session:
            model = self.model(rulebook, puzzle)
            if (
                plain_fault := model.refusal
                or _repeated_given(rulebook, puzzle, model)
                or _imbalance(rulebook, puzzle)
            ):
                return plain_fault
            try:
                forced = self.shortcut and self.shortcut(model, session.deadline)
                if forced and len(forced) == len(model.choices):
                    return Outcome("solved", model.solution([forced[choice] for choice in sorted(forced)]))
                search = Search(session, model)
            except OutOfTimeError:
                return Outcome("timeout")
            return judge(
                map(model.solution, search.fillings()), effort, partial(_clash, search, puzzle, effort)
            )

    def forced(
        self, rulebook: Rulebook, puzzle: Puzzle, choices: Iterable[int], effort: Effort
    ) -> dict[int, int] | Outcome:
        """The values that these choices have in every solution, or else why that cannot be told."""
        with Session(Deadline(effort.time_limit)) as session:
            try:
                search = Search(session, self.model(rulebook, puzzle))
                found = search.forced(choices)
                return _clash(search, puzzle, effort) if found is None else found
            except OutOfTimeError:
                return Outcome("timeout")

    def hint(self, rulebook: Rulebook, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
        hinter = self.hinter(rulebook, puzzle, self.model(rulebook, puzzle))
        return hinter.hint(solution, Deadline(effort.time_limit))

    def dimacs(self, rulebook: Rulebook, puzzle: Puzzle) -> str:
        formula = Dimacs()
        encoding = Encoding(formula, self.model(rulebook, puzzle))
        formula.add_all([fact] for fact in encoding.facts)
        return formula.text(_legend(rulebook, puzzle, encoding))


def _repeated_given(rulebook: Rulebook, puzzle: Puzzle, model: Model) -> Outcome | None:
    """The commonest fault, and the smallest clash there is."""
    givens = {fact.choice: fact.value for fact in model.facts if isinstance(fact, Given)}
    for rule in model.rules:
        seen: dict[int, int] = {}
        for cell in rule.cells if isinstance(rule, Distinct) else ():
            if cell in givens and (twin := seen.setdefault(givens[cell], cell)) != cell:
                message = (
                    f"{rulebook.kinds_on(puzzle)['clue'].label(givens[cell])} stands twice in {rule.name}."
                )
                return Outcome("unsolvable", clash=tuple(sorted((twin, cell))), message=message)
    return None


def _imbalance(rulebook: Rulebook, puzzle: Puzzle) -> Outcome | None:
    """A SAT solver would take an age to add this up."""
    for signs, total, amount in rulebook.balances(puzzle):
        values = {place: number for _, place, value in puzzle.marks if (number := amount(value)) is not None}
        if signs.keys() <= values.keys() and (off := sum(signs[p] * values[p] for p in signs) - total):
            return Outcome(
                "unsolvable", message=f"The sums cannot all be right: together they are out by {abs(off)}."
            )
    return None


def _clash(search: Search, puzzle: Puzzle, effort: Effort) -> Outcome:
    core, facts = search.session.core(), search.facts
    if not core:
        return Outcome("unsolvable", message="The rules cannot be met on this board, whatever the clues.")
    if effort.shrink_clash:
        places = {literal: puzzle.board.cells[fact.cells[0]] for literal, fact in facts.items()}
        refute = partial(search.refute, conflicts=CONFLICTS_PER_TRY)
        core = smallest_clash(
            places, core, refute, search.session.deadline.within(PATIENCE_SECONDS), _CLASH_TRIES
        )
    return Outcome(
        "unsolvable", clash=tuple(sorted({cell for literal in core for cell in facts[literal].cells}))
    )


def _legend(rulebook: Rulebook, puzzle: Puzzle, encoding: Encoding) -> Iterator[str]:
    if encoding.lazy:
        yield f"{rulebook.title}. Every solution gives a model, but the formula is incomplete."
        yield from (f"Added lazily, and missing here: {rule.name}." for rule in encoding.lazy)
    else:
        yield f"{rulebook.title}. The formula is complete: nothing is added lazily."
    yield "Each place's variable, or its first and last, for 1 and the highest number. Others are auxiliary."
    for (place, values), literals in zip(encoding.model.choices, encoding.literals.of, strict=True):
        noun = "cell" if len(place.cells) == 1 and place.side is None else "side"
        variables = literals[1] if values == YES_OR_NO else f"{literals[0]} {literals[-1]}"
        yield f"{noun} {place_name(puzzle.board, place)} {variables}"
