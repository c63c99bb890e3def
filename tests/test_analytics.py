"""Coded events through the whole library, against the Kinect and PTZ paper's tables and sums done on paper."""

import io
import tempfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scipy.stats import spearmanr

import classlens
from classlens.analytics.attention import grade

FASTEST_S = (8.1, 7.2, 9.8, 23.9, 13.9, 19.9)
ANSWER_S = (10, 11, 19, 15, 5, 39)
HANDS = ((3, 1), (2, 3), (4, 3, 6), (5, 3, 2), (6, 3, 5), (6, 2, 7))
ANSWERED_BY = (3, 2, 4, 5, 6, 6)


def paper_events():
    rows = [("8", "", None, None)]
    for number, (first_s, answer_s, hands, answerer) in enumerate(
        zip(FASTEST_S, ANSWER_S, HANDS, ANSWERED_BY, strict=True)
    ):
        up_s = 100 * number + first_s
        rows += [(str(seat), "hand_raised", up_s + 0.5 * n, up_s + 3) for n, seat in enumerate(hands)]
        rows.append((str(answerer), "standing", up_s + 4, up_s + 4 + answer_s))
    return pd.DataFrame(rows, columns=["seat", "behaviour", "start_s", "end_s"]).round(3)


@pytest.fixture
def run(tmp_path):
    def analyse(events, questions=None, roster=None, **options):
        tables = {
            "events": (events, "seat,behaviour,start_s,end_s"),
            "questions": (questions, "question,start_s"),
            "roster": (roster, "seat,name"),
        }
        paths = {name: tmp_path / f"{name}.csv" for name, (rows, _) in tables.items() if rows}
        for name, path in paths.items():
            path.write_text("\n".join([tables[name][1], *tables[name][0]]), "utf-8")
        return classlens.analyze(paths.pop("events"), tempfile.mkdtemp(dir=tmp_path), **paths, **options)

    return analyse


@pytest.mark.parametrize(
    "saved",
    [
        {},
        {"sep": ";", "decimal": ",", "encoding": "cp1252", "lineterminator": "\r\n"},
        {"sep": "\t", "encoding": "utf-16"},
    ],
    ids=["plain", "European Excel", "Unicode text"],
)
def test_the_paper_s_tables_are_reproduced(tmp_path, saved):
    paper_events().to_csv(tmp_path / "events.csv", index=False, **saved)
    questions = pd.DataFrame({"question": [f"\u00dcbung {n}" for n in range(1, 7)], "start_s": np.arange(6) * 100.0})
    questions.to_csv(tmp_path / "questions.csv", index=False, **saved)
    lesson = classlens.analyze(tmp_path / "events.csv", tmp_path / "out", questions=tmp_path / "questions.csv")
    table = lesson.participation.sort_values("seat")
    assert table["hand_raises"].tolist() == [1, 3, 5, 1, 2, 3, 1, 0]
    assert table["stands"].tolist() == [0, 1, 1, 1, 1, 2, 0, 0]
    assert table["participation"].round(2).tolist() == [0.07, 0.3, 0.43, 0.17, 0.23, 0.4, 0.07, 0]
    assert table["rank"].tolist() == [6, 3, 1, 5, 4, 2, 6, 8]
    assert lesson.questions["question"].tolist() == questions["question"].tolist()
    assert lesson.questions["fastest_response_s"].tolist() == list(FASTEST_S)
    assert lesson.questions["answer_s"].tolist() == list(ANSWER_S)
    assert spearmanr(lesson.questions["rank"].astype(int), [4, 6, 3, 1, 5, 2]).statistic >= 0.85


def test_inferred_questions_give_the_same_ranking_but_no_difficulty(tmp_path):
    paper_events().to_excel(tmp_path / "events.xlsx", index=False)
    lesson = classlens.analyze(tmp_path / "events.xlsx", tmp_path / "out")
    assert lesson.participation.sort_values("seat")["rank"].tolist() == [6, 3, 1, 5, 4, 2, 6, 8]
    assert lesson.questions["inferred"].tolist() == [True] * 6
    assert lesson.questions[["fastest_response_s", "difficulty", "rank"]].isna().all(axis=None)


def test_silence_is_the_hardest_question_even_after_the_last_event(run):
    lesson = run(["A,hand_raised,50,55", "A,answering,56,300"], ["slow,0", "silent,400"])
    assert lesson.questions["rank"].tolist() == [2, 1]
    assert lesson.participation["participation"].tolist() == [0.5]


def test_the_whole_class_rising_and_standing_between_questions_are_not_answers(run):
    events = [f"{seat},standing,5,15" for seat in "ABCD"] + ["A,hand_raised,20,22", "B,standing,100,110"]
    lesson = run(events, ["q,0"])
    assert lesson.participation["participation"].tolist() == [0.4, 0, 0, 0]
    assert lesson.questions["answer_s"].isna().all()
    assert any("hands alone" in note for note in lesson.notes)


def test_two_raises_in_one_question_count_once_towards_participation(run):
    row = run(["A,hand_raised,1,2", "A,hand_raised,10,12"], ["q,0"]).participation.iloc[0]
    assert (row["hand_raises"], row["participation"]) == (2, 0.4)


def test_without_questions_there_is_no_rank_and_a_reason(run):
    lesson = run(["A,listening,0,60"])
    assert lesson.participation[["participation", "rank"]].isna().all(axis=None)
    assert any("No questions" in note for note in lesson.notes)


def test_questions_cut_off_by_start_and_end_do_not_count(run):
    lesson = run(
        ["A,hand_raised,5,8", "B,hand_raised,105,108", "A,hand_raised,205,208"],
        ["1,0", "2,100", "3,200"],
        start_s=90,
        end_s=190,
    )
    assert lesson.participation[["seat", "participation", "questions_seen"]].to_numpy().tolist() == [
        ["B", 0.4, 1],
        ["A", 0, 1],
    ]
    assert lesson.questions["difficulty"].notna().tolist() == [False, True, False]


@pytest.mark.parametrize("cut", [{"start_s": 65}, {"end_s": 201}])
def test_a_question_barely_seen_is_not_one_that_met_silence(run, cut):
    events = ["A,hand_raised,11,19", "A,hand_raised,105,108", "A,hand_raised,205,208"]
    lesson = run(events, ["1,10", "2,100", "3,200"], **cut)
    assert lesson.participation[["questions_seen", "participation"]].to_numpy().tolist() == [[2, 0.4]]
    assert lesson.questions["difficulty"].max() < 1


def test_a_hand_a_moment_early_is_the_next_question_s_and_standing_all_along_answers_nothing(run):
    lesson = run(["A,hand_raised,139.75,150", "B,standing,0,900", "C,answering,300,305"], ["1,100", "2,140"])
    assert lesson.questions["hands"].tolist() == [0, 1]
    assert lesson.participation["questions_answered"].sum() == 0
    assert any("outside every question" in note for note in lesson.notes)


def test_exported_episodes_read_back_and_walking_about_is_still_no_answer(tmp_path):
    (tmp_path / "a.csv").write_text("seat,behaviour,start_s,end_s,at_seat\n-A,hand_raised,1,3,\nB,standing,4,9,False")
    first = classlens.analyze(tmp_path / "a.csv", tmp_path / "a")
    first.export("episodes", out=tmp_path / "b.csv")
    pd.testing.assert_frame_equal(classlens.analyze(tmp_path / "b.csv", tmp_path / "b").episodes, first.episodes)
    assert first.participation["participation"].tolist() == [0.4, 0]


def test_time_before_and_after_the_coding_is_not_inattention(run):
    lesson = run(["A,listening,600,1200", "B,listening,600,1200"], ["late,1300"])
    assert lesson.lessons["attention"].tolist() == [1]
    assert any("50% of the students' time has no code" in n for n in run(["A,listening,0,60", "B,,,"]).notes)


def test_seconds_are_given_for_what_was_coded_and_empty_for_what_could_not_be_seen(run):
    periods = run(["A,phone,0,20", "A,with_teacher,20,30"]).seat_periods
    assert periods[["phone_s", "with_teacher_s"]].sum().tolist() == [20, 10]
    assert periods[["discussing_s", "writing_s", "attention"]].isna().all(axis=None)


def test_attention_is_mean_head_counts_and_writing_is_on_task(run):
    events = ["A,listening,0,60", "B,listening,0,15", "B,writing,15,30", "B,phone,30,60"]
    table = run(events, period_s=30).attention
    assert table[["seen", "looking_up", "on_task", "attention"]].to_numpy().tolist() == [[2, 1.5, 2, 1], [2, 1, 1, 0.5]]
    assert table["grade"].tolist() == ["A+", "B-"]
    assert run(events, period_s=30, on_task=["listening"]).attention["on_task"].tolist() == [1.5, 1]


def test_counting_only_hands_says_nothing_about_attention(run):
    assert run(["A,hand_raised,5,8"]).attention[["looking_up", "on_task", "attention", "grade"]].isna().all(axis=None)


def test_grades_need_more_than_each_bound_and_half_the_seats():
    attention = np.array([0.76, 0.75, 0.70, 0.67, 0.65, 0.45, 0.30, 0.0])
    assert list(grade(attention, np.ones(8))) == ["A+", "A", "B+", "B", "B-", "C", "C-", "C-"]
    assert grade(np.array([0.9, np.nan]), np.array([0.49, 1])).isna().all()


def test_a_roster_names_seats_adds_the_silent_and_stays_text_in_every_export(run):
    names = ["=1+1", "<b>x</b>", "\u674e\u660e", "007"]
    lesson = run(["a1,hand_raised,1,2"], roster=[f"A{n + 1},{name}" for n, name in enumerate(names)])
    assert lesson.participation["name"].tolist() == names
    assert pd.read_csv(io.BytesIO(lesson.export("participation")), dtype=str)["name"].tolist() == ["'=1+1", *names[1:]]
    assert pd.read_parquet(io.BytesIO(lesson.export("participation", "parquet")))["name"].tolist() == names
    cells = openpyxl.load_workbook(io.BytesIO(lesson.export("participation", "xlsx"))).active["B"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]


EVENT = st.tuples(
    st.sampled_from("ABC"),
    st.sampled_from(["hand_raised", "standing", "listening", "phone"]),
    st.integers(0, 200),
    st.integers(0, 40),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(EVENT, min_size=1, max_size=15))
def test_any_events_give_bounded_figures_whatever_their_order(run, events):
    rows = [f"{seat},{behaviour},{start},{start + length}" for seat, behaviour, start, length in events]
    lesson = run(rows)
    participation, attention, periods = lesson.participation, lesson.attention, lesson.seat_periods
    assert participation["participation"].dropna().between(0, 1).all()
    assert not (attention[["looking_up", "on_task"]].max(axis=1) > attention["seen"] + 1e-3).any()
    assert periods.groupby("seat")["seen_s"].sum().to_numpy() == pytest.approx(
        participation["seen_s"].iloc[0], abs=0.01
    )
    pd.testing.assert_frame_equal(run(rows[::-1]).participation, participation)
