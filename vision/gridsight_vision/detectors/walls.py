"""Walls part a board into groups of cells. They are shown by lines inside cells, heavy lines or colours."""

from collections.abc import Mapping, Set

import numpy as np

from gridsight_puzzles.board import Board, Edge
from gridsight_vision.arrays import Floats, best_split, median, quantile, softly_above
from gridsight_vision.detectors.borders import HEAVIER
from gridsight_vision.lab import to_lab
from gridsight_vision.observation import Observation

Walls = Mapping[Edge, float]
"""For each two cells that touch, the probability that a wall parts them."""

_FAINTEST = 0.12
"""Of the heaviest lines' weight. Below this, lines differ by noise alone."""
_APART = 3.0
"""Standard deviations between the means of two weights of line. One even spread, cut in two, has 2.7."""
_FEWEST = 0.04
"""The least share of the lines that can be a class."""
_TINT, _NEARLY_ALL = 8, 0.9
"""In grey levels, and as a share of the lines."""
_ONE_SIDED = 0.75
"""The probability of a wall where only one of the two cells shows a cage's line."""
_OTHER_COLOUR = 7.0
"""In Lab units. Paper in a photograph changes less from one cell to the next."""


def by_inner_lines(observation: Observation) -> Walls:
    """A cage's line runs inside each of the two cells, unless one of them is in no cage."""
    own, other = observation.side_marks.cages.T
    odds = _ONE_SIDED * np.maximum(own, other) + (1 - _ONE_SIDED) * np.minimum(own, other)
    return {
        (place.cells[0], place.cells[1]): wall
        for place, wall in zip(observation.sides, odds.tolist(), strict=True)
        if place.side is None
    }


def by_weight(observation: Observation, leaving_out: Set[int] = frozenset()) -> Walls:
    board, weights = observation.grid.board, observation.borders.weights
    if observation.room < 1:  # the cells share no lines
        return dict.fromkeys(board.edges, 0.0)
    edges = [pair for pair in board.edges if leaving_out.isdisjoint(pair)]
    inner = np.array([weights[a, board.across[a].index(b)] for a, b in edges])
    return dict.fromkeys(board.edges, 0.0) | dict(zip(edges, heavier(inner).tolist(), strict=True))


def are_only_unhidden(observation: Observation, heavy: Walls) -> bool:
    """A tint hides the pale lines round its cell, and all other lines then seem heavy."""
    is_tinted = np.abs(observation.fills - median(observation.fills)) > _TINT
    agreeing = [(wall > 0.5) != (is_tinted[a] or is_tinted[b]) for (a, b), wall in heavy.items()]
    return bool(np.mean(agreeing) > _NEARLY_ALL)


def by_colour(observation: Observation) -> Walls:
    board, colours = observation.grid.board, to_lab(observation.corner_colours)
    steps = np.linalg.norm(np.diff(colours[np.reshape(board.edges, (-1, 2))], axis=1)[:, 0], axis=1)
    return dict(zip(board.edges, (softly_above(steps, _OTHER_COLOUR, steepness=6)).tolist(), strict=True))


def groups_within(board: Board, shown: Walls) -> list[set[int]]:
    open_sides = (pair for pair, wall in shown.items() if wall < 0.5)
    return Board.graph(len(board), open_sides).clusters(range(len(board)))


def heavier(weights: Floats) -> Floats:
    """For each line, the probability that it is of the heavier of two classes. All are 0 if there is one."""
    levels = np.log(weights + _FAINTEST * quantile(weights, 0.95) + 1e-3) if len(weights) else weights
    ordered, least = np.sort(levels), max(round(_FEWEST * len(levels)), 1)
    if len(levels) <= 2 * least:
        return np.zeros(len(levels))
    light, heavy = np.split(ordered, [best_split(ordered, np.arange(least, len(levels) - least + 1))])
    gap = heavy.mean() - light.mean()
    spread = np.sqrt((light.var() * len(light) + heavy.var() * len(heavy)) / len(levels))
    if gap < np.log(HEAVIER) or gap < _APART * spread:
        return np.zeros(len(levels))
    middle = (light[-1] + heavy[0]) / 2
    logits = (levels - middle) * gap / max(spread, gap / 5) ** 2
    return np.asarray(1 / (1 + np.exp(-logits.clip(-20, 20))))
