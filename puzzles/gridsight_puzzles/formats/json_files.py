"""A JSON file holds a puzzle, a list of them, one on each line, or the results that `solve --json` prints."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats import sudoku
from gridsight_puzzles.formats.items import Item, attempt
from gridsight_puzzles.formats.json_format import Json, from_json
from gridsight_puzzles.formats.json_provenance import with_provenance
from gridsight_puzzles.formats.sudoku.reader import SudokuReader
from gridsight_puzzles.formats.sudoku.unwrapping import boards_in_json, is_json_board
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook

MAX_DEPTH = 32
_TOO_DEEP = f"the JSON is nested more than {MAX_DEPTH} deep, and a puzzle needs 4"
_OBJECTS = re.compile(r"[\s\[]*+\{(?![\s{]*+[0-9])")
_WHOLE_LINE = re.compile(r'\[?\{\s*".*\}[,\]]?\s*')
_SPACE = re.compile(r"\s*")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_AS_SQUARE, _NOT_BRACKETS = bytes.maketrans(b"{}", b"[]"), bytes(set(range(256)) - set(b"[]{}"))


def is_json(text: str) -> bool:
    """Other things start with a bracket too: a .sdk file's sections, and arrays in Python or C."""
    if _OBJECTS.match(text):
        return True
    try:
        return text.lstrip().startswith("[") and bool(json.JSONDecoder().raw_decode(text.lstrip()))
    except json.JSONDecodeError:
        return not re.search(r"[1-9]", text)
    except (ValueError, RecursionError):
        return True  # reading it will say what is wrong


def from_json_file(text: str, rulebooks: Mapping[str, Rulebook], genre: str | None = None) -> Iterator[Item]:
    """`genre` is for the puzzles that do not name their own."""
    values = _values(text)
    values = [values] if is_json_board(values) else values  # a row on each line
    items = [
        item
        for value in values
        for item in (value if isinstance(value, list) and not is_json_board(value) else [value])
    ]
    for number, item in enumerate(items, 1):
        for found in [item] if isinstance(item, BadInputError) else _puzzles_in(item, rulebooks, genre):
            is_numbered = isinstance(found, BadInputError) and found is not item and len(items) > 1
            yield BadInputError(f"puzzle {number}: {found}") if is_numbered else found


def _puzzles_in(item: Any, rulebooks: Mapping[str, Rulebook], genre: str | None) -> Iterator[Item]:
    fields = item if isinstance(item, dict) else {}
    inner = fields.get("puzzle")
    is_ours = "cells" in fields or (isinstance(inner, dict) and "cells" in inner)
    named = genre or fields.get("genre")
    if not is_ours and named in (None, sudoku.GENRE):
        reader = SudokuReader(rulebooks, is_named=bool(named))
        if found := [each for lines in boards_in_json(item) for each in reader.read(lines)]:
            yield from (
                with_provenance(each, fields) if isinstance(each, Puzzle) else _unplaced(each)
                for each in found
            )
            return
    if ("puzzle" in fields or "status" in fields) and "cells" not in fields:
        item = inner
        if item is None or (isinstance(item, dict) and not (item.get("genre") or genre)):
            return  # the result for an input that held no puzzle
    puzzle = attempt(from_json, {"genre": genre} | item if genre and isinstance(item, dict) else item)
    yield with_provenance(puzzle, fields) if isinstance(puzzle, Puzzle) else puzzle


def _unplaced(error: BadInputError) -> BadInputError:
    """The lines of a board in JSON are its rows, and not the file's."""
    return BadInputError(re.sub("^line", "row", str(error)))


def _values(text: str) -> list[Any]:
    """Where each line is an object of its own, a broken one gives its error, and the others are read."""
    try:
        return list(_values_in(text))
    except BadInputError:
        lines = [(n, line) for n, line in enumerate(text.split("\n")) if line.strip()]
        if len(lines) < 2 or sum(bool(_WHOLE_LINE.fullmatch(line)) for _, line in lines) < len(lines) / 2:
            raise
    values: list[Any] = []
    for lines_above, line in lines:
        try:
            values += _values_in(line.strip("[], \r"), lines_above)
        except BadInputError as error:
            values.append(BadInputError(str(error)))
    return values


def _values_in(text: str, lines_above: int = 0) -> Iterator[Any]:
    decoder, at = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=_whole_if_it_is), 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = _value(decoder, text, space.end(), lines_above)
        yield value


def _value(decoder: json.JSONDecoder, text: str, start: int, lines_above: int) -> tuple[Any, int]:
    try:
        value, end = decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        cause = "it ends too soon" if not text[error.pos :].strip() else error.msg.removesuffix(" at")
        where = f"line {lines_above + error.lineno}, column {error.colno}"
        raise BadInputError(f"{where}: broken JSON ({cause})") from error
    except RecursionError as error:
        raise BadInputError(_TOO_DEEP) from error
    except BadInputError:
        raise
    except ValueError as error:
        raise BadInputError("the JSON holds a number with thousands of digits") from error
    _check_depth(text[start:end])
    return value, end


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    data: Json = {}
    for key, value in pairs:
        if key in data and data[key] != value:
            raise BadInputError(f"{key[:30]!r} is given twice, with different values")
        data[key] = value
    return data


def _whole_if_it_is(text: str) -> float:
    """Spreadsheets and data frames write 5 as 5.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _check_depth(source: str) -> None:
    """Each pass removes the innermost brackets of valid JSON. Walking its values takes far longer."""
    brackets = _STRING.sub("", source).encode().translate(_AS_SQUARE, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise BadInputError(_TOO_DEEP)
