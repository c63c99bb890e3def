"""Steer a Hikvision camera through ISAPI. Presets are never used: some of their numbers reboot or flip it."""

import math
from contextlib import suppress
from xml.etree import ElementTree

import httpx

from classlens.core.errors import DeviceError
from classlens.core.room import Ptz
from classlens.sensors.logins import Logins, Refused
from classlens.sensors.ptz.aim import Pose, wrap

TIMEOUT_S = 3.0
MAX_REPLY_BYTES = 2**20
MOVE = (
    '<?xml version="1.0" encoding="UTF-8"?><PTZData version="2.0" xmlns="http://www.hikvision.com/ver20/XMLSchema">'
    "<AbsoluteHigh><elevation>{1}</elevation><azimuth>{0}</azimuth><absoluteZoom>{2}</absoluteZoom></AbsoluteHigh>"
    "</PTZData>"
)
RANGES = {
    "AbsolutePanTiltPositionSpace/XRange": (0, 3600),
    "AbsolutePanTiltPositionSpace/YRange": (-150, 900),
    "AbsoluteZoomPositionSpace/ZRange": (10, 1000),
}
"""In tenths, with what to assume of a camera that does not say."""


class _Unsupported(DeviceError):
    pass


class Isapi:
    def __init__(self, camera: Ptz, logins: Logins) -> None:
        account, self._logins = logins.control, logins
        self._path = f"/ISAPI/PTZCtrl/channels/{camera.channel}"
        auth = httpx.DigestAuth(account.user, account.password) if account.variable else None
        # A proxy from the environment must not see a classroom's camera.
        self._client = httpx.Client(
            base_url=camera.address, auth=auth, timeout=TIMEOUT_S, trust_env=False, verify=False
        )
        try:
            device, abilities = self._request("GET", "/ISAPI/System/deviceInfo"), ElementTree.Element("none")
            with suppress(_Unsupported):
                abilities = self._request("GET", f"{self._path}/capabilities")
            self.model = f"{_text(device, 'model')} {_text(device, 'firmwareVersion')}".strip()
            self._ranges = [
                (_number(abilities, f"{path}/Min", low), _number(abilities, f"{path}/Max", high))
                for path, (low, high) in RANGES.items()
            ]
        except DeviceError:
            self.close()
            raise

    def position(self) -> Pose:
        status = self._request("GET", f"{self._path}/status")
        pan, tilt, zoom = (_number(status, name) / 10 for name in ("azimuth", "elevation", "absoluteZoom"))
        return Pose(pan % 360, float(wrap(tilt)), zoom)  # Some firmware gives 350 for 10 degrees over the horizon.

    def move(self, goal: Pose) -> None:
        tenths = [round(min(max(10 * value, low), high)) for value, (low, high) in zip(goal, self._ranges, strict=True)]
        self._request("PUT", f"{self._path}/absolute", MOVE.format(*tenths))

    def close(self) -> None:
        self._client.close()

    def _request(self, method: str, path: str, body: str | None = None) -> ElementTree.Element:
        with self._logins.attempt(self._logins.control):
            status, reply = self._exchange(method, path, body)
            if status == 401:  # After the Digest exchange, whose own 401 httpx has answered.
                locked = _text(reply, "lockStatus") == "lock"
                raise Refused(f" (the camera is locked for {_text(reply, 'unlockTime') or '1800'} s)" if locked else "")
        # The numeric code is ambiguous.
        reason = _text(reply, "subStatusCode")
        if status == 404 or reason in ("notSupport", "methodNotAllowed"):
            raise _Unsupported(f"It does not offer {path}. Check its address and channel, or try ONVIF.")
        if status != 200 or reason not in ("", "ok"):
            remedy = "Give the user the right to steer." if reason == "lowPrivilege" else "Check it in its web page."
            raise DeviceError(f"It answered {reason or f'HTTP {status}'} to {path}. {remedy}")
        return reply

    def _exchange(self, method: str, path: str, body: str | None) -> tuple[int, ElementTree.Element]:
        content = b""
        try:
            with self._client.stream(method, path, content=body, headers={"Content-Type": "application/xml"}) as reply:
                for part in reply.iter_bytes():
                    if len(content := content + part) > MAX_REPLY_BYTES:
                        raise DeviceError("Its reply is over 1 MB. Check that the address is the camera's.")
        except (httpx.HTTPError, KeyError, NotImplementedError) as error:  # The last two: an odd Digest challenge.
            raise DeviceError(f"No answer ({type(error).__name__}). Check its address, cable and power.") from None
        with suppress(ElementTree.ParseError, LookupError, ValueError):
            return reply.status_code, ElementTree.fromstring(content)
        return reply.status_code, ElementTree.Element("none")


def _text(root: ElementTree.Element, path: str) -> str:
    """By local names, since the namespace differs between models."""
    return (root.findtext(".//{*}" + path.replace("/", "/{*}")) or "").strip()[:80]


def _number(root: ElementTree.Element, path: str, default: float | None = None) -> float:
    with suppress(ValueError):
        if math.isfinite(number := float(_text(root, path))):
            return number
    if default is None:
        raise DeviceError(f"It reports no {path}. Check that the address is a PTZ camera's.")
    return default
