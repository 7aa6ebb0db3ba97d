"""Spreads work over the processor's cores, keeping its order."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Generic, Protocol, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
Outcome = TypeVar("Outcome", covariant=True)

_WORTH_A_POOL = 0.1  # seconds of work, below which starting processes costs more than it saves
_ITEMS_A_WORKER = 2  # so that it never waits for this process, which is busy reading and writing


class Pending(Protocol, Generic[Outcome]):
    def done(self) -> bool: ...

    def result(self) -> Outcome: ...


def every_core() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def ordered_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    is_waiting: Callable[[], bool] = bool,
) -> Iterator[Result]:
    """`map` on up to `jobs` processes (default: every core), reading only a little ahead."""
    jobs = jobs or every_core()
    items = iter(items)
    spent = 0.0
    for item in items:
        started = time.process_time()
        result = work(item)
        spent += time.process_time() - started
        yield result
        if jobs > 1 and spent > _WORTH_A_POOL and (following := list(islice(items, 1))):
            with _pool(work, jobs) as submit:
                yield from in_order(submit, chain(following, items), lambda: jobs, is_waiting)


def in_order(
    submit: Callable[[Item], Pending[Result]],
    items: Iterable[Item],
    workers: Callable[[], int],
    is_waiting: Callable[[], bool],
) -> Iterator[Result]:
    """Keeps enough in hand that one slow item does not leave the other workers idle.

    While the input `is_waiting`, all is finished first: its writer may be waiting for that.
    """
    running: deque[Pending[Result]] = deque()
    for item in items:
        running.append(submit(item))
        while running and (running[0].done() or len(running) > 12 + 3 * workers() or is_waiting()):
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


@contextmanager
def _pool(work: Callable[[Item], Result], jobs: int) -> Iterator[Callable[[Item], Pending[Result]]]:
    """Gives the function that submits an item. A thread waits for each item that a worker holds."""
    from concurrent.futures import ThreadPoolExecutor
    from queue import SimpleQueue

    from ninefold.batch.worker import Worker

    workers: list[Worker[Item, Result]] = []
    with_room: SimpleQueue[Worker[Item, Result]] = SimpleQueue()

    def ask(item: Item) -> Result:
        worker = with_room.get()
        try:
            return worker.ask(item)
        finally:
            with_room.put(worker)

    threads = ThreadPoolExecutor(jobs * _ITEMS_A_WORKER)
    try:
        workers.extend(Worker(work) for _job in range(jobs))
        for worker in workers * _ITEMS_A_WORKER:
            with_room.put(worker)
        yield lambda item: threads.submit(ask, item)
    finally:
        for worker in workers:
            worker.kill()
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.close()
