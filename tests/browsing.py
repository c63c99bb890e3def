"""Start the dashboard as a user would, and read it in Chromium."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def dashboard(folder, *options, **environment):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "classlens", "dashboard", str(folder), "--port", str(port), "--no-open", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | environment) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stderr.readline()
            yield port
        finally:
            server.kill()


def go(page, name, title=None):
    page.get_by_test_id("stSidebarNav").get_by_text(name).click()
    page.get_by_role("heading", name=title or name, exact=True).wait_for()
    settle(page)


def settle(page):
    page.wait_for_selector('[data-test-script-state="notRunning"]')
    assert page.get_by_test_id("stException").all_inner_texts() == []


def table_row(page, number):
    """The cells of a data frame's row, as a screen reader finds them."""
    return page.get_by_test_id("stDataFrame").locator("tbody tr").nth(number).locator("td")


def click_at(locator, x, y):
    """At fractions of its width and height."""
    box = locator.bounding_box()
    locator.click(position={"x": x * box["width"], "y": y * box["height"]})
