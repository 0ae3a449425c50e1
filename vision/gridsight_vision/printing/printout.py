"""One puzzle as it is printed: its name, its board, and under it the rules that the board does not show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.geometry import Point
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.boards import printed
from gridsight_puzzles.scene.shapes import Colour, Disc, Label, Path, Scene, Shape, moved
from gridsight_vision.drawing.fonts import fitted, width_of, wrapped
from gridsight_vision.printing import wording

MAX_SPAN = 400
_MARGIN = 0.9
"""Room for a net's edge marks."""
_NARROWEST, _USUAL_WIDTH = 6.0, 10.0
"""Lettering grows with a printout that is larger than usual, as that will be printed smaller."""
_LEAST_LETTER = 6.0
"""In points: the small print under a printout is then just legible."""
_LINES_OF_WORDS = 8
"""About how much of a printout's height is words, in letters."""
_KEY_COLUMNS = 3


@dataclass(frozen=True)
class Printable:
    """A settled puzzle to print."""

    rulebook: Rulebook
    puzzle: Puzzle
    solution: Solution | None = None


def printout(item: Printable, number: int | None = None, slot: Point | None = None) -> tuple[Scene, Point]:
    """The scene, in pitches, and where the (0, 0) of the board's geometry lies in it.

    `slot` is the room that it has in a booklet, in points. Its doubts are then left to the booklet's list.
    """
    board = _board(item)
    (left, top), (right, bottom) = _bounds(board)
    width = max(right - left + 2 * _MARGIN, _NARROWEST)
    letter = max(width, 0.7 * (bottom - top), _USUAL_WIDTH) / 42
    if slot:
        pitch = min(
            slot[0] / width, (slot[1] - _LINES_OF_WORDS * _LEAST_LETTER) / (bottom - top + 2 * _MARGIN)
        )
        letter = max(letter, _LEAST_LETTER / pitch)
    middle, room = width / 2, 0.94 * width
    above = 3 * letter + _MARGIN
    shift = (width - left - right) / 2, above - top
    name = wording.heading(item.rulebook, item.puzzle, number)
    shapes = [Label((middle, 2.2 * letter), name, 1.2 * letter, room=room), *moved(board, shift)]
    y = above + bottom - top + _MARGIN
    if notes := " ".join(_notes(item)):
        shapes.append(Label((middle, y + letter / 2), notes, 0.9 * letter, room=room))
        y += 2.4 * letter
    key = item.rulebook.style_on(item.puzzle).key(item.solution) if item.solution else []
    shapes += moved(_key(key, width - 2 * _MARGIN, letter), (_MARGIN, y))
    y += 2 * letter * -(-len(key) // _KEY_COLUMNS)
    for text, colour, size in wording.small_print(item.puzzle, is_brief=bool(slot)):
        for line in wrapped(text, size * letter, room):
            shapes.append(Label((middle, y + size * letter / 2), line, size * letter, colour, room))
            y += 2 * size * letter
    return Scene(width, y + letter / 2, tuple(fitted(shapes))), shift


def board_alone(item: Printable, over: Sequence[Shape], margin: float) -> tuple[Scene, Point]:
    """As `printout`, but with no words around it, and with more shapes drawn over it."""
    board = _board(item)
    (left, top), (right, bottom) = _bounds(board)
    shift = margin - left, margin - top
    shapes = tuple(fitted(moved([*board, *over], shift)))
    return Scene(right - left + 2 * margin, bottom - top + 2 * margin, shapes), shift


def _board(item: Printable) -> list[Shape]:
    check_drawable(item)
    return list(printed(item.rulebook, item.puzzle, item.solution))


def check_drawable(item: Printable) -> None:
    board = item.puzzle.board
    if board.tiling == "graph":
        raise BadInputError(f"a picture cannot hold {item.rulebook.title} on a graph; export to text or json")
    if max(board.span) > MAX_SPAN:
        raise BadInputError(f"a picture cannot hold a board over {MAX_SPAN} cells across; export to json")


def _bounds(shapes: Sequence[Shape]) -> tuple[Point, Point]:
    """Of the lines, and of the middles of the discs. What stands around them fits in the margin."""
    points = [point for shape in shapes if isinstance(shape, Path) for point in shape.points]
    xs, ys = zip(*points, *(shape.centre for shape in shapes if isinstance(shape, Disc)), strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def _notes(item: Printable) -> Iterator[str]:
    yield from item.rulebook.legend(item.puzzle)
    if item.solution:
        yield from (f"{letter} = {value}." for letter, value in item.solution.symbols.items())
        if item.solution.code:
            yield f"Code: {item.solution.code}"


def _key(key: list[tuple[Colour, str]], width: float, letter: float) -> Iterator[Shape]:
    column = width / _KEY_COLUMNS
    for number, (colour, text) in enumerate(key):
        x, y = number % _KEY_COLUMNS * column, (number // _KEY_COLUMNS * 2 + 0.5) * letter
        label = Label((0, y), text, 0.9 * letter, room=column - 2.4 * letter)
        yield Disc((x + 0.7 * letter, y), 0.7 * letter, colour)
        yield from moved([label], (x + 1.9 * letter + min(width_of(label), label.room) / 2, 0))
