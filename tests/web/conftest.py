import shutil
import threading

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from gridsight.web.access import Access
from gridsight.web.limits import Limits
from gridsight.web.serving import listen, server
from support.browsing import QUIET, SCREENS, visiting

PATIENCE = 30_000
"""Milliseconds."""


@pytest.fixture(scope="session")
def address():
    """One real server on loopback, with real workers, for every test that needs a picture read."""
    running = server(Access(), Limits(workers=1, pages=3))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        running.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def client(address):
    with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def playwright():
    """It runs an event loop, which must be gone before the tests that run their own."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET) as browser:
        yield browser


@pytest.fixture
def user(request, browser, address):
    """On a device of their own, which is a phone unless the test names another."""
    screen = SCREENS[getattr(request, "param", "phone")]
    with browser.new_context(reduced_motion="reduce", **screen) as context:
        context.set_default_timeout(PATIENCE)
        with visiting(context, address, "has_touch" in screen) as user:
            yield user
