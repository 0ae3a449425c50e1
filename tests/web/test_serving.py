"""Starting the server. With --lan, the listener and the search for an address are stand-ins."""

import io
import re
import socket
from unittest import mock

import cv2
import numpy as np
import pytest

from gridsight import BadInputError
from gridsight.web import serving


@pytest.fixture
def start(monkeypatch):
    """Starts no server, and gives the host that it would listen on and its access."""

    def start(lan, public_url=None):
        with mock.patch.multiple(serving, listen=mock.DEFAULT, server=mock.DEFAULT) as fakes:
            fakes["listen"].return_value.__enter__.return_value.getsockname.return_value = ("", 8765)
            serving.serve(8765, lan, public_url)
        return fakes["listen"].call_args.args[0], fakes["server"].call_args.args[0]

    monkeypatch.setattr(serving, "lan_address", lambda: "192.0.2.7")
    monkeypatch.delenv("GRIDSIGHT_TOKEN", raising=False)
    return start


def test_it_listens_on_loopback_by_default(start, capsys):
    host, access = start(lan=False)
    assert (host, access.token) == ("127.0.0.1", None)
    assert "http://127.0.0.1:8765/" in capsys.readouterr().out


def test_the_qr_code_opens_the_page_with_a_fresh_token(start, capsys):
    host, access = start(lan=True)
    assert host == "0.0.0.0"
    assert scanned(capsys.readouterr().err) == f"http://192.0.2.7:8765/?token={access.token}"
    assert start(lan=True)[1].token != access.token


def test_the_qr_code_needs_no_block_characters(start, monkeypatch):
    monkeypatch.setattr("sys.stderr", console := io.TextIOWrapper(io.BytesIO(), "cp1252", "backslashreplace"))
    _, access = start(lan=True)
    console.seek(0)
    rows = [re.findall(r"\x1b\[(7|49)m( +)", line) for line in console if "\x1b" in line]
    squares = [[255 * (code == "7") for code, spaces in row for _ in spaces] for row in rows]
    picture = np.array(squares, np.uint8).repeat(6, axis=0).repeat(3, axis=1)
    assert cv2.QRCodeDetector().detectAndDecode(picture)[0].endswith(access.token)


def scanned(terminal):
    """Each character is two squares, one above the other, and its ink is light."""
    lines = re.findall(r"^[ ▀▄█]{20,}$", terminal, re.MULTILINE)
    squares = [[255 * (mark in half) for mark in line] for line in lines for half in ("▀█", "▄█")]
    picture = np.array(squares, np.uint8).repeat(6, axis=0).repeat(6, axis=1)
    return cv2.QRCodeDetector().detectAndDecode(picture)[0]


def test_a_lasting_token_can_be_set_but_not_a_short_one(start, monkeypatch):
    monkeypatch.setenv("GRIDSIGHT_TOKEN", "a-token-for-these-tests")
    assert start(lan=True)[1].token == "a-token-for-these-tests"
    monkeypatch.setenv("GRIDSIGHT_TOKEN", "short")
    with pytest.raises(BadInputError, match="at least 20"):
        start(lan=True)


def test_the_address_is_found_without_sending_anything():
    with mock.patch.object(socket, "socket") as opened:
        probe = opened.return_value.__enter__.return_value
        probe.getsockname.return_value = ("192.0.2.7", 50000)
        assert serving.lan_address() == "192.0.2.7"
        assert opened.call_args.args[1] == socket.SOCK_DGRAM
        assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]
        probe.connect.side_effect = OSError
        with pytest.raises(BadInputError, match="no network"):
            serving.lan_address()


def test_a_port_in_use_is_named():
    with serving.listen("127.0.0.1", 0) as taken, pytest.raises(BadInputError, match="is in use"):
        serving.serve(taken.getsockname()[1], lan=False)


def test_a_public_url_stays_on_loopback_and_always_has_a_token(start, capsys):
    host, access = start(lan=False, public_url="https://Puzzles.example:443/")
    assert (host, access.public_origin) == ("127.0.0.1", "https://puzzles.example")
    assert scanned(capsys.readouterr().err) == f"https://puzzles.example/?token={access.token}"


@pytest.mark.parametrize("url", ["", "http://puzzles.example", "https://puzzles.example/sub", "https://a@b"])
def test_a_public_url_is_https_and_a_name(start, url):
    with pytest.raises(BadInputError, match="https://NAME"):
        start(lan=False, public_url=url)
    with pytest.raises(BadInputError, match="--lan"):
        start(lan=True, public_url="https://puzzles.example")


def test_connections_send_their_replies_without_delay():
    with serving.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
