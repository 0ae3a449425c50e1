"""Starts the server, and tells the user where it is."""

import errno
import os
import re
import secrets
import socket
import sys
from contextlib import suppress

import segno
import uvicorn

from gridsight.web.access import Access
from gridsight.web.application import application
from gridsight.web.limits import Limits
from gridsight_puzzles.errors import BadInputError

_TOKEN_VARIABLE = "GRIDSIGHT_TOKEN"
_PUBLIC_URL = re.compile(r"https://(?P<name>[a-z\d.-]+)(?P<port>:\d{1,5})?/?", re.ASCII)
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)
"""An address that is reserved for documentation."""


def serve(port: int, lan: bool, public_url: str | None = None) -> None:
    """Runs until it is interrupted. Port 0 is any free port."""
    if lan and public_url is not None:
        raise BadInputError("--public-url is for a proxy on this computer, so it cannot go with --lan")
    access = public_access(public_url) if public_url is not None else lan_access() if lan else Access()
    address = lan_address() if lan else "127.0.0.1"
    with listen("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        own = f"http://{address}:{listener.getsockname()[1]}"
        announce(f"{access.public_origin or own}/", access.token, own if access.public_origin else None)
        with suppress(KeyboardInterrupt):
            server(access, Limits()).run([listener])


def server(access: Access, limits: Limits) -> uvicorn.Server:
    config = uvicorn.Config(
        application(access, limits),
        log_level="error",
        access_log=False,  # it would hold tokens
        ws="none",
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise BadInputError(f"the port must be from 0 to 65535, not {port}")
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        raise BadInputError(f"port {port} {cause}; choose another with --port") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_access() -> Access:
    name = socket.gethostname().lower()
    return Access(_token(), frozenset({"localhost", name, f"{name.partition('.')[0]}.local"}))


def public_access(url: str) -> Access:
    if not (found := _PUBLIC_URL.fullmatch(url.lower())):
        raise BadInputError(f"--public-url takes https://NAME, with no path, not {url[:80]!r}")
    port = found["port"] if found["port"] not in (None, ":443") else ""
    return Access(_token(), frozenset({"localhost", found["name"]}), f"https://{found['name']}{port}")


def _token() -> str:
    """A new token each time, unless the user has set one that outlives the server, for a phone."""
    token = os.environ.get(_TOKEN_VARIABLE) or secrets.token_urlsafe(16)
    if not re.fullmatch(r"[\w-]{20,}", token, re.ASCII):
        raise BadInputError(f"{_TOKEN_VARIABLE} must be at least 20 random letters, digits, - or _")
    return token


def lan_address() -> str:
    """Connecting a UDP socket sends no packet: it only asks the system which address it would send from."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_BEYOND_THE_ROUTER)
        except OSError:
            raise BadInputError("this computer is on no network; join the phone's Wi-Fi first") from None
        return str(probe.getsockname()[0])


def announce(url: str, token: str | None, behind_proxy: str | None) -> None:
    if token:
        url += f"?token={token}"
        print(
            f"Scan this with a phone{'' if behind_proxy else ' that is on the same network'}:\n",
            file=sys.stderr,
        )
        # Without half blocks, each square is two spaces in reverse video.
        has_blocks = "?" not in "▀▄█".encode(sys.stderr.encoding, "replace").decode(sys.stderr.encoding)
        segno.make(url, micro=False).terminal(sys.stderr, compact=has_blocks)
    print(f"gridsight is at {url}", flush=True)
    if behind_proxy:
        print(f"The proxy must pass its requests on to {behind_proxy}", flush=True)
    print("Press Ctrl-C to stop." + ("" if token else " To use it from a phone, add --lan."), file=sys.stderr)
