"""Regions: groups of cells within heavy lines, or of one colour, which are not plain boxes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.errors import BadInputError
from gridsight_vision.arrays import quantile
from gridsight_vision.detectors import walls
from gridsight_vision.detectors.borders import belief_in_heavier
from gridsight_vision.observation import Observation, once
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, weighed

_SURE = 0.9
"""Of regions that are less likely than this, the user is told."""
_TOSS_UP = 0.75
"""A wall, or the lack of one, that is no surer than this has to be mentioned."""
_LOOSE_WALL = 0.3
"""The odds of a wall that parts nothing, which is the sign of a gap in a border."""
_SECOND_WAY = 0.2
"""The odds of another grouping that fits the genre, beside the one before it."""
_OUTLIERS = 0.1
"""The share of the borders that may be faint, and of the other lines that may be heavy."""

Regions = tuple[int, ...]


def read_regions(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Heavy lines come first, but an app's frame around a cell may pass for a border."""
    accepted: list[Regions] = []
    for regions, belief in _groupings(subject.observation):
        puzzle = replace(reading.puzzle, regions=regions)
        try:
            puzzle = replace(puzzle, rules=subject.rulebook.full_rules(puzzle))
        except BadInputError:
            continue
        if _are_boxes(subject.observation, regions):
            return
        if regions not in accepted:
            doubt = (
                "" if belief > _SURE else "The regions' borders are faint: check that they were read rightly."
            )
            yield weighed(replace(reading, puzzle=puzzle), belief * _SECOND_WAY ** len(accepted), doubt)
            accepted.append(regions)


@once
def _groupings(observation: Observation) -> list[tuple[Regions, float]]:
    """Each way to part the board, with its probability."""
    board = observation.grid.board
    groupings = [_within(board, way(observation)) for way in (walls.by_weight, walls.by_colour)]
    return [*(each for each in groupings if len(set(each[0])) > 1), *_equal_parts(observation)]


def _within(board: Board, shown: walls.Walls) -> tuple[Regions, float]:
    owners = {
        cell: region for region, group in enumerate(walls.groups_within(board, shown)) for cell in group
    }
    fits = (1 - wall if owners[a] == owners[b] else wall for (a, b), wall in shown.items())
    return tuple(owners[cell] for cell in sorted(owners)), _LOOSE_WALL ** sum(fit < _TOSS_UP for fit in fits)


def _equal_parts(observation: Observation) -> Iterator[tuple[Regions, float]]:
    """Where each region is known to be as large as a row, borders may be faint or have gaps."""
    board = observation.grid.board
    if not (board.is_rectangle and board.span[0] == board.span[1] > 1):
        return
    weights = {
        (a, b): float(observation.borders.weights[a, board.across[a].index(b)]) for a, b in board.edges
    }
    regions = _joined_up_to(board, weights, board.span[0])
    if len(set(regions)) == board.span[0]:
        borders = [weight for (a, b), weight in weights.items() if regions[a] != regions[b]]
        inner = [weight for (a, b), weight in weights.items() if regions[a] == regions[b]]
        faintest, heaviest = quantile(borders, _OUTLIERS), quantile(inner, 1 - _OUTLIERS)
        yield regions, belief_in_heavier(float(faintest), float(heaviest))


def _joined_up_to(board: Board, weights: dict[Edge, float], size: int) -> Regions:
    """Joins cells across the lightest lines first, while their region has room."""
    groups = [[cell] for cell in range(len(board))]
    for a, b in sorted(weights, key=weights.__getitem__):
        if groups[a] is not groups[b] and len(joined := groups[a] + groups[b]) <= size:
            for cell in joined:
                groups[cell] = joined
    numbers: dict[int, int] = {}
    return tuple(numbers.setdefault(group[0], len(numbers)) for group in groups)


def _are_boxes(observation: Observation, regions: Regions) -> bool:
    parts = [
        observation.grid.only(np.flatnonzero(np.equal(regions, region))).board for region in set(regions)
    ]
    return all(part.is_rectangle and part.span == parts[0].span for part in parts)
