"""Finds and reads boards of coloured paper: KAMI 2's triangles, the first KAMI's squares, and their like.

A paper is one of a level's colours, and grain is its texture. `finder` finds the screen's layout, `colouring`
gives each cell its paper, `lookalikes` turns other pictures away, and `reader` makes the readings.
"""

from collections.abc import Iterator

from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.kami.first_look import promising_part
from gridsight_vision.networks import Ocr
from gridsight_vision.reading import Reading


def read_kami(picture: Pixels, ocr: Ocr = "builtin") -> Iterator[Reading]:
    """Readings of the picture's board of coloured paper, best first. None, and soon, if it shows none."""
    if content := promising_part(picture):
        from gridsight_vision.finders.kami.reader import readings  # most pictures never need it

        yield from readings(picture, content, ocr)
