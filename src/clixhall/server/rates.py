"""Limits on how often something may be done."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable

_REMEMBERED = 10_000


class RateLimit:
    """A token bucket for each key: a minute's allowance may be spent at once, and comes back evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def allows(self, key: str) -> bool:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop(key, (self._per_minute, now))
            left = min(self._per_minute, left + (now - then) * self._per_minute / 60)
            self._buckets[key] = (left - 1 if left >= 1 else left, now)
            if len(self._buckets) > _REMEMBERED:
                self._buckets.popitem(last=False)
            return left >= 1
