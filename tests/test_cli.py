import io
import json
import subprocess
import sys

import films
import numpy as np
import pandas as pd
import pytest
from PIL import Image

import classlens

CONTRACT = {
    "seats": "seat name role x y seen_s",
    "episodes": "seat behaviour start_s end_s confidence sources",
    "participation": "seat name hand_raises stands questions_seen participation rank seen_s",
    "questions": "question start_s hands fastest_response_s answer_s difficulty rank",
    "attention": "start_s end_s seen looking_up on_task attention grade",
    "seat_periods": "lesson seat student_id start_s end_s seen_s",
    "teacher": "start_s end_s zone",
    "lessons": "lesson",
}


def modules_loaded_by(code):
    script = (
        f"import sys\ntry:\n    {code}\nexcept SystemExit:\n    pass\nprint(*[k for k, v in sys.modules.items() if v])"
    )
    return set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    )


def test_help_loads_no_large_library():
    loaded = modules_loaded_by("import classlens.cli; sys.argv[1:] = ['--help']; classlens.cli.main()")
    assert "typer" in loaded
    assert not loaded & {"numpy", "pandas", "av", "cv2", "openvino", "streamlit", "pydantic"}


def test_running_the_networks_loads_neither_torch_nor_telemetry():
    loaded = modules_loaded_by(
        "import classlens.perception.watcher as w; w.Watcher(w.Models(), w.Source(name='', kind=''))"
    )
    assert "openvino" in loaded
    assert not loaded & {"torch", "openvino_telemetry"}


def test_analyze_prints_the_ranking_and_export_prints_csv(cli, tmp_path):
    (tmp_path / "events.csv").write_text(
        "seat,behaviour,start_s,end_s\n[b]\u674e,hand_raised,1,3\nB,phone,0,9\n", "utf-8"
    )
    analysed = cli("analyze", "events.csv")
    assert analysed.stdout.splitlines()[2].split()[:3] == ["1", "[b]\u674e", "0.40"]
    assert "classlens dashboard" in analysed.stderr
    exported = cli("export", "lessons/events", "--table", "participation")
    assert pd.read_csv(io.StringIO(exported.stdout))["seat"].tolist() == ["[b]\u674e", "B"]


@pytest.mark.parametrize("picture", [films.numbered(3), np.zeros((96, 160, 3), np.uint8)], ids=["empty room", "black"])
def test_a_video_without_people_gives_every_table_and_says_so(tmp_path, picture):

    lesson = classlens.analyze(films.write(tmp_path / "a.mp4", [picture] * 50), tmp_path / "out")
    assert lesson.participation.empty
    assert any("No students" in note for note in lesson.notes)
    for name, columns in CONTRACT.items():
        assert list(lesson.table(name))[: len(columns.split())] == columns.split()


def test_a_damaged_video_reports_decoded_against_expected(cli, tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (150, 48, 64, 3), np.uint8)
    path = films.write(tmp_path / "cut.mkv", noise)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    result = cli("analyze", path)
    assert result.returncode == 0
    assert "0:03 of the expected 0:06" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["analyze", "missing.mp4"], "does not exist"),
        (["analyze", "notes.mp4"], "not a video"),
        (["analyze", "notes.mp4", "--start", "9", "--end", "3"], "must come after"),
        (["analyze", "notes.mp4", "--period", "nan"], "period"),
        (["analyze", "https://127.0.0.1/a.mp4"], "Download"),
        (["detect", "notes.mp4"], "not a picture"),
        (["export", ".", "--table", "seats"], "not a lesson"),
        (["dashboard", "missing"], "not a folder"),
    ],
)
def test_bad_input_exits_2_with_one_message_and_writes_nothing(cli, tmp_path, arguments, cause):
    (tmp_path / "notes.mp4").write_text("not a film")
    result = cli(*arguments)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.mp4"]


def test_detect_prints_a_line_a_person_in_the_upright_picture(cli, tmp_path, data):
    face, exif = Image.open(data / "faces" / "001-neutral.webp"), Image.Exif()
    canvas = Image.new("RGB", (900, 400), "grey")
    canvas.paste(face, (600, 50))
    exif[0x0112] = 6
    canvas.rotate(90, expand=True).save(tmp_path / "phone.jpg", exif=exif)
    (person,) = map(json.loads, cli("detect", "./phone.jpg").stdout.splitlines())
    x1, y1, x2, y2 = person["head"]
    assert person["image"] == "./phone.jpg"
    assert x1 < 744 < x2 and y1 < 194 < y2
    assert len(person["p"]) == 9
    assert sum(p for name, p in person["p"].items() if name.startswith("head_")) == pytest.approx(1, abs=1e-5)
