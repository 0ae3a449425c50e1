"""Sorts the lines of a file into puzzles, and each puzzle's into settings and sections."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import FORMATS

SECTIONS = (
    "clues",
    "entries",
    "regions",
    "palette",
    "edges",
    "white_dots",
    "black_dots",
    "cages",
    "signs",
    "lines",
    "outside",
    "sums",
    "runs",
    "walls",
)
_NOTES = ("title", "source", "unsure", "author", "date", "difficulty", "level", "rating", "comment", "sep")
"""Settings that are for people, or for a spreadsheet."""
UNSURE = "# unsure:"
"""A doubt is written as a comment, so that releases that do not know of it pass it over."""
_WHOLE_NOTE = re.compile(r'[\s"]*(?:# (?=unsure:)|(?=title\s*:|source\s*:))(.*)', re.IGNORECASE)
"""Its # is part of it, as in "Puzzle #4"."""
_SHEET_PADDING = ' \t,;"'
_HEADING = re.compile(r"\s*([a-z][a-z\s_-]{0,30}?)\s*(?::(?!//)|=(?!=))(.*)", re.IGNORECASE)
SHEET_ERROR = r"(?:N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!)"
"""After a #, it is a spreadsheet's cell and no comment, so the rest of its row must not be lost."""
_COMMENT = re.compile(rf"#(?!{SHEET_ERROR}).*|(?<!\S)//.*")
_LOOKALIKES = str.maketrans("–—−·’●○", "---.'*o")
"""What word processors and other programs write in place of our characters."""


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> BadInputError:
        return BadInputError(f"line {self.number}: {cause}")


@dataclass
class Draft:
    """One puzzle's lines, not yet understood."""

    start: Line
    settings: dict[str, Line] = field(default_factory=dict)
    sections: dict[str, list[Line]] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)
    fault: BadInputError | None = None


def quoted(text: str) -> str:
    """A user's text, made fit for a one-line message."""
    return repr(text if len(text) <= 30 else text[:27] + "...")


def spoken(key: str) -> str:
    return key.replace("_", " ")


def lines_of(text: str) -> Iterator[Line]:
    """Without comments and blank lines. A line of tabs is kept: it may be a spreadsheet's empty row."""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if ":" in line and (note := _WHOLE_NOTE.fullmatch(line)):
            yield Line(number, note[1])
            continue
        plain = line if line.isascii() else unicodedata.normalize("NFKC", line).translate(_LOOKALIKES)
        if (kept := _COMMENT.sub("", plain)).strip(" "):
            yield Line(number, kept)


def drafts(lines: Iterable[Line], genres: Container[str]) -> list[Draft]:
    """A puzzle is its settings and then its sections, so a setting after a section starts the next."""
    found: list[Draft] = []
    notes: list[tuple[str, str]] = []
    section = "clues"
    for line in lines:
        key, value = parted(line, genres)
        if key == "format":
            _check_format(value)
            continue
        if key in _NOTES:
            notes.append((key, value.text))
            continue
        if key and found and not any(_is_typed(row) for rows in found[-1].sections.values() for row in rows):
            found[-1].sections.clear()  # a spreadsheet's empty rows were no board after all
        is_setting = key is not None and key not in SECTIONS
        if not found or (is_setting and found[-1].sections):
            found.append(Draft(line))
            section = "clues"
        draft = found[-1]
        if _is_typed(line):
            draft.notes += notes
            notes.clear()
        if key in draft.settings or key in draft.sections:
            draft.fault = draft.fault or line.error(f"this puzzle already has its '{spoken(key)}'")
        elif key and is_setting:
            draft.settings[key] = value
        else:
            section = key or section
            draft.sections.setdefault(section, []).extend([value] if value.text else [])
    for last in found[-1:]:
        last.notes += notes
    return _without_stray_settings(found)


def _without_stray_settings(found: list[Draft]) -> list[Draft]:
    """Settings under a board were meant for it, so it must not be solved without them."""
    kept = found[:1]
    for draft in found[1:]:
        if "genre" in draft.settings or draft.sections:
            kept.append(draft)
        else:
            kept[-1].fault = kept[-1].fault or draft.start.error("settings go above their board")
    return kept


def _is_typed(line: Line) -> bool:
    return bool(line.text.strip(_SHEET_PADDING))


def parted(line: Line, genres: Container[str]) -> tuple[str | None, Line]:
    """The key that a line starts with, if any, and the rest. A genre's name may stand without its key."""
    padding = _SHEET_PADDING if line.text.lstrip(" \t,;").startswith('"') else " \t,;"
    plain = line.text.strip(padding)
    if heading := _HEADING.fullmatch(plain):
        return re.sub(r"[\s_-]+", "_", heading[1].lower()), Line(line.number, heading[2].strip(padding))
    return ("genre", Line(line.number, plain)) if genre_name(plain) in genres else (None, line)


def genre_name(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def _check_format(value: Line) -> None:
    if value.text not in map(str, FORMATS):
        raise value.error(
            f"'format' is {quoted(value.text)}, and this version reads up to format {FORMATS[-1]};"
            " upgrade gridsight"
        )
