"""The daily's times under load and under failure, on SQLite and on PostgreSQL.

It starts its own servers on loopback, with the real limits. Each post is given its own address
through --proxy, since one address may send only 20.
"""

import asyncio
import json
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address
from itertools import count
from typing import Any

from sqlalchemy import func, insert, select, text

import ninefold
from bench.figures import Figure
from bench.setup import MissingError, Setup
from ninefold.server.daily import rules
from ninefold.server.daily.database import engine_for, migrate
from ninefold.server.daily.tables import buckets, results
from tools.servers import Postgres, postgres_programs, running_postgres, serving

RATE, CLIENTS = 300, 50
TODAY = max(3, rules.number_of(rules.now().date()))
SMALL_DAY, LARGE_DAY = TODAY - 1, TODAY - 2
_SENDERS = IPv4Address("198.18.0.0")  # set aside for benchmarks; it is only written in a header
_serials = count()


class Client:
    """One kept-alive connection. A full HTTP library would take more CPU than the server does."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, data: object = None) -> tuple[int, bytes]:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        body = "" if data is None else json.dumps(data)
        writer.write(
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"X-Forwarded-For: {_SENDERS + next(_serials) % 2**17}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 60)
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(head[9:12]), await reader.readexactly(length)

    async def post(self) -> tuple[int, str]:
        """A new solver's result: the status, and the token."""
        serial = next(_serials)
        sent = {"token": f"{serial:016}", "grid": rules.answer_key(TODAY)[0], "hints": 0}
        sent |= {"seconds": 120 + serial * 37 % 1800, "unassisted": True}
        return (await self.ask(f"/api/daily/{TODAY}/result", sent))[0], f"{serial:016}"

    async def stats(self, day: int = TODAY) -> Any:
        return json.loads((await self.ask(f"/api/daily/{day}/stats"))[1])


async def load(port: int, seconds: float) -> tuple[set[str], int, list[float]]:
    """The tokens acknowledged, the errors, and each wait from the moment that its post was due."""
    acknowledged: set[str] = set()
    waits, errors, start = [], 0, time.monotonic()
    schedule = (start + number / RATE for number in range(int(seconds * RATE)))

    async def post_when_due(client: Client) -> None:
        nonlocal errors
        for due in schedule:
            await asyncio.sleep(due - time.monotonic())
            try:
                status, token = await client.post()
            except (OSError, EOFError):
                status = 0
            if status != 200:
                errors += 1
                return
            acknowledged.add(token)
            waits.append(time.monotonic() - due)
            if time.monotonic() > start + seconds + 5:  # too far behind to catch up
                return

    await asyncio.gather(*(post_when_due(Client(port)) for _client in range(CLIENTS)))
    return acknowledged, errors, waits


def cpu_used_by(pid: int) -> float:
    """In seconds, where the system says. It tells a slow server from a busy machine."""
    with suppress(OSError), open(f"/proc/{pid}/stat") as file:
        return sum(map(int, file.read().split()[13:15])) / os.sysconf("SC_CLK_TCK")
    return float("nan")


async def steady(port: int, pid: int, seconds: float) -> list[Figure]:
    start, cpu_before = time.monotonic(), cpu_used_by(pid)
    acknowledged, errors, waits = await load(port, seconds)
    rate = len(acknowledged) / (time.monotonic() - start)
    cpu_each = (cpu_used_by(pid) - cpu_before) / len(acknowledged)
    counted, centiles = (await Client(port).stats())["count"], statistics.quantiles(waits, n=100)
    sent = int(seconds * RATE)
    return [
        # The last answers come a moment after the last post is due.
        Figure(f"{CLIENTS} clients at {RATE}/s for {seconds:g} s", rate, "/s", 0.98 * RATE),
        Figure("errors", errors, at_most=0),
        Figure("results counted", counted, at_least=sent, at_most=sent),
        Figure("median wait (clock)", centiles[49] * 1e3, "ms"),
        Figure("99th percentile wait (clock)", centiles[98] * 1e3, "ms"),
        Figure("the server's time for a post", cpu_each * 1e3, "ms"),
    ]


async def scaling(port: int, many: int) -> list[Figure]:
    client = Client(port)
    times: dict[int, list[float]] = {SMALL_DAY: [], LARGE_DAY: []}
    for day in [*times] * 100:
        start = time.perf_counter()
        await client.stats(day)
        times[day].append(time.perf_counter() - start)
    small, large = map(statistics.median, times.values())
    assert (await client.stats(LARGE_DAY))["count"] == many
    return [
        Figure("statistics at 1,000 results (clock)", small * 1e3, "ms"),
        Figure(f"statistics at {many:,} against 1,000", large / small, "×", at_most=1.25),
    ]


async def outage(port: int, postgres: Postgres) -> list[Figure]:
    client, before = Client(port), (await Client(port).stats())["count"]
    postgres.crash()
    daily = [(await client.post())[0], (await client.ask(f"/api/daily/{TODAY}/stats"))[0]]
    others = "/", "/api/v1/generate", "/daily/2026-10-07"
    rest = [(await client.ask(path))[0] for path in others]
    postgres.start()
    client = Client(port)
    after, kept = (await client.post())[0], (await client.stats())["count"]
    return [
        Figure("while it is down, daily routes that give 503", daily.count(503), at_least=2),
        Figure("while it is down, other routes that work", rest.count(200), at_least=3),
        Figure("once it is back, a post's status", after, at_least=200, at_most=200),
        Figure("results lost to its crash", before + 1 - kept, at_least=0, at_most=0),
    ]


async def flood(port: int) -> list[Figure]:
    monster = {"puzzle": ninefold.classic("golden nugget").grid}
    calls = [asyncio.create_task(Client(port).ask("/api/v1/solve", monster)) for _n in range(60)]
    await asyncio.sleep(1)
    client, waits, statuses = Client(port), [], set()
    for _round in range(50):
        start = time.perf_counter()
        statuses |= {(await client.ask("/"))[0], (await client.post())[0]}
        waits.append(time.perf_counter() - start)
    waiting = sum(call.cancel() for call in calls)
    assert statuses == {200}, statuses
    return [
        Figure("longest wait for a page and a post during a flood", max(waits), "s", at_most=2),
        Figure("monster puzzles still queued after that, of 60", waiting, at_least=1),
    ]


def killed(url: str, seconds: float) -> list[Figure]:
    with serving("--database", url, "--proxy", "127.0.0.1") as (server, port):

        async def interrupted() -> set[str]:
            asyncio.get_running_loop().call_later(seconds, server.kill)
            return (await load(port, 2 * seconds))[0]

        acknowledged = asyncio.run(interrupted())
    with engine_for(url).connect() as connection:
        stored = set(connection.scalars(select(results.c.token).where(results.c.day == TODAY)))
        counted = connection.scalar(
            select(func.sum(buckets.c.solvers)).where(buckets.c.day == TODAY)
        )
    assert acknowledged
    lost = len(acknowledged - stored)
    return [
        Figure(f"lost to `kill -9`, of {len(acknowledged)} acknowledged", lost, at_most=0),
        Figure("counted after that", counted or 0, at_least=len(stored), at_most=len(stored)),
    ]


def fill(url: str, many: int) -> None:
    """Two earlier days, written directly, each with results in every bucket."""
    engine = engine_for(url)
    migrate(engine)
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :size)"
    rows = "SELECT :day, 'token-' || (1000000000 + i), i % 481, CURRENT_DATE FROM n"
    with engine.begin() as connection:
        for day, size in (LARGE_DAY, many), (SMALL_DAY, 1000):
            adding = text(f"INSERT INTO daily_results {numbers} {rows}")
            connection.execute(adding, {"day": day, "size": size})
        key = results.c.day, results.c.bucket
        counts = select(*key, func.count()).group_by(*key)
        connection.execute(insert(buckets).from_select(["day", "bucket", "solvers"], counts))
    engine.dispose()


def checks(setup: Setup, name: str, url: str, postgres: Postgres | None) -> Iterator[Figure]:
    seconds, many = setup.scaled(60, least=2), setup.scaled(1_000_000)
    fill(url, many)
    with serving("--database", url, "--proxy", "127.0.0.1") as (server, port):
        figures = asyncio.run(steady(port, server.pid, seconds))
        figures += asyncio.run(scaling(port, many))
        figures += asyncio.run(outage(port, postgres) if postgres else flood(port))
    figures += killed(url, min(seconds / 2, 3))
    return (figure._replace(name=f"{name}: {figure.name}") for figure in figures)


def sqlite(setup: Setup) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from checks(setup, "SQLite", f"sqlite:///{folder}/times.db", None)


def postgresql(setup: Setup) -> Iterator[Figure]:
    if not (programs := postgres_programs()):
        raise MissingError("PostgreSQL is missing: sh tools/install_for_tests.sh postgres")
    with running_postgres(programs, durable=True) as postgres:
        yield from checks(setup, "PostgreSQL", postgres.new_database(), postgres)


MEASUREMENTS = (sqlite, postgresql)
