"""Finds the puzzles in a picture: each is a grid with its readings, best first."""

import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from gridsight.corrections import added_to, on_grid
from gridsight.genre import Genre
from gridsight.options import Options
from gridsight.pictures.faulty_grids import is_made_of_clues
from gridsight.pictures.framing import Frame
from gridsight.register import GENRES, genre_named
from gridsight_puzzles.errors import BadInputError
from gridsight_vision.arrays import Pixels
from gridsight_vision.finders import find_grids
from gridsight_vision.grid import Grid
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


class Find(NamedTuple):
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


def finds_in(frame: Frame, options: Options) -> list[Find]:
    """Those that the user wants, in reading order."""
    return [_grown(frame.picture, find, options) for find in _wanted(_finds(frame, options), options)]


def _finds(frame: Frame, options: Options) -> list[Find]:
    picture, genres = frame.picture, _genres(options)
    if frame.grid:
        return _insisting(picture, [_find(picture, frame.grid, options)], options)
    on_screen = itertools.chain.from_iterable(genre.read_screen(picture, options.ocr) for genre in genres)
    screen = Find(best.grid, best, on_screen) if (best := next(on_screen, None)) else None
    if screen and screen.is_clear and screen.grid.area > _WHOLE_SCREEN * picture[..., 0].size:
        return [screen]
    ruled = [_find(picture, grid, options) for grid in find_grids(picture)]
    if not screen:
        return _insisting(picture, ruled, options)
    # Where both finders see one board, a doubtful game screen gives way to a clear ruled puzzle.
    rivals = [find for find in ruled if screen.grid.overlaps(find.grid) or find.grid.overlaps(screen.grid)]
    if not screen.is_clear and any(find.is_clear for find in rivals):
        return ruled
    return [screen, *(find for find in ruled if all(find is not rival for rival in rivals))]


def _genres(options: Options) -> list[Genre]:
    return [genre_named(options.genre)] if options.genre else list(GENRES.values())


def _find(picture: Pixels, grid: Grid, options: Options) -> Find:
    as_shown = _observed(picture, grid, options)
    readings = _readings(as_shown, options)
    if best := next(readings, None):
        return Find(grid, best, readings)
    is_other_game = not options.genre and has_givens(as_shown)
    return Find(grid, None, readings, is_other_game)


def _observed(picture: Pixels, grid: Grid, options: Options) -> Observation:
    return Observation(Sampler(picture, grid), grid, options.ocr)


def _insisting(picture: Pixels, finds: list[Find], options: Options) -> list[Find]:
    """A named genre that no grid shows in full is taken wherever it can be played."""
    if not options.genre or any(find.best for find in finds):
        return finds
    rulebook = genre_named(options.genre).rulebook
    views = (
        next(upright_views(_observed(picture, find.grid, options), options.turn is not None))[0]
        for find in finds
    )
    return [Find(view.grid, partial_reading(view, rulebook), iter(())) for view in views]


def _grown(picture: Pixels, find: Find, options: Options) -> Find:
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
    return Find(find.grid, next(readings), readings)


def _readings(as_shown: Observation, options: Options) -> Iterator[Reading]:
    rulebooks = [genre.rulebook for genre in _genres(options)]

    def on(views: Iterable[tuple[Observation, float]]) -> Iterator[Reading]:
        for view, odds in views:
            for each in filter(_is_playable, readings_of(view, rulebooks, bool(options.genre))):
                # The other ways up share the odds that this one leaves.
                yield replace(weighed(each, odds), next_at_most=max(each.next_at_most * odds, 1 - odds))

    views, to_peek = itertools.tee(upright_views(as_shown, options.turn is not None))
    likely = on(views)
    found = list(itertools.islice(likely, 1))
    if not found or found[0].probability < _FAR_FETCHED:
        first, _ = next(to_peek)
        others = on(pair for pair in other_views(as_shown, options.turn is not None) if pair[0] is not first)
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


def _wanted(finds: list[Find], options: Options) -> list[Find]:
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
