"""Finds the inputs in a folder, and leaves our own outputs alone."""

import re
from pathlib import Path

from gridsight.inputs import Input
from gridsight.options import Options
from gridsight.pipeline import pages_of
from gridsight_puzzles.errors import BadInputError

OWN_NAME = re.compile(
    r"\.(solved|read|hint|checked|steps|clean)(-\d+)?\.(png|jpg|webp|pdf|gif|svg|json|txt)$"
)
_SUFFIXES = re.compile(r"\.(json|txt|pdf|png|jpe?g|webp|hei[cf]|avif|gif|tiff?|bmp|sd[kmx]|ss|opensudoku)")
"""Such a file is tried even if it is damaged, so that the user hears of it."""
_TABLES = (".csv", ".tsv")
"""Most such files are about something else, so they are taken only if they hold a puzzle."""


def files_in(path: Path) -> list[Path]:
    """To any depth, in the order that a person would number them. None if `path` is no folder."""
    try:
        if not path.is_dir():
            return []
    except OSError:
        return []  # reading it will say what is wrong
    return [file for file in sorted(path.rglob("*"), key=_natural) if _is_input(file, path)]


def _is_input(path: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    if is_hidden or not path.is_file() or OWN_NAME.search(path.name):
        return False
    try:
        is_picture = Input(str(path), path).is_picture
    except BadInputError:
        is_picture = False
    if not is_picture:
        suffix = path.suffix.lower()
        return _holds_a_puzzle(path) if suffix in _TABLES else bool(_SUFFIXES.fullmatch(suffix))
    from gridsight_vision.files.saving import is_own_output

    return not is_own_output(path)


def _holds_a_puzzle(path: Path) -> bool:
    try:
        return any(page.results[0].puzzle for page in pages_of(Input(str(path), path), "read", Options()))
    except BadInputError:
        return False


def _natural(path: Path) -> list[tuple[int, str]]:
    """Puts page2 before page10."""
    return [(len(part) if part.isdecimal() else 0, part) for part in re.split(r"(\d+)", str(path).casefold())]
