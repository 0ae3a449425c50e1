"""What surrounds a board: a caption, a phone app or a web site."""

from collections.abc import Callable, Mapping
from random import Random

import numpy as np

from benchmarks.synthetic.drawing.pen import Pen, Spot, mix
from benchmarks.synthetic.drawing.style import Chrome, Style

Surround = tuple[Pen, tuple[int, int]]
"""The surroundings, and where in them the board's top left corner goes."""

PHONE_SHAPES = (4 / 3, 16 / 9, 2.0, 2.17, 2.22)
LEVELS = ("Easy", "Medium", "Hard", "Expert", "Daily")
PROMISES = ("Every puzzle has just 1 solution.", "No guessing is ever needed.")
PROSE = (
    *PROMISES,
    "Best time today: 4 min 38 s",
    "Played by 12,907 people",
    "Press N for notes, U to undo.",
)


def _none(width: int, height: int, style: Style, rng: Random) -> Surround:
    return Pen((width, height), style.theme.page, style.typeface), (0, 0)


def _caption(width: int, height: int, style: Style, rng: Random) -> Surround:
    unit, theme = max(width // 16, 18), style.theme
    pen = Pen((width + 2 * unit, height + 4 * unit), theme.page, style.typeface)
    pen.text((width / 2 + unit, 1.3 * unit), _title(rng), 0.7 * unit, theme.ink, bold=True)
    pen.text((width / 2 + unit, height + 3.1 * unit), rng.choice(PROMISES), 0.4 * unit, theme.ink)
    return pen, (unit, round(2.3 * unit))


def _phone(width: int, height: int, style: Style, rng: Random) -> Surround:
    left, theme = rng.choice((0, width // 50, width // 20)), style.theme
    wide = width + 2 * left
    unit = wide / 20
    tall = max(wide * rng.choice(PHONE_SHAPES), height + 13 * unit)
    pen = Pen((wide, tall), theme.page, style.typeface)
    bar, on_bar = rng.choice(((theme.accent, theme.cell), (theme.page, theme.ink)))
    pen.box((wide / 2, 1.6 * unit), (wide, 3.2 * unit), bar)
    pen.text((2 * unit, 0.7 * unit), _clock(rng), 0.45 * unit, on_bar, bold=True)
    pen.text((17 * unit, 0.7 * unit), f"{rng.randint(5, 100)}%", 0.45 * unit, on_bar)
    pen.box((18.7 * unit, 0.7 * unit), (unit, 0.5 * unit), on_bar, rounding=0.1 * unit)
    pen.text((wide / 2, 2.1 * unit), _title(rng), 0.7 * unit, on_bar, bold=True)
    spare = tall - height - 13 * unit
    top = round(5 * unit + spare * rng.uniform(0, 0.5))
    for x, label in ((3, rng.choice(LEVELS)), (10, f"Mistakes: {rng.randint(0, 2)}/3"), (17, _clock(rng))):
        pen.text((x * unit, top - 0.8 * unit), label, 0.45 * unit, theme.ink)
    for x, label in ((4, "Undo"), (8, "Erase"), (12, "Notes"), (16, "Hint")):
        pen.text((x * unit, top + height + 1.2 * unit), label, 0.45 * unit, theme.ink)
    columns = rng.choice((9, 5))
    key = (19 * unit / columns, 2.4 * unit)
    _keypad(pen, (unit / 2, top + height + 2.4 * unit + spare / 4), key, columns, style, rng)
    return pen, (left, top)


def _site(width: int, height: int, style: Style, rng: Random) -> Surround:
    unit, theme = max(width, height) / 20, style.theme
    left, top = round(rng.uniform(1, 8) * unit), round(rng.uniform(3.5, 5) * unit)
    wide, tall = left + width + rng.uniform(14, 18) * unit, top + rng.uniform(21, 24) * unit
    pen = Pen((wide, tall), theme.page, style.typeface)
    pen.box((wide / 2, unit), (wide, 2 * unit), mix(theme.page, theme.accent, 0.3))
    for number, label in enumerate(("Puzzles", *LEVELS)):
        pen.text(((3 + 4 * number) * unit, unit), label, 0.5 * unit, theme.ink, bold=number == 0)
    pen.text((left + width / 2, top - 0.8 * unit), f"{_title(rng)}    {_clock(rng)}", 0.5 * unit, theme.ink)
    panel = left + width + 2 * unit
    _keypad(pen, (panel, top), (3.3 * unit, rng.uniform(2.4, 3.3) * unit), 3, style, rng)
    for number, line in enumerate(PROSE):
        pen.text((panel + 5 * unit, top + (12 + 1.2 * number) * unit), line, 0.42 * unit, theme.ink)
    return pen, (left, top)


def _keypad(pen: Pen, corner: Spot, key: Spot, columns: int, style: Style, rng: Random) -> None:
    theme, side = style.theme, min(key)
    face, ink = rng.choice(
        ((theme.accent, theme.cell), (theme.highlight, theme.ink), (theme.page, theme.accent))
    )
    rounding = rng.choice((0, 0.12, 0.4)) * side
    for number, label in enumerate("123456789X"[: 9 + (columns == 5)]):
        centre = np.add(corner, np.multiply(key, (number % columns + 0.5, number // columns + 0.5)))
        pen.box(centre, np.subtract(key, 0.12 * side), face, rounding)
        pen.text(centre, label, 0.4 * side, ink)


def _title(rng: Random) -> str:
    return f"{rng.choice(('Level', 'Puzzle', 'No.'))} {rng.randint(1, 400)}"


def _clock(rng: Random) -> str:
    return f"{rng.randint(0, 23):02}:{rng.randint(0, 59):02}"


SURROUNDS: Mapping[Chrome, Callable[[int, int, Style, Random], Surround]] = {
    "none": _none,
    "caption": _caption,
    "phone": _phone,
    "site": _site,
}
