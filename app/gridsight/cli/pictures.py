"""Makes the annotated picture of a page, in the worker that has just read it."""

from typing import TYPE_CHECKING, Literal

from gridsight.inputs import Input
from gridsight.pipeline import PageResults
from gridsight_puzzles.errors import BadInputError

if TYPE_CHECKING:
    from gridsight_vision.files.overlays import Overlay
    from gridsight_vision.files.saving import PictureFormat

PDF = ".pdf"
FORMATS: "dict[str, PictureFormat]" = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}
SUFFIXES = (*FORMATS, PDF)

ImageFormat = Literal["png", "jpeg", "webp", "same"]

_SUFFIX_OF = {"png": ".png", "jpeg": ".jpg", "webp": ".webp"}
_SAME_AS = {"JPEG": "jpeg", "HEIF": "jpeg", "AVIF": "jpeg", "WEBP": "webp"}
"""The nearest that we write to each format for photographs. The others lose nothing, and nor does PNG."""


def suffix_for(input: Input, wanted: ImageFormat) -> str:
    """Of an input's annotated picture."""
    try:
        if input.is_document:
            return PDF
        return _SUFFIX_OF[_SAME_AS.get(input.kind or "", "png") if wanted == "same" else wanted]
    except BadInputError:
        return ".png"  # its job meets the same fault, and reports it


def drawn_page(suffix: str, is_upright: bool, read: PageResults) -> "bytes | Overlay | None":
    """A picture file, or what is to be laid over this page of a PDF. None where there is nothing to draw."""
    if not any(result.puzzle for result in read.results):
        return None
    from gridsight.results.annotating import annotate, upright
    from gridsight.results.footers import with_footer
    from gridsight_vision.files.saving import encode

    image, results = read.page.image if read.page else None, read.results
    if is_upright and image and suffix != PDF:
        image, results = upright(image, results)
    image = annotate(results, image)
    if suffix != PDF:
        has_words = any(result.hint or result.nudge for result in results)
        return encode(with_footer(image, results) if has_words else image, FORMATS[suffix])
    if not read.page:
        raise BadInputError(
            "a puzzle file has no pages to annotate; use: gridsight export --to pdf --solution"
        )
    from gridsight_vision.files.overlays import overlay_of

    return overlay_of(read.page, image)
