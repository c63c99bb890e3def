"""False raises and false stands an hour, and what they do to a ranking.

No long footage with labels is at hand. So lessons are simulated: each student holds one pose after another, and each
pose gets the network's real answer to a labelled student of a new room. The episodes are then found as usual.
"""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, logit
from scipy.stats import chi2, spearmanr

from classlens.core.settings import TICK_S
from classlens.core.timeline import tick_edges
from classlens.core.vocabulary import Cue
from classlens.fusion.episodes import EVENTS, Rule, find_events
from classlens.fusion.picture import standing_at_the_seat
from classlens.perception.behaviour import MODEL, BehaviourReader
from classlens.perception.heads import HeadDetector
from classlens.pipeline.analyze import analyze
from classlens.training.evaluation.behaviour import new_rooms, read_people

STUDENTS, LESSON_S, QUESTIONS, QUESTION_S, LESSONS = 30, 2700, 20, 60, 40
POSE_S, RAISED_S = 6.0, (3, 8)
"""How long a pose lasts on average, and a raised hand at least and at most. These are assumptions."""
FLICKER = 0.7
"""The spread of a logit from one look to the next within a pose."""
HAND_SHAPES = (0.8, 4.5)
"""Of the beta distribution of the students' chances of raising a hand at a question: four times an hour on average."""
TRIED = [(0.5, 0.75), (0.6, 0.75), (0.7, 0.75), (0.8, 0.75), (0.9, 0.75), (0.7, 1.5), (0.8, 1.5)]
QUIET_CLIPS = ("primary-panning.mp4", "listening-occluded.mp4")
_TICKS = round(LESSON_S / TICK_S)


def evaluate_episodes(data: Path, model: Path | None, split: str) -> list[tuple[str, pd.DataFrame]]:
    people = new_rooms(data, HeadDetector(), split)
    p = read_people(people, BehaviourReader(model or MODEL))
    people = people.assign(hand=p[:, Cue.hand_raised], stand=p[:, Cue.standing])
    usual = EVENTS[Cue.hand_raised]
    rules = [replace(usual, enter=enter, shortest_s=shortest_s) for enter, shortest_s in TRIED]
    rules = rules if split == "validation" else [usual]
    lessons = pd.DataFrame([row for seed in range(LESSONS) for row in _lesson(people, rules, seed)])
    figures = lessons.groupby(["enter", "shortest_s"]).agg(
        lambda values: f"{values.mean():.2f} ({values.quantile(0.05):.2f} to {values.quantile(0.95):.2f})"
    )
    tables = [(f"{LESSONS} simulated lessons from the {split} photos: mean (90% interval)", figures.reset_index())]
    return tables + ([("Real clips without a raised hand", _real(data, model))] if split == "test" else [])


def _lesson(people: pd.DataFrame, rules: list[Rule], seed: int) -> list[dict[str, float]]:
    """The photos are drawn anew for each lesson, so that the interval also covers how few they are."""
    rng, photos = np.random.default_rng(seed), list(people.groupby("path").indices.values())
    drawn = people.iloc[np.concatenate([photos[index] for index in rng.integers(len(photos), size=len(photos))])]

    def answers(cue: str, label: str, shape: tuple[int, ...]) -> np.ndarray:
        return rng.choice(logit(drawn[cue][drawn["labels"].str.contains(label)].to_numpy().clip(1e-4, 1 - 1e-4)), shape)

    pose = np.cumsum(rng.random((STUDENTS, _TICKS)) < TICK_S / POSE_S, 1, int)
    hand, stand = (
        np.take_along_axis(answers(cue, label, (STUDENTS, pose.max() + 1)), pose, 1)
        for cue, label in (("hand", "hand_down"), ("stand", "seated"))
    )
    asked_s = np.linspace(30, LESSON_S - 2 * QUESTION_S, QUESTIONS)
    raised = rng.random((STUDENTS, QUESTIONS)) < rng.beta(*HAND_SHAPES, (STUDENTS, 1))
    true = np.zeros((STUDENTS, _TICKS), bool)
    for student, question in zip(*np.nonzero(raised), strict=True):
        first, after = (np.cumsum([asked_s[question] + rng.uniform(1, 8), rng.uniform(*RAISED_S)]) / TICK_S).astype(int)
        hand[student, first:after], true[student, first:after] = answers("hand", "hand_raised", (1,)), True
    p = np.zeros((STUDENTS, _TICKS, 2), np.float32)
    p[..., 0], standing = (expit(values + rng.normal(0, FLICKER, values.shape)) for values in (hand, stand))
    p[..., 1] = [standing_at_the_seat(np.ones((_TICKS, 3)), row, np.ones(3))[0] for row in standing]
    edges_s, hours = tick_edges(0, LESSON_S, TICK_S), STUDENTS * LESSON_S / 3600
    stands, rows = sum(len(find_events(row, edges_s, EVENTS[Cue.standing])[0]) for row in p[..., 1]), []
    for rule in rules:
        found = [np.c_[find_events(row, edges_s, rule)] for row in p[..., 0]]
        false = sum(not true[student, a:b].any() for student, spans in enumerate(found) for a, b in spans)
        since_s = [TICK_S * spans[:, :1] - asked_s for spans in found]
        counted = np.array([((s >= 0) & (s < QUESTION_S)).any(0) for s in since_s])
        rows.append(
            {"enter": rule.enter, "shortest_s": rule.shortest_s, "false raises an hour": false / hours}
            | {"false stands an hour": stands / hours, "raises found": counted[raised].mean()}
            | {"Spearman with the true order": spearmanr(raised.sum(1), counted.sum(1))[0]}
        )
    return rows


def _real(data: Path, model: Path | None) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder:
        lessons = [analyze(data / "video" / clip, Path(folder, clip), model=model, faces=False) for clip in QUIET_CLIPS]
        table = pd.concat([lesson.participation for lesson in lessons])
    hours, counts = table["seen_s"].sum() / 3600, table[["hand_raises", "stands"]].sum()
    limits = {"95% upper limit an hour": chi2.ppf(0.95, 2 * counts + 2) / 2 / hours}
    return pd.DataFrame({"found": counts, "student-hours": hours} | limits).rename_axis("episodes").reset_index()
