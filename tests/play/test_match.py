from datetime import datetime
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from samples import DRAW

from game.database.people import FIRST, GUEST
from game.play.game import Game
from game.play.match import Match
from game.play.move_sources import on_this_machine
from game.play.seats import Seats
from game.play.tally import Tally
from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.workers import Workers

OPPONENTS = st.sampled_from(
    [Opponent.named(name) for name in ("easy", "normal", "hard:2", "learner")]
)


class MatchAndList(RuleBasedStateMachine):
    """A match beside a plain list of moves. Thinking and answering are separate steps, so that
    anything can happen between them."""

    def __init__(self):
        super().__init__()
        self.workers = Workers.separate(pytest.fail)
        equipment = dict.fromkeys(Colour, Equipment(Random(1), pytest.fail))
        self.sources = on_this_machine(self.workers, equipment)
        self.match, self.tally, self.finished = None, Tally(Mock()), 0

    @initialize(opponent=OPPONENTS | st.none(), player=st.sampled_from(Colour))
    def begin(self, opponent, player):
        self.new_game(opponent, player, 0)

    @rule(
        opponent=OPPONENTS | st.none(),
        player=st.sampled_from(Colour),
        opening=st.sampled_from([0, 0, 38]),
    )
    def new_game(self, opponent, player, opening):
        if self.match:
            self.finished += self.match.position.is_over
            self.match.abandon()
        start = parse_moves(DRAW).rewound(opening)
        self.match = Match(
            Game(
                start, Seats.with_first_as(player, FIRST, opponent or GUEST), player, datetime.now()
            ),
            self.sources,
            self.tally.update,
        )
        self.match.resume()
        self.moves, self.undone, self.thought = list(start.moves), [], False

    def is_person(self, ply):
        return (
            self.match.game.computer is None
            or Colour.moving_after(ply) is self.match.game.host_colour
        )

    @rule(column=st.integers(0, 6))
    def play(self, column):
        is_legal = self.moves.count(column) < 6 and not self.match.position.is_over
        if is_legal and self.is_person(len(self.moves)):
            self.moves, self.undone, self.thought = [*self.moves, column], [], False
        self.match.play(column)

    @rule()
    def undo(self):
        turns = [ply for ply in range(len(self.moves)) if self.is_person(ply)]
        if turns and not self.match.position.winner:
            self.moves, self.undone = self.moves[: turns[-1]], self.moves[turns[-1] :] + self.undone
            self.thought = False
        self.match.undo()

    @rule()
    def redo(self):
        while self.undone:
            self.moves.append(self.undone.pop(0))
            self.thought = False
            if self.is_person(len(self.moves)):
                break
        self.match.redo()

    @rule(opponent=OPPONENTS)
    def change_opponent(self, opponent):
        self.match.change_opponent(opponent)
        self.thought = False

    @rule()
    def think(self):
        self.thought = self.match.is_thinking
        for worker in self.workers:
            worker.run_pending()

    @rule()
    def answer(self):
        for worker in self.workers:
            worker.deliver()
        if self.thought:
            assert not self.is_person(len(self.moves))
            self.moves, self.undone = [*self.moves, self.match.position.moves[-1]], []
        self.thought = False

    @rule(columns=st.lists(st.integers(0, 6), max_size=6))
    def play_a_while(self, columns):
        for column in columns:
            self.play(column)
            self.think()
            self.answer()

    @invariant()
    def agrees_with_the_list(self):
        position = self.match.position
        assert list(position.moves) == self.moves
        assert self.match.is_thinking == (not position.is_over and not self.is_person(position.ply))
        tallied = sum(self.tally.since_launch())
        assert tallied == self.finished + position.is_over


TestMatch = MatchAndList.TestCase
TestMatch.settings = settings(max_examples=40, stateful_step_count=40)
