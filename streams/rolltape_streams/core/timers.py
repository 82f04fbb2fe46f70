"""Find what is due, at a cost that depends only on how much is."""

import heapq
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from rolltape_schemas.base import Millis

_Key = TypeVar("_Key", str, tuple[str, str])


class Timers(Generic[_Key]):
    """An index of wake times that the state holds, which `current` lists (0 for none).

    A timer that has been moved or cancelled stays here, so check each against the state.
    """

    def __init__(self, current: Callable[[], Iterable[tuple[Millis, _Key]]]) -> None:
        self._current: Callable[[], Iterable[tuple[Millis, _Key]]] = current
        self._heap: list[tuple[Millis, _Key]] = []
        self._rebuild()

    def add(self, wake: Millis, key: _Key) -> None:
        heapq.heappush(self._heap, (wake, key))

    def take_due(self, now: Millis, subjects: int) -> list[tuple[Millis, _Key]]:
        """`subjects` says how many timers there may be, and so when most are dead weight."""
        if len(self._heap) > 64 + 8 * subjects:
            self._rebuild()
        due, heap = [], self._heap
        while heap and heap[0][0] <= now:
            due.append(heapq.heappop(heap))
        return due

    def _rebuild(self) -> None:
        self._heap = sorted(timer for timer in self._current() if timer[0])
