"""The dashboard in a real browser."""

import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager

import openpyxl
import pytest
from playwright.sync_api import expect, sync_playwright

import classlens

expect.set_options(timeout=60_000)


@contextmanager
def dashboard(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "classlens", "dashboard", str(folder), "--port", str(port), "--no-open"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stderr.readline()
            yield port
        finally:
            server.kill()


@pytest.fixture(scope="module")
def browser(require):
    program = require(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Open a dashboard; at the end, no request may have gone to another host and no page may have failed."""
    page, requested = browser.new_page(viewport={"width": 1400, "height": 1400}), []
    page.on("request", lambda request: requested.append(request.url))

    def open_page(port):
        page.goto(f"http://127.0.0.1:{port}")
        return page

    yield open_page
    assert [url for url in requested if not url.startswith(("http://127.0.0.1:", "data:", "blob:"))] == []
    assert page.get_by_test_id("stException").count() == 0
    page.close()


def test_a_real_clip_shows_its_frame_seats_ranking_and_chart(visit, data, tmp_path):
    lesson = classlens.analyze(data / "video" / "lecture-hands.mp4", tmp_path / "out", end_s=7)
    with dashboard(lesson.folder) as port:
        page = visit(port)
        expect(page.locator(".seatmap span")).to_have_text(lesson.seats["seat"].tolist())
        expect(page.locator(".seatmap img")).to_have_js_property("naturalWidth", 1280)
        expect(page.get_by_test_id("stVegaLiteChart")).to_contain_text("Looking up")
        with page.expect_download() as download:
            page.get_by_role("button", name="Ranking (XLSX)").click()
        download.value.save_as(tmp_path / "ranking.xlsx")
    assert [cell.value for cell in openpyxl.load_workbook(tmp_path / "ranking.xlsx").active["A"][1:]] == list(
        lesson.participation["seat"]
    )


def test_names_stay_text_and_the_server_answers_only_to_loopback_names(visit, demo_lesson, tmp_path):
    (tmp_path / "roster.csv").write_text("seat,name\nA1,<b>x</b>\nA2,\u674e\u660e\n![i](i.png) **Z9**,y\n", "utf-8")
    lesson = classlens.analyze(demo_lesson.folder, tmp_path / "named", roster=tmp_path / "roster.csv")
    with dashboard(lesson.folder) as port:
        page = visit(port)
        expect(page.locator(".seatmap")).to_contain_text("A1 <b>x</b>A2 \u674e\u660e")
        expect(page.get_by_test_id("stAlert")).to_contain_text("![i](i.png) **Z9**")
        expect(page.get_by_test_id("stAlert")).to_contain_text("simulated")
        answers = {}
        for host in ("localhost", "school.example"):
            with socket.create_connection(("127.0.0.1", port)) as connection:
                connection.sendall(
                    f"GET /_stcore/stream HTTP/1.1\r\nHost: {host}:{port}\r\nOrigin: http://{host}:{port}\r\n"
                    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
                )
                answers[host] = connection.recv(12)[-3:]
        assert answers == {"localhost": b"101", "school.example": b"403"}


def test_a_folder_without_lessons_says_what_to_do(visit, tmp_path):
    with dashboard(tmp_path) as port:
        expect(visit(port).get_by_text("classlens analyze lesson.mp4")).to_be_visible()
