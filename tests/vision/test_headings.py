"""Which of a page's words are each puzzle's title."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board
from gridsight_vision.drawing.fonts import font
from gridsight_vision.files.pdf_words import words_on
from gridsight_vision.grid import Grid
from gridsight_vision.titles.headings import headings_of
from support.pdfs import one_page

RULES = "Put a number in each cell so that no row or column has the same one twice"
SIZE = 800


def grid_at(left, top):
    """200 pixels wide."""
    board = Board.rectangle(5, 5)
    return Grid(board, 40 * (np.array(geometry.outlines(board)) + 0.5) + (left, top))


def titles(lines, *corners):
    """Each line is its text, its left end and baseline, and its size."""
    drawing = b"".join(
        b"BT/F %d Tf %d %d Td(%b)Tj ET\n" % (size, x, SIZE - y, text.encode()) for text, x, y, size in lines
    )
    words = words_on(one_page(drawing, size=(SIZE, SIZE)), 1, (SIZE, SIZE))
    picture = np.full((SIZE, SIZE, 3), 255, np.uint8)
    return [each.title for each in headings_of(picture, [grid_at(*at) for at in corners], words, False)]


def test_each_board_takes_the_title_above_it():
    lines = [("Weekend puzzles", 100, 40, 30), ("No. 7", 100, 90, 14), ("Easy #8", 400, 90, 14)]
    lines += [("www.example.org", 100, 315, 10), ("Hard one", 100, 390, 14), ("5", 110, 130, 30)]
    found = titles(lines, (100, 100), (400, 100), (100, 400), (400, 400))
    assert found == ["No. 7", "Easy #8", "Hard one", ""]


def test_rules_and_outside_clues_are_not_titles():
    lines = [("Round 2", 100, 60, 18), ("20 points", 480, 60, 18), (RULES, 100, 85, 14)]
    lines += [("Good luck", 100, 102, 14), ("3 1 2", 110, 135, 20)]
    assert titles(lines, (100, 140), (400, 140)) == ["Round 2", "Round 2"]


def test_a_title_outranks_its_subtitle():
    assert titles([("Daily puzzle", 100, 65, 26), ("Level one", 100, 90, 12)], (100, 100)) == ["Daily puzzle"]


def test_captions_belong_to_the_board_above_them():
    lines = [("Puzzle 1", 150, 320, 14), ("Puzzle 2", 150, 620, 14)]
    assert titles(lines, (100, 100), (100, 400)) == ["Puzzle 1", "Puzzle 2"]


def scan():
    image = Image.new("RGB", (SIZE, SIZE), "white")
    ImageDraw.Draw(image).text((100, 60), "Monday number 12", "black", font(24))
    return image


@pytest.mark.needs("tesseract")
@pytest.mark.parametrize("is_turned", [False, True])
def test_tesseract_reads_a_scans_title_whichever_way_is_up(is_turned):
    picture, grid = np.asarray(scan()), grid_at(100, 100)
    if is_turned:
        x, y = grid.polygons.T
        picture, grid = np.rot90(picture).copy(), Grid(grid.board, np.array([y, SIZE - x]).T)
    assert headings_of(picture, [grid], [], may_recognise=True)[0].title == "Monday number 12"


def test_without_tesseract_a_scan_has_no_title(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert headings_of(np.asarray(scan()), [grid_at(100, 100)], [], may_recognise=True)[0].title == ""
