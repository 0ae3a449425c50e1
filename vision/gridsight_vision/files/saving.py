"""Encodes our pictures, with none of the original's metadata, and knows them again."""

import io
from typing import Any, Literal

from PIL import Image, PngImagePlugin

from gridsight_puzzles.errors import BadInputError
from gridsight_vision.files.sources import BytesOrPath, ends

PictureFormat = Literal["png", "jpeg", "webp"]

PDF_MARK = b"%Software=gridsight\n"
"""A comment among the last lines of an annotated PDF."""
_PNG_MARK = b"tEXtSoftware\0gridsight"
_JPEG_COMMENT = b"Software=gridsight"
_LONGEST_SIDE = {"jpeg": 65_500, "webp": 16_383}


def encode(image: Image.Image, format: PictureFormat = "png") -> bytes:
    if max(image.size) > _LONGEST_SIDE.get(format, max(image.size)):
        raise BadInputError(f"{format} cannot hold {image.width}×{image.height} pixels; save it as png")
    mark = PngImagePlugin.PngInfo()
    mark.add_text("Software", "gridsight")
    settings: dict[str, dict[str, Any]] = {
        "png": {"compress_level": 1, "pnginfo": mark},
        # Colour keeps its full resolution, so that thin strokes stay sharp.
        "jpeg": {
            "quality": 90,
            "subsampling": "4:4:4",
            "comment": _JPEG_COMMENT,
        },
        "webp": {"quality": 90, "method": 1},
    }
    bare = image if image.mode == "RGB" and not image.info else image.convert("RGB")
    bare.info = {}
    file = io.BytesIO()
    file.name = f"picture.{format}"  # told the format in this way, Pillow loads the plugin of no other
    bare.save(file, **settings[format])
    return file.getvalue()


def is_own_output(source: BytesOrPath) -> bool:
    """Whether this is a PNG or JPEG from `encode`, or an annotated PDF. Only its two ends are read."""
    head, tail, _ = ends(source)
    return _PNG_MARK in head or _JPEG_COMMENT in head or PDF_MARK in tail
