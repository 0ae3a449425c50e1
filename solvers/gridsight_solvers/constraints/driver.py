"""The driver: uniqueness, clashes, hints and DIMACS for any genre that states a model."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_solvers.constraints.model import YES_OR_NO, Model
from gridsight_solvers.constraints.numbers import Distinct
from gridsight_solvers.constraints.search import Encoding, Search
from gridsight_solvers.effort import Effort
from gridsight_solvers.sat.cores import CONFLICTS_PER_TRY, PATIENCE_SECONDS, smallest_clash
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.dimacs import Dimacs
from gridsight_solvers.sat.session import Session
from gridsight_solvers.sat.verdicts import judge

if TYPE_CHECKING:
    from gridsight_solvers.hints.hinter import Hinter

_CLASH_TRIES = 8
"""Each takes a few hundredths of a second, and together they often halve a clash of dots."""


class Driver(NamedTuple):
    """A genre's solver, made from the function that states its model."""

    model: Callable[[Any, Puzzle], Model]
    """States a settled puzzle. It takes the kind of rulebook that it is registered with."""
    hinter: str
    """A class in `gridsight_solvers.hints`, as "module:name", so that solving does not load it."""
    shortcut: Callable[[Model, Deadline], dict[int, int] | None] | None = None
    """Finds forced values, by choice, with no search. If it finds them all, no formula is written."""

    def solve(self, rulebook: Rulebook, puzzle: Puzzle, effort: Effort) -> Outcome:
        deadline, model = Deadline(effort.time_limit), self.model(rulebook, puzzle)
        refusal = model.refusal or _repeated_given(rulebook, puzzle, model) or _imbalance(rulebook, puzzle)
        if refusal:
            return refusal
        with Session(deadline) as session:
            try:
                forced = self.shortcut and self.shortcut(model, deadline)
                if forced and len(forced) == len(model.choices):
                    return Outcome("solved", model.solution([forced[choice] for choice in sorted(forced)]))
                # A caller that tries many puzzles meets many clashes, and should not pay twice for each.
                search = Search(session, model, trusts_facts=effort.shrink_clash)
            except OutOfTimeError:
                return Outcome("timeout")
            solutions = map(model.solution, search.solutions())
            return judge(solutions, effort, partial(_unsolvable, search, puzzle, effort))

    def forced(
        self, rulebook: Rulebook, puzzle: Puzzle, choices: Iterable[int], effort: Effort
    ) -> dict[int, int] | Outcome:
        """The values that these choices have in every solution, or else why that cannot be told."""
        with Session(Deadline(effort.time_limit)) as session:
            try:
                search = Search(session, self.model(rulebook, puzzle), trusts_facts=effort.shrink_clash)
                found = search.forced(choices)
            except OutOfTimeError:
                return Outcome("timeout")
            return _unsolvable(search, puzzle, effort) if found is None else found

    def hint(self, rulebook: Rulebook, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
        return self.hinter_on(rulebook, puzzle, solution).hint(Deadline(effort.time_limit))

    def hinter_on(self, rulebook: Rulebook, puzzle: Puzzle, solution: Solution) -> "Hinter":
        hinter: type[Hinter] = resolve_name(f"gridsight_solvers.hints.{self.hinter}")
        return hinter(rulebook, puzzle, self.model(rulebook, puzzle), solution)

    def dimacs(self, rulebook: Rulebook, puzzle: Puzzle) -> str:
        formula = Dimacs()
        encoding = Encoding(formula, self.model(rulebook, puzzle), trusts_facts=True)
        return formula.text(_legend(rulebook, puzzle, encoding))


def _repeated_given(rulebook: Rulebook, puzzle: Puzzle, model: Model) -> Outcome | None:
    """The commonest fault, and the smallest clash there is."""
    givens = model.givens
    for unit in [rule for rule in model.rules if isinstance(rule, Distinct)] if givens else ():
        seen: dict[int, int] = {}
        for cell in unit.cells:
            if cell in givens and (twin := seen.setdefault(givens[cell], cell)) != cell:
                number = rulebook.kinds_on(puzzle)["clue"].label(givens[cell])
                message = f"{number} stands twice in {unit.name}."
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


def _unsolvable(search: Search, puzzle: Puzzle, effort: Effort) -> Outcome:
    session = search.session
    if search.trusts_facts:  # the proof is made again with the facts assumed, to learn which are to blame
        session.clear()
        try:
            search = Search(session, search.model, trusts_facts=False)
            search.attempt(list(search.facts))
        except OutOfTimeError:
            return Outcome("unsolvable")
    if not (core := session.core()):
        return Outcome("unsolvable", message="The rules cannot be met on this board, whatever the clues.")
    if effort.shrink_clash:
        places = {literal: puzzle.board.cells[fact.cells[0]] for literal, fact in search.facts.items()}
        refute = partial(search.refute, conflicts=CONFLICTS_PER_TRY)
        core = smallest_clash(places, core, refute, session.deadline.within(PATIENCE_SECONDS), _CLASH_TRIES)
    cells = {cell for literal in core for cell in search.facts[literal].cells}
    return Outcome("unsolvable", clash=tuple(sorted(cells)))


def _legend(rulebook: Rulebook, puzzle: Puzzle, encoding: Encoding) -> Iterator[str]:
    if encoding.lazy:
        yield f"{rulebook.title}. Every solution gives a model, but the formula is incomplete."
        yield from (f"Added lazily, and missing here: {rule.name}." for rule in encoding.lazy)
    else:
        yield f"{rulebook.title}. The formula is complete: nothing is added lazily."
    yield "Each place's variable, or its first and last, for 1 and the highest number. Others are auxiliary."
    for (place, values), literals in zip(encoding.model.choices, encoding.literals.of, strict=True):
        is_side = len(place.cells) == 2 or place.side is not None
        noun = "side" if is_side else "cell" if len(place.cells) == 1 else "group"
        variables = literals[1] if values == YES_OR_NO else f"{literals[0]} {literals[-1]}"
        yield f"{noun} {place_name(puzzle.board, place)} {variables}"
