"""Draws results on their picture."""

from collections.abc import Sequence

from PIL.Image import Image

from gridsight.register import RULEBOOKS
from gridsight.result import Result
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.outcome import Move
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.drawing import answers, notes
from gridsight_vision.drawing.canvas import Canvas
from gridsight_vision.drawing.moves import draw_moves
from gridsight_vision.grid import Grid

_CAPTIONS = {
    "multiple": "Several solutions: this is what was read",
    "unsolvable": "No solution: this is what was read",
    "timeout": "Out of time: this is what was read",
    "no-puzzle": "Not a puzzle that gridsight knows",
}


def annotate(results: Sequence[Result], image: Image | None = None) -> Image:
    """Draws the results of one page on it. Without `image`, the page is loaded or drawn afresh."""
    grids = [result._sighting.grid for result in results if result._sighting]
    if image is None:
        image, first = backdrop(results[0])
        grids = grids or [first]
    for result, grid in zip(results, grids, strict=False):
        if result.puzzle:
            image = _drawn(image, grid, result, result.puzzle)
    return image


def backdrop(result: Result) -> tuple[Image, Grid]:
    """The picture that a result was read from, or else a clean drawing of its puzzle."""
    if sighting := result._sighting:
        return next(sighting.input.pages({result.page})).image, sighting.grid
    if not (result.puzzle and result.puzzle.genre):
        raise BadInputError(f"there is nothing to draw: {result.message}")
    from gridsight_vision.printing.raster import picture_of

    return picture_of(RULEBOOKS[result.puzzle.genre], result.puzzle)


def _drawn(image: Image, grid: Grid, result: Result, puzzle: Puzzle) -> Image:
    canvas, rulebook = Canvas(image, grid), RULEBOOKS.get(puzzle.genre or "")
    numerals = result._sighting.numerals if result._sighting else ()
    moves = _moves(result) if isinstance(rulebook, Kami) else ()
    notes.cross_out(canvas, result.mistakes)
    if result.status == "solved" and rulebook:
        if not isinstance(rulebook, Kami):
            answers.draw_values(canvas, rulebook, puzzle, _values(result), numerals)
            answers.draw_symbols(canvas, puzzle, result.solution.symbols if result.solution else {})
    elif not moves:
        notes.draw_reading(canvas, rulebook, puzzle, numerals)
    if result.status == "read":
        notes.draw_names(canvas)
    if result.hint and not moves:
        notes.highlight(canvas, set(result.hint.because) - set(result.hint.cells), notes.REASON)
        canvas.stroke((canvas.inset(cell, 0.92) for cell in result.hint.cells), notes.STEP, 0.08)
    # Shading has covered some of the crosses.
    canvas.stroke((canvas.inset(cell, 0.9) for cell in result.mistakes), answers.WRONG, 0.06)
    notes.highlight(canvas, result.clash, answers.WRONG)
    notes.highlight(canvas, result.differences, notes.REASON)
    hinted = (*result.hint.cells, *result.hint.because) if result.hint else ()
    notes.draw_dots(canvas, rulebook, puzzle, {*hinted, *result.clash, *result.differences, *result.mistakes})
    for doubt in result.doubts:
        notes.ring(canvas, doubt.cells, notes.DOUBT)
    image = draw_moves(canvas.image(), grid, puzzle, moves) if moves else canvas.image()
    caption = _caption(result, bool(moves))
    return (
        notes.captioned(image, grid, caption, answers.WRONG if result.status in _CAPTIONS else notes.DOUBT)
        if caption
        else image
    )


def _values(result: Result) -> dict[int, int]:
    if result.hint:
        return dict.fromkeys(result.hint.cells, result.hint.value)
    return dict(enumerate(result.solution.values)) if result.solution else {}


def _moves(result: Result) -> Sequence[Move]:
    if result.hint:
        return [Move(result.hint.cells[0], result.hint.value)]
    return result.solution.moves if result.solution else ()


def _caption(result: Result, has_moves: bool) -> str:
    """A picture travels without the terminal's words, so it must itself say when not to rely on it."""
    if result.status in _CAPTIONS:
        return "The best found, but over the move limit" if has_moves else _CAPTIONS[result.status]
    if any(doubt.cells for doubt in result.doubts):
        return "Unsure: check what is ringed"
    return "Unsure: see the message" if result.doubts else ""
