"""Guesses at a grid's puzzle, and the search for the likeliest that has one solution.

A guess is a reading with some of its unsure parts changed. Its cost is minus the logarithm of its
likelihood beside the best reading's. Guesses are solved cheapest first.
"""

import heapq
import itertools
import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gridsight.pictures import doubt_wording
from gridsight.register import genre_named
from gridsight_puzzles.outcome import Doubt, Outcome, Solution
from gridsight_puzzles.puzzle import Mark, Puzzle, edited, spot
from gridsight_solvers.effort import Effort
from gridsight_vision.reading import RIVAL, Choice, Reading

_CHANGE_COST = math.log(250)
"""A part read at longer odds than this is clearly printed, and never changes."""
_TOTAL_COST = math.log(1e6)
"""Beyond this, a unique solution is more likely to be chance than the printed puzzle."""
_REPAIR_COST, _REPAIR_COST_PER_CELL = math.log(5), 0.15
"""The more cells, the less often a changed puzzle has one solution by chance: 50 to 1 will do on 16."""
RIVAL_COST = -math.log(RIVAL)
TOSS_UP_COST = math.log(3)
"""Looks alone do not decide between guesses that are this close."""
_ODDITY_COST = math.log(1000)
"""Of a solution that is valid, but not of a sort that a setter would have meant."""
_MAX_GUESSES = 250
"""Among more than this, one is likely to have a single solution by chance."""
_MOST_CELLS_TRIED = _MAX_GUESSES * 100
"""Over all repairs. A board of more than 100 cells gets fewer, as each takes longer."""
_FIRST_SHARE, _LATER_SHARE = 0.7, 0.05
"""Of the time limit: the best reading is nearly always right, and wrong ones nearly always fail at once."""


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


class Tried(NamedTuple):
    guess: Guess
    outcome: Outcome


class _Queued(NamedTuple):
    cost: float
    order: int
    guess: Guess
    odd_outcome: Outcome | None
    """If it has been solved already, and waits at a higher cost because its solution was odd."""


def cost_of(best: Reading, other: Reading) -> float:
    return math.log(best.probability / other.probability)


class Search:
    def __init__(self, readings: Iterator[Reading], effort: Effort) -> None:
        self._readings, self._effort = readings, effort
        self._deadline = self._patience = time.monotonic() + effort.time_limit
        self._queue: list[_Queued] = []
        self._order = itertools.count()
        self._tried: dict[Puzzle, Tried] = {}
        self._best = next(readings)
        self._next_at_most, self._unsolved_readings = self._best.next_at_most, 1
        self._push(Guess(self._best, 0.0))

    def winner(self) -> Tried | None:
        """The cheapest guess with one solution. An odd solution waits for its turn at a higher cost."""
        is_repairing = False
        for guess, odd_outcome in self._guesses(_TOTAL_COST):
            if odd_outcome:
                return Tried(guess, odd_outcome)
            if guess.changes and not is_repairing:
                is_repairing = True
                if other := self._other_genre_as_read():
                    return other
            if guess.changes and len(self._tried) * len(guess.reading.puzzle.board) > _MOST_CELLS_TRIED:
                continue
            outcome = self._solve(guess)
            if outcome.verdict == "solved" and not self._oddity(guess, outcome):
                return Tried(guess, outcome)
            if outcome.verdict == "solved":
                self._push(replace(guess, cost=guess.cost + _ODDITY_COST), outcome)
            for variation in guess.variations():
                if _could_mend(variation, outcome):
                    self._push(variation)
        return next(
            (Tried(guess, odd_outcome) for *_, guess, odd_outcome in sorted(self._queue) if odd_outcome), None
        )

    def loser(self) -> Tried:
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

    def _other_genre_as_read(self) -> Tried | None:
        """Before anything is repaired, each other genre that was read with no doubt is solved once."""
        while self._push_next_reading():
            pass
        for *_, guess, _ in sorted(self._queue):
            is_untried = all(puzzle.genre != guess.reading.puzzle.genre for puzzle in self._tried)
            if is_untried and not (guess.changes or guess.reading.doubts) and guess.cost <= _TOTAL_COST:
                outcome = self._solve(guess)
                if outcome.verdict == "solved" and not self._oddity(guess, outcome):
                    return Tried(guess, outcome)
                for variation in guess.variations():
                    self._push(variation)
        return None

    def rivals(self, winner: Guess, outcome: Outcome) -> Iterator[Doubt]:
        """A doubt for each nearly as likely guess that may have another answer."""
        if oddity := self._oddity(winner, outcome):
            yield doubt_wording.odd(winner.puzzle, oddity)
            return
        if not winner.changes and winner.cost > RIVAL_COST and not winner.reading.doubts:
            yield doubt_wording.unlikely(winner.reading, self._best)
        is_open = any(earlier.verdict == "timeout" for _, earlier in self._tried.values())
        for variation in winner.variations():
            self._push(variation)
        for rival, _ in self._guesses(winner.cost + RIVAL_COST):
            if outcome.solution and not self._agrees(rival, winner, outcome.solution):
                yield doubt_wording.rival(
                    winner.reading, rival.reading, set(rival.changes) - set(winner.changes)
                )
            elif rival.cost <= winner.cost + TOSS_UP_COST and self._has_other_clues(rival, winner):
                yield doubt_wording.either_author(winner.reading, rival.reading)
        if is_open or self._has_guess_within(winner.cost + RIVAL_COST):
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
            *_, guess, odd_outcome = heapq.heappop(self._queue)
            if not (guess.changes or odd_outcome):
                self._unsolved_readings -= 1
            if odd_outcome or guess.puzzle not in self._tried:
                yield guess, odd_outcome

    def _has_guess_within(self, max_cost: float) -> bool:
        """Readings are made only when they may be wanted, as the first nearly always wins."""
        wanted = min(max_cost, self._queue[0].cost) if self._queue else max_cost
        if not self._unsolved_readings and self._next_at_most >= self._best.probability * math.exp(-wanted):
            self._push_next_reading()
        return bool(self._queue) and self._queue[0].cost <= max_cost

    def _push_next_reading(self) -> bool:
        following = next(self._readings, None)
        self._next_at_most = following.next_at_most if following else 0
        if following:
            self._unsolved_readings += 1
            self._push(Guess(following, cost_of(self._best, following)))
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
        self._tried[guess.puzzle] = Tried(guess, outcome)
        return outcome

    def _has_other_than(self, guess: Guess) -> bool:
        if self._next_at_most == math.inf:
            self._push_next_reading()
        return bool(self._queue or self._next_at_most or any(guess.variations()))

    def _push(self, guess: Guess, odd_outcome: Outcome | None = None) -> None:
        heapq.heappush(self._queue, _Queued(guess.cost, next(self._order), guess, odd_outcome))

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
