"""Annotates a PDF by laying only the changed pixels over its pages, so its text and drawings stay sharp."""

import io
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from typing import BinaryIO

import pypdfium2 as pdfium
from PIL import Image, ImageChops
from pypdfium2 import raw

from gridsight_vision.files import pdf
from gridsight_vision.files.guards import decoding
from gridsight_vision.files.loading import Page, open_pages
from gridsight_vision.files.saving import encode
from gridsight_vision.files.sources import BytesOrPath, kind_of

_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_NEVER_COVERING = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)


@dataclass(frozen=True)
class Overlay:
    """What was drawn on a page. It is small, to be sent from a worker and kept until the last page."""

    number: int
    page_size: tuple[int, int]
    box: tuple[int, int, int, int]
    """Left, top, right and bottom, in the page's pixels."""
    stamp: bytes
    """The box's pixels, as a PDF of one point square: PDFium would hold a bitmap uncompressed."""


def overlay_of(page: Page, annotated: Image.Image) -> Overlay:
    """`annotated` is `page.image` with the answers drawn on it, perhaps at another scale."""
    annotated = _within(annotated, round(annotated.width * page.image.height / page.image.width))
    before = page.image if page.image.size == annotated.size else page.image.resize(annotated.size)
    difference = ImageChops.difference(before, annotated)
    box = difference.getbbox() or (0, 0, 1, 1)
    changed = _cropped(difference, box).point(lambda level: 255 * (level > 0)).convert("L")
    changed = changed.point(lambda level: 255 * (level > 0))
    # White under the clear pixels: viewers that smooth the overlay bleed that colour into its strokes.
    patch = Image.new("RGBA", changed.size, (255, 255, 255, 0))
    patch.paste(_cropped(annotated, box), mask=changed)
    return Overlay(page.number, annotated.size, box, _stamp(patch))


def _within(image: Image.Image, height: int) -> Image.Image:
    """A page cannot grow, so a strip that was added for a caption goes over its foot."""
    if image.height <= height + 1:
        return image
    page = _cropped(image, (0, 0, image.width, height))
    page.paste(_cropped(image, (0, height, *image.size)), (0, 2 * height - image.height))
    return page


def _cropped(image: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    """`crop` would apply Pillow's limit on pixels, which is below ours."""
    left, top, right, bottom = box
    part = Image.new(image.mode, (right - left, bottom - top))
    part.paste(image, (-left, -top))
    return part


def _stamp(patch: Image.Image) -> bytes:
    with decoding("PDF"), pdfium.PdfDocument.new() as document:
        picture, bitmap = pdfium.PdfImage.new(document), pdfium.PdfBitmap.from_pil(patch)
        picture.set_bitmap(bitmap)
        bitmap.close()
        _place(picture, document.new_page(1, 1), pdfium.PdfMatrix())
        return pdf.to_bytes(document)


def write_annotated_pdf(source: BytesOrPath, overlays: Iterable[Overlay], target: BinaryIO) -> None:
    """Every page of a PDF or a picture file, in its size and order, with the overlays on theirs."""
    from gridsight_vision.files.camera_notes import copy_without_notes  # workers need not load pypdf

    kept = list(overlays)  # whoever makes them must not wait for the decoders' lock
    original = _as_pdf(source)
    with tempfile.TemporaryFile() as overlaid:
        with decoding("PDF"), pdf.opened(original) as document:
            for overlay in kept:
                _lay(overlay, document)
            pdf.save(document, overlaid)
        overlaid.flush()
        with decoding("PDF"):
            copy_without_notes(overlaid, target)


def _as_pdf(source: BytesOrPath) -> BytesOrPath:
    if kind_of(source) == "PDF":
        return source
    with decoding("PDF"), pdfium.PdfDocument.new() as document:
        for scan in open_pages(source):
            width, height = (side * pdf.POINTS_PER_INCH / scan.dpi for side in scan.image.size)
            picture = pdfium.PdfImage.new(document)
            picture.load_jpeg(io.BytesIO(encode(scan.image, "jpeg")), inline=True)
            _place(picture, document.new_page(width, height), pdfium.PdfMatrix().scale(width, height))
        return pdf.to_bytes(document)


def _lay(overlay: Overlay, document: pdfium.PdfDocument) -> None:
    page = document[overlay.number - 1]
    left, top, right, bottom = overlay.box
    with pdfium.PdfDocument(overlay.stamp) as stamp:
        picture = stamp.page_as_xobject(0, document).as_pageobject()
    # The page may be cropped and rotated, so PDFium is asked where three of the box's corners lie.
    to_page = pdfium.PdfPosConv(page, (0, 0, *overlay.page_size, 0)).to_page
    (x, y), beside, above = to_page(left, bottom), to_page(right, bottom), to_page(left, top)
    matrix = pdfium.PdfMatrix(beside[0] - x, beside[1] - y, above[0] - x, above[1] - y, x, y)
    if _flatten_if_covered(page, matrix.on_rect(0, 0, 1, 1)):
        page.close()
        page = document[overlay.number - 1]
    _place(picture, page, matrix)


def _flatten_if_covered(page: pdfium.PdfPage, area: tuple[float, float, float, float]) -> bool:
    """Viewers draw form fields and stamps last. If any lies over `area`, all become part of the page."""
    annotations = [raw.FPDFPage_GetAnnot(page, n) for n in range(raw.FPDFPage_GetAnnotCount(page))]
    is_covered = any(_covers(annotation, area) for annotation in annotations)
    if is_covered:
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    for annotation in annotations:
        if is_covered:  # the form still lists its fields, and some viewers draw them from there
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
        raw.FPDFPage_CloseAnnot(annotation)
    return is_covered


def _covers(annotation: object, area: tuple[float, float, float, float]) -> bool:
    if (
        raw.FPDFAnnot_GetSubtype(annotation) in _NEVER_COVERING
        or raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN
    ):
        return False
    raw.FPDFAnnot_GetRect(annotation, box := raw.FS_RECTF())
    (left, right), (bottom, top) = sorted((box.left, box.right)), sorted((box.bottom, box.top))
    return bool(left < area[2] and area[0] < right and bottom < area[3] and area[1] < top)


def _place(picture: pdfium.PdfObject, page: pdfium.PdfPage, matrix: pdfium.PdfMatrix) -> None:
    picture.set_matrix(matrix)
    page.insert_obj(picture)
    page.gen_content()
    page.close()
