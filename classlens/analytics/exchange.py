"""Episodes in the forms that ELAN and BORIS open."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd

from classlens.core.intervals import merge
from classlens.sensors.coded_events import AWAY
from classlens.sensors.elan import QUESTIONS_TIER


def to_eaf(episodes: pd.DataFrame, seats: Sequence[str], questions: pd.DataFrame, media: Sequence[Path]) -> bytes:
    """A tier for each seat and behaviour, since the annotations of one tier may not overlap."""
    from pympi.Elan import Eaf, to_adocument

    eaf = Eaf(author="ClassLens")
    eaf.remove_tier("default")
    eaf.adocument |= {"VERSION": "3.0", "FORMAT": "3.0"}
    eaf.adocument["xsi:noNamespaceSchemaLocation"] = eaf.adocument["xsi:noNamespaceSchemaLocation"].replace(
        "2.8", "3.0"
    )
    eaf.header |= {"MEDIA_FILE": "", "TIME_UNITS": "milliseconds"}
    for path in media:
        eaf.add_linked_file(path.as_uri(), mimetype="video/*")

    def annotate(name: str, participant: str | None, spans: list[tuple[float, float, str]]) -> None:
        free_ms = [0]
        eaf.add_tier(name, part=participant)
        for start_s, end_s, text in sorted(spans):
            start_ms = round(1000 * start_s)
            lane = next((lane for lane, time_ms in enumerate(free_ms) if time_ms <= start_ms), len(free_ms))
            if lane == len(free_ms):
                free_ms.append(0)
                eaf.add_tier(f"{name} {lane + 1}", part=participant)
            free_ms[lane] = max(round(1000 * end_s), start_ms + 1)
            eaf.add_annotation(f"{name} {lane + 1}" if lane else name, start_ms, free_ms[lane], text)

    asked = questions[~questions["inferred"]]
    ends_s = asked["end_s"].clip(upper=asked["start_s"].shift(-1))
    annotate(QUESTIONS_TIER, None, list(zip(asked["start_s"], ends_s, asked["question"], strict=True)))
    by_seat = dict(iter(episodes.groupby("seat")))
    for seat in seats:
        if seat not in by_seat:
            annotate(f"{seat}: no episodes", seat, [])
            continue
        for behaviour, alike in by_seat[seat].groupby("behaviour"):
            texts = [behaviour if here else f"{behaviour}; {AWAY}" for here in alike["at_seat"]]
            annotate(f"{seat}: {behaviour}", seat, list(zip(alike["start_s"], alike["end_s"], texts, strict=True)))
    xml = ElementTree.tostring(to_adocument(eaf, True), "UTF-8", xml_declaration=True)
    return re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]", b" ", xml)  # XML cannot hold these.


def to_boris(episodes: pd.DataFrame) -> pd.DataFrame:
    """For BORIS's import of events from a spreadsheet: one row as a state starts, and one as it stops."""
    rows = []
    for (seat, behaviour), alike in episodes.groupby(["seat", "behaviour"]):
        away_s = set(alike["start_s"][~alike["at_seat"]])
        for span_s in zip(*merge(alike["start_s"].to_numpy(), alike["end_s"].to_numpy()), strict=True):
            rows += [(round(time_s, 3), seat, behaviour, AWAY if span_s[0] in away_s else "", "") for time_s in span_s]
    table = pd.DataFrame(rows, columns=["time", "subject", "code", "modifier", "comment"])
    return table.sort_values("time", kind="stable", ignore_index=True)
