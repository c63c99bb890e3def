"""The dashboard in Chromium, with 60 seats and 90 minutes: `python benchmarks/dashboard.py`. Needs CLASSLENS_DATA."""

import shutil
import sys
import tempfile
from pathlib import Path

from long_lesson import long_lesson
from measure import call, report
from playwright.sync_api import Page, sync_playwright
from video import LOOP_S, class_photo, film, repeated

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import click_at, dashboard

SEATS, MINUTES = 60, 90
PAGES = {"Replay": "text=Around the playhead", "Student": "text=A rough guide", "Questions": "text=Move or name one"}
PAGES |= {
    "Corrections": "text=the least certain first",
    "Export": "text=Agreement with",
    "Lessons": "text=Click a lesson",
}
PAGES |= {"Overview": ".picture button"}
SECOND = (1.0, None)


def time_pages(page: Page, port: int) -> None:
    def timed(name: str, act, shows: str) -> None:
        page.wait_for_timeout(1500)
        report(name, call(lambda: (act(), page.wait_for_selector(shows))), SECOND)

    def go(name: str):
        return page.get_by_test_id("stSidebarNav").get_by_text(name).click

    timed("the first page, in a new browser", lambda: page.goto(f"http://127.0.0.1:{port}"), PAGES["Overview"])
    page.wait_for_timeout(5000)  # The observer reads it, and the lesson is fused meanwhile.
    for name, shows in PAGES.items():
        timed(f"open {name}", go(name), shows)
    timed("click a period, to Replay", lambda: click_at(page.get_by_test_id("stVegaLiteChart"), 0.6, 0.4), "video")
    page.wait_for_function("v => v.readyState > 1", arg=page.query_selector("video"))
    page.wait_for_timeout(3000)

    def seek() -> None:
        click_at(page.locator(".strips"), 0.3, 0.1)
        page.wait_for_function("v => v.readyState > 1 && v.currentTime < 2000", arg=page.query_selector("video"))

    report("click the ribbon, to its picture", call(seek), SECOND)
    go("Corrections")()
    for verdict in ("Reject", "Accept", "Reject"):
        page.wait_for_timeout(3000)
        left = int(page.get_by_text("the least certain first").inner_text().split()[-6])
        button = page.get_by_role("button", name=verdict)
        timed(f"{verdict.lower()} a raised hand", lambda b=button: b.dispatch_event("click"), f"text={left - 1} left")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        video = repeated(film(Path(folder, "a.mp4"), class_photo(), 1080), MINUTES * 60 // LOOP_S)
        lesson = long_lesson(Path(folder, "long"), video, SEATS, MINUTES)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with dashboard(lesson) as port:
            time_pages(browser.new_page(viewport={"width": 1366, "height": 900}), port)


if __name__ == "__main__":
    main()
