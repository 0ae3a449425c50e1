"""Sets the genres of lines between cells' centres: draws an answer at random, and then clues for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from benchmarks.synthetic.setters.common import Solved, blank, is_unique
from gridsight.register import GENRES
from gridsight_puzzles.board import Board, Edge, edge
from gridsight_puzzles.genres.linking import walk
from gridsight_puzzles.marks.disc import BLACK_PEARL, WHITE_PEARL
from gridsight_puzzles.marks.line import WALL, spanned
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, Puzzle, Swatch, edited, in_cell

COLOURS = {
    "red": "fe0000",
    "green": "008d00",
    "blue": "0c2afe",
    "yellow": "eae000",
    "orange": "fb8900",
    "turquoise": "00ffff",
    "magenta": "ff0ac9",
    "brown": "a52a2a",
    "purple": "800080",
    "white": "ffffff",
    "grey": "9f9fbd",
    "lime": "00ff00",
    "tan": "a18a58",
    "navy": "3928b4",
    "teal": "008080",
    "pink": "ff7cec",
}


def _answer(lines: Iterable[Sequence[int]]) -> Solution:
    return Solution(lines=tuple(sorted(edge(*pair) for pair in lines)))


def zip_puzzle(board: Board, rng: Random, walled: float = 0.0) -> Solved:
    """The board is a rectangle. Of the sides that the path does not cross, the share `walled` are walls."""
    path = sorted(
        range(len(board)), key=lambda c: (board.cells[c][0], board.cells[c][1] * (-1) ** board.cells[c][0])
    )
    for _ in range(20 * len(board)):
        # Joining an end to a neighbour, and cutting the loop that this makes, gives another path.
        path = path[::-1] if rng.random() < 0.5 else path
        cut = path.index(rng.choice(board.neighbours[path[-1]])) + 1
        path[cut:] = path[: cut - 1 : -1]
    solution = _answer(pairwise(path))
    free = [pair for pair in board.edges if pair not in solution.lines]
    walls = [Mark("wall", Place(pair), WALL) for pair in rng.sample(free, round(walled * len(free)))]

    def numbered(steps: set[int]) -> Puzzle:
        numbers = (in_cell("clue", path[step], number) for number, step in enumerate(sorted(steps), 1))
        return edited(blank(board, "zip"), (*walls, *numbers))

    stops, spare = {0, len(path) - 1}, rng.sample(range(1, len(path) - 1), len(path) - 2)
    while len(stops) < 4 or not is_unique(numbered(stops)):
        stops.update(spare.pop() for _ in range(min(4, len(spare))))
    for step in sorted(stops)[1:-1]:
        stops -= {step} if len(stops) > 4 and is_unique(numbered(stops - {step})) else set()
    return numbered(stops), solution


def numberlink(board: Board, rng: Random, is_coloured: bool = False) -> Solved:
    """Its paths fill the board, and none touches itself. It may have other answers."""
    while len(paths := _tidy_paths(board, rng)) > len(COLOURS) or len(paths) < 3:
        pass
    paths.sort(key=lambda path: min(path[0], path[-1]))
    first = 0 if is_coloured else 1
    ends = (in_cell("clue", path[end], n) for n, path in enumerate(paths, first) for end in (0, -1))
    names = rng.sample(list(COLOURS)[: len(paths)], len(paths)) if is_coloured else []
    palette = tuple(Swatch(name, tuple(bytes.fromhex(COLOURS[name]))) for name in names)
    puzzle = edited(replace(blank(board, "numberlink"), palette=palette), ends)
    return puzzle, _answer(pair for path in paths for pair in pairwise(path))


def _tidy_paths(board: Board, rng: Random) -> list[list[int]]:
    """An end of one path takes over an end of another, time after time, until few paths are left."""
    paths = [[cell] for cell in range(len(board))]
    for step in range(1000 * len(board)):
        if step > 30 * len(board) and min(map(len, paths)) > 1:
            break
        path = rng.choice(paths)
        path.reverse()
        cell = rng.choice(board.neighbours[path[-1]])
        other = next((each for each in paths if cell in (each[0], each[-1]) and each is not path), [])
        if other and other[0] != cell:
            other.reverse()
        for taken in (other[:], other[:1]) if other else ():
            touches = sum(near in path for each in taken for near in board.neighbours[each])
            if touches == 1 and (len(other) > 3 or (taken == other and len(paths) > 3)):
                path += taken
                del other[: len(taken)]
                paths = [each for each in paths if each]
                break
    return paths if min(map(len, paths)) > 1 else []


def masyu(rows: int, cols: int, rng: Random) -> Solved:
    """A loop wanders towards shapes that allow more pearls, until they fix it. Then some are rubbed out."""
    board = Board.rectangle(rows, cols)
    squares = [
        {edge(a, b) for a, b in pairwise((cell, cell + 1, cell + cols + 1, cell + cols, cell))}
        for cell, (row, col) in enumerate(board.cells)
        if row < rows - 1 and col < cols - 1
    ]
    loop, pearls = rng.choice(squares), list[Mark]()
    while not (len(loop) > 0.6 * len(board) and is_unique(edited(blank(board, "masyu"), pearls))):
        for square in rng.choices(squares, k=4 * len(board)):
            # The loop stays one if it gives up a run of the square's sides, and touches it nowhere else.
            shared, corners = len(loop & square), set().union(*square)
            if 0 < shared < 4 and len(corners & set().union(*loop)) == shared + 1:
                trial = _pearls(loop ^ square)
                if rng.random() < 0.2 ** (len(pearls) - len(trial) + (shared - 2) / 2):
                    loop, pearls = loop ^ square, trial
    for pearl in rng.sample(pearls, len(pearls) // 2):
        fewer = [other for other in pearls if other != pearl]
        pearls = fewer if is_unique(edited(blank(board, "masyu"), fewer)) else pearls
    return edited(blank(board, "masyu"), pearls), _answer(loop)


def _pearls(loop: set[Edge]) -> list[Mark]:
    """All that a loop allows, on a rectangle."""
    joined = defaultdict(list)
    for a, b in sorted(loop):
        joined[a].append(b)
        joined[b].append(a)
    turns = {cell: a + b != 2 * cell for cell, (a, b) in joined.items()}
    return [
        in_cell("clue", cell, BLACK_PEARL if turns[cell] else WHITE_PEARL)
        for cell, (a, b) in joined.items()
        if (turns[a] or turns[b]) != turns[cell]
    ]


def hashi(rows: int, cols: int, rng: Random) -> Solved:
    """The board is cut down to its islands, as a picture shows no more of it."""
    while True:
        full = Board.rectangle(rows, cols)
        lines = _bridges(full, rng)
        counts = Counter(full.cells[cell] for pair in lines for cell in pair)
        land = Board("square", tuple(counts))
        puzzle = Puzzle("hashi", full, tuple(map(counts.get, full.cells)))
        if counts and land.span == full.span and is_unique(puzzle):
            return puzzle, _answer(lines)


def _bridges(board: Board, rng: Random) -> list[Edge]:
    land, water, lines = [rng.randrange(len(board))], set[int](), list[Edge]()
    for _ in range(4 * len(board)):
        start, (down, right) = rng.choice(land), rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        (row, col), length = board.cells[start], rng.choice((2, 2, 3, 3, 4, 5))
        end = board.index.get((row + down * length, col + right * length))
        if end is None or end in water or not set(board.neighbours[end]).isdisjoint(land):
            continue
        over = spanned(board, (start, end))
        if water.isdisjoint(over) and set(over).isdisjoint(land) and (end not in land or rng.random() < 0.2):
            land += [end] * (end not in land)
            water.update(over)
            lines += [edge(start, end)] * rng.choice((1, 2))
    return lines


def played(puzzle: Puzzle, solution: Solution, rng: Random, share: float, mistakes: int) -> Puzzle:
    """Paths are drawn from their ends, and other lines anywhere. A mistake is a line too many."""
    rulebook, drawn = GENRES[str(puzzle.genre)].rulebook, Board.graph(len(puzzle.board), solution.lines)
    counts = Counter(solution.lines)
    if any(kind.name == "wall" for kind in rulebook.kinds):
        paths = (walk(drawn, cell) for cell, near in enumerate(drawn.neighbours) if len(near) == 1)
        forward = (
            path for path in paths if (puzzle.clues[path[0]], path[0]) < (puzzle.clues[path[-1]], path[-1])
        )
        kept = [edge(*pair) for path in forward for pair in pairwise(path[: round(share * len(path))])]
    else:
        kept = rng.sample(sorted(counts), round(share * len(counts)))
    crossed = {cell for pair in kept for cell in spanned(puzzle.board, pair)}
    spare = [
        p
        for p in rulebook.open_edges(puzzle)
        if p not in counts and crossed.isdisjoint(spanned(puzzle.board, p))
    ]
    wrong = rng.sample(spare, min(mistakes, len(spare)))
    return edited(puzzle, (Mark("line", Place(pair), counts[pair] or 1) for pair in (*kept, *wrong)))
