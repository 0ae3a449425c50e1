"""Encodes our pictures, with none of the original's metadata, and knows them again."""

import io
import zlib
from typing import Any, Literal

from PIL import Image

from gridsight_puzzles.errors import BadInputError
from gridsight_vision.files.sources import BytesOrPath, ends

PictureFormat = Literal["png", "jpeg", "webp"]

PDF_MARK = b"%Software=gridsight\n"
"""A comment among the last lines of an annotated PDF."""
_PNG_MARK = b"tEXtSoftware\0gridsight"
_PNG_HEADER = 33
"""Bytes: the signature and the first chunk."""
_JPEG_COMMENT = b"Software=gridsight"
_LONGEST_SIDE = {"jpeg": 65_500, "webp": 16_383}


def encode(image: Image.Image, format: PictureFormat = "png") -> bytes:
    if max(image.size) > _LONGEST_SIDE.get(format, max(image.size)):
        raise BadInputError(f"{format} cannot hold {image.width}×{image.height} pixels; save it as png")
    bare = image if image.mode == "RGB" and not image.info else image.convert("RGB")
    if format == "png":
        return _png(bare)
    settings: dict[str, dict[str, Any]] = {
        # Colour keeps its full resolution, so that thin strokes stay sharp.
        "jpeg": {
            "quality": 90,
            "subsampling": "4:4:4",
            "comment": _JPEG_COMMENT,
        },
        "webp": {"quality": 90, "method": 1},
    }
    bare.info = {}
    file = io.BytesIO()
    file.name = f"picture.{format}"  # told the format in this way, Pillow loads the plugin of no other
    bare.save(file, **settings[format])
    return file.getvalue()


def _png(image: Image.Image) -> bytes:
    """OpenCV takes half as long as Pillow, but writes no text, so our mark is put in after the header."""
    import cv2  # not sooner: `is_own_output` is asked by a process that may never open a picture
    import numpy as np

    pixels = np.frombuffer(image.tobytes("raw", "BGR"), np.uint8).reshape(image.height, image.width, 3)
    _, file = cv2.imencode(".png", pixels, (cv2.IMWRITE_PNG_STRATEGY, cv2.IMWRITE_PNG_STRATEGY_DEFAULT))
    length, checksum = len(_PNG_MARK) - len(b"tEXt"), zlib.crc32(_PNG_MARK)
    chunk = length.to_bytes(4) + _PNG_MARK + checksum.to_bytes(4)
    return b"".join((file[:_PNG_HEADER].data, chunk, file[_PNG_HEADER:].data))


def is_own_output(source: BytesOrPath) -> bool:
    """Whether this is a PNG or JPEG from `encode`, or an annotated PDF. Only its two ends are read."""
    head, tail, _ = ends(source)
    return _PNG_MARK in head or _JPEG_COMMENT in head or PDF_MARK in tail
