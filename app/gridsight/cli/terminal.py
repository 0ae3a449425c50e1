"""Standard output and error, which may be full or lack our characters. Rich loads only for a terminal."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, TextIO

from gridsight_puzzles.wording import escaped

if TYPE_CHECKING:
    from rich.console import Console

_STAND_INS = {"×": "x", "÷": "/", "−": "-", "–": "-", "·": ".", "…": "...", "○": "o", "●": "*", "█": "#"}
_STAND_INS |= dict.fromkeys("─━═╌┄╴╶╸╺", "-") | dict.fromkeys("│┃║╎┆╵╷", "|") | {"╱": "/", "╲": "\\"}
_BOX_DRAWING = range(0x2500, 0x2580)


class OutputError(Exception):
    """Standard output cannot be written, so there is no use in going on."""


def say(message: str, style: str = "dim") -> None:
    """One line, on standard error."""
    message = escaped(message)
    if sys.stderr.isatty():
        _console().print(message, style=style, markup=False, highlight=False, emoji=False, soft_wrap=True)
    else:
        print(message, file=sys.stderr)


def warn(message: str) -> None:
    say(message, "yellow")


def complain(message: str) -> None:
    say(message, "red")


@contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call as each of `total` jobs ends."""
    if total < 2 or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=_console(), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


@cache
def _console() -> "Console":
    from rich.console import Console

    return Console(stderr=True)


def use_stand_ins() -> None:
    """Where a stream lacks a character, a sign gets a plain one of its shape, and a letter its code."""
    codecs.register_error("gridsight", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="gridsight")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    sign = error.object[error.start]
    otherwise = "+" if ord(sign) in _BOX_DRAWING else sign.encode("ascii", "backslashreplace").decode()
    return _STAND_INS.get(sign, otherwise), error.start + 1


@contextmanager
def printing() -> Iterator[None]:
    """Around writes to standard output. They are flushed, or else it raises OutputError."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        cause = (error.strerror or str(error)).lower()
        raise OutputError(f"cannot write to standard output: {cause}") from None


def abandon(stream: TextIO) -> None:
    """Or else Python would try to write the rest again as it ends, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_bytes(data: bytes) -> None:
    with printing():
        rest = memoryview(data)
        while rest:  # an unbuffered stream may take only a part
            rest = rest[sys.stdout.buffer.write(rest) :]
