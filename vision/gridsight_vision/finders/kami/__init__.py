"""Finds and reads boards of coloured paper: KAMI 2's triangles, the first KAMI's squares, and their like.

`finder` makes a sheet from the toolbar, the lattice and the window. `colouring` gives its cells their
papers, `vetting` turns lookalikes away, and `reader` makes the readings.
"""

from collections.abc import Iterator

from gridsight_vision.arrays import Pixels
from gridsight_vision.finders.kami.glance import glance
from gridsight_vision.networks import Ocr
from gridsight_vision.reading import Reading


def read_kami(picture: Pixels, ocr: Ocr = "builtin") -> Iterator[Reading]:
    """Readings of the picture's board of coloured paper, best first. None, and soon, if it shows none."""
    if content := glance(picture):
        from gridsight_vision.finders.kami.reader import readings  # most pictures never need it

        yield from readings(picture, content, ocr)
