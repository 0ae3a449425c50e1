"""What the server holds in memory between requests: bounded in size, and forgotten when left unused."""

import asyncio
from collections.abc import Hashable
from typing import Any, NamedTuple

_OVERHEAD = 10_000
"""Charged for every item, so that tiny ones are bounded in number too."""


class _Item(NamedTuple):
    value: Any
    size: int
    expiry: asyncio.TimerHandle


class Cache:
    """For use from the event loop only. When it is full, the least recently used items go."""

    def __init__(self, most_bytes: int, seconds: float) -> None:
        self._most_bytes, self._seconds = most_bytes, seconds
        self._items: dict[Hashable, _Item] = {}

    @property
    def size(self) -> int:
        return sum(item.size + _OVERHEAD for item in self._items.values())

    def put(self, key: Hashable, value: Any, size: int) -> None:
        self._drop(key)
        expiry = asyncio.get_running_loop().call_later(self._seconds, self._drop, key)
        self._items[key] = _Item(value, size, expiry)
        while self.size > self._most_bytes:
            self._drop(next(iter(self._items)))

    def get(self, key: Hashable) -> Any:
        """The value, which now counts as just used, or None."""
        if item := self._items.get(key):
            self.put(key, item.value, item.size)
        return item.value if item else None

    def _drop(self, key: Hashable) -> None:
        if item := self._items.pop(key, None):
            item.expiry.cancel()
