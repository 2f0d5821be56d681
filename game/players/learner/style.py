"""The Learner's taste in moves, picked up from the winners of the games that it lost."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from game.engine.traits import PLENTIFUL, TRAITS, Kind, Trait
from game.rules.position import Colour, Position

if TYPE_CHECKING:
    from game.engine.imitation import Examples, Weights

LOSSES_IMITATED = 60
LOSSES_NEEDED = LOSSES_IMITATED + 1  # To tell what the last one changed.

_CENTRE_LIKING = 0.8
NAIVE = tuple(_CENTRE_LIKING * (trait == Trait(Kind.NEARNESS_TO_THE_CENTRE)) for trait in TRAITS)
# A win by a four that it simply failed to block says little about how to play. So until it has
# been outplayed, it holds on harder to its naive taste, and does not experiment.
PULL_TOWARDS_NAIVE, PULL_UNTIL_OUTPLAYED = 4, 500
EXTRA_PULL_IF_PLENTIFUL = 6
# How much a move's liking falls with that of the best reply that it allows.
REPLY_PENALTY = 0.5
# The most that chance adds to a liking: on its first move, its second, and any later one.
NOISE_BY_MOVE = (3.5, 1.2, 0.2)
# The most that a liking falls for each lost game that the move would follow.
REPEAT_PENALTY = 2.0


class Style:
    """It follows from the latest `losses`, given oldest first. With none, it needs no numpy."""

    def __init__(self, losses: Iterable[Position] = ()) -> None:
        self._losses = {game: _Loss(game) for game in [*losses][-LOSSES_NEEDED:]}
        self._fitted: tuple[Examples, Weights] | None = None
        self._earlier_weights: Weights | None = None

    @property
    def losses(self) -> list[Position]:
        return [*self._losses]

    @property
    def weights(self) -> "Weights":
        """One for each of `TRAITS`."""
        return self.fitted()[1] if self._losses else NAIVE

    @property
    def earlier_weights(self) -> "Weights":
        """As they would be without the last loss."""
        if self._earlier_weights is None:
            earlier = [*self._losses.values()][:-1]
            self._earlier_weights = _fit(earlier, self.weights)[1] if earlier else NAIVE
        return self._earlier_weights

    def fitted(self) -> "tuple[Examples, Weights]":
        """The moves that it imitates, and the weights. There must have been a loss."""
        if self._fitted is None:
            self._fitted = _fit([*self._losses.values()], self._earlier_weights or NAIVE)
        return self._fitted

    def add(self, game: Position) -> None:
        """The same game again counts once, as the latest."""
        is_repeat = self._losses.pop(game, None) is not None
        self._earlier_weights = self._fitted[1] if self._fitted and not is_repeat else None
        self._losses[game], self._fitted = _Loss(game), None
        if len(self._losses) > LOSSES_NEEDED:
            del self._losses[next(iter(self._losses))]

    def liking(self, position: Position, random: Random) -> dict[int, float]:
        """For each column that can be played."""
        columns = position.legal_columns()
        if not self._losses:
            return {
                column: -_CENTRE_LIKING * position.size.off_centre(column) for column in columns
            }
        from game.engine.imitation import Choices

        boards = [position.play(column) for column in columns]
        own, *theirs = Choices.in_positions([position, *boards]).scores(self.weights).tolist()
        experiments = any(loss.was_outplayed for loss in self._losses.values())
        noise = NOISE_BY_MOVE[min(position.ply // 2, len(NOISE_BY_MOVE) - 1) if experiments else -1]
        liking = {}
        for column, board, replies in zip(columns, boards, theirs, strict=True):
            possible = board.winning_columns(position.mover) or board.legal_columns()
            best_reply = max((replies[reply] for reply in possible), default=0)
            liking[column] = own[column] - REPLY_PENALTY * best_reply + noise * random.random()
            liking[column] -= REPEAT_PENALTY * self._likeness_to_losses(board)
        return liking

    def _likeness_to_losses(self, board: Position) -> float:
        key, losses = board.key, self._losses.values()
        return sum(
            loss.lateness_by_key.get(key, 0) for loss in losses if loss.game.size == board.size
        )


class _Loss:
    def __init__(self, game: Position) -> None:
        self.game = game

    @cached_property
    def lateness_by_key(self) -> dict[int, float]:
        """For each board that the loser's moves made: more, the nearer it was to the end."""
        boards = self._winners_turns()
        return {board.key: (board.ply / self.game.ply) ** 2 for board in boards}

    @cached_property
    def examples(self) -> "Examples":
        """The winner's quiet moves: those with no four to make or to block."""
        from game.engine.imitation import Examples

        boards = [
            each for each in self._winners_turns() if not any(map(each.urgent_threats, Colour))
        ]
        return Examples.of(boards, [self.game.moves[board.ply] for board in boards])

    @cached_property
    def was_outplayed(self) -> bool:
        """Whether no last move of the loser's would have stopped the four."""
        board = self.game.rewound(self.game.ply - 2)
        winner = board.mover.other
        return all(board.play(column).urgent_threats(winner) for column in board.legal_columns())

    def _winners_turns(self) -> list[Position]:
        return self.game.history()[-2::-2]


def _fit(losses: list[_Loss], guess: "Weights") -> "tuple[Examples, Weights]":
    from game.engine.imitation import Examples

    latest = losses[-LOSSES_IMITATED:]
    examples = Examples.joined(loss.examples for loss in latest)
    was_outplayed = any(loss.was_outplayed for loss in latest)
    pull = PULL_TOWARDS_NAIVE if was_outplayed else PULL_UNTIL_OUTPLAYED
    pulls = tuple(pull * (EXTRA_PULL_IF_PLENTIFUL if t.kind in PLENTIFUL else 1) for t in TRAITS)
    return examples, examples.fit(NAIVE, pulls, guess)
