"""Opens, renders and saves PDFs. Call it inside `guards.decoding`."""

import io
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import BinaryIO

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from gridsight_puzzles.errors import BadInputError
from gridsight_vision.files.guards import WriteError
from gridsight_vision.files.pdf_contents import Contents, contents_of, thicken_hairlines
from gridsight_vision.files.sources import BytesOrPath

POINTS_PER_INCH = 72

_VECTOR_DPI = 200
"""The smallest printed cells, of 3 mm, get 24 pixels."""
_SHORTEST, _LONGEST = 1600, 6000
"""Bounds on a page's longer side in pixels, for a cropped drawing and for a poster."""
_TILT = 1e-4
"""PDFium snaps upright rectangles to whole pixels, which wipes out hairlines. This tilt, unseen, stops it."""
_PATHS_OF_A_GRID = 10
"""A scan is blurred by the tilt, so it gets none unless there are enough paths beside it to draw a grid."""

logging.getLogger("pypdfium2").addHandler(logging.NullHandler())  # it would remark on XFA forms


def opened(source: BytesOrPath) -> pdfium.PdfDocument:
    """Not from a stream: PDFium would call Python to read it, and lose a Ctrl-C that came just then."""
    try:
        document = pdfium.PdfDocument(source)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise BadInputError("this PDF is encrypted; save a copy without its password") from error
        raise
    document.init_forms()
    return document


def save(document: pdfium.PdfDocument, file: BinaryIO) -> None:
    """Whole and unencrypted, or else it raises WriteError."""
    writer = _Writer(file)
    # PDFium calls Python with each piece, and goes on whatever is raised there. So errors are kept for
    # later, and it runs in a thread, where no signal handler does.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(
            document.save, writer, flags=raw.FPDF_NO_INCREMENTAL | raw.FPDF_REMOVE_SECURITY
        ).result()
    if writer.error:
        raise writer.error


def to_bytes(document: pdfium.PdfDocument) -> bytes:
    save(document, file := io.BytesIO())
    return file.getvalue()


class _Writer:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.error: Exception | None = None

    def write(self, piece: bytes) -> None:
        try:
            if not self.error:
                self._file.write(piece)
        except OSError as error:
            self.error = WriteError(*error.args)
        except MemoryError as error:
            self.error = error


def render(source: BytesOrPath, number: int) -> tuple[Image.Image, float]:
    """A page and its resolution. A document caches all that it has read, so each page gets a fresh one."""
    with opened(source) as document:
        page = document[number - 1]
        contents = contents_of(page)
        scale = _pixels_per_point(page, contents)
        width, height = (max(1, round(side * scale)) for side in page.get_size())
        bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        _paint(page, contents, bitmap)
        image = Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride)
        bitmap.close()
        return image, scale * POINTS_PER_INCH


def _paint(page: pdfium.PdfPage, contents: Contents, bitmap: pdfium.PdfBitmap) -> None:
    """Not by `page.render`, which rounds the size up: one pixel too many blurs a whole scan."""
    (across, down), width, height = page.get_size(), bitmap.width, bitmap.height
    upright = (0, 0, width, height, 0, raw.FPDF_ANNOT)
    if contents.has_pictures and len(contents.paths) < _PATHS_OF_A_GRID:
        raw.FPDF_RenderPageBitmap(bitmap, page, *upright)
    else:
        thicken_hairlines(contents.paths, pixel=across / width)
        matrix = raw.FS_MATRIX(width / across, _TILT, -_TILT, height / down, 0, 0)
        whole = raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, whole, raw.FPDF_ANNOT)
    if page.formenv:
        raw.FPDF_FFLDraw(page.formenv, bitmap, page, *upright)


def _pixels_per_point(page: pdfium.PdfPage, contents: Contents) -> float:
    longer = max(page.get_size())
    wanted = max(contents.scan_resolution, contents.has_drawings * _VECTOR_DPI / POINTS_PER_INCH)
    return float(min(max(longer * wanted, _SHORTEST), _LONGEST) / longer)
