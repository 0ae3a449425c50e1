"""A title breaks a tie between genres, and costs nothing when there is none."""

import io

import pypdfium2 as pdfium
import pytest

import gridsight
from gridsight.register import RULEBOOKS
from gridsight_puzzles.naming import genres_named
from gridsight_vision.titles import headings
from support.commands import SAMPLES

KENKEN_OR_KILLER = b"""genre: kenken
. . . .
. . . .
. . . .
. . . 1
cages:
r1c1+r1c2=3 r1c3+r1c4+r2c4=9 r2c1+r3c1=5 r2c2+r2c3=5 r3c2+r4c1+r4c2=8 r3c3=4 r3c4+r4c3+r4c4=6
"""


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
    titled = gridsight.export(gridsight.read(KENKEN_OR_KILLER), "pdf")
    with pdfium.PdfDocument(titled) as document:
        document[0].render(2).to_pil().save(scan := io.BytesIO(), "png")
    without_tesseract = gridsight.Options(ocr="builtin")
    [unsure], [sure] = (gridsight.read(source, without_tesseract) for source in (scan.getvalue(), titled))
    assert "but may be" in unsure.doubts[0].message
    assert (sure.puzzle.genre, sure.doubts) == ("kenken", ())


@pytest.mark.parametrize("name", ["sudoku.png", "nurikabe.png", "kami.png"])
def test_an_ordinary_solve_reads_no_title(monkeypatch, name):
    monkeypatch.setattr(headings, "headings_of", lambda *_: pytest.fail("a title was read"))
    assert [result.status for result in gridsight.solve(SAMPLES / name)] == ["solved"]
