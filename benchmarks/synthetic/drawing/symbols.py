"""Boards of stars, two symbols, bulbs or tents, in the many looks that apps and books give them."""

import colorsys
from collections.abc import Callable, Mapping
from random import Random

import numpy as np

from benchmarks.synthetic.drawing.figure import Figure
from benchmarks.synthetic.drawing.further_marks import draw_further_marks
from benchmarks.synthetic.drawing.pen import Colour, mix
from gridsight_puzzles.genres.akari import runs
from gridsight_puzzles.marks.count import PLAIN
from gridsight_puzzles.marks.sign import SAME
from gridsight_puzzles.marks.token import CROWNS, LIGHT_AND_DARK, SUN_AND_MOON
from gridsight_puzzles.puzzle import marks_of
from gridsight_vision.arrays import Floats

WHITE, BLACK, GOLD, GREEN, BROWN = (255, 255, 255), (10, 10, 10), (250, 180, 40), (40, 160, 60), (130, 80, 30)
CROWN = np.array([(-1, -0.6), (-0.45, 0), (0, -0.9), (0.45, 0), (1, -0.6), (0.75, 0.8), (-0.75, 0.8)])
STAR = np.array([(np.sin(k * np.pi / 5), -np.cos(k * np.pi / 5)) for k in range(10)]) * ([[1.1], [0.5]] * 5)
PEAK = np.array([(0, -1), (1, 0.9), (-1, 0.9)])
FILLS = (
    ((235, 235, 235), (45, 45, 45), (130, 130, 130)),
    ((60, 180, 225), (195, 60, 45), (225, 225, 225)),
    ((245, 220, 130), (110, 120, 220), (70, 70, 70)),
)
"""A light symbol, a dark one, and an empty cell."""


def _entries(figure: Figure) -> tuple[int | None, ...]:
    return figure.puzzle.entries or (None,) * len(figure.board)


def _ruled(figure: Figure, colours: list[Colour]) -> None:
    figure.fill(colours)
    figure.rule()


def _cross(figure: Figure, centre: Floats, reach: float, ink: Colour) -> None:
    for rise in (1, -1):
        figure.pen.line(centre + np.outer((1, -1), (1, rise)) * reach, ink, max(reach / 3, 1.2))


def _played(figure: Figure, rng: Random, ink: Colour, symbol: Callable[[Floats, float], None]) -> None:
    """Cells without the symbol have a cross or a dot."""
    pitch, is_dotted = figure.style.pitch, rng.random() < 0.4
    radius, reach = rng.uniform(0.27, 0.34) * pitch, rng.uniform(0.09, 0.2) * pitch
    for centre, entry in zip(figure.centres, _entries(figure), strict=True):
        if entry:
            symbol(centre, radius)
        elif entry == 0 and is_dotted:
            figure.pen.disc(centre, max(0.08 * pitch, 1.8), ink)
        elif entry == 0:
            _cross(figure, centre, reach, ink)


def _starbattle(figure: Figure, rng: Random) -> None:
    puzzle, ink, outline = figure.puzzle, figure.theme.ink, STAR
    colours = [figure.theme.cell] * len(figure.board)
    if puzzle.symbols == CROWNS:
        count, start, ink, outline = figure.board.span[0], rng.random(), BLACK, CROWN
        hues = [colorsys.hls_to_rgb(start + k / count, 0.62 + 0.16 * (k % 2), 0.7) for k in range(count)]
        rng.shuffle(hues)
        colours = [tuple(round(255 * level) for level in hues[region]) for region in puzzle.regions]
    _ruled(figure, colours)
    _played(figure, rng, ink, lambda centre, radius: figure.pen.polygon(centre + outline * radius, ink))


def _binairo(figure: Figure, rng: Random) -> None:
    puzzle, theme, style, pen = figure.puzzle, figure.theme, figure.style, figure.pen
    values = [
        entry if clue is None else clue for clue, entry in zip(puzzle.clues, _entries(figure), strict=True)
    ]
    is_filled = puzzle.symbols == LIGHT_AND_DARK and not puzzle.marks and rng.random() < 0.5
    is_tinted = puzzle.symbols == SUN_AND_MOON
    fills, radius = rng.choice(FILLS), rng.uniform(0.25, 0.3 if is_tinted else 0.38) * style.pitch
    colours = [theme.tint if is_tinted and clue is not None else theme.cell for clue in puzzle.clues]
    colours = [fills[2 if value is None else int(value)] for value in values] if is_filled else colours
    _ruled(figure, colours)
    for centre, value, clue, fill in zip(figure.centres, values, puzzle.clues, colours, strict=True):
        if value is None:
            continue
        if not puzzle.symbols:
            pen.text(
                centre, str(value), style.digit * style.pitch, theme.accent if clue is None else theme.ink
            )
        elif is_tinted:
            pen.disc(centre, radius, (70, 135, 230) if value else GOLD)
            if value:
                pen.disc(centre - 0.4 * radius, 0.72 * radius, fill)
        else:
            if not is_filled:
                pen.disc(centre, radius, theme.ink)
                pen.disc(centre, radius - max(0.03 * style.pitch, 1), fill := BLACK if value else WHITE)
            if clue is not None:
                pen.disc(
                    centre, max(0.06 * style.pitch, 1.6), mix(fill, BLACK if sum(fill) > 380 else WHITE, 0.4)
                )
    _signs(figure)


def _signs(figure: Figure) -> None:
    theme, style, pen = figure.theme, figure.style, figure.pen
    for _, place, sign in marks_of(figure.puzzle, "sign"):
        middle, reach = figure.centres[list(place.cells)].mean(axis=0), 0.075 * style.pitch
        pen.box(middle, (3.2 * reach,) * 2, theme.cell)
        for y in (-0.5, 0.5) if sign == SAME else ():
            pen.box(np.add(middle, (0, y * reach)), (2.2 * reach, max(reach / 3, 1)), theme.ink)
        if sign != SAME:
            _cross(figure, middle, reach, theme.ink)


def _akari(figure: Figure, rng: Random) -> None:
    puzzle, theme, style, entries = figure.puzzle, figure.theme, figure.style, _entries(figure)
    block, glow = (
        mix(theme.cell, theme.ink, rng.uniform(0.7, 1)),
        mix(theme.cell, (255, 235, 0), rng.random() / 2),
    )
    lit = {cell for run in runs(puzzle) if any(entries[each] for each in run) for cell in run}
    colours = [
        block if clue is not None else glow if cell in lit else theme.cell
        for cell, clue in enumerate(puzzle.clues)
    ]
    _ruled(figure, colours)
    for centre, clue in zip(figure.centres, puzzle.clues, strict=True):
        if clue not in (None, PLAIN):
            figure.pen.text(centre, str(clue), style.digit * style.pitch, theme.cell, style.bold)
    fill = rng.choice((WHITE, GOLD, theme.ink))

    def bulb(centre: Floats, radius: float) -> None:
        figure.pen.disc(centre, radius, theme.ink)
        figure.pen.disc(centre, radius - max(0.1 * radius, 1), fill)

    _played(figure, rng, theme.ink, bulb)


def _tents(figure: Figure, rng: Random) -> None:
    theme, pen, trees = figure.theme, figure.pen, [clue is not None for clue in figure.puzzle.clues]
    grass, is_fir = mix(theme.cell, GREEN, rng.choice((0, 0.25))), rng.random() < 0.4
    _ruled(figure, [grass if is_tree else theme.cell for is_tree in trees])
    draw_further_marks(figure)
    size, canvas = rng.uniform(0.22, 0.28) * figure.style.pitch, rng.choice(((220, 70, 40), GOLD, theme.ink))
    for centre in figure.centres[trees]:
        pen.box(np.add(centre, (0, 0.8 * size)), (0.4 * size, 1.1 * size), BROWN)
        if is_fir:
            pen.polygon(centre + (PEAK - (0, 0.25)) * size * 1.1, GREEN)
        else:
            pen.disc(centre - (0, 0.35 * size), size, GREEN)

    def tent(centre: Floats, radius: float) -> None:
        pen.polygon(centre + PEAK * radius, canvas)
        pen.polygon(centre + (PEAK * (0.25, 0.45) + (0, 0.5)) * radius, theme.cell)

    _played(figure, rng, theme.ink, tent)


DRAWERS: Mapping[str | None, Callable[[Figure, Random], None]] = {
    "starbattle": _starbattle,
    "binairo": _binairo,
    "akari": _akari,
    "tents": _tents,
}
