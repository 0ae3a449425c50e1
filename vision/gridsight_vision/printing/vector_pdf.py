"""Scenes as the pages of a PDF, in vectors. PDFium also turns such a page into pixels."""

import ctypes
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from gridsight_puzzles.scene.shapes import Disc, Label, Path, Scene
from gridsight_vision.drawing.fonts import CAP_HEIGHT, font, in_own_letters, width_of
from gridsight_vision.files.guards import ONE_AT_A_TIME
from gridsight_vision.files.pdf import to_bytes

_OPAQUE = 255
_HANDLE = 4 / 3 * math.tan(math.pi / 8)
"""The length, in radii, of the handles of a Bézier curve that follows a quarter circle."""


class _Typefaces(NamedTuple):
    own: Any
    """It is embedded, but has no accents."""
    standard: Any
    """Every viewer has it."""


def to_pdf(scenes: Iterable[Scene]) -> bytes:
    """`scenes` are in points."""
    with _new_document() as (document, typefaces):
        for scene in scenes:
            page = _page_of(document, typefaces, scene)
            page.gen_content()
            page.close()
        return to_bytes(document)


def to_pixels(scene: Scene) -> Image.Image:
    """`scene` is in pixels."""
    with _new_document() as (document, typefaces):
        bitmap = _page_of(document, typefaces, scene).render(may_draw_forms=False)
        image = Image.frombytes(
            "RGB", (bitmap.width, bitmap.height), bitmap.buffer, "raw", bitmap.mode, bitmap.stride
        )
        bitmap.close()
        return image


@contextmanager
def _new_document() -> Iterator[tuple[pdfium.PdfDocument, _Typefaces]]:
    face = font(100).font_bytes
    with ONE_AT_A_TIME, pdfium.PdfDocument.new() as document:
        data = (ctypes.c_uint8 * len(face)).from_buffer_copy(face)
        typefaces = _Typefaces(
            raw.FPDFText_LoadFont(document, data, len(face), raw.FPDF_FONT_TRUETYPE, True),
            raw.FPDFText_LoadStandardFont(document, b"Helvetica"),
        )
        try:
            yield document, typefaces
        finally:
            for typeface in typefaces:
                raw.FPDFFont_Close(typeface)


def _page_of(document: pdfium.PdfDocument, typefaces: _Typefaces, scene: Scene) -> pdfium.PdfPage:
    page = document.new_page(scene.width, scene.height)
    for shape in scene.shapes:
        if isinstance(shape, Label):
            drawn = _text(document, typefaces, shape)
        else:
            drawn = _disc(shape) if isinstance(shape, Disc) else _path(shape)
        if shape.fill:
            opacity = 1.0 if isinstance(shape, Label) else shape.opacity
            raw.FPDFPageObj_SetFillColor(drawn, *shape.fill, round(opacity * _OPAQUE))
        raw.FPDFPageObj_Transform(drawn, 1, 0, 0, -1, 0, scene.height)  # in a PDF, y runs up
        raw.FPDFPage_InsertObject(page, drawn)
    return page


def _text(document: pdfium.PdfDocument, typefaces: _Typefaces, label: Label) -> Any:
    is_own = in_own_letters(label.text) == label.text
    typeface = typefaces.own if is_own else typefaces.standard
    text = raw.FPDFPageObj_CreateTextObj(document, typeface, label.size / CAP_HEIGHT)
    characters = ctypes.create_string_buffer(f"{label.text}\0".encode("utf-16-le"))
    raw.FPDFText_SetText(text, ctypes.cast(characters, raw.FPDF_WIDESTRING))
    (x, y), width = label.baseline, width_of(label)
    stretch = 1.0 if is_own else width / _right_end(text)  # its room was measured in our own typeface
    raw.FPDFPageObj_Transform(text, stretch, 0, 0, -1, x - width / 2, y)
    return text


def _right_end(text: Any) -> float:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    raw.FPDFPageObj_GetBounds(text, left, bottom, right, top)
    return right.value or 1.0


def _disc(disc: Disc) -> Any:
    centre, arm = complex(*disc.centre), complex(disc.size)
    path = raw.FPDFPageObj_CreateNewPath((centre + arm).real, centre.imag)
    for _ in range(4):
        quarter = (centre + arm * way for way in (1 + _HANDLE * 1j, _HANDLE + 1j, 1j))
        raw.FPDFPath_BezierTo(path, *(part for point in quarter for part in (point.real, point.imag)))
        arm *= 1j
    raw.FPDFPath_SetDrawMode(path, raw.FPDF_FILLMODE_WINDING, False)
    return path


def _path(shape: Path) -> Any:
    path = raw.FPDFPageObj_CreateNewPath(*shape.points[0])
    for point in shape.points[1:]:
        raw.FPDFPath_LineTo(path, *point)
    if shape.fill:
        raw.FPDFPath_Close(path)
    raw.FPDFPageObj_SetStrokeColor(path, *shape.stroke, _OPAQUE)
    raw.FPDFPageObj_SetStrokeWidth(path, shape.size)
    raw.FPDFPageObj_SetLineCap(path, raw.FPDF_LINECAP_ROUND)
    raw.FPDFPageObj_SetLineJoin(path, raw.FPDF_LINEJOIN_ROUND)
    filling = raw.FPDF_FILLMODE_WINDING if shape.fill else raw.FPDF_FILLMODE_NONE
    raw.FPDFPath_SetDrawMode(path, filling, shape.size > 0)
    return path
