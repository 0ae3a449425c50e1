import shutil
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from support.browsing import QUIET, SCREENS, visiting

PATIENCE = 60_000
"""Milliseconds."""


@pytest.fixture(scope="package")
def playwright():
    """It runs an event loop, which must be gone before the tests that run their own."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def device(playwright):
    """Gives the one context for a screen, as each takes a second to make."""
    with playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET) as browser:

        @cache
        def device(screen):
            context = browser.new_context(reduced_motion="reduce", **SCREENS[screen])
            context.set_default_timeout(PATIENCE)
            return context

        yield device


@pytest.fixture
def user(request, device, address):
    """On a phone, unless the test names another screen."""
    screen = getattr(request, "param", "phone")
    with visiting(device(screen), address, "has_touch" in SCREENS[screen]) as user:
        yield user
