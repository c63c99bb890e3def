"""Read hand, posture, head direction and activity from each person's crop.

A fast network looks at everyone. Where it is in doubt, or sees something rare, a strong one looks as well.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from classlens.core import boxes
from classlens.core.columns import Columns, column
from classlens.core.errors import InputError
from classlens.core.vocabulary import ANGLE_UNIT_DEG, CLASSES, OUTPUTS, Cue
from classlens.perception.crops import Pyramid
from classlens.perception.judge import Judge, doubted
from classlens.perception.runtime import WEIGHTS, Network, weights_hash

MODEL = WEIGHTS / "behaviour.npz"
FAST, STRONG = "behaviour-fast.xml", "behaviour-strong.xml"
FAST_PX, STRONG_PX = 112, 126
BATCH = 32
CLOSE_UP_SHARE = 0.3
STANDING_IN_CLOSE_UP = 0.3
READ = [cue for cue in Cue if cue.name in CLASSES]


@dataclass(frozen=True, eq=False)
class Behaviour(Columns):
    p: np.ndarray = column(np.float32, len(Cue))
    yaw_deg: np.ndarray = column(np.float32)
    """Positive towards the picture's right."""


def networks_beside(model: Path) -> Path:
    """A trained model brings its own networks; an adapted one uses those that ship."""
    return model.parent if (model.parent / FAST).is_file() else WEIGHTS


def networks_hash(folder: Path) -> str:
    return weights_hash(folder / FAST)


class Networks:
    """Each gives one answer a head: its outputs, its features and a 1."""

    def __init__(self, folder: Path) -> None:
        self._fast, self._strong = Network(folder / FAST), Network(folder / STRONG, (1, STRONG_PX, STRONG_PX, 3))

    def glance(self, pyramid: Pyramid, head_xyxy: np.ndarray) -> np.ndarray:
        return _answers(self._fast, FAST_PX, BATCH, pyramid, head_xyxy)

    def study(self, pyramid: Pyramid, head_xyxy: np.ndarray) -> np.ndarray:
        return _answers(self._strong, STRONG_PX, 1, pyramid, head_xyxy)


def _answers(network: Network, side_px: int, batch: int, pyramid: Pyramid, head_xyxy: np.ndarray) -> np.ndarray:
    batches = (head_xyxy[first : first + batch] for first in range(0, len(head_xyxy), batch))
    answers = np.vstack([network(pyramid.crops(heads, side_px))[0] for heads in batches])
    return np.c_[answers, np.ones(len(answers), np.float32)]


class BehaviourReader:
    def __init__(self, model: Path = MODEL) -> None:
        self.judge, folder = Judge.load(model), networks_beside(model)
        if self.judge.networks != networks_hash(folder):
            raise InputError(f"{model} was fitted to other networks than this version's. Run `classlens adapt` again.")
        self.networks = Networks(folder)

    def read(self, pyramid: Pyramid, head_xyxy: np.ndarray) -> Behaviour:
        first = self.first_look(pyramid, head_xyxy)
        return self.conclude(pyramid, head_xyxy, first, self.second_look(pyramid, head_xyxy, doubted(first)))

    def first_look(self, pyramid: Pyramid, head_xyxy: np.ndarray) -> np.ndarray:
        """(heads, OUTPUTS): logits, then angles."""
        if not len(head_xyxy):
            return np.empty((0, OUTPUTS), np.float32)
        answers = self.networks.glance(pyramid, head_xyxy)
        return np.c_[answers @ self.judge.fast, answers[:, len(CLASSES) : OUTPUTS]]

    def second_look(self, pyramid: Pyramid, head_xyxy: np.ndarray, asked: np.ndarray) -> np.ndarray:
        """(heads, CLASSES): the strong network's part of the logits, or NaN where it was not asked."""
        second = np.full((len(asked), len(CLASSES)), np.nan, np.float32)
        if asked.any():
            second[asked] = self.networks.study(pyramid, head_xyxy[asked]) @ self.judge.strong
        return second

    def conclude(self, pyramid: Pyramid, head_xyxy: np.ndarray, first: np.ndarray, second: np.ndarray) -> Behaviour:
        classes, p = self.judge.joined(first, second), np.full((len(first), len(Cue)), np.nan)
        p[:, READ] = classes[:, [CLASSES.index(cue.name) for cue in READ]]
        # A face that fills the picture shows nothing of the legs, and is nearly always at a desk.
        p[boxes.sizes(head_xyxy) > CLOSE_UP_SHARE * len(pyramid.level(0)), Cue.standing] *= STANDING_IN_CLOSE_UP
        return Behaviour(p, ANGLE_UNIT_DEG * first[:, -1])


def likeliest(p: np.ndarray) -> list[str]:
    """One behaviour for each row of cues. An event that is more likely than not comes before the activities."""
    events = [Cue.hand_raised, Cue.standing, Cue.slumped, Cue.phone]
    down = np.where(p[:, Cue.writing] > p[:, Cue.reading], "writing", "reading")
    activity = np.choose(p[:, [Cue.head_up, Cue.head_down, Cue.head_turned]].argmax(1), ["listening", down, "turning"])
    return np.select([p[:, cue] > 0.5 for cue in events], [cue.name for cue in events], activity).tolist()
