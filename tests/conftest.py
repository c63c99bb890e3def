import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from classlens.perception import face_models

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

# torch is several gigabytes, so the `test` extra leaves it out.
if not importlib.util.find_spec("torch") and not os.environ.get("CLASSLENS_REQUIRE_ALL"):
    collect_ignore = ["test_detectors.py", "test_training.py"]


@pytest.fixture(scope="session")
def require():
    """Skip a test whose data or program is missing; in ClassLens's own CI, fail it."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("CLASSLENS_REQUIRE_ALL") else pytest.skip)(f"needs {what}")
        return found

    return check


@pytest.fixture(scope="session")
def data(require):
    folder = os.environ.get("CLASSLENS_DATA", "")
    require(Path(folder, "heads").is_dir(), "the public data in CLASSLENS_DATA")
    return Path(folder).resolve()


@pytest.fixture(scope="session", autouse=True)
def downloaded_once():
    """Every test, whatever its home folder, takes the face models from this user's cache or goes without."""
    folder = face_models.face_models()
    os.environ.update({face_models.VARIABLE: str(folder)} if folder else {"PIP_NO_INDEX": "1"})
    return folder


@pytest.fixture(scope="session")
def mediapipe(downloaded_once, require):
    return require(downloaded_once, "MediaPipe's face models")


@pytest.fixture
def cli(tmp_path):
    """Run `classlens` as a user would, in an empty folder."""

    def run(*arguments):
        command = [sys.executable, "-m", "classlens", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=300)

    return run


@pytest.fixture(scope="session")
def demo_lesson(tmp_path_factory):
    """Shared: tests must not change it."""
    from classlens.pipeline.demo import demo

    return demo(tmp_path_factory.mktemp("lessons") / "demo")
