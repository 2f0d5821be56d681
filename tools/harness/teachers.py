"""Simulated players, which the Learner and Rival are measured against."""

from collections.abc import Callable
from random import Random

from game.engine.stop import StopSignal
from game.players.easy import Easy
from game.players.hard import Hard
from game.players.normal import Normal
from game.players.player import ComputerPlayer, Decision
from game.rules.position import Position


class Casual(ComputerPlayer):
    """Takes a win, blocks nine times in ten, and otherwise plays at random, mostly centrally."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        wins = position.winning_columns(position.mover)
        blocks = position.winning_columns(position.mover.other)
        if wins or (blocks and self._random.random() < 0.9):
            return Decision.of(self._random.choice(wins or blocks), {})
        legal = position.legal_columns()
        bias = [min(column + 1, position.size.width - column) for column in legal]
        return Decision.of(self._random.choices(legal, bias)[0], {})


class Child(ComputerPlayer):
    """Takes a win four times in five, blocks half the time, and otherwise plays at random."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        for colour, chance in ((position.mover, 0.8), (position.mover.other, 0.5)):
            if (fours := position.winning_columns(colour)) and self._random.random() < chance:
                return Decision.of(self._random.choice(fours), {})
        return Decision.of(self._random.choice(position.legal_columns()), {})


class Lapsing(ComputerPlayer):
    """Plays one move in five at random, whatever is at stake."""

    def __init__(self, player: ComputerPlayer, random: Random) -> None:
        self._player = player
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        if self._random.random() < 0.2:
            return Decision.of(self._random.choice(position.legal_columns()), {})
        return self._player.decide(position, stop)


class Wavering(ComputerPlayer):
    """Plays a `share` of its quiet moves at random: those with no four to make or to block."""

    def __init__(self, player: ComputerPlayer, random: Random, share: float = 0.1) -> None:
        self._player = player
        self._share = share
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        mover = position.mover
        is_quiet = not (position.winning_columns(mover) or position.winning_columns(mover.other))
        if is_quiet and self._random.random() < self._share and (choices := self.choices(position)):
            return Decision.of(self._random.choice(choices), {})
        return self._player.decide(position, stop)

    def choices(self, position: Position) -> list[int]:
        return position.legal_columns()


class Careful(Wavering):
    """As Wavering, but its random moves give no four away."""

    def choices(self, position: Position) -> list[int]:
        enemy = position.mover.other
        return [c for c in position.legal_columns() if not position.play(c).urgent_threats(enemy)]


class Stacker(ComputerPlayer):
    """Takes a win, and otherwise piles its discs up at the sides. It never blocks."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        legal, wins = position.legal_columns(), position.winning_columns(position.mover)
        return Decision.of(self._random.choice(wins or [legal[0], legal[-1]]), {})


class Repeater(ComputerPlayer):
    """Replays its last winning game while the other side follows it; otherwise as Heuristic."""

    def __init__(self, random: Random) -> None:
        self._otherwise = Wavering(Normal(random), random)
        self._last_win: tuple[int, ...] = ()

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        if len(self._last_win) > position.ply and self._last_win[: position.ply] == position.moves:
            return Decision.of(self._last_win[position.ply], {})
        decision = self._otherwise.decide(position, stop)
        if position.play(decision.column).winner:
            self._last_win = (*position.moves, decision.column)
        return decision


TEACHERS: dict[str, Callable[[Random], ComputerPlayer]] = {
    "Casual": Casual,
    "Heuristic": lambda random: Wavering(Normal(random), random),
    "Depth 4": lambda random: Wavering(Hard(random, 4), random),
    "Repeater": Repeater,
    "Depth 8": lambda random: Wavering(Hard(random, 8), random),
    "Hard": lambda random: Hard(random, 8),
}
POOR_TEACHERS: dict[str, Callable[[Random], ComputerPlayer]] = {"Random": Easy, "Stacker": Stacker}
