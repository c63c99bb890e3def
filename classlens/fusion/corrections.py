"""A lesson as its observer has corrected it: a pure function of what was fused and the edits, in their order."""

import copy
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce

import numpy as np
import pandas as pd

from classlens.core.edits import Anchor, Edit, Merge, Move, Name, Question, Role, SeatEdit, Split, Swap, Verdict
from classlens.core.memo import Memo
from classlens.core.timeline import Episodes, Timeline
from classlens.core.vocabulary import Cue
from classlens.fusion.episodes import ACTIVITIES, find_activities
from classlens.fusion.lesson import Fused
from classlens.fusion.reseat import Seating

OBSERVER = "observer"
SAME_QUESTION_S = 0.05
ROSTER = ["seat", "name", "student_id", "role"]


@dataclass(frozen=True)
class Corrected:
    timeline: Timeline
    episodes: Episodes
    unreviewed: tuple[Timeline, Episodes]
    """At the corrected seats, but as the sources gave them."""
    seating: Seating
    questions: pd.DataFrame | None
    roster: pd.DataFrame
    anchored: pd.DataFrame | None
    """The roster as it was given, with an anchor for each seat that was found."""
    seat_of: dict[str, str | None]
    """By the id of each edit to a seat: that seat's name now, or None if it was not found."""


def correct(
    fused: Fused, episodes: Episodes, edits: Sequence[Edit], questions: pd.DataFrame | None, roster: pd.DataFrame | None
) -> Corrected:
    moves, memo = [edit for edit in edits if isinstance(edit, Merge | Split | Swap)], fused.timeline.memo
    seating, timeline, episodes = memo.get("seating", moves, partial(_reseat, fused, episodes, moves))
    timeline = replace(timeline, seats=copy.deepcopy(timeline.seats), memo=memo.get("seats", moves, Memo))
    seats, seat_of, verdicts = timeline.seats, dict[str, str | None](), dict[int, list[Verdict]]()
    anchored, listed = _follow_roster(roster, seating, fused.discovered)
    for change in (edit for edit in edits if isinstance(edit, SeatEdit)):
        seat, merged = (seating.holder(change.at), False) if isinstance(change, Verdict) else seating.student(change.at)
        seat_of[change.id] = None if seat is None or change.id in seating.lost else seats.seat[seat]
        if seat is None:
            continue
        entry = listed.setdefault(seats.seat[seat].casefold(), dict.fromkeys(ROSTER, "") | {"seat": seats.seat[seat]})
        match change:
            case Name() if not (merged and entry["name"]):
                entry |= {"name": change.name, "student_id": change.student_id}
            case Role() if not merged:
                entry["role"] = change.role
            case Move() if not merged:
                seats.x[seat], seats.y[seat] = change.x, change.y
            case Verdict():
                verdicts.setdefault(seat, []).append(change)
    asked = _edit_questions(questions, [edit for edit in edits if isinstance(edit, Question)])
    named = pd.DataFrame(listed.values(), columns=ROSTER, dtype="str")
    reviewed = _review(timeline, episodes, verdicts)
    return Corrected(*reviewed, (timeline, episodes), seating, asked, named, anchored, seat_of)


def _reseat(
    fused: Fused, episodes: Episodes, moves: Sequence[Merge | Split | Swap]
) -> tuple[Seating, Timeline, Episodes]:
    seating = Seating(fused)
    for edit in moves:
        seating.move(edit)
    return seating, *seating.apply(fused.timeline, episodes)


def _follow_roster(
    roster: pd.DataFrame | None, seating: Seating, discovered: bool
) -> tuple[pd.DataFrame | None, dict[str, dict[str, str]]]:
    """Discovered seats are named by their place in a row, so one more or fewer would move a roster's names.

    Each entry is therefore tied to its student when it first fits, and follows them from then on.
    """
    if roster is None:
        return None, {}
    names = seating.seats.seat
    rows, stored, listed = {name.casefold(): row for row, name in enumerate(names)}, [], dict[str, dict[str, str]]()
    for entry in roster.to_dict("records"):
        anchor, name, merged = entry.get("anchor", ""), entry["seat"], False
        if anchor:
            seat, merged = seating.student(Anchor.model_validate_json(anchor))
            name = f"{name} (as it was)" if seat is None else names[seat]
        elif discovered and (seat := rows.get(name.casefold())) is not None:
            anchor = seating.anchor(seat).model_dump_json()
        stored.append(anchor)
        if not (merged and name.casefold() in listed):
            listed[name.casefold()] = {column: entry[column] for column in ROSTER} | {"seat": name}
    return roster.assign(anchor=pd.array(stored, "str")), listed


def _review(timeline: Timeline, episodes: Episodes, verdicts: dict[int, list[Verdict]]) -> tuple[Timeline, Episodes]:
    rows_of = pd.Series(episodes.start_s).groupby(episodes.seat).indices
    parts, untouched, p = [], np.ones(len(episodes), bool), timeline.p
    for seat, some in verdicts.items():
        rows = rows_of.get(timeline.seats.seat[seat], [])
        judged = partial(reduce, partial(_judge, timeline, seat), some, episodes[rows])
        parts.append(mine := timeline.memo.get(("verdicts", seat), some, judged))
        untouched[rows] = False
        if any(verdict.kind == "reject" and verdict.behaviour in ACTIVITIES for verdict in some):
            # What they did instead is not known, and so is not off task, unless the observer has said.
            p = p.copy() if p is timeline.p else p
            p[seat, episodes[rows].cover(timeline.edges_s) & ~mine.cover(timeline.edges_s), Cue.writing] = np.nan
    episodes = Episodes.concatenate([episodes[untouched], *parts])
    order = pd.Index(timeline.seats.seat).get_indexer(episodes.seat)
    return replace(timeline, p=p), episodes[np.lexsort((order, episodes.start_s))]


def _judge(timeline: Timeline, seat: int, episodes: Episodes, verdict: Verdict) -> Episodes:
    """`episodes` are the seat's. Another analysis may have shifted the one that was judged, or missed it."""
    start_s, end_s = np.clip([verdict.start_s, verdict.end_s], *timeline.edges_s[[0, -1]])
    if start_s == end_s and verdict.end_s > verdict.start_s:
        return episodes
    shared_s = np.minimum(episodes.end_s, end_s) - np.maximum(episodes.start_s, start_s)
    shorter_s = np.minimum(episodes.end_s - episodes.start_s, end_s - start_s)
    same = (episodes.behaviour == verdict.behaviour) & (shared_s >= shorter_s / 2 - 1e-3)
    if verdict.kind == "accept" and same.any():
        return replace(episodes, review=np.where(same, "accepted", episodes.review))
    if verdict.kind == "reject":
        kept = episodes[~same]
        if verdict.behaviour in ACTIVITIES or timeline.coded:
            return kept
        freed = episodes[same].cover(timeline.edges_s) & ~kept[kept.behaviour != "with_teacher"].cover(timeline.edges_s)
        return Episodes.concatenate([kept, find_activities(timeline, seat, freed)])
    same |= (episodes.behaviour == verdict.behaviour) & (shared_s > 0)
    gives_way = np.isin(episodes.behaviour, ACTIVITIES) & (shared_s > 0) & (verdict.behaviour != "with_teacher")
    around = [episodes[gives_way].within(-np.inf, start_s), episodes[gives_way].within(end_s, np.inf)]
    review = "accepted" if verdict.kind == "accept" else "added"
    row = {"seat": timeline.seats.seat[seat], "behaviour": verdict.behaviour, "start_s": start_s, "end_s": end_s}
    added = Episodes(
        **{name: np.array([value]) for name, value in (row | {"sources": OBSERVER, "review": review}).items()}
    )
    return Episodes.concatenate([episodes[~same & ~gives_way], *around, added])


def _edit_questions(given: pd.DataFrame | None, edits: Sequence[Question]) -> pd.DataFrame | None:
    if not edits:
        return given
    rows = [] if given is None else given.assign(inferred=False).to_dict("records")
    for edit in edits:
        replaced_s = [time_s for time_s in (edit.was_s, edit.start_s) if time_s is not None]
        rows = [row for row in rows if all(abs(row["start_s"] - time_s) > SAME_QUESTION_S for time_s in replaced_s)]
        if edit.start_s is not None:
            rows.append({"question": edit.name} | edit.model_dump(include={"start_s", "end_s", "inferred"}))
    types = {"question": "str", "start_s": float, "end_s": float, "inferred": bool}
    table = pd.DataFrame(rows, columns=list(types)).astype(types).sort_values("start_s", ignore_index=True)
    for row in table.index[table["question"] == ""]:
        used = set(table["question"])
        table.loc[row, "question"] = next(name for n in itertools.count(row + 1) if (name := f"Q{n}") not in used)
    table["end_s"] = table["end_s"].mask(table["end_s"] > table["start_s"].shift(-1))  # The next one ends it.
    return table
