"""Random puzzles of every genre, in the sizes and variants that are met, and games in progress."""

from collections.abc import Callable, Mapping
from random import Random

from benchmarks.synthetic.setters import links, marked, symbols
from benchmarks.synthetic.setters.boards import hex_board, hexagon, random_hex_board, random_net
from benchmarks.synthetic.setters.clusters import cluster_puzzle, veiled
from benchmarks.synthetic.setters.common import Solved
from benchmarks.synthetic.setters.digits import digit_puzzle
from benchmarks.synthetic.setters.hitori import hitori
from benchmarks.synthetic.setters.loops import slitherlink, triangles
from benchmarks.synthetic.setters.minesweeper import flagged, minesweeper
from benchmarks.synthetic.setters.nonogram import nonogram
from benchmarks.synthetic.setters.shikaku import shikaku
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.atsumari import Atsumari
from gridsight_puzzles.genres.kropki import Kropki
from gridsight_puzzles.genres.kropki_prism import BYTOPIA, KropkiPrism
from gridsight_puzzles.genres.nurikabe import Nurikabe
from gridsight_puzzles.genres.sudoku import Sudoku
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.marks.token import CROWNS, LIGHT_AND_DARK, SUN_AND_MOON
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rectangles import usual_box

CUBE = (2, 2, 2)


def atsumari(
    board: Board, rng: Random, largest: int = 6, zeros: int = 0, letter: str | None = None
) -> Solved:
    solved = cluster_puzzle(Atsumari(), board, rng, largest, zeros)
    return veiled(*solved, letter, rng) if letter else solved


def nurikabe(rows: int, cols: int, rng: Random, largest: int = 6, any_size: bool = False) -> Solved:
    solved = cluster_puzzle(Nurikabe(), Board.rectangle(rows, cols), rng, largest)
    return veiled(*solved, UNKNOWN, rng) if any_size else solved


def sudoku(side: int, rng: Random, box: tuple[int, int] | None = None) -> Solved:
    empty = _empty(Board.rectangle(side, side), Rules(box=box))
    return digit_puzzle(Sudoku(), empty, rng, given=0.3 if side <= 9 else 0.48)


def kropki(side: int, rng: Random, boxes: bool = False, all_dots: bool = True, given: float = 0.0) -> Solved:
    rules = Rules(box=usual_box(side) if boxes else None, all_dots=all_dots)
    return digit_puzzle(Kropki(), _empty(Board.rectangle(side, side), rules), rng, given)


def prism(size: tuple[int, ...], rng: Random, band: bool = False, given: float = 0.0) -> Solved:
    return digit_puzzle(KropkiPrism(), _empty(random_net(size, rng, band), Rules()), rng, given)


def _empty(board: Board, rules: Rules) -> Puzzle:
    return Puzzle(None, board, (None,) * len(board), rules=rules)


def _random_atsumari(rng: Random) -> Solved:
    letter = rng.choice("XXYZ") if rng.random() < 0.25 else None
    return atsumari(random_hex_board(rng), rng, rng.choice((4, 6, 8, 13)), rng.choice((0, 1, 2, 3)), letter)


def _random_nurikabe(rng: Random) -> Solved:
    rows = rng.randint(5, 10)
    cols = rng.choice((rows, rows, rng.randint(5, 10)))
    return nurikabe(rows, cols, rng, rng.choice((4, 6, 8, 13)), any_size=rng.random() < 0.15)


def _random_sudoku(rng: Random) -> Solved:
    height, width = rng.choice(
        [(3, 3)] * 12 + [(2, 2), (2, 3), (2, 3), (3, 2), (2, 4), (2, 5), (3, 4), (4, 4)]
    )
    return sudoku(height * width, rng, (height, width))


def _random_kropki(rng: Random) -> Solved:
    side = rng.choice((4, 5, 6, 6, 7, 8, 9, 9))
    return kropki(side, rng, rng.random() < 0.6, all_dots=rng.random() < 0.75, given=rng.choice((0, 0, 0.1)))


def _random_prism(rng: Random) -> Solved:
    return prism(rng.choice((BYTOPIA, BYTOPIA, CUBE)), rng, rng.random() < 0.6, rng.choice((0, 0.05, 0.12)))


def _random_slitherlink(rng: Random) -> Solved:
    squares = Board.rectangle(rng.randint(5, 10), rng.randint(5, 8))
    hexagons = hex_board(hexagon(rng.randint(3, 4)), turned=rng.random() < 0.5)
    return slitherlink(
        rng.choice((squares, squares, squares, hexagons, triangles(11, rng.randint(5, 6)))), rng
    )


def _random_numberlink(rng: Random) -> Solved:
    squares = Board.rectangle(*[rng.randint(5, 9)] * 2)
    hexagons = hex_board(hexagon(rng.randint(2, 3)), turned=rng.random() < 0.5)
    return links.numberlink(rng.choice((squares, squares, squares, hexagons)), rng, rng.random() < 0.65)


def _random_minesweeper(rng: Random) -> Solved:
    squares = Board.rectangle(*rng.choice(((9, 9), (8, 10), (14, 9), (16, 16))))
    return minesweeper(
        rng.choice((squares, squares, squares, hex_board(hexagon(5), rng.random() < 0.5))), rng
    )


def _random_starbattle(rng: Random) -> Solved:
    if rng.random() < 0.3:
        return symbols.starbattle(rng.choice((9, 10)), rng, stars=2)
    return symbols.starbattle(rng.randint(6, 10), rng, symbols=rng.choice(((), CROWNS, CROWNS)))


def _random_binairo(rng: Random) -> Solved:
    looks = rng.choice(((), SUN_AND_MOON, LIGHT_AND_DARK))
    signs = 0.15 if looks == SUN_AND_MOON or (looks and rng.random() < 0.3) else 0
    side = rng.choice((6, 6, 8, 10))
    return symbols.binairo(side, rng.choice((side, side, 8)), rng, signs, looks)


SETTERS: Mapping[str, Callable[[Random], Solved]] = {
    "atsumari": _random_atsumari,
    "nurikabe": _random_nurikabe,
    "sudoku": _random_sudoku,
    "kropki": _random_kropki,
    "kropki-prism": _random_prism,
    "killer": lambda rng: marked.killer(rng.choice((4, 6, 9, 9, 9)), rng, rng.choice((0, 0, 0.2))),
    "futoshiki": lambda rng: marked.futoshiki(rng.randint(4, 7), rng),
    "slitherlink": _random_slitherlink,
    "kenken": lambda rng: marked.kenken(rng.randint(4, 8), rng, hides_operators=rng.random() < 0.1),
    "kakuro": lambda rng: marked.kakuro(rng.randint(5, 8), rng.randint(5, 8), rng),
    "suguru": lambda rng: marked.suguru(rng.randint(5, 8), rng.randint(5, 7), rng),
    "skyscrapers": lambda rng: marked.skyscrapers(rng.randint(4, 7), rng, rng.choice((0.5, 0.7, 1))),
    "sudoku-x": lambda rng: marked.sudoku_x(rng.choice((6, 9, 9)), rng),
    "nonogram": lambda rng: nonogram(*rng.choice(((5, 5), (10, 10), (10, 10), (8, 12), (15, 15))), rng),
    "zip": lambda rng: links.zip_puzzle(
        Board.rectangle(*[rng.randint(5, 8)] * 2), rng, rng.choice((0, 0, 0.3))
    ),
    "numberlink": _random_numberlink,
    "masyu": lambda rng: links.masyu(rng.randint(6, 10), rng.randint(6, 10), rng),
    "hashi": lambda rng: links.hashi(rng.randint(7, 12), rng.randint(7, 12), rng),
    "minesweeper": _random_minesweeper,
    "hitori": lambda rng: hitori(rng.randint(5, 10), rng),
    "starbattle": _random_starbattle,
    "binairo": _random_binairo,
    "akari": lambda rng: symbols.akari(rng.randint(6, 10), rng.randint(6, 10), rng),
    "tents": lambda rng: symbols.tents(rng.randint(6, 10), rng.randint(6, 10), rng, rng.choice((0, 0, 0.3))),
    "shikaku": lambda rng: shikaku(rng.randint(5, 12), rng.randint(5, 10), rng, rng.choice((8, 12, 20))),
    "jigsaw": lambda rng: marked.jigsaw(rng.choice((6, 8, 9, 9)), rng),
}


def random_puzzle(genre: str, rng: Random) -> Solved:
    return SETTERS[genre](rng)


def played(puzzle: Puzzle, solution: Solution, rng: Random, share: float = 0.4, mistakes: int = 0) -> Puzzle:
    """The puzzle with `share` of its empty places filled in, that many of them wrongly."""
    style = RULEBOOKS[str(puzzle.genre)].style_on(puzzle)
    if solution.lines:
        return links.played(puzzle, solution, rng, share, mistakes)
    if style.is_partial:
        return flagged(puzzle, solution, rng, share, mistakes)
    answer = style.answer(solution)
    empty = [place for place in answer if style.entry != "entry" or puzzle.clues[place.cells[0]] is None]
    filled = rng.sample(empty, round(share * len(empty)))
    entries = {place: answer[place] for place in filled}
    for place in filled[:mistakes]:
        entries[place] = rng.choice(sorted(set(answer.values()) - {entries[place]}))
    return style.after(list(entries.items()))
