"""The command line."""

import atexit
import errno
import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gridsight.cli import streams
from gridsight.cli.commands import app
from gridsight.cli.terminal import complain
from gridsight_puzzles.errors import BadInputError

_OBJECTS_BETWEEN_SWEEPS = 100_000
_KILLED_BY = 128
"""With a signal's number, the exit status that shells give for it."""


def main() -> None:
    # Most objects come from imports and live to the end. Sweeping them costs a tenth of a short run.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    atexit.register(gc.freeze)
    streams.use_stand_ins()
    try:
        with _tidy_at_sigterm():
            _run()
    except (BadInputError, streams.OutputError) as error:
        complain(f"gridsight: {error}")
        sys.exit(BadInputError.exit_code)


def _run() -> None:
    try:
        app(prog_name="gridsight")
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG):
            raise
        with streams.printing():  # typer prints help by itself, and every other write is guarded
            raise


@contextmanager
def _tidy_at_sigterm() -> Iterator[None]:
    """As at Ctrl-C, workers are stopped and half-written files removed."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_KILLED_BY + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
