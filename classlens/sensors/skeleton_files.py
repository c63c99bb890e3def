"""Read skeleton files: KinectReader CSV, Kinectron JSON, NTU `.skeleton` and Keraal text."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from classlens.core.errors import InputError
from classlens.core.skeletons import RATE_HZ, TRACKED, Joint, SkeletonFrames, Skeletons

MAX_BYTES = 1_000_000_000
MAX_JSON_BYTES = 300_000_000
TICKS_PER_S = 10_000_000
LONGEST_PAUSE_S = 3600
_JOINTS = len(Joint)
_KINECTREADER_FIELDS, _KERAAL_FIELDS = 1 + 4 * _JOINTS, 7 * _JOINTS
_NUMBER = r"[-+]?\d[\d.e+-]*"


def is_skeleton_file(path: Path) -> bool:
    """By its suffix or, since coded events are also CSV, by a first line of a hundred numbers."""
    suffix = path.suffix.lower()
    if not path.is_file() or suffix not in (".skeleton", ".json", ".csv", ".txt"):
        return False
    return suffix in (".skeleton", ".json") or _first_numbers(path) is not None


def read_skeletons(path: Path) -> SkeletonFrames:
    """The first frame is second 0. Formats without times are taken at 30 frames a second."""
    readers: dict[str, tuple[str, Callable[[Path], SkeletonFrames]]] = {
        ".skeleton": ("an NTU RGB+D skeleton file", _ntu),
        ".json": ("a Kinectron recording (a list of body frames)", _kinectron),
    }
    what, read = readers.get(path.suffix.lower(), ("a KinectReader or Keraal table", _table))
    limit = MAX_JSON_BYTES if read is _kinectron else MAX_BYTES
    if path.stat().st_size > limit:
        raise InputError(f"{path} is over the limit of {limit // 10**6} MB for this format. Split it.")
    try:
        frames = read(path)
    except (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError, RecursionError) as error:
        reason = f"no field {error}" if isinstance(error, KeyError) else str(error).strip()[:120]
        raise InputError(f"{path} cannot be read as {what}: {reason}. See docs/formats.md for the layout.") from None
    if not len(frames.skeletons):
        raise InputError(f"{path} has no tracked body. Check that the sensor saw someone.")
    return frames


def _first_numbers(path: Path) -> tuple[int, str] | None:
    """The number of lines before the first line of numbers, and that line's separator."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        for skipped in range(20):
            line = file.readline(20_000)
            if (
                len(re.findall(_NUMBER, line)) >= _KINECTREADER_FIELDS
                and len(re.findall(r"[a-df-z_]", line.lower())) < _JOINTS
            ):
                return skipped, next((mark for mark in ";\t," if mark in line), r"\s+")
    return None


def _table(path: Path) -> SkeletonFrames:
    skipped, separator = _first_numbers(path) or (0, ",")
    options = {"sep": separator, "header": None, "skiprows": skipped, "encoding_errors": "replace"}
    commas = separator != "," and "," in "".join(pd.read_csv(path, nrows=1, dtype=str, **options).iloc[0].dropna())
    table = pd.read_csv(path, dtype=float, decimal="," if commas else ".", **options)
    rows = table.dropna(how="all").dropna(how="all", axis=1).to_numpy()
    rows = rows[:-1] if np.isnan(rows[-1, -1]) else rows  # A recorder that is stopped leaves half a line.
    if rows.shape[1] == _KINECTREADER_FIELDS:
        joints, times_s = rows[:, 1:].reshape(-1, _JOINTS, 4), _from_zero(rows[:, 0] / TICKS_PER_S)
        state = np.nan_to_num(joints[..., 3]).clip(0, TRACKED)
    elif rows.shape[1] == _KERAAL_FIELDS:
        joints, times_s = rows.reshape(-1, _JOINTS, 7), np.arange(len(rows)) / RATE_HZ
        state = np.full(joints.shape[:2], TRACKED)
    else:
        raise ValueError(f"a line has {rows.shape[1]} numbers, not {_KINECTREADER_FIELDS} or {_KERAAL_FIELDS}")
    skeletons = Skeletons(times_s, np.ones(len(rows)), joints[..., :3], state)
    return SkeletonFrames(times_s, skeletons[joints[..., :3].any((1, 2))])


def _from_zero(times_s: np.ndarray) -> np.ndarray:
    """A sensor's clock restarts when it reconnects; the lesson goes on."""
    if not np.isfinite(times_s).all():
        raise ValueError("a time is missing")
    steps_s = np.diff(times_s, prepend=times_s[:1])
    if len(steps_s) > RATE_HZ and (steps_s == 0).mean() > 0.9 and np.ptp(times_s) < 1e-3:
        raise ValueError("all its times are the same, as happens when a spreadsheet rounds them")
    return np.where((steps_s < 0) | (steps_s > LONGEST_PAUSE_S), 1 / RATE_HZ, steps_s).cumsum()


def _signed(tracking_id: Any) -> int:
    return (int(tracking_id) + 2**63) % 2**64 - 2**63


def _kinectron(path: Path) -> SkeletonFrames:
    frames = json.loads(path.read_bytes())
    if not isinstance(frames, list):
        raise ValueError("it is not a list")
    stamps_ms = [frame.get("record_timestamp", 1000 * number / RATE_HZ) for number, frame in enumerate(frames)]
    times_s = _from_zero(np.array(stamps_ms, float) / 1000)
    bodies = [
        (t, body)
        for t, frame in zip(times_s, frames, strict=True)
        for body in frame.get("bodies", [frame])
        if body.get("tracked", True)
    ]
    joints = [
        [(j["cameraX"], j["cameraY"], j["cameraZ"], j.get("trackingState", TRACKED)) for j in body["joints"]]
        for _, body in bodies
    ]
    if any(len(body) != _JOINTS for body in joints):
        raise ValueError(f"a body does not have Kinect v2's {_JOINTS} joints")
    values = np.array(joints, float).reshape(-1, _JOINTS, 4)
    ids = [_signed(body.get("trackingId", body.get("bodyIndex", 0))) for _, body in bodies]
    state = np.nan_to_num(values[..., 3]).clip(0, TRACKED)
    return SkeletonFrames(
        np.unique(times_s), Skeletons(np.array([time_s for time_s, _ in bodies]), np.array(ids), values[..., :3], state)
    )


def _ntu(path: Path) -> SkeletonFrames:
    frames, ids, bodies = [], [], []
    with path.open(encoding="utf-8-sig") as file:
        lines = (line for line in file if line.strip())
        try:
            count = int(next(lines))
            for frame in range(count):
                for _ in range(int(next(lines))):
                    frames.append(frame)
                    ids.append(_signed(next(lines).split()[0]))
                    if int(next(lines)) != _JOINTS:
                        raise ValueError(f"a body in frame {frame + 1} does not have {_JOINTS} joints")
                    bodies.append(np.array([next(lines).split() for _ in range(_JOINTS)], np.float32)[:, [0, 1, 2, 11]])
        except StopIteration:
            raise ValueError("it ends before its last frame") from None
    values = np.array(bodies).reshape(-1, _JOINTS, 4)
    state = np.nan_to_num(values[..., 3]).clip(0, TRACKED)
    return SkeletonFrames(
        np.arange(count) / RATE_HZ, Skeletons(np.array(frames) / RATE_HZ, np.array(ids), values[..., :3], state)
    )
