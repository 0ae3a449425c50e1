"""A view is all that the page needs to show one puzzle: its result, its picture and where its cells lie."""

import base64
from collections.abc import Iterator
from dataclasses import replace

from PIL.Image import Image

from gridsight.register import RULEBOOKS
from gridsight.results.annotating import annotate, troubles
from gridsight.results.result import Result
from gridsight.results.result_json import step_to_json
from gridsight.web.page import downloads, layout, menus
from gridsight.web.page.answering import Answer, answer, needs_a_guess
from gridsight.web.page.editing import Edited
from gridsight.web.page.question import Question
from gridsight.web.page.scenes import scene_to_json, staged_scenes
from gridsight_puzzles.answers.moves import Moves, play, region
from gridsight_puzzles.blanks import playable_on
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.marks.digit import DigitEntry
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene import ruling
from gridsight_puzzles.scene.boards import as_read, printed
from gridsight_puzzles.scene.shapes import READ, Shape
from gridsight_solvers.hints.nudges import nudge_for
from gridsight_vision.drawing.moves.cell_map import halved
from gridsight_vision.drawing.moves.taps import tap_points
from gridsight_vision.files.saving import encode

_BORDER = 0.08
"""In pitches."""


def view(seen: Result, question: Question) -> Json:
    found = answer(seen, question)
    edited, grid, is_picture = found.edited, found.sighting.grid, seen._sighting is not None
    puzzle, board = edited.puzzle, edited.puzzle.board
    rulebook = RULEBOOKS.get(puzzle.genre or "")
    is_game_screen = rulebook is not None and rulebook.style is Moves and is_picture
    # In SVG, the middle of the first pixel is at 0.5.
    polygons = (halved(grid) if is_game_screen else grid.polygons) + 0.5
    is_free = is_picture or (rulebook is not None and (rulebook.allows_holes or rulebook.has_free_outline))
    shown: Json = {
        "result": found.result.to_json(),
        "picture": _data_url(_picture(found, rulebook)),
        "size": found.picture.size,
        "shape": "×".join(map(str, board.span)) if board.is_rectangle else f"{len(board)} cells",
        "margin": layout.margin(found.picture),
        "fit": _fit(found, rulebook, is_picture, is_game_screen),
        "frame": layout.frame(seen._sighting) if is_picture else None,
        "pitch": grid.pitch,
        "genres": [each.name for each in playable_on(board, RULEBOOKS.values())],
        "cells": list(layout.cells(edited.grid, polygons)),
        "vacancies": list(layout.vacancies(edited.grid, grid)) if is_free else [],
        "isUnfinished": bool(edited.flaw),
        "needsGuess": needs_a_guess(found.result),
        "passedOver": edited.passed_over,
        "layers": {"reading": scene_to_json(as_read(rulebook, puzzle), grid)} if is_picture else {},
        **{field: [] for field in ("sides", "marks", "pads", "rules", "links", "moves")},
    }
    if not rulebook:
        return shown
    notes = troubles(rulebook, puzzle, found.result)
    if is_picture:
        notes["corrected"] = list(_corrected(rulebook, edited))
    if rulebook.style is not Moves:
        notes |= staged_scenes(rulebook, found)
        shown["nudge"] = found.result.hint and step_to_json(nudge_for(board, found.result.hint))
    return shown | {
        "sides": list(layout.sides(rulebook, puzzle, grid)),
        "marks": list(layout.marks(rulebook, puzzle)),
        "layers": shown["layers"] | {name: scene_to_json(shapes, grid) for name, shapes in notes.items()},
        "canSortInks": is_picture and any(issubclass(kind, DigitEntry) for kind in rulebook.kinds),
        "pads": menus.pads(rulebook, puzzle),
        "rules": list(menus.rules(rulebook, puzzle)),
        "links": [] if edited.flaw else downloads.links(puzzle),
        "moves": list(_moves(rulebook, found)),
    }


def no_grid(seen: Result) -> Json:
    return {"result": seen.to_json(), "frame": layout.frame(None)}


def _picture(found: Answer, rulebook: Rulebook | None) -> Image:
    """The page itself draws what can be tapped or played: readings, doubts, clashes, hints and moves."""
    is_answered = found.result.status == "solved" or (found.result.solution and found.result.solution.guess)
    if not is_answered or found.result.hint or (rulebook and rulebook.style is Moves):
        return found.picture
    return annotate([replace(found.result, doubts=(), message="")], found.picture)


def _data_url(image: Image) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(encode(image, "jpeg")).decode()


def _fit(found: Answer, rulebook: Rulebook | None, is_picture: bool, is_game_screen: bool) -> list[int]:
    if not is_picture:
        return [0, 0, *found.picture.size]
    if is_game_screen:
        return layout.board_box(found.sighting.grid, found.picture.size)
    clues = printed(rulebook, found.edited.puzzle) if rulebook else ()
    return layout.written_box(found.picture, found.sighting.grid, clues)


def _corrected(rulebook: Rulebook, edited: Edited) -> Iterator[Shape]:
    """What the user has put on the board stays in sight, since the picture does not show it."""
    puzzle, before = edited.puzzle, edited.before
    if puzzle.regions != before.regions:
        yield from ruling.borders(puzzle.board, rulebook.areas(puzzle), READ, _BORDER)
    read = {mark for kind in rulebook.kinds_on(before).values() for mark in kind.marks()}
    for kind in rulebook.kinds_on(puzzle).values():
        yield from (shape for mark in kind.marks() if mark not in read for shape in kind.as_read(mark))


def _moves(rulebook: Rulebook, found: Answer) -> Iterator[Json]:
    """Each move's colour, the region that it paints, and where to tap it. A hint is one move."""
    result, puzzle = found.result, found.result.puzzle
    if puzzle and (moves := rulebook.style_on(puzzle).moves(result.solution, result.hint)):
        taps = tap_points(found.sighting.grid, puzzle, moves, found.picture.size)
        for move, before, tap in zip(moves, play(puzzle, moves), taps, strict=False):
            cells = sorted(region(puzzle.board, before, move.cell))
            yield {"colour": move.colour, "cells": cells, "tap": [round(at, 1) for at in tap]}
