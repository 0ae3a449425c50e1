"""What can be said about a puzzle: solutions, verdicts, hints and doubts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from gridsight_puzzles.board import Edge
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark

Verdict = Literal["solved", "multiple", "unsolvable", "timeout"]


class Move(NamedTuple):
    """Paint the region that holds `cell`."""

    cell: int
    colour: int


class Guess(NamedTuple):
    """The cell to try when none is certainly safe, and the probability that it is safe."""

    cell: int
    safe: float


@dataclass(frozen=True)
class Solution:
    values: tuple[Any, ...] = ()
    """One for each cell: its number, or 1 for black or inside the loop, and 0 for not. None is undecided."""
    symbols: Mapping[str, int] = field(default_factory=dict)
    """The value of each letter that stands for a number."""
    code: str | None = None
    """A prism's solution code."""
    moves: tuple[Move, ...] = ()
    optimal: bool = False
    """True only when it is proven that no fewer moves win."""
    lines: tuple[Edge, ...] = ()
    """Where the answer is lines between cells' centres, the two cells of each. A double line stands twice."""
    unique: bool = False
    """In a genre that takes any answer, true only when it is proven that there is no other."""
    guess: Guess | None = None


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    solution: Solution | None = None
    """With `multiple`, the first found. With `timeout`, or a move limit that is too low, the best found."""
    others: tuple[Solution, ...] = ()
    clash: tuple[int, ...] = ()
    """With `unsolvable`, a small set of cells whose clues cannot all hold."""
    message: str = ""
    """What the verdict alone does not say, as a sentence for a person."""


@dataclass(frozen=True)
class Step:
    """One sentence of an argument, and where to look while reading it. It is nothing to write in."""

    cells: tuple[int, ...]
    message: str
    rule: str = ""
    sides: tuple[Place, ...] = ()
    """The sides that it speaks of. `cells` has those beside them."""
    unit: tuple[int, ...] = ()
    """The cells of the row, loop, cage or cluster that it speaks of."""


@dataclass(frozen=True)
class Hint:
    """One next step: give `cells` this `value`. As a move, paint the one cell's region in that colour."""

    cells: tuple[int, ...]
    value: int
    because: tuple[int, ...]
    """The cells that force it."""
    technique: str
    message: str
    sides: tuple[Place, ...] = ()
    """Where the answer lies on sides, these take the value, and `cells` are those beside them."""
    steps: tuple[Step, ...] = ()
    """The argument, where one sentence cannot hold it."""
    unit: tuple[int, ...] = ()
    """The cells of the row, loop or cage that the message speaks of."""


def hinted(hint: Hint) -> dict[Place, int]:
    return dict.fromkeys(hint.sides or (Place((cell,)) for cell in hint.cells), hint.value)


@dataclass(frozen=True)
class Doubt:
    """Something that the user should look at. A repair also says what was seen and what was used instead."""

    cells: tuple[int, ...]
    message: str
    repair: bool = False
    seen: Clue = None
    used: Clue = None
    _marks: tuple[Mark, ...] = field(default=(), repr=False, compare=False)
    """What may stand there, for a correction to choose from. The one that was taken is first."""
    _rule: str = field(default="", repr=False, compare=False)
    """The rule that it is about. Once the user sets that rule, the doubt is settled."""
