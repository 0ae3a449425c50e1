"""A file is given as its bytes, or as a path so that a thick book is never held whole."""

import io
from pathlib import Path
from typing import BinaryIO

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.sniffing import HEAD_BYTES, check_file_size, picture_kind

BytesOrPath = bytes | Path


def stream(source: BytesOrPath) -> BinaryIO:
    try:
        return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)
    except OSError as error:
        raise BadInputError(f"the file cannot be read: {error.strerror}") from error


def ends(source: BytesOrPath) -> tuple[bytes, bytes, int]:
    """The first bytes, the last bytes and the size."""
    with stream(source) as file:
        head, size = file.read(HEAD_BYTES), file.seek(0, io.SEEK_END)
        file.seek(max(0, size - HEAD_BYTES))
        return head, file.read(), size


def kind_of(source: BytesOrPath) -> str:
    head, _, size = ends(source)
    check_file_size(size)
    if not (kind := picture_kind(head)):
        raise BadInputError("this is not a picture: use PNG, JPEG, WebP, HEIC, AVIF, GIF, TIFF, BMP or PDF")
    return kind
