"""Put a node's times on the lesson clock, from round trips (the method of NTP, RFC 5905, section 8)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

BIN_S = 5.0
"""Only the fastest round trip of each such stretch is used: it had the least room to be lopsided."""
FINEST_S = 2e-4
USUAL_DRIFT = 1e-4
"""Quartz clocks differ by about this. It keeps a few noisy probes from being read as a large drift."""
WANDER_S = 120.0
"""Drift changes with temperature. What a straight line leaves is followed this slowly."""


@dataclass(frozen=True)
class Clock:
    knots_s: np.ndarray
    """On the node's clock."""
    wander_s: np.ndarray
    offset_s: float
    """How far the node is ahead at the first knot."""
    drift: float
    round_trip_s: float
    """The median of the fastest. No probe used is wrong by more than half of its own."""

    def to_lesson(self, node_s: np.ndarray) -> np.ndarray:
        line_s = self.offset_s + self.drift * (node_s - self.knots_s[0])
        return node_s - line_s - np.interp(node_s, self.knots_s, self.wander_s)


def fit_clock(probes: Sequence[Sequence[float]] | np.ndarray) -> Clock:
    """From rows of: sent (lesson clock), received and replied (node's clock), and back (lesson clock)."""
    sent, received, replied, back = np.asarray(probes, float).T
    trips_s, bins = ((back - sent) - (replied - received)).clip(0), sent // BIN_S
    order = np.lexsort((trips_s, bins))
    best = order[np.r_[True, np.diff(bins[order]) > 0]]
    knots_s, ahead_s = received[best], ((received - sent + replied - back) / 2)[best]
    weights, since_s = 1 / (FINEST_S + trips_s[best] / 2), knots_s - knots_s[0]
    design = np.r_[np.c_[weights, weights * since_s], [[0, 1 / USUAL_DRIFT]]]
    offset_s, drift = np.linalg.lstsq(design, np.r_[weights * (ahead_s - ahead_s[0]), 0])[0]
    left_s = ahead_s - ahead_s[0] - offset_s - drift * since_s
    near = (np.exp(-0.5 * ((since_s - at_s) / WANDER_S) ** 2) * weights**2 for at_s in since_s)
    wander_s = np.array([kernel @ left_s / kernel.sum() for kernel in near])
    return Clock(knots_s, wander_s, float(ahead_s[0] + offset_s), float(drift), float(np.median(trips_s[best])))
