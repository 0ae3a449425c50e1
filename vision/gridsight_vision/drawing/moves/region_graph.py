"""Draws a board's region graph: a node for each region, and a line between regions that touch."""

import math

import cv2
import numpy as np
from PIL import Image

from gridsight_puzzles.answers.moves import regions
from gridsight_puzzles.board import Edge, edge
from gridsight_puzzles.marks.colour import colour_rgb, colours
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import PAPER
from gridsight_vision.arrays import Floats
from gridsight_vision.drawing.moves import badges
from gridsight_vision.drawing.moves.cell_map import CellMap
from gridsight_vision.drawing.moves.graph_layout import laid_out
from gridsight_vision.grid import Grid
from gridsight_vision.printing.raster import picture_of

FADE = 0.5
"""How far the board fades to white under its graph."""
NODE = 0.25
"""A node's radius, in pitches."""
PITCH, SMALLEST_SIDE, LARGEST_SIDE = 80, 500, 4000
"""In pixels, for a plain graph."""


def draw_region_graph(
    rulebook: Rulebook, puzzle: Puzzle, image: Image.Image | None = None, grid: Grid | None = None
) -> Image.Image:
    """Over the puzzle's picture, if it has one. Nodes are lettered, for those who can't see colour."""
    painted = colours(puzzle)
    found = regions(puzzle.board, painted)
    node_of = {cell: node for node, cells in enumerate(found) for cell in cells}
    links = sorted({edge(node_of[a], node_of[b]) for a, b in puzzle.board.edges if node_of[a] != node_of[b]})
    if puzzle.board.tiling == "graph":
        places, pitch, image = _on_blank_page(laid_out(len(found), links) * 1.5)
    else:
        if image is None or grid is None:
            image, grid = picture_of(rulebook, puzzle)
        places, pitch = _middles(grid, image.size, puzzle, found), grid.pitch
    radius = max(NODE * pitch, 6)
    image = _with_links(image, places, links, radius)
    discs = {c: badges.disc(_label(puzzle, c), colour_rgb(puzzle, c), radius) for c in set(painted)}
    for cells, place in zip(found, places, strict=True):
        badges.stick(image, discs[painted[min(cells)]], *place)
    return image


def _on_blank_page(points: Floats) -> tuple[Floats, float, Image.Image]:
    """Scales points that are given in pitches onto a white page. Returns them, the pitch and the page."""
    extent = np.ptp(points, axis=0) + 1
    pitch = float(np.clip(PITCH, SMALLEST_SIDE / extent.max(), LARGEST_SIDE / extent.max()))
    page = Image.new("RGB", (math.ceil(extent[0] * pitch), math.ceil(extent[1] * pitch)), PAPER)
    return (points - points.min(axis=0) + 0.5) * pitch, pitch, page


def _middles(grid: Grid, size: tuple[int, int], puzzle: Puzzle, found: list[set[int]]) -> Floats:
    """For each region, a deep point near its centre of mass."""
    cells, painted = CellMap.coarse(grid, size), colours(puzzle)
    depths = cells.depths_by_colour(painted).ravel()
    order = np.argsort(cells.cells, axis=None, kind="stable")
    starts = np.searchsorted(cells.cells.ravel()[order], np.arange(len(painted) + 1))
    places = []
    for region in found:
        middle = grid.centres[list(region)].mean(axis=0)
        pixels = np.concatenate([order[starts[cell] : starts[cell + 1]] for cell in region])
        points = cells.points(pixels)
        merit = np.minimum(depths[pixels], grid.pitch) - np.linalg.norm(points - middle, axis=1) / 10
        places.append(points[merit.argmax()] if len(pixels) else middle)
    margin = NODE * grid.pitch
    return np.asarray(np.clip(places, margin, np.subtract(size, margin)))


def _with_links(image: Image.Image, places: Floats, links: list[Edge], radius: float) -> Image.Image:
    pixels = cv2.convertScaleAbs(np.asarray(image.convert("RGB")), alpha=1 - FADE, beta=255 * FADE)
    lines = [np.rint(places[list(link)]).astype(np.int32) for link in links]
    cv2.polylines(pixels, lines, False, badges.INK, max(1, round(radius / 9)), cv2.LINE_AA)
    return Image.fromarray(pixels)


def _label(puzzle: Puzzle, colour: int) -> str:
    """The shortest start of the colour's name that is its own, or else its number."""
    words = [swatch.name.split() for swatch in puzzle.palette]
    names = [name[0] if len(name) == 1 else "".join(word[0] for word in name) for name in words]
    for length in (1, 2, 3):
        starts = [name[:length].capitalize() for name in names]
        if colour < len(starts) and starts[colour] and starts.count(starts[colour]) == 1:
            return starts[colour]
    return str(colour)
