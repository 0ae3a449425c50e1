"""Hints for any genre that is stated in the constraint kit: a named technique, a chain, or a small core."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_solvers.constraints.model import Fact, Given, Model
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.hints import cores
from gridsight_solvers.hints.chains.kit import Kit
from gridsight_solvers.hints.chains.search import ChainSearch
from gridsight_solvers.hints.chains.telling import Teller
from gridsight_solvers.sat.cores import shrunk
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.session import Session


class Hinter(ABC):
    """Finds the next step on one board. A subclass knows the techniques of one style of answer."""

    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model) -> None:
        self.rulebook, self.puzzle = rulebook, puzzle
        entries = rulebook.style_on(puzzle).entries()
        known = {fact.choice for fact in model.facts if isinstance(fact, Given)}
        entered = [
            Given("an entry", place.cells, choice, value)
            for choice, (place, _) in enumerate(model.choices)
            if isinstance(value := entries.get(place), int) and choice not in known
        ]
        self.model = replace(model, facts=sorted([*model.facts, *entered], key=_givens_first))
        """With the player's entries among its facts."""

    def hint(self, solution: Solution, deadline: Deadline) -> Hint | None:
        """The entries must agree with the solution."""
        if self.is_finished(solution):
            return None
        found = None
        with suppress(OutOfTimeError):
            found = self.by_technique(deadline)
            if not found or found.technique == cores.LOOK_AHEAD:
                found = self._by_chain(solution, deadline) or found or self._by_core(solution, deadline)
        if found:
            return found
        choice = self.open_choices()[0]
        value = self.true_values(solution)[choice]
        message = cores.unexplained(self.name(choice), self.spelt(value))
        return self.step([choice], value, (), cores.UNEXPLAINED, message)

    @abstractmethod
    def is_finished(self, solution: Solution) -> bool: ...

    @abstractmethod
    def by_technique(self, deadline: Deadline) -> Hint | None: ...

    @abstractmethod
    def open_choices(self) -> list[int]:
        """Those that the player has yet to make, the likeliest to be forced first."""

    @abstractmethod
    def name(self, choice: int) -> str: ...

    @abstractmethod
    def spelt(self, value: int) -> str:
        """As it follows "must be"."""

    @abstractmethod
    def why_forced(self, facts: Sequence[Fact]) -> str:
        """The sentence for a choice that these facts force, though by no named technique."""

    def is_side(self, choice: int) -> bool:
        place = self.model.choices[choice].place
        return len(place.cells) > 1 or place.side is not None

    def kit(self) -> Kit:
        """What a chain may reason with."""
        return Kit(self.model)

    def step(
        self, choices: Sequence[int], value: int, because: Sequence[int], technique: str, message: str
    ) -> Hint:
        places = tuple(self.model.choices[choice].place for choice in choices)
        cells = tuple(sorted({cell for place in places for cell in place.cells}))
        if self.rulebook.kinds_on(self.puzzle)[self.rulebook.style.entry].form == "side":
            return Hint(cells, value, tuple(sorted(set(because))), technique, message, places)
        return Hint(cells, value, tuple(sorted(set(because) - set(cells))), technique, message)

    def true_values(self, solution: Solution) -> dict[int, int]:
        answer = self.rulebook.style_on(self.puzzle).answer(solution)
        return {
            choice: answer[place] for choice, (place, _) in enumerate(self.model.choices) if place in answer
        }

    def _by_chain(self, solution: Solution, deadline: Deadline) -> Hint | None:
        kit, goals, truth = self.kit(), self.open_choices(), self.true_values(solution)
        reasoners = kit.reasoners(goals)
        if not (argument := ChainSearch(reasoners, goals, truth, kit.patterns, deadline).shortest()):
            return None
        choice, told = argument.choice, Teller(kit, reasoners.plain, self).told(argument)
        message = f"{self.name(choice)} must be {self.spelt(truth[choice])}: {told.why}."
        hint = self.step([choice], truth[choice], sorted(told.because), told.technique, message)
        if len(told.steps) == 1:
            return replace(hint, message=told.steps[0].message, unit=told.steps[0].unit)
        return replace(hint, steps=told.steps)

    def _by_core(self, solution: Solution, deadline: Deadline) -> Hint | None:
        """Of the likeliest open choices, the one that the fewest facts force."""
        truth = self.true_values(solution)
        with Session(deadline.within(cores.SEARCH_SECONDS)) as session:
            search, patience = (
                Search(session, self.model, trusts_facts=False),
                deadline.within(cores.PATIENCE_SECONDS),
            )

            def refute(choice: int, facts: Sequence[int]) -> list[int] | None:
                denial = -search.literals.holds(choice, truth[choice])
                core = search.refute([denial, *facts], cores.CONFLICTS)
                return None if core is None else [fact for fact in core if fact != denial]

            found = {}
            for choice in self.open_choices():
                if (core := refute(choice, list(search.facts))) is not None:
                    found[choice] = core
                if len(found) == cores.ENOUGH_CELLS or (found and not patience.left):
                    break
            if not found:
                return None
            choice = min(found, key=lambda choice: len(found[choice]))
            core = shrunk(found[choice], partial(refute, choice), deadline.within(cores.PATIENCE_SECONDS))
        facts = [search.facts[literal] for literal in core]
        message = f"{self.name(choice)} must be {self.spelt(truth[choice])}: {self.why_forced(facts)}."
        because = [cell for fact in facts for cell in fact.cells]
        return self.step([choice], truth[choice], because, cores.TECHNIQUE, message)


def _givens_first(fact: Fact) -> float:
    """A core is drawn from the first facts where it can be, and filled places are the easiest to follow."""
    return fact.choice if isinstance(fact, Given) else float("inf")
