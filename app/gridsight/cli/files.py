"""A command's files: its inputs are gathered, and its outputs are named and written whole or not at all."""

import itertools
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from gridsight.batches.folders import OWN_NAME, files_in
from gridsight.cli import terminal
from gridsight.inputs import Input, input_from
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.sniffing import MAX_FILE_BYTES


class Gathered(NamedTuple):
    input: Input
    home: Path
    """The folder in which its outputs belong by default."""
    name: Path
    """Its file's name, with the way to it from the folder that was given."""


def gather(arguments: list[str]) -> list[Gathered]:
    """Folders are opened, and our own outputs are left alone."""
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


class Names:
    """Names outputs so that none is written twice, or over an input."""

    def __init__(self, inputs: Iterable[Gathered]) -> None:
        paths = (gathered.input.content for gathered in inputs)
        self._inputs = {_identity(path) for path in paths if isinstance(path, Path)}
        self._taken: set[str] = set()

    def beside(self, gathered: Gathered, folder: Path | None, ending: str) -> Path:
        """picture.png gives picture.solved.png; then picture.jpg gives picture.jpg.solved.png."""
        base = (folder or gathered.home) / gathered.name
        short, long = (base.parent / (start + ending) for start in (base.stem, base.name))
        return self._first_free(itertools.chain([short], _numbered(long)))

    def chosen(self, path: Path) -> Path:
        """A name that the user gave; later uses of it are numbered."""
        if _identity(path) in self._inputs:
            raise BadInputError(f"{path} is an input, and inputs are never overwritten; choose another name")
        return self._first_free(_numbered(path))

    def _first_free(self, paths: Iterator[Path]) -> Path:
        path = next(p for p in paths if _identity(p) not in self._taken and _identity(p) not in self._inputs)
        self._taken.add(_identity(path))
        return path


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def _identity(path: Path) -> str:
    return os.path.realpath(path).casefold()  # many file systems ignore case


def names_a_file(output: Path | None, suffixes: Iterable[str]) -> bool:
    """Whether -o gives a file, of a kind that can be written, rather than a folder."""
    if not output or not output.suffix or output.is_dir():
        return False
    if output.suffix.lower() not in suffixes:
        raise BadInputError(
            f"cannot write {output}: name a folder, or a file that ends in {' or '.join(suffixes)}"
        )
    return True


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes its place at `path` only once it is complete."""
    partial = path.with_name(f".gridsight-{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise BadInputError(f"cannot write {path}: {cause}; choose another place") from None
    finally:
        with suppress(OSError):
            partial.unlink()
    terminal.say(f"wrote {path}")


def write(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
