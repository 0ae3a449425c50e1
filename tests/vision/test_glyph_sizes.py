"""Glyphs that fill their cells, in a pixel font of our own."""

import numpy as np

from gridsight_vision.detectors.glyph_sizes import with_tall_ones_shrunk
from gridsight_vision.networks import CROP, read_glyphs

PIXELS = {
    "b": "######. .##..## .##..## .##..## .#####. .##..## .##..## .##..## ######.",
    "c": "..####. .##..## ##....# ##..... ##..... ##..... ##....# .##..## ..####.",
    "a": "...#... ..###.. .##.##. ##...## ##...## ####### ##...## ##...## ##...##",
    "9": ".#####. ##...## ##...## ##...## .###### .....## .....## ....##. .####..",
}


def crop(rows, zoom):
    ink = np.kron([[dot == "#" for dot in row] for row in rows.split()], np.ones((zoom, zoom - 1), bool))
    top, left = (CROP - np.array(ink.shape)) // 2
    pixels = np.full((CROP, CROP, 3), 255, np.uint8)
    pixels[top : top + ink.shape[0], left : left + ink.shape[1]][ink] = 0
    return pixels


def test_a_tall_pixel_font_is_read_from_afar():
    crops = np.array([crop(rows, 6) for rows in PIXELS.values()] * 3)
    first = read_glyphs(crops)
    assert [glyph.text for glyph in with_tall_ones_shrunk(crops, first)] == list(PIXELS) * 3


def test_glyphs_of_an_ordinary_size_are_left_as_they_were_read():
    crops = np.array([crop(rows, 3) for rows in PIXELS.values()] * 3)
    first = read_glyphs(crops)
    assert with_tall_ones_shrunk(crops, first) == first
