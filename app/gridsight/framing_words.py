"""A crop, corners and a size, as the command line and HTTP write them."""

import re
from dataclasses import replace

from gridsight.options import Options
from gridsight_puzzles.errors import BadInputError


def framed(
    options: Options, crop: str | None, turn: int | None, corners: str | None, size: str | None
) -> Options:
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
