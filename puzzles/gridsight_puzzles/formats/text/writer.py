"""Writes a puzzle as text."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import get_args

from gridsight_puzzles import layout
from gridsight_puzzles.board import Position
from gridsight_puzzles.formats.text import lists, sides
from gridsight_puzzles.formats.text.drafts import UNSURE
from gridsight_puzzles.formats.text.rows import is_run_together
from gridsight_puzzles.formats.text.settings import settings_lines
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.provenance import FLAWS, provenance_of
from gridsight_puzzles.puzzle import DotColour, Puzzle, Swatch
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import escaped


def to_text(rulebook: Rulebook, puzzle: Puzzle, solution: Solution | None = None) -> str:
    """Read back, it is the same puzzle, with its cells numbered in reading order. A solution is a comment."""
    board, kinds = puzzle.board, rulebook.kinds_on(puzzle).values()
    layers = {
        kind.plural: [*map(kind.spelling.word, getattr(puzzle, kind.plural))]
        for kind in kinds
        if kind.form == "cell"
    }
    # Were every word long, each of its characters would be read as a cell. A margin of holes prevents that.
    rows = layout.rows_of(board, margin=any(words and is_run_together([words]) for words in layers.values()))
    sections = {key: list(_layer(puzzle, rows, words)) for key, words in layers.items() if words}
    if in_gaps := sides.kind_in_gaps(kinds):
        gaps = sides.gaps_for(in_gaps)
        clues = sides.with_symbols(rows, layout.worded(board, rows, layers["clues"]), dict(gaps.values()))
        sections["clues"] = textwrap.dedent("\n".join(clues)).splitlines()
        for colour in get_args(DotColour):
            listed = (mark for mark in in_gaps.marks() if mark.value == colour and mark not in gaps)
            sections[f"{colour} dots"] = lists.pair_lines(board, (mark.place.cells for mark in listed))
    for kind in kinds:
        if kind.form != "cell" and kind is not in_gaps:
            sections[kind.plural] = lists.mark_lines(kind)
    sections["edges"] = lists.pair_lines(board, board.links)
    sections["palette"] = [_swatch(colour, swatch) for colour, swatch in enumerate(puzzle.palette)]
    blocks = [[*settings_lines(rulebook, puzzle, rows[0][0]), *_notes(puzzle)], sections.pop("clues")]
    blocks += [[f"{key}:", *lines] for key, lines in sections.items() if lines]
    if solution:
        lines = ["Solution", *rulebook.style_on(puzzle).text(solution)]
        blocks.append([f"# {line}".rstrip() for line in lines])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _notes(puzzle: Puzzle) -> Iterator[str]:
    known = provenance_of(puzzle)
    yield from (f"{key}: {text}" for key, text in (("title", known.title), ("source", known.source)) if text)
    if known.status in FLAWS:
        yield f"# This puzzle {FLAWS[known.status]}."
    yield from (f"{UNSURE} {escaped(doubt.message)}" for doubt in known.doubts)


def _layer(puzzle: Puzzle, rows: list[list[Position]], words: list[str]) -> Iterator[str]:
    """Boxes are set off by wider spaces and blank lines."""
    worded = layout.worded(puzzle.board, rows, words)
    if not puzzle.rules.box:
        yield from layout.aligned(puzzle.board, worded)
        return
    (height, width), size = puzzle.rules.box, max(map(len, words))
    for number, row in enumerate(worded):
        if number and number % height == 0:
            yield ""
        boxes = (row[start : start + width] for start in range(0, len(row), width))
        yield "   ".join(" ".join(word.rjust(size) for word in box) for box in boxes)


def _swatch(colour: int, swatch: Swatch) -> str:
    name = swatch.name
    if not re.fullmatch(r"[A-Za-z0-9-]+( [A-Za-z0-9-]+)*", name):
        # Escapes keep these from being taken for a comment or for spacing.
        name = re.sub(r"[# ]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(name))
    return f"{colour} {name} {' '.join(map(str, swatch.rgb))}"
