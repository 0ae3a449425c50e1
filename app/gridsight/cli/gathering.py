"""From the command's arguments to inputs: folders are opened, and our own outputs are left alone."""

import sys
from dataclasses import dataclass
from pathlib import Path

from gridsight.batches.folders import OWN_NAME, files_in
from gridsight.inputs import Input, input_from
from gridsight_puzzles.formats.sniffing import MAX_FILE_BYTES


@dataclass(frozen=True)
class Gathered:
    input: Input
    home: Path
    """The folder in which its outputs belong by default."""
    name: Path
    """Its file's name, with the way to it from the folder that was given."""


def gather(arguments: list[str]) -> list[Gathered]:
    gathered = []
    for argument in dict.fromkeys(arguments):
        input = (
            Input("-", sys.stdin.buffer.read(MAX_FILE_BYTES + 1)) if argument == "-" else input_from(argument)
        )
        path = input.content
        if not isinstance(path, Path):
            gathered.append(Gathered(input, Path(), Path("puzzle")))
        elif files := files_in(path):
            gathered += [Gathered(input_from(file), path, file.relative_to(path)) for file in files]
        elif not OWN_NAME.search(path.name) or not _has_original_among(path, arguments):
            gathered.append(Gathered(input, path.parent, Path(path.name)))
    return gathered


def _has_original_among(output: Path, arguments: list[str]) -> bool:
    """`solve *.png` names the last run's outputs too."""
    original = Path(OWN_NAME.sub("", str(output)))
    return any(original in (path, path.parent / path.stem) for path in map(Path, arguments))
