"""Cages, signs, outside numbers, blocks with their sums, diagonals, and the dots and lines of a loop."""

import numpy as np

from benchmarks.synthetic.drawing.figure import Figure
from benchmarks.synthetic.drawing.pen import mix
from gridsight_puzzles.genres.linking import LinkRulebook
from gridsight_puzzles.marks.line import LINE
from gridsight_puzzles.marks.sign import smaller_first
from gridsight_puzzles.places import LEFT, cell_sides, diagonals
from gridsight_puzzles.puzzle import Mark, marks_of
from gridsight_vision.arrays import Floats

DASHES = ((0, 0.1), (0.18, 0.3), (0.38, 0.5), (0.58, 0.7), (0.78, 0.9))


def diagonal_cells(figure: Figure) -> set[int]:
    return set().union(*diagonals(figure.board)) if "diagonal" in figure.rulebook.needs else set()


def draw_further_marks(figure: Figure) -> None:
    if "block" in figure.rulebook.needs:
        _blocks(figure)
    if diagonal_cells(figure) and figure.style.diagonal_lines:
        for cells, corner in zip(diagonals(figure.board), (0, 1), strict=True):
            ends = figure.corners[cells[0], corner], figure.corners[cells[-1], corner + 2]
            figure.pen.line(ends, mix(figure.theme.cell, figure.theme.ink, 0.45), _thin(figure))
    for kind, draw in {"cage": _cage, "sign": _sign, "outside": _outside, "sum": _sum, "line": _line}.items():
        for mark in marks_of(figure.puzzle, kind) if not isinstance(figure.rulebook, LinkRulebook) else ():
            draw(figure, mark)
    for vertex in figure.corners.reshape(-1, 2) if "vertex" in figure.rulebook.needs else ():
        figure.pen.disc(vertex, max(figure.style.vertex * figure.style.pitch, 1.5), figure.theme.ink)


def _thin(figure: Figure) -> float:
    return max(min(figure.style.thin, 0.025) * figure.style.pitch, 1)


def _size(figure: Figure) -> Floats:
    return np.asarray(np.ptp(figure.corners[0], axis=0))


def _cage(figure: Figure, mark: Mark) -> None:
    style, cells = figure.style, mark.place.cells
    for cell in cells if figure.puzzle.rules.box else ():
        for side, other in enumerate(figure.board.across[cell]):
            if other not in cells:
                ends = figure.side(cell, side)
                inward, along = figure.centres[cell] - ends.mean(axis=0), ends[1] - ends[0]
                stops = [
                    style.cage_inset * (figure.board.across[cell][(side + k) % 4] not in cells)
                    for k in (-1, 1)
                ]
                start = ends[0] + 2 * style.cage_inset * inward + stops[0] * along
                for first, last in ((0, 1),) if style.solid_cages else DASHES:
                    dash = start + np.outer((first, last), along * (1 - sum(stops)))
                    figure.pen.line(dash, figure.theme.border, _thin(figure))
    text = str(mark.value)
    height = min(style.label, 0.95 / len(text)) * style.pitch
    size = np.array([0.8 * height * len(text), 1.2 * height])
    centre = figure.corners[cells[0], 0] + size / 2 + max(0.07, 0.7 * style.outline) * style.pitch
    figure.pen.box(centre, size, figure.theme.cell)
    figure.pen.text(centre, text, height, figure.theme.ink, style.bold)


def _sign(figure: Figure, mark: Mark) -> None:
    smaller, larger = figure.centres[list(smaller_first(mark))]
    way, reach = (larger - smaller), min(0.3 * (1 - figure.style.box), 0.09)
    points = (
        (smaller + larger) / 2 + np.outer((reach, -reach, reach), way) + np.outer((0.13, 0, -0.13), way[::-1])
    )
    figure.pen.line(points, figure.theme.ink, 1.6 * _thin(figure))


def _beyond(figure: Figure, mark: Mark) -> Floats:
    """The centre of the square across the mark's side."""
    (cell,) = mark.place.cells
    return np.asarray(2 * figure.side(cell, mark.place.side).mean(axis=0) - figure.centres[cell])


def _outside(figure: Figure, mark: Mark) -> None:
    style = figure.style
    figure.pen.text(
        _beyond(figure, mark), str(mark.value), style.digit * style.pitch, figure.theme.ink, style.bold
    )


def _block_colours(figure: Figure) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A block's fill and its ink."""
    theme = figure.theme
    if figure.style.dark_blocks:
        return mix(theme.cell, theme.ink, 0.85), theme.cell
    return mix(theme.cell, theme.ink, 0.22), theme.ink


def _blocks(figure: Figure) -> None:
    board, size, (fill, ink) = figure.board, _size(figure), _block_colours(figure)
    for row, col in np.ndindex(board.span[0] + 1, board.span[1] + 1):
        position = (board.origin[0] + row - 1, board.origin[1] + col - 1)
        if position not in board.index:
            centre = figure.centres[0] + np.subtract(position, board.cells[0])[::-1] * size
            figure.pen.box(centre, size + _thin(figure), figure.theme.line)
            figure.pen.box(centre, size - _thin(figure), fill)
            if any(np.add(position, step).tolist() in map(list, board.cells) for step in ((0, 1), (1, 0))):
                figure.pen.line((centre - size / 2, centre + size / 2), ink, _thin(figure))


def _sum(figure: Figure, mark: Mark) -> None:
    aside = np.multiply((0.2, -0.21) if mark.place.side == LEFT else (-0.2, 0.21), _size(figure))
    height = (figure.style.label + 0.06) * figure.style.pitch
    figure.pen.text(_beyond(figure, mark) + aside, str(mark.value), height, _block_colours(figure)[1])


def _line(figure: Figure, mark: Mark) -> None:
    ends, pitch = (
        figure.side(*cell_sides(figure.board, figure.board.across, mark.place)[0]),
        figure.style.pitch,
    )
    if mark.value == LINE:
        figure.pen.line(ends, figure.theme.accent, max(0.09 * pitch, 2))
    for rise in (1, -1) if mark.value != LINE else ():
        stroke = ends.mean(axis=0) + np.outer((1, -1), (1, rise)) * 0.08 * pitch
        figure.pen.line(stroke, figure.theme.accent, max(0.025 * pitch, 1))
