"""The page in Chromium, as a user meets it when all goes well."""

import pytest
from playwright.sync_api import expect

import gridsight
from support.uploads import ANSWER, CLASHING, SAMPLES, blank, picture, saved

pytestmark = pytest.mark.needs("chromium")


@pytest.mark.parametrize(
    ("user", "sample", "title"),
    [("phone", "atsumari", "Atsumari"), ("desktop", "bytopia", "Kropki prism")],
    indirect=["user"],
)
def test_the_answer_appears_on_the_picture_only_when_it_is_asked_for(user, sample, title):
    [truth] = gridsight.solve(SAMPLES / f"{sample}.json")
    user.upload((SAMPLES / f"{sample}.png").read_bytes())
    user.sees(title)
    plain = user.view
    assert "solution" not in plain["result"]
    user.press("Answer")
    user.sees("Solved")
    user.sees(truth.solution.code or f"X = {truth.solution.symbols['X']}")
    assert user.view["result"]["solution"]["values"] == list(truth.solution.values)
    assert user.page.get_attribute("#picture", "href") == user.view["picture"] != plain["picture"]


def test_a_bad_file_says_what_to_try_and_its_name_is_only_text(user):
    user.offer({"<img src=x>.png": b"\x89PNG and no more"})
    user.sees("<img src=x>.png could not be used")
    user.sees("save or download it again")
    expect(user.button("Choose a picture")).to_be_visible()
    expect(user.page.locator("#recents")).to_be_hidden()


def test_a_document_is_stepped_through_past_its_blank_pages(user):
    user.upload(saved(picture(), blank(), picture(CLASHING), format="TIFF"))
    user.press("Answer")
    user.press("Next puzzle")
    user.sees("Page 3 of 3")
    user.sees("No solution as read")
    user.press("Previous puzzle")
    user.sees("Page 1 of 3")
    user.sees("Solved")


@pytest.mark.parametrize("user", ["desktop"], indirect=True)
def test_the_keyboard_zooms_corrects_undoes_and_redoes(user):
    user.upload(saved(picture()))
    fitted = user.zoom()
    user.page.focus("#board")
    for key in ("+", "ArrowRight", "ArrowRight", "4"):
        user.page.keyboard.press(key)
    user.settle()
    assert user.zoom() > fitted
    assert user.puzzle["clues"][1] == 4
    user.page.keyboard.press("Control+z")
    user.settle()
    assert user.puzzle["clues"][1] is None
    user.page.keyboard.press("Control+Shift+Z")
    user.settle()
    assert user.puzzle["clues"][1] == 4


def test_a_sample_opens_and_is_sent_again_if_the_server_has_forgotten_it(user):
    user.press("Atsumari")
    user.sees("How much help?")
    user.page.route(
        "**/view", lambda route: route.continue_(url=f"{user.page.url}page/uploads/gone/view"), times=1
    )
    user.press("Check")
    user.sees("Nothing to check")
    user.page.go_back()
    user.sees("Stuck on a")


def test_a_link_text_or_a_picture_goes_into_the_field(user):
    for text in ("https://puzz.link/p?sudoku/4/4/1g3h41g2h34g2g", "1.3.\n.41.\n2..3\n4.2."):
        user.field("A link").fill(text)
        user.press("Open", "Answer")
        assert user.view["result"]["solution"]["values"] == ANSWER
        user.press("Another picture")
    user.field("A link").fill("no puzzle at all")
    user.press("Open")
    user.sees("could not be used")
    expect(user.field("A link")).to_have_value("no puzzle at all")
    user.field("A link").focus()
    user.carry("paste", saved(picture()), "pasted.png")
    user.sees("4×4 · pasted.png")


def test_several_files_are_all_opened_past_a_bad_one(user):
    user.offer({"a.png": saved(picture()), "bad.png": b"\x89PNG", "c.png": saved(picture(CLASHING))})
    user.sees("File 1 of 3")
    user.press("Next puzzle")
    user.sees("bad.png could not be used")
    user.sees("File 2 of 2")
    user.sees("No solution as read")
    user.press("Previous puzzle")
    user.sees("4×4 · a.png")
    user.press("Another picture")
    expect(user.page.locator("#recent-list li")).to_have_count(2)
