"""Read a network camera's RTSP stream as footage, for `analyze` without a room file."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

from classlens.core.errors import DeviceError, InputError
from classlens.sensors.footage import Frame, Progress
from classlens.sensors.logins import Refused
from classlens.sensors.rtsp import connect
from classlens.sensors.video import Sampler, sample


class Stream:
    """From the moment of connecting until the stream ends. Only `address`, which has no login, may be shown."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            self.address = f"rtsp://{parts.hostname}{f':{parts.port}' if parts.port else ''}{parts.path}"
            if "@" in parts.path + parts.query + parts.fragment:
                raise ValueError
        except ValueError:
            raise InputError("This RTSP address cannot be read. In a password, write / # ? as %2F %23 %3F.") from None
        self._url = url
        self.paths: Sequence[Path] = []
        self.expected_s: float | None = None
        self.date: str | None = datetime.now().astimezone().isoformat(timespec="seconds")

    def frames(self, start_s: float, end_s: float, step_s: float, progress: Progress) -> Iterator[Frame]:
        try:
            container = connect(self._url)
        except Refused:
            raise InputError(f"{self.address} refused the login. Give it as rtsp://USER:PASSWORD@HOST/PATH.") from None
        except DeviceError as error:
            raise InputError(f"{self.address}: {error}") from None
        with container:
            for stream in container.streams.video[:1]:
                yield from sample(container, stream, 0.0, end_s, Sampler(start_s, step_s), progress)
