"""Steer any camera through ONVIF, whose positions are shares of a range and not degrees."""

import asyncio
import logging
import re
from collections.abc import Coroutine
from typing import Any, TypeVar
from urllib.parse import urlsplit

import numpy as np

from classlens.core.errors import DeviceError
from classlens.core.room import Ptz
from classlens.sensors.logins import Logins, Refused
from classlens.sensors.ptz.aim import Pose, wrap

# Importing the library sets up the root logger, unless it has a handler, and then every HTTP request is printed.
logging.root.addHandler(_placeholder := logging.NullHandler())
try:
    import onvif
    from zeep.exceptions import Fault
finally:
    logging.root.removeHandler(_placeholder)

TIMEOUT_S = 3.0
CONNECT_S = 20.0
"""Includes reading the schemas."""

T = TypeVar("T")


class _Objection(DeviceError):
    """A SOAP fault that does not say that it is about the login."""


class Onvif:
    def __init__(self, camera: Ptz, logins: Logins) -> None:
        self._camera, self._logins, self._loop = camera, logins, asyncio.new_event_loop()
        self._device: Any = None
        try:
            self._run(self._connect(), CONNECT_S)
        except DeviceError as error:
            self.close()
            if isinstance(error, _Objection):  # Vendors word a refusal in their own ways, so this may be one.
                raise Refused(str(error)) from None
            raise

    async def _connect(self) -> None:
        address, account = urlsplit(self._camera.address), self._logins.control
        # With `nat_override` the login goes to the room file's address, whatever the camera advertises.
        options: dict[str, Any] = {"adjust_time": True, "nat_override": True, "no_cache": True}
        device = onvif.ONVIFCamera(
            address.hostname or "", address.port or 80, account.user, account.password, **options
        )
        self._device = device
        # `update_xaddrs` would answer a refusal with a second login, so one plain request goes first.
        about = await (await device._devicemgmt_with_time()).GetDeviceInformation()
        self.model = f"{about.Model} {about.FirmwareVersion}"[:160]
        await device.update_xaddrs()
        profiles = [p for p in await (await device.create_media_service()).GetProfiles() if p.PTZConfiguration]
        if len(profiles) < self._camera.channel:
            raise DeviceError(f"It has {len(profiles)} ONVIF profiles that can move. Check its channel.")
        profile, self._ptz = profiles[self._camera.channel - 1], await device.create_ptz_service()
        self._token = profile.token
        spaces = (
            await self._ptz.GetConfigurationOptions({"ConfigurationToken": profile.PTZConfiguration.token})
        ).Spaces
        if not spaces.AbsolutePanTiltPositionSpace or not spaces.AbsoluteZoomPositionSpace:
            raise DeviceError("It cannot be sent to an absolute position. Use a camera that can.")
        turn, zoom = (
            min(offered, key=lambda space: "Generic" not in space.URI)
            for offered in (spaces.AbsolutePanTiltPositionSpace, spaces.AbsoluteZoomPositionSpace)
        )
        self._spaces = turn.URI, zoom.URI
        self._theirs = [(axis.Min, axis.Max) for axis in (turn.XRange, turn.YRange, zoom.XRange)]
        pan, tilt = self._camera.pan_span_deg / 2, self._camera.tilt_span_deg / 2
        self._ours = [(-pan, pan), (-tilt, tilt), (1, self._camera.max_zoom)]

    def position(self) -> Pose:
        return self._run(self._position())

    async def _position(self) -> Pose:
        at = (await self._ptz.GetStatus({"ProfileToken": self._token})).Position
        if at is None or at.PanTilt is None or at.Zoom is None:
            raise DeviceError("It does not report its position, so moves cannot be followed. Try ISAPI.")
        pan, up, zoom = _convert((at.PanTilt.x, at.PanTilt.y, at.Zoom.x), self._theirs, self._ours)
        return Pose(pan % 360, -up, zoom)

    def move(self, goal: Pose) -> None:
        self._run(self._move(goal))

    async def _move(self, goal: Pose) -> None:
        x, y, zoom = _convert((float(wrap(goal.pan_deg)), -goal.tilt_deg, goal.zoom), self._ours, self._theirs)
        at = {"PanTilt": {"x": x, "y": y, "space": self._spaces[0]}, "Zoom": {"x": zoom, "space": self._spaces[1]}}
        await self._ptz.AbsoluteMove({"ProfileToken": self._token, "Position": at})

    def close(self) -> None:
        if self._device:
            self._loop.run_until_complete(self._device.close())
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, T], timeout_s: float = TIMEOUT_S) -> T:
        try:
            with self._logins.attempt(self._logins.control):
                try:
                    return self._loop.run_until_complete(asyncio.wait_for(work, timeout_s))
                except DeviceError:
                    raise
                except Exception as error:  # Four libraries' errors, and whatever a missing element causes.
                    raise _explained(error) from None
        finally:
            work.close()


def _explained(error: Exception) -> DeviceError:
    said = " ".join(map(str, [*(error.subcodes or ()), error.code, error.message])) if isinstance(error, Fault) else ""
    if getattr(error, "status_code", 0) == 401 or re.search("authori[sz]|authentic|locked", said, re.IGNORECASE):
        return Refused(" (ONVIF has its own users, and must accept WS-UsernameToken)")
    kind = _Objection if isinstance(error, Fault) else DeviceError
    return kind(f"No usable ONVIF answer ({type(error).__name__}). Check its address and user, and that ONVIF is on.")


def _convert(values: tuple[float, ...], old: list[Any], new: list[Any]) -> list[float]:
    return [round(float(np.interp(*axis)), 5) for axis in zip(values, old, new, strict=True)]
