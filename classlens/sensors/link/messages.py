"""What a node and the recorder say to each other: a line of JSON, and for some a second part of bytes."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from classlens.sensors.link.batches import Malformed

PROBE_S = 0.5
MAX_MESSAGE_BYTES = 8 * 2**20
MAX_HEADER_BYTES = 2000

Count = Annotated[int, Field(ge=0, lt=2**53)]
Seconds = Annotated[float, Field(ge=-1e10, le=1e10)]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    version: Literal[1] = 1


class Status(_Message):
    """A node's, every PROBE_S. The recorder answers with a `Ping`."""

    kind: Literal["status"] = "status"
    session: Count
    sensor: str = Field("", max_length=100)
    problem: str = Field("", max_length=400)
    rate_hz: float = 0.0
    bodies: Count = 0
    faces: bool = False
    floor: tuple[float, float, float, float] | None = None
    waiting: Count = 0
    """Batches in the spool."""


class Ping(_Message):
    kind: Literal["ping"] = "ping"
    sent_s: Seconds
    recording: str = Field("", max_length=64)
    """Empty when the recorder is only looking."""
    ended: bool = False
    stored: Count = 0
    """The batches up to this one are on the recorder's disk."""


class Echo(_Message):
    kind: Literal["echo"] = "echo"
    session: Count
    recording: str = Field(max_length=64)
    sent_s: Seconds
    received_s: Seconds
    replied_s: Seconds


class Delivery(_Message):
    """Followed by a `Batch`."""

    kind: Literal["delivery"] = "delivery"
    session: Count
    recording: str = Field(max_length=64)
    number: Count
    oldest: Count
    """The first that the node still has, so that the recorder waits for none before it."""


class CloudRequest(_Message):
    kind: Literal["cloud_request"] = "cloud_request"


class Cloud(_Message):
    """Followed by points in camera space: x, y and z in millimetres, int16."""

    kind: Literal["cloud"] = "cloud"
    session: Count


Message = Status | Ping | Echo | Delivery | CloudRequest | Cloud
_ANY: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="kind")])


def encode(message: Message, payload: bytes = b"") -> list[bytes]:
    return [message.model_dump_json().encode(), payload]


def decode(parts: Sequence[bytes]) -> tuple[Message, bytes]:
    if len(parts) != 2 or len(parts[0]) > MAX_HEADER_BYTES:
        raise Malformed("not a header and a payload")
    try:
        return _ANY.validate_json(parts[0]), parts[1]
    except ValidationError:
        raise Malformed("unknown header") from None
