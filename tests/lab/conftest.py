import shutil
from contextlib import closing

import pytest
from bench import PASSWORD, Bench
from PIL import Image

from classlens.sensors.images import SUFFIXES


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("CLASSLENS_HOME", str(tmp_path / "recorder"))
    monkeypatch.setenv("LAB_PASSWORD", PASSWORD)


@pytest.fixture
def bench(tmp_path):
    with closing(Bench(tmp_path)) as bench:
        yield bench


@pytest.fixture(scope="session")
def mediamtx(require):
    return require(shutil.which("mediamtx"), "MediaMTX on the PATH")


@pytest.fixture(scope="session")
def close_up(data, tmp_path_factory):
    """A small picture with one head in its middle, as large as a PTZ camera would show it."""
    portrait = min(path for path in (data / "faces").rglob("*.*") if path.suffix in SUFFIXES)
    picture = Image.new("RGB", (320, 180), (200, 200, 200))
    picture.paste(Image.open(portrait).resize((84, 84)), (118, 48))
    picture.save(path := tmp_path_factory.mktemp("pictures") / "close-up.png")
    return path
