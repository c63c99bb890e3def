"""A few frames of one Kinect as bytes: what a node sends and a recording stores. docs/lab.md gives the layout."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from classlens.core.skeletons import NOT_TRACKED, TRACKED, Joint

BATCH_S = 0.2
MAX_FRAMES = 64
MAX_BODIES_A_FRAME = 32
HEADER = struct.Struct("<QH4f")
"""The node's session, the number of frames, and the floor plane. Then each frame's time, each one's number of
bodies, and the bodies."""
BODY = np.dtype([("id", "<i8"), ("joints_mm", "<i2", (len(Joint), 3)), ("state", "u1", len(Joint)), ("face", "<i2", 4)])
FACE_UNIT = 32767
"""`face` is the sensor's own quaternion (x, y, z, w) times this, or zeros."""
LAYOUT = f"{HEADER.format} session, frames, floor; <f8 times_s[frames]; u1 counts[frames]; bodies {BODY.descr}"


class Malformed(ValueError):
    """Bytes that no node of this version would send."""


@dataclass(frozen=True)
class Batch:
    session: int
    """Chosen when the node starts. Times of different sessions are on different clocks."""
    times_s: np.ndarray
    counts: np.ndarray
    bodies: np.ndarray
    """Of dtype BODY, frame after frame."""
    floor: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)

    def to_bytes(self) -> bytes:
        header = HEADER.pack(self.session, len(self.times_s), *self.floor)
        return b"".join([header, self.times_s.astype("<f8").data, self.counts.astype("u1").data, self.bodies.tobytes()])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Batch":
        if len(data) < HEADER.size:
            raise Malformed("no header")
        session, frames, *floor = HEADER.unpack_from(data)
        counts_at, bodies_at = HEADER.size + 8 * frames, HEADER.size + 9 * frames
        counts = data[counts_at:bodies_at]
        if not 0 < frames <= MAX_FRAMES or len(data) != bodies_at + sum(counts) * BODY.itemsize:
            raise Malformed("wrong length")
        if max(counts) > MAX_BODIES_A_FRAME:
            raise Malformed("too many bodies")
        times_s = np.frombuffer(data, "<f8", frames, HEADER.size)
        return cls(session, times_s, np.frombuffer(counts, "u1"), np.frombuffer(data, BODY, -1, bodies_at), (*floor,))


def pack_bodies(
    ids: Sequence[int] | np.ndarray, joints_m: np.ndarray, state: np.ndarray, face: np.ndarray
) -> np.ndarray:
    """`face` holds quaternions, NaN for none. A joint that the sensor could not place becomes an untracked one."""
    bodies = np.zeros(len(ids), BODY)
    if len(ids):
        joints_mm = np.rint(joints_m * 1000)
        unplaced = ~(np.abs(joints_mm) < 2**15)
        if unplaced.any():
            joints_mm, state = np.where(unplaced, 0, joints_mm), np.where(unplaced.any(-1), NOT_TRACKED, state)
        bodies["id"] = np.asarray(ids, np.uint64).view(np.int64)
        bodies["joints_mm"], bodies["state"] = joints_mm, np.clip(state, NOT_TRACKED, TRACKED)
        bodies["face"] = np.rint(np.nan_to_num(face).clip(-1, 1) * FACE_UNIT)
    return bodies


def without_faces(data: bytes) -> bytes:
    bodies = (batch := Batch.from_bytes(data)).bodies.copy()
    bodies["face"] = 0
    return replace(batch, bodies=bodies).to_bytes()


def join_bodies(parts: Sequence[np.ndarray]) -> np.ndarray:
    """Many times faster than concatenating, which goes field by field."""
    return np.frombuffer(b"".join([part.view(np.uint8).data for part in parts]), BODY)


def found_floor(planes: Sequence[Sequence[float]]) -> np.ndarray | None:
    """The median of the planes that are real. A sensor that sees too little floor reports zeros."""
    stacked = np.array(planes, float).reshape(-1, 4)
    real = stacked[(np.abs(np.linalg.norm(stacked[:, :3], axis=1) - 1) < 0.05) & np.isfinite(stacked[:, 3])]
    return np.median(real, 0) if len(real) else None
