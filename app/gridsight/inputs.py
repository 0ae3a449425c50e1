"""Whatever the caller hands over, as one kind of thing."""

import os
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from gridsight.register import RULEBOOKS
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.links import is_link
from gridsight_puzzles.formats.reading import parse_puzzles
from gridsight_puzzles.formats.sniffing import HEAD_BYTES, check_file_size, is_picture, picture_kind
from gridsight_puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

    from gridsight_vision.files.loading import Page

Source: TypeAlias = "str | os.PathLike[str] | bytes | Image | NDArray[Any] | Puzzle"


@dataclass(frozen=True, eq=False)
class Input:
    name: str
    content: "Path | bytes | Image | Puzzle"

    @property
    def file(self) -> Path | bytes:
        """The content of an input that is a file."""
        if not isinstance(self.content, Path | bytes):
            raise TypeError(f"{self.name} is not a file")
        return self.content

    @property
    def is_document(self) -> bool:
        """A PDF, or a picture file of several pages."""
        return picture_kind(_read(self.file, HEAD_BYTES)) == "PDF" or self.count_pages() > 1

    @property
    def is_picture(self) -> bool:
        if isinstance(self.content, Path | bytes):
            return is_picture(_read(self.content, HEAD_BYTES))
        return not isinstance(self.content, Puzzle)

    def puzzles(self, genre: str | None) -> list[Puzzle]:
        """The puzzles of an input that is not a picture."""
        if isinstance(self.content, Path | bytes):
            return parse_puzzles(_read(self.content), RULEBOOKS, genre)
        return [self.content] if isinstance(self.content, Puzzle) else []

    def count_pages(self) -> int:
        """A picture's pages. Other inputs count as one."""
        if not (isinstance(self.content, Path | bytes) and self.is_picture):
            return 1
        from gridsight_vision.files.loading import count_pages

        return count_pages(self.content)

    def pages(self, wanted: Container[int] | None) -> Iterator["Page"]:
        """A picture's pages, one at a time."""
        from gridsight_vision.files.loading import Page, as_rgb, open_pages

        if isinstance(self.content, Path | bytes):
            yield from open_pages(self.content, wanted)
        elif not isinstance(self.content, Puzzle) and (wanted is None or 1 in wanted):
            yield Page(1, as_rgb(self.content))


def input_from(source: Source) -> Input:
    if isinstance(source, Puzzle):
        return Input("<puzzle>", source)
    if isinstance(source, bytes | bytearray | memoryview):
        return Input("<bytes>", bytes(source))
    if isinstance(source, str) and is_link(source):
        return Input(source, source.encode())  # a link holds its puzzle; nothing is fetched
    if isinstance(source, str | os.PathLike):
        return Input(os.fspath(source), Path(source))
    return _picture_input(source)


def _picture_input(source: object) -> Input:
    import numpy as np
    from PIL.Image import Image

    from gridsight_vision.files.loading import from_array

    if isinstance(source, Image):
        return Input("<image>", source)
    if isinstance(source, np.ndarray):
        return Input("<array>", from_array(source))
    raise TypeError(f"expected a path, bytes, a PIL image, an array or a Puzzle, not {type(source).__name__}")


def _read(content: Path | bytes, most: int = -1) -> bytes:
    if isinstance(content, bytes):
        check_file_size(len(content))
        return content
    try:
        with content.open("rb") as file:
            check_file_size(content.stat().st_size)
            return file.read(most)
    except FileNotFoundError:
        raise BadInputError("there is no such file") from None
    except IsADirectoryError:
        raise BadInputError("it is a folder with no pictures or puzzle files in it") from None
    except OSError as error:
        raise BadInputError(f"it cannot be read: {(error.strerror or str(error)).lower()}") from None
