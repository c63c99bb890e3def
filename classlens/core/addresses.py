"""How a room file names devices on the network. The room is stored with each lesson, so none may hold a password."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator

_PASSWORD = re.compile(r"@|%40|(pass|passwd|password|pwd|auth|token)=", re.IGNORECASE)


def _url(text: str, schemes: tuple[str, ...], example: str) -> str:
    if _PASSWORD.search(text):
        raise ValueError(
            "it holds a login, which would be stored with every lesson. Take it out, and set user and password_env"
        )
    try:
        parts = urlsplit(text)
        sound = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not re.fullmatch(r"[!-~]{1,500}", text):
        raise ValueError(f"it is not an address of this kind. Write it like {example}")
    return text


def _stream(text: str) -> str:
    return _url(text, ("rtsp",), "rtsp://192.168.1.64:554/Streaming/Channels/101")


def _http(text: str) -> str:
    parts = urlsplit(_url(text, ("http",), "http://192.168.1.64"))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("it should end after the host and port. Write it like http://192.168.1.64")
    return text.rstrip("/")


def endpoint(text: str) -> str:
    found = re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]{0,252}:([0-9]{1,5})", text)
    if not found or not 0 < int(found[1]) < 2**16:
        raise ValueError("it is not a host and a port. Write it like 192.168.1.10:5560")
    return text


def public_key(text: str) -> str:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text):
        raise ValueError("it is not a key. Paste the 64 characters that `classlens key` prints")
    return text.lower()


def _variable(text: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,99}", text):
        raise ValueError(
            "it should name an environment variable, not hold the password. Use capitals, such as PTZ_PASSWORD"
        )
    return text


StreamAddress = Annotated[str, AfterValidator(_stream)]
HttpAddress = Annotated[str, AfterValidator(_http)]
Endpoint = Annotated[str, AfterValidator(endpoint)]
PublicKey = Annotated[str, AfterValidator(public_key)]
VariableName = Annotated[str, AfterValidator(_variable)]
