"""Sets puzzles with a number in each cell: fills a board, marks it, and gives clues until they fix it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from benchmarks.synthetic.setters.common import Solved, is_unique
from gridsight_puzzles.genres.digits import DigitRulebook
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.marks.dot import SideDot
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Dot, Mark, Puzzle, edited

STEPS_PER_CELL = 10
"""A search that takes longer is stuck, and a fresh start is quicker."""


def digit_puzzle(
    rulebook: DigitRulebook,
    empty: Puzzle,
    rng: Random,
    given: float = 0.0,
    marks: Callable[[Sequence[int]], Iterable[Mark]] = lambda values: (),
    values: tuple[int, ...] = (),
) -> Solved:
    """A puzzle with one solution, in which at least the share `given` of the cells have clues."""
    empty = rulebook.settle(empty)
    values = values or _filling(rulebook, empty, rng)
    empty = rulebook.settle(edited(empty, marks(values)))
    dots = list(_dots(rulebook, empty, values, rng)) if SideDot in rulebook.kinds else []
    if not empty.rules.all_dots:
        dots = sorted(rng.sample(dots, 2 * len(dots) // 3))
    order, least = rng.sample(range(len(values)), len(values)), round(given * len(values))

    def showing(cells: Collection[int]) -> Puzzle:
        clues = tuple(value if cell in cells else None for cell, value in enumerate(values))
        return replace(empty, dots=tuple(dots), clues=clues)

    def suffice(cells: Collection[int]) -> bool:
        return is_unique(showing(cells))

    enough = next(clues for clues in count(least, 1 + len(values) // 20) if suffice(order[:clues]))
    shown = set(order[:enough])
    for cell in order[least:enough]:
        if suffice(shown - {cell}):
            shown.remove(cell)
    return showing(shown), Solution(values, code=rulebook.code(empty, values))


def _dots(rulebook: DigitRulebook, empty: Puzzle, values: Sequence[int], rng: Random) -> Iterator[Dot]:
    for a, b in rulebook.edges(empty):
        low, high = sorted((values[a], values[b]))
        fits = [Dot(a, b, "white")] * (high == low + 1) + [Dot(a, b, "black")] * (high == 2 * low)
        if fits:
            yield rng.choice(fits)


def _filling(rulebook: DigitRulebook, empty: Puzzle, rng: Random) -> tuple[int, ...]:
    """A random solution of an empty board, by backtracking on the cell with fewest options."""
    cells, units, banned = range(len(empty.board)), rulebook.units(empty), rulebook.banned(empty)
    peers = [{peer for unit in units if cell in unit.cells for peer in unit.cells} for cell in cells]
    start = {cell: frozenset(n for n in numbers(empty) if (cell, n) not in banned) for cell in cells}
    while True:
        todo = [(dict[int, int](), start)]
        for _ in range(STEPS_PER_CELL * len(cells)):
            values, options = todo.pop()
            if not options:
                return tuple(values[cell] for cell in cells)
            cell = min(options, key=lambda cell: len(options[cell]))
            for number in rng.sample(sorted(options[cell]), len(options[cell])):
                rest = options | {peer: options[peer] - {number} for peer in peers[cell] & options.keys()}
                del rest[cell]
                todo.append((values | {cell: number}, rest))
