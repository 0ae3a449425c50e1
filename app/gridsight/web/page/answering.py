"""Answers the page's question about a puzzle that was read earlier."""

from dataclasses import dataclass, replace

from PIL.Image import Image

from gridsight.inputs import Input
from gridsight.options import Options
from gridsight.register import RULEBOOKS
from gridsight.results.annotating import backdrop, upright
from gridsight.results.record import Sighting
from gridsight.results.result import Result
from gridsight.results.verdicts import do_task, without_solutions
from gridsight.web.limits import OCR
from gridsight.web.page import followed_hints
from gridsight.web.page.editing import Edited, edit
from gridsight.web.page.question import Question
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.puzzle import Puzzle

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
    edited, result = worked_out(seen, question)
    picture, grid = backdrop(replace(result, puzzle=edited.puzzle))
    # A puzzle that came as text is drawn, and from then on is like any other.
    drawn = Sighting(Input(result.source, picture), picture.size, grid, OCR)
    picture, [result] = upright(picture, [replace(result, _sighting=result._sighting or drawn)])
    sighting = result._sighting or drawn
    if question.steps and not edited.flaw and (rulebook := RULEBOOKS.get(edited.puzzle.genre or "")):
        picture = followed_hints.with_steps(picture, sighting.grid, rulebook, edited.puzzle, question.steps)
    return Answer(result, edited, picture, sighting)


def worked_out(seen: Result, question: Question) -> tuple[Edited, Result]:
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
    return edited, _discreet(replace(result, doubts=edited.doubts), question)


def _task_result(seen: Result, blank: Result, puzzle: Puzzle, question: Question) -> Result:
    """A hard puzzle is not solved twice only to give the same answer."""
    may_be_hinted = question.task == "hint" and seen.solution is not None
    already_known = question.task in (None, "solve") or (seen.status != "solved" and not may_be_hinted)
    if puzzle == seen.puzzle and already_known and not question.time_limit:
        return seen
    seconds = _HURRIED_SECONDS if question.is_hurried else question.time_limit or Options.time_limit
    return do_task(blank, puzzle, question.task or "check", Options(time_limit=seconds))


def _discreet(result: Result, question: Question) -> Result:
    """Leaves out whatever the user has not asked to see."""
    if question.task != "solve":
        result = without_solutions(result)
    if question.task is None and result.status == "solved":
        result = replace(result, status="read", message="", mistakes=(), wrong_sides=())
    return result
