"""Carry consent from the room file, the settings and a lesson's past into each analysis."""

from classlens.core.errors import InputError
from classlens.core.manifest import Manifest
from classlens.core.room import Room
from classlens.core.settings import Settings

Area = tuple[float, float, float, float]


def excluded_in(camera_name: str, room: Room | None) -> list[Area]:
    """The areas of one of the room's fixed cameras."""
    for camera in room.cameras if room and len(room.excluded_xy) else ():
        if room and camera.name == camera_name:
            from classlens.fusion.camera_seats import excluded_areas  # OpenCV is slow to import.

            return excluded_areas(camera, room)
    return []


def still_excluded(room: Room | None, earlier: Manifest | None) -> Room | None:
    """A student who was once excluded from a lesson stays so, also under a room file that does not say it."""
    gone = [seat for seat in earlier.room.seats if seat.excluded] if earlier and earlier.room else []
    if gone and (room is None or {seat.name for seat in gone} - {seat.name for seat in room.seats}):
        raise InputError(
            f"This lesson excludes the student at {gone[0].name}. Give a --room that has that seat, to keep them out."
        )
    return room and room.excluding({seat.name for seat in gone})


def with_earlier_areas(settings: Settings, earlier: Manifest | None) -> Settings:
    """Likewise for areas of the picture. They were drawn on one frame, and hold only from that frame on."""
    if earlier is None or not earlier.settings.exclude:
        return settings
    first_s = earlier.sources[0].asked_s[0]
    if settings.start_s != first_s and not (
        settings.exclude and len(settings.exclude) >= len(earlier.settings.exclude)
    ):
        raise InputError(
            f"This lesson excludes students, who were marked in the frame at {first_s:g} s. Give --start {first_s:g}, "
            "or mark them again with --exclude. To leave out only a beginning, analyse the lesson's folder."
        )
    kept = earlier.settings.exclude if settings.start_s == first_s else ()
    return settings.changed(exclude=tuple(dict.fromkeys([*kept, *settings.exclude])))
