"""The side reader, on crops drawn with Pillow. Each side runs along y = 0, with its own cell below."""

import cv2
import numpy as np
import pytest

from gridsight_vision.networks import SIDE_CROP, SIDE_SPAN, SIGNS, read_sides
from support.crops import cell, page, side


def read(*drawings):
    box = np.array([-1, -1, 1, 1]) * SIDE_SPAN / 2
    return read_sides(np.array([page(drawing, box, (SIDE_CROP, SIDE_CROP)) for drawing in drawings]))


def signs(*drawings):
    return [SIGNS[best] for best in read(*drawings).signs.argmax(axis=1)]


def rule(pen, **style):
    pen.line((-1, 0), (1, 0), **style)


@pytest.mark.parametrize(
    "style",
    [
        {},
        {"diameter": 0.13},
        {"diameter": 0.42},
        {"line": 0.12, "diameter": 0.3},
        {"line": 0},
        {"ink": "#aaa"},
        {"paper": "#cfe8cf"},
        {"paper": "#202028", "ink": "#ddd"},
        {"offset": 0.05},
    ],
    ids=str,
)
def test_dots_are_read_by_the_lightness_of_their_centres(style):
    probabilities = read_sides(np.array([side(fill, **style) for fill in (None, "white", "black")])).signs
    assert probabilities.argmax(axis=1).tolist() == [0, 1, 2]
    assert probabilities.sum(axis=1) == pytest.approx(1)


def test_round_digits_beside_a_line_are_not_dots():
    columns = [np.vstack([cell(digit, height=0.8)] * 2) for digit in "0689"]
    crops = [
        cv2.resize(column[42:86, 10:54], (SIDE_CROP, SIDE_CROP), interpolation=cv2.INTER_AREA)
        for column in columns
    ]
    assert read_sides(np.array(crops)).signs[:, 0].min() > 0.9


@pytest.mark.parametrize("half", [0.25, 0.33])
@pytest.mark.parametrize("filled", [False, True])
def test_a_sign_between_boxes_is_less_when_it_points_at_the_own_cell(half, filled):
    def between_boxes(pen, way):
        for y in (-0.5, 0.5):
            pen.square(half, centre=(0, y))
        corners = [(-0.13, -0.08 * way), (0, 0.08 * way), (0.13, -0.08 * way)]
        if way and filled:
            pen.polygon(corners, "black")
        elif way:
            pen.line(*corners, width=0.03)

    drawings = [lambda pen, way=way: between_boxes(pen, way) for way in (1, -1, 0)]
    assert signs(*drawings) == ["less", "greater", "none"]
    assert read(*drawings).cages.max() < 0.5


def test_signs_on_a_line_are_told_apart():
    def on_a_line(pen, strokes):
        rule(pen, ink="#ccc")
        pen.square(0.15, ink="white", fill="white")
        for stroke in strokes:
            pen.line(*stroke, width=0.03)

    marks = {
        "equal": [[(-0.1, y), (0.1, y)] for y in (-0.045, 0.045)],
        "cross": [[(-0.09, y), (0.09, -y)] for y in (-0.09, 0.09)],
        "other": [[(-0.28, -0.06), (0.28, -0.06), (0.28, 0.06), (-0.28, 0.06), (-0.28, -0.06)]],
    }
    assert signs(*[lambda pen, mark=mark: on_a_line(pen, mark) for mark in marks.values()]) == list(marks)


@pytest.mark.parametrize("inset", [0.06, 0.15])
@pytest.mark.parametrize("walls", [(True, True), (True, False), (False, True), (False, False)], ids=str)
def test_a_cage_line_is_found_in_the_cell_that_holds_it(inset, walls):
    def caged(pen):
        rule(pen)
        for y, is_walled in zip((inset, -inset), walls, strict=True):
            if is_walled:
                pen.dashes((-0.5, y), (0.5, y))
        if not any(walls):
            for x in (inset - 0.5, 0.5 - inset):
                pen.dashes((x, -0.5), (x, 0.5))

    assert tuple(read(caged).cages[0] > 0.5) == walls


def test_a_heavy_line_is_a_stroke_and_no_cage():
    marks = read(
        lambda pen: rule(pen, width=0.12),
        lambda pen: rule(pen, width=0.015, ink="#aaa"),
        lambda pen: pen.dashes((-0.5, 0), (0.5, 0)),
        lambda pen: None,
    )
    assert (marks.stroke > 0.5).tolist() == [True, False, False, False]
    assert marks.cages.max() < 0.5


def test_lines_across_a_side_are_counted():
    def crossed(pen, xs):
        rule(pen, ink="#bbb")
        for x in xs:
            pen.line((x, -1), (x, 1), width=0.05)

    marks = read(*[lambda pen, xs=xs: crossed(pen, xs) for xs in ([], [0], [-0.08, 0.08])])
    assert marks.links.argmax(axis=1).tolist() == [0, 1, 2]


def test_no_crops_give_no_marks():
    marks = read_sides(np.zeros((0, SIDE_CROP, SIDE_CROP, 3), np.uint8))
    assert [part.shape for part in marks] == [(0, len(SIGNS)), (0, 2), (0, 3), (0,)]
