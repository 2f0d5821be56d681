"""A seat's moves can come from anywhere, and a game can end with no four on the board."""

from dataclasses import replace
from random import Random

import pytest
from sessions import begin, history, play, report
from stored import WHEN, a_game, moved_on

from game.database.people import FIRST, Person
from game.play.game import Game
from game.play.match import Match
from game.play.move_sources import THIS_WINDOW, MoveSource
from game.players.ending import Cause, Ending
from game.players.player import Decision
from game.profiles.trophies import Trophy
from game.rules.position import Colour, Outcome
from game.rules.size import STANDARD
from game.session import Session


class Connection(MoveSource):
    """As a friend's machine would be: it is asked, and answers when it likes."""

    def __init__(self):
        self.replies, self.endings = None, []

    def ask(self, position, replies):
        self.replies = replies

    def finish(self, ending, colour, then):
        self.endings.append(ending)
        then()


def resignation(game, loser):
    return Ending(game.position, Cause.RESIGNATION, loser.other)


def test_a_persons_moves_can_come_from_elsewhere():
    friend, game = Connection(), Game.between(FIRST, Colour.YELLOW, Person.new("Ben"), WHEN)
    match = Match(game, lambda _c, seat: THIS_WINDOW if seat == FIRST else friend, lambda *_: None)
    match.resume()
    assert (match.play(3), match.is_players_turn, match.play(3)) == (True, False, False)
    friend.replies.move(Decision.of(4, {}))
    assert (str(match.position), match.is_players_turn) == ("45", True)
    match.undo()
    assert str(match.position) == "-"
    match.play(0)
    friend.replies.end(ending := resignation(match.game, Colour.RED))
    match.close()
    assert (match.game.outcome, match.game.seats.are_both_people) == (Outcome.WON, True)
    assert friend.endings == [ending]


@pytest.mark.parametrize("opponent", ["learner", "rival", "human"])
@pytest.mark.parametrize(("loser", "score"), [(Colour.YELLOW, (0, 1, 0)), (Colour.RED, (1, 0, 0))])
def test_a_resignation_is_final_and_is_saved_as_a_result(session, saves, opponent, loser, score):
    match = play(session, begin(session, opponent), "44")
    match.undo()
    match.end(ending := resignation(match.game, loser))
    assert (match.play(0), match.can_undo, match.can_redo) == (False, False, False)
    session.settle()
    later = Session(saves, Random(1))
    (saved,) = history(later)
    assert (saved.ending, saved.winner) == (ending, loser.other)
    for each in (session, later):
        assert each.profile.tally.lifetime(opponent) == score
        assert each.profile.game_to_continue is None
        assert each.profile.learner.knowledge.state_count == 0


def test_a_resigned_game_is_listed_with_its_winner(reopen, run):
    game = a_game("44")
    reopen().games.save(replace(game, early_ending=resignation(game, Colour.YELLOW)))
    assert run("games").stdout.split()[:2] == ["44", "red"]


def test_a_resignation_moves_rivals_level_and_earns_no_trophy_for_a_threat(session, saves):
    match = play(session, begin(session, "rival"), "4")
    match.end(resignation(match.game, Colour.RED))
    session.settle()
    later = Session(saves, Random(1))
    later.settle()
    for each in (session, later):
        assert (each.profile.levels[STANDARD].strengths, [*report(each).trophies]) == (
            [5, 10],
            [Trophy.RIVAL],
        )


@pytest.mark.parametrize("resigns_first", [True, False])
def test_a_resignation_and_another_copys_moves_are_both_kept(reopen, resigns_first):
    reopen().games.save(a_game("44"))
    first, second = reopen(), reopen()
    game = first.games.resumable()
    saving = [
        (first, replace(game, early_ending=resignation(game, Colour.YELLOW))),
        (second, moved_on(second.games.resumable(), "441")),
    ]
    for store, each in saving[:: 1 if resigns_first else -1]:
        store.games.save(each)
    results = {str(each.position): each.outcome for each in reopen().games.oldest_first()}
    assert results == {"44": Outcome.LOST, "441": None}
