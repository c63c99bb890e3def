"""The lesson itself: the room, and who does what when."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from classlens.core.room import Kinect, Room, Seat, Zone

ACT_S = 360.0
"""The script has six questions and two dips in this time, and is written anew for each further stretch."""
QUESTIONS_S = (12, 50, 166, 266, 298, 330)
QUESTION_S = 30.0
DIPS_S = ((90, 160), (210, 260))
"""The paper's two periods of looking down."""
COLUMNS_X, ROWS_Y = (1.3, 2.2, 3.5, 4.4), (2.4, 3.5, 4.6, 5.7, 6.8)
AISLE_X, PODIUM = 2.85, (2.85, 0.7)
DISTRACTIONS = ("drink", "call", "chin", "clap")


@dataclass(frozen=True)
class Script:
    seed: int
    duration_s: float
    room: Room
    size: np.ndarray
    """Each student's height relative to an adult's."""
    sits_xy: np.ndarray
    """Where each really sits, a little off the seat's measured place."""
    acts: pd.DataFrame
    """student, act, start_s, end_s. An act is a behaviour, `hand_on_elbow`, or one of DISTRACTIONS."""
    questions: pd.DataFrame
    arrive_s: float = 0.0
    """Until the students come, the teacher walks about the empty room, as for a calibration."""

    def doing(self, acts: tuple[str, ...], times_s: np.ndarray, ramp_s: float = 0.4) -> np.ndarray:
        """(times, students): from 0 to 1, passing one half at each start and end."""
        level = np.zeros((len(times_s), len(self.size)), np.float32)
        for rows in (self._by_act[act] for act in acts if act in self._by_act):
            for student, start_s, end_s in rows[
                (rows[:, 2] > times_s[0] - ramp_s) & (rows[:, 1] < times_s[-1] + ramp_s)
            ]:
                level[:, int(student)] += (np.minimum(times_s - start_s, end_s - times_s) / ramp_s + 0.5).clip(0, 1)
        return level.clip(0, 1)

    @cached_property
    def _by_act(self) -> dict[str, np.ndarray]:
        return {act: rows[["student", "start_s", "end_s"]].to_numpy() for act, rows in self.acts.groupby("act")}

    def teacher_xy(self, times_s: np.ndarray) -> np.ndarray:
        """At the podium, but for a walk down the aisle during each dip."""
        knots_s = [t for start, end in DIPS_S for t in (start, start + 12, start + 22, start + 28, end - 10, end)]
        y = np.interp(
            times_s % ACT_S, knots_s, [PODIUM[1], ROWS_Y[1], ROWS_Y[1], ROWS_Y[3], ROWS_Y[3], PODIUM[1]] * len(DIPS_S)
        )
        teaching = np.c_[AISLE_X + 0.8 * np.sin(times_s / 9) * (1 - (y - PODIUM[1])).clip(0), y]
        walking = np.c_[AISLE_X + 1.2 * np.sin(times_s / 2), np.mean(ROWS_Y) + 2 * np.sin(times_s / 7)]
        return np.asarray(np.where(times_s[:, None] < self.arrive_s, walking, teaching))

    @property
    def events(self) -> pd.DataFrame:
        """The truth that a result is scored against: seat, behaviour, start_s, end_s."""
        acts = self.acts.replace({"act": {"hand_on_elbow": "hand_raised"}})
        acts = acts[acts["act"].isin(["hand_raised", "standing", "slumped"])].rename(columns={"act": "behaviour"})
        return acts.assign(seat=[self.room.seats[i].name for i in acts["student"]])[
            ["seat", "behaviour", "start_s", "end_s"]
        ]


def lab_room() -> Room:
    """The paper's layout: four Kinects 2.5 m up, each over a quarter of the class."""
    seats = [
        Seat(name=f"{row}{n + 1}", x=x, y=y)
        for row, y in zip("ABCDE", ROWS_Y, strict=True)
        for n, x in enumerate(COLUMNS_X)
    ]
    kinects = [
        Kinect(name=f"{depth}-{side}", position=(x, y, 2.5), yaw_deg=yaw_deg, pitch_deg=28)
        for depth, y in (("front", 0.7), ("rear", 2.9))
        for side, x, yaw_deg in (("left", 1.7, 3), ("right", 4.0, -3))
    ]
    zones = (Zone(name="podium", x=(0, 5.7), y=(0, 1.6)), Zone(name="aisle", x=(2.4, 3.3), y=(1.6, 7.5)))
    return Room(name="Simulated lab", seats=tuple(seats), zones=zones, kinects=tuple(kinects))


def write_script(seed: int, duration_s: float = ACT_S) -> Script:
    rng, room = np.random.default_rng(seed), lab_room()
    students = len(room.seats)
    keenness = rng.beta(1.3, 2.2, students)
    rows = [
        (student, act, offset_s + start_s, offset_s + end_s)
        for offset_s in np.arange(0, duration_s, ACT_S)
        for student, act, start_s, end_s in _one_act(rng, keenness)
    ]
    acts = pd.DataFrame(rows, columns=["student", "act", "start_s", "end_s"])
    acts = acts[acts["start_s"] < duration_s - 2].assign(end_s=lambda a: a["end_s"].clip(upper=duration_s))
    starts_s = np.add.outer(np.arange(0, duration_s, ACT_S), QUESTIONS_S).ravel()
    starts_s = starts_s[starts_s < duration_s]
    names = [f"Q{n + 1}" for n in range(len(starts_s))]
    questions = pd.DataFrame({"question": names, "start_s": starts_s, "end_s": starts_s + QUESTION_S})
    sits_xy = room.seats_xy + rng.normal(0, 0.04, (students, 2))
    return Script(seed, duration_s, room, rng.uniform(0.76, 1.06, students), sits_xy, acts, questions)


def _one_act(rng: np.random.Generator, keenness: np.ndarray) -> list[tuple[int, str, float, float]]:
    acts: list[tuple[int, str, float, float]] = []

    def add(student: int, act: str, start_s: float, length_s: float, margin_s: float = 1.5) -> None:
        """Unless the student is busy."""
        clash = any(
            s == student and a - margin_s < start_s + length_s and start_s < b + margin_s for s, _, a, b in acts
        )
        if not clash and start_s + length_s < ACT_S - margin_s:
            acts.append((student, act, start_s, start_s + length_s))

    for start_s in QUESTIONS_S:
        hardness = rng.random()
        eager = rng.random(len(keenness)) < keenness * (1.25 - 0.8 * hardness)
        eager[keenness.argmax()] |= not eager.any()
        first_s = start_s + 1.5 + 8 * hardness
        for student in np.flatnonzero(eager).tolist():
            up_s = first_s + rng.uniform(0, 3)
            add(student, rng.choice(["hand_raised", "hand_on_elbow"]), up_s, first_s + 6 + rng.uniform(0, 1) - up_s)
        add(rng.choice(np.flatnonzero(eager)), "standing", first_s + 9, 3 + 6 * hardness + rng.uniform(0, 2))
    for (start_s, end_s), work in zip(
        DIPS_S, (["writing"] * 3 + ["reading"], ["reading", "phone", "phone", "slumped"]), strict=True
    ):
        for student in rng.permutation(len(keenness))[2:].tolist():
            add(student, rng.choice(work), start_s + rng.uniform(-2, 3), end_s - start_s + rng.uniform(-3, 1))
    for student, keen in enumerate(keenness):
        for _ in range(4):
            add(student, rng.choice(DISTRACTIONS), rng.uniform(0, ACT_S), rng.uniform(2, 8))
        for _ in range(int(8 * (1 - keen))):
            add(student, rng.choice(["turning", "reading"]), rng.uniform(0, ACT_S), rng.uniform(4, 12))
    return acts
