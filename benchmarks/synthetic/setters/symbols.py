"""Sets Star Battle, Binairo, Akari and Tents. Each starts from its answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations, product
from random import Random

from benchmarks.synthetic.setters.common import Solved, blank, is_unique
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.akari import runs
from gridsight_puzzles.marks.count import PLAIN
from gridsight_puzzles.marks.sign import OPPOSITE, SAME
from gridsight_puzzles.marks.token import TREE
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import BOTTOM, LEFT, RIGHT, TOP, Place, line_from, side_places
from gridsight_puzzles.puzzle import Mark, Puzzle, Rules, edited, in_cell

Row = tuple[int, ...]


def _blank(genre: str, rows: int, cols: int) -> Puzzle:
    return blank(Board.rectangle(rows, cols), genre)


def _thinned(puzzle: Puzzle, changes: Iterable[Mark]) -> Puzzle:
    """With each of the changes that leaves it one solution."""
    for change in changes:
        puzzle = trial if is_unique(trial := edited(puzzle, [change])) else puzzle
    return puzzle


def _stacked(rows: Sequence[Row], height: int, fits: Callable[[list[Row]], bool], rng: Random) -> Row:
    """The values of so many rows. Each is drawn from those that fit, and a dead end costs a few."""
    stack: list[Row] = []
    while len(stack) < height:
        row = next((row for row in rng.sample(rows, len(rows)) if fits([*stack, row])), None)
        stack = [*stack, row] if row else stack[: rng.randrange(len(stack))]
    return tuple(value for row in stack for value in row)


def starbattle(side: int, rng: Random, stars: int = 1, symbols: tuple[str, ...] = ()) -> Solved:
    """Small regions round the stars grow into the last one, while the solution stays unique."""
    puzzle = replace(_blank("starbattle", side, side), rules=Rules(stars=stars), symbols=symbols)
    board = puzzle.board
    while True:
        values = _stars(side, stars, rng)
        puzzle = replace(puzzle, regions=_seeded_regions(board, values, stars, rng))
        if _is_joined(board, puzzle.regions) and is_unique(puzzle):
            break
    for cell in rng.choices(range(len(board)), k=4 * len(board)):
        region = puzzle.regions[rng.choice(board.neighbours[cell])]
        if region and not (values[cell] or puzzle.regions[cell]):
            change = in_cell("region", cell, region)
            puzzle = _thinned(puzzle, [change] * _is_joined(board, edited(puzzle, [change]).regions))
    in_order = list(dict.fromkeys(puzzle.regions))
    return replace(puzzle, regions=tuple(map(in_order.index, puzzle.regions))), Solution(values)


def _stars(side: int, stars: int, rng: Random) -> Row:
    def fits(stack: list[Row]) -> bool:
        above, row = ([(0,) * side, *stack])[-2:]
        is_apart = not any(any(above[max(col - 1, 0) : col + 2]) for col in range(side) if row[col])
        return is_apart and max(map(sum, zip(*stack, strict=True))) <= stars

    apart = (cols for cols in combinations(range(side), stars) if all(col + 1 not in cols for col in cols))
    return _stacked([tuple(int(col in cols) for col in range(side)) for cols in apart], side, fits, rng)


def _seeded_regions(board: Board, values: Row, stars: int, rng: Random) -> Row:
    """Each but region 0 is its stars and the shortest way between them, where there is a way."""
    regions = [0] * len(board)
    for region in range(1, board.span[0]):
        free = [cell for cell, value in enumerate(values) if value and not regions[cell]]
        regions[rng.choice(free)] = region
        for _ in range(stars - 1):
            ways = [[cell] for cell, owner in enumerate(regions) if owner == region]
            reached = {cell for cell, owner in enumerate(regions) if owner}
            for way in ways:
                if len(way) > 1 and values[way[-1]]:
                    regions = [region if cell in way else owner for cell, owner in enumerate(regions)]
                    break
                ways += [[*way, cell] for cell in board.neighbours[way[-1]] if cell not in reached]
                reached.update(board.neighbours[way[-1]])
    return tuple(regions)


def _is_joined(board: Board, regions: Row) -> bool:
    return len(board.clusters(cell for cell, region in enumerate(regions) if not region)) == 1


def binairo(rows: int, cols: int, rng: Random, signs: float = 0.0, symbols: tuple[str, ...] = ()) -> Solved:
    """About the share `signs` of the sides have one. Without signs, half forbid two lines alike."""
    rules = Rules(unique_lines=not signs and rng.random() < 0.5)
    puzzle = replace(_blank("binairo", rows, cols), rules=rules, symbols=symbols)

    def may_go_on(line: Row, length: int) -> bool:
        has_three = any(line[at] == line[at + 1] == line[at + 2] for at in range(len(line) - 2))
        return not has_three and 2 * max(line.count(0), line.count(1)) <= length

    def fits(stack: list[Row]) -> bool:
        return all(may_go_on(column, rows) for column in zip(*stack, strict=True))

    lines = [line for line in product((0, 1), repeat=cols) if may_go_on(line, cols)]
    while any(RULEBOOKS["binairo"].faults(puzzle, Solution(values := _stacked(lines, rows, fits, rng)))):
        pass
    pairs = rng.sample(puzzle.board.edges, round(signs * len(puzzle.board.edges)))
    marks = [Mark("sign", Place((a, b)), SAME if values[a] == values[b] else OPPOSITE) for a, b in pairs]
    rubbed = rng.sample(range(len(values)), len(values))
    kept = [cell for value in (0, 1) for cell in [cell for cell in rubbed if values[cell] == value][:2]]
    changes = (in_cell("clue", cell, None) for cell in rubbed if cell not in kept)
    return _thinned(edited(replace(puzzle, clues=values), marks), changes), Solution(values)


def akari(rows: int, cols: int, rng: Random) -> Solved:
    puzzle, cells = _blank("akari", rows, cols), range(rows * cols)
    while True:
        blocks = rng.sample(cells, round(rng.uniform(0.2, 0.3) * len(cells)))
        puzzle = replace(puzzle, clues=tuple(PLAIN if cell in blocks else None for cell in cells))
        unlit, bulbs = runs(puzzle), set[int]()
        for cell in rng.sample(cells, len(cells)):
            if len(through := [run for run in unlit if cell in run]) == 2:
                bulbs.add(cell)
                unlit = [run for run in unlit if run not in through]
        counts = (in_cell("clue", b, len(bulbs.intersection(puzzle.board.neighbours[b]))) for b in blocks)
        if is_unique(puzzle := edited(puzzle, counts)):
            plain = (in_cell("clue", block, PLAIN) for block in blocks[: 2 * len(blocks) // 3])
            return _thinned(puzzle, plain), Solution(tuple(int(cell in bulbs) for cell in cells))


def tents(rows: int, cols: int, rng: Random, missing: float = 0.0) -> Solved:
    """Up to the share `missing` of the totals are left out."""
    empty, sides = _blank("tents", rows, cols), rng.choice(((TOP, LEFT), (BOTTOM, RIGHT)))
    board, cells = empty.board, range(rows * cols)
    while True:
        pitched, trees = set[int](), set[int]()
        for cell in rng.sample(cells, len(cells)):
            tree, (row, col) = rng.choice(board.neighbours[cell]), board.cells[cell]
            near = {board.index.get((row + r, col + c)) for r, c in product((-1, 0, 1), repeat=2)}
            if pitched.isdisjoint(near) and trees.isdisjoint((cell, tree)):
                pitched.add(cell)
                trees.add(tree)
        places = [place for place, _ in side_places(board) if place.side in sides]
        totals = [Mark("outside", at, len(pitched.intersection(line_from(board, at)))) for at in places]
        if is_unique(puzzle := edited(empty, [*totals, *(in_cell("clue", tree, TREE) for tree in trees)])):
            rubbed = (each._replace(value=None) for each in rng.sample(totals, round(missing * len(totals))))
            return _thinned(puzzle, rubbed), Solution(tuple(int(cell in pitched) for cell in cells))
