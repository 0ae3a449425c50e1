"""Sudoku and Kropki: a full square, told apart by dots, with boxes read from line weight."""

from collections.abc import Iterator
from dataclasses import replace

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.latin import LatinRulebook, usual_box
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.detectors.borders import box_beliefs
from gridsight_vision.genres.digits import digit_readings
from gridsight_vision.genres.dots import fit_with_dots, fit_without_dots, with_and_without_all_dots
from gridsight_vision.genres.marks import weighed
from gridsight_vision.observation import Observation
from gridsight_vision.reading import Reading

_SIDES = range(3, 26)
_UNSEEN_BOXES = 0.1
"""The odds that a grid has the usual boxes though its lines do not show them."""
_FEWEST_CLUES = 0.15
"""Of the cells. A proper Sudoku has at least 17 of 81."""
_REPEAT = 0.3
"""Without boxes to vouch for a Sudoku, each number that repeats in a unit speaks for another game."""

Box = tuple[int, int] | None


def interpret(rulebook: LatinRulebook, observation: Observation) -> Iterator[Reading]:
    if side := square_side(observation.grid.board):
        yield from (_kropkis if rulebook.has_dots else _sudokus)(rulebook, observation, side)


def square_side(board: Board) -> int | None:
    """The side of a board that could be a Latin square."""
    rows, cols = board.span
    return rows if board.is_rectangle and rows == cols and rows in _SIDES else None


def _sudokus(rulebook: LatinRulebook, observation: Observation, side: int) -> Iterator[Reading]:
    boxes = [(box, belief) for box, belief in _boxes(observation, side) if box]
    for reading in digit_readings(rulebook.name, observation, side) if boxes else ():
        reading = weighed(reading, fit_of_numbers(reading.puzzle) * fit_without_dots(observation))
        for box, belief in boxes:
            boxed = _boxed(reading, box)
            if belief > _UNSEEN_BOXES:
                yield weighed(boxed, belief)
            else:
                # By chance, a 9×9 of another game will hardly fit the boxes; a smaller one may.
                doubt = _assumed(box) if side < 9 else ""
                yield weighed(boxed, belief * _REPEAT ** _repeats(rulebook, boxed.puzzle), doubt)


def _kropkis(rulebook: LatinRulebook, observation: Observation, side: int) -> Iterator[Reading]:
    if not (dotted := fit_with_dots(observation)):
        return
    boxes = _boxes(observation, side)
    for reading in digit_readings(rulebook.name, observation, side, observation.grid.board.across):
        for box, belief in boxes:
            doubt = _assumed(box) if box and belief <= _UNSEEN_BOXES else ""
            yield from with_and_without_all_dots(weighed(_boxed(reading, box), dotted * belief, doubt))


def fit_of_numbers(puzzle: Puzzle) -> float:
    """Whether there are enough numbers for a puzzle that has nothing else."""
    count = sum(value is not None for value in puzzle.clues)
    return min(count / (_FEWEST_CLUES * len(puzzle.board)), 1) ** 4


def _boxes(observation: Observation, side: int) -> list[tuple[Box, float]]:
    beliefs = box_beliefs(observation.grid.board, observation.borders.weights)
    boxes: dict[Box, float] = {box: belief for box, belief in beliefs.items() if belief > _UNSEEN_BOXES}
    boxes[None] = max(1 - max(beliefs.values(), default=0), 0.01)
    if usual := usual_box(side):
        boxes.setdefault(usual, _UNSEEN_BOXES * boxes[None])
    return list(boxes.items())


def _boxed(reading: Reading, box: Box) -> Reading:
    return replace(reading, puzzle=replace(reading.puzzle, rules=replace(reading.puzzle.rules, box=box)))


def _assumed(box: tuple[int, int]) -> str:
    return f"No heavy lines mark boxes, so boxes of {box[0]}×{box[1]} were assumed."


def _repeats(rulebook: LatinRulebook, puzzle: Puzzle) -> int:
    units = (
        [puzzle.clues[cell] for cell in unit.cells if puzzle.clues[cell]] for unit in rulebook.units(puzzle)
    )
    return sum(len(clues) - len(set(clues)) for clues in units)
