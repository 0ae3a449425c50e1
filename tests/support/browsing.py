"""A user of the page, in Chromium."""

import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect

_PHONE = {"has_touch": True, "is_mobile": True}
SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 760}, **_PHONE},
    "sideways": {"viewport": {"width": 640, "height": 280}, **_PHONE},
    "desktop": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "dark"},
}
QUIET = ["--no-first-run"] + [
    f"--disable-{feature}" for feature in ("gpu", "quic", "background-networking", "component-update", "sync")
]
_DOUBLE_TAP = 320
"""Milliseconds that must part two taps on one spot, or they zoom."""
_SLOWLY, _QUICKLY = 0.3, 0.04
"""Seconds between touch events. A quick drag is a fling, and the browser swallows the tap after one."""
_HOLD_TIMERS = """() => {
    const [held, real] = [new Map(), {setTimeout, clearTimeout}];
    window.setTimeout = (act) => held.set(held.size + 1, act).size;
    window.clearTimeout = (id) => held.set(id, () => {});
    window.releaseTimers = () => (Object.assign(window, real), held.forEach((act) => act()));
}"""


class User:
    """Each action waits for the page to settle. On a phone, it is done by touch."""

    def __init__(self, page, has_touch):
        self.page, self._has_touch, self._views, self._last_tap = page, has_touch, [], None
        page.on(
            "response", lambda reply: reply.url.endswith("/view") and reply.ok and self._views.append(reply)
        )

    @property
    def view(self):
        """The last one that the server sent."""
        return self._views[-1].json()

    @property
    def puzzle(self):
        return self.view["result"]["puzzle"]

    def offer(self, files):
        named = [{"name": name, "mimeType": "image/png", "buffer": data} for name, data in files.items()]
        self.page.set_input_files("#file", named)

    def upload(self, data, name="puzzle.png"):
        self.offer({name: data})
        self.sees(name)
        self.settle()

    def carry(self, event, data, name):
        """Pastes or drops a file."""
        script = """([event, bytes, name]) => {
            const carried = new DataTransfer();
            carried.items.add(new File([new Uint8Array(bytes)], name));
            document.activeElement.dispatchEvent(event === "paste"
                ? new ClipboardEvent(event, {clipboardData: carried, bubbles: true})
                : new DragEvent(event, {dataTransfer: carried, bubbles: true}));
        }"""
        self.page.evaluate(script, [event, list(data), name])

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(rf"^\s*{re.escape(name)}(\W|$)")).first

    def field(self, label):
        return self.page.get_by_role("main").get_by_label(label).locator("visible=true").first

    def press(self, *names):
        for name in names:
            self.button(name).tap() if self._has_touch else self.button(name).click()
            self.settle()

    def choose(self, name, option):
        self.page.locator(f"select[name={name}]:visible").select_option(label=option)
        self.settle()

    def on_screen(self, point, board="board"):
        script = """([point, id]) => {
            const {x, y} = new DOMPoint(...point).matrixTransform(document.getElementById(id).getScreenCTM());
            return [x, y];
        }"""
        return self.page.evaluate(script, [list(point), board])

    def tap(self, point):
        """A point of the picture."""
        is_eager = self.page.is_visible("#editor")
        if point == self._last_tap:
            self.page.wait_for_timeout(_DOUBLE_TAP)
        self._last_tap = point
        (self.page.touchscreen.tap if self._has_touch else self.page.mouse.click)(*self.on_screen(point))
        if not is_eager:  # the page waits to see if a second tap comes
            self.page.evaluate(f"new Promise((done) => setTimeout(done, {_DOUBLE_TAP}))")
        self.settle()

    def centre(self, name):
        corners = next(cell["corners"] for cell in self.view["cells"] if cell["name"] == name)
        return [sum(axis) / len(axis) for axis in zip(*corners, strict=True)]

    def tap_cells(self, *names):
        for name in names:
            self.tap(self.centre(name))

    def tap_side(self, cells, direction=None):
        sides = self.view["sides"]
        self.tap(
            next(side["point"] for side in sides if (side["cells"], side["direction"]) == (cells, direction))
        )

    def touch(self, *moments):
        """Fingers come down at the first moment's points on the screen, move through the rest, and lift."""
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        self._touch_events(zip(kinds, (*moments, ()), strict=True), _SLOWLY)

    def double_tap(self, point):
        """The page's timers wait meanwhile, so that a busy machine cannot part the two taps."""
        self.page.evaluate(_HOLD_TIMERS)
        self._touch_events([("touchStart", [self.on_screen(point)]), ("touchEnd", [])] * 2, _QUICKLY)
        self.page.evaluate("releaseTimers()")

    def _touch_events(self, events, seconds_apart):
        session, events = self.page.context.new_cdp_session(self.page), list(events)
        start = time.time() - seconds_apart * len(events)
        for number, (kind, points) in enumerate(events):
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            event = {"type": kind, "touchPoints": fingers, "timestamp": start + number * seconds_apart}
            session.send("Input.dispatchTouchEvent", event)

    def settle(self):
        self.page.wait_for_selector("#start:visible, #work:not([hidden], .is-loading, [aria-busy=true])")

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def save(self, offer, *choices):
        self.press("Save")
        for choice in choices:
            self.page.locator("#saving label", has_text=choice).click()
        with self.page.expect_download() as download:
            self.page.locator("#offers button", has_text=offer).first.click()
        return download.value.suggested_filename, download.value.path().read_bytes()

    def zoom(self):
        return self.page.evaluate("board.getScreenCTM().a")

    def box(self, selector):
        return self.page.locator(selector).bounding_box()

    def is_in_sight(self, point):
        (x, y), board = self.on_screen(point), self.box("#board")
        return -1 <= x - board["x"] <= board["width"] + 1 and -1 <= y - board["y"] <= board["height"] + 1


@contextmanager
def visiting(context, address, has_touch):
    """With nothing kept. Afterwards, no script has failed, and nothing is foreign or too wide."""
    page, errors, urls = context.pages[0] if context.pages else context.new_page(), [], []
    page.goto(f"{address}/static/icon.svg")
    page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('gridsight').onsuccess = done))")
    user = User(page, has_touch)
    listeners = {
        "weberror": lambda error: errors.append(error.error),
        "request": lambda sent: urls.append(sent.url),
    }
    for event, listener in listeners.items():
        context.on(event, listener)
    page.goto(address)
    page.wait_for_selector("#samples button")
    yield user
    for event, listener in listeners.items():
        context.remove_listener(event, listener)
    assert not errors
    assert all(url.startswith((address, "data:", "blob:")) for url in urls)
    for page in context.pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
