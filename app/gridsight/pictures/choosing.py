"""Reading and solving together: finds the likeliest way to read a grid that has one solution.

A guess is a reading with some of its unsure parts changed. Its cost is minus the logarithm of its
likelihood beside the best reading's. Guesses are solved cheapest first.
"""

import heapq
import itertools
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gridsight.pictures import doubt_wording
from gridsight.pictures.entries import reconciled
from gridsight.register import genre_named
from gridsight_puzzles.outcome import Doubt, Outcome, Solution
from gridsight_puzzles.puzzle import Mark, Puzzle, edited, spot
from gridsight_solvers.effort import Effort
from gridsight_vision.reading import Choice, Reading, doubted

_CHANGE_COST = math.log(250)
"""A part read at longer odds than this is clearly printed, and never changes."""
_TOTAL_COST = math.log(1e6)
"""Beyond this, a unique solution is more likely to be chance than the printed puzzle."""
_REPAIR_COST, _REPAIR_COST_PER_CELL = math.log(5), 0.15
"""The more cells, the less often a changed puzzle has one solution by chance: 50 to 1 will do on 16."""
_RIVAL_COST = math.log(40)
"""A guess this close to the winner must be ruled out, or else the user is told of it."""
_TOSS_UP_COST = math.log(3)
"""Looks alone do not decide between guesses that are this close."""
_ODDITY_COST = math.log(1000)
_FAINT_LIKENESS = 0.05
"""A reading that is less likely than this needs a unique solution to vouch for its genre."""
_MAX_GUESSES = 250
_FIRST_SHARE, _LATER_SHARE = 0.7, 0.05
"""Of the time limit: the best reading is nearly always right, and wrong ones nearly always fail at once."""

Naming = Callable[[set[str | None]], str | None]
"""Says which of these genres the page names, if it names one."""


@dataclass(frozen=True)
class Guess:
    reading: Reading
    cost: float
    changes: tuple[tuple[Choice, Mark], ...] = ()

    @cached_property
    def puzzle(self) -> Puzzle:
        return edited(self.reading.puzzle, (mark for _, mark in self.changes))

    def variations(self) -> Iterator["Guess"]:
        """Each guess that has one more change."""
        puzzle, changed = self.reading.puzzle, {spot(mark) for _, mark in self.changes}
        most = _REPAIR_COST + _REPAIR_COST_PER_CELL * len(puzzle.board)
        for choice in self.reading.choices:
            (seen, odds), *others = choice
            for mark, probability in others if spot(seen) not in changed else ():
                extra = math.log(odds / max(probability, 1e-12))
                is_in_reach = extra <= _CHANGE_COST and self.cost + extra <= most
                if is_in_reach and doubt_wording.touches_clues(puzzle, seen, mark):
                    yield Guess(self.reading, self.cost + extra, (*self.changes, (choice, mark)))


class _Tried(NamedTuple):
    guess: Guess
    outcome: Outcome


def likeliest(readings: Iterator[Reading], effort: Effort) -> Reading:
    """The best reading, with its doubts. Where solving would settle the genre, a doubt names both."""
    best, *others = every = list(readings)
    if len(list(genre_named(best.puzzle.genre).rulebook.variants(best.puzzle))) > 1:
        best = _fitting_variant(best, others, effort)
    rivals = [other for other in others if other.puzzle.genre != best.puzzle.genre]
    doubts = list(doubt_wording.unsure(best, doubt_wording.WITHOUT_PROOF))
    if rivals and (winner := _Search(iter(every), effort).winner()):
        close = (rival for rival in rivals if _cost(best, rival) <= _TOSS_UP_COST)
        is_overruled = winner.guess.puzzle.genre != best.puzzle.genre
        if other := winner.guess.reading if is_overruled else next(close, None):
            doubts.append(doubt_wording.either_genre(best, other))
    return doubted(best, doubts)


def _fitting_variant(best: Reading, others: list[Reading], effort: Effort) -> Reading:
    """Of the readings that differ from the best only in their rules, the likeliest with one solution."""
    alike = (each for each in (best, *others) if replace(each.puzzle, rules=best.puzzle.rules) == best.puzzle)
    winner = _Search((replace(each, choices=()) for each in alike), effort).winner()
    return replace(best, puzzle=winner.guess.puzzle) if winner else best


def of_the_named_genre(readings: Iterator[Reading], chosen: Reading, named: Naming) -> list[Reading]:
    """Where genres look alike, a title may pick one. `named` is slow, so it is asked only about a tie."""
    best, *_ = every = list(readings)
    alike = {chosen.puzzle.genre, *(each.puzzle.genre for each in every if _cost(best, each) <= _RIVAL_COST)}
    genre = named(alike) if len(alike) > 1 else None
    return [reading for reading in every if genre and reading.puzzle.genre == genre]


def _cost(best: Reading, other: Reading) -> float:
    return math.log(best.probability / other.probability)


def choose(readings: Iterator[Reading], effort: Effort) -> tuple[Reading, Outcome]:
    """Takes settled readings, best first. Returns one with the puzzle as it was solved, and every doubt."""
    search = _Search(readings, effort)
    if not (found := search.winner()):
        guess, outcome = search.loser()
        doubts = list(doubt_wording.unsure(guess.reading, doubt_wording.WITHOUT_PROOF))
        if guess.reading.probability < _FAINT_LIKENESS and not guess.reading.doubts:
            doubts.append(doubt_wording.faint_likeness(guess.reading))
        elif outcome.verdict != "timeout":
            doubts += doubt_wording.lookalikes(guess.reading)
    else:
        guess, outcome = found
        doubts = [
            *doubt_wording.repairs(guess.reading, guess.changes),
            *search.rivals(guess, outcome),
            *doubt_wording.unsure(guess.reading, doubt_wording.WITH_PROOF),
        ]
    doubts = [*guess.reading.doubts, *doubt_wording.once_each(doubts)]
    reading = replace(guess.reading, puzzle=guess.puzzle, doubts=tuple(doubts))
    if found and outcome.solution:
        reading = reconciled(reading, outcome.solution)
    return reading, search.final_outcome(guess, outcome)


class _Search:
    def __init__(self, readings: Iterator[Reading], effort: Effort) -> None:
        self._readings, self._effort = readings, effort
        self._deadline = self._patience = time.monotonic() + effort.time_limit
        self._queue: list[tuple[float, int, Guess, Outcome | None]] = []
        self._order = itertools.count()
        self._tried: dict[Puzzle, _Tried] = {}
        self._best = next(readings)
        self._next_at_most, self._unsolved_readings = self._best.next_at_most, 1
        self._push(Guess(self._best, 0.0))

    def winner(self) -> _Tried | None:
        """The cheapest guess with one solution. An odd solution waits for its turn at a higher cost."""
        is_repairing = False
        for guess, held in self._guesses(_TOTAL_COST):
            if held:
                return _Tried(guess, held)
            if guess.changes and not is_repairing:
                is_repairing = True
                if other := self._other_genre_as_read():
                    return other
            outcome = self._solve(guess)
            if outcome.verdict == "solved" and not self._oddity(guess, outcome):
                return _Tried(guess, outcome)
            if outcome.verdict == "solved":
                self._push(replace(guess, cost=guess.cost + _ODDITY_COST), outcome)
            for variation in guess.variations():
                if _could_mend(variation, outcome):
                    self._push(variation)
        return next((_Tried(guess, held) for *_, guess, held in sorted(self._queue) if held), None)

    def loser(self) -> _Tried:
        """What to report when nothing has one solution: the best reading, as it is.

        But if it is ambiguous only because it sets marks aside as a player's, those were clues after all.
        """
        best, *rest = (tried for tried in self._tried.values() if not tried.guess.changes)
        if best.outcome.verdict == "multiple" and best.guess.puzzle.entries:
            for other in rest:
                is_all_clues = (
                    other.guess.puzzle.genre == best.guess.puzzle.genre and not other.guess.puzzle.entries
                )
                if is_all_clues and other.outcome.verdict == "unsolvable":
                    return other
        return best

    def _other_genre_as_read(self) -> _Tried | None:
        """Before anything is repaired, each other genre that was read with no doubt is solved once."""
        while self._push_next_reading():
            pass
        for *_, guess, _ in sorted(self._queue):
            is_untried = all(puzzle.genre != guess.reading.puzzle.genre for puzzle in self._tried)
            if is_untried and not (guess.changes or guess.reading.doubts) and guess.cost <= _TOTAL_COST:
                outcome = self._solve(guess)
                if outcome.verdict == "solved" and not self._oddity(guess, outcome):
                    return _Tried(guess, outcome)
                for variation in guess.variations():
                    self._push(variation)
        return None

    def rivals(self, winner: Guess, outcome: Outcome) -> Iterator[Doubt]:
        """A doubt for each nearly as likely guess that may have another answer."""
        if oddity := self._oddity(winner, outcome):
            yield doubt_wording.odd(winner.puzzle, oddity)
            return
        if not winner.changes and winner.cost > _RIVAL_COST and not winner.reading.doubts:
            yield doubt_wording.unlikely(winner.reading, self._best)
        is_open = any(earlier.verdict == "timeout" for _, earlier in self._tried.values())
        for variation in winner.variations():
            self._push(variation)
        for rival, _ in self._guesses(winner.cost + _RIVAL_COST):
            if outcome.solution and not self._agrees(rival, winner, outcome.solution):
                yield doubt_wording.rival(
                    winner.reading, rival.reading, set(rival.changes) - set(winner.changes)
                )
            elif rival.cost <= winner.cost + _TOSS_UP_COST and self._has_other_clues(rival, winner):
                yield doubt_wording.either_author(winner.reading, rival.reading)
        if is_open or self._has_guess_within(winner.cost + _RIVAL_COST):
            yield Doubt((), "Other ways to read the picture could not all be ruled out in time.")

    def final_outcome(self, guess: Guess, outcome: Outcome) -> Outcome:
        """Guesses are solved in haste. The one that is reported gets the time that is left."""
        wanted = self._effort.shortest and outcome.verdict == "solved"
        if not (wanted or outcome.verdict == "unsolvable") or self._seconds_left <= 0:
            return outcome
        effort = replace(self._effort, time_limit=self._seconds_left)
        better = genre_named(guess.puzzle.genre).solve(guess.puzzle, effort)
        return better if better.verdict == outcome.verdict else outcome

    def _agrees(self, rival: Guess, winner: Guess, solution: Solution) -> bool:
        """Whether the rival takes the same answer, or is ruled out."""
        is_partial = genre_named(winner.puzzle.genre).rulebook.style.is_partial
        alike = (rival.puzzle.genre, rival.puzzle.board) == (winner.puzzle.genre, winner.puzzle.board)
        if alike and is_partial:
            outcome = self._solve(rival)
            return outcome.verdict == "unsolvable" or outcome.solution == solution
        if alike and not any(genre_named(rival.puzzle.genre).rulebook.faults(rival.puzzle, solution)):
            return True
        if not genre_named(winner.puzzle.genre).rulebook.style.is_unique:
            return False  # a limit that is out of reach rules no board out: the counter may be what is wrong
        outcome = self._solve(rival)
        if outcome.verdict != "solved" or not outcome.solution:
            return outcome.verdict in ("multiple", "unsolvable")
        if self._oddity(rival, outcome) and genre_named(rival.puzzle.genre).rulebook.takes_any_answer:
            return True  # nearly any reading has some answer
        return _in_place(rival, outcome.solution) == _in_place(winner, solution)

    def _has_other_clues(self, rival: Guess, winner: Guess) -> bool:
        """Whether it has one solution too, though it takes the winner's entries for clues and the reverse."""
        one, other = rival.puzzle, winner.puzzle
        is_reversed = bool(other.entries) and (one.clues, one.entries) == (other.entries, other.clues)
        return is_reversed and self._solve(rival).verdict == "solved"

    def _guesses(self, max_cost: float) -> Iterator[tuple[Guess, Outcome | None]]:
        """Untried guesses, cheapest first, while time lasts."""
        while len(self._tried) < _MAX_GUESSES and self._has_guess_within(max_cost):
            if self._tried and time.monotonic() >= self._patience:
                return
            *_, guess, held = heapq.heappop(self._queue)
            if not (guess.changes or held):
                self._unsolved_readings -= 1
            if held or guess.puzzle not in self._tried:
                yield guess, held

    def _has_guess_within(self, max_cost: float) -> bool:
        """Readings are made only when they may be wanted, as the first nearly always wins."""
        wanted = min(max_cost, self._queue[0][0]) if self._queue else max_cost
        if not self._unsolved_readings and self._next_at_most >= self._best.probability * math.exp(-wanted):
            self._push_next_reading()
        return bool(self._queue) and self._queue[0][0] <= max_cost

    def _push_next_reading(self) -> bool:
        following = next(self._readings, None)
        self._next_at_most = following.next_at_most if following else 0
        if following:
            self._unsolved_readings += 1
            self._push(Guess(following, _cost(self._best, following)))
        return following is not None

    def _solve(self, guess: Guess) -> Outcome:
        share = _LATER_SHARE if self._tried else _FIRST_SHARE if self._has_other_than(guess) else 1.0
        seconds = max(min(share * self._effort.time_limit, self._seconds_left), 1e-3)
        effort = replace(self._effort, time_limit=seconds, shrink_clash=False, shortest=False)
        outcome = genre_named(guess.puzzle.genre).solve(guess.puzzle, effort)
        if not self._tried:
            self._patience = min(
                self._deadline, time.monotonic() + (1 - _FIRST_SHARE) * self._effort.time_limit
            )
        self._tried[guess.puzzle] = _Tried(guess, outcome)
        return outcome

    def _has_other_than(self, guess: Guess) -> bool:
        if self._next_at_most == math.inf:
            self._push_next_reading()
        return bool(self._queue or self._next_at_most or any(guess.variations()))

    def _push(self, guess: Guess, held: Outcome | None = None) -> None:
        heapq.heappush(self._queue, (guess.cost, next(self._order), guess, held))

    def _oddity(self, guess: Guess, outcome: Outcome) -> str | None:
        rulebook = genre_named(guess.puzzle.genre).rulebook
        return rulebook.oddity(guess.puzzle, outcome.solution) if outcome.solution else None

    @property
    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()


def _could_mend(variation: Guess, outcome: Outcome) -> bool:
    """A clash yields only to a change within it, or to a clue or dot that was missed."""
    choice, mark = variation.changes[-1]
    return (
        not outcome.clash
        or choice[0].mark.value is None
        or not set(mark.place.cells).isdisjoint(outcome.clash)
    )


def _in_place(guess: Guess, solution: Solution) -> set[tuple[float, ...]]:
    """The answer by where it lies in the picture, which is the same whichever way is up."""
    centres = guess.reading.grid.centres.round(2).tolist()
    lines = Counter(tuple(itertools.chain(*sorted((centres[a], centres[b])))) for a, b in solution.lines)
    values = {(*centre, value) for centre, value in zip(centres, solution.values, strict=False)}
    return values | {(*ends, count) for ends, count in lines.items()}
