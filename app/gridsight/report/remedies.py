"""The command lines that would settle a result's doubts."""

import json
import os
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridsight.options import Options
from gridsight.register import RULEBOOKS
from gridsight.results.result import Result
from gridsight_puzzles.naming import genres_named
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Mark, Puzzle, in_cell

_ANY = "VALUE"


class Remedy(NamedTuple):
    condition: str
    flags: tuple[str, ...]


def command_line(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def again(command: Sequence[str], result: Result, number: int | None, options: Options) -> list[str]:
    """The words that read this puzzle alone, as it was read. `number` is its place on a page of several."""
    source = f"./{result.source}" if result.source.startswith("-") and result.source != "-" else result.source
    is_paged = result.page > 1 or not result._sighting or result._sighting.input.is_document
    flags = {
        "pages": result.page if is_paged else None,
        "puzzle": options.puzzle or number,
        "genre": options.genre,
        "crop": options.crop and _numbers(options.crop),
        "clue-like": options.clue_like,
        "turn": options.turn,
        "corners": options.corners and _numbers([each for point in options.corners for each in point]),
        "size": options.size and _rule_word(options.size),
        "ocr": None if options.ocr == Options.ocr else options.ocr,
    }
    pairs = [(name, str(value)) for name, value in flags.items() if value is not None]
    pairs += [("rule", f"{key}={_rule_word(value)}") for key, value in options.rules.items()]
    pairs += [("set", f"{place}={value}") for place, value in options.corrections.items()]
    return [
        "gridsight",
        command[0],
        source,
        *command[1:],
        *(w for name, value in pairs for w in (f"--{name}", value)),
    ]


def _numbers(numbers: Sequence[float]) -> str:
    return ",".join(f"{number:g}" for number in numbers)


def _rule_word(value: object) -> str:
    return "x".join(map(str, value)) if isinstance(value, list | tuple) else json.dumps(value)


def remedies(puzzle: Puzzle, doubt: Doubt) -> Iterator[Remedy]:
    """One for each thing that may be so. Where the reader had no guess, the user must fill in the value."""
    if doubt._rule:
        taken = getattr(puzzle.rules, doubt._rule)
        yield Remedy("If it was taken rightly", ("--rule", f"{doubt._rule}={_rule_word(taken)}"))
        other = _rule_word(not taken) if isinstance(taken, bool) else _ANY
        yield Remedy("If not", ("--rule", f"{doubt._rule}={other}"))
    elif not doubt.cells and (genres := genres_named(doubt.message, RULEBOOKS.values()) - {puzzle.genre}):
        for genre in (puzzle.genre or "", *sorted(genres)):
            yield Remedy(f"If it is {RULEBOOKS[genre].title}", ("--genre", genre))
    else:
        is_of_a_cell = len(doubt.cells) == 1
        as_read = (in_cell("clue", doubt.cells[0], puzzle.clues[doubt.cells[0]]),) if is_of_a_cell else ()
        yield from (_setting(puzzle, mark) for mark in doubt._marks or as_read)
        if len(doubt._marks) < 2:
            yield any_correction(puzzle, doubt.cells)


def any_correction(puzzle: Puzzle, cells: Sequence[int]) -> Remedy:
    name = puzzle.board.names[cells[0]] if cells else "CELL"
    return Remedy("To correct a cell", ("--set", f"{name}={_ANY}"))


def _setting(puzzle: Puzzle, mark: Mark) -> Remedy:
    """Only the first kind for each sort of place may go without its name."""
    kinds = RULEBOOKS[puzzle.genre or ""].kinds_on(puzzle)
    kind = kinds[mark.kind]
    is_usual = kind is next(each for each in kinds.values() if each.form == kind.form)
    word = "none" if mark.value is None else kind.spelling.word(mark.value)
    what = f"the player's {word}" if kind.is_entry and mark.value is not None else kind.described(mark.value)
    value = word if is_usual else f"{kind.name}:{word}"
    return Remedy(f"If it is {what}", ("--set", f"{kind.name_of(mark.place)}={value}"))
