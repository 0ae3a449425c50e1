"""Which cells are the board, in the genres whose board can have any shape."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.completeness.symptoms import CHECK, hidden_parts
from gridsight_vision.detectors.blocks import are_blocks, beside_lost_cells
from gridsight_vision.detectors.holes import likely_boards
from gridsight_vision.observation import Observation
from gridsight_vision.readers.subject import Subject

_RAGGED = 0.004
"""The odds that squares which do not fill a rectangle are a whole puzzle, and not part of something."""
_SMALLEST = 20
"""Cells. A few numbers on a smaller board of squares have one solution too often by chance."""


def boards(observation: Observation, rulebook: Rulebook) -> Iterator[tuple[list[int], float]]:
    """Each likely set of cells, with its odds."""
    board = observation.grid.board
    if "block" in rulebook.needs:
        if cells := np.flatnonzero(~are_blocks(observation)).tolist():
            yield cells, 1.0
        return
    is_ragged = rulebook.has_free_outline and board.tiling == "square" and not board.is_rectangle
    has_choice = rulebook.has_free_outline and rulebook.allows_holes and board.tiling == rulebook.tilings[0]
    for cells, odds in likely_boards(observation) if has_choice else [(list(range(len(board))), 1.0)]:
        yield cells, odds * (_RAGGED if is_ragged else 1)


def doubts(subject: Subject) -> Iterator[Doubt]:
    if "block" in subject.rulebook.needs and (beside := beside_lost_cells(subject.observation)):
        yield Doubt(
            tuple(map(subject.cells.index, beside)),
            f"An open cell may have been missed at the edge of the board: {CHECK}",
        )
    if not subject.rulebook.has_free_outline:
        return
    board = subject.observation.grid.board
    if board.tiling == "square" and not board.is_rectangle:
        yield Doubt((), f"The board is not a full rectangle: {CHECK}")
    elif board.tiling == "square" and len(board) < _SMALLEST and not subject.rulebook.needs:
        yield Doubt((), "A board this small may be another game, or part of something.")
    # Discs and the lines between them look like covers, so their readers see to what else lies in cells.
    yield from hidden_parts(
        subject.observation, subject.cells, with_clues="disc" not in subject.rulebook.needs
    )
