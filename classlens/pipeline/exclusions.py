"""Carry consent from the room file, the settings and a lesson's past into each analysis."""

from collections.abc import Collection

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


def inherit(manifest: Manifest, earlier: Manifest | None, given: Collection[str]) -> None:
    """Give a new analysis what its lesson already had: who is excluded, and the observer's settings but for `given`."""
    if earlier is not None:
        kept = {name: getattr(earlier.settings, name) for name in earlier.chosen if name not in given}
        manifest.settings = _with_earlier_areas(manifest.settings, earlier).changed(**kept)
        manifest.room, manifest.chosen = still_excluded(manifest.room, earlier), earlier.chosen
        manifest.forgotten, manifest.erased_places = earlier.forgotten, earlier.erased_places
        if manifest.settings.start_s == earlier.sources[0].asked_s[0]:
            manifest.sources[0].excluded_view = earlier.sources[0].excluded_view


def still_excluded(room: Room | None, earlier: Manifest | None) -> Room | None:
    """A student who was once excluded from a lesson stays so, also under a room file that does not say it."""
    gone = [seat for seat in earlier.room.seats if seat.excluded] if earlier and earlier.room else []
    if gone and (room is None or {seat.name for seat in gone} - {seat.name for seat in room.seats}):
        raise InputError(
            f"This lesson excludes the student at {gone[0].name}. Give a --room that has that seat, to keep them out."
        )
    return room and room.excluding({seat.name for seat in gone})


def _with_earlier_areas(settings: Settings, earlier: Manifest) -> Settings:
    """Likewise for areas of the picture. They were drawn on one frame, and hold only from that frame on."""
    if not earlier.settings.exclude:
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
