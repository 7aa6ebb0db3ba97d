"""What the person who runs a server may choose, and the limits that it keeps."""

import os
from typing import NamedTuple


class Rate(NamedTuple):
    """At most so many requests from one address in any stretch of so many seconds."""

    most: int
    seconds: int


class Options(NamedTuple):
    database: str | None = None
    """An SQLAlchemy URL. With none, the daily's times are off."""
    proxies: tuple[str, ...] = ()
    """The addresses and networks whose `X-Forwarded-` headers are believed."""
    base_url: str = ""
    """The public address, if it is not the one that requests come to."""
    post_rate: Rate = Rate(20, 600)
    engine_rate: Rate = Rate(600, 60)
    scan_rate: Rate = Rate(30, 60)
    cpu_seconds: float = 10
    """The work budget of one call."""
    workers: int = max(1, min(4, (os.cpu_count() or 1) - 1))
    queue: int = 32
    """Calls that may wait for a worker."""
    patience: float = 30
    """Seconds that a request waits for a worker or the database."""
