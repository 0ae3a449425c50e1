"""Reading and solving together: chooses one reading of a grid, and says what is in doubt about it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gridsight.pictures import doubt_wording
from gridsight.pictures.entries import with_mistakes_checked
from gridsight.pictures.guesses import RIVAL_COST, TOSS_UP_COST, Search, cost_of
from gridsight.register import genre_named
from gridsight_puzzles.outcome import Outcome
from gridsight_solvers.effort import Effort
from gridsight_vision.reading import Reading, doubted

_FAINT_LIKENESS = 0.05
"""A reading that is less likely than this needs a unique solution to vouch for its genre."""

Naming = Callable[[set[str | None]], str | None]
"""Says which of these genres the page names, if it names one."""


def likeliest(readings: Iterator[Reading], effort: Effort) -> Reading:
    """The best reading, with its doubts. Where solving would settle the genre, a doubt names both."""
    best, *others = every = list(readings)
    if len(list(genre_named(best.puzzle.genre).rulebook.variants(best.puzzle))) > 1:
        best = _fitting_variant(best, others, effort)
    rivals = [other for other in others if other.puzzle.genre != best.puzzle.genre]
    doubts = list(doubt_wording.unsure(best, doubt_wording.WITHOUT_PROOF))
    if rivals and (winner := Search(iter(every), effort).winner()):
        close = (rival for rival in rivals if cost_of(best, rival) <= TOSS_UP_COST)
        is_overruled = winner.guess.puzzle.genre != best.puzzle.genre
        if other := winner.guess.reading if is_overruled else next(close, None):
            doubts.append(doubt_wording.either_genre(best, other))
    return doubted(best, doubts)


def _fitting_variant(best: Reading, others: list[Reading], effort: Effort) -> Reading:
    """Of the readings that differ from the best only in their rules, the likeliest with one solution."""
    alike = (each for each in (best, *others) if replace(each.puzzle, rules=best.puzzle.rules) == best.puzzle)
    winner = Search((replace(each, choices=()) for each in alike), effort).winner()
    return replace(best, puzzle=winner.guess.puzzle) if winner else best


def of_the_named_genre(readings: Iterator[Reading], chosen: Reading, named: Naming) -> list[Reading]:
    """Where genres look alike, a title may pick one. `named` is slow, so it is asked only about a tie."""
    best, *_ = every = list(readings)
    alike = {chosen.puzzle.genre, *(each.puzzle.genre for each in every if cost_of(best, each) <= RIVAL_COST)}
    genre = named(alike) if len(alike) > 1 else None
    return [reading for reading in every if genre and reading.puzzle.genre == genre]


def choose(readings: Iterator[Reading], effort: Effort) -> tuple[Reading, Outcome]:
    """Takes settled readings, best first. Returns one with the puzzle as it was solved, and every doubt."""
    search = Search(readings, effort)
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
        reading = with_mistakes_checked(reading, outcome.solution)
    return reading, search.final_outcome(guess, outcome)
