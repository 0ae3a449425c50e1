"""Finds and reads boards of coloured paper: KAMI 2's triangles, the first KAMI's squares, and their like.

`finder` makes a sheet from the toolbar, the lattice and the window. `colouring` gives its cells their
papers, `vetting` turns lookalikes away, and `reader` makes the readings.
"""

from gridsight_vision.finders.kami.reader import read_kami

__all__ = ["read_kami"]
