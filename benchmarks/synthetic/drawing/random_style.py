"""Styles that real apps, sites and books have, within what a person can read without guessing."""

import colorsys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

import numpy as np

from benchmarks.synthetic.drawing.discs import has_discs
from benchmarks.synthetic.drawing.pen import Colour, mix
from benchmarks.synthetic.drawing.style import DARK, Backing, Chrome, Lines, Stacks, Style, Tens, Theme
from benchmarks.synthetic.drawing.typefaces import Typeface
from gridsight.register import RULEBOOKS
from gridsight_puzzles import geometry
from gridsight_puzzles.marks.token import CROWNS
from gridsight_puzzles.puzzle import Puzzle

T = TypeVar("T")

CHROMES: Mapping[Chrome, int] = {"none": 4, "caption": 1, "phone": 3, "site": 2}
BOARD_WIDTHS: Mapping[Chrome, tuple[int, int]] = {
    "none": (140, 1000),
    "caption": (300, 900),
    "phone": (480, 1500),
    "site": (360, 800),
}
LINES: Mapping[Lines, int] = {"solid": 13, "dashed": 1, "broken": 2, "tiles": 4}
BACKINGS: Mapping[Backing, int] = {"none": 6, "tint": 2, "disc": 1}
STACKS: Mapping[Stacks, int] = {"bare": 2, "boxes": 1, "strips": 2}
TENS: Mapping[Tens, int] = {"numbers": 2, "lower": 1, "upper": 1}
LEAST_PITCH = 18
"""Pixels, at which a digit is 8 high."""
ROOMY_PITCH = 28
"""Pixels that a dot's ring, a two-digit number or a hexagon's thick side needs."""
DISC_PITCH = 36
"""Pixels that a number within a disc needs."""
FINE_PRINT_PITCH = 52
"""Pixels that a number in a corner needs, even when the picture is then shrunk."""


def weighted(rng: Random, odds: Mapping[T, int]) -> T:
    return rng.choices(list(odds), list(odds.values()))[0]


def random_style(puzzle: Puzzle, rng: Random, typefaces: Sequence[Typeface]) -> Style:
    chrome = weighted(rng, CHROMES)
    pitch = _pitch(puzzle, rng.randint(*BOARD_WIDTHS[chrome]))
    roomy = pitch >= 1.5 * ROOMY_PITCH
    style = Style(
        pitch=pitch,
        stretch=rng.uniform(0.85, 1.25) if puzzle.board.tiling == "square" and rng.random() < 0.1 else 1,
        margin=rng.choice((0.0, 0.1, 0.3, 0.6, 1.0)),
        theme=_theme(rng, dark=rng.random() < 0.25),
        # One draw however many are installed, so that nothing else depends on the machine.
        typeface=typefaces[int(rng.random() * len(typefaces))],
        digit=rng.uniform(max(0.34, 9 / pitch), 0.58),
        bold=rng.random() < 0.35,
        tens=weighted(rng, TENS),
        backing=weighted(rng, BACKINGS),
        black_zeros=rng.random() < 0.4,
        chequered=rng.random() < 0.2,
        dot=rng.uniform(max(0.08, 3.6 / pitch), 0.15),
        inverted_dots=rng.random() < 0.3,
        dots_on_both_sides=rng.random() < 0.5,
        edge_marks=rng.random() < 0.6,
        selection=chrome in ("phone", "site") and rng.random() < 0.5,
        pencil_marks=rng.uniform(0.1, 0.8) if roomy and rng.random() < 0.2 else 0,
        scribbled=rng.random() < 0.5,
        chrome=chrome,
        zoom=rng.uniform(0.7, 0.98) if roomy and rng.random() < 0.25 else 1,
        jpeg_quality=rng.randint(55 if roomy else 80, 95) if rng.random() < 0.25 else None,
    )
    if roomy and rng.random() < 0.15:
        style = replace(style, bold=True, entries_in_ink=True)
    return _for_its_marks(_ruled(style, puzzle, rng), puzzle, rng)


def _for_its_marks(style: Style, puzzle: Puzzle, rng: Random) -> Style:
    """Leaves out what would hide a genre's own marks, or be taken for them."""
    needs = RULEBOOKS[str(puzzle.genre)].needs
    if has_discs(puzzle):
        return _for_discs(style, puzzle, rng)
    if "sign" in needs:
        lines = weighted(rng, {"boxes": 4, "solid": 1})
        return replace(style, lines=lines, box=rng.uniform(0.55, 0.72), pencil_marks=0, backing="none")
    if "vertex" in needs:
        lines = weighted(rng, {"none": 3, "dashed": 1, "solid": 1})
        faint = replace(style.theme, line=mix(style.theme.cell, style.theme.ink, 0.2), page=style.theme.cell)
        vertex, thin = rng.uniform(0.045, 0.09), min(style.thin, 0.02)
        plain = replace(style, theme=faint, backing="none", black_zeros=False)
        return replace(plain, lines=lines, vertex=vertex, thin=thin, outline=thin)
    if None not in puzzle.clues:
        return replace(style, scribbled=False, backing="none", stretch=1)
    if "stack" in needs:
        stacks = weighted(rng, STACKS)
        return replace(style, stacks=stacks, lines="solid", chequered=False, stretch=max(style.stretch, 1))
    if puzzle.symbols == CROWNS and rng.random() < 0.4:  # colours alone part the regions
        return rng.choice((replace(style, thick=style.thin), _tiled(style, puzzle, rng)))
    if "diagonal" in needs:
        return replace(style, diagonal_lines=rng.random() < 0.4, chequered=False, backing="none")
    if "label" in needs or "block" in needs:
        return replace(
            style,
            label=rng.uniform(max(0.14, 7.5 / (style.pitch * style.zoom)), 0.21),
            cage_inset=rng.uniform(0.08, 0.12),
            solid_cages=rng.random() < 0.2,
            dark_blocks=rng.random() < 0.5,
            pencil_marks=0,
            backing="none",
            chequered=False,
            selection=False,
        )
    return replace(style, chequered=False) if puzzle.regions else style


def _for_discs(style: Style, puzzle: Puzzle, rng: Random) -> Style:
    style = replace(
        style, backing="none", chequered=False, black_zeros=False, stretch=1, thin=min(style.thin, 0.03)
    )
    if puzzle.genre == "hashi":
        theme = replace(style.theme, page=style.theme.cell)
        return replace(
            style, lines="none", theme=theme, disc=rng.uniform(0.38, 0.5), link=rng.uniform(0.04, 0.08)
        )
    if puzzle.genre == "masyu":
        return replace(style, disc=rng.uniform(0.26, 0.4), link=rng.uniform(0.08, 0.16))
    if puzzle.genre == "zip":
        return replace(style, disc=rng.uniform(0.3, 0.38), link=rng.choice((0.15, 0.4, 0.6)))
    if puzzle.genre == "shikaku":
        lines = rng.choice((style.lines, "solid", "dashed"))
        return replace(style, disc=rng.choice((0, 0, 0.4)), lines=lines)
    if not puzzle.palette:
        return replace(style, disc=rng.choice((0, 0, 0.38)), link=rng.uniform(0.08, 0.16))
    theme = replace(DARK, line=mix(DARK.cell, style.theme.accent, 0.6)) if rng.random() < 0.7 else Theme()
    lines = "solid" if style.lines == "tiles" else style.lines
    return replace(style, theme=theme, lines=lines, disc=rng.uniform(0.32, 0.4), link=rng.uniform(0.22, 0.33))


def printed(style: Style) -> Style:
    """The style as a book would have it: black on white, with solid lines and a border."""
    return Style(
        pitch=80,
        lines=style.lines if style.lines in ("boxes", "none") else "solid",
        disc=style.disc,
        box=style.box,
        label=max(style.label, 0.18),
        diagonal_lines=style.diagonal_lines,
        dark_blocks=style.dark_blocks,
        stacks=style.stacks,
        thin=min(style.thin, 0.03),
        thick=min(max(style.thick, 0.07), 0.1),
        outline=min(max(style.outline, 0.07), 0.1),
        typeface=style.typeface,
        digit=max(style.digit, 0.42),
        bold=style.bold,
        tens=style.tens,
        black_zeros=style.black_zeros,
        chequered=style.chequered,
        dot=max(style.dot, 0.11),
        dots_on_both_sides=style.dots_on_both_sides,
        edge_marks=style.edge_marks,
        chrome="none" if style.chrome == "none" else "caption",
    )


def _pitch(puzzle: Puzzle, width: int) -> int:
    across = np.ptp(geometry.centres(puzzle.board), axis=0).max() + 1
    simple = (
        puzzle.board.is_rectangle
        and not (puzzle.dots or "stack" in RULEBOOKS[str(puzzle.genre)].needs)
        and all(len(str(c or 0)) == 1 for c in puzzle.clues)
    )
    if (
        any(mark.kind in ("cage", "sum", "sign") for mark in puzzle.marks)
        or puzzle.board.tiling == "triangle"
    ):
        return max(round(width / across), FINE_PRINT_PITCH)
    if has_discs(puzzle):
        return max(round(width / across), DISC_PITCH)
    return max(round(width / across), LEAST_PITCH if simple else ROOMY_PITCH)


def _ruled(style: Style, puzzle: Puzzle, rng: Random) -> Style:
    """Chooses the lines. Only a rectangle can do without a border, and only a net without thick lines."""
    board, pixel = puzzle.board, 1 / (style.pitch * style.zoom)
    is_net = board.tiling == "square" and not board.is_rectangle
    has_walls = bool(puzzle.regions or puzzle.marks) or "vertex" in RULEBOOKS[str(puzzle.genre)].needs
    lines = "solid" if is_net or has_walls else weighted(rng, LINES)
    if lines == "tiles":
        return _tiled(style, puzzle, rng)
    thin = max(rng.uniform(0.008, 0.035), pixel)
    thick = max(thin * rng.uniform(2, 3), thin + 1.5 * pixel)
    outline = thick * rng.uniform(1, 1.3)
    if board.is_rectangle:
        outline = rng.choice((outline, outline, outline, thin, 0 if puzzle.rules.box else thin))
    if is_net and rng.random() < 0.25:
        thick = thin
    return replace(style, lines=lines, thin=thin, thick=thick, outline=outline)


def _tiled(style: Style, puzzle: Puzzle, rng: Random) -> Style:
    """Where cells can be shaded, the page stays pale, or a black tile would pass for a hole."""
    theme, least = style.theme, 2 / (style.pitch * style.zoom)
    contrast = rng.uniform(0.12, 0.3) if not puzzle.rules.digits or rng.random() < 0.7 else 0.7
    theme = replace(
        theme, page=mix(theme.cell, theme.ink, contrast), tint=mix(theme.cell, theme.highlight, 0.7)
    )
    gap = max(rng.uniform(0.04, 0.12), least)
    thick = gap + max(rng.uniform(0.06, 0.14), least)
    return replace(
        style, lines="tiles", theme=theme, thin=gap, thick=thick, outline=0, digit=0.9 * style.digit
    )


def _theme(rng: Random, dark: bool) -> Theme:
    hue = rng.random()
    if dark:
        cell, ink = (
            _colour(hue, rng.uniform(0.03, 0.2), rng.uniform(0, 0.3)),
            _colour(hue, rng.uniform(0.8, 1), 0.1),
        )
    else:
        cell = _colour(hue, rng.choice((1, 1, rng.uniform(0.88, 0.98))), rng.uniform(0, 0.6))
        ink = _colour(hue, rng.choice((0, rng.uniform(0.05, 0.25))), rng.uniform(0, 0.3))
    accent = _colour(rng.choice((0.6, 0.6, 0.55, 0.35, 0.75, 0.02)), 0.68 if dark else 0.42, 0.75)
    line = rng.choice((1, rng.uniform(0.4, 0.8), rng.uniform(0.18, 0.4)))
    return Theme(
        page=rng.choice((cell, cell, mix(cell, accent, 0.08))),
        cell=cell,
        ink=ink,
        line=mix(cell, ink, line),
        border=mix(cell, ink, rng.uniform(max(line, 0.65), 1)),
        tint=mix(cell, rng.choice((ink, _colour(rng.random(), 0.5, 0.9))), rng.uniform(0.08, 0.16)),
        highlight=mix(cell, rng.choice((accent, (255, 200, 0))), rng.uniform(0.2, 0.35)),
        accent=accent,
        shade=mix(cell, ink, rng.uniform(0.45, 0.6 if dark else 1)),
    )


def _colour(hue: float, lightness: float, saturation: float) -> Colour:
    return tuple(round(255 * level) for level in colorsys.hls_to_rgb(hue, lightness, saturation))
