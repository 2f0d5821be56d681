"""Opening Hard's search and the Learner's proofs a move at a time, on their own workers."""

from functools import partial
from typing import NamedTuple

from game.engine.loading import Kernel, load
from game.engine.stop import StopSignal
from game.lab.proofs import Step, proof_along
from game.lab.search_tree import Node, SearchSummary
from game.players.equipment import Equipment
from game.rules.position import Position
from game.workers import LatestJob, Worker

Line = tuple[int, ...]


class SearchExplorer:
    def __init__(self, position: Position, depth: int, worker: Worker) -> None:
        self.position, self.depth = position, depth
        self._tree: LatestJob[list[Node]] = LatestJob(worker)
        self._summary: LatestJob[SearchSummary] = LatestJob(worker)
        self.open(())
        self._summary.ask(self._sum_up)

    @property
    def nodes(self) -> list[Node]:
        """From the root to the one that is open; none until the search is done."""
        return self._tree.answer or []

    @property
    def line(self) -> Line:
        return self.nodes[-1].position.moves[self.position.ply :] if self.nodes else ()

    @property
    def summary(self) -> SearchSummary | None:
        return self._summary.answer

    @property
    def has_failed(self) -> bool:
        return self._tree.has_failed

    @property
    def expected(self) -> Line:
        """The rest of the line that Hard expects. Empty once the open line has left it."""
        whole, line = self.summary.expected if self.summary else (), self.line
        return whole[len(line) :] if whole[: len(line)] == line else ()

    def open(self, line: Line) -> None:
        self._tree.ask(partial(self._trace, line))

    def stop(self) -> None:
        self._tree.drop()
        self._summary.drop()

    def _trace(self, line: Line, stop: StopSignal) -> list[Node]:
        load(Kernel.DEPTH_SEARCH)
        from game.lab.tracing import tree

        return tree(self.position, self.depth, line, stop).along(line)

    def _sum_up(self, stop: StopSignal) -> SearchSummary:
        load(Kernel.DEPTH_SEARCH)
        from game.lab.tracing import summary

        return summary(self.position, self.depth, stop)


class OpenedProof(NamedTuple):
    """The Learner's `replies` so far. There is a step before each, and one after the last unless
    that reply lost at once."""

    replies: Line = ()
    steps: tuple[Step, ...] = ()


class ProofExplorer:
    def __init__(self, position: Position, worker: Worker, equipment: Equipment) -> None:
        self.position = position
        self._equipment = equipment
        self._proof: LatestJob[OpenedProof] = LatestJob(worker)
        self.open(())

    @property
    def opened(self) -> OpenedProof:
        return self._proof.answer or OpenedProof()

    @property
    def has_failed(self) -> bool:
        return self._proof.has_failed

    @property
    def board(self) -> Position:
        replies, steps = self.opened
        return steps[len(replies) - 1].after(replies[-1]) if replies else self.position

    @property
    def next_replies(self) -> Line | None:
        """What to open next, in a depth-first walk through the whole proof. None at its end."""
        replies, steps = self.opened
        for depth in reversed(range(len(steps))):
            seen = replies[depth] if depth < len(replies) else -1
            if later := [column for column in steps[depth].lost if column > seen]:
                return *replies[:depth], later[0]
        return None

    def open(self, replies: Line) -> None:
        def prove(_stop: StopSignal) -> OpenedProof:
            steps = proof_along(self.position, replies, self._equipment.memory)
            return OpenedProof(replies, tuple(steps))

        self._proof.ask(prove)

    def stop(self) -> None:
        self._proof.drop()
