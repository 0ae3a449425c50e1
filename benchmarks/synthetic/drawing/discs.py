"""Clues that are discs, with walls, and a player's lines between cells' centres."""

import numpy as np

from benchmarks.synthetic.drawing.figure import Figure
from benchmarks.synthetic.drawing.pen import Colour, mix
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.linking import LinkRulebook
from gridsight_puzzles.marks.disc import BLACK_PEARL, NumberedDisc, Pearl
from gridsight_puzzles.marks.line import DOUBLE
from gridsight_puzzles.puzzle import Clue, Puzzle, marks_of


def has_discs(puzzle: Puzzle) -> bool:
    return issubclass(RULEBOOKS[str(puzzle.genre)].kinds[0], NumberedDisc | Pearl)


def draw_links_and_discs(figure: Figure) -> None:
    pitch = figure.style.pitch
    for _, ((a, b), _), _ in marks_of(figure.puzzle, "wall"):
        ends = figure.side(a, figure.board.across[a].index(b))
        figure.pen.line(ends, figure.theme.ink, max(0.12, 4 * figure.style.thin) * pitch)
    if isinstance(figure.rulebook, LinkRulebook):
        _links(figure)
    for cell, clue in enumerate(figure.puzzle.clues):
        if clue is not None:
            _disc(figure, cell, clue)


def _links(figure: Figure) -> None:
    puzzle, width = figure.puzzle, max(figure.style.link * figure.style.pitch, 2)
    counts = {mark.place.cells: mark.value for mark in marks_of(puzzle, "line") if mark.value}
    colours = {
        cell: puzzle.palette[int(puzzle.clues[end])].rgb
        for path in Board.graph(len(puzzle.board), counts).clusters(range(len(puzzle.board)))
        for end in path
        if puzzle.palette and puzzle.clues[end] is not None
        for cell in path
    }
    for pair, count in counts.items():
        ends, colour = figure.centres[list(pair)], colours.get(pair[0], figure.theme.accent)
        aside = np.sign(ends[1] - ends[0])[::-1] * 1.3 * width
        for shift in (aside, -aside) if count == DOUBLE else (0,):
            figure.pen.line(ends + shift, colour, width)
        for end in ends:
            figure.pen.disc(end, width / 2, colour)


def _disc(figure: Figure, cell: int, clue: Clue) -> None:
    style, theme, centre = figure.style, figure.theme, figure.centres[cell]
    radius, (rim, fill) = style.disc * style.pitch, _colours(figure, clue)
    if radius:
        figure.pen.disc(centre, radius, rim)
        figure.pen.disc(centre, radius - max(0.09 * radius, 1.3), fill)
    if figure.puzzle.genre != "masyu" and not figure.puzzle.palette:
        height = min(
            style.digit * style.pitch, (1.05 if len(str(clue)) == 1 else 0.78) * (radius or style.pitch / 2)
        )
        figure.pen.text(centre, str(clue), height, theme.cell if fill == theme.ink else theme.ink, style.bold)


def _colours(figure: Figure, clue: Clue) -> tuple[Colour, Colour]:
    """Of a disc's rim and its inside."""
    puzzle, theme = figure.puzzle, figure.theme
    if puzzle.palette:
        rgb = puzzle.palette[int(clue)].rgb
        return rgb if theme.is_dark else mix(rgb, theme.ink, 0.5), rgb
    keeps_its_colour = theme.is_dark and not figure.style.inverted_dots
    is_solid = puzzle.genre in ("zip", "shikaku") and figure.style.disc > 0
    if puzzle.genre == "masyu":
        is_solid = (clue == BLACK_PEARL) != keeps_its_colour
    return theme.ink, theme.ink if is_solid else theme.cell
