"""What a PDF's page is made of, which decides how it is best rendered."""

import ctypes
from dataclasses import dataclass, field

import pypdfium2 as pdfium
from pypdfium2 import raw

from gridsight_vision.files.guards import check_pixels

_SCAN_SHARE = 0.5
"""A picture that covers this much of its page is a scan, and is rendered pixel for pixel."""
_FAINT = 0.25
"""A filled line that is thinner than this share of a pixel all but vanishes."""


@dataclass
class Contents:
    scan_resolution: float = 0.0
    """In pixels per point, or 0 where there is no scan."""
    has_pictures: bool = False
    has_drawings: bool = False
    """Whether anything but scans and text is drawn."""
    paths: list[pdfium.PdfObject] = field(default_factory=list)


def contents_of(page: pdfium.PdfPage) -> Contents:
    width, height = page.get_size()
    contents = Contents()
    for thing in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
        if not isinstance(thing, pdfium.PdfImage):
            contents.paths.append(thing)
            contents.has_drawings = True
            continue
        contents.has_pictures = True
        across, down = thing.get_px_size()
        check_pixels(across or 1, down or 1)
        shown_width, shown_height = _size_on_page(thing)
        if (area := shown_width * shown_height) > _SCAN_SHARE * width * height:
            contents.scan_resolution = max(contents.scan_resolution, (across * down / area) ** 0.5)
        else:
            contents.has_drawings = True
    # On a page with no scan, a stamp may hold the puzzle.
    contents.has_drawings |= not contents.scan_resolution and raw.FPDFPage_GetAnnotCount(page) > 0
    return contents


def _size_on_page(thing: pdfium.PdfObject) -> tuple[float, float]:
    """In points. PDFium gives bounds within the form object that holds a thing, and that may be scaled."""
    bounds = thing.get_bounds()
    while thing := thing.container:
        bounds = thing.get_matrix().on_rect(*bounds)
    left, bottom, right, top = bounds
    return right - left, top - bottom


def thicken_hairlines(paths: list[pdfium.PdfObject], pixel: float) -> None:
    """Outlines the lines that are drawn as very thin shapes, as an outline is never under a pixel wide."""
    filling, is_outlined = ctypes.c_int(), ctypes.c_int()
    colour = [ctypes.c_uint() for _ in "rgba"]
    for path in paths:
        raw.FPDFPath_GetDrawMode(path, filling, is_outlined)
        if not filling or is_outlined:
            continue
        thickness, length = sorted(_size_on_page(path))
        if thickness < _FAINT * pixel and length > pixel and raw.FPDFPageObj_GetFillColor(path, *colour):
            raw.FPDFPageObj_SetStrokeColor(path, *colour)
            raw.FPDFPageObj_SetStrokeWidth(path, 0)
            raw.FPDFPath_SetDrawMode(path, filling, True)
