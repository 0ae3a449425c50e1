"""The tiles of Minesweeper, with a player's flags."""

from random import Random

import numpy as np

from benchmarks.synthetic.drawing.figure import Figure
from benchmarks.synthetic.drawing.pen import Colour, mix
from gridsight_puzzles.marks.token import MINE

INKS: tuple[Colour, ...] = ((20, 60, 230), (0, 130, 30), (220, 20, 20), (20, 0, 120), (130, 20, 0))
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def draw_tiles(figure: Figure, rng: Random) -> None:
    """Covered cells are raised, or flat in another colour. Numbers are in one ink, or each in its own."""
    style, theme, pen = figure.style, figure.theme, figure.pen
    is_raised = figure.board.tiling == "square" and rng.random() < 0.5
    ground = mix(theme.cell, theme.ink, rng.uniform(0.15, 0.25) if is_raised else rng.uniform(0, 0.1))
    cover = (
        ground if is_raised else mix(ground, rng.choice((theme.accent, theme.ink)), rng.uniform(0.25, 0.7))
    )
    inks = [mix(ink, WHITE, 0.55 * theme.is_dark) for ink in INKS] if rng.random() < 0.8 else [theme.ink]
    figure.fill([cover if clue is None else ground for clue in figure.puzzle.clues])
    figure.rule()
    for cell, clue in enumerate(figure.puzzle.clues):
        centre, corners = figure.centres[cell], figure.corners[cell]
        if isinstance(clue, int) and clue:
            pen.text(centre, str(clue), style.digit * style.pitch, inks[(clue - 1) % len(inks)], style.bold)
        elif clue is None and is_raised:
            outer = centre + 0.96 * (corners - centre)
            pen.polygon(outer, mix(cover, BLACK, 0.4))
            pen.polygon(outer[[3, 0, 1]], mix(cover, WHITE, 0.7))
            pen.polygon(centre + 0.76 * (corners - centre), cover)
        if figure.puzzle.entries and figure.puzzle.entries[cell] == MINE:
            pole = centre + style.pitch * np.array(
                [(-0.12, -0.28), (0.24, -0.13), (-0.12, 0.02), (-0.12, 0.28)]
            )
            pen.polygon(pole[:3], (230, 30, 30))
            pen.line(pole[[0, 3]], BLACK if sum(cover) > 330 else WHITE, 0.06 * style.pitch)
