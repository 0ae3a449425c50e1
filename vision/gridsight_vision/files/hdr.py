"""Colours that a file describes by code numbers (ITU-T H.273) and not by a profile, as HDR pictures do."""

import re
from typing import NamedTuple

import numpy as np
from PIL import Image

from gridsight_vision.arrays import Floats

HEADER_BYTES = 1 << 16

_PQ, _HLG = 16, 18
_TO_SRGB = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),  # BT.2020
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),  # Display P3
}
"""For each set of primaries that is wider than sRGB's, the matrix from its linear light to sRGB's."""
_DIMMEST_WHITE = 100.0
"""In nits. HDR paper may be at any brightness, so a picture's brightest large part is taken for white."""
_HIGHLIGHTS = 0.5
"""The percentage of a picture that may be brighter than its white."""
_BAND = 256
"""So many rows are converted at a time, to save memory."""
_STEPS = 4095
_IN_HEADER = {"AVIF": rb"colrnclx\0(.)\0(.)", "PNG": rb"\0\0\0\x04cICP(.)(.)"}


class ColourCodes(NamedTuple):
    primaries: int
    transfer: int

    @property
    def is_hdr(self) -> bool:
        return self.transfer in (_PQ, _HLG)


def colour_codes(image: Image.Image, header: bytes = b"") -> ColourCodes | None:
    """None where they mean sRGB. Pillow passes on only those of HEIF, so the rest come from `header`."""
    if nclx := image.info.get("nclx_profile"):
        codes = ColourCodes(nclx["color_primaries"], nclx["transfer_characteristics"])
    elif image.format in _IN_HEADER and (found := re.search(_IN_HEADER[image.format], header, re.DOTALL)):
        codes = ColourCodes(ord(found[1]), ord(found[2]))
    else:
        return None
    return codes if codes.is_hdr or codes.primaries in _TO_SRGB else None


def in_srgb(image: Image.Image, codes: ColourCodes) -> Image.Image:
    """`image` is RGB."""
    levels = np.array(image)
    light = _light(np.linspace(0, 1, 256, dtype=np.float32), codes.transfer)
    matrix = np.array(_TO_SRGB.get(codes.primaries, np.eye(3)), np.float32).T
    if codes.is_hdr:
        sample = light[levels[::8, ::8]] @ matrix
        light /= max(float(np.percentile(sample.max(axis=2), 100 - _HIGHLIGHTS)), _DIMMEST_WHITE)
    linear = np.linspace(0, 1, _STEPS + 1)
    srgb = np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
    srgb_levels = (255 * srgb).round().astype(np.uint8)
    for top in range(0, len(levels), _BAND):
        band = levels[top : top + _BAND]
        band[:] = srgb_levels[((light[band] @ matrix).clip(0, 1) * _STEPS + 0.5).astype(np.uint16)]
    return Image.fromarray(levels)


def _light(signal: Floats, transfer: int) -> Floats:
    """In nits for the two curves of ITU-R BT.2100, whose constants these are. Others count as sRGB's."""
    if transfer == _PQ:
        root = signal ** (1 / 78.84375)
        light = 10_000 * ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)
    elif transfer == _HLG:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        light = 1000 * np.where(signal <= 0.5, signal**2 / 3, bright) ** 1.2
    else:
        light = np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    return np.asarray(light, np.float32)
