"""Draws results on their picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from PIL.Image import Image

from gridsight.register import RULEBOOKS
from gridsight.results.record import Record, wrong_places
from gridsight_puzzles.answers.style import Inks
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene import boards, hints, notes
from gridsight_puzzles.scene.shapes import WRONG, Shape
from gridsight_vision.drawing.canvas import drawn
from gridsight_vision.drawing.captions import captioned
from gridsight_vision.drawing.inks import inks_for
from gridsight_vision.grid import Grid
from gridsight_vision.turning import quarters_to_upright, turned_points, turned_size

_Result = TypeVar("_Result", bound=Record)

_CAPTIONS = {
    "multiple": "Several solutions: this is what was read",
    "unsolvable": "No solution: this is what was read",
    "timeout": "Out of time: this is what was read",
    "no-puzzle": "Not a puzzle that gridsight knows",
}


def annotate(results: Sequence[Record], image: Image | None = None) -> Image:
    """Draws the results of one page on it. Without `image`, the page is loaded or drawn afresh."""
    grids = [result._sighting.grid for result in results if result._sighting]
    if image is None:
        image, first = backdrop(results[0])
        grids = grids or [first]
    for result, grid in zip(results, grids, strict=False):
        if result.puzzle:
            image = _annotated(image, grid, result, result.puzzle)
    return image


def backdrop(result: Record) -> tuple[Image, Grid]:
    """The picture that a result was read from, or else a clean drawing of its puzzle."""
    if sighting := result._sighting:
        return next(sighting.input.pages({result.page})).image, sighting.grid
    if not (result.puzzle and result.puzzle.genre):
        raise BadInputError(f"there is nothing to draw: {result.message}")
    from gridsight_vision.printing.raster import picture_of

    return picture_of(RULEBOOKS[result.puzzle.genre], result.puzzle)


def troubles(rulebook: Rulebook, puzzle: Puzzle, result: Record) -> dict[str, list[Shape]]:
    """What needs a look, by what it is."""
    return {
        "clash": list(notes.highlighted(puzzle.board, result.clash, WRONG)),
        "differs": list(notes.highlighted(puzzle.board, result.differences, notes.REASON)),
        "doubted": [
            s for doubt in result.doubts for s in notes.ringed(rulebook, puzzle, doubt.cells, notes.DOUBT)
        ],
    }


def _annotated(image: Image, grid: Grid, result: Record, puzzle: Puzzle) -> Image:
    rulebook = RULEBOOKS.get(puzzle.genre or "")
    if not rulebook:
        return _captioned(drawn(image, grid, boards.as_read(None, puzzle)), grid, result, has_moves=False)
    if moves := rulebook.style_on(puzzle).moves(result.solution, result.hint):
        from gridsight_vision.drawing.moves.taps import draw_moves

        image = draw_moves(
            drawn(image, grid, troubles(rulebook, puzzle, result)["doubted"]), grid, puzzle, moves
        )
    else:
        image = drawn(
            image, grid, _scene(rulebook, puzzle, result, inks_for(image, grid, puzzle, rulebook.room))
        )
    return _captioned(image, grid, result, bool(moves))


def _scene(rulebook: Rulebook, puzzle: Puzzle, result: Record, inks: Inks) -> Iterator[Shape]:
    style, hint, wrong = rulebook.style_on(puzzle), result.hint, wrong_places(result)
    yield from notes.crossed_out(rulebook, puzzle, wrong)
    if result.status != "solved" and not _has_guess(result):
        yield from boards.as_read(rulebook, puzzle)
    elif result.solution:
        yield from style.printed(result.solution, inks)
    if result.status == "solved" and result._sighting:
        kinds = rulebook.kinds_on(puzzle)
        for mark in result._sighting.corrections:
            yield from kinds[mark.kind].as_read(mark) if mark in kinds[mark.kind].marks() else ()
    if result.status == "read":
        yield from boards.cell_names(puzzle.board)
    yield from notes.framed(rulebook, puzzle, wrong, WRONG)  # shading has covered some of the crosses
    clash, differences, doubts = troubles(rulebook, puzzle, result).values()
    yield from (*clash, *differences)
    yield from notes.uncovered(rulebook, puzzle, {*result.clash, *result.differences, *result.mistakes})
    if hint:
        yield from hints.whole_hint(rulebook, puzzle, hint, inks)
    if result.nudge:
        yield from hints.one_step(rulebook, puzzle, result.nudge)
    yield from doubts


def _has_guess(result: Record) -> bool:
    return bool(result.solution and result.solution.guess)


def _captioned(image: Image, grid: Grid, result: Record, has_moves: bool) -> Image:
    """A picture travels without the terminal's words, so it must itself say when not to rely on it."""
    if _has_guess(result) and not result.doubts:
        return captioned(image, grid, "No cell is certainly safe: the framed one is a guess", notes.DOUBT)
    if result.status in _CAPTIONS and not _has_guess(result):
        caption = "The best found, but over the move limit" if has_moves else _CAPTIONS[result.status]
        return captioned(image, grid, caption, WRONG)
    if not result.doubts:
        is_clean = result.status == "solved" and result.message and not (result.mistakes or result.solution)
        return captioned(image, grid, result.message, notes.STEP) if is_clean else image
    is_ringed = any(doubt.cells for doubt in result.doubts)
    return captioned(
        image, grid, f"Unsure: {'check what is ringed' if is_ringed else 'see the message'}", notes.DOUBT
    )


def upright(image: Image, results: Sequence[_Result]) -> tuple[Image, list[_Result]]:
    """The image turned so that its first puzzle stands upright, and the results for drawing on that."""
    grids = (result._sighting.grid for result in results if result._sighting)
    if not (quarters := next(map(quarters_to_upright, grids), 0)):
        return image, list(results)
    return image.rotate(-90 * quarters, expand=True), [_turned(result, quarters) for result in results]


def _turned(result: _Result, quarters: int) -> _Result:
    if not (seen := result._sighting):
        return result
    grid = Grid(seen.grid.board, turned_points(seen.grid.polygons, seen.size, quarters))
    return replace(result, _sighting=replace(seen, size=turned_size(seen.size, quarters), grid=grid))
