"""Commands that train and evaluate the networks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from classlens.cli.output import print_table, progress_bar, say
from classlens.core.errors import InputError

app = Typer()
train = Typer(no_args_is_help=True, rich_markup_mode=None)
evaluate = Typer(no_args_is_help=True, rich_markup_mode=None)
app.add_typer(train, name="train", help="Train a network; run it again to resume.")
app.add_typer(evaluate, name="evaluate", help="Print the published figures.")

Data = Annotated[Path | None, Option(metavar="DIR", help="The data folder. Default: $CLASSLENS_DATA.")]
Out = Annotated[Path, Option(metavar="DIR", help="For the checkpoint and the model.")]
More = Annotated[Path | None, Option(metavar="DIR", help="Further sets; see docs/training.md.")]
Room = Annotated[str | None, Option(metavar="A|B|C", help="The SLB room that training does not see.")]
Parts = Annotated[list[str] | None, Option(metavar="cbam|dysample|focaler", help="A paper's part; may be repeated.")]
Boxed = Annotated[Path, Option("--data", metavar="PATH", help="A COCO, YOLO or VOC folder.")]
Steps = Annotated[int, Option(min=1)]
Seed = Annotated[int, Option(min=0)]
Model = Annotated[Path | None, Option(metavar="FILE", help="From `train`. Default: the shipped model.")]


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f'This needs {error.name}. In the ClassLens folder, run: pip install ".[{extra}]"') from None


@train.command("heads")
def train_heads(out: Out, data: Data = None, steps: Steps = 25000, seed: Seed = 0, part: Parts = None) -> None:
    """The head detector."""
    with needs_extra("train"):
        from classlens.training.datasets import data_folder
        from classlens.training.heads import train_heads

        say(f"Wrote {train_heads(data_folder(data), out, steps, seed, part or ())}.")


@train.command("detector")
def train_detector(
    recipe: Annotated[str, Option(metavar="slbrf|imrmb|dense-ssd|mobile")],
    data: Boxed,
    out: Out,
    size: Annotated[str, Option(metavar="narrow|paper", help="narrow trains on two cores.")] = "narrow",
    side: Annotated[int, Option(min=320, max=3840, metavar="PX", help="The long side photos are scaled to.")] = 640,
    steps: Steps = 6000,
    seed: Seed = 0,
    part: Parts = None,
    leave_out: Room = None,
    start_from: Annotated[
        Path | None, Option(metavar="FILE", help="Another run's .pt, whose layers are reused.")
    ] = None,
) -> None:
    """One of the papers' detectors, on your own boxes; use it with `analyze --model`."""
    with needs_extra("train"):
        from classlens.training.detection.train import train_detector

        options = size, part or (), leave_out, side, start_from
        model = train_detector(recipe, data, out, steps, seed, lambda text: say(f"Warning: {text}"), *options)
    say(f"Wrote {model}.")


@evaluate.command("detectors")
def evaluate_detectors(
    data: Boxed,
    models: Annotated[list[Path] | None, Argument(metavar="[MODEL]...", help="From `train detector`.")] = None,
) -> None:
    """Trained detectors beside the default pipeline, on a folder's val split."""
    with needs_extra("evaluate"):
        from classlens.training.evaluation.detectors import evaluate_detectors

        print_table(evaluate_detectors(data, models or []))


@train.command("behaviour")
def train_behaviour(
    out: Out,
    data: Data = None,
    more: More = None,
    steps: Steps = 9000,
    teacher_steps: Steps = 2800,
    leave_out: Room = None,
    seed: Seed = 0,
) -> None:
    """The two behaviour networks, and their calibration."""
    with needs_extra("train"):
        from classlens.training.behaviour_recipe import Recipe, gather_people
        from classlens.training.datasets import data_folder
        from classlens.training.person_crops import Crops

        people = gather_people(data_folder(data), more, out)
        say(f"Wrote {Recipe(people, Crops(people), out, steps, teacher_steps, seed).model(leave_out)}.")


@train.command("expression")
def train_expression(out: Out, data: Data = None, steps: Steps = 14000, seed: Seed = 0) -> None:
    """The expression network."""
    with needs_extra("train"):
        from classlens.training.datasets import data_folder
        from classlens.training.expression import train_expression

        say(f"Wrote {train_expression(data_folder(data), out, steps, seed)}.")


@train.command("engagement")
def train_engagement(
    data: Annotated[Path, Option(metavar="DIR", help="Labelled clips, laid out as DAiSEE's are.")],
    out: Out,
    steps: Steps = 5000,
    seed: Seed = 0,
) -> None:
    """BiLRCN, on your own clips; use it with `analyze --engagement-model`."""
    with needs_extra("train"), progress_bar("Reading clips") as on_progress:
        from classlens.training.engagement import train_engagement

        model, figures = train_engagement(data, out, steps, seed, on_progress)
    if len(figures):
        print_table(figures)
    say(f"Wrote {model}.")


@evaluate.command("expression")
def evaluate_expression(data: Data = None, model: Model = None) -> None:
    """Expression, on FERPlus at four sizes and on small heads."""
    with needs_extra("evaluate"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.faces import evaluate_expression, evaluate_smiles

        for title, table in evaluate_expression(data_folder(data), model):
            print_table(table, title)
        if model is None:
            print_table(evaluate_smiles(data_folder(data)), "Portraits, through `detect`")


@evaluate.command("faces")
def evaluate_faces(data: Data = None, more: More = None) -> None:
    """The face size down to which head angles, mouth, eyes and gaze can be read."""
    with needs_extra("evaluate"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.faces import evaluate_cues

        print_table(evaluate_cues(data_folder(data), more))


@evaluate.command("engagement")
def evaluate_engagement(data: Data = None, steps: Steps = 300) -> None:
    """The transparent engagement score against BiLRCN, split by person."""
    with needs_extra("train"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.engagement import evaluate_engagement

        for title, table in evaluate_engagement(data_folder(data), steps):
            print_table(table, title)


@evaluate.command("heads")
def evaluate_heads(data: Data = None, model: Model = None) -> None:
    """Finding heads, on the test photos."""
    with needs_extra("evaluate"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.photos import evaluate_heads

        print_table(evaluate_heads(data_folder(data), model))


@evaluate.command("behaviour")
def evaluate_behaviour(data: Data = None, model: Model = None, left_out: Room = None) -> None:
    """Behaviour, in rooms that training saw and in rooms that it did not."""
    with needs_extra("evaluate"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.behaviour import evaluate_behaviour

        for title, table in evaluate_behaviour(data_folder(data), model, left_out):
            print_table(table, title)


@evaluate.command("episodes")
def evaluate_episodes(
    data: Data = None,
    model: Model = None,
    tune: Annotated[bool, Option("--tune", help="Try several thresholds, on the validation photos.")] = False,
) -> None:
    """False raises and stands an hour, and their effect on a ranking, in simulated lessons."""
    with needs_extra("evaluate"):
        from classlens.training.datasets import data_folder
        from classlens.training.evaluation.episodes import evaluate_episodes

        for title, table in evaluate_episodes(data_folder(data), model, "validation" if tune else "test"):
            print_table(table, title)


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


Scales = Annotated[list[int] | None, Option(min=2, max=4, metavar="2|3|4", help="May be repeated. Default: all.")]


@train.command("superres")
def train_superres(
    out: Annotated[Path, Option(metavar="DIR", help="For the models, one file a scale.")],
    model: Annotated[str | None, Option(metavar="general|face", help="Default: both.")] = None,
    close_ups: Annotated[
        Path | None, Option(metavar="DIR", help="Train the face model alone, on your own sharp close-ups.")
    ] = None,
    scale: Scales = None,
    data: Data = None,
    tiles: Annotated[int | None, Option(min=10, max=50000, help="Fewer train sooner. Default: as shipped.")] = None,
    seed: Seed = 0,
) -> None:
    """The super-resolution models. Needs no extra."""
    from classlens.training.superres import train_superres

    with progress_bar("Training") as on_progress:
        for path in train_superres(out, model, close_ups, scale, data, tiles, seed, on_progress):
            say(f"Wrote {path}.")


@evaluate.command("superres")
def evaluate_superres(
    data: Data = None,
    scale: Scales = None,
    method: Annotated[
        list[str] | None, Option(metavar="fast|amsrr|ksvd", help="May be repeated. Default: all.")
    ] = None,
    model: Annotated[
        Path | None, Option(metavar="FILE", help="From `train superres`, with its --scale. Default: those shipped.")
    ] = None,
) -> None:
    """Super-resolution, on Set5, Set14 and unseen people's faces."""
    from classlens.training.datasets import data_folder
    from classlens.training.evaluation.superres import evaluate_superres

    for title, table in evaluate_superres(data_folder(data), scale, method, model):
        print_table(table, title)
