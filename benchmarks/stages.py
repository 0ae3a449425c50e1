"""Where the time goes, from a picture file to an annotated one."""

from typing import NamedTuple

import numpy as np

import gridsight
from benchmarks.measuring import cpu_seconds
from gridsight.results.annotating import annotate
from gridsight_vision.files.loading import open_page
from gridsight_vision.files.saving import encode
from gridsight_vision.finders import find_grids
from gridsight_vision.finders.kami import read_kami


class Stages(NamedTuple):
    """CPU seconds."""

    decode: float
    find: float
    """A board of coloured paper is read as it is found."""
    read: float
    solve: float
    draw: float
    encode: float
    read_and_solved: float
    """The first four together, measured in one call."""


def time_stages(data: bytes) -> tuple[str | None, Stages]:
    """The picture's genre, and its times. Reading and solving are each the difference between two calls."""
    results, image = gridsight.solve(data), open_page(data, 1).image
    picture, annotated = np.asarray(image), annotate(results, image)
    decode = cpu_seconds(lambda: open_page(data, 1))
    find = cpu_seconds(lambda: next(read_kami(picture, "auto"), None) or find_grids(picture))
    read = cpu_seconds(lambda: gridsight.read(data))
    solved = cpu_seconds(lambda: gridsight.solve(data))
    return results[0].puzzle.genre if results[0].puzzle else None, Stages(
        decode=decode,
        find=find,
        read=max(read - find - decode, 0),
        solve=max(solved - read, 0),
        draw=cpu_seconds(lambda: annotate(results, image)),
        encode=cpu_seconds(lambda: encode(annotated, "png")),
        read_and_solved=solved,
    )
