"""An observer's whole job, in a real browser."""

import re
import shutil
import socket
import sys
import threading
import time
from pathlib import Path

import films
import httpx
import numpy as np
import openpyxl
import pytest
from browsing import click_at, dashboard, go, settle, table_row
from playwright.sync_api import expect, sync_playwright
from streamlit.testing.v1 import AppTest

import classlens
from classlens.core.manifest import Live
from classlens.core.store import Store

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser(require):
    program = require(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A folder, empty at first, and the port at which it is shown."""
    with dashboard(folder := tmp_path_factory.mktemp("study")) as port:
        yield folder, port


@pytest.fixture
def visit(browser, served):
    """Open the dashboard; at the end, no request may have gone to another host and no script may have failed."""
    page, requested, failed = browser.new_page(viewport={"width": 1400, "height": 1100}), [], []
    page.set_default_timeout(60_000)
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", failed.append)

    def open_page(path=""):
        page.goto(f"http://127.0.0.1:{served[1]}/{path}")
        return page

    yield open_page
    assert [url for url in requested if not url.startswith(("http://127.0.0.1:", "data:", "blob:"))] == []
    assert failed == []
    page.close()
    for lesson in served[0].iterdir():
        shutil.rmtree(lesson)


def playing_at(page):
    """The time of the picture that the player shows, once it has one."""
    expect(page.locator("video")).to_have_js_property("seeking", False)
    expect(page.locator("video")).not_to_have_js_property("videoWidth", 0)
    return page.locator("video").evaluate("video => video.currentTime")


def test_the_demo_is_checked_corrected_and_exported(visit, served, demo_lesson, tmp_path):
    folder = shutil.copytree(demo_lesson.folder, served[0] / "demo")
    page, dip = visit(), demo_lesson.attention.sort_values("attention").iloc[0]
    expect(chart := page.get_by_test_id("stVegaLiteChart")).to_contain_text("Looking up")
    click_at(chart, 0.04 + 0.95 * (dip["start_s"] + 15) / 360, 0.4)
    assert playing_at(page) == pytest.approx(dip["start_s"], abs=0.1)

    page.get_by_role("button", name="Mark a question here").click()
    expect(page.locator(".rules div")).to_have_count(7)
    go(page, "Corrections")
    page.get_by_role("button", name="Undo").click()
    page.get_by_text("Seats", exact=True).click()
    first = demo_lesson.participation.iloc[0]
    page.locator(".picture").get_by_title(first["seat"]).click()
    expect(page.locator(".picture .dark")).to_have_text(first["seat"])
    settle(page)
    page.get_by_label("Name", exact=True).fill("<b>x</b> *\u674e\u660e*")
    page.get_by_role("button", name="Save the name").click()
    expect(page.locator(".picture .dark")).to_have_text("<b>x</b> *\u674e\u660e*")

    go(page, "Replay")
    hands = demo_lesson.episodes.query("behaviour == 'hand_raised' and seat == @first.seat")
    row = demo_lesson.seats["seat"].tolist().index(first["seat"])
    click_at(page.locator(".strips"), hands["start_s"].iloc[0] / 360, (row + 0.5) / 20)
    expect(page.get_by_role("button", name=re.compile(r"<b>x<.b> \*.*raised hand"))).to_have_count(len(hands))
    page.get_by_role("button", name="close").first.click()
    expect(page.get_by_role("button", name=re.compile("raised hand"))).to_have_count(len(hands) - 1)
    page.reload()
    go(page, "Overview", "Simulated lesson")
    expect(table_row(page, 0).nth(1)).to_have_text(demo_lesson.participation["seat"][1])
    expect(table_row(page, 1).nth(2)).to_have_text("<b>x</b> *\u674e\u660e*")

    for name in ("Student", "Questions", "Export"):
        go(page, name)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the table").click()
    download.value.save_as(tmp_path / "ranking.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "ranking.xlsx").active.values)
    assert rows[2][:3] == (first["seat"], "<b>x</b> *\u674e\u660e*", first["hand_raises"] - 1)
    assert len(classlens.Lesson(folder).questions) == 6


def test_a_real_clip_is_uploaded_with_a_student_left_out_and_replays(visit, served, data, tmp_path):
    pictures = films.read(data / "video" / "lecture-hands.mp4")[100:150]
    clip = films.write(tmp_path / "lecture.avi", pictures, codec="mjpeg", qmin="2", qmax="2")  # No browser plays this.
    page = visit()
    expect(page.get_by_text("Welcome to ClassLens")).to_be_visible()
    page.locator("input[type=file]").first.set_input_files(clip)
    page.get_by_text("Leave out students who have not consented").click()
    box = page.locator(".picture").bounding_box()
    page.mouse.move(box["x"] + 0.36 * box["width"], box["y"] + 0.3 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.44 * box["width"], box["y"] + 0.45 * box["height"])
    page.mouse.up()
    expect(page.get_by_role("button", name="Remove the last box")).to_be_enabled()
    page.get_by_role("button", name="Analyse").click()
    expect(page.locator(".picture img")).to_have_js_property("naturalWidth", 1280)
    expect(page.get_by_role("heading", name="lecture", exact=True)).to_be_visible()
    lesson = classlens.Lesson(served[0] / "lessons" / "lecture")
    assert lesson.manifest.settings.exclude[0] == pytest.approx((461, 216, 563, 324), abs=3)
    assert [path.name for path in (served[0] / "lessons").iterdir()] == ["lecture"]
    go(page, "Replay")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".time")).to_contain_text("0:01 /")
    expect(page.locator("video")).to_have_js_property("videoWidth", 1280)
    go(page, "Student")


def test_a_live_lesson_keeps_up_and_takes_marks(visit, served, demo_lesson):
    folder, stop = served[0] / "live", threading.Event()
    player = threading.Thread(target=classlens.replay, args=(demo_lesson.folder, folder), kwargs={"stop": stop})
    player.start()
    try:
        while not (folder / "tables" / "seats.parquet").exists():
            time.sleep(0.1)
        page = visit("questions")
        expect(page.get_by_text("front-left: Recording")).to_be_visible()
        shown = page.get_by_text(re.compile(r"Live \d")).inner_text()
        expect(page.get_by_text(shown, exact=True)).to_have_count(0)
        page.get_by_role("button", name="Mark a question", exact=True).click()
        expect(page.get_by_text("Marked a question at")).to_be_visible()
        page.get_by_test_id("stSidebarNav").get_by_text("Replay").click()
        assert playing_at(page) < 0.1
    finally:
        stop.set()
        player.join()
    expect(page.get_by_text(re.compile(r"Live \d"))).to_have_count(0)
    assert len(np.setdiff1d(classlens.Lesson(folder).questions["start_s"], demo_lesson.questions["start_s"])) == 1


def test_a_lesson_that_ends_while_its_page_is_drawn_stops_being_live(demo_lesson, tmp_path, monkeypatch):
    store, opened = Store(shutil.copytree(demo_lesson.folder, tmp_path / "demo")), classlens.Lesson.__init__
    store.write_manifest(demo_lesson.manifest.model_copy(update={"live": Live(now_s=1, unix_s=0, devices=[])}))

    def open_then_end(lesson, folder):
        opened(lesson, folder)
        if lesson.manifest.live:
            store.write_manifest(demo_lesson.manifest)

    monkeypatch.setattr(classlens.Lesson, "__init__", open_then_end)
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # Streamlit replaces it for good.
    monkeypatch.setattr("sys.argv", ["app.py", str(tmp_path)])
    monkeypatch.setattr("classlens.dashboard.views.overview.show", lambda desk: None)
    app = AppTest.from_file(Path(classlens.__file__).parent / "dashboard" / "app.py", default_timeout=60).run()
    assert [*app.exception, *app.button] == []


def test_every_page_opens_for_an_empty_room_and_for_coded_events(visit, served, tmp_path):
    classlens.analyze(films.write(tmp_path / "empty.mp4", [films.numbered(3)] * 25), served[0] / "empty", faces=False)
    (tmp_path / "coded.csv").write_text("seat,behaviour,start_s,end_s\n![i](http://127.0.0.2/i.png),hand_raised,1,3\n")
    classlens.analyze(tmp_path / "coded.csv", served[0] / "coded")
    for lesson in ("empty", "coded"):
        page = visit(f"?lesson={lesson}")
        page.get_by_role("heading", name=lesson).wait_for()
        settle(page)
        for name in ("Replay", "Student", "Questions", "Corrections", "Export"):
            go(page, name)
    go(page, "Compare")
    go(page, "Lessons")
    expect(table_row(page, 1).first).to_have_text("empty")


def upgrade(port, host):
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(
            f"GET /_stcore/stream HTTP/1.1\r\nHost: {host}:{port}\r\nOrigin: http://{host}:{port}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        return int(connection.recv(12)[-3:])


def test_without_a_password_only_loopback_is_served(served, cli):
    assert (upgrade(served[1], "localhost"), upgrade(served[1], "school.example")) == (101, 403)
    refused = cli("dashboard", "--host", "0.0.0.0")
    assert refused.returncode == 2 and "CLASSLENS_PASSWORD" in refused.stderr


def test_a_password_guards_every_route(browser, tmp_path):
    with dashboard(tmp_path, CLASSLENS_PASSWORD="correct horse") as port:
        for path in ("", "film/x", "_stcore/health"):
            assert httpx.get(f"http://127.0.0.1:{port}/{path}", trust_env=False, timeout=60).status_code == 401
        assert (
            httpx.get(f"http://127.0.0.1:{port}", auth=("a", "wrong"), trust_env=False, timeout=60).status_code == 401
        )
        assert upgrade(port, "localhost") == 403
        page = browser.new_page(http_credentials={"username": "anyone", "password": "correct horse"})
        page.goto(f"http://127.0.0.1:{port}")
        expect(page.get_by_text("Welcome to ClassLens")).to_be_visible()
        page.close()
