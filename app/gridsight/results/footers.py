"""Writes a result's words under its picture, for wherever the picture is shown with nothing else."""

import textwrap
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw

from gridsight.results.result import Result
from gridsight_puzzles.scene.hints import MOST_NUMBERED
from gridsight_puzzles.scene.shapes import PAPER, Colour
from gridsight_puzzles.wording import counted
from gridsight_vision.drawing.fonts import font, in_own_letters

_INK: Colour = (28, 31, 42)
_WARNING: Colour = (170, 60, 0)
_COLUMNS = 60
"""Letters to a line: large enough to read when the picture fills a phone's width."""
_MOST_DOUBTS = 5


def with_footer(image: Image.Image, results: Sequence[Result]) -> Image.Image:
    """A picture with nothing to add keeps its size."""
    lines = [(line, ink) for text, ink in _remarks(results) for line in textwrap.wrap(text, _COLUMNS)]
    if not lines:
        return image
    size = max(12, image.width // 32)
    leading = round(1.35 * size)
    longer = Image.new("RGB", (max(image.width, 32 * size), image.height + leading * (len(lines) + 1)), PAPER)
    longer.paste(image)
    pen = ImageDraw.Draw(longer)
    for row, (line, ink) in enumerate(lines, 1):
        pen.text((size, image.height + leading * row), in_own_letters(line), ink, font(size), "lm")
    return longer


def _remarks(results: Sequence[Result]) -> Iterator[tuple[str, Colour]]:
    for number, result in enumerate(results, 1):
        which = f"Puzzle {number}: " if len(results) > 1 else ""
        if result.message:
            yield which + result.message, _INK if result.status == "solved" else _WARNING
        if result.status == "solved" and result.solution and result.solution.code:
            yield f"{which}Solution code: {result.solution.code}", _INK
        yield from ((which + said.message, _INK) for said in (result.hint, result.nudge) if said)
        steps = result.hint.steps if result.hint else ()
        yield from ((f"{n}. {step.message}", _INK) for n, step in enumerate(steps[:MOST_NUMBERED], 1))
        if len(steps) > MOST_NUMBERED:
            yield f"The hint's text has {counted(len(steps) - MOST_NUMBERED, 'more step')}.", _INK
        for doubt in result.doubts[:_MOST_DOUBTS]:
            yield f"{which}Unsure: {doubt.message}", _WARNING
        if len(result.doubts) > _MOST_DOUBTS:
            yield f"{which}And {len(result.doubts) - _MOST_DOUBTS} more to check.", _WARNING
