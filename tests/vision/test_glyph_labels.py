"""The label reader, on crops drawn in Pillow's own font, which it was not trained on."""

import cv2
import numpy as np
import pytest

from gridsight_vision.networks import LABEL_BOX, LABEL_CROP, SUM_SHIFTS, read_labels
from gridsight_vision.networks.labels import SYMBOLS, spelt
from support.crops import page

SUMS = [str(number) for number in range(3, 46)]


def texts(crops):
    return [label.text for label in read_labels(np.array(crops))]


def are_offered(crops, truths):
    """Hard labels need only be among the first candidates, as a puzzle's arithmetic chooses among those."""
    labels = read_labels(np.array(crops))
    return all(truth in dict(label.candidates[:4]) for label, truth in zip(labels, truths, strict=True))


def corner(text, *, height=0.2, caged=True, digit="", ink="black", paper="white"):
    def draw(pen):
        pen.square(0.5, width=0.04, ink=ink)
        if caged:
            pen.dashes((-0.42, -0.42), (0.42, -0.42), ink=ink)
            pen.dashes((-0.42, -0.42), (-0.42, 0.42), ink=ink)
        pen.text(text, (-0.38, -0.37), height, anchor="lt", ink=ink)
        pen.text(digit, (0.03, 0.1), 0.5, ink=ink)

    return page(draw, LABEL_BOX, LABEL_CROP, paper=paper)


@pytest.mark.parametrize(
    "style",
    [{}, {"height": 0.13}, {"height": 0.3}, {"digit": "8"}, {"ink": "#ddd", "paper": "#223"}],
    ids=str,
)
def test_every_sum_is_read_and_so_is_none(style):
    assert texts([corner(text, **style) for text in ["", *SUMS]]) == ["", *SUMS]


def test_sums_are_offered_in_a_thumbnail():
    small = [cv2.resize(corner(text), (36, 20), interpolation=cv2.INTER_AREA) for text in SUMS]
    assert are_offered([cv2.resize(crop, LABEL_CROP[::-1]) for crop in small], SUMS)


def test_operators_are_reported_in_one_spelling():
    printed = {
        "11+": "11+",
        "3-": "3-",
        "240x": "240x",
        "1008x": "1008x",
        "12*": "12x",
        "2/": "2/",
        "3:": "3/",
    }
    assert are_offered([corner(text, caged=False, height=0.18) for text in printed], printed.values())


def test_pencil_notes_are_no_label():
    def draw(pen):
        pen.square(0.5)
        for n in range(6):
            pen.text(str(n + 1), (0.29 * (n % 3 - 1), 0.29 * (n // 3 - 1)), 0.18)

    assert texts([page(draw, LABEL_BOX, LABEL_CROP)]) == [""]


def test_the_sums_beside_a_diagonal_are_read_by_moving_the_box():
    def draw(pen):
        pen.square(0.5, fill="black")
        pen.line((-0.5, -0.5), (0.5, 0.5), ink="white")
        pen.text("17", (0.23, -0.22), 0.28, ink="white")
        pen.text("24", (-0.22, 0.25), 0.28, ink="white")

    boxes = [np.add(LABEL_BOX, SUM_SHIFTS[direction] * 2) for direction in ("across", "down")]
    assert texts([page(draw, box, LABEL_CROP) for box in boxes]) == ["17", "24"]


def columns(*chances):
    return np.array([[column.get(symbol, 0) for symbol in SYMBOLS] for column in chances])


def test_a_symbol_in_neighbouring_columns_counts_once():
    label = spelt(columns({"1": 1}, {"1": 0.3, "": 0.7}, {"1": 1}))
    assert label.candidates == (("11", 0.7), ("1", 0.3))


def test_texts_that_no_label_could_be_are_not_offered():
    assert spelt(columns({"+": 0.6, "4": 0.4}, {"2": 1}, {"x": 1})).candidates == (("42x", 0.4),)
    unreadable = spelt(columns({"+": 1}))
    assert unreadable.text == ""
    assert unreadable.probability < 0.01


def test_an_operator_in_front_is_reported_behind():
    assert spelt(columns({"+": 1}, {"4": 1}, {"2": 1})).text == "42+"


def test_no_crops_give_no_labels():
    assert read_labels(np.zeros((0, *LABEL_CROP, 3), np.uint8)) == []
