"""Rules that a typed puzzle leaves unsaid, such as its number of stars, are found by solving."""

from dataclasses import replace

from gridsight.options import Options, effort_of
from gridsight.register import genre_named
from gridsight_puzzles.puzzle import Puzzle, Rules

_SHARE = 0.3
"""Of the time limit, for each try."""


def with_fitting_rules(typed: Puzzle, settled: Puzzle, options: Options) -> Puzzle:
    """Takes the first variant that has one solution, or else keeps the usual one."""
    genre = genre_named(settled.genre)
    variants = [replace(settled, rules=rules) for rules, _ in genre.rulebook.variants(settled)]
    if len(variants) < 2 or typed.rules != Rules() or options.rules:
        return settled
    effort = replace(effort_of(options), time_limit=_SHARE * options.time_limit, shrink_clash=False)
    return next(
        (each for each in variants if genre.solve(each, effort).verdict in ("solved", "timeout")), settled
    )
