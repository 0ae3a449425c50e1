"""Jigsaw Sudoku: a full square whose heavy lines cut it into equal regions that are not plain boxes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.genres.jigsaw import Jigsaw
from gridsight_vision.detectors.borders import belief_in_heavier
from gridsight_vision.genres.digits import digit_readings
from gridsight_vision.genres.latin import fit_of_numbers, square_side
from gridsight_vision.genres.marks import weighed
from gridsight_vision.observation import Observation
from gridsight_vision.reading import Reading

_SURE = 0.9


def interpret(rulebook: Jigsaw, observation: Observation) -> Iterator[Reading]:
    board = observation.grid.board
    if not (side := square_side(board)):
        return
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
    for reading in digit_readings(rulebook.name, observation, side):
        reading = replace(reading, puzzle=replace(reading.puzzle, regions=regions))
        yield weighed(reading, belief * fit_of_numbers(reading.puzzle), doubt)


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
