"""Kropki's dots, as choices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridsight_puzzles.board import Edge, edge
from gridsight_puzzles.puzzle import Edit
from gridsight_vision.genres.marks import ranked, weighed
from gridsight_vision.observation import Observation
from gridsight_vision.reading import Choice, Reading

Across = Sequence[Sequence[int | None]]

_PLAIN = 0.8
_STRAY_DOT = 0.3
"""The odds that a dot which is plainly there is only a speck."""
_MOST_STRAYS = 5
"""Beyond this many, a genre without dots is still tried, but last: specks come in crowds."""
_LARGEST_KROPKI = 25 * 25
_SWAPPED = 0.7
"""Dark themes are split on whether a "black" dot is the filled one or the dark one."""
_NOT_ALL_DOTS = 0.05
"""The odds against "all dots given". They put it after the likelier misreadings, and before the rest."""


def fit_with_dots(observation: Observation) -> float:
    return 1 - fit_without_dots(observation)


def fit_without_dots(observation: Observation) -> float:
    board = observation.grid.board
    if board.tiling != "square" or len(board) > _LARGEST_KROPKI:
        return 1.0
    plain = (side for side, (no_dot, _, _) in observation.dots.items() if 1 - no_dot > _PLAIN)
    return _STRAY_DOT ** min(sum(board.across[cell][side] is not None for cell, side in plain), _MOST_STRAYS)


def dot_choices(observation: Observation, across: Across) -> Iterator[tuple[list[Choice], float]]:
    """A choice for each pair of cells that touch, for each way to tell black from white, with its odds."""
    seen: dict[Edge, list[float]] = {}
    for (cell, side), odds in observation.dots.items():
        if (other := across[cell][side]) is not None:
            # A net's cut edge has two sides, and its dot may be drawn on either or both.
            twin = seen.get(edge(cell, other), odds)
            seen[edge(cell, other)] = [min(twin[0], odds[0]), *map(max, twin[1:], odds[1:])]

    def coloured(*colours: str | None) -> list[Choice]:
        edits = ([Edit("dot", pair, colour) for colour in colours] for pair in seen)
        return [ranked(zip(each, odds, strict=True)) for each, odds in zip(edits, seen.values(), strict=True)]

    yield coloured(None, "white", "black"), 1.0
    if observation.is_dark:
        yield coloured(None, "black", "white"), _SWAPPED


def with_and_without_all_dots(reading: Reading) -> Iterator[Reading]:
    yield reading
    puzzle = replace(reading.puzzle, rules=replace(reading.puzzle.rules, all_dots=False))
    doubt = 'It has no solution if all dots are given, so the rule "all dots given" was dropped.'
    yield weighed(replace(reading, puzzle=puzzle), _NOT_ALL_DOTS, doubt)
