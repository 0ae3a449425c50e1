"""Regions: heavy lines that cut a full square into equal parts, which are not plain boxes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridsight_puzzles.board import Board, Edge
from gridsight_vision.detectors.borders import belief_in_heavier
from gridsight_vision.observation import Observation
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, weighed

_SURE = 0.9


def read_regions(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation, board = subject.observation, reading.puzzle.board
    side = board.span[0]
    weights = {
        (a, b): float(observation.borders.weights[a, board.across[a].index(b)]) for a, b in board.edges
    }
    regions = _regions(board, weights, side)
    if len(set(regions)) != side or _are_boxes(observation, regions):
        return
    borders = [weight for (a, b), weight in weights.items() if regions[a] != regions[b]]
    inner = [weight for (a, b), weight in weights.items() if regions[a] == regions[b]]
    belief = belief_in_heavier(min(borders), float(np.percentile(inner, 90)))
    doubt = "" if belief > _SURE else "The regions' borders are faint: check that they were read rightly."
    yield weighed(replace(reading, puzzle=replace(reading.puzzle, regions=regions)), belief, doubt)


def _regions(board: Board, weights: dict[Edge, float], size: int) -> tuple[int, ...]:
    """Joins cells across the lightest lines first, while their region has room."""
    owners = list(range(len(board)))
    for a, b in sorted(weights, key=weights.__getitem__):
        kept, lost = sorted((owners[a], owners[b]))
        if kept != lost and owners.count(kept) + owners.count(lost) <= size:
            owners = [kept if owner == lost else owner for owner in owners]
    return tuple(map(sorted(set(owners)).index, owners))


def _are_boxes(observation: Observation, regions: tuple[int, ...]) -> bool:
    parts = [
        observation.grid.only(np.flatnonzero(np.equal(regions, region))).board for region in set(regions)
    ]
    return all(part.is_rectangle and part.span == parts[0].span for part in parts)
