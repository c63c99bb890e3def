"""Tie a device's timestamps to our clock, although each arrives late by a different amount."""

import math
from collections import deque

WINDOW_S = 10.0


class Anchor:
    """The least of `arrival - stamp` over a sliding window: what was quickest says most about when it was sent."""

    def __init__(self) -> None:
        self._rising: deque[tuple[float, float]] = deque()
        self._stamp_s = -math.inf

    @property
    def offset_s(self) -> float:
        return self._rising[0][1]

    def place(self, stamp_s: float, arrival_s: float) -> float:
        """The stamp on our clock. Stamps that go back have been restarted."""
        if stamp_s < self._stamp_s:
            self._rising.clear()
        self._stamp_s, offset_s = stamp_s, arrival_s - stamp_s
        while self._rising and self._rising[-1][1] >= offset_s:
            self._rising.pop()
        self._rising.append((arrival_s, offset_s))
        while self._rising[0][0] < arrival_s - WINDOW_S:
            self._rising.popleft()
        return stamp_s + self.offset_s
