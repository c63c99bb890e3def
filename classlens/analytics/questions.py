"""Questions, the responses to each, and how hard each was."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from classlens.core.intervals import covered, merge
from classlens.core.settings import Settings
from classlens.core.timeline import Episodes, Timeline

SAME_QUESTION_S = 5.0
"""With no questions given, a hand that goes up this soon after the others came down answers the same one."""
WHOLE_CLASS_SHARE = 0.5
WHOLE_CLASS_FEWEST = 3
SEEN_SHARE = 0.5
OPENING_S = 10.0
"""Most responses come this soon, so a seat counts as seen for a question only if this part was seen too."""
EARLY_S = 1.0
"""Neither an observer's mark nor an episode's start is exact: a response may seem to come this much too early."""
DIFFICULTY_SCALE_S = 60.0


@dataclass(frozen=True)
class Responses:
    """Per question and student: (questions, students)."""

    questions: pd.DataFrame
    """question, start_s, end_s, inferred"""
    first_hand_s: np.ndarray
    first_answer_s: np.ndarray
    answer_s: np.ndarray
    """(questions,): for how long anyone was answering."""
    seen: np.ndarray
    stray_answers: int
    """Marked as answering, but outside every question."""

    @property
    def raised(self) -> np.ndarray:
        return np.isfinite(self.first_hand_s)

    @property
    def answered(self) -> np.ndarray:
        return np.isfinite(self.first_answer_s)


def lay_out(given: pd.DataFrame | None, episodes: Episodes, settings: Settings) -> pd.DataFrame:
    """The questions with their ends. Without any, each round of raised hands is one."""
    if given is None:
        hands = episodes[episodes.behaviour == "hand_raised"]
        starts, last_hand_s = merge(hands.start_s, hands.end_s, SAME_QUESTION_S)
        names, ends = [f"Q{n + 1}" for n in range(len(starts))], np.full(len(starts), np.nan)
    else:
        names, starts, ends = list(given["question"]), given["start_s"].to_numpy(), given["end_s"].to_numpy()
        last_hand_s = starts
    usual_ends = np.minimum(np.r_[starts[1:], np.inf], np.maximum(starts + settings.question_s, last_hand_s))
    table = {"question": pd.array(names, "str"), "start_s": starts, "end_s": np.where(np.isnan(ends), usual_ends, ends)}
    inferred = np.full(len(starts), given is None) if given is None or "inferred" not in given else given["inferred"]
    return pd.DataFrame(table | {"inferred": np.asarray(inferred)})


def find_answers(questions: pd.DataFrame, episodes: Episodes, timeline: Timeline) -> Episodes:
    """What an observer marked as answering, and students who stand at their own seat during a question."""
    stands = episodes[episodes.behaviour == "standing"]
    middles_s = (stands.start_s + stands.end_s) / 2
    together = np.searchsorted(np.sort(stands.start_s), middles_s, "right") - np.searchsorted(
        np.sort(stands.end_s), middles_s
    )
    present = timeline.seen[timeline.seats.role == "student"].sum(0)
    present = present[(np.searchsorted(timeline.edges_s, middles_s) - 1).clip(0, len(present) - 1)]
    whole_class = (together >= WHOLE_CLASS_FEWEST) & (together > WHOLE_CLASS_SHARE * present)
    answers = stands[stands.at_seat & ~whole_class & (_question_of(stands, questions) >= 0)]
    return Episodes.concatenate([episodes[episodes.behaviour == "answering"], answers])


def with_answers(episodes: Episodes, answers: Episodes) -> Episodes:
    """Standing to answer is answering too, and so is on task."""
    return Episodes.concatenate([episodes, replace(answers, behaviour=np.full(len(answers), "answering"))])


def gather_responses(questions: pd.DataFrame, episodes: Episodes, answers: Episodes, timeline: Timeline) -> Responses:
    students = np.flatnonzero(timeline.seats.role == "student")
    names = pd.Index(timeline.seats.seat[students])

    def first_s(events: Episodes) -> np.ndarray:
        first, question = np.full((len(questions) + 1, len(students)), np.nan), _question_of(events, questions)
        np.fmin.at(first, (question, names.get_indexer(events.seat)), events.start_s)
        return first[:-1]  # The last row took the events outside every question.

    first_hand_s, first_answer_s = first_s(episodes[episodes.behaviour == "hand_raised"]), first_s(answers)
    answer_s = np.full(len(questions), np.nan)
    for question, rows in pd.Series(answers.start_s).groupby(_question_of(answers, questions)).indices.items():
        if question >= 0:
            answer_s[question] = covered(answers.start_s[rows], answers.end_s[rows], np.array(np.inf))
    start_s, end_s = questions["start_s"].to_numpy(), questions["end_s"].to_numpy()
    opening_s = np.minimum(end_s, start_s + OPENING_S)
    times_s = np.c_[start_s, opening_s, end_s.clip(max=timeline.edges_s[-1])]
    # A recording that ends in the middle of a question still shows who did not respond, unless it ends at once.
    needed_s = SEEN_SHARE * (times_s[:, 1:] - times_s[:, :1])
    responded = np.isfinite(first_hand_s) | np.isfinite(first_answer_s)
    needed_s[responded.any(1), 0] = needed_s[responded.any(1)].min(1)
    seen = responded.copy()
    for column, seat in enumerate(students):
        until_s = timeline.seconds(timeline.seen_by[seat] > 0, times_s)
        seen_s = until_s[:, 1:] - until_s[:, :1]
        seen[:, column] |= ((seen_s > 0) & (seen_s >= needed_s)).all(1)
    cut_off = start_s < timeline.edges_s[0] - EARLY_S
    seen[cut_off], first_hand_s[cut_off], first_answer_s[cut_off], answer_s[cut_off] = False, np.nan, np.nan, np.nan
    strays = int((_question_of(answers, questions) < 0).sum())
    return Responses(questions, first_hand_s, first_answer_s, answer_s, seen, strays)


def _question_of(events: Episodes, questions: pd.DataFrame) -> np.ndarray:
    """The question in which each event starts, or that it anticipates and lasts into; otherwise -1."""
    starts, ends = np.r_[questions["start_s"], np.inf], np.r_[questions["end_s"], -np.inf]
    following = np.searchsorted(starts, events.start_s, "right")
    within = (events.start_s < ends[following - 1]) | (events.start_s == starts[following - 1])
    early_s = np.where(within, EARLY_S, OPENING_S)
    anticipates = (events.end_s > starts[following]) & (events.start_s >= starts[following] - early_s)
    return np.where(anticipates, following, np.where(within, following - 1, -1))


def difficulty(response_s: np.ndarray, answer_s: np.ndarray) -> np.ndarray:
    """From 0 to 1: a heuristic on the mean logarithm of the two times, or of the one there is. No response gives 1."""
    logs = np.log1p(np.c_[response_s, answer_s]) / np.log1p(DIFFICULTY_SCALE_S)
    known = np.isfinite(logs).sum(1)
    return np.where(known > 0, 1 - np.exp(-np.nansum(logs, 1) / known.clip(1)), 1.0)


def rank(values: pd.Series) -> pd.Series:
    """1 is the highest, and ties share the better rank."""
    return values.round(9).rank(method="min", ascending=False).astype("Int64")


def questions_table(responses: Responses) -> pd.DataFrame:
    questions = responses.questions
    start_s, observed = questions["start_s"].to_numpy(), responses.seen.any(1)
    timed = observed & ~questions["inferred"].to_numpy()
    hand_s, rise_s = (
        (np.fmin.reduce(first_s, 1, initial=np.nan) - start_s).clip(0)
        for first_s in (responses.first_hand_s, responses.first_answer_s)
    )
    hardness = pd.Series(difficulty(np.where(np.isnan(hand_s), rise_s, hand_s), responses.answer_s)).where(timed)
    return pd.DataFrame(
        {
            "question": questions["question"],
            "start_s": start_s,
            "hands": pd.Series(responses.raised.sum(1), dtype="Int64").where(observed),
            "fastest_response_s": np.where(timed, hand_s, np.nan),
            "answer_s": responses.answer_s,
            "difficulty": hardness,
            "rank": rank(hardness),
            "end_s": questions["end_s"],
            "inferred": questions["inferred"],
        }
    )
