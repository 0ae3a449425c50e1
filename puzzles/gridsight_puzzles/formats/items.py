"""What a puzzle file is a list of. One bad item costs only itself."""

from collections.abc import Callable
from typing import ParamSpec

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.puzzle import Puzzle

Item = Puzzle | BadInputError
"""A puzzle, or in its place what is wrong with it."""

Arguments = ParamSpec("Arguments")


def attempt(read: Callable[Arguments, Puzzle], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Item:
    try:
        return read(*args, **kwargs)
    except BadInputError as error:
        return BadInputError(str(error))  # without its traceback, which would keep the whole file alive
