"""Reads typed puzzles. It checks their shape; the genre's rulebook then checks their sense."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, get_args

from gridsight_puzzles import layout
from gridsight_puzzles.board import MAX_CELLS, Board, Position
from gridsight_puzzles.formats.text import lists, sides
from gridsight_puzzles.formats.text.drafts import Draft, Line, quoted, spoken
from gridsight_puzzles.formats.text.rows import Row, check_lengths, margin_doubts, split_rows
from gridsight_puzzles.formats.text.settings import Settings, read_settings
from gridsight_puzzles.marks.digit import Digit
from gridsight_puzzles.marks.kind import Kind, NoClue
from gridsight_puzzles.places import Place
from gridsight_puzzles.provenance import doubted
from gridsight_puzzles.puzzle import DotColour, Mark, Puzzle, Spot, Swatch, edited, spot
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.spelling import EMPTY, Spelling

_SWATCH = re.compile(r'(\w+) (".*"|[^"]+?),? (\d{1,3}),? (\d{1,3}),? (\d{1,3})')


def from_draft(draft: Draft, rulebook: Rulebook) -> Puzzle:
    settings = read_settings(draft, rulebook)
    _check_sections(draft, rulebook, settings)
    palette = _palette(draft.sections.get("palette", []))
    # A kind's spelling does not depend on the board's size, which is not known yet.
    stand_in = Puzzle(rulebook.name, Board(settings.tiling, ((0, 0),)), (None,), symbols=settings.symbols)
    kinds = rulebook.kinds_on(stand_in)
    rows, symbols = _clue_rows(draft, kinds, settings)
    has_only_regions = isinstance(kinds["clue"], NoClue) and "region" in kinds
    if has_only_regions and "regions" not in draft.sections:  # the board is typed as its regions
        draft = replace(draft, sections=draft.sections | {"regions": draft.sections["clues"]})
        clues: dict[Position, Any] = dict.fromkeys(_values(rows, kinds["region"].spelling, settings))
    else:
        clues = _values(rows, _with_palette(kinds["clue"].spelling, palette), settings)
    if not 0 < len(clues) <= MAX_CELLS:
        raise rows[0].line.error(f"this board has {len(clues):,} cells; a board has from 1 to {MAX_CELLS:,}")
    board = Board(settings.tiling, tuple(clues), turned=settings.turned)
    if board.tiling == "graph":
        edges = lists.read_pairs(draft.sections.get("edges", []), board.names)
        board = Board.graph(len(board), (pair for _, pair in edges))
    layers = {kind.plural: _layer(draft, kind, settings, board) for kind in kinds.values() if is_layer(kind)}
    puzzle = Puzzle(
        genre=rulebook.name,
        board=board,
        clues=tuple(clues.values()),
        rules=settings.rules,
        palette=tuple(palette.values()),
        symbols=settings.symbols,
    )
    puzzle = replace(puzzle, **layers)
    puzzle = edited(puzzle, _further_marks(draft, rulebook.kinds_on(puzzle), settings, symbols))
    if isinstance(kinds["clue"], Digit) and not settings.symbols:
        _check_zeros(rows)
    _check_boxes(draft, rulebook, puzzle)
    return doubted(puzzle, *margin_doubts(rows))


def is_layer(kind: Kind) -> bool:
    """Whether it has a section that is laid out like the clues."""
    return kind.form == "cell" and kind.name != "clue"


def _check_sections(draft: Draft, rulebook: Rulebook, settings: Settings) -> None:
    known = {"palette", *(kind.plural for kind in rulebook.kinds)}
    known |= {"edges"} if settings.tiling == "graph" else set()
    known |= {f"{colour}_dots" for colour in get_args(DotColour) if "dots" in known}
    laid_out = {kind.plural for kind in rulebook.kinds if kind.form == "cell"}
    for key, lines in draft.sections.items():
        if lines and key not in known:
            raise lines[0].error(f"{rulebook.title} on a {settings.tiling} grid has no '{spoken(key)}'")
        if key in laid_out and sum(len(line.text.replace(" ", "")) for line in lines) > 2 * layout.MAX_WORDS:
            raise lines[0].error(f"this board is too large; a board has up to {MAX_CELLS:,} cells")


def _clue_rows(
    draft: Draft, kinds: Mapping[str, Kind], settings: Settings
) -> tuple[list[Row], list[sides.Symbol]]:
    in_gaps = sides.kind_in_gaps(kinds.values())
    has_blanks = EMPTY not in kinds["clue"].spelling.holes
    may_be_sheet = settings.tiling == "square" and has_blanks and not in_gaps
    lines = draft.sections.get("clues", [])
    has_equals = in_gaps is not None and "=" in in_gaps.beside
    typed = split_rows(
        lines, may_be_sheet, may_run_together=settings.tiling != "graph", has_equals=has_equals
    )
    rows, symbols = sides.without_symbols(in_gaps, typed) if in_gaps else (typed, [])
    if not rows:
        raise draft.start.error("no board follows these settings; they go above their board")
    return rows, symbols


def _with_palette(spelling: Spelling, palette: Mapping[str, Swatch]) -> Spelling:
    """Where cells are colours, a typed palette gives the words for them."""
    if not palette or EMPTY not in spelling.holes:
        return spelling
    named = {word: colour for colour, word in enumerate(palette)}
    return Spelling("a word from the palette", named, has_numbers=False, holes=spelling.holes)


def _values(rows: Sequence[Row], spelling: Spelling, settings: Settings) -> dict[Position, Any]:
    """What stands in each cell, in reading order."""
    for line, words, _ in rows:
        for word in words:
            if word not in spelling.holes and not spelling.knows(word):
                raise line.error(f"{quoted(word)} is not {spelling.wanted}; a comment starts with #")
    check_lengths(rows, settings.tiling)
    words = [word for row in rows for word in row.words]
    if settings.tiling == "graph":
        return {(n,): spelling.read(w) for n, w in enumerate(w for w in words if w not in spelling.holes)}
    lengths = [len(row.words) for row in rows]
    places = chain(*layout.positions(settings.tiling, settings.turned, settings.origin, lengths))
    return {at: spelling.read(w) for at, w in zip(places, words, strict=True) if w not in spelling.holes}


def _layer(draft: Draft, kind: Kind, settings: Settings, board: Board) -> Any:
    """A further word for each cell, laid out like the clues."""
    rows = split_rows(draft.sections.get(kind.plural, []), may_run_together=board.tiling != "graph")
    if not rows:
        return ()
    values = _values(rows, kind.spelling, settings)
    if tuple(values) != board.cells:
        raise rows[0].line.error(f"the '{kind.plural}' must have the same rows, cells and holes as the clues")
    return tuple(values.values())


def _further_marks(
    draft: Draft, kinds: Mapping[str, Kind], settings: Settings, symbols: Sequence[sides.Symbol]
) -> Iterable[Mark]:
    """Those that are not in cells. A dot on a cut edge may be typed on both of its sides."""
    found: dict[Spot, Mark] = {}
    for line, mark in _typed_marks(draft, kinds, settings, symbols):
        if (earlier := found.setdefault(spot(mark), mark)) != mark:
            kind = kinds[mark.kind]
            both = f"{kind.described(earlier.value)} and {kind.described(mark.value)}"
            raise line.error(f"{kind.name_of(mark.place)} has both {both}")
    return found.values()


def _typed_marks(
    draft: Draft, kinds: Mapping[str, Kind], settings: Settings, symbols: Sequence[sides.Symbol]
) -> Iterator[tuple[Line, Mark]]:
    if in_gaps := sides.kind_in_gaps(kinds.values()):
        yield from sides.placed(in_gaps, settings.origin, symbols)
    for colour in get_args(DotColour):
        if lines := draft.sections.get(f"{colour}_dots"):
            pairs = lists.read_pairs(lines, kinds["dot"].board.names)
            yield from ((line, Mark("dot", Place(pair), colour)) for line, pair in pairs)
    for kind in kinds.values():
        if kind.form != "cell":
            yield from lists.read_marks(draft.sections.get(kind.plural, []), kind)


def _palette(lines: Sequence[Line]) -> dict[str, Swatch]:
    palette: dict[str, Swatch] = {}
    for line in (line for line in lines if line.text.strip()):
        found = _SWATCH.fullmatch(" ".join(line.text[:1000].split()))
        name = found and _unquoted(found[2])
        if not found or name is None or max(map(int, found.groups()[2:])) > 255:
            raise line.error(
                "a colour is its word, its name and three levels from 0 to 255: t teal 0 128 128"
            )
        if found[1].lower() in palette:
            raise line.error(f"the palette already has {quoted(found[1])}")
        palette[found[1].lower()] = Swatch(name, (int(found[3]), int(found[4]), int(found[5])))
    return palette


def _unquoted(name: str) -> str | None:
    try:
        plain = str(json.loads(name)) if name.startswith('"') else name
    except ValueError:
        return None
    return plain if plain.isprintable() else None


def _check_zeros(rows: Sequence[Row]) -> None:
    """Large boards are often numbered from 0 to F, and that 0 must not be taken for an empty cell."""
    words = {word for row in rows for word in row.words}
    if len(rows) > 9 and "0" in words and words & {".", "-"}:
        raise next(row.line for row in rows if "0" in row.words).error(
            "0 would be an empty cell, but so is . here; if it is a digit, put 'symbols: 0-F' above"
        )


def _check_boxes(draft: Draft, rulebook: Rulebook, puzzle: Puzzle) -> None:
    """Bars are only decoration, so they must not suggest boxes that the puzzle will not have."""
    if "box" in rulebook.settings and "box" not in draft.settings:
        barred = next((line for line in draft.sections["clues"] if "|" in line.text.strip(" \t|")), None)
        if barred and not rulebook.full_rules(puzzle).box:
            raise barred.error("do these bars mark boxes? Put 'box: 3x3' or 'box: none' above the board")
