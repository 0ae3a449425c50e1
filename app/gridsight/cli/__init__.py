"""The command line."""

import errno
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gridsight.cli import terminal
from gridsight.cli.dispatch import run_command
from gridsight.cli.quick_parser import values_of
from gridsight_puzzles.errors import BadInputError

_KILLED_BY = 128
"""With a signal's number, the exit status that shells give for it."""


def main() -> None:
    terminal.use_stand_ins()
    try:
        with _tidy_at_sigterm():
            if values := values_of(sys.argv[1:]):
                sys.exit(run_command(sys.argv[1], values))
            _run_with_typer()
    except (BadInputError, terminal.OutputError) as error:
        terminal.complain(f"gridsight: {error}")
        sys.exit(BadInputError.exit_code)
    except BrokenPipeError:  # the reader has had enough, as `head` does
        terminal.abandon(sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(_KILLED_BY + signal.SIGINT)


def _run_with_typer() -> None:
    from gridsight.cli.commands import app

    try:
        app(prog_name="gridsight")
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG):
            raise
        with terminal.printing():  # Typer prints help by itself, and every other write is guarded
            raise


@contextmanager
def _tidy_at_sigterm() -> Iterator[None]:
    """As at Ctrl-C, workers are stopped and half-written files removed."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_KILLED_BY + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
