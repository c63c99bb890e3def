"""Labelled students of one room, from a folder of boxes, from coded events or from a lesson's corrections."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.analytics.agreement import at_seats
from classlens.core import boxes
from classlens.core.edits import Verdict
from classlens.core.errors import InputError
from classlens.core.store import Store
from classlens.perception.class_names import SHOWS, labels_of
from classlens.perception.crops import Pyramid
from classlens.perception.heads import HeadDetector, heads_in, scales_for
from classlens.pipeline.playback import Playback
from classlens.pipeline.review import Review
from classlens.sensors.boxed import read_boxed
from classlens.sensors.footage import natural_order
from classlens.sensors.images import read_image

MAX_PHOTOS, MAX_FRAMES, MAX_LABELS = 150, 80, 1500
"""Beyond these, a seeded choice is taken, so that adapting stays under a minute."""
STRETCHES = 9
RULES_OUT = {"hand_raised": "hand_down", "standing": "seated", "slumped": "seated", "phone": "other"}


@dataclass(frozen=True)
class Shot:
    """One picture's labelled heads."""

    picture: Pyramid
    head_xyxy: np.ndarray
    labels: list[str]
    """Empty for a head that is only there to keep the model as it is."""
    group: int
    """Shots of one group are never on both sides of a comparison."""


def from_boxes(folder: Path, notes: list[str]) -> Iterator[Shot]:
    photos = read_boxed(folder)
    names = {name for photo in photos for name in photo.labels}
    if unknown := sorted(name for name in names if not labels_of(name)):
        if len(unknown) == len(names):
            raise InputError(f"No class of {folder} is a behaviour ({', '.join(unknown)}). Use: {', '.join(SHOWS)}.")
        notes.append(f"These classes are not one student's behaviour, and were left out: {', '.join(unknown)}.")
    detector, scales, count = HeadDetector(), dict[tuple[int, ...], np.ndarray](), 0
    photos = sorted((p for p in photos if any(map(labels_of, p.labels))), key=lambda p: natural_order(p.path.name))
    for number in np.random.default_rng(0).permutation(len(photos))[:MAX_PHOTOS]:
        photo, picture = photos[number], Pyramid(rgb := read_image(photos[number].path))
        heads = detector.find_at(picture, scales[rgb.shape]) if rgb.shape in scales else detector.find(picture)
        if len(heads):
            scales.setdefault(rgb.shape, scales_for(heads, max(rgb.shape)))
        rows = np.flatnonzero([bool(labels_of(name)) for name in photo.labels])
        own = heads_in(photo.xyxy[rows], heads)
        if len(found := np.flatnonzero(np.isfinite(own[:, 0]))):
            others = heads.xyxy[boxes.iou(heads.xyxy, own[found]).max(1) < 0.5]
            labels = [labels_of(photo.labels[row]) for row in rows[found]] + [""] * len(others)
            # Photos with neighbouring names are often neighbouring frames.
            yield Shot(picture, np.r_[own[found], others], labels, STRETCHES * number // len(photos))
        if (count := count + len(found)) >= MAX_LABELS:
            return


def from_lesson(folder: Path, events: pd.DataFrame | None, notes: list[str]) -> Iterator[Shot]:
    review = Review(folder)
    spans = _spans(review, events, notes)
    playback = Playback(review)
    if not (cameras := playback.cameras()):
        raise InputError(f"{folder} has no video to learn from: {playback.trouble() or 'it had no camera.'}")
    # The rarer a label, the surer its moments are to be taken; an episode's ends are left out, being inexact.
    moments = spans.loc[spans.index.repeat(3)].assign(share=np.tile([0.5, 0.3, 0.7], len(spans)))
    moments["time_s"] = (moments["start_s"] + moments["share"] * (moments["end_s"] - moments["start_s"])) // 0.25 / 4
    moments = moments.sample(frac=1, random_state=0).sort_values("share", key=lambda s: s != 0.5, kind="stable")
    moments = moments.iloc[np.argsort(moments.groupby("labels").cumcount().to_numpy(), kind="stable")]
    chosen, stretch_s = (
        moments["time_s"].drop_duplicates()[: MAX_FRAMES // len(cameras)],
        np.ptp(review.lesson.span_s) / STRETCHES,
    )
    for camera in cameras:
        for time_s in sorted(chosen):
            if (seen := playback.moment(camera, time_s)) is None:
                continue
            now = spans[(spans["start_s"] <= seen.time_s) & (spans["end_s"] >= seen.time_s)].groupby("seat")["labels"]
            said = now.agg(_together).to_dict()
            if any(seat in said for seat in seen.seats):
                labels = [said.get(seat, "") for seat in seen.seats]
                begun_s = moments["start_s"][moments["time_s"] == time_s].iloc[0]  # An episode's frames stay together.
                yield Shot(Pyramid(seen.rgb), seen.head_xyxy, labels, int(begun_s // stretch_s))


def _together(labels: pd.Series) -> str:
    """A raised hand or standing overrules what an activity that lasts through it implies."""
    words = set(" ".join(labels).split())
    words -= {"hand_down"} if "hand_raised" in words else set()
    return " ".join(sorted(words - ({"seated"} if words & {"standing", "slumped"} else set())))


def _spans(review: Review, events: pd.DataFrame | None, notes: list[str]) -> pd.DataFrame:
    """`seat, labels, start_s, end_s`"""
    seat_of, rows = review.corrected().seat_of, {}
    for edit in Store(review.folder).read_edits().all:
        if isinstance(edit, Verdict) and seat_of[edit.id]:
            says = (RULES_OUT if edit.kind == "reject" else SHOWS).get(edit.behaviour, "")
            rows[seat_of[edit.id], edit.behaviour, edit.start_s] = (seat_of[edit.id], says, edit.start_s, edit.end_s)
    spans = pd.DataFrame(rows.values(), columns=["seat", "labels", "start_s", "end_s"])
    if events is not None:
        coded, unknown = at_seats(events, review.lesson.seats)
        notes += [f"These coded seats are not in the lesson: {', '.join(unknown)}."] if unknown else []
        spans = pd.concat([spans, coded.assign(labels=coded["behaviour"].map(SHOWS).fillna(""))[list(spans)]])
    spans = spans[spans["labels"] != ""].astype({"start_s": float, "end_s": float}).reset_index(drop=True)
    if spans.empty:
        raise InputError(
            f"{review.folder} has no corrections to learn from. Review episodes in the dashboard, or give --events."
        )
    return spans
