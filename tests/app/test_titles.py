"""A title breaks a tie between genres, and costs nothing when there is none."""

import io

import pypdfium2 as pdfium
import pytest

import gridsight
from gridsight.register import RULEBOOKS
from gridsight_puzzles.naming import genres_named
from gridsight_vision.titles import headings
from support.commands import SAMPLES

LOOKS_LIKE_NURIKABE = b"1...\n...3\n.2..\n..4."


@pytest.mark.parametrize(
    ("title", "genres"),
    [
        ("3. KILLER SUDOKU (hard)", {"killer"}),
        ("Sudoku#12", {"sudoku"}),
        ("Loopy and Nurikabe", {"slitherlink", "nurikabe"}),
        ("Origami", set()),
    ],
)
def test_a_title_names_genres_in_whole_words(title, genres):
    assert genres_named(title, RULEBOOKS.values()) == genres


def test_a_title_settles_a_genre_that_was_in_doubt():
    titled = gridsight.export(gridsight.read(LOOKS_LIKE_NURIKABE), "pdf")
    with pdfium.PdfDocument(titled) as document:
        document[0].render(2).to_pil().save(scan := io.BytesIO(), "png")
    without_tesseract = gridsight.Options(ocr="builtin")
    [unsure], [sure] = (gridsight.read(source, without_tesseract) for source in (scan.getvalue(), titled))
    assert "but may be" in unsure.doubts[0].message
    assert (sure.puzzle.genre, sure.doubts) == ("sudoku", ())


@pytest.mark.parametrize("name", ["sudoku.png", "nurikabe.png", "kami.png"])
def test_an_ordinary_solve_reads_no_title(monkeypatch, name):
    monkeypatch.setattr(headings, "headings_of", lambda *_: pytest.fail("a title was read"))
    assert [result.status for result in gridsight.solve(SAMPLES / name)] == ["solved"]
