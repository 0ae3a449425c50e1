"""Files to send to the server."""

import io
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import Style
from gridsight import Board, Puzzle
from gridsight.register import RULEBOOKS

SAMPLES = Path(__file__).parents[2] / "samples"
ANSWER = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
CLUES = "1.3. .41. 2..3 4.2."
CLASHING = "4.3. .41. 2..3 4.2."
"""As `CLUES`, if r1c1 were misread."""


def sudoku(clues=CLUES):
    cells = tuple(None if clue == "." else int(clue) for clue in clues.replace(" ", ""))
    return Puzzle("sudoku", Board.rectangle(4, 4), cells)


def picture(clues=CLUES):
    puzzle = RULEBOOKS["sudoku"].settle(sudoku(clues))
    return Image.fromarray(draw(puzzle, Random(0), Style(pitch=60)).image)


def blank():
    return Image.new("RGB", (200, 200), "white")


def saved(first, *rest, format="PNG"):
    file = io.BytesIO()
    first.save(file, format, **({"save_all": True, "append_images": rest} if rest else {}))
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))
