"""Who may use the server: checks each request's Host, Origin and token."""

import ipaddress
import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridsight.web.refusals import refusal

SHARE_PATH = "/page/share"
_COOKIE_SECONDS = 365 * 24 * 3600
"""An installed app must still be let in after the browser has been closed."""
_SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Access:
    """Without a token, only this machine is served."""

    token: str | None = None
    names: frozenset[str] = frozenset({"localhost"})
    public_origin: str | None = None
    """Where a proxy on this machine offers the server, over HTTPS."""

    def knows(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot pose as an address."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        try:
            is_loopback = ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name.lower() in self.names
        return is_loopback or name.lower() in self.names or bool(self.token and not self.public_origin)

    def accepts(self, offered: str) -> bool:
        return self.token is None or secrets.compare_digest(ascii(offered), ascii(self.token))


class Gate:
    """Middleware that turns strangers away, and tells browsers to trust nothing from elsewhere."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY_HEADERS)
            await send(message)

        early = await self._early_reply(Request(scope)) if scope["type"] == "http" else None
        await (early or self._app)(scope, receive, send_safely)

    async def _early_reply(self, request: Request) -> Response | None:
        try:
            self._check(request)
        except HTTPException as error:
            return await refusal(request, error)
        if self._access.token and request.scope["path"] == "/" and "token" in request.query_params:
            # The token moves to a cookie, out of the address bar and the browser's history.
            welcome = RedirectResponse("/", 303)
            is_public = self._access.public_origin is not None
            welcome.set_cookie(
                self._cookie_name(request),
                self._access.token,
                max_age=_COOKIE_SECONDS,
                secure=is_public,
                httponly=True,
                samesite="lax",
            )
            return welcome
        return None

    def _check(self, request: Request) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._access.knows(host):
            raise HTTPException(403, "This server does not go by that name. Use the address that it printed.")
        public = self._access.public_origin
        own = (public,) if public else (f"http://{host}", f"https://{host}")
        if not (_is_share(request) or origin is None or origin in own):
            raise HTTPException(403, "Other sites may not use this server. Open its own page.")
        if not self._access.accepts(self._token_of(request)):
            message = "The token is missing or out of date. Scan the QR code that gridsight printed."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    def _token_of(self, request: Request) -> str:
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return bearer.strip()
        offered = request.query_params.get("token", "").rpartition("token=")[2].strip()  # or a pasted address
        return offered or request.cookies.get(self._cookie_name(request), "")

    def _cookie_name(self, request: Request) -> str:
        """Browsers share cookies between the ports of a host, and each server has its own token."""
        _, port = request.scope["server"]
        return f"{'__Host-' if self._access.public_origin else ''}gridsight-{port}"


def _is_share(request: Request) -> bool:
    """A share comes from the browser itself, with no origin. No site can forge the header that says so."""
    headers = request.headers
    is_the_users_own = headers.get("origin") == "null" and headers.get("sec-fetch-site") == "none"
    return is_the_users_own and request.scope["path"] == SHARE_PATH
