import contextlib
import datetime

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from classlens import InputError
from classlens.sensors.coded import read_questions, read_roster
from classlens.sensors.coded_events import read_events

HEADER = "seat,behaviour,start_s,end_s\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return tmp_path / "table.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "07,hand_raised,75.5,1200",
        "\ufeffSeat;Behavior;Start (s);End (s)\r\n07;Hand raised;75,5;1200\r\n;;;\r\n",
        "sep=;\nseat;behaviour;start_s;end_s\n07;hand_raised;75,50;1.200,00",
        "Lesson 3\n\nend_s\tnote\tSEAT\tbehaviour\tstart_s\n\n20:00\tlate\t 07 \thand-raised\t0:01:15.5",
        ',seat,behaviour,start_s,end_s,\n,07,hand_raised,75.5 s,"1,200.0",',
        HEADER + '"07","HAND_RAISED","75,5","1200"\r' + HEADER,
    ],
)
def test_events_read_the_same_however_they_were_saved(saved, text):
    assert read_events(saved(text)).to_numpy().tolist() == [["07", "hand_raised", 75.5, 1200, True]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["Jos\u00e9", "M\u00fcller-Wei\u00df", "Zo\u00eb O\u2019Brien", "\u00c5sa", "NA"])
def test_names_survive_each_encoding(saved, name, encoding):
    assert read_roster(saved(f"seat;name\nA1;{name}\n", encoding))["name"].tolist() == [name]


def test_a_roster_from_a_chinese_excel_keeps_its_names(saved):
    assert read_roster(saved("seat,name\nA1,\u674e\u660e\n```\n", "gbk"))["name"].tolist() == ["\u674e\u660e"]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_events, "", "no column named seat"),
        (read_events, "seat,behaviour,start_s\nA,phone,1", "no column named end_s"),
        (read_events, HEADER, "no events"),
        (read_events, HEADER + "A,dancing,1,2", 'line 2: "dancing" is not a behaviour'),
        (read_events, HEADER + "\nA,phone,soon,2", 'line 3: "soon" is not a time'),
        (read_events, HEADER + "A,phone,-1,2", "is not a time"),
        (read_events, HEADER + "A,phone,1,inf", "is not a time"),
        (read_events, HEADER + "A,phone,9,2", "before it starts"),
        (read_events, HEADER + "A,phone,9,", "end_s is empty"),
        (read_events, HEADER + ",phone,1,2", "seat is empty"),
        (read_events, HEADER + "A,phone,1,5,2,5", "more values than columns"),
        (read_events, HEADER + 'A,phone,5,"1,200"', "could be 1200 seconds"),
        (read_events, "seat;behaviour;start_s;end_s\nA;phone;0,5;1.200", "could be 1200 seconds"),
        (read_questions, "question,start_s\na,5\nb,5", "also on line 2"),
        (read_questions, "question,start_s,start\na,5,6", "two columns"),
        (read_questions, "question,start_s,end_s\na,10,100\nb,20,30", "ends after the question on line 3"),
        (read_roster, "seat,name\nA1,x\na1,y", "also on line 2"),
        (read_roster, 'seat,name\nA1,"x\nA2,y\nA3,z', "quote"),
    ],
)
def test_a_bad_table_is_refused_with_its_line_and_cause(saved, read, text, message):
    with pytest.raises(InputError, match=message):
        read(saved(text))


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(["A", "phone", ",", ",", ",", ";", "\n", '"', "1", "2.5", ":", "e9", "\x00", "\u0663", " "])
    ),
    st.binary(max_size=3),
)
def test_no_content_crashes_the_reader_or_gives_an_impossible_event(saved, pieces, tail):
    with contextlib.suppress(InputError):
        events = read_events(saved((HEADER + "A,phone,1,2\n" + "".join(pieces)).encode() + tail)).dropna()
        assert (events["start_s"].between(0, events["end_s"])).all()


def test_a_workbook_s_times_are_read_unless_excel_took_minutes_for_hours(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "questions.xlsx"
    book.active.append(["question", "start_s"])
    book.active.append([1, datetime.time(0, 1, 15)])
    book.save(path)
    assert read_questions(path)[["question", "start_s"]].to_numpy().tolist() == [["1", 75]]
    book.active["B2"], book.active["B2"].number_format = datetime.time(1, 15), "h:mm"
    book.save(path)
    with pytest.raises(InputError, match="hours and minutes"):
        read_questions(path)
    book.copy_worksheet(book.active)
    book.save(path)
    with pytest.raises(InputError, match="2 sheets"):
        read_questions(path)
