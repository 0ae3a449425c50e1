"""The page in Chromium, as a user meets it."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import gridsight
from support.uploads import ANSWER, CLASHING, SAMPLES, blank, opened, picture, saved, sudoku

pytestmark = pytest.mark.needs("chromium")

QUIET = "gpu quic background-networking component-update sync"
SIZES = {
    "phone": {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "dark"},
}
on_both = pytest.mark.parametrize("user", SIZES, indirect=True)
expect.set_options(timeout=30_000)


class User:
    """Each action waits for the page to settle. `view` is the last one that the server sent."""

    def __init__(self, page):
        self.page, self._views = page, []
        page.on("response", lambda reply: reply.url.endswith("/view") and self._views.append(reply))

    @property
    def view(self):
        return self._views[-1].json()

    def offer(self, data, name="puzzle.png"):
        self.page.set_input_files("#file", {"name": name, "mimeType": "image/png", "buffer": data})

    def upload(self, data):
        self.offer(data)
        self.settle()

    def press(self, name):
        self.button(name).click()
        self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(rf"^\s*{name}"))

    def tap(self, point):
        on_screen = "p => (({x, y}) => [x, y])(new DOMPoint(...p).matrixTransform(board.getScreenCTM()))"
        self.page.mouse.click(*self.page.evaluate(on_screen, point))

    def settle(self):
        self.page.wait_for_selector("#work:not(.is-loading):not([aria-busy=true])")

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def save(self, name):
        self.press("Save")
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.suggested_filename, download.value.path().read_bytes()

    def zoom(self):
        return self.page.evaluate("board.getScreenCTM().a")


@pytest.fixture(scope="module")
def pages():
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET.split())]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        yield {size: browser.new_context(reduced_motion="reduce", **SIZES[size]).new_page() for size in SIZES}
        browser.close()


@pytest.fixture
def user(request, pages, address):
    """Afterwards, no script has failed, nothing came from elsewhere, and nothing scrolls sideways."""
    page, errors, urls = pages[getattr(request, "param", "phone")], [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda sent: urls.append(sent.url))
    page.goto(address)
    yield User(page)
    assert not errors
    assert all(url.startswith((address, "data:", "blob:")) for url in urls)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@on_both
@pytest.mark.parametrize(("sample", "title"), [("atsumari", "Atsumari"), ("bytopia", "Kropki prism")])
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


@on_both
def test_kami_is_played_move_by_move_to_one_colour(user):
    user.upload((SAMPLES / "kami.png").read_bytes())
    user.press("Answer")
    result = user.view["result"]
    moves, board = result["solution"]["moves"], result["puzzle"]["clues"]
    for move, painted in zip(moves, user.view["moves"], strict=True):
        user.sees(f"Paint it {result['puzzle']['palette'][move['colour']]['name']}")
        assert float(user.page.get_attribute(".marker text", "x")) == move["tap"][0]
        board = [move["colour"] if cell in painted["cells"] else own for cell, own in enumerate(board)]
        user.press("Next move")
    user.sees("One colour")
    assert len(set(board)) == 1
    expect(user.page.locator(".painted")).to_have_count(len(moves))
    user.page.keyboard.press("ArrowLeft")
    user.sees(f"Move {len(moves)} of {len(moves)}")


@on_both
def test_a_misread_clue_is_corrected_and_that_is_undone(user):
    user.upload(saved(picture(CLASHING)))
    user.press("Answer")
    user.sees("No solution as read")
    user.tap(user.view["result"]["centres"][0])
    user.press("1")
    user.sees("It can be solved")
    assert user.view["result"]["solution"]["values"] == ANSWER
    user.press("Undo")
    user.sees("No solution as read")


@on_both
def test_hints_follow_each_other_and_what_is_shown_is_downloaded(user):
    user.upload(saved(picture()))
    user.press("Hint")
    first = user.view["result"]["hint"]
    user.sees(first["message"])
    user.press("Next hint")
    second = user.view["result"]["hint"]
    user.sees(second["message"])
    assert first["cells"] != second["cells"]
    assert second["value"] == ANSWER[second["cells"][0]]
    name, data = user.save("Your picture")
    assert (name, opened(data).format) == ("puzzle-annotated.jpg", "JPEG")
    assert json.loads(user.save("JSON")[1])["clues"] == list(sudoku().clues)
    user.press("Save")
    assert (
        user.page.get_by_role("link", name="puzz.link").get_attribute("href").startswith("https://puzz.link/")
    )


@on_both
def test_a_bad_file_says_what_to_try_and_its_name_is_only_text(user):
    user.offer(b"\x89PNG and no more", "<img src=x>.png")
    user.sees("<img src=x>.png could not be used")
    user.sees("save or download it again")
    expect(user.button("Choose a picture")).to_be_visible()


def test_a_document_is_stepped_through_past_its_blank_pages(user):
    user.upload(saved(picture(), blank(), picture(CLASHING), format="TIFF"))
    user.press("Answer")
    user.press("Next puzzle")
    user.sees("Page 3 of 3")
    user.sees("No solution as read")
    user.press("Previous puzzle")
    user.sees("Page 1 of 3")
    user.sees("Solved")


def test_dots_rules_and_the_genre_can_be_changed(user):
    user.upload((SAMPLES / "kropki.png").read_bytes())
    side = next(side for side in user.view["sides"] if side["value"] == "white")
    user.tap(side["point"])
    user.press("No dot")
    user.sees("No solution as read")
    user.press("Genre and rules")
    user.page.get_by_label("All dots are given").click()
    user.settle()
    assert user.view["result"]["status"] != "unsolvable"
    user.page.get_by_label("Genre", exact=False).locator("visible=true").select_option("Sudoku")
    user.settle()
    expect(user.page.locator("#title")).to_have_text("Sudoku")


def test_kami_takes_another_colour_a_hole_and_a_new_limit(user):
    user.upload((SAMPLES / "kami.json").read_bytes())
    user.press("What was read")
    user.page.get_by_label("Move limit").fill("30")
    before = user.view["result"]
    user.tap(before["centres"][100])
    other = (before["puzzle"]["clues"][100] + 1) % len(before["puzzle"]["palette"])
    user.press(before["puzzle"]["palette"][other]["name"])
    assert user.view["result"]["puzzle"]["clues"][100] == other
    user.press("Remove cell")
    puzzle = user.view["result"]["puzzle"]
    assert (len(puzzle["cells"]), puzzle["rules"]) == (289, {"move_limit": 30})


@pytest.mark.parametrize("user", ["desktop"], indirect=True)
def test_the_keyboard_zooms_corrects_and_undoes(user):
    user.upload(saved(picture()))
    fitted = user.zoom()
    user.page.focus("#board")
    for key in ("+", "ArrowRight", "ArrowRight", "4"):
        user.page.keyboard.press(key)
    user.settle()
    assert user.zoom() > fitted
    assert user.view["cells"][1]["clue"] == 4
    user.page.keyboard.press("Control+z")
    user.settle()
    assert user.view["cells"][1]["clue"] is None


def test_two_fingers_zoom(user):
    user.upload(saved(picture()))
    fitted, touches = user.zoom(), user.page.context.new_cdp_session(user.page)
    for kind, xs in (("touchStart", (170, 220)), ("touchMove", (145, 245)), ("touchEnd", ())):
        points = [{"x": x, "y": 250, "id": finger} for finger, x in enumerate(xs)]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert user.zoom() == pytest.approx(2 * fitted, rel=0.05)
    expect(user.page.locator("#editor")).to_be_hidden()


@pytest.mark.parametrize(
    "event", ["ClipboardEvent('paste', {clipboardData", "DragEvent('drop', {dataTransfer"]
)
def test_a_picture_can_be_pasted_or_dropped(user, event):
    script = """bytes => {
        const carried = new DataTransfer();
        carried.items.add(new File([new Uint8Array(bytes)], "carried.png"));
        document.dispatchEvent(new EVENT: carried}));
    }"""
    user.page.evaluate(script.replace("EVENT", event), list(saved(picture())))
    user.sees("4×4 · carried.png")


def test_a_sample_opens_and_is_sent_again_if_the_server_has_forgotten_it(user):
    user.press("Atsumari")
    user.page.route(
        "**/view", lambda route: route.continue_(url=f"{user.page.url}page/uploads/gone/view"), times=1
    )
    user.press("Check")
    user.sees("Nothing to check")
    user.page.go_back()
    user.sees("Stuck on a")
