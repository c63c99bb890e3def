"""Everything but video, through the command line, the library and the dashboard: `python benchmarks/interfaces.py`."""

import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from measure import call, command, report
from streamlit.testing.v1 import AppTest

import classlens
from classlens.training.datasets import data_folder

APP = Path(classlens.__file__).parent / "dashboard" / "app.py"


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
            report(
                f"{name}: classlens export", command("-m", "classlens", "export", out, "--table", "seat_periods"), start
            )
            classlens.analyze(out)
            report(f"{name}: library, another period", call(lambda out=out: classlens.analyze(out, period_s=20)), start)
            sys.argv = [str(APP), str(out)]
            page = AppTest.from_file(APP, default_timeout=60).run()
            report(f"{name}: dashboard page, without the browser", call(page.run), start)


if __name__ == "__main__":
    main()
