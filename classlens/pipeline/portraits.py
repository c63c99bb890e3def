"""A student's clearest face, as it was filmed and after super-resolution."""

from dataclasses import dataclass

import numpy as np

from classlens.core import boxes
from classlens.core.vocabulary import FaceCue
from classlens.perception.crops import Pyramid
from classlens.perception.landmarks import Square
from classlens.pipeline.playback import Playback
from classlens.pipeline.review import Review
from classlens.superres import enlarge

SCALE, SHOWN_HEADS, LARGEST_PX = 4, 1.15, 128


@dataclass(frozen=True)
class Portrait:
    time_s: float
    face_px: float
    filmed: np.ndarray
    enlarged: np.ndarray


def clearest_face(review: Review, playback: Playback, seat: str) -> Portrait | None:
    """None if their face was never read, or its footage is gone."""
    faces = review.corrected().timeline.faces.of(review.row_of(seat))
    for row in np.argsort(-faces.cues[:, FaceCue.quality] * faces.cues[:, FaceCue.size_px], kind="stable")[:2]:
        time_s = faces.time_s[row]
        for camera in playback.cameras():
            evidence = review.evidence(camera)
            if (
                evidence
                and time_s in evidence.frames_s
                and (seen := playback.moment(camera, time_s))
                and seat in seen.seats
            ):
                head = seen.head_xyxy[seen.seats.index(seat)]
                side_px = round(SHOWN_HEADS * float(boxes.sizes(head)))
                corner = (boxes.centres(head) - side_px / 2).round()  # On whole pixels, so that none is interpolated.
                filmed = Square(corner + side_px / 2, np.array([side_px, 0])).cut(
                    Pyramid(seen.rgb), min(side_px, LARGEST_PX)
                )
                return Portrait(time_s, faces.cues[row, FaceCue.size_px], filmed, enlarge(filmed, SCALE, model="face"))
    return None
