"""What is printed and played on a board: tints, clues, dots, edge marks, entries and pencil marks."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from benchmarks.synthetic.drawing.figure import Figure
from benchmarks.synthetic.drawing.further_marks import diagonal_cells
from benchmarks.synthetic.drawing.pen import Colour, mix
from gridsight_puzzles.board import edge
from gridsight_puzzles.puzzle import BLACK, WHITE, Clue
from gridsight_puzzles.spelling import symbol
from gridsight_vision.arrays import Floats

Side = tuple[int, int]
"""A cell, and which of its sides."""

TWO_DIGITS = 0.42
"""The greatest height, in pitches, at which two digits fit a cell."""


def cell_colours(figure: Figure, rng: Random) -> list[Colour]:
    puzzle, style, theme = figure.puzzle, figure.style, figure.theme
    colours = [theme.cell] * len(figure.board)
    for cell, clue in enumerate(puzzle.clues):
        if (style.backing == "tint" and clue is not None) or (style.chequered and _is_odd_area(figure, cell)):
            colours[cell] = theme.tint
    for cell in diagonal_cells(figure) if not style.diagonal_lines else ():
        colours[cell] = theme.tint
    if style.selection and puzzle.rules.digits:
        row, col = rng.choice(figure.board.cells)
        for cell, (r, c) in enumerate(figure.board.cells):
            colours[cell] = mix(colours[cell], theme.highlight, ((r == row) + (c == col)) / 2)
    for cell in range(len(colours)):
        if _is_black_zero(figure, cell):
            colours[cell] = theme.ink
        elif _shading(figure, cell) == BLACK and not style.scribbled:
            colours[cell] = theme.shade
    return colours


def _is_odd_area(figure: Figure, cell: int) -> bool:
    if not figure.prism:
        return sum(figure.areas[cell]) % 2 == 1
    return any(cell in face for face in sorted(figure.prism.faces, key=len)[-2:])


def _is_black_zero(figure: Figure, cell: int) -> bool:
    return figure.style.black_zeros and figure.puzzle.clues[cell] == 0


def _shading(figure: Figure, cell: int) -> int | None:
    puzzle = figure.puzzle
    return puzzle.entries[cell] if puzzle.entries and not puzzle.rules.digits else None


def draw_clues(figure: Figure) -> None:
    style, theme = figure.style, figure.theme
    for cell, clue in enumerate(figure.puzzle.clues):
        if _is_black_zero(figure, cell):
            _write(figure, cell, clue, theme.cell, style.bold)
        elif clue is not None:
            if style.backing == "disc":
                radius = 0.41 * style.pitch * min(style.stretch, 1)
                figure.pen.disc(figure.centres[cell], radius, mix(theme.tint, theme.ink, 0.05))
            if _shading(figure, cell) == WHITE:
                for radius, colour in ((0.44, theme.accent), (0.4, theme.cell)):
                    figure.pen.disc(figure.centres[cell], radius * style.pitch, colour)
            _write(
                figure, cell, clue, theme.cell if _shading(figure, cell) == BLACK else theme.ink, style.bold
            )


def draw_entries(figure: Figure, rng: Random) -> None:
    style, theme = figure.style, figure.theme
    for cell, entry in enumerate(figure.puzzle.entries):
        centre = figure.centres[cell]
        if figure.puzzle.clues[cell] is not None:
            continue
        if _shading(figure, cell) == WHITE:
            slip = [rng.gauss(0, 0.04 * style.pitch * style.scribbled) for _ in "xy"]
            figure.pen.disc(centre + slip, max(0.08 * style.pitch, 2), theme.shade)
        elif _shading(figure, cell) == BLACK and style.scribbled:
            figure.pen.line(centre + _scribble(rng) * style.pitch, theme.shade, 0.055 * style.pitch)
        elif entry and figure.puzzle.rules.digits:
            _write(figure, cell, entry, theme.ink if style.entries_in_ink else theme.accent, bold=False)


def _scribble(rng: Random) -> Floats:
    """A zigzag that fills a round patch."""
    steps = np.linspace(-0.95, 0.95, rng.randint(12, 17))
    reach = [
        (-1) ** turn * math.sqrt(1 - step**2) * rng.uniform(0.85, 1.1) for turn, step in enumerate(steps)
    ]
    points = (steps + 1j * np.array(reach)) * 0.38 * np.exp(1j * rng.uniform(0.5, 1.1))
    return np.column_stack([points.real, points.imag])


def _write(figure: Figure, cell: int, value: Clue, colour: Colour, bold: bool) -> None:
    style, text = figure.style, str(value)
    if isinstance(value, int) and (figure.prism or (figure.puzzle.rules.digits and style.tens != "numbers")):
        text = symbol(value).upper() if style.tens == "upper" else symbol(value)
    height = style.digit
    if len(text) > 1:
        height = min(height, TWO_DIGITS * min(style.stretch, 1) * (0.85 if style.bold else 1))
    height *= figure.board.room * (style.box if style.lines == "boxes" else 1)
    if figure.puzzle.dots or any(mark.kind == "cage" for mark in figure.puzzle.marks):
        height = min(height, 0.8 - 2 * (style.dot if figure.puzzle.dots else style.label))
    figure.pen.text(figure.centres[cell], text, height * style.pitch, colour, bold)


def draw_pencil_marks(figure: Figure, rng: Random) -> None:
    """Each candidate has its place in a three by three pattern."""
    puzzle, style = figure.puzzle, figure.style
    candidates = range(min(puzzle.rules.digits or 0, 9))
    colour = mix(figure.theme.cell, figure.theme.ink, 0.65)
    step = np.array([style.stretch, 1]) * style.pitch * (0.21 if puzzle.dots else 0.27)
    for cell, clue in enumerate(puzzle.clues):
        empty = clue is None and not (puzzle.entries and puzzle.entries[cell])
        if candidates and empty and rng.random() < style.pencil_marks:
            for number in rng.sample(candidates, rng.randint(1, 4)):
                place = figure.centres[cell] + step * (number % 3 - 1, number // 3 - 1)
                figure.pen.text(place, str(number + 1), 0.65 * step[1], colour)


def draw_dots(figure: Figure, rng: Random) -> None:
    style, theme = figure.style, figure.theme
    solid = "white" if theme.is_dark and not style.inverted_dots else "black"
    radius = style.dot * style.pitch
    for a, b, colour in figure.puzzle.dots:
        for place in _dot_places(figure, a, b, rng):
            figure.pen.disc(place, radius, theme.ink)
            if colour != solid:
                figure.pen.disc(place, radius - max(1, radius / 5), theme.cell)


def _dot_places(figure: Figure, a: int, b: int, rng: Random) -> list[Floats]:
    if b in figure.board.neighbours[a]:
        return [(figure.centres[a] + figure.centres[b]) / 2]
    places = [figure.side(*side).mean(axis=0) for side in _cuts(figure)[edge(a, b)]]
    return places if figure.style.dots_on_both_sides else [rng.choice(places)]


def _cuts(figure: Figure) -> dict[tuple[int, int], list[Side]]:
    """The two sides in a net of each edge along which the prism was cut."""
    cuts: dict[tuple[int, int], list[Side]] = {}
    for cell, others in enumerate(figure.prism.across if figure.prism else ()):
        for side, other in enumerate(others):
            if figure.board.across[cell][side] is None:
                cuts.setdefault(edge(cell, other), []).append((cell, side))
    return cuts


def draw_edge_marks(figure: Figure, rng: Random) -> None:
    style = figure.style
    for letter, places in zip("ABCDE" if style.edge_marks else "", _mark_places(figure, rng), strict=False):
        for place in places:
            figure.pen.text(place, letter, 0.3 * style.pitch, figure.theme.ink, style.bold)


def _mark_places(figure: Figure, rng: Random) -> Iterator[list[Floats]]:
    """Pairs of places just outside the net, none crowding another."""
    cuts, taken = list(_cuts(figure).values()), list[Floats]()
    for sides in rng.sample(cuts, len(cuts)):
        places = [2 * figure.side(*side).mean(axis=0) - figure.centres[side[0]] for side in sides]
        crowd = [(places[0], places[1]), *((place, other) for place in places for other in taken)]
        if all(math.dist(*pair) > figure.style.pitch / 2 for pair in crowd):
            taken += places
            yield places
