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
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)
"""An address that is reserved for documentation."""


def serve(port: int, lan: bool) -> None:
    """Runs until it is interrupted. Port 0 is any free port."""
    access = lan_access() if lan else Access()
    address = lan_address() if lan else "127.0.0.1"
    with listen("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        announce(f"http://{address}:{listener.getsockname()[1]}/", access.token)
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
        return socket.create_server((host, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        raise BadInputError(f"port {port} {cause}; choose another with --port") from None


def lan_access() -> Access:
    """A new token each time, unless the user has set one that outlives the server, for a Shortcut."""
    token = os.environ.get(_TOKEN_VARIABLE) or secrets.token_urlsafe(16)
    if not re.fullmatch(r"[\w-]{20,}", token, re.ASCII):
        raise BadInputError(f"{_TOKEN_VARIABLE} must be at least 20 random letters, digits, - or _")
    name = socket.gethostname().lower()
    return Access(token, frozenset({"localhost", name, f"{name.partition('.')[0]}.local"}))


def lan_address() -> str:
    """Connecting a UDP socket sends no packet: it only asks the system which address it would send from."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_BEYOND_THE_ROUTER)
        except OSError:
            raise BadInputError("this computer is on no network; join the phone's Wi-Fi first") from None
        return str(probe.getsockname()[0])


def announce(url: str, token: str | None) -> None:
    if token:
        url += f"?token={token}"
        print("Scan this with a phone that is on the same network:\n", file=sys.stderr)
        # Without half blocks, each square is two spaces in reverse video.
        has_blocks = "?" not in "▀▄█".encode(sys.stderr.encoding, "replace").decode(sys.stderr.encoding)
        segno.make(url, micro=False).terminal(sys.stderr, compact=has_blocks)
    print(f"gridsight is at {url}", flush=True)
    print("Press Ctrl-C to stop." + ("" if token else " To use it from a phone, add --lan."), file=sys.stderr)
