"""The facts of a result. Drawing and JSON are made from these, and `Result` offers both."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from gridsight.inputs import Input
from gridsight.options import Ocr
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.outcome import Doubt, Hint, Solution, Step
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, Puzzle

if TYPE_CHECKING:
    from gridsight_vision.grid import Grid

Status = Literal["solved", "multiple", "unsolvable", "timeout", "no-puzzle", "bad-input", "read"]


class Seconds(NamedTuple):
    read: float = 0.0
    solve: float = 0.0


@dataclass(frozen=True)
class Sighting:
    """Where a puzzle was seen. The picture itself is not held, so that a long book's results stay small."""

    input: Input
    size: tuple[int, int]
    grid: "Grid"
    ocr: Ocr = "builtin"
    """Whether Tesseract may be asked for its title."""
    corrections: tuple[Mark, ...] = ()
    """What the user has put on the board."""


@dataclass(frozen=True, kw_only=True)
class Record:
    """The fields of a `Result`."""

    source: str
    page: int = 1
    status: Status
    message: str = ""
    puzzle: Puzzle | None = None
    solution: Solution | None = None
    others: tuple[Solution, ...] = ()
    clash: tuple[int, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    mistakes: tuple[int, ...] = ()
    """The cells whose entries are wrong."""
    hint: Hint | None = None
    seconds: Seconds = field(default_factory=Seconds)
    wrong_sides: tuple[Place, ...] = ()
    """Where entries lie on sides, those that are wrong. `mistakes` then has the cells beside them."""
    nudge: Step | None = None
    """In place of the hint, if only a nudge was asked for."""
    _differences: tuple[int, ...] = field(default=(), repr=False, compare=False)
    """Kept for when the solutions themselves are withheld."""
    _sighting: Sighting | None = field(default=None, repr=False, compare=False)

    @property
    def centres(self) -> tuple[Point, ...]:
        """For pictures, each cell's centre in pixels."""
        return tuple(map(tuple, self._sighting.grid.centres.round(1).tolist())) if self._sighting else ()

    @property
    def differences(self) -> tuple[int, ...]:
        """The cells in which the solutions differ."""
        if not self.solution:
            return self._differences
        if self.solution.lines:
            first, others = Counter(self.solution.lines), (Counter(other.lines) for other in self.others)
            changed = (pair for other in others for pair in (first - other) + (other - first))
            return tuple(sorted({cell for pair in changed for cell in pair}))
        columns = zip(self.solution.values, *(other.values for other in self.others), strict=True)
        return tuple(cell for cell, values in enumerate(columns) if len(set(values)) > 1)


def wrong_places(record: Record) -> tuple[Place, ...]:
    return record.wrong_sides or tuple(Place((cell,)) for cell in record.mistakes)
