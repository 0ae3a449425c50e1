"""The `key: value` lines above a board."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gridsight_puzzles.board import Position, Tiling
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import format_of, rules_from_json
from gridsight_puzzles.formats.text.drafts import SECTIONS, Draft, Line, quoted, spoken
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.spelling import symbols_from

_WORDS = {"yes": True, "true": True, "no": False, "false": False, "none": None, "null": None}
_NUMBER = re.compile(r"-?[0-9]{1,7}")
_PAIR = re.compile(r"(-?[0-9]{1,7})\s*[x×,\s]\s*(-?[0-9]{1,7})")


@dataclass(frozen=True)
class Settings:
    tiling: Tiling
    turned: bool
    origin: Position
    """The position of the board's first word."""
    rules: Rules
    symbols: tuple[str, ...]


def read_settings(draft: Draft, rulebook: Rulebook) -> Settings:
    known = ("genre", "grid", "turned", "origin", *rulebook.settings)
    known += ("symbols",) * ("digits" in rulebook.settings or bool(rulebook.symbol_sets))
    for key, line in draft.settings.items():
        if key not in known:
            others = ", ".join(map(spoken, (*known, *SECTIONS)))
            raise line.error(f"{rulebook.title} has no {quoted(spoken(key))}; there are: {others}")
    values = {key: _value(line) for key, line in draft.settings.items()}
    tiling, turned = values.get("grid", rulebook.tilings[0]), values.get("turned", False)
    origin = values.get("origin", [0, 0])
    for key, fits, wanted in (
        ("grid", tiling in rulebook.tilings, " or ".join(rulebook.tilings)),
        ("turned", isinstance(turned, bool), "yes or no"),
        ("origin", isinstance(origin, list), "two whole numbers"),
    ):
        if not fits:
            raise draft.settings[key].error(
                f"'{key}' must be {wanted}, not {quoted(draft.settings[key].text)}"
            )
    rules = {key: _rule(key, values[key], draft.settings[key]) for key in rulebook.settings if key in values}
    symbols = _symbols(draft.settings["symbols"]) if "symbols" in values else ()
    symbols = next(
        (each for each in rulebook.symbol_sets if " ".join(each) == values.get("symbols")), symbols
    )
    return Settings(tiling, turned and tiling in ("hex", "triangle"), tuple(origin), Rules(**rules), symbols)


def _symbols(line: Line) -> tuple[str, ...]:
    """A range such as 0-F, or each symbol in turn."""
    if ends := re.fullmatch(r"([0-9a-z])\s*(?:-|to)\s*([0-9a-z])", line.text.strip(), re.IGNORECASE):
        run = symbols_from(ends[1].lower(), int(ends[2], 36) - int(ends[1], 36) + 1)
        if ends[1].lower() < ends[2].lower():
            return run if ends[2].islower() else tuple(map(str.upper, run))
    words = re.findall(r"[^\s,;]+", line.text)
    return tuple(words[0] if len(words) == 1 else words)


def _value(line: Line) -> Any:
    text = " ".join(line.text.lower().split())
    if pair := _PAIR.fullmatch(text):
        return [int(pair[1]), int(pair[2])]
    return int(text) if _NUMBER.fullmatch(text) else _WORDS.get(text, text)


def _rule(key: str, value: Any, line: Line) -> Any:
    try:
        return getattr(rules_from_json({key: value}), key)
    except BadInputError as error:
        raise line.error(str(error)) from error


def settings_lines(rulebook: Rulebook, puzzle: Puzzle, origin: Position) -> Iterator[str]:
    """Every rule is written, so that a file does not depend on the defaults."""
    yield f"format: {2 if puzzle.symbols else format_of(puzzle)}"
    yield f"genre: {rulebook.name}"
    if len(rulebook.tilings) > 1:
        yield f"grid: {puzzle.board.tiling}"
    if puzzle.board.turned:
        yield "turned: yes"
    if any(origin):
        yield f"origin: {origin[0]} {origin[1]}"
    for key in rulebook.settings:
        yield f"{spoken(key)}: {_written(getattr(puzzle.rules, key))}"
    if puzzle.symbols:
        yield f"symbols: {' '.join(puzzle.symbols)}"


def _written(value: Any) -> str:
    if isinstance(value, tuple):
        return "x".join(map(str, value))
    return next((word for word, meaning in _WORDS.items() if meaning is value), str(value))
