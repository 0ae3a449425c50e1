"""Answers the page's question about a puzzle that was read earlier."""

from dataclasses import dataclass, replace

from PIL.Image import Image

from gridsight.annotating import backdrop
from gridsight.corrections import corrected, corrected_reading
from gridsight.inputs import Input
from gridsight.options import Options
from gridsight.pipeline import redo_task
from gridsight.record import Sighting
from gridsight.register import RULEBOOKS
from gridsight.result import Result
from gridsight.web.page import followed_hints
from gridsight.web.page.question import Question
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Puzzle
from gridsight_vision.reading import Reading


@dataclass(frozen=True)
class Answer:
    result: Result
    printed: Puzzle
    """As corrected, but without the hints that were followed."""
    picture: Image
    """With those hints drawn on it, and nothing else."""
    sighting: Sighting


def answer(seen: Result, question: Question) -> Answer:
    if not seen.puzzle:
        raise BadInputError(seen.message)
    if not (rulebook := RULEBOOKS.get(seen.puzzle.genre or "")):
        return _pictured(seen, seen.puzzle)
    printed, doubts = _corrected(seen, seen.puzzle, question)
    steps = question.steps
    result = _task_result(seen, rulebook.style_on(printed).after(steps) if steps else printed, question)
    found = _pictured(_discreet(replace(result, doubts=doubts), question), printed)
    if not steps:
        return found
    return replace(
        found, picture=followed_hints.with_steps(found.picture, found.sighting.grid, rulebook, printed, steps)
    )


def _task_result(seen: Result, puzzle: Puzzle, question: Question) -> Result:
    """A hard puzzle is not solved twice only to give the same answer."""
    already_known = question.task in (None, "solve") or seen.status != "solved"
    if puzzle == seen.puzzle and already_known and not question.time_limit:
        return seen
    options = Options(time_limit=question.time_limit or Options.time_limit)
    return redo_task(seen, puzzle, question.task or "check", options)


def _pictured(result: Result, printed: Puzzle) -> Answer:
    """A puzzle that came as text is drawn, and from then on is like any other."""
    picture, grid = backdrop(replace(result, puzzle=printed))
    sighting = result._sighting or Sighting(Input(result.source, picture), picture.size, grid)
    return Answer(replace(result, _sighting=sighting), printed, picture, sighting)


def _corrected(seen: Result, puzzle: Puzzle, question: Question) -> tuple[Puzzle, tuple[Doubt, ...]]:
    """Doubts last until the user settles them."""
    options = Options(rules=question.rules)
    if not seen._sighting:
        return corrected(puzzle, options, question.corrections).puzzle, seen.doubts
    reading = Reading(puzzle, seen._sighting.grid, doubts=seen.doubts)
    reading = corrected_reading(reading, options, question.corrections)
    return reading.puzzle, reading.doubts


def _discreet(result: Result, question: Question) -> Result:
    """Leaves out whatever the user has not asked to see."""
    if question.task != "solve":
        result = replace(result, solution=None, others=())
    if question.task is None and result.status == "solved":
        result = replace(result, status="read", message="", mistakes=(), wrong_sides=())
    return result
