"""Everything that a caller can ask for, in one place."""

import math
import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from gridsight_puzzles.errors import BadInputError
from gridsight_solvers.effort import Effort, Engine

Ocr = Literal["auto", "builtin", "tesseract"]
Task = Literal["solve", "read", "hint", "check"]
ImageFormat = Literal["png", "jpeg", "webp", "same"]
Format = Literal["json", "text", "svg", "png", "pdf", "puzzlink", "penpa", "tatham", "line", "sudokuwiki"]
Paper = Literal["a4", "letter"]
MOST_ROWS = 100
"""Or columns, of a grid whose size the user gives."""


@dataclass(frozen=True, kw_only=True)
class Options:
    genre: str | None = None
    """Reads the input as this genre, whatever it looks like."""
    rules: Mapping[str, object] = field(default_factory=dict)
    """Overrides rules, written as in the JSON: {"all_dots": False, "box": [2, 3]}."""
    corrections: Mapping[str, str] = field(default_factory=dict)
    """Overrides what was read, written as for --set: {"r3c5": "7", "r1c1-r1c2": "white"}."""
    pages: Container[int] | None = None
    """Which pages to read, from 1. None is all."""
    puzzle: int | None = None
    """Which puzzle of each page to take, from 1 in reading order. None is all."""
    time_limit: float = 10.0
    """Seconds of solving for each puzzle."""
    max_solutions: int = 2
    """How many solutions to list when there are several."""
    ocr: Ocr = "auto"
    engine: Engine = "auto"
    """Which solver looks for an answer that is moves."""
    shortest: bool = False
    """Spends the time limit on finding the fewest moves, and on proving that they are the fewest."""
    crop: tuple[float, float, float, float] | None = None
    """Looks only within this left, top, right and bottom, in pixels."""
    turn: int | None = None
    """The degrees clockwise that put the picture upright. With None, its glyphs tell."""
    corners: Sequence[tuple[float, float]] | None = None
    """The four corners of a grid of squares, in pixels, so that it need not be found."""
    size: tuple[int, int] | None = None
    """That grid's rows and columns."""
    clue_like: str | None = None
    """A cell that holds a clue, such as "r1c3". Numbers that look otherwise are then a player's entries."""
    nudge: bool = False
    """Makes `hint` tell only where to look and what to think of."""

    def __post_init__(self) -> None:
        if not 0 < self.time_limit < math.inf:
            raise BadInputError(f"the time limit must be a number of seconds above 0, not {self.time_limit}")
        if self.max_solutions < 1 or (self.puzzle is not None and self.puzzle < 1):
            raise BadInputError("solutions and puzzles are counted from 1")
        for name, value, known in (("ocr", self.ocr, Ocr), ("engine", self.engine, Engine)):
            if value not in get_args(known):
                raise BadInputError(f"{name} must be one of {', '.join(get_args(known))}, not {value!r}")
        _check_framing(self)


def _check_framing(options: Options) -> None:
    crop, corners, size = options.crop, options.corners, options.size
    if options.turn not in (None, 0, 90, 180, 270):
        raise BadInputError(f"the turn must be 0, 90, 180 or 270 degrees, not {options.turn}")
    if crop and not (len(crop) == 4 and _are_finite(crop) and crop[0] < crop[2] and crop[1] < crop[3]):
        raise BadInputError("the crop must be a left, a top, a right and a bottom, in that order")
    if (corners is None) != (size is None):
        raise BadInputError("give a grid's corners and its size together")
    if corners is not None and [len(point) for point in corners if _are_finite(point)] != [2] * 4:
        raise BadInputError("give four corners, each as x and y")
    if size is not None and not (len(size) == 2 and all(count in range(1, MOST_ROWS + 1) for count in size)):
        raise BadInputError(f"the size must be from 1 to {MOST_ROWS} rows and columns")


def _are_finite(numbers: Sequence[float]) -> bool:
    return all(map(math.isfinite, numbers))


def effort_of(options: Options) -> Effort:
    return Effort(options.time_limit, options.max_solutions, engine=options.engine, shortest=options.shortest)


def with_framing(
    options: Options, crop: str | None, turn: int | None, corners: str | None, size: str | None
) -> Options:
    """Takes a crop, corners and a size as the command line and HTTP write them."""
    if crop:
        left, top, right, bottom = _numbers(crop, 4, "the crop is LEFT,TOP,RIGHT,BOTTOM in pixels")
        options = replace(options, crop=(left, top, right, bottom))
    points = _numbers(corners, 8, "the corners are X,Y,X,Y,X,Y,X,Y in pixels") if corners else []
    counts = re.fullmatch(r"(\d{1,4})[x×,](\d{1,4})", (size or "").strip().lower())
    if size and not counts:
        raise BadInputError(f"the size is ROWSxCOLUMNS, such as 9x9, not {size[:30]!r}")
    return replace(
        options,
        turn=turn,
        corners=tuple(zip(points[::2], points[1::2], strict=True)) or None,
        size=(int(counts[1]), int(counts[2])) if counts else None,
    )


def _numbers(text: str, count: int, expected: str) -> list[float]:
    words = text.replace(",", " ").split()
    if len(words) != count or not all(re.fullmatch(r"-?\d{1,9}(\.\d*)?", word) for word in words):
        raise BadInputError(f"{expected}, not {text[:60]!r}")
    return list(map(float, words))
