"""Commands that train and evaluate the networks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from classlens.cli.output import print_table, say
from classlens.core.errors import InputError

app = Typer()
train = Typer(no_args_is_help=True, rich_markup_mode=None)
evaluate = Typer(no_args_is_help=True, rich_markup_mode=None)
app.add_typer(train, name="train", help="Train a network; run it again to resume.")
app.add_typer(evaluate, name="evaluate", help="Print the published figures.")

Data = Annotated[Path | None, Option(metavar="DIR", help="The data folder. Default: $CLASSLENS_DATA.")]
Out = Annotated[Path, Option(metavar="DIR", help="For the checkpoint and the model.")]
Steps = Annotated[int, Option(min=1)]
Seed = Annotated[int, Option(min=0)]
Model = Annotated[Path | None, Option(metavar="FILE", help="An .xml file from `train`. Default: the shipped model.")]


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f'This needs {error.name}. In the ClassLens folder, run: pip install ".[{extra}]"') from None


@train.command("heads")
def train_heads(out: Out, data: Data = None, steps: Steps = 25000, seed: Seed = 0) -> None:
    """The head detector."""
    with needs_extra("train"):
        from classlens.training.datasets import data_folder
        from classlens.training.heads import train_heads

        say(f"Wrote {train_heads(data_folder(data), out, steps, seed)}.")


@train.command("behaviour")
def train_behaviour(
    out: Out,
    data: Data = None,
    more: Annotated[Path | None, Option(metavar="DIR", help="Further sets; see docs/training.md.")] = None,
    steps: Steps = 15000,
    teacher_steps: Steps = 2000,
    seed: Seed = 0,
) -> None:
    """The behaviour network."""
    with needs_extra("train"):
        from classlens.training.behaviour import train_behaviour
        from classlens.training.datasets import data_folder

        say(f"Wrote {train_behaviour(data_folder(data), more, out, steps, teacher_steps, seed)}.")


@evaluate.command("heads")
def evaluate_heads(data: Data = None, model: Model = None) -> None:
    """Finding heads, on the test photos."""
    with needs_extra("evaluate"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.photos import evaluate_heads

        print_table(evaluate_heads(data_folder(data), model))


@evaluate.command("behaviour")
def evaluate_behaviour(data: Data = None, model: Model = None) -> None:
    """Behaviour, in rooms that training saw and in rooms that it did not."""
    with needs_extra("evaluate"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.photos import evaluate_behaviour

        print_table(evaluate_behaviour(data_folder(data), model))


@evaluate.command("posture")
def evaluate_posture(data: Data = None) -> None:
    """Posture from real Kinect skeletons."""
    from classlens.training.datasets import data_folder
    from classlens.training.evaluation.posture import evaluate_posture

    print_table(evaluate_posture(data_folder(data)))


@evaluate.command("lab")
def evaluate_lab(lessons: Annotated[int, Option(min=1)] = 20, seed: Seed = 1000) -> None:
    """Fusion, calibration and clocks, on simulated lessons."""
    from classlens.training.evaluation.lab import evaluate_lab

    print_table(evaluate_lab(range(seed, seed + lessons)))
