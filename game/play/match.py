"""One game between any two seats. It owns the truth, and commits each move at once."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.database.people import Person
from game.play.fairness import Steps
from game.play.game import Game
from game.play.move_sources import THIS_WINDOW, MoveSource, Replies, SourceFinder
from game.play.seats import Seat
from game.players.ending import Cause, Ending
from game.players.learner.grounds import SprungTrap
from game.players.player import Decision
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.workers import Job


class Match:
    """`on_change` gets the game before and after each change. A seat's source is asked for moves
    only between `resume` and `pause`, or once for each `step`. `clock` is as it stands now.
    `wiped` is the unfinished game that this one replaced, until a person moves."""

    def __init__(
        self, game: Game, source_for: SourceFinder, on_change: Callable[[Game, Game], object]
    ) -> None:
        self.game = game
        self.clock = game.clock
        self.opening = game.position.rewound(game.preset_moves or game.position.ply)
        self.chosen_opponent = game.computer
        self.last_decision: Decision | None = None
        self.has_computer_failed = False
        self.wiped: Game | None = None
        self._traps: list[tuple[Position, SprungTrap]] = []
        self._source_for = source_for
        # A replaced opponent's source stays until the game ends, since it may be chosen again.
        self._sources: dict[tuple[Colour, Hashable], MoveSource] = {}
        self._finishing = 0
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
        return self._finishing > 0

    @property
    def is_players_turn(self) -> bool:
        return not self.game.outcome and self.is_played_here(self.position.mover)

    @property
    def can_undo(self) -> bool:
        return not self.game.winner and self._previous_turn() is not None

    @property
    def can_take_back(self) -> bool:
        """Once a game, a helped player may go back from a loss on the board."""
        game, position = self.game, self.position
        losers_help = game.help_of(position.mover)
        is_beaten = position.winner is not None and position.ply - 2 >= game.invented_moves
        return is_beaten and bool(losers_help.step) and not losers_help.has_taken_back

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone) and not self.game.winner

    @property
    def sprung_trap(self) -> SprungTrap | None:
        """The first that the Learner has sprung, in a move that has not been undone."""
        moves = self.position.moves
        return next((trap for at, trap in self._traps if moves[: at.ply] == at.moves), None)

    def is_played_here(self, colour: Colour) -> bool:
        return self._source_for(colour, self.game.seats.of(colour)) is THIS_WINDOW

    def resume(self) -> None:
        self._is_paused = False
        self._ask_afresh()

    def pause(self) -> None:
        self._is_paused = True
        self._ask_afresh()

    def step(self) -> None:
        """Asks for one move, though the match is paused."""
        if not self.is_thinking:
            self._ask()

    def play(self, column: int) -> bool:
        """A person's move. Out of turn, or in a full column, it changes nothing."""
        if not self.is_players_turn or column not in self.position.legal_columns():
            return False
        self.wiped = None
        self._record_and_ask(_after_move(self.game, column))
        return True

    def undo(self) -> None:
        ply = self._previous_turn()
        if self.can_undo and ply is not None:
            self._rewind(self.game, ply)

    def take_back(self, ply: int) -> None:
        game, loser = self.game, self.position.mover
        if self.can_take_back:
            spent = game.help_of(loser)._replace(has_taken_back=True)
            self._rewind(game.with_help(loser, spent), ply)

    def redo(self) -> None:
        """Forward to a person's next turn, with the computer's reply as it was."""
        if not self.can_redo:
            return
        position, undone = self.position, self.game.undone
        while undone:
            position, undone = position.play(undone[0]), undone[1:]
            if self.is_played_here(position.mover):
                break
        self.last_decision = None
        self._record_and_ask(replace(self.game, position=position, undone=undone))

    def end(self, ending: Ending) -> None:
        """In a way that the board does not show, such as a resignation."""
        if not self.game.outcome:
            self._record_and_ask(replace(self.game, early_ending=ending))

    def follow(self, game: Game) -> None:
        """Takes this game as it has been agreed with a friend at another screen."""
        if game != self.game:
            self._record_and_ask(game)

    def tick(self, seconds: float) -> None:
        """The clock runs from the first move on."""
        if self.clock and self.position.moves and not self.game.outcome:
            self.clock = self.clock.after(seconds, self.position.mover)

    def end_if_out_of_time(self) -> None:
        mover = self.position.mover
        if self.clock and not self.clock.left(mover):
            self.end(Ending(self.position, Cause.TIME, mover.other))

    def change_opponent(self, opponent: Opponent) -> None:
        game = self.game
        if game.computer and not game.outcome:
            self.last_decision, self.chosen_opponent = None, opponent
            self._record_and_ask(_handed_to(opponent, game))

    def change_help(self, steps: Steps) -> None:
        if self.game.seats.are_both_people and not self.game.outcome:
            self._record(self.game.at_steps(steps))

    def reseat(self, old: Person, new: Person) -> None:
        """After a player is renamed or removed. The saves know already, so it is not a change."""
        self.game = self.game.reseated(old, new)

    def note_hint(self) -> None:
        if not (self.game.used_hints or self.game.outcome):
            self._record(replace(self.game, used_hints=True))

    def abandon(self) -> None:
        self.pause()
        if self.game.is_resumable:
            self._record(replace(self.game, is_abandoned=True))
        self.close()

    def discard(self) -> None:
        """Takes the game out of the saves, by saving it with no moves."""
        self.close()
        self._record(replace(self.game, position=self.position.rewound(0), undone=()))

    def close(self) -> None:
        """Lets the computer players go, and leaves the game as it is."""
        self.pause()
        self._finish_sources()

    def _previous_turn(self) -> int | None:
        earlier = reversed(range(self.game.invented_moves, self.position.ply))
        return next((ply for ply in earlier if self.is_played_here(Colour.moving_after(ply))), None)

    def _rewind(self, game: Game, ply: int) -> None:
        self.last_decision = None
        position, undone = game.position.rewound(ply), game.position.moves[ply:] + game.undone
        self._record_and_ask(replace(game, position=position, undone=undone, used_undo=True))

    def _record(self, game: Game) -> None:
        before, game = self.game, replace(game, clock=self.clock)
        if game.ending and game.previous_opponent:
            # An opponent that was switched in but never moved is not the one this game was against.
            game = replace(game.facing(game.previous_opponent), previous_opponent=None)
        elif not game.ending and self.chosen_opponent and self.chosen_opponent != game.computer:
            game = _handed_to(self.chosen_opponent, game)  # An undo has reopened a draw.
        self.game = game
        self._on_change(before, game)
        if game.outcome:
            self.wiped = None
            for colour in Colour:
                self._source(colour)  # Each hears the result, even if it never had to move.
            self._finish_sources()

    def _record_and_ask(self, game: Game) -> None:
        self._record(game)
        self._ask_afresh()

    def _ask_afresh(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.has_computer_failed = None, False
        if not self._is_paused:
            self._ask()

    def _ask(self) -> None:
        position = self.position
        if not self.game.outcome:
            replies = Replies(partial(self._take_decision, position), self.end, self._give_up)
            self._job = self._source(position.mover).ask(position, replies)

    def _source(self, colour: Colour) -> MoveSource:
        seat = self.game.seats.of(colour)
        if (key := (colour, _identity(seat))) not in self._sources:
            self._sources[key] = self._source_for(colour, seat)
        return self._sources[key]

    def _finish_sources(self) -> None:
        game, sources, self._sources = self.game, self._sources, {}
        for (colour, identity), source in sources.items():
            has_the_seat = _identity(game.seats.of(colour)) == identity
            ending = (has_the_seat and game.ending) or Ending(game.position, Cause.LEFT)
            self._finishing += 1
            source.finish(ending, colour, self._count_finished)

    def _count_finished(self) -> None:
        self._finishing -= 1

    def _take_decision(self, asked_about: Position, decision: Decision) -> None:
        if asked_about == self.position:
            self.last_decision, game = decision, _after_move(self.game, int(decision.column))
            if isinstance(decision.grounds, SprungTrap):
                self._traps.append((game.position, decision.grounds))
            self._record_and_ask(game)

    def _give_up(self) -> None:
        self._job, self.has_computer_failed = None, True


def _identity(seat: Seat) -> Hashable:
    """A person is the same under a new name, and Easy whatever depth it carries."""
    return seat if isinstance(seat, Person) else str(seat)


def _after_move(game: Game, column: int) -> Game:
    """Moves that were undone, whoever made or set them up, are now gone for good."""
    position, preset = game.position, min(game.preset_moves, game.position.ply)
    is_mixed, previous = game.is_mixed, game.previous_opponent
    if not position.discs(game.host_colour.other):
        is_mixed, previous = False, None
    elif position.mover is not game.host_colour:
        is_mixed, previous = is_mixed or previous is not None, None
    return replace(
        game,
        position=position.play(column),
        undone=(),
        preset_moves=preset,
        is_mixed=is_mixed,
        previous_opponent=previous,
    )


def _handed_to(opponent: Opponent, game: Game) -> Game:
    first_ply = 0 if game.host_colour is Colour.RED else 1
    has_moved = game.position.ply + len(game.undone) > first_ply
    last_to_move = game.previous_opponent or (game.computer if has_moved else None)
    previous = None if last_to_move and last_to_move.plays_like(opponent) else last_to_move
    return replace(game.facing(opponent), previous_opponent=previous)
