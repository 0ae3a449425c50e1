"""Shows a solution move by move, as a sheet and as an animation."""

import io
import math
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw

from gridsight_puzzles.answers.moves import play
from gridsight_puzzles.marks.colour import colour_name
from gridsight_puzzles.outcome import Move
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.drawing.fonts import font
from gridsight_vision.drawing.moves import badges
from gridsight_vision.drawing.moves.markers import place_markers
from gridsight_vision.drawing.moves.repainting import Repainter
from gridsight_vision.drawing.moves.taps import draw_markers
from gridsight_vision.grid import Grid

FRAME_SIDE, SHEET_SIDE, GIF_SIDE = 1280, 640, 800
"""The longest side of one frame, in pixels. There may be dozens."""
SHEET_SHAPE = 1.6
"""Width over height."""
MOVE_MILLISECONDS, PAUSE_MILLISECONDS = 900, 1800
_SHEET_COLOUR = (246, 244, 240)


def step_frames(image: Image.Image, grid: Grid, puzzle: Puzzle, moves: Sequence[Move]) -> list[Image.Image]:
    """The board at the start, and then after each move, with that move's marker."""
    start = _within(image.convert("RGB"), FRAME_SIDE)
    grid = Grid(grid.board, (grid.polygons + 0.5) * np.divide(start.size, image.size) - 0.5)
    markers, radius = place_markers(grid, puzzle, moves, start.size)
    repainter, frames = Repainter(np.asarray(start), grid, puzzle), [start]
    for number, (colours, move) in enumerate(zip(play(puzzle, moves)[1:], moves, strict=True), 1):
        painted = Image.fromarray(repainter.painted(colours))
        frames.append(draw_markers(painted, puzzle, [move], [markers[number - 1]], radius, first=number))
    return frames


def steps_sheet(frames: Sequence[Image.Image], puzzle: Puzzle, moves: Sequence[Move]) -> Image.Image:
    tiles = [_within(frame, SHEET_SIDE) for frame in frames]
    titles = ["Start", *(f"{n}. {colour_name(puzzle, move.colour)}" for n, move in enumerate(moves, 1))]
    width, height = tiles[0].size
    gap, heading = max(8, width // 18), max(20, width // 7)
    rows = max(1, round(math.sqrt(len(tiles) * width / (height + heading) / SHEET_SHAPE)))
    columns = math.ceil(len(tiles) / rows)
    rows = math.ceil(len(tiles) / columns)
    across, down = width + gap, height + heading + gap // 2
    sheet = Image.new("RGB", (columns * across + gap, rows * down + gap), _SHEET_COLOUR)
    pen = ImageDraw.Draw(sheet)
    for place, (tile, title) in enumerate(zip(tiles, titles, strict=True)):
        left, top = gap + place % columns * across, gap // 2 + place // columns * down + heading
        pen.text((left, top - 0.28 * heading), title, badges.INK, font(round(0.56 * heading)), "ls")
        sheet.paste(tile, (left, top))
    return sheet


def steps_gif(frames: Sequence[Image.Image]) -> bytes:
    """It loops, and lingers on the first frame and the last."""
    small = [_within(frame, GIF_SIDE) for frame in frames]
    # One palette for all, so that what a move leaves alone neither flickers nor is stored again.
    palette = Image.fromarray(np.vstack([np.asarray(frame)[::4, ::4] for frame in small])).quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    durations = [MOVE_MILLISECONDS] * len(frames)
    durations[0] = durations[-1] = PAUSE_MILLISECONDS
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _within(image: Image.Image, side: int) -> Image.Image:
    scale = min(1, side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return Image.fromarray(cv2.resize(np.asarray(image), size, interpolation=cv2.INTER_AREA))
