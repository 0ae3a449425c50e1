"""Rebuilds the files in samples/: python -m benchmarks.synthetic.samples"""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.synthetic import links, loops, marked, minefields, nonograms, puzzles, singles, symbols
from benchmarks.synthetic.boards import hex_board, hexagon
from benchmarks.synthetic.booklets import scanned_page, write_booklet
from benchmarks.synthetic.kami import random_level
from benchmarks.synthetic.kami_screens import Screen, draw_screen
from benchmarks.synthetic.photographs import Camera, photograph
from benchmarks.synthetic.pictures import draw
from benchmarks.synthetic.shikaku import shikaku
from benchmarks.synthetic.style import DARK, Style, Theme
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import Board
from gridsight_puzzles.formats.json_format import to_json
from gridsight_puzzles.formats.text import to_text
from gridsight_puzzles.genres.kropki_prism import BYTOPIA
from gridsight_puzzles.marks.binary import SUN_AND_MOON
from gridsight_puzzles.marks.star import CROWNS
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.arrays import Pixels

FOLDER = Path(__file__).parents[2] / "samples"
INK = (35, 42, 56)
SLATE = Theme(ink=INK, line=(165, 173, 186), border=INK, tint=(232, 239, 248))
CREAM = replace(SLATE, page=(251, 247, 238), cell=(255, 254, 250), line=(176, 168, 152), tint=(252, 233, 184))
FIGURE = Style(pitch=72, theme=SLATE, thick=0.055, outline=0.055, digit=0.44)


def pictured() -> Iterator[tuple[str, Puzzle, Pixels]]:
    """Each picture's file name, puzzle and pixels."""

    def drawn(name: str, puzzle: Puzzle, style: Style) -> tuple[str, Puzzle, Pixels]:
        return name, puzzle, draw(puzzle, Random(0), style).image

    hexagons = replace(FIGURE, theme=CREAM, backing="tint", black_zeros=True, digit=0.38, bold=True)
    atsumari, _ = puzzles.atsumari(hex_board(hexagon(4)), Random(10), largest=8, zeros=2, letter="X")
    yield drawn("atsumari.png", atsumari, hexagons)

    small = puzzles.atsumari(hex_board(hexagon(3), turned=True), Random(3), zeros=1)
    pencilled = replace(hexagons, backing="none", black_zeros=False, scribbled=True)
    yield drawn("atsumari-played.png", puzzles.played(*small, Random(1), share=0.45), pencilled)

    bytopia, _ = puzzles.prism(BYTOPIA, Random(10), band=True, given=0.07)
    yield drawn("bytopia.png", bytopia, replace(FIGURE, chequered=True, edge_marks=True))

    kami = random_level(Random(5), empty_share=0)
    yield "kami.png", kami, draw_screen(kami, Screen(pitch=62), Random(0))[0]

    yield drawn("nurikabe.png", puzzles.nurikabe(9, 9, Random(2), largest=8)[0], FIGURE)
    yield drawn("kropki.png", puzzles.kropki(6, Random(1))[0], replace(FIGURE, pitch=96, dot=0.1))

    roomy = replace(FIGURE, pitch=84)
    yield drawn("killer.png", marked.killer(9, Random(3))[0], roomy)
    yield drawn("futoshiki.png", marked.futoshiki(5, Random(1))[0], replace(FIGURE, pitch=110, lines="boxes"))
    loop, _ = loops.slitherlink(Board.rectangle(8, 8), Random(1), kept=0.3)
    yield drawn("slitherlink.png", loop, replace(FIGURE, lines="none"))
    yield drawn("kenken.png", marked.kenken(6, Random(1))[0], replace(FIGURE, pitch=96))
    yield drawn("kakuro.png", marked.kakuro(6, 7, Random(1))[0], replace(roomy, outline=0.02, margin=1.4))
    yield drawn("suguru.png", marked.suguru(7, 7, Random(1))[0], FIGURE)
    yield drawn("skyscrapers.png", marked.skyscrapers(5, Random(1))[0], replace(roomy, margin=1.3))
    yield drawn("sudoku-x.png", marked.sudoku_x(9, Random(1))[0], FIGURE)

    picture, _ = nonograms.nonogram(10, 12, Random(2))
    yield drawn("nonogram.png", picture, replace(FIGURE, pitch=52, stacks="strips"))

    yield drawn("zip.png", links.zip_puzzle(Board.rectangle(6, 6), Random(1), 0.3)[0], FIGURE)
    flow, _ = links.numberlink(Board.rectangle(8, 8), Random(1), is_coloured=True)
    yield drawn("numberlink.png", flow, replace(FIGURE, theme=DARK, outline=0.02))
    yield drawn("masyu.png", links.masyu(8, 8, Random(1))[0], FIGURE)
    yield drawn("hashi.png", links.hashi(9, 9, Random(1))[0], replace(FIGURE, lines="none", disc=0.45))
    field = minefields.minesweeper(Board.rectangle(10, 12), Random(1))
    yield drawn("minesweeper.png", puzzles.played(*field, Random(0)), replace(FIGURE, pitch=56, bold=True))

    yield drawn("hitori.png", singles.hitori(8, Random(1))[0], FIGURE)
    yield drawn("starbattle.png", symbols.starbattle(8, Random(1), symbols=CROWNS)[0], FIGURE)
    yield drawn(
        "binairo.png", symbols.binairo(6, 6, Random(1), 0.15, SUN_AND_MOON)[0], replace(FIGURE, pitch=96)
    )
    yield drawn("akari.png", symbols.akari(9, 9, Random(1))[0], FIGURE)
    yield drawn("tents.png", symbols.tents(8, 8, Random(1))[0], replace(FIGURE, margin=1.2))

    yield drawn("shikaku.png", shikaku(8, 8, Random(1))[0], replace(FIGURE, lines="dashed", disc=0.38))
    app = replace(FIGURE, pitch=60, margin=0.2, chrome="phone", digit=0.48)
    yield drawn("sudoku.png", puzzles.sudoku(9, Random(1))[0], replace(app, theme=DARK))

    game = puzzles.played(*puzzles.sudoku(9, Random(2)), Random(0), share=0.35, mistakes=1)
    yield drawn("sudoku-played.png", game, replace(app, selection=True, pencil_marks=0.15))

    printed, _ = puzzles.sudoku(9, Random(3))
    sheet = draw(printed, Random(0), Style(pitch=90, chrome="caption", bold=True))
    camera = Camera(size=(900, 1080), angle=-7, curl=0.018, noise=2)
    yield "sudoku-photo.jpg", printed, photograph(*sheet, Random(1), camera).image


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


def main() -> None:
    for name, puzzle, pixels in pictured():
        write_picture(pixels, FOLDER / name)
        write_puzzles([puzzle], FOLDER / name)
    pages = booklet()
    write_booklet([scanned_page(page, Random(0)) for page in pages], FOLDER / "booklet.pdf")
    write_puzzles([puzzle for page in pages for puzzle in page], FOLDER / "booklet")


if __name__ == "__main__":
    main()
