"""ELAN, BORIS, interval codes, agreement, comparison and the report, against outside figures and sums on paper."""

import io
from html.parser import HTMLParser

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

import classlens
from classlens.analytics.agreement import icc, kappa
from classlens.sensors.coded_events import read_events

NAMES = ["=1+1", "<b>x</b>", "\u674e\u660e"]
COLUMNS = ["seat", "behaviour", "start_s", "end_s"]


def coded(folder, rows, name="events", **options):
    pd.DataFrame(rows, columns=COLUMNS).to_csv(folder / f"{name}.csv", index=False)
    return classlens.analyze(folder / f"{name}.csv", folder / name, **options)


def rows_of(events):
    events = events[events["behaviour"] != ""]
    return sorted(events[[*COLUMNS, "at_seat"]].round(3).to_numpy().tolist())


@pytest.mark.parametrize(("format", "file"), [("eaf", "a.eaf"), ("boris", "a.xlsx")])
def test_the_demo_s_episodes_survive_a_round_trip(demo_lesson, tmp_path, format, file):
    demo_lesson.export("episodes", format, tmp_path / file)
    assert rows_of(read_events(tmp_path / file)) == rows_of(demo_lesson.episodes)
    if format == "eaf":
        again = classlens.analyze(tmp_path / file, tmp_path / "out", questions=tmp_path / file)
        assert again.participation[["seat", "rank"]].equals(demo_lesson.participation[["seat", "rank"]])


EVENT = st.tuples(
    st.sampled_from(NAMES), st.sampled_from(["phone", "standing"]), st.integers(0, 9000), st.integers(1, 9000)
)


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(EVENT, min_size=1, max_size=8, unique=True))
def test_overlapping_episodes_and_any_name_survive_elan(tmp_path_factory, events):
    folder = tmp_path_factory.mktemp("elan")
    lesson = coded(folder, [(seat, what, ms / 1000, (ms + more) / 1000) for seat, what, ms, more in events])
    lesson.export(out=folder / "a.eaf")
    assert rows_of(read_events(folder / "a.eaf")) == rows_of(lesson.episodes)


BORIS = {
    "tabular": "Observation id\tSubject\tBehavior\tBehavior type\tTime\n"
    "o\tAda\tH\tSTART\t1.500\no\tNo focal subject\tbell\tPOINT\t2.000\n"
    "o\tAda\tH\tSTOP\t4.000\no\tBo\tS\tPOINT\t5.000\n",
    "old": "Observation id,o,,,\n,,,,\nMedia file(s),,,,\n\nTime,Media file path,Subject,Behavior,Status\n"
    "1.5,a.mp4,Ada,h,START\n4.0,a.mp4,Ada,h,STOP\n5.0,a.mp4,Bo,S,POINT\n",
    "aggregated": "Observation id;Subject;Behavior;Behavior type;Start (s);Stop (s);Duration (s)\n"
    "o;Ada;H;STATE;1,5;4,0;2,5\no;Bo;S;POINT;5,0;5,0;NA\n",
}


@pytest.mark.parametrize("layout", BORIS)
def test_boris_s_exports_are_read_through_the_coder_s_codes(tmp_path, layout):
    (events := tmp_path / "a.csv").write_text(BORIS[layout])
    (codes := tmp_path / "codes.csv").write_text("Code;Behavior\nH;Hand raised\ns;standing\nbell;\n")
    assert rows_of(read_events(events, codes)) == [["Ada", "hand_raised", 1.5, 4, True], ["Bo", "standing", 5, 5, True]]
    with pytest.raises(classlens.InputError, match=r'is not a behaviour.*"S".*--codes'):
        read_events(events)


def test_a_boris_state_that_never_stops_is_refused_with_its_line(tmp_path):
    (tmp_path / "a.csv").write_text("Subject,Behavior,Behavior type,Time\nAda,phone,START,1\n")
    with pytest.raises(classlens.InputError, match=r"line 2.*never stops"):
        read_events(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("method", "expected"), [("momentary", [0, 1, 1, 0]), ("partial", [1, 1, 1, 0]), ("whole", [0, 1, 0, 0])]
)
def test_interval_codes(tmp_path, method, expected):
    table = coded(tmp_path, [("A", "phone", 10, 35), ("A", "listening", 35, 64)]).intervals(method, 15)
    assert table["phone"].tolist() == expected


def test_icc_matches_shrout_and_fleiss_s_example():
    ratings = np.array([[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]])
    assert icc(ratings) == pytest.approx(0.29, abs=0.005)


@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=50))
def test_kappa_matches_scikit_learn(pairs):
    a, b = np.array([*pairs, (True, False)]).T
    assert kappa(a, b) == pytest.approx(cohen_kappa_score(a, b))


def test_two_coders_agree_as_worked_on_paper(tmp_path, cli):
    coded(tmp_path, [("A", "hand_raised", 0, 4), ("B", "hand_raised", 8, 10)], "one")
    coded(tmp_path, [("a", "hand_raised", 1, 4), ("B", "hand_raised", 2, 3)], "two")
    assert cli("agree", "one.csv", "two", "--out", "agreement.csv").returncode == 0
    (row,) = pd.read_csv(tmp_path / "agreement.csv").to_dict("records")
    # Of 20 student-seconds, 3 are in both, 3 in the first alone and 1 in the second alone.
    assert (row["kappa"], row["precision"], row["recall"]) == pytest.approx(((0.8 - 0.62) / 0.38, 0.5, 0.5), abs=1e-4)


def test_agreement_judges_the_model_without_its_corrections(demo_lesson, tmp_path):
    hands = demo_lesson.episodes.query("behaviour == 'hand_raised'")
    hands[COLUMNS].to_csv(tmp_path / "coder.csv", index=False)
    review = classlens.Review(classlens.analyze(demo_lesson.folder, tmp_path / "copy").folder)
    review.judge("reject", *hands[COLUMNS].iloc[5])
    (row,) = classlens.agree(tmp_path / "coder.csv", review.folder).table.to_dict("records")
    assert (row["kappa"], row["recall"], row["icc"], row["events"]) == (1, 1, 1, len(hands))


def test_students_are_compared_by_id_and_absence_is_not_zero(tmp_path):
    seatings = {"monday": {"A": "1", "B": "2"}, "tuesday": {"A": "2"}}
    for name, seats in seatings.items():
        pd.DataFrame({"seat": list(seats), "name": "x", "student_id": seats.values()}).to_csv(
            tmp_path / "r.csv", index=False
        )
        coded(tmp_path, [("A", "hand_raised", 1, 2)], name, roster=tmp_path / "r.csv", hand_weight=len(seats) / 4)
    found = classlens.compare(tmp_path)
    expected = [["1", "monday", 1], ["2", "monday", 0], ["2", "tuesday", 1]]
    assert sorted(found.students[["student_id", "lesson", "hand_raises"]].to_numpy().tolist()) == expected
    assert any("hand_weight" in note for note in found.notes)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.links = [], []
        self.feed(html.decode())

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attrs):
        self.links += [value for name, value in attrs if name in ("src", "href")]


def test_names_stay_text_in_the_report_and_vanish_from_pseudonymous_exports(tmp_path, monkeypatch):
    monkeypatch.setenv("CLASSLENS_HOME", str(tmp_path / "home"))
    lesson = coded(tmp_path, [(name, "hand_raised", 1, 2) for name in NAMES])
    classlens.Review(lesson.folder).name(NAMES[0], "Zebedee", "4711")
    page = Page(classlens.report(lesson.folder))
    assert {*NAMES, "Zebedee", "hand_weight"} <= set(page.texts) and not page.links
    cells = openpyxl.load_workbook(io.BytesIO(lesson.export(format="boris"))).active["B"][1:]
    assert {(cell.value, cell.data_type) for cell in cells} == {(name, "s") for name in NAMES}
    hidden = [
        lesson.export(table, pseudonymous_ids=True) for table in ("seats", "participation", "seat_periods", "episodes")
    ]
    hidden += [lesson.export(format="eaf", pseudonymous_ids=True), classlens.report(lesson, pseudonymous_ids=True)]
    assert not [word for word in ("Zebedee", ",4711", "1+1", "\u674e") if word.encode() in b"".join(hidden)]
    other = coded(tmp_path, [("Z", "phone", 1, 2)], "other")
    classlens.Review(other.folder).name("Z", "Zebedee", "4711")
    numbers = [
        pd.read_csv(io.BytesIO(one.export("seats", pseudonymous_ids=True)))["student_id"].dropna()
        for one in (lesson, other)
    ]
    assert numbers[0].tolist() == numbers[1].tolist()


def test_accented_names_in_utf_8_are_not_taken_for_chinese(tmp_path):
    name = "Ro\xeb B\xf6n\xfc-Ta\xe7t\xfcb\xf4"
    rows = [
        f"o,{name},phone,START,1.5",
        f"o,{name},phone,STOP,4.25",
        "o,Bo,standing,START,5.5",
        "o,Bo,standing,STOP,70.5",
    ]
    (tmp_path / "a.csv").write_text(
        "\n".join(["Observation id,Subject,Behavior,Behavior type,Time", *rows, ""]), "utf-8"
    )
    assert read_events(tmp_path / "a.csv")["seat"].tolist() == [name, "Bo"]
