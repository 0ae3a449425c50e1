"""What the page asks about an upload. It holds all that the user has done, so undo is just an older one.

Devices keep these, so a field that is added needs a default.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat

from gridsight.options import MOST_ROWS
from gridsight.web.limits import MAX_TIME_LIMIT
from gridsight_puzzles.places import Place

Anchor = tuple[FiniteFloat, FiniteFloat]
"""Where a cell lies. Unlike its name, this outlasts a change of genre, of outline or of frame."""
Rows = Annotated[int, Field(ge=1, le=MOST_ROWS)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Corner = tuple[_Share, _Share]


class Side(BaseModel, frozen=True):
    cells: tuple[int, ...] = Field(min_length=1)
    side: int | None = None


class FollowedHint(BaseModel, frozen=True):
    """With no value, it stands for mistakes that the player has rubbed out."""

    cells: tuple[int, ...] = Field(min_length=1)
    value: int | None
    sides: tuple[Side, ...] = ()
    """Where the answer lies on sides, these take the value."""


class Frame(BaseModel, frozen=True):
    """Where the user says that the puzzle is."""

    corners: tuple[_Corner, _Corner, _Corner, _Corner]
    """As shares of the picture's width and height, before it is turned."""
    size: tuple[Rows, Rows] | None = None
    """Without one, the grid is looked for between the corners."""
    turn: int | None = None


class Reshaping(BaseModel, frozen=True):
    at: Anchor
    is_cell: bool


class MarkCorrection(BaseModel, frozen=True):
    kind: str
    cells: tuple[Anchor, ...] = Field(min_length=1)
    direction: str | None = None
    """Of a side on the outline."""
    word: str
    """As `--set` takes it."""
    genre: str
    """The one that it was made in."""


class RuleCorrection(BaseModel, frozen=True):
    rule: str
    value: bool | int | float | tuple[int, int] | None


class Question(BaseModel, frozen=True, extra="forbid"):
    page: int = Field(1, ge=1)
    puzzle: int = Field(1, ge=1)
    """On its page. Beyond the last is the last."""
    task: Literal["solve", "hint", "check"] | None = None
    """Until there is one, nothing of the answer leaves the server."""
    frame: Frame | None = None
    genre: str | None = None
    clue_like: Anchor | None = None
    """A cell that holds a clue. Numbers that look otherwise are entries."""
    reshaped: tuple[Reshaping, ...] = ()
    corrections: tuple[MarkCorrection | RuleCorrection, ...] = ()
    """In the order that they were made."""
    carried: int = 0
    """So many of them were made on another reading. Those that do not fit this one are passed over."""
    dismissed: tuple[str, ...] = ()
    """The doubts that the user has looked into."""
    followed: tuple[FollowedHint, ...] = ()
    """The next hint starts from these."""
    time_limit: float | None = Field(default=None, gt=0, le=MAX_TIME_LIMIT)
    """Set when the user asks for a longer try."""
    is_hurried: bool = False
    """Between one correction and the next, a verdict is not worth waiting for."""

    @property
    def steps(self) -> list[tuple[Place, int | None]]:
        """Each place that was filled in or rubbed out. An answer or a check is about the picture as it is."""
        return [
            (place, step.value)
            for step in (self.followed if self.task == "hint" else ())
            for place in [Place(each.cells, each.side) for each in step.sides]
            or [Place((c,)) for c in step.cells]
        ]


class Order(BaseModel, frozen=True, extra="forbid"):
    """For a download."""

    format: Literal["picture", "pdf", "png", "svg", "text", "json"]
    questions: tuple[Question, ...] = Field(min_length=1)
    """The puzzle that is shown, and then the others that the user has been to."""
    is_whole: bool = False
    contents: Literal["clues", "entries", "answers"] = "entries"
