"""The guards, tried in this process. No request here reaches a socket."""

import asyncio
import os
import signal
import time
from contextlib import closing, suppress

import httpx
import pytest

from gridsight import BadInputError
from gridsight.web.access import Access
from gridsight.web.application import application
from gridsight.web.job_queue import JobQueue
from gridsight.web.limits import Limits, TooLargeError
from gridsight.web.page.cache import Cache

TOKEN = "a-token-for-these-tests"
OPEN, LOCKED = Access(), Access(TOKEN)
PUBLIC = Access(TOKEN, frozenset({"puzzles.example"}), "https://puzzles.example")


def client_of(access=OPEN, **limits):
    transport = httpx.ASGITransport(application(access, Limits(**limits)))
    return httpx.AsyncClient(transport=transport, base_url="http://localhost:8765")


def status(access, path="/page/setup", **headers):
    return asyncio.run(client_of(access).get(path, headers=headers)).status_code


@pytest.mark.parametrize(
    ("host", "on_loopback", "on_lan"),
    [
        ("localhost:8765", 200, 200),
        ("127.0.0.1:8765", 200, 200),
        ("[::1]:8765", 200, 200),
        ("192.0.2.7:8765", 403, 200),
        ("elsewhere.example", 403, 403),
        ("127.0.0.1.elsewhere.example", 403, 403),
        ("", 403, 403),
    ],
)
def test_host_is_checked(host, on_loopback, on_lan):
    assert status(OPEN, host=host) == on_loopback
    assert status(LOCKED, host=host, authorization=f"Bearer {TOKEN}") == on_lan


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://localhost:9000", "null"])
def test_other_origins_are_refused(origin):
    assert status(OPEN, origin=origin) == 403
    assert status(OPEN, origin="http://localhost:8765") == 200


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/page/setup", "/api/v1/solve"])
def test_everything_needs_the_token(path):
    assert status(LOCKED, path) == status(LOCKED, f"{path}?token=wröng") == 401


def test_the_qr_codes_token_moves_to_a_cookie():
    page = asyncio.run(client_of(LOCKED).get(f"/?token={TOKEN}", follow_redirects=True))
    assert (page.status_code, page.url) == (200, "http://localhost:8765/")
    assert "HttpOnly" in page.history[0].headers["set-cookie"]
    assert "default-src 'self'" in page.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("host", "origin", "code"),
    [
        ("puzzles.example", "https://puzzles.example", 200),
        ("127.0.0.1:8765", "https://puzzles.example", 200),
        ("puzzles.example", "http://puzzles.example", 403),
        ("puzzles.example", "https://elsewhere.example", 403),
        ("elsewhere.example", "https://puzzles.example", 403),
        ("192.0.2.7", "https://puzzles.example", 403),
    ],
)
def test_a_public_url_admits_its_own_host_and_origin(host, origin, code):
    assert status(PUBLIC, host=host, origin=origin, authorization=f"Bearer {TOKEN}") == code
    assert status(PUBLIC, host=host, origin=origin) == (401 if code == 200 else code)


def test_a_large_upload_is_refused_whether_or_not_it_states_its_size():
    async def in_chunks():
        for _ in range(3):
            yield bytes(400)

    for content in (bytes(1001), in_chunks()):
        reply = asyncio.run(client_of(upload_bytes=1000).post("/api/v1/solve", content=content))
        assert reply.status_code == 413
        assert "smaller" in reply.json()["error"]


def test_a_full_queue_turns_uploads_away_until_a_stalled_one_runs_out_of_time():
    async def scenario():
        client, arriving = client_of(queue=1, upload_seconds=0.2, upload_bytes=10), asyncio.Event()

        async def stalled():
            arriving.set()
            yield await asyncio.Future()

        first = asyncio.create_task(client.post("/api/v1/solve", content=stalled()))
        await arriving.wait()
        busy = await client.post("/api/v1/solve", content=b"x")
        assert (busy.status_code, busy.headers["retry-after"]) == (429, "3")
        assert (await client.get("/")).status_code == 200
        assert (await first).status_code == 408
        assert (await client.post("/api/v1/solve", content=bytes(11))).status_code == 413

    asyncio.run(scenario())


def test_a_slow_job_and_a_crash_stall_nobody_else():
    async def scenario(queue):
        slow = asyncio.create_task(queue.run(time.sleep, 600))
        await asyncio.sleep(0)
        with pytest.raises(BadInputError, match="crashed"):
            await queue.run(os._exit, 1)
        assert await queue.run(abs, -3) == 3
        assert not slow.done()

    with closing(JobQueue(Limits(workers=2))) as queue:
        asyncio.run(scenario(queue))


def test_a_worker_that_died_while_idle_fails_nobody():
    async def scenario(queue):
        first = await queue.run(os.getpid)
        os.kill(first, signal.SIGKILL)
        with suppress(ChildProcessError):
            os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
        assert await queue.run(os.getpid) != first

    with closing(JobQueue(Limits(workers=1))) as queue:
        asyncio.run(scenario(queue))


def test_a_job_is_stopped_at_its_deadline():
    with closing(JobQueue(Limits(job_seconds=0.1))) as queue, pytest.raises(TooLargeError, match="stopped"):
        asyncio.run(queue.run(time.sleep, 600))


def test_the_shelf_drops_what_was_used_least_recently_and_what_has_expired():
    async def scenario():
        cache = Cache(most_bytes=2_500_000, seconds=0.01)
        cache.put("a", "A", 1_000_000)
        cache.put("b", "B", 1_000_000)
        cache.get("a")
        cache.put("c", "C", 1_000_000)
        assert [cache.get(key) for key in "abc"] == ["A", None, "C"]
        await asyncio.sleep(0.05)
        assert cache.size == 0

    asyncio.run(scenario())
