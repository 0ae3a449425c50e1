"""A view is all that the page needs to show one puzzle: its result, its picture and where its cells lie."""

import base64
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL.Image import Image, Resampling

from gridsight.annotating import annotate
from gridsight.register import RULEBOOKS
from gridsight.result import Result
from gridsight.web.page import downloads, menus
from gridsight.web.page.answering import Answer, answer
from gridsight.web.page.question import Question
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.genres.digits import DigitRulebook
from gridsight_puzzles.genres.kami import Kami, play, region
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.arrays import Floats
from gridsight_vision.drawing.cell_map import HALVED_ROWS, halved
from gridsight_vision.files.saving import encode

_PLAIN = 8
"""How many levels a plain margin may vary by, after compression."""


def view(seen: Result, question: Question) -> Json:
    found = answer(seen, question)
    result, puzzle = found.result, found.printed
    grid, board = found.sighting.grid, puzzle.board
    rulebook = RULEBOOKS.get(puzzle.genre or "")
    is_game_screen = isinstance(rulebook, Kami) and seen._sighting is not None
    # In SVG, the middle of the first pixel is at 0.5.
    polygons = (halved(grid, HALVED_ROWS) if is_game_screen else grid.polygons) + 0.5
    shown = {
        "result": result.to_json(),
        "picture": _data_url(_picture(found)),
        "size": found.picture.size,
        "shape": "×".join(map(str, board.span)) if board.is_rectangle else f"{len(board)} cells",
        "margin": _margin(found.picture),
        "pitch": grid.pitch,
        "cells": list(_cells(seen.puzzle or puzzle, puzzle, polygons)),
        "sides": [],
    }
    if not rulebook:
        return shown
    return shown | {
        "sides": list(_sides(rulebook, puzzle, polygons)),
        "borders": list(_borders(rulebook, puzzle, polygons)),
        "keypad": menus.keypad(rulebook, puzzle, found.sighting.numerals),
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
    """Each place where a dot can stand, once from each of its cells, which on a net may lie apart."""
    if not (rulebook.has_dots and isinstance(rulebook, DigitRulebook)):
        return
    dots = {(a, b): colour for a, b, colour in puzzle.dots}
    for cell, others in enumerate(rulebook.across(puzzle)):
        for side, other in enumerate(others):
            if other is not None:
                middle = _ends(polygons[cell], side).mean(axis=0)
                cells = (min(cell, other), max(cell, other))
                yield {
                    "from": cell,
                    "cells": cells,
                    "point": middle.round(1).tolist(),
                    "dot": dots.get(cells),
                }


def _borders(rulebook: Rulebook, puzzle: Puzzle, polygons: Floats) -> Iterator[list[list[float]]]:
    """The ends of each side that parts two boxes, faces or regions."""
    areas = rulebook.areas(puzzle) if isinstance(rulebook, DigitRulebook) else []
    area_of = {cell: number for number, area in enumerate(areas) for cell in area}
    for cell in area_of:
        for side, other in enumerate(puzzle.board.across[cell]):
            if other is not None and area_of.get(other, -1) > area_of[cell]:
                yield _ends(polygons[cell], side).round(1).tolist()


def _ends(corners: Floats, side: int) -> Floats:
    return corners[[side, (side + 1) % len(corners)]]


def _moves(puzzle: Puzzle, solution: Solution) -> Iterator[Json]:
    """Each move's colour, and the region that it paints."""
    if solution.moves:
        for move, before in zip(solution.moves, play(puzzle, solution.moves), strict=False):
            yield {"colour": move.colour, "cells": sorted(region(puzzle.board, before, move.cell))}
