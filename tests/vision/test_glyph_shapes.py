"""The shape reader, on crops drawn with Pillow."""

import numpy as np
import pytest

from gridsight_vision.networks import CROP, FIGURES, TRAITS, read_shapes
from support.crops import cell, page, written


def drawn(*steps, paper="white", line="black"):
    def draw(pen):
        pen.square(0.5, width=0.03, ink=line)
        for step in steps:
            step(pen)

    return page(draw, (-0.5, -0.5, 0.5, 0.5), (CROP, CROP), paper=paper)


def five(pen):
    pen.text("5", (0, 0), 0.5)


def found(crop):
    figures, traits = read_shapes(crop[None])
    return FIGURES[figures[0].argmax()], {
        trait for trait, p in zip(TRAITS, traits[0], strict=True) if p > 0.5
    }


STAR = [(r * np.sin(n * np.pi / 5), -r * np.cos(n * np.pi / 5)) for n, r in enumerate([0.4, 0.17] * 5)]


@pytest.mark.parametrize(
    ("figure", "steps"),
    [
        ("light disc", [lambda pen: pen.disc(0.38, "white", ink="black")]),
        ("light disc", [lambda pen: pen.disc(0.42, "white", ink="black"), five]),
        ("dark disc", [lambda pen: pen.disc(0.38, "black")]),
        ("dark disc", [five, lambda pen: pen.disc(0.36, "#777", centre=(0.08, -0.05))]),
        ("square", [lambda pen: pen.square(0.33, ink="#bbb", fill="#bbb")]),
        ("star", [lambda pen: pen.polygon(STAR, "black")]),
        ("cross", [lambda pen, y=y: pen.line((-0.15, y), (0.15, -y), width=0.04) for y in (-0.15, 0.15)]),
        (
            "moon",
            [lambda pen: pen.disc(0.3, "#48e"), lambda pen: pen.disc(0.27, "white", centre=(-0.16, -0.1))],
        ),
        (
            "flag",
            [
                lambda pen: pen.line((-0.15, -0.35), (-0.15, 0.35), width=0.06),
                lambda pen: pen.polygon([(-0.15, -0.35), (0.3, -0.15), (-0.15, 0.05)], "red"),
            ],
        ),
        (
            "tree",
            [
                lambda pen: pen.line((0, 0), (0, 0.4), width=0.12, ink="#642"),
                lambda pen: pen.disc(0.28, "#2a3", centre=(0, -0.12)),
            ],
        ),
    ],
)
def test_figures_are_named(figure, steps):
    assert found(drawn(*steps)) == (figure, set())


def test_a_hollow_disc_is_dark_in_a_dark_theme():
    crop = drawn(lambda pen: pen.disc(0.38, "#222", ink="white"), paper="#222", line="#888")
    assert found(crop)[0] == "dark disc"


@pytest.mark.parametrize(
    ("trait", "step"),
    [
        ("falling", lambda pen: pen.line((-1, -1), (1, 1), ink="#888")),
        ("rising", lambda pen: pen.line((-1, 1), (1, -1), ink="#888")),
        ("path", lambda pen: pen.line((-1, 0), (0, 0), (0, 1), width=0.25, ink="#ccc")),
        ("label", lambda pen: pen.text("17", (-0.44, -0.44), 0.18, anchor="lt")),
    ],
)
def test_traits_are_seen_with_or_without_a_digit(trait, step):
    assert found(drawn(step)) == found(drawn(step, five)) == ("none", {trait})


def test_pencil_notes_are_notes():
    steps = [
        lambda pen, n=n: pen.text(str(n + 1), (n % 3 * 0.29 - 0.29, n // 3 * 0.29 - 0.29), 0.18)
        for n in (1, 3, 8)
    ]
    assert found(drawn(*steps)) == ("none", {"notes"})


def test_texts_fills_and_scribbles_are_nothing():
    crops = [cell(text) for text in [*"0123456789ABCD", "10", "28"]]
    crops += [cell("", paper="#9cf"), cell("8", paper="black", ink="white")]
    crops += [written([(12 + 4 * step, 50 if step % 2 else 14) for step in range(11)])]
    assert [found(crop) for crop in crops] == [("none", set())] * len(crops)


def test_no_crops_give_no_shapes():
    figures, traits = read_shapes(np.zeros((0, CROP, CROP, 3), np.uint8))
    assert (figures.shape, traits.shape) == ((0, len(FIGURES)), (0, len(TRAITS)))
