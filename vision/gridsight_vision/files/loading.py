"""Opens a picture file or a PDF, known by its content, a page at a time."""

import ctypes
from collections.abc import Container, Iterator
from contextlib import suppress
from importlib import import_module
from typing import BinaryIO, NamedTuple

from PIL import Image, _imaging

from gridsight_vision.files.guards import check_pages, check_pixels, decoding
from gridsight_vision.files.hdr import HEADER_BYTES
from gridsight_vision.files.pixels import as_rgb, as_viewed, from_array
from gridsight_vision.files.sources import BytesOrPath, kind_of, stream

__all__ = ["Page", "as_rgb", "count_pages", "from_array", "open_page", "open_pages"]

_USUAL_DPI = 200.0
_LIKELY_DPI = (50, 2400)
"""A resolution outside this range is a placeholder, not a measurement."""


class Page(NamedTuple):
    number: int
    """From 1."""
    image: Image.Image
    """RGB, as a viewer shows it."""
    dpi: float = _USUAL_DPI


def count_pages(source: BytesOrPath) -> int:
    """Only PDFs and TIFFs have pages: the further frames of other formats are animations and previews."""
    kind = kind_of(source)
    with stream(source) as file, decoding(kind):
        if kind == "PDF":
            from gridsight_vision.files import pdf

            with pdf.opened(source) as document:
                return check_pages(len(document))
        return check_pages(getattr(_opened(file, kind), "n_frames", 1)) if kind == "TIFF" else 1


def open_pages(source: BytesOrPath, wanted: Container[int] | None = None) -> Iterator[Page]:
    """Each page is decoded when it is asked for, and nothing is kept from one to the next."""
    for number in range(1, count_pages(source) + 1):
        if wanted is None or number in wanted:
            yield open_page(source, number)


def open_page(source: BytesOrPath, number: int) -> Page:
    """`number` is from 1 to `count_pages`."""
    kind = kind_of(source)
    with stream(source) as file, decoding(kind):
        if kind == "PDF":
            from gridsight_vision.files import pdf

            return Page(number, *pdf.render(source, number))
        header = file.read(HEADER_BYTES)
        file.seek(0)
        image = _opened(file, kind)
        if kind == "TIFF":
            image.seek(number - 1)
        check_pixels(*image.size)
        return _scanned(image, number) if kind == "TIFF" else Page(number, as_viewed(image, header))


def _opened(file: BinaryIO, kind: str) -> Image.Image:
    if kind == "HEIF":
        from pillow_heif import HeifImageFile

        return HeifImageFile(file)  # type: ignore[no-untyped-call]
    if kind == "TIFF":
        _silence_libtiff()
    # Not by `Image.open`, whose limit on pixels is below ours and is the host program's to set.
    import_module(f"PIL.{'WebP' if kind == 'WEBP' else kind.title()}ImagePlugin")
    factory, _ = Image.OPEN[kind]
    return factory(file, "")


def _scanned(image: Image.Image, number: int) -> Page:
    """A TIFF page has a size on paper, and a fax has pixels twice as tall as they are wide."""
    across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
    image = as_viewed(image)
    if not all(_LIKELY_DPI[0] <= dpi <= _LIKELY_DPI[1] for dpi in (across, down)):
        return Page(number, image)
    dpi = max(across, down)
    size = round(image.width * dpi / across), round(image.height * dpi / down)
    check_pixels(*size)
    return Page(number, image if size == image.size else image.resize(size), dpi)


def _silence_libtiff() -> None:
    """It writes to standard error by itself, and Pillow has no switch for that."""
    with suppress(OSError, AttributeError):  # where it is linked statically, it is out of reach
        ctypes.CDLL(_imaging.__file__).TIFFSetErrorHandler(None)
