"""One camera's observations as seats and evidence: which view is the class, who is a student, what is spoiled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, logit

from classlens.core import boxes
from classlens.core.intervals import clock
from classlens.core.manifest import Source
from classlens.core.observations import Chunk, Frames
from classlens.core.timeline import Seats
from classlens.core.vocabulary import Cue
from classlens.fusion.neighbours import against_the_habit, discussing, with_teacher
from classlens.fusion.rows import name_seats
from classlens.fusion.seats import Sightings, find_seats, lifeless
from classlens.fusion.timeline import Evidence
from classlens.sensors.footage import natural_order

AWAY_HEADS = 2.0
STANDING_AT_HEADS = 0.7
"""The rise over the seat's upright head at which height neither adds to the network's "standing" nor takes from it."""
SEATED_LOGIT = -1.5
FROM_BEHIND = 0.6
NEEDS_THE_FRONT = [Cue.head_up, Cue.head_down, Cue.head_turned, Cue.writing, Cue.reading, Cue.phone, Cue.slumped]
TEACHER = "Teacher"
TEACHER_SHARE = 0.15


@dataclass(frozen=True)
class Classroom:
    seats: Seats
    """With x and y in the pixels of the source's still."""
    homes: np.ndarray
    """(students, 3): where each sits, in the view's coordinates."""
    evidence: Evidence
    notes: list[str]


def seat_camera(
    source: Source, chunk: Chunk, start_s: float, end_s: float, erased: Sequence[tuple[float, float, float]] = ()
) -> Classroom:
    """`erased` are the places of forgotten students, whose names must pass to nobody."""
    still = chunk.frames[chunk.frames.time_s == source.still_s]
    chunk = chunk.between(start_s, end_s)
    frames, observations = chunk.frames, chunk.observations
    frame = np.searchsorted(frames.time_s, observations.time_s)
    if not len(observations):
        nobody = Evidence(source.name, frames.time_s, observations, frame, frame > 0)
        return Classroom(Seats.empty(), np.empty((0, 3)), nobody, _view_notes(frames, 0))
    main = int(np.bincount(frames.view[frame]).argmax())
    if not (in_main := frames.view[frame] == main).all():
        observations, frame = observations[in_main], frame[in_main]
    shown = frames[frames.view == main]
    frame_s = float(np.median(np.diff(frames.time_s))) if len(frames) > 1 else 1.0
    seen = Sightings(
        frame, observations.track, observations.position, observations.p[:, Cue.standing], len(frames), frame_s
    )
    seating = find_seats(seen, lambda home: _frames_showing(home, shown, source.size_px or (0, 0)))
    seat, home = seating.seat, seating.home
    p, away = observations.p.copy(), np.zeros(len(seat), bool)
    from_behind, side = np.zeros(len(home), bool), np.zeros(len(seat))
    for index in range(len(home)):
        rows = np.flatnonzero(seat == index)
        p[rows], side[rows] = against_the_habit(p[rows], observations[rows])
        p[rows, Cue.standing], away[rows] = standing_at_the_seat(
            observations.position[rows], p[rows, Cue.standing], home[index]
        )
        from_behind[index] = p[rows, Cue.from_behind].mean() > FROM_BEHIND
        if from_behind[index]:
            p[rows[:, None], NEEDS_THE_FRONT] = np.nan
    p[:, Cue.discussing] = discussing(p, side, seat, frame, home)
    names = name_seats(np.array([*home, *erased]).reshape(-1, 3), from_behind=2 * from_behind.sum() > len(home))
    names = names[: len(home)]
    notes = _view_notes(frames, main) + _behind_notes(
        sorted(np.array(names)[from_behind], key=natural_order), len(names)
    )
    roles = ["student"] * len(home)
    teacher = _teacher_rows(replace(seen, standing=seating.standing), seat)
    if len(teacher) > TEACHER_SHARE * len(shown):
        p[:, Cue.with_teacher] = with_teacher(observations.position, seat, frame, teacher)
        seat[teacher] = len(home)
        names, roles = [*names, TEACHER], [*roles, "teacher"]
        home = np.r_[home, np.median(observations.position[teacher], 0)[None]]
    x, y = _into_frames(home, still.to_view)[0].T if main in still.view else np.full((2, len(home)), np.nan)
    in_still = np.flatnonzero((observations.time_s == source.still_s) & (seat >= 0))
    x[seat[in_still]], y[seat[in_still]] = boxes.centres(observations.head_xyxy[in_still]).T
    order = np.array(sorted(range(len(names)), key=lambda i: (roles[i], natural_order(names[i]))), int)
    evidence = Evidence(
        source.name, frames.time_s, replace(observations, p=p), np.r_[np.argsort(order), -1][seat], away
    )
    return Classroom(
        Seats(np.array(names), np.array(roles), x, y)[order], home[order[: len(seating.home)]], evidence, notes
    )


def _into_frames(position: np.ndarray, to_view: np.ndarray) -> np.ndarray:
    """Positions in a view as pixels of each frame: (frames, positions, 2)."""
    projected = np.c_[position[:, :2], np.ones(len(position))] @ np.linalg.inv(to_view.reshape(-1, 3, 3)).mT
    return projected[..., :2] / projected[..., 2:]


def _frames_showing(position: np.ndarray, frames: Frames, size_px: tuple[int, int]) -> np.ndarray:
    xy = _into_frames(position, frames.to_view[:: 1 + len(frames) // 200])
    return ((xy >= 0) & (xy <= size_px)).all(-1).mean(0) * len(frames)


def standing_at_the_seat(position: np.ndarray, standing: np.ndarray, home: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Standing, judged also by the head's height over its seated height; and whether it is away from the seat."""
    seated = position[standing <= max(0.5, np.quantile(standing, 0.25))]
    rise = (np.quantile(seated[:, 1], 0.3) - position[:, 1]) / home[2]
    away = np.abs(position[:, 0] - home[0]) > AWAY_HEADS * home[2]
    away |= np.abs(np.log(position[:, 2] / home[2])) > 0.5
    # Away from the seat, height in the picture says where the student is and not how tall.
    by_height = np.where(away, 0, (4 * (rise - STANDING_AT_HEADS)).clip(-3, 2))
    own = logit(standing.clip(0.03, 0.97))
    # Some seats always look like standing to the network, such as one with no desk in sight.
    bias = np.median(own[rise < STANDING_AT_HEADS]) - SEATED_LOGIT
    return expit(own - max(0, bias) + by_height), away


def _teacher_rows(seen: Sightings, seat: np.ndarray) -> np.ndarray:
    """In each frame, the seatless head whose track stands for longest."""
    loose = np.flatnonzero(seat < 0)
    _, track = np.unique(seen.track[loose], return_inverse=True)
    standing, length = np.bincount(track, seen.standing[loose])[track], np.bincount(track)[track]
    tracks, every_track = np.unique(seen.track, return_inverse=True)
    upright = (standing > 0.4 * length) & ~lifeless(seen, every_track, len(tracks))[every_track[loose]]
    loose = loose[upright][np.argsort(-standing[upright], kind="stable")]
    return loose[np.unique(seen.frame[loose], return_index=True)[1]]


def _view_notes(frames: Frames, main: int) -> list[str]:
    notes = []
    durations_s = np.diff(frames.time_s, append=frames.time_s[-1:])
    if (blank_s := durations_s[frames.view < 0].sum()) >= 1:
        notes.append(f"The picture is blank for {clock(blank_s)}. That time counts as unseen.")
    pictured = frames[frames.view >= 0]
    cuts_s = pictured.time_s[1:][np.diff(pictured.view) != 0]
    if len(cuts_s):
        times = ", ".join(clock(time_s) for time_s in cuts_s[:6]) + (" and later" if len(cuts_s) > 6 else "")
        other_s = durations_s[(frames.view != main) & (frames.view >= 0)].sum()
        notes.append(
            f"The video has a hard cut at {times}. Seats cannot be matched across views, so only the view that shows "
            f"the class most is used and {clock(other_s)} count as unseen. Analyse another view with --start and --end."
        )
    return notes


def _behind_notes(names: list[str], students: int) -> list[str]:
    if not names:
        return []
    who = "The class is" if len(names) == students else f"{len(names)} of {students} students ({', '.join(names)}) are"
    return [
        f"{who} seen from behind. "
        "Their raised hands and standing count; where they look and what they do is left empty."
    ]
