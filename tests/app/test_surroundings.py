"""Titles, captions and buttons that stand close to a board, and are no part of it."""

from dataclasses import replace
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import gridsight
from benchmarks.synthetic.drawing.pictures import draw
from benchmarks.synthetic.drawing.style import DARK, Style, Theme
from support.commands import SAMPLES

PITCH = 60


def drawn(genre, **style):
    """The sample's result, its picture, a pen on that, and the centres of its cells."""
    [truth] = gridsight.solve(SAMPLES / f"{genre}.json")
    picture = draw(truth.puzzle, Random(0), Style(pitch=PITCH, margin=2.5, **style))
    image = Image.fromarray(picture.image)
    return truth, image, ImageDraw.Draw(image), picture.centres


def assert_sure_and_right(image, truth):
    [result] = gridsight.solve(image, gridsight.Options(ocr="builtin"))
    assert (result.puzzle.marks, result.solution, result.doubts) == (truth.puzzle.marks, truth.solution, ())


def test_a_clock_above_a_plain_block_is_no_sum():
    truth, image, pen, centres = drawn("kakuro", theme=replace(DARK, tint=(70, 70, 70), line=(170, 170, 170)))
    left, top = centres.min(axis=0) - PITCH
    pen.text((left + 3.8 * PITCH, top - 0.8 * PITCH), "12", "white", ImageFont.load_default(16), "mm")
    assert_sure_and_right(image, truth)


def test_a_title_beyond_the_outside_clues_is_no_keypad():
    truth, image, pen, centres = drawn("skyscrapers")
    left, top = centres.min(axis=0)
    for column, text in enumerate(["25", "12"], 1):
        pen.text((left + column * PITCH, top - 2 * PITCH), text, "black", ImageFont.load_default(28), "mm")
    assert_sure_and_right(image, truth)


def test_buttons_in_the_colour_of_the_cells_are_no_lost_cells():
    tint = (215, 225, 245)
    truth, image, pen, centres = drawn("nurikabe", theme=replace(Theme(), cell=tint), lines="tiles")
    left, bottom = centres[:, 0].min(), centres[:, 1].max()
    for x in left + np.array([0, 2.5]) * PITCH:
        pen.rounded_rectangle((x, bottom + 1.2 * PITCH, x + 1.5 * PITCH, bottom + 2 * PITCH), 8, tint)
    assert_sure_and_right(image, truth)
