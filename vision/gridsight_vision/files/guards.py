"""The limits on picture files, and the fence around the libraries that decode them."""

import logging
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from gridsight_puzzles.errors import BadInputError

MAX_PIXELS = 210_000_000
"""Just above the largest phone sensors."""
MAX_PAGES = 10_000

# Neither PDFium nor `warnings.catch_warnings` may be used by two threads at once.
ONE_AT_A_TIME = threading.RLock()

# With no handler at all, what Pillow logs of a damaged file would go to standard error.
logging.getLogger("PIL").addHandler(logging.NullHandler())


class WriteError(OSError):
    """An output could not be written. Unlike a decoder's OSError, it says nothing against the input."""


def check_pixels(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise BadInputError("the picture has no pixels")
    if width * height > MAX_PIXELS:
        raise BadInputError(f"the picture has {width}×{height} pixels, and {_too_large(MAX_PIXELS)}")


def _too_large(most: int) -> str:
    return f"the limit is {most // 10**6} megapixels; scale it down"


def check_pages(count: int) -> int:
    if count > MAX_PAGES:
        raise BadInputError(f"the file has {count:,} pages, and the limit is {MAX_PAGES:,}; split it")
    return count


@contextmanager
def writing() -> Iterator[None]:
    """For writes that are made inside `decoding`."""
    try:
        yield
    except OSError as error:
        raise WriteError(*error.args) from error


@contextmanager
def decoding(kind: str) -> Iterator[None]:
    """Keeps a decoder quiet, and turns its failure into a line for a person."""
    with ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        try:
            yield
        except (BadInputError, WriteError):
            raise
        except Image.DecompressionBombError as error:
            # Pillow checks some formats as it decodes them, and refuses them at twice its limit.
            most = min(2 * (Image.MAX_IMAGE_PIXELS or MAX_PIXELS), MAX_PIXELS)
            raise BadInputError(f"the picture is too large: {_too_large(most)}") from error
        except MemoryError as error:
            raise BadInputError(f"there is not enough memory to open this {kind} file") from error
        except Exception as error:  # on damaged data, decoders raise nearly every kind there is
            raise BadInputError(
                f"this {kind} file is damaged or cut short; save or download it again"
            ) from error
