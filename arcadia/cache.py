"""The production cache, which holds only the counts by which rates are limited."""

import logging
import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

log = logging.getLogger(__name__)

#: How long a Redis that has failed is left alone, so that a frozen one does not cost every call its timeout.
RESPITE_SECONDS = 10


def or_in_memory(operation: str) -> Any:
    def call(self: "RedisOrMemory", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= RedisOrMemory.avoided_until:
            try:
                return getattr(RedisCache, operation)(self, *args, **kwargs)
            except RedisError as error:
                log.warning("Redis does not answer (%s), so this process counts rates by itself.", error)
                RedisOrMemory.avoided_until = time.monotonic() + RESPITE_SECONDS
        return getattr(self.memory, operation)(*args, **kwargs)

    return call


class RedisOrMemory(RedisCache):
    """While Redis is away each process counts for itself: players can sign in, and guessing is still limited."""

    #: On the class, since Django makes an instance for each thread.
    avoided_until = 0.0
    memory = LocMemCache("while-redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 5000}})

    add = or_in_memory("add")
    get = or_in_memory("get")
    set = or_in_memory("set")
    incr = or_in_memory("incr")
    delete = or_in_memory("delete")
