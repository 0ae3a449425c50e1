"""Finds one hint: by a named technique, a chain or a small contradiction, whichever first gives one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Clue, Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import sentence
from gridsight_solvers.constraints.model import Fact, Given, Model
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.hints import fallbacks
from gridsight_solvers.hints.chains.explaining import Explainer
from gridsight_solvers.hints.chains.repertoire import Repertoire
from gridsight_solvers.hints.chains.search import ChainSearch
from gridsight_solvers.sat.cores import shrink
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.session import Session

ENTRY = "an entry"
"""The name of each fact that the player has added."""


class Progress(NamedTuple):
    """Of some yes-or-no choices, as far as they are known."""

    yeses: int
    open: list[int]


class Hinter(ABC):
    """A subclass knows the techniques of one style of answer. The entries must agree with the solution."""

    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model, solution: Solution) -> None:
        self.rulebook, self.puzzle, self.choices = rulebook, puzzle, model.choices
        self.style = rulebook.style_on(puzzle)
        self.truth = self._truth(solution)
        """The solution's value for each choice that is part of the answer."""
        givens = model.givens
        entries = [
            Given(ENTRY, self.choices[choice].place.cells, choice, value)
            for choice, value in self._entries().items()
            if choice not in givens
        ]
        facts = sorted([*model.facts, *entries], key=_givens_first)
        self.model = Model(model.solution, model.choices, model.rules, facts)
        """With the player's entries among its facts."""
        self.known = self.model.givens
        """The values that the player has, or sees without being told."""

    def hint(self, deadline: Deadline) -> Hint | None:
        if self.is_finished():
            return None
        with suppress(OutOfTimeError):
            for way in (self.by_technique, self._by_chain, self._by_contradiction):
                if found := way(deadline):
                    return found
        return self.unexplained(self.open_choices()[0])

    @abstractmethod
    def by_technique(self, deadline: Deadline) -> Hint | None: ...

    @abstractmethod
    def open_choices(self) -> list[int]:
        """Those that the player has yet to make, the likeliest to be forced first."""

    @abstractmethod
    def spelt(self, value: int) -> str:
        """As it follows "must be"."""

    def name(self, choice: int) -> str:
        return place_name(self.puzzle.board, self.choices[choice].place)

    def why_forced(self, facts: Sequence[Fact]) -> str:
        """The reason for a choice that these facts force, though by no argument that was found."""
        return f"otherwise the rules could not all be met{', given what is highlighted' * bool(facts)}"

    def is_finished(self) -> bool:
        """A player need not mark the noes."""
        return all(choice in self.known for choice, value in self.truth.items() if value)

    def is_side(self, choice: int) -> bool:
        place = self.choices[choice].place
        return len(place.cells) > 1 or place.side is not None

    def repertoire(self) -> Repertoire:
        return Repertoire(self.model, self.open_choices())

    def progress(self, choices: Sequence[int]) -> Progress:
        known = self.known
        return Progress(sum(known.get(c, 0) for c in choices), [c for c in choices if c not in known])

    def hint_of(
        self, choices: Sequence[int], value: int, because: Sequence[int], technique: str, message: str
    ) -> Hint:
        places = tuple(self.choices[choice].place for choice in choices)
        cells = tuple(sorted({cell for place in places for cell in place.cells}))
        if self.rulebook.kinds_on(self.puzzle)[self.style.entry].form == "side":
            return Hint(cells, value, tuple(sorted(set(because))), technique, message, places)
        return Hint(cells, value, tuple(sorted(set(because) - set(cells))), technique, message)

    def must_be(self, choice: int, because: Sequence[int], technique: str, why: str) -> Hint:
        message = sentence(f"{self.name(choice)} must be {self.spelt(self.truth[choice])}: {why}")
        return self.hint_of([choice], self.truth[choice], because, technique, message)

    def unexplained(self, choice: int) -> Hint:
        message = fallbacks.unexplained(self.name(choice), self.spelt(self.truth[choice]))
        return self.hint_of([choice], self.truth[choice], (), fallbacks.UNEXPLAINED, message)

    def _truth(self, solution: Solution) -> dict[int, int]:
        return self._by_choice(self.style.answer(solution))

    def _entries(self) -> dict[int, int]:
        return self._by_choice(self.style.entries())

    def _by_choice(self, values: Mapping[Place, Clue]) -> dict[int, int]:
        found = (values.get(place) for place, _ in self.choices)
        return {choice: value for choice, value in enumerate(found) if isinstance(value, int)}

    def _by_chain(self, deadline: Deadline) -> Hint | None:
        repertoire = self.repertoire()
        if not (argument := ChainSearch(repertoire, self.truth, deadline).shortest()):
            return None
        technique, why, steps, because = Explainer(repertoire, self).explain(argument)
        hint = self.must_be(argument.choice, sorted(because), technique, why)
        if len(steps) == 1:
            return replace(hint, message=steps[0].message, unit=steps[0].unit)
        return replace(hint, steps=steps)

    def _by_contradiction(self, deadline: Deadline) -> Hint | None:
        """Of the likeliest open choices, the one that the fewest facts force."""
        with Session(deadline.within(fallbacks.SEARCH_SECONDS)) as session:
            search, patience = (
                Search(session, self.model, trusts_facts=False),
                deadline.within(fallbacks.PATIENCE_SECONDS),
            )

            def refute(choice: int, facts: Sequence[int]) -> list[int] | None:
                denial = -search.literals.holds(choice, self.truth[choice])
                core = search.refute([denial, *facts], fallbacks.CONFLICTS)
                return None if core is None else [fact for fact in core if fact != denial]

            found = {}
            for choice in self.open_choices():
                if (core := refute(choice, list(search.facts))) is not None:
                    found[choice] = core
                if len(found) == fallbacks.ENOUGH_CELLS or (found and not patience.left):
                    break
            if not found:
                return None
            choice = min(found, key=lambda choice: len(found[choice]))
            core = shrink(found[choice], partial(refute, choice), deadline.within(fallbacks.PATIENCE_SECONDS))
        facts = [search.facts[literal] for literal in core]
        because = [cell for fact in facts for cell in fact.cells]
        return self.must_be(choice, because, fallbacks.CONTRADICTION, self.why_forced(facts))


def _givens_first(fact: Fact) -> float:
    """A core is drawn from the first facts where it can be, and filled places are the easiest to follow."""
    return fact.choice if isinstance(fact, Given) else float("inf")
