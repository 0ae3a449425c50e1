"""Sets the puzzles whose clues are cages, signs, sums, views or regions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, permutations
from random import Random

from benchmarks.synthetic.setters.common import Solved, blank
from benchmarks.synthetic.setters.digits import digit_puzzle
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.futoshiki import Futoshiki
from gridsight_puzzles.genres.jigsaw import Jigsaw
from gridsight_puzzles.genres.kakuro import Kakuro
from gridsight_puzzles.genres.kenken import KenKen
from gridsight_puzzles.genres.killer import Killer
from gridsight_puzzles.genres.skyscrapers import Skyscrapers
from gridsight_puzzles.genres.sudoku import Sudoku
from gridsight_puzzles.genres.sudoku_x import SudokuX
from gridsight_puzzles.genres.suguru import Suguru
from gridsight_puzzles.marks.cage import calculated
from gridsight_puzzles.marks.outside import run_starts
from gridsight_puzzles.places import Place, line_from, side_places
from gridsight_puzzles.puzzle import Mark


def _grown(
    board: Board, start: int, size: int, fits: Callable[[int, list[int]], bool], rng: Random
) -> list[int]:
    """Up to `size` cells that are joined by their sides."""
    group = [start]
    while len(group) < size:
        near = sorted({other for cell in group for other in board.neighbours[cell]}.difference(group))
        if not (options := [cell for cell in near if fits(cell, group)]):
            break
        group.append(rng.choice(options))
    return sorted(group)


def _cages(board: Board, values: Sequence[int], rng: Random) -> Iterator[tuple[Place, list[int]]]:
    """With the numbers in each, which all differ."""
    free = set(range(len(board)))

    def fits(cell: int, group: list[int]) -> bool:
        return cell in free and all(values[cell] != values[other] for other in group)

    while free:
        cells = _grown(board, min(free), rng.choice((2, 2, 2, 3, 3, 4)), fits, rng)
        free.difference_update(cells)
        yield Place(tuple(cells)), [values[cell] for cell in cells]


def killer(side: int, rng: Random, given: float = 0.0) -> Solved:
    def cages(values: Sequence[int]) -> Iterator[Mark]:
        return (Mark("cage", place, sum(held)) for place, held in _cages(board, values, rng))

    return digit_puzzle(Killer(), blank(board := Board.rectangle(side, side)), rng, given, cages)


def kenken(side: int, rng: Random, hides_operators: bool = False) -> Solved:
    def cages(values: Sequence[int]) -> Iterator[Mark]:
        for place, held in _cages(board, values, rng):
            made = {each: calculated(each, held) for each in ("+x" if len(held) > 2 else "+-x/")}
            operator = rng.choice([each for each in made if made[each] % 1 == 0])
            number = int(made[operator])
            yield Mark("cage", place, number if hides_operators or len(held) == 1 else f"{number}{operator}")

    return digit_puzzle(KenKen(), blank(board := Board.rectangle(side, side)), rng, 0, cages)


def futoshiki(side: int, rng: Random) -> Solved:
    def signs(values: Sequence[int]) -> Iterator[Mark]:
        for a, b in rng.sample(board.edges, len(board.edges) // 3):
            yield Mark("sign", Place((a, b)), "<" if values[a] < values[b] else ">")

    return digit_puzzle(Futoshiki(), blank(board := Board.rectangle(side, side)), rng, 0, signs)


def skyscrapers(side: int, rng: Random, share: float = 0.7) -> Solved:
    def views(values: Sequence[int]) -> Iterator[Mark]:
        outline = [place for place, _ in side_places(board) if place.side is not None]
        for place in rng.sample(outline, round(share * len(outline))):
            yield Mark(
                "outside", place, len(set(accumulate((values[c] for c in line_from(board, place)), max)))
            )

    return digit_puzzle(Skyscrapers(), blank(board := Board.rectangle(side, side)), rng, 0, views)


def sudoku_x(side: int, rng: Random) -> Solved:
    return digit_puzzle(SudokuX(), blank(Board.rectangle(side, side)), rng, 0.26)


def jigsaw(side: int, rng: Random) -> Solved:
    """A Sudoku's boxes trade cells that hold the same number, as long as each stays in one piece."""
    sudoku, solution = digit_puzzle(Sudoku(), blank(board := Board.rectangle(side, side)), rng, given=1)
    boxes = Sudoku().areas(sudoku)
    regions = [next(n for n, box in enumerate(boxes) if cell in box) for cell in range(len(board))]
    for _ in range(40 * len(board)):
        a = rng.randrange(len(board))
        b = rng.choice([cell for cell, value in enumerate(solution.values) if value == solution.values[a]])
        traded = list(regions)
        traded[a], traded[b] = regions[b], regions[a]
        if all(len(board.clusters(cells)) == 1 for cells in board.grouped(traded)):
            regions = traded
    if {frozenset(cells) for cells in board.grouped(regions)} == set(map(frozenset, boxes)):
        return jigsaw(side, rng)  # no trade was left standing, and it would be a plain Sudoku
    order = list(dict.fromkeys(regions))
    empty = replace(blank(board), regions=tuple(map(order.index, regions)))
    return digit_puzzle(Jigsaw(), empty, rng, 0.27, values=solution.values)


def kakuro(rows: int, cols: int, rng: Random) -> Solved:
    def sums(values: Sequence[int]) -> Iterator[Mark]:
        for start in run_starts(blank(board)):
            yield Mark("sum", start, sum(values[cell] for cell in line_from(board, start)))

    return digit_puzzle(Kakuro(), blank(board := _white_cells(rows, cols, rng)), rng, 0, sums)


def _white_cells(rows: int, cols: int, rng: Random) -> Board:
    """Blocks are added as long as the cells stay in one piece, and every run has two or more."""
    board = Board.rectangle(rows, cols)
    for position in rng.sample(board.cells, len(board)) * 2:
        trial = Board("square", tuple(other for other in board.cells if other != position))
        is_whole = len(trial.clusters(range(len(trial)))) == 1 and trial.span == (rows, cols)
        if is_whole and all(len(line_from(trial, start)) > 1 for start in run_starts(blank(trial))):
            board = trial if len(trial) >= 0.7 * rows * cols else board
    return board


def suguru(rows: int, cols: int, rng: Random) -> Solved:
    """Regions are laid with their numbers. At a dead end, those around it are taken up again."""
    board = Board.rectangle(rows, cols)
    around = [
        [other for other, (r, c) in enumerate(board.cells) if max(abs(r - row), abs(c - col)) == 1]
        for row, col in board.cells
    ]
    values: dict[int, int] = {}
    regions: dict[int, int] = {}
    while free := [cell for cell in range(len(board)) if cell not in values]:
        for size in (5, 5, 5, 5, 4, 4, 3, 2):
            cells = _grown(board, free[0], size, lambda cell, _, free=free: cell in free, rng)
            orders = permutations(rng.sample(range(1, len(cells) + 1), len(cells)))
            fitting = (
                dict(zip(cells, order, strict=True))
                for order in orders
                if all(values.get(o) != n for c, n in zip(cells, order, strict=True) for o in around[c])
            )
            if laid := next(fitting, None):
                values, regions = values | laid, regions | dict.fromkeys(cells, cells[0])
                break
        else:
            lost = {regions[cell] for cell in around[free[0]] if cell in values}
            values = {cell: n for cell, n in values.items() if regions[cell] not in lost}
    order, cells = sorted({regions[cell] for cell in values}), range(len(board))
    empty = replace(blank(board), regions=tuple(order.index(regions[cell]) for cell in cells))
    return digit_puzzle(Suguru(), empty, rng, 0.15, values=tuple(values[cell] for cell in cells))
