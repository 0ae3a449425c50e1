"""The stacks of numbers beside a Nonogram."""

import numpy as np

from benchmarks.synthetic.drawing.figure import Figure
from benchmarks.synthetic.drawing.pen import mix
from benchmarks.synthetic.drawing.typefaces import stencil
from gridsight_puzzles.places import LEFT
from gridsight_puzzles.puzzle import marks_of


def draw_runs(figure: Figure) -> None:
    """In boxes, on strips with the numbers set as running text, or bare."""
    style, theme, pen = figure.style, figure.theme, figure.pen
    size, height = np.ptp(figure.corners[0], axis=0), min(style.digit, 0.42) * style.pitch
    marks = list(marks_of(figure.puzzle, "runs"))
    for _, place, value in marks:
        way = np.array((-1, 0) if place.side == LEFT else (0, -1))
        start, words = figure.centres[place.cells[0]], str(value).split()[::-1]
        depth = max(len(str(mark.value).split()) for mark in marks if mark.place.side == place.side)
        if style.stacks == "strips":
            strip = size * np.where(way, depth - 0.2, 0.9)
            pen.box(start + way * size * (depth / 2 + 0.55), strip, theme.tint, 0.1 * style.pitch)
        reach = 0.8 * size[int(not way[0])]
        for count in range(depth):
            centre = start + way * size * (count + 1 + style.outline / 2)
            if style.stacks == "boxes":
                pen.box(centre, size + 1, mix(theme.tint, theme.ink, 0.5))
                pen.box(centre, size - 1, theme.tint)
            if count < len(words):
                if style.stacks == "strips":
                    width = stencil(words[count], style.typeface, round(height), style.bold).width
                    length = width if way[0] else height
                    centre, reach = start + way * (reach + length / 2), reach + length + 0.62 * height
                pen.text(centre, words[count], height, theme.ink, style.bold)
