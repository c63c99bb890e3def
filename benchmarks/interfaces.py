"""Everything but video, through the command line and the library: `python benchmarks/interfaces.py`."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from measure import call, command, report

import classlens
from classlens.training.datasets import data_folder


def coded_events(path: Path, seats: int, minutes: int) -> Path:
    """A new behaviour every 20 s at every seat."""
    rng, starts_s = np.random.default_rng(0), np.tile(np.arange(0, 60 * minutes, 20), seats)
    behaviours = rng.choice(["listening", "writing", "phone", "hand_raised"], len(starts_s), p=[0.6, 0.3, 0.097, 0.003])
    table = {
        "seat": np.arange(seats).repeat(3 * minutes),
        "behaviour": behaviours,
        "start_s": starts_s,
        "end_s": starts_s + 20,
    }
    pd.DataFrame(table).to_csv(path, index=False)
    return path


def main() -> None:
    start = command("-c", "import pandas")
    report("starting Python and importing pandas", start, start)
    report("classlens --help", command("-m", "classlens", "--help"), start)
    photos = sorted((data_folder() / "slb" / "images").iterdir())
    for count in (1, 40):
        report(f"classlens detect, {count} of 1080p", command("-m", "classlens", "detect", *photos[:count]), start)
    with tempfile.TemporaryDirectory() as folder:
        report(
            "classlens demo --no-open",
            command("-m", "classlens", "demo", "--no-open", "--out", Path(folder, "demo")),
            start,
        )
        for seats, minutes in ((8, 5), (120, 90)):
            name, out = f"{seats} seats, {minutes} minutes", Path(folder, str(seats))
            events = coded_events(out.with_suffix(".csv"), seats, minutes)
            report(
                f"{name}: classlens analyze events.csv",
                command("-m", "classlens", "analyze", events, "--out", out),
                start,
            )
            for label, (job, *arguments), library in (
                (
                    "export",
                    ["export", out, "--table", "seat_periods"],
                    lambda at: classlens.Lesson(at).export("seat_periods"),
                ),
                (
                    "export to ELAN",
                    ["export", out, "--format", "eaf"],
                    lambda at: classlens.Lesson(at).export(format="eaf"),
                ),
                (
                    "interval codes",
                    ["export", out, "--table", "intervals"],
                    lambda at: classlens.Lesson(at).intervals(),
                ),
                ("report", ["report", out], classlens.report),
                ("agree", ["agree", out, events], lambda at: classlens.agree(at, at.with_suffix(".csv"))),
                ("compare", ["compare", out], classlens.compare),
                ("another period", ["analyze", out, "--period", 60], lambda at: classlens.analyze(at, period_s=20)),
                ("forget", ["forget", out, "--student", 1], lambda at: classlens.forget(at, "2")),
            ):
                report(f"{name}: {label}, command", command("-m", "classlens", job, *arguments), start)
                report(f"{name}: {label}, library", call(partial(library, out)), start)
        report(
            "classlens adapt, on slb/",
            command("-m", "classlens", "adapt", data_folder() / "slb", "--out", Path(folder, "m.npz")),
            start,
        )


if __name__ == "__main__":
    main()
