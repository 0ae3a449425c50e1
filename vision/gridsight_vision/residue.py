"""All the ink on a grid besides the text in its cells. What a genre does not explain of it is its residue."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridsight_puzzles.places import Place, side_place
from gridsight_vision.observation import Observation

_PLAIN = 0.8
_LARGEST = 25 * 25
"""Cells. No genre with marks on its sides is played on a larger board."""


@dataclass(frozen=True)
class Finding:
    """One sort of ink, with each place where it plainly stands."""

    name: str
    """That of the kind of mark that would explain it, if there is one."""
    noun: str
    """What a sentence calls several."""
    places: tuple[Place, ...]
    fewest: int = 2
    """With fewer, it may be a speck."""


def findings_of(observation: Observation) -> dict[str, Finding]:
    return {finding.name: finding for finding in _on_sides(observation) if finding.places}


def _on_sides(observation: Observation) -> Iterator[Finding]:
    board = observation.grid.board
    if board.tiling == "square" and len(board) <= _LARGEST:
        plain = (
            side_place(board.across, *side) for side, odds in observation.dots.items() if 1 - odds[0] > _PLAIN
        )
        yield Finding("dot", "dots", tuple(place for place in plain if place.side is None), 3)
