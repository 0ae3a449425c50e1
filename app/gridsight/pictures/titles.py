"""The titles of a page's puzzles. Tesseract takes a second, so they are read only when one is asked for."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from PIL.Image import Image

from gridsight.inputs import Input
from gridsight.options import Ocr
from gridsight.register import RULEBOOKS
from gridsight.results.record import Record
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.naming import genres_named
from gridsight_vision.grid import Grid

if TYPE_CHECKING:
    from gridsight_vision.titles.headings import Headings


@dataclass(frozen=True)
class Titles:
    input: Input
    page: int
    image: Image
    grids: Sequence[Grid]
    ocr: Ocr

    def title(self, number: int) -> str:
        """`number` is the grid's index."""
        return self._headings[number].title

    def genre(self, number: int, among: Collection[str | None]) -> str | None:
        """The one genre that the grid's title names, or else that all the headings above it agree on."""
        title, above = self._headings[number]
        named = genres_named(title, RULEBOOKS.values()) or {
            genre for heading in above for genre in genres_named(heading, RULEBOOKS.values())
        }
        return next((genre for genre in named if genre in among), None) if len(named) == 1 else None

    @cached_property
    def _headings(self) -> "list[Headings]":
        from gridsight_vision.titles.headings import headings_of

        typed = self.input.words(self.page, self.image.size)
        return headings_of(np.asarray(self.image), self.grids, typed, self.ocr != "builtin")


def titles_of(results: Sequence[Record], image: Image | None) -> dict[int, str]:
    """Of one page's results, by their index. At least one was seen in a picture."""
    seen = {number: result._sighting for number, result in enumerate(results) if result._sighting}
    first, page = next(iter(seen.values())), results[0].page
    with suppress(BadInputError, StopIteration):  # the file has gone or changed since it was read
        picture = image or next(first.input.pages({page})).image
        titles = Titles(first.input, page, picture, [sighting.grid for sighting in seen.values()], first.ocr)
        return {number: titles.title(index) for index, number in enumerate(seen)}
    return {}
