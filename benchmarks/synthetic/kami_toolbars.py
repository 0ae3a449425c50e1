"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.kami_toolbars import (
    BUTTONS,
    GOLD,
    HEIGHTS,
    ICON,
    ICONS,
    PANEL,
    PANEL_SHARES,
    Layout,
    SwatchMaker,
    draw_toolbar,
)

__all__ = [
    "BUTTONS",
    "GOLD",
    "HEIGHTS",
    "ICON",
    "ICONS",
    "PANEL",
    "PANEL_SHARES",
    "Layout",
    "SwatchMaker",
    "draw_toolbar",
]
