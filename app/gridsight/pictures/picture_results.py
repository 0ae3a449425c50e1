"""From one picture to its results: chooses among the readings of each puzzle that was found."""

import itertools
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PIL.Image import Image

from gridsight.corrections import corrected_reading, without_added_cells
from gridsight.inputs import Input
from gridsight.options import Options, Task, effort_of
from gridsight.pictures.choosing import Naming, choose, likeliest, of_the_named_genre
from gridsight.pictures.entries import with_clue_at
from gridsight.pictures.faulty_grids import seemingly_lost
from gridsight.pictures.finds import Find, finds_in
from gridsight.pictures.framing import Frame, frame_of
from gridsight.pictures.titles import Titles
from gridsight.register import genre_named
from gridsight.results.record import Seconds, Sighting
from gridsight.results.result import Result
from gridsight.results.verdicts import result_of
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Doubt, Outcome
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from gridsight_vision.grid import Grid
from gridsight_vision.networks import require_ocr
from gridsight_vision.reading import Reading

_OTHER_GAME = "It has givens, so it seems to be a game that gridsight does not know."
_NO_GRID = "No grid was found. Try a sharper picture of the whole puzzle, or say where its corners are."


def results_on(
    image: Image,
    input: Input,
    blank: Result,
    task: Task,
    options: Options,
    started: float,
    grid: Grid | None = None,
) -> list[Result]:
    """One result for each puzzle, in reading order. `started` is when the page began to load.

    With `grid`, that is read and no other is looked for.
    """
    require_ocr(options.ocr)
    frame = Frame(np.asarray(image), (0, 0), 0, grid) if grid else frame_of(np.asarray(image), options)
    finds = finds_in(frame, options)
    options = without_added_cells(options)
    seconds = Seconds(read=(time.perf_counter() - started) / max(len(finds), 1))
    if not finds:
        return [replace(blank, status="no-puzzle", message=_NO_GRID, seconds=seconds)]
    titles = Titles(input, blank.page, image, [frame.on_the_whole(find.grid) for find in finds], options.ocr)
    results = []
    for number, find in enumerate(finds):
        seen = replace(blank, seconds=seconds, _sighting=Sighting(input, image.size, find.grid, options.ocr))
        results.append(frame.restored(_result(find, seen, partial(titles.genre, number), task, options)))
    return results


def _result(find: Find, blank: Result, named: Naming, task: Task, options: Options) -> Result:
    if not find.best:
        doubts = (Doubt((), _OTHER_GAME),) if find.is_other_game else ()
        return _unknown(find.grid, replace(blank, doubts=doubts), options)
    started, effort = time.perf_counter(), effort_of(options)
    readings = _corrected(with_clue_at(itertools.chain([find.best], find.others), options.clue_like), options)
    reading, outcome = _chosen(readings, named, task, effort)
    sighting = blank._sighting and replace(
        blank._sighting, grid=reading.grid, corrections=reading.corrections
    )
    result = replace(blank, puzzle=reading.puzzle, doubts=reading.doubts, _sighting=sighting)
    if outcome:
        result = result_of(result, reading.puzzle, outcome, task, effort)
    if result.status in ("multiple", "unsolvable") and (lost := seemingly_lost(reading.puzzle.board)):
        result = replace(result, doubts=(*result.doubts, Doubt((), lost)))
    return replace(result, seconds=blank.seconds._replace(solve=time.perf_counter() - started))


def _chosen(
    readings: Iterator[Reading], named: Naming, task: Task, effort: Effort
) -> tuple[Reading, Outcome | None]:
    """The title is a last resort, for when the reading as a whole is in doubt."""

    def among(some: Iterator[Reading]) -> tuple[Reading, Outcome | None]:
        return (likeliest(some, effort), None) if task == "read" else choose(some, effort)

    readings, again = itertools.tee(readings)
    reading, outcome = among(readings)
    is_solved = not outcome or outcome.verdict == "solved"
    is_settled = is_solved and all(doubt.cells for doubt in reading.doubts)
    is_late = outcome and outcome.verdict == "timeout"
    if not (is_settled or is_late) and (titled := of_the_named_genre(again, reading, named)):
        other, its_outcome = among(iter(titled))
        if not (is_solved and its_outcome and its_outcome.verdict != "solved"):
            return other, its_outcome
    return reading, outcome


def _corrected(readings: Iterator[Reading], options: Options) -> Iterator[Reading]:
    """The readings that the user's corrections fit. If there are none, the best one's complaint is raised."""
    complaints, any_fit = [], False
    for reading in readings:
        try:
            reading = corrected_reading(reading, options)
        except BadInputError as complaint:
            complaints.append(complaint)
        else:
            any_fit = True
            yield reading
    if not any_fit:
        raise complaints[0]


def _unknown(grid: Grid, blank: Result, options: Options) -> Result:
    found = f"A {grid.board.tiling} grid of {len(grid.board)} cells was found"
    if options.genre:
        message = f"{found}, which {genre_named(options.genre).rulebook.title} cannot be played on."
    else:
        message = f"{found}, but it is no puzzle that gridsight knows. If it is, name its genre."
    message = f"{message} {seemingly_lost(grid.board)}".strip()
    puzzle = Puzzle(None, grid.board, (None,) * len(grid.board))
    return replace(blank, status="no-puzzle", message=message, puzzle=puzzle)
