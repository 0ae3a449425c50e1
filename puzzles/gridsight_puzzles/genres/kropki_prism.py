"""Kropki on the surface of a prism: Kropki Bytopia, Kropki Cube and every other size."""

from collections.abc import Iterable
from itertools import product

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, Edge
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.digits import Unit, checked_digits
from gridsight_puzzles.genres.kropki import DottedRulebook
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.places import Across
from gridsight_puzzles.prism import Prism, fold
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.scene.net_letters import net_letters
from gridsight_puzzles.scene.shapes import TINT, Path, Shape
from gridsight_puzzles.spelling import symbol

BYTOPIA = (2, 3, 3)


def folded(puzzle: Puzzle) -> Prism:
    if not (prism := fold(puzzle.board)):
        raise BadInputError(f"'cells': these {len(puzzle.board)} cells do not fold into a prism")
    return prism


class KropkiPrism(DottedRulebook):
    name = "kropki-prism"
    title = "Kropki prism"
    other_names = ("Bytopia", "Kropki Bytopia", "Kropki Cube")
    settings = ("digits", "all_dots", "banish_unfriendly")
    usual_size = (3, 2)

    def empty_board(self, rows: int, cols: int) -> Board:
        """The net of a prism with two square faces of side `rows`, `cols` apart: a band, and two flaps."""
        band = product(range(cols, cols + rows), range(2 * (rows + cols)))
        flaps = product((*range(cols), *range(cols + rows, 2 * cols + rows)), range(cols, cols + rows))
        return Board("square", tuple(sorted((*band, *flaps))))

    def full_rules(self, puzzle: Puzzle) -> Rules:
        rules, longest = puzzle.rules, folded(puzzle).longest_unit
        banish = rules.banish_unfriendly
        return Rules(
            digits=checked_digits(longest if rules.digits is None else rules.digits, longest),
            all_dots=rules.all_dots is not False,
            banish_unfriendly=folded(puzzle).size == BYTOPIA if banish is None else banish,
        )

    def edges(self, puzzle: Puzzle) -> tuple[Edge, ...]:
        return folded(puzzle).edges

    def across(self, puzzle: Puzzle) -> Across:
        return folded(puzzle).across

    def units(self, puzzle: Puzzle) -> list[Unit]:
        prism = folded(puzzle)
        return [Unit("face", face) for face in prism.faces] + [Unit("loop", loop) for loop in prism.loops]

    def banned(self, puzzle: Puzzle) -> set[tuple[int, int]]:
        """Numbers with neither their half nor their double in range stay off the largest faces."""
        if not puzzle.rules.banish_unfriendly:
            return set()
        faces, allowed = folded(puzzle).faces, numbers(puzzle)
        unfriendly = [number for number in allowed if number % 2 and 2 * number not in allowed]
        largest = [face for face in faces if len(face) == max(map(len, faces))]
        return {(cell, number) for face in largest for cell in face for number in unfriendly}

    def code(self, puzzle: Puzzle, values: tuple[int, ...]) -> str | None:
        """The middle row of the net's band of 3 by 10 cells."""
        prism, board = folded(puzzle), puzzle.board
        rows = {}
        for loop in prism.loops:
            if len(loop) == 10 and len({board.cells[cell][0] for cell in loop}) == 1:
                rows[board.cells[loop[0]][0]] = sorted(loop, key=board.cells.__getitem__)
        if prism.size != BYTOPIA or len(rows) != 3:
            return None
        return "".join(symbol(values[cell]) for cell in rows[sorted(rows)[1]])

    def written(self, number: int) -> str:
        return symbol(number)

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        for cell in sorted({cell for cell, _ in self.banned(puzzle)}):
            yield Path(geometry.corners(puzzle.board, cell), TINT)
        yield from super().ruling(puzzle)
        yield from net_letters(puzzle.board, folded(puzzle))

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        digits, dots = super().legend(puzzle)
        banned = ", ".join(map(symbol, sorted({number for _, number in self.banned(puzzle)})))
        return (digits, f"No {banned} on grey.", dots) if banned else (digits, dots)

    def plausibility(self, puzzle: Puzzle) -> float:
        """Hardly any other outline folds, so any mark at all will do."""
        return float(bool(puzzle.dots) or any(puzzle.clues))
