"""The JSON puzzle file. Reading checks its shape; the genre's rulebook then checks its sense."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from difflib import get_close_matches
from typing import Any, get_args

from gridsight_puzzles.board import MAX_CELLS, Board, Tiling
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Dot, Mark, Puzzle, Rules, Swatch

FORMATS = (1, 2)
MAX_NUMBER = 1_000_000

_OPTIONAL = ("turned", "edges", "entries", "dots", "regions", "palette", "rules", "marks", "symbols")
_FIELDS = {"format", "genre", "grid", "cells", "clues", *_OPTIONAL}
_NOT_MARKS = ("solution", "solutions", "answer", "doubts", "centres", "source")
"""Fields that may hold numbers and cells, and yet are no part of the puzzle."""
_CELL_NAME = re.compile(r"r\d+c\d+", re.IGNORECASE)

Json = dict[str, Any]


def format_of(puzzle: Puzzle) -> int:
    """The oldest that holds it, so that as many releases as can be open it. Format 2 added `marks`."""
    return 2 if puzzle.marks else 1


def place_to_json(place: Place) -> Json:
    return {"cells": list(place.cells)} | ({} if place.side is None else {"side": place.side})


def to_json(puzzle: Puzzle, settings: Iterable[str] = ()) -> Json:
    """`settings` names the rules that are written even when null."""
    board = puzzle.board
    rules = {
        key: value for key, value in asdict(puzzle.rules).items() if value is not None or key in settings
    }
    if puzzle.rules.box:
        rules["box"] = list(puzzle.rules.box)
    optional = {
        "turned": board.turned,
        "edges": [list(link) for link in board.links],
        "entries": list(puzzle.entries),
        "dots": [list(dot) for dot in puzzle.dots],
        "regions": list(puzzle.regions),
        "palette": [{"name": swatch.name, "rgb": list(swatch.rgb)} for swatch in puzzle.palette],
        "rules": rules,
        "symbols": list(puzzle.symbols),
        "marks": [
            {"kind": kind, **place_to_json(place), "value": value} for kind, place, value in puzzle.marks
        ],
    }
    return {
        "format": format_of(puzzle),
        "genre": puzzle.genre,
        "grid": board.tiling,
        "cells": [list(position) for position in board.cells],
        "clues": list(puzzle.clues),
        **{
            key: value
            for key, value in optional.items()
            if value or (key, board.tiling) == ("edges", "graph")
        },
    }


def from_json(data: object) -> Puzzle:
    if not isinstance(data, dict):
        raise BadInputError("a puzzle must be a JSON object, with 'genre', 'grid', 'cells' and 'clues'")
    version = _field(data, "format", _is_number, "a whole number", default=FORMATS[-1])
    if version not in FORMATS:
        raise BadInputError(
            f"'format' is {version}, and this version reads up to format {FORMATS[-1]}; upgrade gridsight"
        )
    if "genre" not in data:
        raise BadInputError("'genre' is missing")
    _check_spelling(data)
    board = _board(data)
    clues = _items(data, "clues", _is_clue, "null, a number, a letter or '?'", required=True)
    if len(clues) != len(board):
        raise BadInputError(f"'clues' has {len(clues)} items, but there are {len(board)} cells")
    entries = _items(data, "entries", lambda entry: entry is None or _is_number(entry), "null or a number")
    dots = _items(data, "dots", _is_dot, '[cell, cell, "white" or "black"]')
    palette = _items(data, "palette", _is_swatch, '{"name": text, "rgb": three numbers from 0 to 255}')
    return Puzzle(
        genre=_field(data, "genre", lambda genre: isinstance(genre, str), "a name"),
        board=board,
        clues=tuple(clues),
        dots=tuple(sorted(Dot(min(a, b), max(a, b), colour.lower()) for a, b, colour in dots)),
        rules=rules_from_json(_field(data, "rules", lambda r: isinstance(r, dict), "an object", default={})),
        entries=tuple(entries) if any(entry is not None for entry in entries) else (),
        palette=tuple(Swatch(swatch["name"], tuple(swatch["rgb"])) for swatch in palette),
        regions=tuple(_items(data, "regions", _is_number, "a whole number")),
        symbols=tuple(_items(data, "symbols", lambda symbol: isinstance(symbol, str), "a digit or letter")),
        marks=(*_marks(data), *_foreign_marks(data)),
    )


def _marks(data: Json) -> Iterator[Mark]:
    for mark in _items(
        data, "marks", _is_mark, '{"kind": a name, "cells": indices, "value": a number or sign}'
    ):
        yield Mark(mark["kind"].strip().lower(), Place(tuple(mark["cells"]), mark.get("side")), mark["value"])


def _foreign_marks(data: Json) -> Iterator[Mark]:
    """Another program's field that lists cells or numbers, such as "thermometers", must be mentioned."""
    for key in sorted(data.keys() - {*_FIELDS, *_NOT_MARKS}):
        if _lists_cells(data[key]):
            yield Mark(_shown(key), Place(()), 1)


def _lists_cells(value: object, is_in_list: bool = False) -> bool:
    if isinstance(value, dict):
        return any(_CELL_NAME.match(key) or _lists_cells(item, is_in_list) for key, item in value.items())
    if isinstance(value, list):
        return any(_lists_cells(item, is_in_list=True) for item in value)
    return bool(_CELL_NAME.match(value)) if isinstance(value, str) else is_in_list and _is_number(value)


def rules_from_json(data: Json) -> Rules:
    known = asdict(Rules())
    for key in data.keys() - known.keys():
        raise BadInputError(f"'rules' has no setting {_shown(key)}; there are: {', '.join(known)}")
    box = _field(data, "box", lambda box: _is_numbers(box, 2), "[height, width] or null")
    return Rules(
        digits=_field(data, "digits", _is_number, "a whole number"),
        box=tuple(box) if box else None,
        all_dots=_field(data, "all_dots", _is_flag, "true or false"),
        banish_unfriendly=_field(data, "banish_unfriendly", _is_flag, "true or false"),
        stars=_field(data, "stars", _is_number, "a whole number"),
        unique_lines=_field(data, "unique_lines", _is_flag, "true or false"),
        move_limit=_field(data, "move_limit", _is_number, "a whole number or null"),
        mines=_field(data, "mines", _is_number, "a whole number or null"),
    )


def _check_spelling(data: Json) -> None:
    """Other fields are ignored, but to ignore "dot" or a stray "box" would change the puzzle."""
    for key in sorted(data.keys() - _FIELDS):
        if key in asdict(Rules()):
            raise BadInputError(f"'{key}' belongs inside 'rules'")
        # "remarks" was allowed before there were "marks".
        absent = [k for k in _OPTIONAL if k not in data and (k != "marks" or _lists_cells(data[key]))]
        for meant in get_close_matches(key[:30].lower(), absent, 1, 0.8):
            raise BadInputError(f"there is no field {_shown(key)}; did you mean '{meant}'?")


def _board(data: Json) -> Board:
    tiling: Any = data.get("grid")
    if tiling not in get_args(Tiling):
        raise BadInputError(f"'grid' must be one of {', '.join(get_args(Tiling))}, not {_shown(tiling)}")
    if isinstance(data.get("cells"), list) and not 0 < len(data["cells"]) <= MAX_CELLS:
        raise BadInputError(f"'cells' has {len(data['cells']):,} items; a board has from 1 to {MAX_CELLS:,}")
    size, shape = (1, "[i]") if tiling == "graph" else (2, "a pair of whole numbers")
    cells = tuple(
        map(tuple, _items(data, "cells", lambda cell: _is_numbers(cell, size), shape, required=True))
    )
    if len(set(cells)) < len(cells):
        raise BadInputError("'cells' holds the same cell twice")
    if tiling != "graph":
        turned = _field(data, "turned", _is_flag, "true or false", default=False)
        return Board(tiling, cells, turned=turned and tiling != "square")

    def is_link(link: Any) -> bool:
        return _is_numbers(link, 2) and 0 <= min(link) < max(link) < len(cells)

    return Board.graph(len(cells), _items(data, "edges", is_link, "the indices of two different cells"))


def _field(data: Json, key: str, fits: Callable[[Any], bool], wanted: str, default: Any = None) -> Any:
    value = data.get(key)
    if value is None:
        return default
    if not fits(value):
        raise BadInputError(f"'{key}' must be {wanted}, not {_shown(value)}")
    return value


def _items(
    data: Json, key: str, fits: Callable[[Any], bool], wanted: str, required: bool = False
) -> list[Any]:
    if required and data.get(key) is None:
        raise BadInputError(f"'{key}' is missing")
    items: list[Any] = _field(data, key, lambda value: isinstance(value, list), "a list", default=[])
    for number, item in enumerate(items):
        if not fits(item):
            raise BadInputError(f"'{key}'[{number}] must be {wanted}, not {_shown(item)}")
    return items


def _shown(value: object) -> str:
    text = json.dumps(value, default=repr)
    return text if len(text) <= 40 else text[:37] + "..."


def _is_flag(value: Any) -> bool:
    return isinstance(value, bool)


def _is_number(value: Any) -> bool:
    return type(value) is int and abs(value) <= MAX_NUMBER


def _is_numbers(value: Any, count: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(map(_is_number, value))


def _is_clue(value: Any) -> bool:
    return value is None or _is_number(value) or (isinstance(value, str) and len(value) == 1)


def _is_dot(value: Any) -> bool:
    is_three = isinstance(value, list) and len(value) == 3
    return is_three and _is_numbers(value[:2], 2) and str(value[2]).lower() in ("white", "black")


def _is_mark(value: Any) -> bool:
    if not (isinstance(value, dict) and isinstance(value.get("cells"), list)):
        return False
    is_named = isinstance(value.get("kind"), str) and value["kind"].isprintable() and len(value["kind"]) < 30
    is_placed = all(map(_is_number, value["cells"])) and (
        value.get("side") is None or _is_number(value["side"])
    )
    return is_named and is_placed and (_is_number(value.get("value")) or isinstance(value.get("value"), str))


def _is_swatch(value: Any) -> bool:
    named = isinstance(value, dict) and isinstance(value.get("name"), str) and value["name"].isprintable()
    return named and _is_numbers(value.get("rgb"), 3) and all(0 <= level <= 255 for level in value["rgb"])
