"""Whatever the caller hands over, as one kind of thing."""

import os
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from gridsight.register import RULEBOOKS
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.items import Item
from gridsight_puzzles.formats.sniffing import HEAD_BYTES, MAX_FILE_BYTES, check_file_size, picture_kind
from gridsight_puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

    from gridsight_vision.arrays import Floats
    from gridsight_vision.files.loading import Page

Source: TypeAlias = "str | os.PathLike[str] | bytes | IO[bytes] | IO[str] | Image | NDArray[Any] | Puzzle"


@dataclass(frozen=True, eq=False)
class Input:
    name: str
    content: "Path | bytes | Image | Puzzle | BadInputError"
    """An error stands for a source that could not be taken in. It is raised when the input is used."""

    @property
    def file(self) -> Path | bytes:
        """The content of an input that is a file."""
        if not isinstance(self.content, Path | bytes):
            raise TypeError(f"{self.name} is not a file")
        return self.content

    @property
    def kind(self) -> str | None:
        """The format of an input that is a file, if that is a picture's or a PDF's."""
        return picture_kind(_read(self.file, HEAD_BYTES))

    @property
    def is_document(self) -> bool:
        """A PDF, or a picture file of several pages."""
        return self.kind == "PDF" or self.count_pages() > 1

    @property
    def is_picture(self) -> bool:
        if isinstance(self.content, BadInputError):
            raise self.content
        if isinstance(self.content, Path | bytes):
            return self.kind is not None
        return not isinstance(self.content, Puzzle)

    def puzzles(self, genre: str | None) -> list[Item]:
        """The puzzles of an input that is not a picture."""
        if isinstance(self.content, Path | bytes):
            from gridsight_puzzles.formats.reading import parse_puzzles  # a picture need not wait for it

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
        elif not isinstance(self.content, Puzzle | BadInputError) and (wanted is None or 1 in wanted):
            yield Page(1, as_rgb(self.content))

    def words(self, page: int, size: tuple[int, int]) -> "list[tuple[str, Floats]]":
        """What a PDF holds as text, with where it lies when the page is drawn at that size."""
        if not (isinstance(self.content, Path | bytes) and self.kind == "PDF"):
            return []
        from gridsight_vision.files.pdf_words import words_on

        return words_on(self.content, page, size)


def input_from(source: Source) -> Input:
    if isinstance(source, Puzzle):
        return Input("<puzzle>", source)
    if isinstance(source, bytes | bytearray | memoryview):
        return Input("<bytes>", bytes(source))
    # Path.exists would raise on a link that is longer than a file's name can be.
    if isinstance(source, str) and not os.path.exists(source) and _spells_a_puzzle(source):  # noqa: PTH110
        return Input(source, source.encode())  # a link holds its puzzle; nothing is fetched
    if isinstance(source, str | os.PathLike):
        return Input(os.fspath(source), Path(source))
    if hasattr(source, "read"):
        return _stream_input(source)
    return _picture_input(source)


def _spells_a_puzzle(text: str) -> bool:
    from gridsight_puzzles.formats.sudoku.one_line import is_one_line
    from gridsight_puzzles.formats.urls.reading import is_url

    return is_url(text) or is_one_line(text)


def _stream_input(file: Any) -> Input:
    """Read at once, from where it stands: the caller may close it, and it cannot be sent to a worker."""
    name = file.name if isinstance(getattr(file, "name", None), str) else "<file>"
    try:
        data = file.read(MAX_FILE_BYTES + 1)
    except UnicodeDecodeError:
        return Input(name, BadInputError("it is not the text that it was opened as; open it with 'rb'"))
    except OSError as error:
        return Input(name, _unreadable(error))
    return Input(name, data.encode(errors="replace") if isinstance(data, str) else data)


def _picture_input(source: object) -> Input:
    import numpy as np
    from PIL.Image import Image

    from gridsight_vision.files.loading import from_array

    if isinstance(source, Image):
        return Input("<image>", source)
    if isinstance(source, np.ndarray):
        try:
            return Input("<array>", from_array(source))
        except BadInputError as error:
            return Input("<array>", error)
    raise TypeError(f"expected a path, bytes, file, PIL image, array or Puzzle, not {type(source).__name__}")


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
        raise _unreadable(error) from None


def _unreadable(error: OSError) -> BadInputError:
    return BadInputError(f"it cannot be read: {(error.strerror or str(error)).lower()}")
