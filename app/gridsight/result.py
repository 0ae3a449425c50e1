"""What gridsight has to say about one puzzle."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridsight.record import Record
from gridsight.result_json import record_to_json

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, kw_only=True)
class Result(Record):
    """A record that can draw itself and write itself."""

    def annotated(self) -> "Image":
        """The picture with this result drawn on it. A puzzle that came without a picture is drawn afresh."""
        from gridsight.annotating import annotate

        return annotate([self])

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return record_to_json(self)
