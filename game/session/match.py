"""One game being played. It owns the truth, and commits each move at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.players.player import Decision
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.session.computer import Computer
from game.session.worker import Job
from game.storage.games import Game


class Match:
    """`on_change` gets the game before and after each change. The computer moves only between
    `resume` and `pause`."""

    def __init__(
        self, game: Game, computer: Computer, on_change: Callable[[Game, Game], None]
    ) -> None:
        self.game = game
        self.opening = game.position
        self.chosen_opponent = game.opponent
        self.last_decision: Decision | None = None
        self.has_computer_failed = False
        self._computer = computer
        self._on_change = on_change
        self._job: Job | None = None
        self._is_paused = True
        self._last_to_move = game.opponent if game.position.ply > 1 else None

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def is_players_turn(self) -> bool:
        return not self.position.is_over and self.is_person(self.position.mover)

    @property
    def can_undo(self) -> bool:
        return not self.position.winner and self._previous_turn() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone)

    def is_person(self, colour: Colour) -> bool:
        return self.game.opponent is None or colour is self.game.player

    def resume(self) -> None:
        self._is_paused = False
        self._think()

    def pause(self) -> None:
        self._is_paused = True
        self._think()

    def play(self, column: int) -> bool:
        """A person's move. Out of turn, or in a full column, it changes nothing."""
        if not self.is_players_turn or column not in self.position.legal_columns():
            return False
        self._change(position=self.position.play(column), undone=())
        return True

    def undo(self) -> None:
        ply = self._previous_turn()
        if self.can_undo and ply is not None:
            self.last_decision = None
            undone = self.position.moves[ply:] + self.game.undone
            self._change(position=self.position.rewound(ply), undone=undone, used_undo=True)

    def redo(self) -> None:
        """Forward to a person's next turn, with the computer's reply as it was."""
        position, undone = self.position, self.game.undone
        while undone:
            position, undone = position.play(undone[0]), undone[1:]
            if self.is_person(position.mover):
                break
        if self.can_redo:
            self.last_decision = None
            self._change(position=position, undone=undone)

    def change_opponent(self, opponent: Opponent) -> None:
        if self.game.opponent and not self.position.is_over:
            self.last_decision = None
            self.chosen_opponent = opponent
            self._change()

    def note_hint(self) -> None:
        if not (self.game.used_hints or self.position.is_over):
            self._record(used_hints=True)

    def abandon(self) -> None:
        self.pause()
        if self.game.is_resumable:
            self._record(is_abandoned=True)

    def _previous_turn(self) -> int | None:
        earlier = range(self.position.ply - 1, -1, -1)
        return next((ply for ply in earlier if self.is_person(Colour.moving_after(ply))), None)

    def _record(self, **changes: Any) -> None:
        before, self.game = self.game, replace(self.game, **changes)
        # An opponent that was switched in but never moved is not the one this game was against.
        is_closed = self.game.position.is_over or self.game.is_abandoned
        credited = self._last_to_move if is_closed else None
        self.game = replace(self.game, opponent=credited or self.chosen_opponent)
        self._on_change(before, self.game)

    def _change(self, **changes: Any) -> None:
        self._record(**changes)
        self._think()

    def _think(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.has_computer_failed = None, False
        opponent, position = self.game.opponent, self.position
        if opponent and not (self._is_paused or position.is_over or self.is_players_turn):
            answer = partial(self._take_decision, position)
            self._job = self._computer.ask(opponent, position, answer, self._give_up)

    def _take_decision(self, asked_about: Position, decision: Decision) -> None:
        if asked_about == self.position:
            self._give_up()  # Stands only if the move turns out to be impossible.
            self.last_decision, self._last_to_move = decision, self.chosen_opponent
            self._change(position=asked_about.play(decision.column), undone=())

    def _give_up(self) -> None:
        self._job, self.has_computer_failed = None, True
