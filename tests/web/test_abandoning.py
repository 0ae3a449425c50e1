"""Work stops when its client has gone."""

import socket
import threading
import time
from urllib.parse import urlsplit

from gridsight.batches.workers import Workers
from support.uploads import ANSWER, picture, saved


def test_an_abandoned_request_gives_up_its_worker(address, client, monkeypatch):
    """The server has one worker, and would let the endless job have it for 90 s."""
    submitted = threading.Event()
    submit = Workers.submit

    def stand_in(workers, *_):
        future = submit(workers, time.sleep, 600)
        submitted.set()
        return future

    with (
        monkeypatch.context() as patch,
        socket.create_connection(("127.0.0.1", urlsplit(address).port)) as gone,
    ):
        patch.setattr(Workers, "submit", stand_in)
        gone.sendall(b"POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\n\r\nx")
        assert submitted.wait(60)
    reply = client.post("/api/v1/solve", content=saved(picture()), timeout=60)
    assert reply.json()["results"][0]["solution"]["values"] == ANSWER
