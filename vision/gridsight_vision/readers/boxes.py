"""The boxes of a Latin square, from the weight of its lines."""

from collections.abc import Iterator
from dataclasses import replace

from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rectangles import usual_box
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.detectors.borders import box_beliefs
from gridsight_vision.observation import Observation
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, weighed

_UNSEEN = 0.1
"""The odds that a grid has the usual boxes though its lines do not show them."""
_NO_BOXES = 0.01
"""The least odds that there are none, however plain the lines."""
_REPEAT = 0.3
"""Without lines to vouch for the boxes, each number that repeats in a unit speaks for another game."""
_TELLING_SIDE = 9
"""By chance, a grid this large of another game will hardly fit the boxes. A smaller one may."""

Box = tuple[int, int] | None


def read_boxes(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """The reading comes with its genre's usual boxes, or with none if the genre can do without."""
    puzzle = reading.puzzle
    side, is_optional = puzzle.board.span[0], puzzle.rules.box is None
    for box, belief in _beliefs(subject.observation, side).items():
        boxed = replace(reading, puzzle=replace(puzzle, rules=replace(puzzle.rules, box=box)))
        if box and belief <= _UNSEEN:
            doubt = f"No heavy lines mark boxes, so boxes of {box[0]}×{box[1]} were assumed."
            odds = belief * _REPEAT ** _repeats(subject.rulebook, boxed.puzzle)
            yield weighed(boxed, odds, doubt if is_optional or side < _TELLING_SIDE else "", "box")
        elif box or is_optional:
            yield weighed(boxed, belief)


def _beliefs(observation: Observation, side: int) -> dict[Box, float]:
    beliefs = box_beliefs(observation.grid.board, observation.borders.weights)
    boxes: dict[Box, float] = {box: belief for box, belief in beliefs.items() if belief > _UNSEEN}
    boxes[None] = max(1 - max(beliefs.values(), default=0), _NO_BOXES)
    if usual := usual_box(side):
        boxes.setdefault(usual, _UNSEEN * boxes[None])
    return boxes


def _repeats(rulebook: Rulebook, puzzle: Puzzle) -> int:
    """In rows, columns and boxes."""
    board, groups = puzzle.board, dict[object, list[int]]()
    for cell, (row, col) in enumerate(board.cells):
        groups.setdefault(("row", row), []).append(cell)
        groups.setdefault(("column", col), []).append(cell)
    units = (*groups.values(), *rulebook.areas(puzzle))
    clues = ([puzzle.clues[cell] for cell in unit if puzzle.clues[cell]] for unit in units)
    return sum(len(each) - len(set(each)) for each in clues)
