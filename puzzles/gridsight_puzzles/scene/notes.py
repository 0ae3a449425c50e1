"""What the user should look at: doubts, clashes, mistakes and the grounds of a hint."""

from collections.abc import Collection, Iterable, Iterator

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.places import Place, cell_sides
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import WRONG, Colour, Path, Shape, circle, outlined, shifted

DOUBT: Colour = (245, 140, 0)
REASON: Colour = (255, 200, 0)
STEP: Colour = (0, 165, 90)
_SIDE_RADIUS = 0.27


def highlighted(board: Board, cells: Iterable[int], colour: Colour) -> Iterator[Shape]:
    """A tint and an outline, so that it shows without colour vision too."""
    insets = [geometry.inset(board, cell, 0.9) for cell in cells]
    yield from (Path(corners, colour, opacity=0.25) for corners in insets)
    yield from (outlined(corners, colour, 0.05) for corners in insets)


def framed(rulebook: Rulebook, puzzle: Puzzle, places: Iterable[Place], colour: Colour) -> Iterator[Shape]:
    """A line around each cell, and a ring on each side."""
    for place in places:
        yield from _side_rings(rulebook, puzzle, place, colour) or (
            outlined(geometry.inset(puzzle.board, cell, 0.92), colour, 0.07) for cell in place.cells
        )


def ringed(rulebook: Rulebook, puzzle: Puzzle, cells: tuple[int, ...], colour: Colour) -> list[Shape]:
    """A ring on each cell, or on the side between them if they are two that touch."""
    board = puzzle.board
    return _side_rings(rulebook, puzzle, Place(cells), colour) or [
        outlined(circle(geometry.centre(board, cell), board.room / 2), colour, 0.06) for cell in cells
    ]


def crossed_out(rulebook: Rulebook, puzzle: Puzzle, places: Iterable[Place]) -> Iterator[Shape]:
    for place in places:
        if rings := _side_rings(rulebook, puzzle, place, WRONG):
            yield from rings
        else:
            centre = geometry.centre(puzzle.board, place.cells[0])
            yield from highlighted(puzzle.board, place.cells, WRONG)
            yield Path((shifted(centre, -0.3, 0.3), shifted(centre, 0.3, -0.3)), stroke=WRONG, size=0.05)


def uncovered(rulebook: Rulebook, puzzle: Puzzle, cells: Collection[int]) -> Iterator[Shape]:
    """The clues between these cells and others again, as a highlight's outline runs over them."""
    for kind in rulebook.kinds_on(puzzle).values() if cells else ():
        for mark in kind.marks() if kind.form == "side" and not kind.is_entry else ():
            if mark.place.side is None and any(cell in cells for cell in mark.place.cells):
                yield from kind.as_read(mark)


def _side_rings(rulebook: Rulebook, puzzle: Puzzle, place: Place, colour: Colour) -> list[Shape]:
    board = puzzle.board
    if board.tiling == "graph":
        return []
    middles = (
        geometry.towards(board, *seen, 1) for seen in cell_sides(board, rulebook.across(puzzle), place)
    )
    return [outlined(circle(middle, _SIDE_RADIUS), colour, 0.05) for middle in middles]
