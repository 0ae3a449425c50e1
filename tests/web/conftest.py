import threading

import httpx
import pytest

from gridsight.web.access import Access
from gridsight.web.limits import Limits
from gridsight.web.serving import listen, server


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
