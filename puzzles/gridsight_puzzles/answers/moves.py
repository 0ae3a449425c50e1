"""An answer that is a list of moves, each of which recolours one region."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.style import MISFIT, Answer, Inks, Play, Style
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.colour import CellColour, colour_name, colour_rgb, colours
from gridsight_puzzles.outcome import Hint, Move, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.scene.shapes import INK, PAPER, Colour, Disc, Label, Shape


def region(board: Board, painted: Sequence[int], start: int) -> set[int]:
    found, todo = {start}, [start]
    while todo:
        fresh = {cell for cell in board.neighbours[todo.pop()] if painted[cell] == painted[start]} - found
        found |= fresh
        todo += fresh
    return found


def regions(board: Board, painted: Sequence[int]) -> list[set[int]]:
    by_colour = ([cell for cell, own in enumerate(painted) if own == colour] for colour in set(painted))
    return sorted((cluster for cells in by_colour for cluster in board.clusters(cells)), key=min)


def play(puzzle: Puzzle, moves: Sequence[Move]) -> list[tuple[int, ...]]:
    """The cells' colours at the start, and after each move."""
    states = [colours(puzzle)]
    for start, colour in moves:
        changed = region(puzzle.board, states[-1], start)
        states.append(tuple(colour if cell in changed else own for cell, own in enumerate(states[-1])))
    return states


class Moves(Style):
    is_unique = False

    def fits(self, solution: Solution) -> bool:
        return not solution.values

    def after(self, steps: Sequence[Play]) -> Puzzle:
        puzzle, allows = self.puzzle, CellColour(self.rulebook, self.puzzle).allows
        if not all(allows(value) and place.cells[0] in range(len(self.board)) for place, value in steps):
            raise BadInputError(MISFIT)
        moves, limit = [Move(place.cells[0], value or 0) for place, value in steps], puzzle.rules.move_limit
        rules = replace(puzzle.rules, move_limit=limit and max(limit - len(moves), 0))
        return replace(puzzle, clues=play(puzzle, moves)[-1], rules=rules)

    def moves(self, solution: Solution | None, hint: Hint | None) -> Sequence[Move]:
        if hint:
            return [Move(hint.cells[0], hint.value)]
        return solution.moves if solution else ()

    def to_json(self, solution: Solution) -> dict[str, Any]:
        return {"moves": [move._asdict() for move in solution.moves], "optimal": solution.optimal}

    def board_text(self, solution: Solution) -> list[str]:
        limit = self.puzzle.rules.move_limit
        allowed = "" if limit is None else f" of {limit} allowed"
        return [
            f"Moves: {len(solution.moves)}{allowed}{', proven shortest' if solution.optimal else ''}",
            *(
                f"{number:3}. paint {self.board.names[cell]} {colour_name(self.puzzle, colour)}"
                for number, (cell, colour) in enumerate(solution.moves, 1)
            ),
        ]

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        for cell, letter in _letters(solution).items():
            centre = geometry.centre(self.board, cell)
            yield from (
                Disc(centre, 0.29, INK),
                Disc(centre, 0.26, PAPER),
                Label(centre, letter, 0.28, room=0.44),
            )

    def key(self, solution: Solution) -> list[tuple[Colour, str]]:
        puzzle, letters = self.puzzle, _letters(solution)
        return [
            (colour_rgb(puzzle, colour), f"{number}. {letters[cell]}: {colour_name(puzzle, colour)}")
            for number, (cell, colour) in enumerate(solution.moves, 1)
        ]

    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        """Moves fill no place."""
        return ()


def _letters(solution: Solution) -> dict[int, str]:
    """A letter for each cell that is tapped, as one cell is often tapped many times."""
    cells = dict.fromkeys(move.cell for move in solution.moves)
    return {cell: chr(ord("A") + n % 26) + str(n // 26 or "") for n, cell in enumerate(cells)}
