"""Read hand, posture, head direction and activity from each person's crop."""

from pathlib import Path

import numpy as np

from classlens.core import boxes
from classlens.core.vocabulary import Cue
from classlens.perception.crops import Pyramid
from classlens.perception.runtime import WEIGHTS, Network

MODEL = WEIGHTS / "behaviour.xml"
BATCH = 16
CLOSE_UP_SHARE = 0.3
STANDING_IN_CLOSE_UP = 0.3


class BehaviourReader:
    def __init__(self, model: Path = MODEL) -> None:
        self._network = Network(model)

    def read(self, rgb: np.ndarray, head_xyxy: np.ndarray) -> np.ndarray:
        """Probabilities, (heads, cues)."""
        pyramid, p = Pyramid(rgb), np.empty((len(head_xyxy), len(Cue)), np.float32)
        for first in range(0, len(p), BATCH):
            crops = np.stack([pyramid.crop(head) for head in head_xyxy[first : first + BATCH]])
            p[first : first + BATCH] = self._network(crops)[0]
        # A face that fills the picture shows nothing of the legs, and is nearly always at a desk.
        p[boxes.sizes(head_xyxy) > CLOSE_UP_SHARE * len(rgb), Cue.standing] *= STANDING_IN_CLOSE_UP
        return p


def likeliest(p: np.ndarray) -> list[str]:
    """One behaviour for each row of cues. An event that is more likely than not comes before the activities."""
    events = [Cue.hand_raised, Cue.standing, Cue.slumped, Cue.phone]
    down = np.where(p[:, Cue.writing] > p[:, Cue.reading], "writing", "reading")
    activity = np.choose(p[:, [Cue.head_up, Cue.head_down, Cue.head_turned]].argmax(1), ["listening", down, "turning"])
    return np.select([p[:, cue] > 0.5 for cue in events], [cue.name for cue in events], activity).tolist()
