"""From one picture to its results: find grids, read them, and choose among the readings."""

import itertools
import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PIL.Image import Image

from gridsight.corrections import added_to, corrected_reading, on_grid, without_added_cells
from gridsight.genre import Genre
from gridsight.inputs import Input
from gridsight.options import Options, Task, effort_of
from gridsight.pictures.choosing import Naming, choose, likeliest, of_the_named_genre
from gridsight.pictures.entries import with_clue_at
from gridsight.pictures.faulty_grids import is_made_of_clues, seemingly_lost
from gridsight.pictures.framing import Frame, frame_of
from gridsight.pictures.titles import Titles
from gridsight.register import GENRES, genre_named
from gridsight.results.record import Seconds, Sighting
from gridsight.results.result import Result
from gridsight.results.verdicts import result_of
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Doubt, Outcome
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from gridsight_vision.arrays import Pixels
from gridsight_vision.finders import find_grids
from gridsight_vision.grid import Grid
from gridsight_vision.networks import require_ocr
from gridsight_vision.observation import Observation
from gridsight_vision.orientation import other_views, upright_views
from gridsight_vision.reading import Reading, weighed
from gridsight_vision.sampling import Sampler
from gridsight_vision.scoring import has_givens, partial_reading, readings_of

_WHOLE_SCREEN = 0.4
"""A game's board that covers this share of a picture leaves no room for other puzzles."""
_FAR_FETCHED = 0.02
"""If the best reading is less likely than this, the board may have been looked at the wrong way up."""
_MOST_TURNED = 3
"""So many readings are then taken from other ways up."""
_OTHER_GAME = "It has givens, so it seems to be a game that gridsight does not know."
_NO_GRID = "No grid was found. Try a sharper picture of the whole puzzle, or say where its corners are."


@dataclass(frozen=True, eq=False)
class _Find:
    grid: Grid
    best: Reading | None
    others: Iterator[Reading]
    is_other_game: bool = False
    """Whether it is plainly a puzzle, though of no genre that we know."""

    @property
    def is_clear(self) -> bool:
        return bool(self.best and not self.best.doubts)

    @property
    def is_finished(self) -> bool:
        puzzle = self.best and self.best.puzzle
        return bool(puzzle and genre_named(puzzle.genre).rulebook.style_on(puzzle).is_finished())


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
    finds = [_grown(frame.picture, find, options) for find in _wanted(_finds(frame, options), options)]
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


def _finds(frame: Frame, options: Options) -> list[_Find]:
    picture, genres = frame.picture, _genres(options)
    if frame.grid:
        return _insisting(picture, [_find(picture, frame.grid, options)], options)
    on_screen = itertools.chain.from_iterable(genre.read_screen(picture, options.ocr) for genre in genres)
    screen = _Find(best.grid, best, on_screen) if (best := next(on_screen, None)) else None
    if screen and screen.is_clear and screen.grid.area > _WHOLE_SCREEN * picture[..., 0].size:
        return [screen]
    ruled = [_find(picture, grid, options) for grid in find_grids(picture)]
    if not screen:
        return _insisting(picture, ruled, options)
    # Where both finders see one board, a doubtful game screen gives way to a clear ruled puzzle.
    rivals = [find for find in ruled if screen.grid.overlaps(find.grid) or find.grid.overlaps(screen.grid)]
    if not screen.is_clear and any(find.is_clear for find in rivals):
        return ruled
    return [screen, *(find for find in ruled if find not in rivals)]


def _genres(options: Options) -> list[Genre]:
    return [genre_named(options.genre)] if options.genre else list(GENRES.values())


def _find(picture: Pixels, grid: Grid, options: Options) -> _Find:
    readings = _readings(picture, grid, options)
    if best := next(readings, None):
        return _Find(grid, best, readings)
    is_other_game = not options.genre and has_givens(Observation(Sampler(picture, grid), grid, options.ocr))
    return _Find(grid, None, readings, is_other_game)


def _insisting(picture: Pixels, finds: list[_Find], options: Options) -> list[_Find]:
    """A named genre that no grid shows in full is taken wherever it can be played."""
    if not options.genre or any(find.best for find in finds):
        return finds
    rulebook = genre_named(options.genre).rulebook
    views = (
        next(upright_views(picture, find.grid, options.ocr, options.turn is not None))[0] for find in finds
    )
    return [_Find(view.grid, partial_reading(view, rulebook), iter(())) for view in views]


def _grown(picture: Pixels, find: _Find, options: Options) -> _Find:
    """With the cells that the user adds. A ruled grid is read again, as it may now be another genre."""
    grid = find.best.grid if find.best else find.grid
    if not (added := added_to(grid.board, options)):
        return find
    points = grid.at(added).centres
    if not (find.best and genre_named(find.best.puzzle.genre).finder):
        [find] = _insisting(picture, [_find(picture, grid.reaching(points), options)], options)
    if not find.best:
        return find
    readings = (
        on_grid(each, each.grid.reaching(points)) for each in itertools.chain([find.best], find.others)
    )
    return _Find(find.grid, next(readings), readings)


def _readings(picture: Pixels, grid: Grid, options: Options) -> Iterator[Reading]:
    rulebooks = [genre.rulebook for genre in _genres(options)]

    def on(views: Iterable[tuple[Observation, float]]) -> Iterator[Reading]:
        for view, odds in views:
            for each in filter(_is_playable, readings_of(view, rulebooks, bool(options.genre))):
                # The other ways up share the odds that this one leaves.
                yield replace(weighed(each, odds), next_at_most=max(each.next_at_most * odds, 1 - odds))

    likely = on(upright_views(picture, grid, options.ocr, options.turn is not None))
    found = list(itertools.islice(likely, 1))
    if not found or found[0].probability < _FAR_FETCHED:
        others = on(other_views(picture, grid, options.ocr, options.turn is not None))
        found += itertools.islice((each for each in others if each.probability >= _FAR_FETCHED), _MOST_TURNED)
        found = [replace(each, next_at_most=math.inf) for each in found]
    yield from sorted(found, key=lambda reading: -reading.probability)
    yield from likely


def _is_playable(reading: Reading) -> bool:
    """Marks that their own genre refuses were misread, which is no fault of the user's."""
    try:
        genre_named(reading.puzzle.genre).rulebook.settle(reading.puzzle)
    except BadInputError:
        return False
    return True


def _wanted(finds: list[_Find], options: Options) -> list[_Find]:
    """Puzzles come before answers printed beside them, and those before grids of no known genre."""
    readings = [find.best for find in finds if find.best and len(finds) > 1]
    finds = [find for find in finds if not any(is_made_of_clues(find.grid, each) for each in readings)]
    known = [find for find in finds if find.best or find.is_other_game]
    finds = [find for find in known if not find.is_finished] or known or finds
    if options.puzzle:
        if options.puzzle > len(finds) > 0:
            raise BadInputError(f"there is no puzzle {options.puzzle}: the page has {len(finds)}")
        return finds[options.puzzle - 1 : options.puzzle]
    if options.corrections and len(finds) > 1:
        raise BadInputError(f"the page has {len(finds)} puzzles: say which one to correct, with --puzzle")
    return finds


def _result(find: _Find, blank: Result, named: Naming, task: Task, options: Options) -> Result:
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
