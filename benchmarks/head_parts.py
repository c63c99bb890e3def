"""Whether a part helps the head detector more than another seed does. Needs CLASSLENS_DATA and the extra `train`."""

import argparse
from pathlib import Path

from classlens.training.datasets import data_folder
from classlens.training.evaluation.photos import evaluate_heads
from classlens.training.heads import train_heads

RUNS = ["plain-0", "plain-1", "plain-2", "cbam-0", "focaler-0", "dysample-0", "dysample-1", "dysample-2"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("runs", nargs="*", default=RUNS, help="A part, or plain, and a seed.")
    parser.add_argument("--steps", type=int, default=600)
    arguments, data = parser.parse_args(), data_folder()
    for run in arguments.runs:
        part, seed = run.split("-")
        model = train_heads(data, arguments.out / run, arguments.steps, int(seed), {part} - {"plain"})
        figures = evaluate_heads(data, model, "validation").iloc[0]
        print(f"{run:<12}{figures['heads']} heads, AP50 {figures['AP50']:.3f}, F1 {figures['F1']:.3f}", flush=True)


if __name__ == "__main__":
    main()
