"""Work on several threads, with the results in their first order."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Queue
from typing import TypeVar

MOST_AHEAD = 2000  # One slow line must not leave the other cores with nothing to do.

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_order(work: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Iterator[Result]:
    """`items` is read on a thread of its own, so that no result waits for the next item."""
    if jobs == 1:
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(jobs)
    coming: Queue[Future[Result] | Exception | None] = Queue(MOST_AHEAD)

    def hand_out() -> None:
        try:
            for item in items:
                coming.put(pool.submit(work, item))
            coming.put(None)
        except Exception as error:
            coming.put(error)

    threading.Thread(target=hand_out, daemon=True).start()
    try:
        while (result := coming.get()) is not None:
            if isinstance(result, Exception):
                raise result
            yield result.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
