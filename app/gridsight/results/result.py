"""What gridsight has to say about one puzzle."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridsight.results.record import Record

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, kw_only=True)
class Result(Record):
    """A record that can draw itself and write itself."""

    def annotated(self) -> "Image":
        """The picture with this result drawn on it. A puzzle that came without a picture is drawn afresh."""
        from gridsight.results.annotating import annotate

        return annotate([self])

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        from gridsight.results.result_json import result_to_json

        return result_to_json(self)
