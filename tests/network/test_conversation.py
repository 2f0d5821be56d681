"""What the two sides do for each other, with every message carried by hand."""

import json

import pytest

from game.network.friend import key_of
from game.network.terms import REACTIONS, Act
from game.players.ending import Cause
from game.rules.position import Colour, Outcome
from tools.harness.friends import OTHER_SEAT, Pair, Wire, host_on, request, visitor_on

YELLOW_WINS = "1212121"
SIDES = pytest.mark.parametrize("side", ["host", "visitor"])


def both(pair, side):
    return (pair.host, pair.visitor) if side == "host" else (pair.visitor, pair.host)


def moves(pair):
    assert pair.host.position == pair.visitor.position == pair.visitor.match.position
    assert not pair.visitor.channel.remarks
    return str(pair.host.position)


def answer_to(host, message):
    host.channel.bring(message)
    host.step(0)
    return json.loads(host.channel.outbox.pop())


@SIDES
def test_a_rematch_swaps_the_colours_and_keeps_the_score(side):
    pair = Pair(YELLOW_WINS)
    asker, other = both(pair, side)
    pair.do(asker, Act.REMATCH)
    assert moves(pair) == YELLOW_WINS
    pair.do(other, Act.ACCEPT)
    assert pair.visitor.match.game.host_colour is Colour.YELLOW
    assert pair.host.match.game.host_colour is Colour.RED
    pair.play("4")
    pair.do(pair.visitor, Act.RESIGN)
    assert (pair.host.score, pair.visitor.score) == ((2, 0, 0), (0, 2, 0))


def test_two_offers_of_a_rematch_that_cross_begin_one():
    pair = Pair(YELLOW_WINS)
    pair.host.do(Act.REMATCH)
    pair.do(pair.visitor, Act.REMATCH)
    assert (moves(pair), len(pair.hosts_matches), pair.host.offer) == ("-", 2, None)


@pytest.mark.parametrize(("side", "left"), [("host", "12"), ("visitor", "1")])
def test_a_take_back_needs_the_other_sides_consent(side, left):
    pair = Pair("123")
    asker, other = both(pair, side)
    pair.do(asker, Act.TAKE_BACK)
    pair.do(asker, Act.ACCEPT)
    assert moves(pair) == "123"
    pair.do(other, Act.DECLINE)
    assert (moves(pair), asker.offer, asker.said.act) == ("123", None, Act.DECLINE)
    pair.do(asker, Act.TAKE_BACK)
    pair.do(other, Act.ACCEPT)
    assert moves(pair) == left
    assert asker.match.game.used_undo
    assert other.match.game.used_undo


@SIDES
def test_a_second_reaction_can_be_told_from_the_first(side):
    pair, heard = Pair(), set()
    speaker, other = both(pair, side)
    for act in REACTIONS * 2:
        pair.do(speaker, act)
        assert (other.said.act, other.said.by) == (act, speaker.match.game.host_colour)
        heard.add(other.said)
    assert len(heard) == 8


def test_a_late_yes_to_a_take_back_does_not_begin_a_rematch():
    pair = Pair("123")
    pair.do(pair.host, Act.TAKE_BACK)
    pair.visitor.do(Act.ACCEPT)
    pair.host.do(Act.RESIGN)
    pair.do(pair.host, Act.REMATCH)
    assert (moves(pair), pair.visitor.match.game.outcome) == ("123", Outcome.WON)
    assert pair.visitor.offer.act is Act.REMATCH


def test_a_take_back_that_is_granted_while_a_second_is_on_its_way_is_followed():
    pair = Pair("123")
    pair.do(pair.visitor, Act.TAKE_BACK)
    pair.host.do(Act.ACCEPT)
    pair.visitor.play(3)
    pair.do(pair.visitor, Act.TAKE_BACK)
    assert moves(pair) == "1"


def test_a_first_move_is_not_lost_behind_a_reaction_to_the_game_before():
    pair = Pair(YELLOW_WINS)
    pair.do(pair.visitor, Act.REMATCH)
    pair.visitor.do(Act.GOOD_GAME)
    pair.host.do(Act.ACCEPT)
    pair.carry_from(pair.host)
    pair.play("4")
    assert moves(pair) == "4"


def test_all_that_a_visitor_did_before_leaving_is_heard():
    pair = Pair("12")
    pair.visitor.do(Act.OOPS)
    pair.visitor.do(Act.RESIGN)
    late = pair.visitor.channel.outbox[0]
    pair.visitor.leave()
    pair.visitor.channel.outbox.append(late)
    pair.carry_from(pair.visitor)
    assert (pair.host.match.game.outcome, pair.host.has_left) == (Outcome.WON, True)
    assert pair.visitor.match.game.ending == pair.host.match.game.ending


def test_an_offer_outlasts_the_window_that_made_it():
    pair = Pair("12")
    pair.do(pair.visitor, Act.TAKE_BACK)
    pair.visitor = visitor_on(Wire())
    pair.host.channel.connect()
    pair.settle()
    pair.do(pair.host, Act.ACCEPT)
    assert moves(pair) == "1"


@pytest.mark.parametrize(
    ("played", "changes", "refusal"),
    [
        ("12", {"act": "move", "moves": "123"}, "out-of-turn"),
        ("1", {"act": "move", "moves": "18"}, "illegal"),
        ("1111112", {"act": "move", "moves": "11111121"}, "illegal"),
        ("1", {"act": "move", "moves": "22"}, "stale"),
        ("1", {"act": "move", "moves": "1234"}, "stale"),
        ("1", {"act": "move", "moves": "12", "game": "0" * 32}, "stale"),
        ("1", {"act": "take-back", "moves": "1"}, "illegal"),
        ("12", {"act": "accept", "moves": "12"}, "illegal"),
        ("12", {"act": "rematch", "moves": "12"}, "illegal"),
        ("", {"act": "resign"}, "illegal"),
        ("1", {"act": "chat"}, "malformed"),
        ("1", {"name": "x" * 3000}, "too-large"),
        ("1", {"version": 2, "seat": []}, "other-version"),
        ("1", {"board": "9x7"}, "other-board"),
    ],
)
def test_a_refusal_says_why_and_the_game_goes_on(played, changes, refusal):
    pair = Pair(played)
    message = request(**{"game": key_of(pair.host.match.game), "number": 50, **changes})
    assert answer_to(pair.host, message)["refusal"] == refusal
    pair.wait(2)
    pair.play("45")
    assert moves(pair) == f"{played}45"


def test_a_yes_to_a_take_back_must_say_where_it_leads():
    pair = Pair("123")
    pair.do(pair.host, Act.TAKE_BACK)
    for number, meant, left in ((50, "123", "123"), (51, "12", "12")):
        message = request(
            game=key_of(pair.host.match.game), number=number, act="accept", moves=meant
        )
        assert answer_to(pair.host, message)["moves"] == left


@pytest.mark.parametrize(
    ("changes", "words"), [({"version": 2}, "another version"), ({"board": "9x7"}, "size of board")]
)
def test_both_are_told_of_another_version_or_board(changes, words):
    host, visitor = host_on(Wire()), visitor_on(Wire())
    visitor.channel.bring(json.dumps(answer_to(host, request(**changes)) | changes))
    visitor.step(0)
    assert words in host.channel.remark
    assert words in visitor.channel.fault
    host.channel.connect()
    assert answer_to(host, request())["colour"] == "red"
    assert not host.channel.remark


@pytest.mark.parametrize("name", [" ", "a\nb", "\x1b[2J", "\0", "\u200b", "a\u2028b"])
def test_a_name_that_is_not_one_line_of_text_takes_no_seat(name):
    host = host_on(Wire())
    assert answer_to(host, request(name=name))["refusal"] == "bad-name"
    assert host.match is None


def test_whoever_came_by_the_old_invitation_cannot_take_the_freed_seat():
    pair = Pair("12")
    pair.host.invite_again()
    assert answer_to(pair.host, request())["refusal"] == "turned-away"
    pair.host.channel.connect()
    assert answer_to(pair.host, request(seat=OTHER_SEAT))["moves"] == "12"


def test_a_host_that_lets_us_in_and_says_nothing_is_given_up():
    visitor = visitor_on(Wire())
    visitor.step(31)
    assert "Nobody answers" in visitor.channel.fault
    assert visitor.channel.is_closed.is_set()


def test_the_clock_runs_from_the_first_move_for_whoever_is_to_move():
    pair = Pair(minutes=1)
    pair.wait(5)
    pair.play("4")
    pair.wait(7)
    pair.play("4")
    pair.wait(2)
    assert pair.host.match.clock == pair.visitor.match.clock == (1, 58, 53)
    assert pair.host.match.game.clock == pair.visitor.match.game.clock == (1, 60, 53)


def test_the_time_for_which_the_visitor_was_away_is_given_back():
    pair = Pair("4", minutes=1)
    pair.wait(58)
    for _second in range(100):
        pair.host.step(1)
    assert (pair.host.is_away, pair.host.match.clock) == (True, (1, 60, 2))
    pair.host.channel.outbox.clear()
    pair.play("4")
    assert (moves(pair), pair.host.is_away) == ("44", False)
    assert pair.visitor.match.clock == (1, 60, 2)


@pytest.mark.parametrize(("played", "winner"), [("4", Colour.YELLOW), ("44", Colour.RED)])
def test_either_side_can_lose_on_time_and_a_rematch_winds_the_clock(played, winner):
    pair = Pair(played, minutes=1)
    pair.wait(59)
    assert not pair.host.match.game.outcome
    pair.wait(1)
    for friend in (pair.host, pair.visitor):
        assert (friend.match.game.ending.cause, friend.match.game.winner) == (Cause.TIME, winner)
    pair.do(pair.host, Act.REMATCH)
    pair.do(pair.visitor, Act.ACCEPT)
    assert pair.host.match.clock == pair.visitor.match.clock == (1, 60, 60)


def test_the_window_is_told_to_show_the_hosts_own_loss_on_time():
    pair = Pair("44", minutes=1)
    pair.wait(59)
    assert not pair.host.step(0.5)
    assert pair.host.step(0.5)


@pytest.mark.parametrize(("name", "score"), [("Ben", [0, 1, 0]), ("Cy", [0, 0, 0])])
def test_the_score_goes_on_only_with_the_same_friend(name, score):
    pair = Pair("1212121")
    pair.host.invite_again()
    pair.host.channel.connect()
    assert answer_to(pair.host, request(seat=OTHER_SEAT, name=name))["score"] == score
