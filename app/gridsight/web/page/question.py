"""What the page asks about an upload. It holds all that the user has done, so undo is just an older one."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from gridsight.corrections import Correction
from gridsight.web.limits import MAX_TIME_LIMIT
from gridsight_puzzles.places import Place


class Side(BaseModel, frozen=True):
    cells: tuple[int, ...] = Field(min_length=1)
    side: int | None = None


class Step(BaseModel, frozen=True):
    """A hint that the player has followed. With no value, mistakes that they have rubbed out."""

    cells: tuple[int, ...] = Field(min_length=1)
    value: int | None
    sides: tuple[Side, ...] = ()
    """Where the answer lies on sides, these take the value."""


class Question(BaseModel, frozen=True, extra="forbid"):
    page: int = Field(1, ge=1)
    puzzle: int = Field(1, ge=1)
    """On its page. Beyond the last is the last."""
    task: Literal["solve", "hint", "check"] | None = None
    """Until there is one, nothing of the answer leaves the server."""
    genre: str | None = None
    corrections: tuple[Correction, ...] = ()
    """In the order that they were made. Cells keep the names that they had before any was removed."""
    rules: dict[str, Any] = {}
    followed: tuple[Step, ...] = ()
    """The next hint starts from these."""
    time_limit: float | None = Field(None, gt=0, le=MAX_TIME_LIMIT)
    """Set when the user asks for a longer try."""

    @property
    def steps(self) -> list[tuple[Place, int | None]]:
        """Each place that was filled in or rubbed out. An answer or a check is about the picture as it is."""
        return [
            (place, step.value)
            for step in (self.followed if self.task == "hint" else ())
            for place in [Place(each.cells, each.side) for each in step.sides]
            or [Place((c,)) for c in step.cells]
        ]
