"""Nothing that the user has done is lost."""

import pytest
from playwright.sync_api import expect

from support.browsing import User
from support.uploads import CLASHING, picture, saved

pytestmark = pytest.mark.needs("chromium")


@pytest.fixture
def corrected(user):
    """Their picture's r1c1 was misread, and they have put it right."""
    user.upload(saved(picture(CLASHING)))
    user.tap_cells("r1c1")
    user.press("1")
    user.sees("It can be solved")
    return user


def is_still_corrected(user):
    user.sees("How much help?")
    return user.puzzle["clues"][0] == 1


def test_a_puzzle_outlasts_a_reload_back_the_arrow_and_its_tab(corrected, address):
    user = corrected
    user.page.reload()
    assert is_still_corrected(user)
    user.page.go_back()
    user.sees("1 correction")
    user.page.go_forward()
    assert is_still_corrected(user)
    user.press("Another picture", "Sudoku · puzzle.png")
    assert is_still_corrected(user)

    later = User(user.page.context.new_page(), has_touch=True)
    user.page.close()
    later.page.goto(address)
    later.press("Sudoku · puzzle.png")
    assert is_still_corrected(later)
    later.press("Undo")
    later.sees("No solution as read")
    later.press("Redo")
    assert is_still_corrected(later)

    later.page.once("dialog", lambda asking: asking.accept())
    later.press("Another picture", "Delete puzzle.png")
    expect(later.page.locator("#recents")).to_be_hidden()
    later.page.go_forward()
    later.sees("no longer on this device")


def test_back_closes_the_open_panel_first(corrected):
    user = corrected
    user.press("Genre and rules", "Crop or turn")
    for closed, left in (("#framing", "#editor"), ("#editor", "#results")):
        user.page.go_back()
        expect(user.page.locator(closed)).to_be_hidden()
        expect(user.page.locator(left)).to_be_visible()
    user.press("Save")
    user.page.go_back()
    expect(user.page.locator("#saving")).to_be_hidden()
    user.press("What was read", "Done")
    user.page.go_back()
    user.sees("Stuck on a")


def test_a_bad_file_leaves_the_puzzle_open_and_a_good_one_takes_its_place(corrected):
    user = corrected
    user.carry("drop", saved(picture())[:300], "torn.png")
    user.sees("torn.png could not be used")
    user.sees("4×4 · puzzle.png")
    user.press("Undo")
    user.sees("No solution as read")
    user.carry("drop", saved(picture()), "whole.png")
    user.sees("4×4 · whole.png")


def test_another_genre_keeps_the_corrections_that_apply(corrected):
    user = corrected
    user.tap_cells("r1c2")
    user.press("My entry", "2", "Genre and rules")
    offered = user.page.locator("select[name=genre]:visible option").all_inner_texts()
    assert "Jigsaw Sudoku" in offered and "Kropki prism" not in offered
    user.choose("genre", "Nurikabe")
    assert (user.puzzle["genre"], user.puzzle["clues"][0], user.puzzle.get("entries")) == (
        "nurikabe",
        1,
        None,
    )
    user.sees("1 correction of yours cannot be used")
    user.choose("genre", "Sudoku")
    assert (user.puzzle["clues"][0], user.puzzle["entries"][1]) == (1, 2)
