"""Standard output and error, which may be full, or may lack our characters."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_STAND_INS = {"×": "x", "÷": "/", "−": "-", "–": "-", "·": ".", "…": "...", "○": "o", "●": "*", "█": "#"}
_STAND_INS |= dict.fromkeys("─━═╌┄╴╶╸╺", "-") | dict.fromkeys("│┃║╎┆╵╷", "|") | {"╱": "/", "╲": "\\"}
_BOX_DRAWING = range(0x2500, 0x2580)


class OutputError(Exception):
    """Standard output cannot be written, so there is no use in going on."""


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
        with suppress(OSError):  # Python would try the rest again as it ends, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise  # the reader has had enough, as `head` does; typer ends in silence
        cause = (error.strerror or str(error)).lower()
        raise OutputError(f"cannot write to standard output: {cause}") from None


def print_bytes(data: bytes) -> None:
    with printing():
        rest = memoryview(data)
        while rest:  # an unbuffered stream may take only a part
            rest = rest[sys.stdout.buffer.write(rest) :]
