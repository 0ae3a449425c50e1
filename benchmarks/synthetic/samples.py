"""Rebuilds the files in samples/: python -m benchmarks.synthetic.samples"""

import argparse
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

from benchmarks.synthetic import puzzles
from benchmarks.synthetic.drawing.kami_screens import Screen, draw_screen
from benchmarks.synthetic.drawing.photographs import Camera, photograph
from benchmarks.synthetic.drawing.pictures import draw, scanned_page, write_booklet
from benchmarks.synthetic.drawing.style import DARK, Style, Theme
from benchmarks.synthetic.setters import hitori, links, loops, marked, minesweeper, nonogram, symbols
from benchmarks.synthetic.setters.boards import hex_board, hexagon
from benchmarks.synthetic.setters.common import Solved
from benchmarks.synthetic.setters.kami import random_level
from benchmarks.synthetic.setters.shikaku import shikaku
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import Board
from gridsight_puzzles.formats.json_format import to_json
from gridsight_puzzles.formats.text import to_text
from gridsight_puzzles.genres.kropki_prism import BYTOPIA
from gridsight_puzzles.marks.token import CROWNS, SUN_AND_MOON
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.arrays import Pixels

FOLDER = Path(__file__).parents[2] / "samples"
INK = (35, 42, 56)
SLATE = Theme(ink=INK, line=(165, 173, 186), border=INK, tint=(232, 239, 248))
CREAM = replace(SLATE, page=(251, 247, 238), cell=(255, 254, 250), line=(176, 168, 152), tint=(252, 233, 184))
FIGURE = Style(pitch=72, theme=SLATE, thick=0.055, outline=0.055, digit=0.44)
HEXAGONS = replace(FIGURE, theme=CREAM, backing="tint", black_zeros=True, digit=0.38, bold=True)
APP = replace(FIGURE, pitch=60, margin=0.2, chrome="phone", digit=0.48)
BOAT = """
......#.....
.....##.....
....###.#...
...####.##..
..#####.###.
.######.####
......#.....
############
.##########.
..########..
"""

Sample = tuple[Puzzle, Pixels]


def _drawn(solved: Solved | Puzzle, style: Style = FIGURE, **changes: Any) -> Sample:
    puzzle = solved if isinstance(solved, Puzzle) else solved[0]
    return puzzle, draw(puzzle, Random(0), replace(style, **changes)).image


def _played_atsumari() -> Sample:
    small = puzzles.atsumari(hex_board(hexagon(3), turned=True), Random(3), zeros=1)
    game = puzzles.played(*small, Random(1), share=0.45)
    return _drawn(game, HEXAGONS, backing="none", black_zeros=False, scribbled=True)


def _played_sudoku() -> Sample:
    game = puzzles.played(*puzzles.sudoku(9, Random(2)), Random(0), share=0.35, mistakes=1)
    return _drawn(game, APP, selection=True, pencil_marks=0.15)


def _photographed_sudoku() -> Sample:
    puzzle, _ = puzzles.sudoku(9, Random(3))
    sheet = draw(puzzle, Random(0), Style(pitch=90, chrome="caption", bold=True))
    camera = Camera(size=(900, 1080), angle=-7, curl=0.018, noise=2)
    return puzzle, photograph(*sheet, Random(1), camera).image


def _kami() -> Sample:
    level = random_level(Random(5), empty_share=0)
    return level, draw_screen(level, Screen(pitch=62), Random(0))[0]


def _nonogram() -> Sample:
    rows = BOAT.split()
    values = tuple(int(sign == "#") for row in rows for sign in row)
    puzzle = nonogram.of_picture(Board.rectangle(len(rows), len(rows[0])), values)
    return _drawn(puzzle, pitch=52, stacks="strips")


def _minesweeper() -> Sample:
    field = minesweeper.minesweeper(Board.rectangle(10, 12), Random(1))
    return _drawn(puzzles.played(*field, Random(0)), pitch=56, bold=True)


PICTURES: Mapping[str, Callable[[], Sample]] = {
    "akari.png": lambda: _drawn(symbols.akari(9, 9, Random(1))),
    "atsumari.png": lambda: _drawn(
        puzzles.atsumari(hex_board(hexagon(4)), Random(10), largest=8, zeros=2, letter="X"), HEXAGONS
    ),
    "atsumari-played.png": _played_atsumari,
    "binairo.png": lambda: _drawn(symbols.binairo(6, 6, Random(1), 0.15, SUN_AND_MOON), pitch=96),
    "bytopia.png": lambda: _drawn(
        puzzles.prism(BYTOPIA, Random(10), band=True, given=0.07), chequered=True, edge_marks=True
    ),
    "futoshiki.png": lambda: _drawn(marked.futoshiki(5, Random(1)), pitch=110, lines="boxes"),
    "hashi.png": lambda: _drawn(links.hashi(9, 9, Random(1)), lines="none", disc=0.45),
    "hitori.png": lambda: _drawn(hitori.hitori(8, Random(1))),
    "jigsaw.png": lambda: _drawn(marked.jigsaw(9, Random(4)), theme=CREAM),
    "kakuro.png": lambda: _drawn(marked.kakuro(6, 7, Random(1)), pitch=84, outline=0.02, margin=1.4),
    "kami.png": _kami,
    "kenken.png": lambda: _drawn(marked.kenken(6, Random(1)), pitch=96),
    "killer.png": lambda: _drawn(marked.killer(9, Random(3)), pitch=84),
    "kropki.png": lambda: _drawn(puzzles.kropki(6, Random(1)), pitch=96, dot=0.1),
    "masyu.png": lambda: _drawn(links.masyu(8, 8, Random(2))),
    "minesweeper.png": _minesweeper,
    "nonogram.png": _nonogram,
    # Of this board, the solver can prove that no other answer fills it.
    "numberlink.png": lambda: _drawn(
        links.numberlink(Board.rectangle(7, 7), Random(4), is_coloured=True), theme=DARK, outline=0.02
    ),
    "nurikabe.png": lambda: _drawn(puzzles.nurikabe(9, 9, Random(2), largest=8)),
    "shikaku.png": lambda: _drawn(shikaku(8, 8, Random(5), largest=9), lines="dashed", disc=0.38),
    "skyscrapers.png": lambda: _drawn(marked.skyscrapers(5, Random(1)), pitch=84, margin=1.3),
    "slitherlink.png": lambda: _drawn(
        loops.slitherlink(Board.rectangle(8, 8), Random(1), kept=0.3), lines="none"
    ),
    "starbattle.png": lambda: _drawn(symbols.starbattle(8, Random(1), symbols=CROWNS)),
    "sudoku.png": lambda: _drawn(puzzles.sudoku(9, Random(1)), APP, theme=DARK),
    "sudoku-photo.jpg": _photographed_sudoku,
    "sudoku-played.png": _played_sudoku,
    "sudoku-x.png": lambda: _drawn(marked.sudoku_x(9, Random(1))),
    "suguru.png": lambda: _drawn(marked.suguru(7, 7, Random(1))),
    "tents.png": lambda: _drawn(symbols.tents(8, 8, Random(1)), margin=1.2),
    "zip.png": lambda: _drawn(links.zip_puzzle(Board.rectangle(6, 6), Random(1), 0.3)),
}
BOOKLET = "booklet.pdf"


def booklet() -> list[list[Puzzle]]:
    """The puzzles of each page."""
    rng = Random(0)
    first = [
        puzzles.sudoku(9, rng),
        puzzles.sudoku(6, rng),
        puzzles.nurikabe(7, 7, rng),
        puzzles.kropki(6, rng),
    ]
    second = [
        puzzles.atsumari(hex_board(hexagon(3) - {(0, 0)}), rng, zeros=1),
        puzzles.prism(puzzles.CUBE, rng, band=True),
        puzzles.kropki(9, rng, boxes=True),
        puzzles.nurikabe(8, 8, rng),
    ]
    return [[puzzle for puzzle, _ in page] for page in (first, second)]


def write_picture(pixels: Pixels, path: Path) -> None:
    image = Image.fromarray(pixels)
    if path.suffix == ".png":
        image = image.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)
    image.save(path, optimize=True, quality=80)


def write_puzzles(contents: list[Puzzle], stem: Path) -> None:
    """As JSON, one to a line, and as text."""
    books = [(RULEBOOKS[str(puzzle.genre)], puzzle) for puzzle in contents]
    lines = (json.dumps(to_json(puzzle, rulebook.settings)) + "\n" for rulebook, puzzle in books)
    stem.with_suffix(".json").write_text("".join(lines), "utf-8")
    stem.with_suffix(".txt").write_text("\n".join(to_text(*pair) for pair in books), "utf-8")


def rebuild(name: str) -> None:
    if name == BOOKLET:
        pages = booklet()
        write_booklet([scanned_page(page, Random(0)) for page in pages], FOLDER / name)
        write_puzzles([puzzle for page in pages for puzzle in page], FOLDER / name)
    else:
        puzzle, pixels = PICTURES[name]()
        write_picture(pixels, FOLDER / name)
        write_puzzles([puzzle], FOLDER / name)


def main() -> None:
    names = [*PICTURES, BOOKLET]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="FILE")
    for name in parser.parse_args().only:
        rebuild(name)


if __name__ == "__main__":
    main()
