"""Toolbars for KAMI-like screens: buttons, a move counter and a palette. The icons are our own drawing."""

from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw

from gridsight_vision.arrays import Floats
from gridsight_vision.drawing.fonts import font

Layout = Literal["row", "tall row", "block", "disc"]
SwatchMaker = Callable[[tuple[int, int]], Floats]
"""Draws one paper at a size."""

BUTTONS = {
    "row": (("back", "counter", "restart", "hint"),),
    "tall row": (("back", "counter", "restart", "hint"),),
    "block": (("restart", "hint"), ("back", "counter")),
    "disc": (("disc", "hint", "restart", "back"),),
}
PANEL_SHARES = {"row": 0.4, "tall row": 0.4, "block": 0.3, "disc": 0.46}
"""Of the toolbar's width."""
HEIGHTS = {"row": 1.45, "tall row": 2.8, "block": 2.6, "disc": 1.8}
ICONS = {"row": 0.42, "tall row": 0.42, "block": 0.42, "disc": 0.68}
"""In pitches: the toolbar's height, and the width of its bulb."""
PANEL, ICON, GOLD = (30, 28, 34), (250, 248, 240), (240, 184, 60)
_OVERSAMPLE = 3


def draw_toolbar(
    layout: Layout, width: int, pitch: float, counter: int, swatches: Sequence[SwatchMaker], used: int = 0
) -> Floats:
    height, panel_width = round(HEIGHTS[layout] * pitch), round(PANEL_SHARES[layout] * width)
    edges = np.linspace(0, width - panel_width, len(swatches) + 1).round().astype(int)
    palette = [swatch((wide, height)) for swatch, wide in zip(swatches, np.diff(edges).tolist(), strict=True)]
    fold = round(0.3 * pitch)
    palette[0][:fold, -fold:] = np.where(
        np.tri(fold, dtype=bool)[..., None], (206, 190, 168), (236, 232, 224)
    )
    panel = np.asarray(_panel(layout, (panel_width, height), ICONS[layout] * pitch, counter, used))
    return np.hstack([*palette, panel] if layout == "disc" else [panel, *palette], dtype=np.float32)


def _panel(layout: Layout, size: tuple[int, int], unit: float, counter: int, used: int) -> Image.Image:
    panel = Image.new("RGB", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), PANEL)
    pen, rows = ImageDraw.Draw(panel), BUTTONS[layout]
    wide, high, unit = panel.width / len(rows[0]), panel.height / len(rows), unit * _OVERSAMPLE
    for row, names in enumerate(rows):
        for col, name in enumerate(names):
            box = col * wide, row * high, (col + 1) * wide, (row + 1) * high
            pen.rectangle(box, outline=ICON if layout == "tall row" else (70, 68, 76), width=2)
            _icon(pen, name, np.array([(col + 0.5) * wide, (row + 0.5) * high]), unit, counter, used)
    return panel.reduce(_OVERSAMPLE)


def _icon(pen: ImageDraw.ImageDraw, name: str, middle: Floats, unit: float, counter: int, used: int) -> None:
    def at(*numbers: float) -> list[float]:
        return list((middle + unit * np.reshape(numbers, (-1, 2))).ravel())

    def write(number: int, y: float, colour: tuple[int, int, int]) -> None:
        pen.text(tuple(at(0, y + 0.29)), str(number), colour, font(round(0.82 * unit)), "ms")

    if name == "back":
        pen.line(at(0.2, -0.45, -0.25, 0, 0.2, 0.45), ICON, round(0.16 * unit), "curve")
    elif name == "restart":
        pen.arc(at(-0.63, -0.63, 0.63, 0.63), -20, 290, ICON, round(0.11 * unit))
        pen.polygon(at(0.12, -0.78, 0.48, -0.44, 0.02, -0.34), ICON)
    elif name == "hint":
        pen.ellipse(at(-0.5, -0.75, 0.5, 0.25), ICON)
        pen.polygon(at(-0.4, 0.04, 0.4, 0.04, 0.22, 0.46, -0.22, 0.46), ICON)
        pen.rounded_rectangle(at(-0.2, 0.58, 0.2, 0.76), 0.08 * unit, ICON)
    elif name == "counter":
        write(counter, 0, ICON)
    else:
        pen.ellipse(at(-0.58, -1.12, 0.58, 0.04), GOLD)
        write(counter + used, -0.54, PANEL)
        write(used, 0.7, ICON)
