"""Atsumari and Nurikabe: scattered numbers that never touch, on a board of any shape."""

import math
import string
from collections.abc import Iterator
from dataclasses import replace

from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.shading import ANY_SIZE, ShadingRulebook
from gridsight_puzzles.puzzle import BLACK, WHITE, Clue, Puzzle
from gridsight_vision.detectors.outline import CHECK, hidden_parts, likely_boards
from gridsight_vision.genres.dots import fit_without_dots
from gridsight_vision.genres.marks import (
    NOTHING,
    Meaning,
    read_marks,
    reading_of,
    weighed,
)
from gridsight_vision.genres.played import filled_cells, with_filled_cells, without_scribbles
from gridsight_vision.networks import DOT, EMPTY, SHADED
from gridsight_vision.observation import Observation
from gridsight_vision.reading import Reading

_UNMARKED = 0.5
"""No boxes or dots vouch for these genres, so one that has them comes first."""
_MISREAD = 0.1
"""The odds that one of about thirty clues is a misreading."""
_RAGGED = 0.05
"""The odds that squares which do not fill a rectangle are a whole Nurikabe, and not part of something."""
_WHITE_SHARE = (0.08, 0.95)
"""What the clues of any real puzzle add up to, as a share of its cells."""
_SMALLEST = 20
"""Cells. A few numbers on a smaller board of squares have one Nurikabe solution too often by chance."""
_FAR_FETCHED = 1e-4


def interpret(rulebook: ShadingRulebook, observation: Observation) -> Iterator[Reading]:
    for cells, probability in likely_boards(observation):
        grid, glyphs = observation.grid.only(cells), [observation.glyphs[cell] for cell in cells]
        marks = without_scribbles(read_marks(glyphs, _meanings(rulebook, grid.board)), glyphs)
        reading = reading_of(rulebook.name, grid, marks)
        probability *= _fit(rulebook, reading.puzzle) * fit_without_dots(observation)
        if probability <= _FAR_FETCHED:  # only --genre brings it to light, so it is not worth more work
            yield weighed(reading, probability)
            continue
        filled = filled_cells(observation)
        reading = reading_of(
            rulebook.name, grid, with_filled_cells(marks, [cell in filled for cell in cells])
        )
        reading = weighed(reading, probability, _odd_shape(grid.board))
        doubts = (*reading.doubts, *hidden_parts(observation, cells))
        yield replace(reading, doubts=doubts, is_finished=_is_finished(reading.puzzle))


def _odd_shape(board: Board) -> str:
    if board.tiling != "square":
        return ""
    if not board.is_rectangle:
        return f"The board is not a full rectangle: {CHECK}"
    return "A board this small may be another game, or part of something." if len(board) < _SMALLEST else ""


def _meanings(rulebook: ShadingRulebook, board: Board) -> dict[str, Meaning]:
    """Large numbers and early letters are rare, so a look-alike wins over them."""
    clues: dict[str, tuple[Clue, float]] = {str(n): (n, 1.0 if n < 10 else 3 / n) for n in range(100)}
    clues |= {letter: (letter.upper(), 0.02) for letter in string.ascii_lowercase}
    clues |= {text: (text, 0.5) for text in ("X", "Y", "Z", ANY_SIZE)}
    marks = {
        EMPTY: NOTHING,
        SHADED: Meaning("entry", BLACK),
        DOT: Meaning("entry", WHITE),
        "X": Meaning("entry", WHITE),
    }
    blank = Puzzle(rulebook.name, board, ())
    allowed = {
        text: Meaning("clue", *clue) for text, clue in clues.items() if rulebook.allows_clue(blank, clue[0])
    }
    return marks | allowed


def _fit(rulebook: ShadingRulebook, puzzle: Puzzle) -> float:
    """White clues account for a fair part of the board, and never touch unless one is misread."""
    white = {cell for cell, clue in enumerate(puzzle.clues) if clue}
    if not white:
        return 0.0
    touching = sum(a in white and b in white for a, b in puzzle.board.edges)
    sizes = sorted(clue for clue in puzzle.clues if isinstance(clue, int))
    is_open = any(isinstance(clue, str) for clue in puzzle.clues)
    too_few = not is_open and sum(sizes) < _WHITE_SHARE[0] * len(puzzle.board)
    too_many = sum(sizes[:-1]) > _WHITE_SHARE[1] * len(puzzle.board)
    if too_few or too_many or puzzle.board.tiling != rulebook.tilings[0]:
        return _FAR_FETCHED
    is_ragged = puzzle.board.tiling == "square" and not puzzle.board.is_rectangle
    return _UNMARKED * math.pow(_MISREAD, touching / (1 + len(white) / 30)) * (_RAGGED if is_ragged else 1)


def _is_finished(puzzle: Puzzle) -> bool:
    white = sum(clue if isinstance(clue, int) else 1 for clue in puzzle.clues if clue)
    return puzzle.entries.count(BLACK) >= max(0.9 * (len(puzzle.board) - white), 1)
