"""Behaviour over time: a network looks again only where its last answer may no longer hold."""

import numpy as np

from classlens.core.vocabulary import CLASSES, OUTPUTS
from classlens.perception.behaviour import Behaviour, BehaviourReader
from classlens.perception.boxes import BoxReader
from classlens.perception.crops import Pyramid
from classlens.perception.judge import doubted, probabilities
from classlens.perception.memory import TrackMemory
from classlens.perception.motion import Motion

BODY = (-1.8, -2.4, 1.8, 1.6)
"""Where an arm can be, in head sizes from the head's centre."""
STIRRED_HEADS = 0.04
STILL_FOR_S = 2.0
"""The fast network looks again once this area has changed, or after this long."""
SHIFT = 0.25
SECOND_LOOK_S, HAND_LOOK_S = 4.0, 1.0
"""The strong one does when a probability has shifted this far, or after this long: sooner if a hand may be up."""
HAND_LIKELY = 0.2
SAME_ANSWER, MOST_REPEATS = 0.15, 2
"""Each time it repeats its answer this closely, it waits that long once more, and a shift back does not call it."""
_RAISED = CLASSES.index("hand_raised")
_WIDTHS = (1, 1, OUTPUTS, 1, len(CLASSES), len(CLASSES), len(CLASSES), 1)


class BehaviourWatch:
    def __init__(self, reader: BehaviourReader | BoxReader, state: dict[str, np.ndarray]) -> None:
        self._reader, self.memory = reader, TrackMemory(sum(_WIDTHS), state)

    def look(self, time_s: float, pyramid: Pyramid, track: np.ndarray, xyxy: np.ndarray, motion: Motion) -> Behaviour:
        if isinstance(self._reader, BoxReader):
            return self._reader.read(pyramid, xyxy)
        rows = self.memory.recall(track)
        stirred, first_s, first, second_s, second, low, high, repeated = np.split(rows, np.cumsum(_WIDTHS)[:-1], 1)
        stirred[:, 0] += motion.stirred(xyxy, BODY)
        again = ~((stirred < STIRRED_HEADS) & (time_s - first_s < STILL_FOR_S))[:, 0]
        first[again], first_s[again], stirred[again] = self._reader.first_look(pyramid, xyxy[again]), time_s, 0
        p, doubt = probabilities(first), doubted(first)
        lasts_s = np.where(p[:, _RAISED] > HAND_LIKELY, HAND_LOOK_S, SECOND_LOOK_S) * (1 + repeated[:, 0])
        holds = (time_s - second_s[:, 0] < lasts_s - 0.1) & ((p > low - SHIFT) & (p < high + SHIFT)).all(1)
        if (asked := doubt & ~holds & (again | np.isnan(second_s[:, 0]))).any():
            before, known = self._reader.judge.joined(first, second), np.isfinite(second_s)
            second[asked], second_s[asked] = self._reader.second_look(pyramid, xyxy, asked)[asked], time_s
            change = np.abs(self._reader.judge.joined(first, second) - before).max(1, keepdims=True)
            same = known & (change < SAME_ANSWER)
            repeated[asked] = np.where(same, np.minimum(repeated + 1, MOST_REPEATS), 0)[asked]
            low[asked] = np.where(same, np.minimum(low, p), p)[asked]
            high[asked] = np.where(same, np.maximum(high, p), p)[asked]
        self.memory.keep(time_s, track, rows)
        return self._reader.conclude(pyramid, xyxy, first, np.where(doubt[:, None], second, np.nan))
