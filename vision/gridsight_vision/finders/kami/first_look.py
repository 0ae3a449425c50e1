"""A first look, at a thumbnail: whether a picture may be a board of paper, and where its margins end."""

import math

import cv2
import numpy as np

from gridsight_vision.arrays import Floats, Ints, Pixels
from gridsight_vision.finders.kami.view import Box, shrunk

THUMBNAIL_PIXELS = 30_000
PLAIN = 5
"""In RGB levels: how little a margin varies."""
STEP, VIVID = 30, 60
"""In RGB levels: between two papers, and between a coloured paper's own channels."""
SECOND_HUE_SHARE = 0.004
"""A second hue counts if it covers this share of the picture: about one cell of a board."""
SOLID_SHARE = 0.62
"""The share of edges that outlast a median filter. Lines and writing vanish, and blocks of colour stay."""
HATCHED_SHARE = 0.37
"""A hatched board has an edge at more than this share of its pixels."""
SHORTEST_SIDE, SMALLEST_CONTENT = 40, 12
"""In pixels: of a picture that can hold a board, and of the board on the thumbnail."""


def promising_part(picture: Pixels) -> Box | None:
    """The part of the picture that is worth a closer look, if any is."""
    if min(picture.shape[:2]) < SHORTEST_SIDE:
        return None
    thumbnail = shrunk(picture, THUMBNAIL_PIXELS)
    # Leaving out most of a wide margin spends the view's pixels on the board.
    content = inside_margins(thumbnail).grown(2).within(Box(0, 0, *thumbnail.shape[1::-1]))
    if min(content.width, content.height) < SMALLEST_CONTENT or not _may_be_paper(content.of(thumbnail)):
        return None
    scale = np.divide(picture.shape[1::-1], thumbnail.shape[1::-1])
    return Box.around((content.corners * scale).round())


def inside_margins(pixels: Pixels) -> Box:
    """The part within plain margins, such as a letterbox's, or a desktop's round a window."""
    size = np.array(pixels.shape[1::-1])
    box = Box(0, 0, *size.tolist())
    for corner in {tuple(pixels[end, end].tolist()) for end in (0, -1)}:
        left, top, width, height = cv2.boundingRect(_beyond(pixels, np.array(corner), PLAIN))
        inside = np.array([[left, top], [left + width, top + height]])
        # The corner's colour may be a paper's. A margin is on the other side too, or else is very wide.
        has_margin = ((inside[0] > 0) & (inside[1] < size)) | (inside[1] - inside[0] < size / 2)
        box = Box.around(np.where(has_margin, inside, np.outer((0, 1), size))).within(box)
    return box


def vivid_hues(pixels: Pixels) -> Floats:
    """The share of the picture that is vivid, in each of twelve hues."""
    hsv = cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV)
    is_vivid = cv2.multiply(hsv[..., 1], hsv[..., 2], scale=1 / 255) > VIVID
    return np.bincount(hsv[..., 0][is_vivid] // 15, minlength=12) / is_vivid.size


def _may_be_paper(thumbnail: Pixels) -> bool:
    """It has few lines beside its blocks of colour, or blocks of unlike hues, or hatching all over."""
    blocks = cv2.medianBlur(thumbnail, 5)
    area, edges, solid = thumbnail.size / 3, _count_edges(thumbnail), _count_edges(blocks)
    hues = vivid_hues(blocks)
    other_hues = np.roll(hues, -int(hues.argmax()))[2:-1].sum()
    is_likely = solid > SOLID_SHARE * edges or other_hues > SECOND_HUE_SHARE or edges > HATCHED_SHARE * area
    return bool(is_likely and solid > math.sqrt(area) / 2)


def _count_edges(pixels: Pixels) -> int:
    steps = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return cv2.countNonZero(_beyond(steps, np.zeros(3, int), STEP))


def _beyond(pixels: Pixels, colour: Ints, levels: int) -> Pixels:
    """Marks the pixels that are farther than that from the colour, in any channel."""
    return cv2.bitwise_not(cv2.inRange(pixels, colour - levels, colour + levels))
