"""What `analyze` loses by not looking at everything in every frame. Needs CLASSLENS_DATA and the extra `evaluate`.

The SLB frames that training keeps aside become a film of each room: every frame sways for HOLD_S, then gives way
to the next. The whole class changes pose at once, which is harder than a real lesson.
"""

from collections import defaultdict
from itertools import islice

import numpy as np
from video import swaying

from classlens.core import boxes
from classlens.core.manifest import Source
from classlens.core.vocabulary import Cue
from classlens.perception.behaviour import BehaviourReader
from classlens.perception.class_names import labels_of
from classlens.perception.crops import Pyramid
from classlens.perception.heads import HeadDetector, Heads, heads_in, scales_for
from classlens.perception.judge_fit import one_hot
from classlens.perception.models import Models
from classlens.perception.watcher import Watcher
from classlens.sensors.footage import Frame
from classlens.sensors.images import read_image
from classlens.training.datasets import data_folder, read_photos
from classlens.training.evaluation.behaviour import as_cues, average_precision, one_of_five

HOLD_S, RATE_HZ = 6, 4


def by_student(students_xyxy: np.ndarray, head_xyxy: np.ndarray, p: np.ndarray) -> np.ndarray:
    """Zeros for a student whose head was not found."""
    own = heads_in(students_xyxy, Heads(head_xyxy, np.ones(len(p))))
    return (boxes.iou(np.nan_to_num(own), head_xyxy) > 0.99) @ np.nan_to_num(p)


def main() -> None:
    photos = [photo for photo in read_photos(data_folder() / "slb") if photo.split == "validation"]
    detector, reader, answers, labels = HeadDetector(), BehaviourReader(), defaultdict(list), []
    for room in sorted({photo.room for photo in photos}):
        watcher, ticks = Watcher(Models(), Source(name="camera", kind="video")), 0
        for photo in (photo for photo in photos if photo.room == room):
            rgb, single = read_image(photo.path), [bool(labels_of(label)) for label in photo.labels]
            scales = scales_for(detector.find(Pyramid(rgb)), max(rgb.shape))
            for moved in islice(swaying(rgb, photo.xyxy, RATE_HZ), HOLD_S * RATE_HZ):
                seen = watcher.look(Frame((ticks := ticks + 1) / RATE_HZ, moved)).observations
                answers["as in `analyze`"].append(by_student(photo.xyxy[single], seen.head_xyxy, seen.p))
                heads = detector.find_at(picture := Pyramid(moved), scales).xyxy
                answers["every frame anew"].append(by_student(photo.xyxy[single], heads, reader.read(picture, heads).p))
                labels += filter(None, map(labels_of, photo.labels))
    truth = as_cues(one_hot(labels))
    for name, parts in answers.items():
        p = np.vstack(parts)
        accuracy = (p.any(1) & (one_of_five(p) == one_of_five(truth))).mean()
        hand = average_precision(truth[:, Cue.hand_raised] > 0, p[:, Cue.hand_raised])
        print(f"{name:<20}{len(photos)} photos, five-class accuracy {accuracy:.3f}, raised-hand AP {hand:.3f}")


if __name__ == "__main__":
    main()
