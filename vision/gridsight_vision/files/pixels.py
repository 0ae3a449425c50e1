"""Turns any kind of pixel into 8-bit sRGB, the right way up, as a viewer would show it."""

import io
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageFilter, ImageOps

from gridsight_puzzles.errors import BadInputError
from gridsight_vision.arrays import Pixels
from gridsight_vision.files import hdr
from gridsight_vision.files.guards import check_pixels, decoding

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_BACKDROPS = (255, 0, 128)
"""The greys to lay behind a transparent picture, in order of preference."""
_LEAST_CONTRAST = 16
_NEGLIGIBLE = 0.02
"""The share of the visible pixels that may melt into the backdrop: a logo, a white dot's rim."""
_GLANCE = 1200
"""A picture is shrunk to about this side before its backdrop is chosen."""
_UNSEEN_LEVELS = 1
"""A profile that moves no colour by more than this is sRGB under another name."""


def as_rgb(image: Image.Image) -> Image.Image:
    """A copy in sRGB, after its EXIF turn, with no transparency and no metadata."""
    check_pixels(*image.size)
    with decoding(image.format or "picture"):
        return as_viewed(image.copy())


def from_array(array: ArrayLike) -> Image.Image:
    """Takes [y, x] or [y, x, channel]: grey or RGB, with or without alpha, in any type of number."""
    levels = np.asarray(array)
    if levels.ndim == 3 and levels.shape[2] == 1:
        levels = levels[..., 0]
    if levels.dtype.kind not in "buif" or levels.ndim < 2 or levels.shape[2:] not in ((), (2,), (3,), (4,)):
        raise BadInputError(
            "a picture must be an array of numbers, [y, x] or [y, x, channel] with up to 4 channels,"
            f" not {levels.dtype} of shape {levels.shape}"
        )
    check_pixels(levels.shape[1], levels.shape[0])
    return as_viewed(Image.fromarray(_eight_bits(levels)))


def as_viewed(image: Image.Image, header: bytes = b"") -> Image.Image:
    """Like `as_rgb`, but spends `image` to save a copy. `header` is the start of its file."""
    image.load()
    with suppress(Exception):  # a picture with damaged EXIF is still a picture
        ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    codes = hdr.colour_codes(image, header)
    if image.mode[0] in "IF":
        image = Image.fromarray(_eight_bits(np.asarray(image)))
    if image.has_transparency_data:
        image = _flattened(_in_mode("RGBA", image.convert("LA") if image.mode == "La" else image))
    if image.mode not in ("RGB", "CMYK"):
        image = image.convert("RGB")
    if codes and (codes.is_hdr or not profile):
        image = hdr.in_srgb(_in_mode("RGB", image), codes)
    elif profile and (transform := _transform_to_srgb(profile, image.mode)):
        image = transform.apply(image)
    image = _in_mode("RGB", image)
    image.info = {}
    return image


def _in_mode(mode: str, image: Image.Image) -> Image.Image:
    """`convert` would copy a picture that is in that mode already."""
    return image if image.mode == mode else image.convert(mode)


def _eight_bits(levels: Pixels) -> Pixels:
    """White is 1, or else the top of the fewest bits that hold the picture: scanners put 12 bits in 16."""
    if levels.dtype == np.uint8:
        return levels
    scaled = np.nan_to_num(levels.astype(np.float32), copy=False, posinf=0, neginf=0)
    brightest = int(scaled.max())
    white = 1 if brightest <= 1 else max(255, 2 ** brightest.bit_length() - 1)
    scaled *= 255 / white
    return np.asarray(scaled.round(out=scaled).clip(0, 255, out=scaled), dtype=np.uint8)


def _flattened(image: Image.Image) -> Image.Image:
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return image.convert("RGB")
    flat = Image.new("RGB", image.size, (_backdrop(image),) * 3)
    flat.paste(image, mask=alpha)
    return flat


def _backdrop(image: Image.Image) -> int:
    """The first grey on which the strokes can be seen. Solid areas bring their own ground."""
    step = max(image.size) // _GLANCE + 1
    small = image.resize((image.width // step or 1, image.height // step or 1), Image.Resampling.NEAREST)
    alpha = small.getchannel("A")
    weight = np.asarray(alpha, dtype=np.float32)
    # Around the edge of a solid area half of the pixels are opaque, and around a stroke fewer.
    is_stroke = np.asarray(alpha.filter(ImageFilter.BoxBlur(max(small.size) / 50 + 2))) < 0.45 * 255
    greys = np.asarray(small.convert("L"), dtype=np.int16)

    def lost(backdrop: int) -> float:
        hidden = weight[is_stroke & (abs(greys - backdrop) < _LEAST_CONTRAST)]
        return max(float(hidden.sum()), _NEGLIGIBLE * float(weight.sum()))

    return min(_BACKDROPS, key=lost)


@lru_cache(maxsize=4)
def _transform_to_srgb(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """None where the pixels can stay as they are."""
    from PIL import ImageCms

    # Viewers ignore a profile that is damaged, or that is meant for another kind of pixel.
    with suppress(ImageCms.PyCMSError, OSError, TypeError, ValueError):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if not ImageCms.getProfileDescription(source).startswith("sRGB"):
            transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
            return transform if mode != "RGB" or _changes_colours(transform) else None
    return None


def _changes_colours(transform: "ImageCmsTransform") -> bool:
    colours = np.mgrid[0:256:15, 0:256:15, 0:256:15].reshape(3, 1, -1).T
    changed = np.asarray(transform.apply(Image.fromarray(colours.astype(np.uint8))))
    return bool(np.abs(changed - colours).max() > _UNSEEN_LEVELS)
