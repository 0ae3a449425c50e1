"""The manual's recipe for HTTPS, through a real proxy. Every name is mapped to loopback."""

import base64
import hashlib
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from typing import NamedTuple

import httpx
import pytest

from support.browsing import QUIET, SCREENS, User
from support.commands import ROOT
from support.uploads import CLASHING, picture, saved

pytestmark = pytest.mark.needs("chromium", "caddy", "openssl")

NAME, OTHER, TOKEN = "puzzles.example", "elsewhere.example", "a-token-for-these-tests"
OPTIONS = "{\n admin off\n auto_https off\n servers {\n protocols h1 h2\n }\n}\n"


class Site(NamedTuple):
    port: int
    certificate: str

    @property
    def url(self):
        return f"https://{NAME}:{self.port}"


@contextmanager
def running(*command, **settings):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(port):
    for _ in range(600):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise TimeoutError("the proxy did not start")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    signing = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout key -out cert -days 1"
    names = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME},DNS:{OTHER}"]
    subprocess.run(["openssl", *signing.split(), *names], cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        site = Site(free.getsockname()[1], str(folder / "cert"))
    serve = [sys.executable, "-m", "gridsight", "serve", "--port", "0", "--public-url", site.url]
    with running(*serve, stdout=subprocess.PIPE, env=os.environ | {"GRIDSIGHT_TOKEN": TOKEN}) as server:
        assert server.stdout.readline() == f"gridsight is at {site.url}/?token={TOKEN}\n"
        behind = re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())[0]
        recipe = re.search(r"```caddyfile\n(.*?)```", (ROOT / "docs/phone.md").read_text("utf-8"), re.S)[1]
        local = f":{site.port} {{\n bind 127.0.0.1\n tls cert key\n"
        ours = recipe.replace("127.0.0.1:8765", behind).replace(f"{NAME} {{\n", NAME + local)
        theirs = f'{OTHER}{local} header Content-Type text/html\n respond "Another site"\n}}\n'
        (folder / "Caddyfile").write_text(OPTIONS + ours + theirs)
        with running(shutil.which("caddy"), "run", cwd=folder, env={"HOME": str(folder)}):
            wait_for(site.port)
            yield site


@pytest.fixture(scope="module")
def phone(playwright, site, tmp_path_factory):
    """With a profile of its own, since a private window installs nothing."""
    pem = subprocess.check_output(
        ["openssl", "x509", "-pubkey", "-noout", "-in", site.certificate], text=True
    )
    fingerprint = base64.b64encode(hashlib.sha256(base64.b64decode(pem.split("-----")[2])).digest()).decode()
    flags = [*QUIET, "--no-proxy-server", "--host-resolver-rules=MAP *.example 127.0.0.1, MAP * ~NOTFOUND"]
    with playwright.chromium.launch_persistent_context(
        tmp_path_factory.mktemp("profile"),
        executable_path=shutil.which("chromium"),
        args=[*flags, f"--ignore-certificate-errors-spki-list={fingerprint}"],
        **SCREENS["phone"],
    ) as context:
        yield context


@pytest.fixture
def user(phone, site):
    with phone.new_page() as page:
        page.goto(f"{site.url}/?token={TOKEN}")
        yield User(page, has_touch=True)


def share(user, site, files, text=""):
    """As Android does: the browser itself, and no page, posts a form to the manifest's address."""
    target = user.page.evaluate("fetch('/manifest.webmanifest').then((reply) => reply.json())")[
        "share_target"
    ]
    parts = [(target["params"]["files"][0]["name"], file) for file in files.items()]
    form = httpx.Request("POST", site.url, files=[*parts, (target["params"]["text"], (None, text))])
    session = user.page.context.new_cdp_session(user.page)

    def post(paused):
        headers = paused["request"]["headers"] | {
            "Content-Type": form.headers["content-type"],
            "Origin": "null",
        }
        changes = {"method": target["method"], "postData": base64.b64encode(form.read()).decode()}
        listed = [{"name": name, "value": value} for name, value in headers.items()]
        session.send(
            "Fetch.continueRequest", {"requestId": paused["requestId"], "headers": listed, **changes}
        )

    session.on("Fetch.requestPaused", post)
    session.send("Fetch.enable", {"patterns": [{"urlPattern": f"*{target['action']}"}]})
    user.page.goto(site.url + target["action"])
    session.detach()


def test_the_api_needs_the_token_through_the_proxy(site):
    trust = ssl.create_default_context(cafile=site.certificate)
    with httpx.Client(base_url=f"https://127.0.0.1:{site.port}", verify=trust, trust_env=False) as client:

        def code(**headers):
            sent = {
                "headers": {"host": f"{NAME}:{site.port}", **headers},
                "extensions": {"sni_hostname": NAME},
            }
            return client.post("/api/v1/read", content=saved(picture()), timeout=60, **sent).status_code

        bearer = f"Bearer {TOKEN}"
        assert (code(), code(authorization=bearer, origin=site.url)) == (401, 200)
        assert code(authorization=bearer, origin=f"https://{OTHER}") == 403


def test_without_the_token_the_page_is_legible_and_takes_the_address(user, site):
    user.page.context.clear_cookies()
    assert user.page.reload().status == 401
    user.sees("The token is missing")
    assert user.page.evaluate("[innerWidth, visualViewport.scale]") == [390, 1]
    user.page.get_by_label("paste the address").fill(f"{site.url}/?token={TOKEN}")
    user.button("Open").tap()
    user.sees("Stuck on a")
    [cookie] = user.page.context.cookies()
    assert cookie["secure"] and cookie["httpOnly"] and cookie["expires"] > 0
    assert user.page.url == f"{site.url}/"


def test_it_can_be_installed_and_opens_what_is_shared(user, site):
    session = user.page.context.new_cdp_session(user.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert session.send("Page.getAppManifest")["errors"] == []
    share(user, site, {"Screenshot é.png": saved(picture()), "second.png": saved(picture(CLASHING))})
    user.sees("4×4 · Screenshot é.png")
    user.sees("File 1 of 2")
    assert user.page.url == f"{site.url}/"
    share(user, site, {}, "https://puzz.link/p?sudoku/4/4/1g3h41g2h34g2g")
    user.sees("4×4 · shared.txt")


@pytest.mark.parametrize("referrer", ["origin", "no-referrer"])
def test_another_site_cannot_share_to_it(user, site, referrer):
    user.page.goto(f"https://{OTHER}:{site.port}/")
    user.page.set_content(
        f'<meta name="referrer" content="{referrer}">'
        f'<form method="post" enctype="multipart/form-data" action="{site.url}/page/share?token={TOKEN}">'
        '<button name="text" value="1.3..41.2..34.2.">Send</button></form>'
    )
    user.button("Send").tap()
    user.sees("Other sites may not use this server")
