import sys

import numpy as np
import pytest

from gridsight_puzzles.errors import BadInputError
from gridsight_vision.networks import EMPTY, read_glyphs, require_ocr
from gridsight_vision.networks.glyph import TEXTS
from gridsight_vision.networks.inputs import cell_inputs
from gridsight_vision.networks.tesseract import consulted
from support.crops import cell


def four_or_seven(ocr, *beliefs_in_seven):
    """What printed 4s are taken for, when the network believes so much in 7s."""
    probabilities = np.zeros((len(beliefs_in_seven), len(TEXTS)))
    probabilities[:, TEXTS.index("7")] = beliefs_in_seven
    probabilities[:, TEXTS.index("4")] = 1 - np.array(beliefs_in_seven)
    blended = consulted(cell_inputs(np.array([cell("4")] * len(probabilities))), probabilities, ocr)
    assert blended.sum(axis=1) == pytest.approx(1)
    return [TEXTS[index] for index in blended.argmax(axis=1)]


@pytest.mark.needs("tesseract")
def test_a_second_opinion_settles_only_close_calls():
    assert four_or_seven("auto", 0.9, 0.52) == ["7", "4"]


@pytest.mark.needs("tesseract")
def test_as_the_reader_it_overrules_the_network():
    assert four_or_seven("tesseract", 0.999) == ["4"]


@pytest.mark.needs("tesseract")
def test_its_readings_keep_their_places():
    crops = np.array([cell("3"), cell(""), cell("25", ink="white", paper="black"), cell("X")])
    assert [glyph.text for glyph in read_glyphs(crops, "tesseract")] == ["3", EMPTY, "25", "X"]


def test_it_is_left_alone_when_every_glyph_is_sure(monkeypatch):
    monkeypatch.setitem(sys.modules, "pytesseract", None)
    crops = np.array([cell("3"), cell("7")])
    assert read_glyphs(crops, "auto") == read_glyphs(crops, "builtin")


def test_asking_for_a_missing_tesseract_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadInputError, match=r"not installed.*apt install tesseract-ocr"):
        require_ocr("tesseract")
    assert four_or_seven("auto", 0.52) == ["7"]


@pytest.mark.needs("tesseract")
def test_missing_language_data_matters_only_when_it_was_asked_for(monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    assert four_or_seven("auto", 0.52) == ["7"]
    with pytest.raises(BadInputError, match="does not run"):
        four_or_seven("tesseract", 0.52)
