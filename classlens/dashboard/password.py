"""Ask for a password before any page, film or connection."""

import asyncio
import base64
import hmac
import secrets
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

VARIABLE = "CLASSLENS_PASSWORD"
SHORTEST = 8
GUESS_S = 0.5


class Password:
    """The browser asks once, with any user name. A cookie then stands for it, since Safari's WebSockets send none."""

    def __init__(self, app: ASGIApp, password: str) -> None:
        self._app, self._password, self._guessing = app, password.encode(), asyncio.Lock()
        self._cookie, self._token = f"classlens-{secrets.token_hex(4)}", secrets.token_hex(32)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        cookies = {} if scope["type"] == "lifespan" else HTTPConnection(scope).cookies
        if scope["type"] == "lifespan" or hmac.compare_digest(
            cookies.get(self._cookie, "").encode(), self._token.encode()
        ):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await (await self._answer(HTTPConnection(scope)))(scope, receive, send)

    async def _answer(self, request: HTTPConnection) -> Response:
        given = b""
        with suppress(ValueError):
            given = base64.b64decode(request.headers.get("authorization", "").removeprefix("Basic ")).partition(b":")[2]
        if given:
            async with self._guessing:  # One guess at a time, however many connections ask.
                if hmac.compare_digest(given, self._password):
                    response = RedirectResponse(f"/{request.url.path.lstrip('/')}?{request.url.query}")
                    response.set_cookie(self._cookie, self._token, httponly=True)
                    return response
                await asyncio.sleep(GUESS_S)
        challenge = {"WWW-Authenticate": 'Basic realm="ClassLens", charset="UTF-8"'}
        return PlainTextResponse("This dashboard needs its password.", 401, challenge)
