"""A view is all that the page needs to show one puzzle: its result, its picture and where its cells lie."""

import base64
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL.Image import Image, Resampling

from gridsight.annotating import annotate, troubles
from gridsight.register import RULEBOOKS
from gridsight.result import Result
from gridsight.web.page import downloads, menus
from gridsight.web.page.answering import Answer, answer
from gridsight.web.page.question import Question
from gridsight.web.page.scenes import scene_to_json
from gridsight_puzzles.answers.moves import Moves, play, region
from gridsight_puzzles.formats.json_format import Json, place_to_json
from gridsight_puzzles.marks.kind import OnSide
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import direction, side_place
from gridsight_puzzles.puzzle import Puzzle, renumbered
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.boards import as_read
from gridsight_puzzles.scene.shapes import Shape
from gridsight_vision.arrays import Floats
from gridsight_vision.drawing.moves.cell_map import HALVED_ROWS, halved
from gridsight_vision.files.saving import encode

_PLAIN = 8
"""How many levels a plain margin may vary by, after compression."""


def view(seen: Result, question: Question) -> Json:
    found = answer(seen, question)
    result, puzzle = found.result, found.printed
    grid, board = found.sighting.grid, puzzle.board
    rulebook = RULEBOOKS.get(puzzle.genre or "")
    is_game_screen = rulebook is not None and rulebook.style is Moves and seen._sighting is not None
    # In SVG, the middle of the first pixel is at 0.5.
    polygons = (halved(grid, HALVED_ROWS) if is_game_screen else grid.polygons) + 0.5
    shown: Json = {
        "result": result.to_json(),
        "picture": _data_url(_picture(found)),
        "size": found.picture.size,
        "shape": "×".join(map(str, board.span)) if board.is_rectangle else f"{len(board)} cells",
        "margin": _margin(found.picture),
        "pitch": grid.pitch,
        "cells": list(_cells(seen.puzzle or puzzle, puzzle, polygons)),
        "sides": [],
        "layers": {"reading": scene_to_json(as_read(rulebook, puzzle), grid)},
    }
    if not rulebook:
        return shown
    notes = troubles(rulebook, puzzle, result) | {
        "corrected": _corrected(rulebook, seen.puzzle or puzzle, puzzle)
    }
    return shown | {
        "sides": list(_sides(rulebook, puzzle, polygons)),
        "groups": list(_groups(rulebook, puzzle)),
        "layers": shown["layers"] | {name: scene_to_json(shapes, grid) for name, shapes in notes.items()},
        "keypad": menus.keypad(rulebook, puzzle),
        "rules": list(menus.rules(rulebook, puzzle)),
        "links": downloads.links(puzzle),
        "moves": list(_moves(puzzle, result.solution)) if result.solution else [],
    }


def _picture(found: Answer) -> Image:
    """The page itself draws what can be tapped or played: readings, doubts, clashes and moves."""
    result = found.result
    if result.status != "solved" or (result.solution and result.solution.moves):
        return found.picture
    return annotate([replace(result, doubts=())], found.picture)


def _data_url(image: Image) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(encode(image, "jpeg")).decode()


def _margin(image: Image) -> list[int] | None:
    """The colour of a plain margin, which the page carries on beyond the picture's edge."""
    pixels = np.asarray(image.resize((64, 64), Resampling.NEAREST))
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    low, usual, high = np.percentile(rim, (5, 50, 95), axis=0)
    return [int(level) for level in usual] if (high - low).max() <= _PLAIN else None


def _cells(as_read: Puzzle, puzzle: Puzzle, polygons: Floats) -> Iterator[Json]:
    """`place` is the name that corrections go by."""
    for cell, position in enumerate(puzzle.board.cells):
        yield {
            "name": puzzle.board.names[cell],
            "place": as_read.board.names[as_read.board.index[position]],
            "corners": polygons[cell].round(1).tolist(),
            "clue": puzzle.clues[cell],
            "entry": puzzle.entries[cell] if puzzle.entries else None,
        }


def _sides(rulebook: Rulebook, puzzle: Puzzle, polygons: Floats) -> Iterator[Json]:
    """Each side that can take a mark, once from each of its cells, which on a net may lie apart."""
    board = puzzle.board
    for kind in (kind for kind in rulebook.kinds_on(puzzle).values() if isinstance(kind, OnSide)):
        values = {mark.place: mark.value for mark in kind.marks()}
        for cell, side in np.ndindex(*polygons.shape[:2]):
            if kind.fits(place := side_place(kind.across, cell, side)):
                yield {
                    "from": cell,
                    **place_to_json(place),
                    "direction": None if place.side is None else direction(board, cell, side),
                    "point": polygons[cell, [side, (side + 1) % polygons.shape[1]]]
                    .mean(axis=0)
                    .round(1)
                    .tolist(),
                    "value": values.get(place),
                }


def _groups(rulebook: Rulebook, puzzle: Puzzle) -> Iterator[Json]:
    for kind in rulebook.kinds_on(puzzle).values():
        for mark in kind.marks() if kind.form == "group" else ():
            yield {"cells": mark.place.cells, "value": mark.value}


def _corrected(rulebook: Rulebook, seen: Puzzle, puzzle: Puzzle) -> list[Shape]:
    """What the user has put on the board stays in sight, since the picture does not show it."""
    if seen == puzzle:
        return []
    numbers = {seen.board.index[position]: cell for cell, position in enumerate(puzzle.board.cells)}
    before = {renumbered(mark, numbers) for kind in rulebook.kinds_on(seen).values() for mark in kind.marks()}
    kinds = rulebook.kinds_on(puzzle).values()
    return [
        shape for kind in kinds for mark in kind.marks() if mark not in before for shape in kind.as_read(mark)
    ]


def _moves(puzzle: Puzzle, solution: Solution) -> Iterator[Json]:
    """Each move's colour, and the region that it paints."""
    if solution.moves:
        for move, before in zip(solution.moves, play(puzzle, solution.moves), strict=False):
            yield {"colour": move.colour, "cells": sorted(region(puzzle.board, before, move.cell))}
