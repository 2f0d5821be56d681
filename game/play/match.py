"""One game between any two seats. It owns the truth, and commits each move at once."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from game.play.computer import Computer
from game.play.game import Game
from game.play.seats import Person
from game.play.table import Table
from game.players.ending import Forfeit
from game.players.equipment import Equipment
from game.players.learner.choosing import SprungTrap
from game.players.player import Decision
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.workers import Job


class Match:
    """`on_change` gets the game before and after each change. Computer players move only between
    `resume` and `pause`, or once for each `step`. A colour may have `equipment` of its own."""

    def __init__(
        self,
        game: Game,
        computer: Computer,
        on_change: Callable[[Game, Game], None],
        equipment: Mapping[Colour, Equipment] | None = None,
    ) -> None:
        self.game = game
        self.opening = game.position.rewound(game.preset_moves or game.position.ply)
        self.chosen_opponent = game.opponent
        self.last_decision: Decision | None = None
        self.has_computer_failed = False
        self._traps: list[tuple[Position, SprungTrap]] = []
        self._table = Table(computer, equipment or dict.fromkeys(Colour, computer.equipment))
        self._on_change = on_change
        self._job: Job | None = None
        self._is_paused = True

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def is_concluding(self) -> bool:
        """Whether a computer player is still taking in how the game ended."""
        return self._table.is_clearing

    @property
    def is_players_turn(self) -> bool:
        return not self.position.is_over and self.is_person(self.position.mover)

    @property
    def can_undo(self) -> bool:
        return not self.position.winner and self._previous_turn() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone)

    @property
    def sprung_trap(self) -> SprungTrap | None:
        """The first that the Learner has sprung, in a move that has not been undone."""
        moves = self.position.moves
        return next((trap for at, trap in self._traps if moves[: at.ply] == at.moves), None)

    def is_person(self, colour: Colour) -> bool:
        return self.game.seats.computer(colour) is None

    def resume(self) -> None:
        self._is_paused = False
        self._think()

    def pause(self) -> None:
        self._is_paused = True
        self._think()

    def step(self) -> None:
        """One move by the computer player whose turn it is, though the match is paused."""
        if not self.is_thinking:
            self._ask()

    def play(self, column: int) -> bool:
        """A person's move. Out of turn, or in a full column, it changes nothing."""
        if not self.is_players_turn or column not in self.position.legal_columns():
            return False
        self._change(_after_move(self.game, column))
        return True

    def undo(self) -> None:
        ply = self._previous_turn()
        if self.can_undo and ply is not None:
            self.last_decision = None
            position, undone = self.position.rewound(ply), self.position.moves[ply:]
            undone += self.game.undone
            self._change(replace(self.game, position=position, undone=undone, used_undo=True))

    def redo(self) -> None:
        """Forward to a person's next turn, with the computer's reply as it was."""
        position, undone = self.position, self.game.undone
        while undone:
            position, undone = position.play(undone[0]), undone[1:]
            if self.is_person(position.mover):
                break
        if self.can_redo:
            self.last_decision = None
            self._change(replace(self.game, position=position, undone=undone))

    def change_opponent(self, opponent: Opponent) -> None:
        game = self.game
        if game.opponent and not self.position.is_over:
            self.last_decision, self.chosen_opponent = None, opponent
            self._change(_handed_to(opponent, game))

    def reseat(self, old: Person, new: Person) -> None:
        """Somebody has been renamed or removed, which the saves know already."""
        self.game = self.game.reseated(old, new)

    def note_hint(self) -> None:
        if not (self.game.used_hints or self.position.is_over):
            self._record(replace(self.game, used_hints=True))

    def abandon(self) -> None:
        self.pause()
        if self.game.is_resumable:
            self._record(replace(self.game, is_abandoned=True))
        self.close()

    def close(self) -> None:
        """Lets the computer players go, and leaves the game as it is."""
        self.pause()
        self._table.clear(self.game)

    def _previous_turn(self) -> int | None:
        earlier = reversed(range(self.game.invented_moves, self.position.ply))
        return next((ply for ply in earlier if self.is_person(Colour.moving_after(ply))), None)

    def _record(self, game: Game) -> None:
        before = self.game
        if game.ending and game.relieved:
            # An opponent that was switched in but never moved is not the one this game was against.
            game = replace(game.facing(game.relieved), relieved=None)
        elif not game.ending and self.chosen_opponent and self.chosen_opponent != game.opponent:
            game = _handed_to(self.chosen_opponent, game)  # An undo has reopened a draw.
        self.game = game
        self._on_change(before, game)
        if game.outcome:
            self._table.conclude(game)

    def _change(self, game: Game) -> None:
        self._record(game)
        self._think()

    def _think(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.has_computer_failed = None, False
        if not self._is_paused:
            self._ask()

    def _ask(self) -> None:
        position = self.position
        opponent = self.game.seats.computer(position.mover)
        if opponent and not self.game.outcome:
            answer = partial(self._take_decision, position)
            self._job = self._table.ask(opponent, position, answer, self._give_up, self._forfeit)

    def _take_decision(self, asked_about: Position, decision: Decision) -> None:
        if asked_about == self.position:
            self.last_decision, game = decision, _after_move(self.game, int(decision.column))
            if isinstance(decision.grounds, SprungTrap):
                self._traps.append((game.position, decision.grounds))
            self._change(game)

    def _forfeit(self, forfeit: Forfeit) -> None:
        self._change(replace(self.game, forfeit=forfeit))

    def _give_up(self) -> None:
        self._job, self.has_computer_failed = None, True


def _after_move(game: Game, column: int) -> Game:
    """Moves that were undone, whoever made or set them up, are now gone for good."""
    position, preset = game.position, min(game.preset_moves, game.position.ply)
    is_mixed, relieved = game.is_mixed, game.relieved
    if not position.discs(game.player.other):
        is_mixed, relieved = False, None
    elif position.mover is not game.player:
        is_mixed, relieved = is_mixed or relieved is not None, None
    return replace(
        game,
        position=position.play(column),
        undone=(),
        preset_moves=preset,
        is_mixed=is_mixed,
        relieved=relieved,
    )


def _handed_to(opponent: Opponent, game: Game) -> Game:
    first_ply = 0 if game.player is Colour.RED else 1
    has_moved = game.position.ply + len(game.undone) > first_ply
    last_to_move = game.relieved or (game.opponent if has_moved else None)
    relieved = None if last_to_move and last_to_move.plays_like(opponent) else last_to_move
    return replace(game.facing(opponent), relieved=relieved)
