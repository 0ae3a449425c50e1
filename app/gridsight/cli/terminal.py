"""Messages and progress, on standard error. Rich is loaded only for a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from gridsight_puzzles.wording import escaped

if TYPE_CHECKING:
    from rich.console import Console


def say(message: str, style: str = "dim") -> None:
    """`message` is one line."""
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
