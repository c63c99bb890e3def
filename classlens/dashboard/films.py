"""Serve stretches of a lesson as MP4, encoded as they are asked for, to whoever has been given the address."""

import secrets
from functools import cache
from itertools import chain
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse

from classlens.core.errors import InputError
from classlens.dashboard.shelf import playback_of

LONGEST_S = 60
_folders: dict[str, Path] = {}


@cache
def film_address(folder: Path) -> str:
    """Cannot be guessed, so that another site's page cannot ask for it."""
    _folders[token := secrets.token_urlsafe(24)] = folder
    return f"film/{token}"


def stream_film(request: Request) -> Response:
    query = request.query_params
    try:
        folder, start_s, end_s = _folders[request.path_params["token"]], float(query["start"]), float(query["end"])
        if not 0 <= start_s < end_s <= start_s + LONGEST_S < 1e6:
            raise ValueError
        film = playback_of(folder).film(query["view"], start_s, end_s, query.get("focus"))
        first = next(film)
    except InputError as error:
        return PlainTextResponse(str(error), 410)
    except (KeyError, ValueError):
        return PlainTextResponse("There is no such film. Reload the page.", 404)
    return StreamingResponse(chain([first], film), media_type="video/mp4", headers={"Cache-Control": "no-store"})
