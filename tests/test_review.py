"""An observer's corrections through the library: what each does, and that none is ever lost."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import classlens
from classlens.core.vocabulary import TABLES

EVENTS = """seat,behaviour,start_s,end_s
A,hand_raised,10,14
A,hand_raised,70,74
B,hand_raised,12,16
B,standing,20,30
C,listening,0,100
"""


@pytest.fixture
def review(tmp_path):
    (tmp_path / "events.csv").write_text(EVENTS)
    (tmp_path / "questions.csv").write_text("question,start_s\nOne,5\nTwo,65\n")
    lesson = classlens.analyze(tmp_path / "events.csv", tmp_path / "out", questions=tmp_path / "questions.csv")
    return classlens.Review(lesson.folder)


def column(review, name):
    return review.lesson.participation.set_index("seat")[name].sort_index().to_dict()


def test_verdicts_change_the_ranking_at_once_and_can_be_undone(review):
    before = column(review, "participation")
    assert before == {"A": 0.4, "B": 0.5, "C": 0}
    review.judge("reject", "B", "standing", 20, 30)
    review.judge("accept", "A", "hand_raised", 10, 14)
    review.judge("add", "c", "answering", 80, 90)
    assert column(review, "participation") == {"A": 0.4, "B": 0.2, "C": 0.3}
    assert (column(review, "reviewed"), column(review, "episodes")) == (
        {"A": 1, "B": 0, "C": 1},
        {"A": 2, "B": 1, "C": 1},
    )
    review.undo(review.history()["id"].iloc[-1])
    assert column(review, "participation") == {"A": 0.4, "B": 0.5, "C": 0.3}
    review.undo()
    assert column(review, "participation") == before


def test_seats_are_merged_split_and_swapped(review):
    review.merge("B", "A")
    assert column(review, "hand_raises") == {"A": 2, "C": 0}  # The two hands at 12 s were one.
    review.split("A", 50)
    review.name("A-2", "Later", "7")
    assert column(review, "hand_raises") == {"A": 1, "A-2": 1, "C": 0}
    assert column(review, "seen_s") == {"A": 50, "A-2": 50, "C": 100}
    review.swap("A", "C", 18)
    assert column(review, "stands") == {"A": 0, "A-2": 0, "C": 1}
    review.set_role("C", "teacher")
    assert column(review, "name")["A-2"] == "Later" and "C" not in column(review, "name")


def test_questions_are_marked_moved_named_and_removed(review):
    review.mark_question(40)
    review.change_question(5, 8, "=first")
    review.change_question(65, None)
    assert review.lesson.questions[["question", "start_s", "hands"]].to_numpy().tolist() == [
        ["=first", 8, 2],
        ["Q2", 40, 1],
    ]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (("name", "Z", "x"), "no seat"),
        (("name", "A", "x" * 300), "at most 200"),
        (("merge", "A", "a"), "same seat"),
        (("split", "A", 500), "outside the lesson"),
        (("mark_question", float("nan")), "outside the lesson"),
        (("judge", "add", "A", "dancing", 1, 2), "not a behaviour"),
        (("judge", "add", "A", "phone", 5, 2), "ends before"),
    ],
)
def test_an_impossible_edit_is_refused_and_stores_nothing(review, call, cause):
    with pytest.raises(classlens.InputError, match=cause):
        getattr(review, call[0])(*call[1:])
    assert review.history().empty


def test_two_reviewers_at_once_lose_nothing(review):
    def add(start_s):
        classlens.Review(review.folder).judge("add", "C", "hand_raised", start_s, start_s + 1)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(add, range(0, 30, 5)))
    assert column(review, "hand_raises")["C"] == 6


SEAT, TIME = st.sampled_from("ABC"), st.integers(0, 99)
STEP = st.one_of(
    st.tuples(st.just("merge"), SEAT, SEAT),
    st.tuples(st.just("split"), SEAT, TIME),
    st.tuples(st.just("swap"), SEAT, SEAT, TIME),
    st.tuples(st.just("mark_question"), TIME),
    st.tuples(
        st.just("judge"),
        st.sampled_from(["add", "reject"]),
        SEAT,
        st.sampled_from(["listening", "phone"]),
        TIME,
        st.just(99),
    ),
)


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEP, max_size=4))
def test_any_edits_survive_another_analysis_and_undo_to_the_same_tables(review, steps):
    def tables():
        return {name: review.lesson.table(name).to_csv() for name in TABLES}

    before = tables()
    for name, *arguments in steps:
        try:
            getattr(review, name)(*arguments)
        except classlens.InputError as error:
            assert "seat" in str(error)
    edited = tables()
    classlens.analyze(review.folder)
    assert tables() == edited
    for _ in range(len(review.history())):
        review.undo()
    assert tables() == before


def test_a_rejected_hand_gives_its_time_back_to_what_the_student_was_doing(demo_lesson, tmp_path):
    review = classlens.Review(shutil.copytree(demo_lesson.folder, tmp_path / "demo"))
    hand = demo_lesson.episodes.query("behaviour == 'hand_raised'").iloc[0]
    review.judge("reject", hand["seat"], "hand_raised", hand["start_s"], hand["end_s"])
    before, after = (
        lesson.seat_periods.groupby("seat").sum(numeric_only=True).loc[hand["seat"]]
        for lesson in (demo_lesson, review.lesson)
    )
    assert before["hand_raised_s"] - after["hand_raised_s"] == pytest.approx(hand["end_s"] - hand["start_s"], abs=0.3)
    assert after["on_task_s"] == pytest.approx(before["on_task_s"], abs=0.3)


def test_names_follow_their_students_when_another_analysis_names_the_seats_anew(data, tmp_path):
    clip, out = data / "video" / "primary-panning.mp4", tmp_path / "out"
    first = classlens.analyze(clip, out, end_s=9, faces=False)
    seats = first.seats.query("role == 'student' and seen_s > 8")["seat"].tolist()
    pd.DataFrame({"seat": seats[:1], "name": ["Listed"]}).to_csv(tmp_path / "roster.csv", index=False)
    classlens.analyze(out, roster=tmp_path / "roster.csv")
    (review := classlens.Review(out)).name(seats[-1], "Typed")

    def heads_at_6_s():
        from classlens.pipeline.playback import Playback

        review.corrected()
        seen, named = Playback(review).moment("camera", 6), review.lesson.seats.dropna(subset="name")
        return {
            name: seen.head_xyxy[seen.seats.index(seat)].tolist() for seat, name in named[["seat", "name"]].to_numpy()
        }

    before = heads_at_6_s()
    classlens.analyze(clip, out, start_s=4, end_s=14, faces=False)
    assert heads_at_6_s() == {name: pytest.approx(box, abs=15) for name, box in before.items()}
    assert set(before) == {"Listed", "Typed"} and review.history()["matched"].all()


def test_a_name_stays_with_its_student_through_an_early_split_or_swap_and_a_merge(review):
    review.name_all([("A", "Ada", "1"), ("B", "Bo", "2")])
    review.swap("A", "B", 5)
    review.split("A", 10)
    assert {seat: name for seat, name in column(review, "name").items() if pd.notna(name)} == {"A": "Ada", "B": "Bo"}
    review.merge("A", "C")
    review.merge("B", "C")
    assert column(review, "name")["C"] == "Ada"
    with pytest.raises(classlens.InputError, match="Another seat has the student ID"):
        review.name("A-2", "Cy", "1")


def test_a_rejected_activity_is_unknown_time_until_the_right_one_is_added(review):
    review.judge("reject", "C", "listening", 0, 100)
    review.judge("add", "C", "writing", 0, 40)
    totals = review.lesson.seat_periods.query("seat == 'C'").sum(numeric_only=True)
    assert totals[["activity_seen_s", "writing_s", "on_task_s"]].tolist() == [40, 40, 40]


def test_moving_one_inferred_question_times_only_that_one_and_settings_outlive_a_new_analysis(review, tmp_path):
    review = classlens.Review(classlens.analyze(tmp_path / "events.csv", tmp_path / "inferred").folder)
    review.change_question(10, 6)
    review.change(period_s=50)
    lesson = classlens.analyze(tmp_path / "events.csv", review.folder)
    assert lesson.questions["fastest_response_s"].fillna(-1).tolist() == [4, -1]
    assert len(lesson.attention) == 2
