"""Names output files so that none is written twice or over an input, and writes them whole or not at all."""

import itertools
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gridsight.cli import terminal
from gridsight.cli.gathering import Gathered
from gridsight_puzzles.errors import BadInputError


class Names:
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
