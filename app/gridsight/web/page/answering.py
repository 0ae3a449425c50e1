"""Answers the page's question about a puzzle that was read earlier."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL.Image import Image, fromarray

from gridsight.inputs import Input
from gridsight.options import Options
from gridsight.register import RULEBOOKS
from gridsight.results.annotating import backdrop, upright
from gridsight.results.record import Sighting
from gridsight.results.result import Result
from gridsight.results.verdicts import do_task, without_solutions
from gridsight.web.limits import OCR
from gridsight.web.page.editing import Edited, edit
from gridsight.web.page.question import Question
from gridsight_puzzles import geometry
from gridsight_puzzles.answers.moves import Moves
from gridsight_puzzles.answers.style import Inks, Play
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.colour import colours
from gridsight_puzzles.places import Place, cell_sides
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import Path, Shape
from gridsight_vision.drawing.canvas import drawn
from gridsight_vision.drawing.inks import inks_for
from gridsight_vision.drawing.moves.repainting import Repainter
from gridsight_vision.grid import Grid

_HURRIED_SECONDS = 1.5


@dataclass(frozen=True)
class Answer:
    result: Result
    edited: Edited
    """Without the hints that were followed."""
    picture: Image
    """Upright, with those hints drawn on it and nothing else."""
    sighting: Sighting


def answer(seen: Result, question: Question) -> Answer:
    edited, result = result_for(seen, question)
    picture, grid = backdrop(replace(result, puzzle=edited.puzzle))
    # A puzzle that came as text is drawn, and from then on is like any other.
    drawn = Sighting(Input(result.source, picture), picture.size, grid, OCR)
    picture, [result] = upright(picture, [replace(result, _sighting=result._sighting or drawn)])
    sighting = result._sighting or drawn
    if question.steps and not edited.flaw and (rulebook := RULEBOOKS.get(edited.puzzle.genre or "")):
        picture = _with_steps(picture, sighting.grid, rulebook, edited.puzzle, question.steps)
    return Answer(result, edited, picture, sighting)


def result_for(seen: Result, question: Question) -> tuple[Edited, Result]:
    if not seen.puzzle:
        raise BadInputError(seen.message)
    edited = edit(seen, seen.puzzle, question)
    if not (rulebook := RULEBOOKS.get(edited.puzzle.genre or "")):
        return edited, seen
    sighting = seen._sighting and replace(seen._sighting, grid=edited.grid)
    blank = Result(source=seen.source, page=seen.page, status="read", _sighting=sighting)
    if edited.flaw:
        result = replace(blank, status="unsolvable", message=edited.flaw, puzzle=edited.puzzle)
    else:
        steps = question.steps
        puzzle = rulebook.style_on(edited.puzzle).after(steps) if steps else edited.puzzle
        result = _task_result(seen, blank, puzzle, question)
    return edited, _only_what_was_asked(replace(result, doubts=edited.doubts), question)


def needs_a_guess(result: Result) -> bool:
    """In a game that is solved only in part, several solutions are no fault in the puzzle."""
    rulebook = RULEBOOKS.get(result.puzzle.genre or "") if result.puzzle else None
    return result.status == "multiple" and bool(rulebook and rulebook.style.is_partial)


def _task_result(seen: Result, blank: Result, puzzle: Puzzle, question: Question) -> Result:
    """A hard puzzle is not solved twice only to give the same answer."""
    may_be_hinted = question.task == "hint" and seen.solution is not None
    depends_on_task = seen.status == "solved" or may_be_hinted or needs_a_guess(seen)
    already_known = question.task in (None, "solve") or not depends_on_task
    if puzzle == seen.puzzle and already_known and not question.time_limit:
        return seen
    seconds = _HURRIED_SECONDS if question.is_hurried else question.time_limit or Options.time_limit
    return do_task(blank, puzzle, question.task or "check", Options(time_limit=seconds))


def _only_what_was_asked(result: Result, question: Question) -> Result:
    if question.task != "solve":
        result = without_solutions(result)
    if question.task is None and (result.status == "solved" or needs_a_guess(result)):
        result = replace(result, status="read", message="", mistakes=(), wrong_sides=())
    return result


def _with_steps(image: Image, grid: Grid, rulebook: Rulebook, puzzle: Puzzle, steps: Sequence[Play]) -> Image:
    """The picture as if the player had taken the steps, so that they can go on from hint to hint."""
    style = rulebook.style_on(puzzle)
    if rulebook.style is Moves:
        return fromarray(Repainter(np.asarray(image), grid, puzzle).painted(colours(style.after(steps))))
    inks, taken = inks_for(image, grid, puzzle, rulebook.room), dict(steps)
    erasures = [shape for place in style.entries().keys() & taken for shape in _erased(puzzle, place, inks)]
    answer = {place: value for place, value in taken.items() if value is not None}
    return drawn(
        image, grid, [*erasures, *rulebook.style_on(replace(puzzle, entries=())).shapes(answer, inks)]
    )


def _erased(puzzle: Puzzle, place: Place, inks: Inks) -> Iterator[Shape]:
    """A patch in the colour of a cell that holds neither shading nor a black clue."""
    board, entries = puzzle.board, puzzle.entries or (None,) * len(puzzle.board)
    bare = next((cell for cell, clue in enumerate(puzzle.clues) if clue != 0 and not entries[cell]), 0)
    if sides := cell_sides(board, board.across, place):
        ends = tuple(geometry.towards(board, *sides[0], 1, along) for along in (-0.3, 0.3))
        yield Path(ends, stroke=inks.background(bare), size=0.26)
    else:
        yield Path(geometry.inset(board, place.cells[0], 0.9 * inks.room), inks.background(bare))
