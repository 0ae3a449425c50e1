"""The cell reader, on crops drawn in Pillow's own font, which it was not trained on."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from gridsight_vision.networks import CROP, DOT, EMPTY, LOOKALIKES, OTHER, SHADED, read_glyphs
from gridsight_vision.networks.network import CELL_MODEL
from support.crops import cell, page, written

DIGITS = list("0123456789")


def texts(crops):
    return [glyph.text for glyph in read_glyphs(np.array(crops))]


def test_every_number_is_read():
    numbers = [str(number) for number in range(100)]
    assert texts([cell(number) for number in numbers]) == numbers


def test_letters_are_read_in_either_case():
    letters = "abcdefghjkmnp"
    crops = [cell(letter, height=0.45) for letter in f"{letters}{letters.upper()}LXYZ?"]
    assert texts(crops) == [*letters * 2, *"lXYZ?"]


def test_letters_like_digits_are_read_as_digits():
    assert texts([cell(letter) for letter in "ioIO"]) == [LOOKALIKES[letter] for letter in "ioio"]


def among_cage_lines(pen):
    pen.square(0.5)
    for start, end in pairwise([(-0.1, -0.42), (0.42, -0.42), (0.42, 0.42), (-0.42, 0.42), (-0.42, -0.15)]):
        pen.dashes(start, end)
    pen.text("17", (-0.44, -0.44), 0.2, anchor="lt")


def in_a_box(pen):
    pen.square(0.27)
    pen.line((0.4, -0.13), (0.56, 0), (0.4, 0.13))


def among_dots(pen):
    for corner in product((-0.5, 0.5), repeat=2):
        pen.disc(0.08, "black", centre=corner)
    pen.line((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), width=0.1)


def in_a_triangle(pen):
    pen.line((0, -0.89), (0.77, 0.44), (-0.77, 0.44), (0, -0.89), width=0.04)


def on_a_diagonal(pen):
    pen.square(0.5)
    pen.line((-1, -1), (1, 1), ink="#777")


def on_a_token(pen):
    pen.disc(0.3, "#e33")


@pytest.mark.parametrize(
    "surround", [among_cage_lines, in_a_box, among_dots, in_a_triangle, on_a_diagonal, on_a_token]
)
def test_what_surrounds_a_digit_is_no_part_of_the_text(surround):
    def drawn(text):
        def draw(pen):
            surround(pen)
            pen.text(text, (0, 0), 0.36)

        return page(draw, (-0.5, -0.5, 0.5, 0.5), (CROP, CROP))

    wanted = [EMPTY, *DIGITS]
    assert texts([drawn(text) for text in wanted]) == wanted


@pytest.mark.parametrize(
    "style",
    [
        {"ink": "white", "paper": "black"},
        {"ink": "red", "paper": "yellow"},
        {"ink": "#999", "paper": "white"},
        {"height": 0.21},
        {"height": 0.8},
        {"centre": (0.62, 0.42)},
        {"line": 0.1},
    ],
    ids=str,
)
def test_digits_are_read_in_any_style(style):
    assert texts([cell(digit, **style) for digit in DIGITS]) == DIGITS


def shadowed(crop):
    rows, columns = np.indices((CROP, CROP))
    return (crop * np.where(rows + 2 * columns > 90, 0.55, 1)[..., None]).astype(np.uint8)


SPOILERS = {
    "thumbnail": lambda crop: cv2.resize(
        cv2.resize(crop, (14, 14), interpolation=cv2.INTER_AREA), (CROP, CROP)
    ),
    "dim and blurred": lambda crop: cv2.GaussianBlur(crop, (0, 0), 3) // 3 + 60,
    "dithered": lambda crop: np.asarray(Image.fromarray(crop // 10 * 9).convert("1").convert("RGB")),
    "shadowed": shadowed,
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_spoilt_cells_are_read(spoil):
    wanted = [*DIGITS[1:], EMPTY]
    assert texts([spoil(cell(text)) for text in wanted]) == wanted


def test_european_handwriting_is_read_and_known_for_handwriting():
    one = written([(18, 38), (37, 14), (36, 50)])
    four = written([(27, 13), (18, 38), (46, 37)], [(38, 26), (36, 52)])
    seven = written([(20, 16), (43, 15), (29, 51)], [(24, 35), (46, 33)])
    *by_hand, printed = read_glyphs(np.array([one, four, seven, cell("7")]))
    assert [glyph.text for glyph in by_hand] == ["1", "4", "7"]
    assert np.mean([glyph.handwritten for glyph in by_hand]) > 0.5 > printed.handwritten


def test_pencil_marks_leave_a_cell_empty():
    marks = [
        cell(str(n + 1), height=0.18, centre=(0.22 + n % 3 * 0.28, 0.22 + n // 3 * 0.28)) for n in range(9)
    ]
    assert texts([np.min(marks, axis=0), np.min(marks[3:6], axis=0), marks[0]]) == [EMPTY] * 3


def test_candidates_in_a_row_leave_a_cell_empty():
    rows = [cell(digits, height=0.19, centre=(0.5, 0.58)) for digits in ("45", "149", "2479")]
    assert texts(rows) == [EMPTY] * 3


def test_notes_jotted_along_the_top_leave_a_cell_empty():
    one_two = written([(14, 7), (13, 27)], [(21, 11), (26, 7), (31, 11), (21, 27), (33, 26)])
    assert texts([one_two]) == [EMPTY]


@pytest.mark.parametrize("centre", [(0.5, 0.5), (0.5, 0.44)])
def test_a_small_five_is_a_clue_though_notes_put_theirs_in_the_middle(centre):
    assert texts([cell("5", height=0.19, centre=centre)]) == ["5"]


def test_a_small_e_is_not_a_dot():
    assert texts([cell("e", height=height) for height in (0.35, 0.4, 0.45)]) == ["e"] * 3


def test_print_showing_through_leaves_a_cell_empty():
    behind = [cell(digit, ink="#b8b8b8", paper="#c8c8c8", line=0)[:, ::-1] for digit in "2345679"]
    assert set(texts([np.minimum(cv2.GaussianBlur(crop, (0, 0), 1), cell("")) for crop in behind])) == {EMPTY}


def test_colour_noise_is_not_shading():
    speckle = np.random.default_rng(0).normal(0, 9, (8, 24, 24, 3))
    crops = [
        (cell("") // 3 + 30 + cv2.resize(noise, (CROP, CROP))).clip(0).astype(np.uint8) for noise in speckle
    ]
    assert set(texts(crops)) == {EMPTY}


def test_marks_that_are_not_clues_are_told_apart():
    hatching = written([(12 + 4 * step, 50 if step % 2 else 14) for step in range(11)])
    dot = Image.fromarray(cell(""))
    ImageDraw.Draw(dot).circle((32, 32), 4, "#444")
    tapa = np.minimum(cell("1", height=0.35, centre=(0.3, 0.32)), cell("3", height=0.35, centre=(0.7, 0.68)))
    assert texts([hatching, np.asarray(dot), tapa, cell("W")]) == [SHADED, DOT, OTHER, OTHER]


@pytest.mark.parametrize("degrees", [0, 30, 90, 180, 270, 330])
def test_only_upright_glyphs_are_called_upright(degrees):
    glyphs = read_glyphs(np.array([cell(digit, degrees=degrees) for digit in "23457"]))
    assert (np.mean([glyph.upright for glyph in glyphs]) > 0.5) == (degrees == 0)


def test_mirrored_digits_are_not_upright():
    glyphs = read_glyphs(np.array([cell(digit)[:, ::-1] for digit in "2345679"]))
    assert max(glyph.upright for glyph in glyphs) < 0.5
    assert EMPTY not in [glyph.text for glyph in glyphs]


def test_a_glyph_between_two_digits_is_unsure_and_offers_both():
    blends = [cv2.addWeighted(cell("3"), 1 - share, cell("8"), share, 0) for share in np.linspace(0, 1, 30)]
    least_sure = min(read_glyphs(np.array(blends)), key=lambda glyph: glyph.probability)
    offered, probabilities = zip(*least_sure.candidates, strict=True)
    assert least_sure.probability < 0.8
    assert set(offered[:2]) == {"3", "8"}
    assert list(probabilities) == sorted(probabilities, reverse=True)
    assert sum(probabilities) == pytest.approx(1, abs=1e-2)


def test_flat_cells_are_certainly_empty_and_keep_their_places():
    glyphs = read_glyphs(np.array([cell(""), cell("5"), cell("", paper="navy"), cell("2")] * 110))
    assert [glyph.text for glyph in glyphs] == [EMPTY, "5", EMPTY, "2"] * 110
    assert glyphs[0].candidates == ((EMPTY, 1.0),)


def test_no_crops_give_no_readings():
    assert read_glyphs(np.zeros((0, CROP, CROP, 3), np.uint8)) == []


def test_threads_get_their_own_readings():
    with ThreadPoolExecutor(4) as pool:
        read = list(pool.map(texts, [[cell(digit)] * 8 for digit in DIGITS]))
    assert read == [[digit] * 8 for digit in DIGITS]


def test_the_networks_fit_in_five_megabytes():
    sizes = [model.stat().st_size for model in CELL_MODEL.parent.glob("*.onnx")]
    assert len(sizes) == 4
    assert sum(sizes) < 5_000_000
