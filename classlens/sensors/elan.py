"""Read ELAN's annotation files."""

from dataclasses import dataclass
from pathlib import Path

from classlens.core.errors import InputError
from classlens.core.limits import MAX_TABLE_BYTES

QUESTIONS_TIER = "Questions"


@dataclass(frozen=True)
class Tier:
    name: str
    participant: str
    annotations: list[tuple[float, float, str]]
    """Start and end in seconds, and the text."""


def read_tiers(path: Path) -> list[Tier]:
    """Those that have times of their own. Dependent tiers hold remarks on them."""
    from pympi.Elan import Eaf

    try:
        if path.stat().st_size > 5 * MAX_TABLE_BYTES:
            raise InputError(f"{path} is over the limit of {5 * MAX_TABLE_BYTES // 10**6} MB. Give one lesson's tiers.")
        eaf = Eaf(str(path), suppress_version_warning=True)
        return [
            Tier(
                name.strip(),
                (attributes.get("PARTICIPANT") or "").strip(),
                [
                    (eaf.timeslots[a] / 1000, eaf.timeslots[b] / 1000, (text or "").strip())
                    for a, b, text, _ in timed.values()
                ],
            )
            for name, (timed, dependent, attributes, _) in eaf.tiers.items()
            if not dependent
        ]
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{path} cannot be opened ({error.strerror}). Check the path and its permissions.") from None
    except Exception:  # pympi raises nothing narrower.
        raise InputError(
            f"{path} is not an ELAN file whose annotations all have times. Align them in ELAN, and save it again."
        ) from None
