"""Turn each seat's probabilities into episodes: smoothing, hysteresis and minimum durations."""

from dataclasses import dataclass
from itertools import compress

import numpy as np
from scipy.ndimage import gaussian_filter1d

from classlens.core.intervals import merge, runs
from classlens.core.timeline import Episodes, Timeline
from classlens.core.vocabulary import Cue


@dataclass(frozen=True)
class Rule:
    """An episode lasts while the smoothed probability is over `stay`, and must reach `enter`."""

    smooth_s: float
    enter: float
    stay: float
    shortest_s: float
    bridge_s: float
    """Stretches this close are one episode, whether the time between was low or unseen."""


EVENTS = {
    Cue.hand_raised: Rule(smooth_s=0.2, enter=0.7, stay=0.35, shortest_s=0.75, bridge_s=1.0),
    Cue.standing: Rule(smooth_s=0.3, enter=0.7, stay=0.4, shortest_s=1.5, bridge_s=1.5),
    Cue.slumped: Rule(smooth_s=1.0, enter=0.7, stay=0.4, shortest_s=4.0, bridge_s=2.0),
    Cue.phone: Rule(smooth_s=1.0, enter=0.7, stay=0.4, shortest_s=4.0, bridge_s=2.0),
    Cue.discussing: Rule(smooth_s=1.0, enter=0.6, stay=0.35, shortest_s=3.0, bridge_s=2.0),
    Cue.with_teacher: Rule(smooth_s=1.0, enter=0.7, stay=0.4, shortest_s=5.0, bridge_s=3.0),
}
HIDDEN_BRIDGE_S = 3.0
"""A hand that is up before and after someone passes in front is one raised hand."""
ACTIVITIES = ("listening", "reading", "writing", "turning")
ACTIVITY_SMOOTH_S = 0.75
SHORTEST_ACTIVITY_S = 1.5


def find_episodes(timeline: Timeline) -> Episodes:
    """Events, which may overlap, and for the rest of the time in which activity was seen, one activity."""
    found = []
    for seat in range(len(timeline.seats)):  # The teacher's too: a roster may yet make that seat a student's.
        p, taken = timeline.p[seat], np.zeros(len(timeline.edges_s) - 1, bool)
        for cue, rule in EVENTS.items():
            if not (p[:, cue] >= rule.enter).any():
                continue
            first, after = find_events(p[:, cue], timeline.edges_s, rule)
            found.append(_describe(timeline, seat, cue.name, p[:, cue], first, after))
            for a, b in zip(first, after, strict=True):
                taken[a:b] |= cue is not Cue.with_teacher  # They go on with their work.
        found.append(find_activities(timeline, seat, ~taken))
    episodes = Episodes.concatenate(found)
    return episodes[np.argsort(episodes.start_s, kind="stable")]


def find_activities(timeline: Timeline, seat: int, free: np.ndarray) -> Episodes:
    """In the ticks that are `free` of events."""
    shares = _activity_shares(timeline.p[seat])
    chosen = _choose(np.where(free[:, None], shares, np.nan), timeline.edges_s)
    return Episodes.concatenate(
        [
            _describe(timeline, seat, name, shares[:, index], *runs(chosen == index))
            for index, name in enumerate(ACTIVITIES)
        ]
    )


def _smooth(values: np.ndarray, edges_s: np.ndarray, sigma_s: float) -> np.ndarray:
    """A symmetric kernel, so that an edge stays where it was. Unseen ticks neither count nor get a value."""
    seen, sigma = np.isfinite(values), sigma_s / np.diff(edges_s).max()
    total, weight = (gaussian_filter1d(v, sigma, axis=0) for v in (np.nan_to_num(values), seen.astype(np.float32)))
    return np.divide(total, weight, out=np.full_like(total, np.nan), where=seen)


def find_events(p: np.ndarray, edges_s: np.ndarray, rule: Rule) -> tuple[np.ndarray, np.ndarray]:
    """First tick and one past the last of each episode."""
    smooth, tick_s = _smooth(p, edges_s, rule.smooth_s), np.diff(edges_s).max()
    up = smooth > rule.stay
    for a, b in zip(*runs(np.isnan(smooth)), strict=True):
        if a > 0 and b < len(up) and edges_s[b] - edges_s[a] <= HIDDEN_BRIDGE_S:
            up[a:b] = up[a - 1] and up[b]
    kept = []
    for a, b in zip(*runs(up), strict=True):
        if (smooth[a:b] >= rule.enter).any():
            # The low threshold holds an episode together, but its ends are where it is more likely than not.
            likely = a + np.flatnonzero(smooth[a:b] >= 0.5)
            kept.append((likely[0], likely[-1] + 1))
    first, after = np.array(kept, int).reshape(-1, 2).T
    first, after = merge(first, after, gap=rule.bridge_s / tick_s)
    seen_s = np.r_[0, np.cumsum(np.diff(edges_s) * (smooth > rule.stay))]
    long_enough = seen_s[after] - seen_s[first] >= min(rule.shortest_s, (edges_s[-1] - edges_s[0]) / 3) - 1e-6
    return first[long_enough], after[long_enough]


def _activity_shares(p: np.ndarray) -> np.ndarray:
    """(ticks, ACTIVITIES). A lowered head is reading unless the hand is seen to write.

    A skeleton shows no desk, so its lowered head is no activity. Without head angles it shows only that someone
    sits upright, which is called listening at even odds.
    """
    writing = p[:, Cue.writing] / (p[:, Cue.writing] + p[:, Cue.reading] + 1e-6)
    down = p[:, Cue.head_down]
    shares = np.c_[p[:, Cue.head_up], down * (1 - writing), down * writing, p[:, Cue.head_turned]]
    shares[np.isnan(down) & (p[:, Cue.slumped] < 0.5) & ~(p[:, Cue.standing] > 0.5)] = (0.5, 0, 0, 0)
    known = np.isfinite(shares[:, 0]) & ~(np.isnan(writing) & (down > 0.5))
    return np.where(known[:, None], np.nan_to_num(shares), np.nan)


def _choose(shares: np.ndarray, edges_s: np.ndarray) -> np.ndarray:
    """The activity at each tick, or -1. A glance is part of the activity that it interrupts."""
    smooth = np.nan_to_num(_smooth(shares, edges_s, ACTIVITY_SMOOTH_S))
    # Reading and writing split the lowered head between them, and must not lose to "listening" for that.
    down, writes = smooth[:, 1] + smooth[:, 2], smooth[:, 2] > smooth[:, 1]
    chosen = np.c_[smooth[:, 0], down * ~writes, down * writes, smooth[:, 3]].argmax(1)
    chosen[np.isnan(shares[:, 0])] = -1
    bounds = np.r_[0, np.flatnonzero(np.diff(chosen)) + 1, len(chosen)]
    for index in np.flatnonzero(np.diff(edges_s[bounds]) < SHORTEST_ACTIVITY_S):
        a, b = bounds[index : index + 2]
        neighbours = [chosen[k] for k in (a - 1, b) if 0 <= k < len(chosen) and chosen[k] >= 0]
        if chosen[a] >= 0 and neighbours:
            chosen[a:b] = neighbours[0]
    return chosen


def _describe(
    timeline: Timeline, seat: int, behaviour: str, p: np.ndarray, first: np.ndarray, after: np.ndarray
) -> Episodes:
    def totals(values: np.ndarray) -> np.ndarray:
        running = np.r_[0, np.cumsum(values, dtype=np.float64)]
        return running[after] - running[first]

    if not len(first):
        return Episodes.empty()
    seen = totals(np.isfinite(p))
    saw = np.array([totals(timeline.seen_by[seat] >> bit & 1) > 0 for bit in range(len(timeline.sources))]).T
    return Episodes(
        seat=np.full(len(first), timeline.seats.seat[seat], object),
        behaviour=np.full(len(first), behaviour, object),
        start_s=timeline.edges_s[first],
        end_s=timeline.edges_s[after],
        confidence=totals(np.nan_to_num(p)) / seen,
        sources=np.array([", ".join(compress(timeline.sources, row)) for row in saw.tolist()], object),
        at_seat=totals(timeline.away[seat]) < 0.3 * seen,
    )
