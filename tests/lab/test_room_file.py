import re

import pytest

from classlens.core.errors import InputError
from classlens.core.room_file import read_room, write_template
from classlens.sensors.simulator.script import lab_room

KINECT = '[[kinects]]\nname = "k"\nposition = [0, 0, 2]\n'
CAMERA = '[[cameras]]\nname = "c"\n'


def test_init_writes_the_simulated_lab_and_never_overwrites(cli, tmp_path):
    assert cli("init").returncode == 0
    room, simulated = read_room(path := tmp_path / "room.toml"), lab_room()
    assert (room.seats, room.zones, room.kinects) == (simulated.seats, simulated.zones, simulated.kinects)
    examples = re.sub(r"(?m)^# (?=\[\[|(?!key)\w+ = )", "", path.read_text())
    path.write_text(examples)
    assert (len(read_room(path).ptz_cameras), len(read_room(path).cameras)) == (1, 2)
    with pytest.raises(InputError, match="exists already"):
        write_template(path)
    assert path.read_text() == examples


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (KINECT + 'pitch_deg = "steep"', 'kinects "k", pitch_deg: it should be a valid number'),
        (KINECT + "yaw_deg = nan", 'kinects "k", yaw_deg: it should be a finite number'),
        (KINECT.replace("position", "positon"), "positon: there is no such field here. Did you mean position"),
        (KINECT + 'key = "abc"', "key: it is not a key"),
        ("seats = [{x = 1, y = 2}]", "seats number 1, name: it is missing"),
        ('seats = [{name = "a", x = 1, y = 2}, {name = "A", x = 2, y = 2}]', 'seats: two have the name "a"'),
        (KINECT + CAMERA.replace('"c"', '"k"'), 'kinects and cameras: two have the name "k"'),
        (f'{KINECT}key = "{"a" * 64}"\n{KINECT.replace("k" + chr(34), "l" + chr(34))}key = "{"A" * 64}"', "same key"),
        (CAMERA + "seat_pixels = {Z9 = [1, 2]}", 'cameras "c", seat_pixels: the room has no seat "Z9"'),
        (CAMERA + "zone_pixels = {door = [1, 2, 3, 4]}", 'zone_pixels: the room has no zone "door"'),
        (KINECT * 17, "kinects: there are more than 16"),
        ('[recorder]\nlisten = "5560"', "recorder, listen: it is not a host and a port"),
        (CAMERA + 'stream = "file:///video.mp4"', "stream: it is not an address of this kind"),
        (CAMERA + 'stream = "rtsp://admin:hunter2@127.0.0.1/1"', "stream: it holds a login"),
        (CAMERA + 'stream = "rtsp://127.0.0.1/user=admin&password=hunter2"', "stream: it holds a login"),
        (CAMERA + 'password = "hunter2"', "password: passwords stay out of this file"),
        (CAMERA + 'password_env = "hunter2"', "password_env: it should name an environment variable"),
        (CAMERA + 'user = "admin:hunter2"', "user: it should be plain ASCII"),
        (CAMERA + "password = hunter2", "line 3"),
        ("#" * 1_000_001, "limit of 1 MB"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_named_and_its_value_is_not_repeated(tmp_path, text, expected):
    (path := tmp_path / "room.toml").write_text(text + "\n")
    with pytest.raises(InputError) as error:
        read_room(path)
    assert expected in str(error.value) and "hunter2" not in str(error.value)
