"""Super-resolution, through the library and the command line: `python benchmarks/superres.py`."""

import tempfile
from functools import partial
from pathlib import Path

from measure import call, command, report
from PIL import Image

from classlens.superres import enlarge_many
from classlens.training.datasets import data_folder
from classlens.training.superres_data import pictures_in, portraits

FACES = 1000


def main() -> None:
    start = command("-c", "import pandas")
    report("starting Python and importing pandas", start, start)
    frame = Image.open(pictures_in(data_folder() / "slb")[0])
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "in.png"), Path(folder, "out.jpg")
        for size, method in (
            *(((160, 90), method) for method in ("fast", "ksvd", "amsrr")),
            ((960, 540), "fast"),
            ((1920, 1080), "fast"),
        ):
            frame.resize(size).save(source)
            measured = command("-m", "classlens", "superres", source, out, "--scale", 3, "--method", method)
            report(f"classlens superres, {size[0]} x {size[1]}, x3, {method}", measured, start)

    colour = [Image.open(path).resize((32, 32)) for path in portraits(data_folder(), test=True)]
    enlarge_many(colour, 3, model="face")
    for kind, faces in (("colour", colour), ("grey", [face.convert("L") for face in colour])):
        for together in (len(faces), 10, 1):
            job = partial(enlarge_repeatedly, faces, together)
            report(f"library, {FACES} {kind} faces of 32 px, x3, {together} a call", call(job), start)


def enlarge_repeatedly(faces: list, together: int) -> None:
    for done in range(0, FACES, together):
        enlarge_many(faces[done % len(faces) :][:together], 3, model="face")


if __name__ == "__main__":
    main()
