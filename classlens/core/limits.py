"""The largest inputs that ClassLens accepts. docs/formats.md repeats them for users."""

from classlens.core.errors import InputError

MAX_PIXELS = 80_000_000
MAX_DURATION_S = 12 * 3600
MAX_SEATS = 500
MAX_SEAT_HOURS = 600
MAX_TABLE_BYTES = 20_000_000


def check_picture(name: object, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(
            f"{name} is {width} x {height}, over the limit of {MAX_PIXELS // 10**6} megapixels. Scale it down."
        )


def check_lesson(duration_s: float, seats: int = 0) -> None:
    hours = duration_s / 3600
    if duration_s > MAX_DURATION_S:
        raise InputError(
            f"The lesson lasts {hours:.1f} hours, over the limit of {MAX_DURATION_S // 3600}. "
            "Check that times are in seconds, or choose a part with --start and --end."
        )
    if seats > MAX_SEATS or seats * hours > MAX_SEAT_HOURS:
        raise InputError(
            f"{seats} seats for {hours:.1f} hours is over the limit of {MAX_SEATS} seats and "
            f"{MAX_SEAT_HOURS} seat-hours. Analyse one lesson at a time."
        )
