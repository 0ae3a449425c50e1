"""Puzzles that are still to be filled in."""

from collections.abc import Iterable

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.puzzle import Puzzle, edited, marks_of
from gridsight_puzzles.rulebook import Rulebook


def blank(rulebook: Rulebook, board: Board) -> Puzzle:
    """Refuses a board that the genre cannot be played on. Its stand-ins may not yet make a puzzle."""
    if board.tiling not in rulebook.tilings:
        raise BadInputError(f"{rulebook.title} is not played on a {board.tiling} grid")
    puzzle = Puzzle(rulebook.name, board, (None,) * len(board))
    rulebook.full_rules(puzzle)
    return with_stand_ins(rulebook, puzzle)


def with_stand_ins(rulebook: Rulebook, puzzle: Puzzle) -> Puzzle:
    return edited(puzzle, (mark for kind in rulebook.kinds_on(puzzle).values() for mark in kind.stand_ins()))


def converted(rulebook: Rulebook, puzzle: Puzzle) -> Puzzle:
    """The puzzle as another genre, with those of its marks that the genre allows."""
    empty = rulebook.settle(blank(rulebook, puzzle.board))
    kinds = [kind for kind in rulebook.kinds_on(empty).values() if not kind.is_entry]
    marks = (
        mark
        for kind in kinds
        for mark in marks_of(puzzle, kind.name)
        if kind.fits(mark.place) and kind.allows(mark.value)
    )
    return edited(empty, marks)


def playable_on(board: Board, rulebooks: Iterable[Rulebook]) -> list[Rulebook]:
    playable = []
    for rulebook in rulebooks:
        try:
            blank(rulebook, board)
        except BadInputError:
            continue
        playable.append(rulebook)
    return playable
