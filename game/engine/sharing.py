"""Shares searches between threads, the same way however fast each happens to run.

The next search goes to whoever has searched the fewest nodes so far, not to whoever finishes
first. So each table ends up the same from run to run, and a seed still replays a game.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

_POLL_SECONDS = 0.0002


class NodeCounter(Protocol):
    @property
    def nodes(self) -> int:
        """Only grows, and can be read while it searches."""


Searcher = TypeVar("Searcher", bound=NodeCounter)
Question = TypeVar("Question")


def share(
    questions: Sequence[Question],
    searchers: Sequence[Searcher],
    answer: Callable[[Searcher, Question], object],
) -> None:
    """The first searcher works on this thread. An error is raised once all have stopped."""
    waiting, at_start = deque(questions), [searcher.nodes for searcher in searchers]

    def work(me: int) -> None:
        try:
            while waiting:
                spent = [each.nodes - was for each, was in zip(searchers, at_start, strict=True)]
                if spent.index(min(spent)) != me:
                    time.sleep(_POLL_SECONDS)
                    continue
                try:
                    question = waiting.popleft()
                except IndexError:  # Another thread has just taken the last, or failed.
                    return
                answer(searchers[me], question)
        finally:
            waiting.clear()

    with ThreadPoolExecutor(len(searchers), "helping") as pool:
        others = [pool.submit(work, other) for other in range(1, len(searchers))]
        work(0)
    for other in others:
        other.result()
