"""Downloads and links."""

import io
import json

import pytest
from pypdf import PdfReader

import gridsight
from support.uploads import ANSWER, CLASHING, blank, opened, picture, saved, sudoku

pytestmark = pytest.mark.needs("chromium")


def test_a_booklet_is_saved_whole_with_its_corrections(user):
    user.upload(saved(picture(), blank(), picture(CLASHING), format="TIFF"), "book.tif")
    first, _ = user.save("Text")
    user.press("Next puzzle")
    second, _ = user.save("Text")
    assert first.startswith("book-page1-sudoku-") and second.startswith("book-page3-sudoku-")
    user.tap_cells("r1c1")
    user.press("1")

    name, text = user.save("Text", "All in this file")
    assert name == "book-all.txt" and b"page 3" in text
    assert [list(result.solution.values) for result in gridsight.solve(text)] == [ANSWER, ANSWER]
    name, annotated = user.save("Your picture", "All in this file", "Answers")
    assert (name, len(PdfReader(io.BytesIO(annotated)).pages)) == ("book-all-annotated-answers.pdf", 2)
    page = PdfReader(io.BytesIO(annotated)).pages[1].images[0].image
    assert any(blue > red + 100 for _, (red, _, blue) in page.getcolors(1 << 20))
    _, clean = user.save("PDF", "All in this file", "Clues only")
    assert [result.puzzle.clues for result in gridsight.read(clean)] == [sudoku().clues] * 2


def test_doubts_go_with_every_export_and_entries_can_be_left_out(user):
    doubt = "r1c1 may be 7."
    puzzle = json.loads(gridsight.export(sudoku(), "json")) | {
        "source": {"doubts": [{"cells": [0], "message": doubt}]}
    }
    user.upload(json.dumps(puzzle | {"entries": [None, 2] + [None] * 14}).encode(), "played.json")
    assert json.loads(user.save("JSON")[1])["entries"][1] == 2
    name, data = user.save("JSON", "Clues only")
    assert name.endswith("-clues.json") and not {"entries", "solution"} & json.loads(data).keys()
    assert doubt in data.decode() and doubt in user.save("Text")[1].decode()
    assert "unsure" in user.save("SVG")[1].decode().lower()
    assert opened(user.save("Your picture")[1]).height > user.view["size"][1]


@pytest.mark.parametrize("has_clipboard", [True, False])
def test_a_link_is_copied_with_or_without_https(user, has_clipboard):
    user.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    user.upload(gridsight.export(sudoku(), "text"), "puzzle.txt")
    user.page.evaluate("async () => await (window.real = navigator.clipboard).writeText('')")
    if not has_clipboard:
        user.page.evaluate("delete Navigator.prototype.clipboard")
    user.press("Save")
    link = user.page.get_by_role("link", name="puzz.link").get_attribute("href")
    user.press("Copy the puzz.link link")
    user.sees("The link is copied.")
    assert (
        user.page.evaluate("real.readText()")
        == link
        == gridsight.export(sudoku(), "puzzlink").decode().strip()
    )
