"""The window's side of a game with a friend. The other side is a second copy, on loopback."""

import shutil
import subprocess
import sys

import pygame
import pytest
from sessions import history

from game.coach.review import Review
from game.coach.review_text import story
from game.network import near_server
from game.network.invitations import Address
from game.network.terms import Act
from game.play.game import Place
from game.rules.position import Outcome
from tools.harness.mailbox import free_port, is_listening
from tools.harness.second_screen import second_screen


@pytest.fixture
def other(game):
    with second_screen(game, "Ben") as other:
        yield other


def invite(game, place="near"):
    for name in ("A friend", "new-game", f"place:{place}"):
        game.click(name)


def join(game, other, text):
    game.post_drop(text)
    other.catch_up()
    other.catch_up()


def port_of(link):
    return int(link.split(":")[2].split("/")[0])


@pytest.mark.parametrize("place", ["near", "far"])
def test_a_game_and_a_rematch_end_in_history_under_the_friends_name(game, other, relay, place):
    game.session.preferences.change(relay=relay)
    invite(game, place)
    assert other.invitation() in game.text
    other.join()
    other.play("1212121")
    assert "You win!" in game.text
    game.press("n", then_wait=0)
    other.until(lambda: other.friend.offer)
    other.do(Act.ACCEPT)
    assert "Ben to play" in game.text
    other.play("1212121")
    assert "Ben wins" in game.text
    assert "You | Ben | 1 | 1" in game.text
    game.press("escape", "y")
    assert game.scene == "Menu"
    game.visit("History")
    assert "Lost | v Ben" in game.text
    assert "Won | v Ben" in game.text
    game.click("game:1")
    assert game.scene == "Review"
    assert "You" in game.text


def test_the_host_is_told_an_unusual_board_and_a_rematch_keeps_it(game, other):
    game.session.preferences.change(board="5x4")
    invite(game)
    other.invitation()
    assert "The board is 5 by 4." in game.text
    other.join()
    other.play("5454545")
    assert "You win!" in game.text
    game.session.preferences.change(board="6x5")
    other.do(Act.REMATCH)
    game.press("n", then_wait=0)
    other.catch_up()
    other.catch_up()
    assert "The board is 5 by 4." in game.text


def test_a_visitor_plays_on_the_hosts_board_and_keeps_their_own_choice(game, other):
    game.session.preferences.change(board="5x4")
    other.session.preferences.change(board="8x7")
    join(game, other, other.invite(Place.NEAR))
    assert "The board is 8 by 7." in game.text
    other.play("8888181828")
    assert "You win!" in game.text
    assert [str(each.size) for each in history(game.session)] == ["8x7"]
    assert game.session.settings.board == "5x4"


def test_the_qr_code_is_the_link(game, other, tmp_path):
    if not shutil.which("zbarimg"):
        pytest.skip("needs zbarimg, to read it back")
    game.window.size = 800, 600
    invite(game)
    link = other.invitation()
    pygame.image.save(game.window.surface, tmp_path / "window.png")
    read = subprocess.run(["zbarimg", "--raw", "-q", tmp_path / "window.png"], capture_output=True)
    assert read.stdout.decode().strip() == link


def test_it_listens_only_while_the_invitation_is_open_and_says_what_to_check(game, other):
    invite(game)
    port = port_of(other.invitation())
    assert is_listening(port)
    game.wait(31)
    for cause in ("same Wi-Fi", "firewall", "guest network", "another address"):
        assert cause in game.text
    game.press("escape")
    other.until(lambda: not is_listening(port))
    assert game.session.friends.current is None


def test_an_invitation_that_nobody_takes_leaves_the_game_to_continue(game, other):
    game.start("easy", "44")
    game.press("escape")
    invite(game)
    other.invitation()
    game.press("escape")
    assert "against Easy" in game.text


def test_a_pasted_link_joins_and_the_coach_is_off_until_the_end(game, other):
    game.session.preferences.change(show_threats=True, show_outcomes=True)
    join(game, other, f"Play me: {other.invite(Place.NEAR)} !")
    other.play("44553")
    before = game.text
    game.press("h", "h", "x", "e", "r", then_wait=0.1)
    assert (game.scene, game.text) == ("FriendGame", before)
    game.post_drop("44553")
    game.wait(0.2)
    assert "must wait until the game with your friend is over" in game.text
    assert game.session.coach.scores(other.friend.position) is None
    other.play("12")
    game.press("r")
    assert game.scene == "Review"
    (kept,) = history(game.session)
    assert (kept.outcome, kept.used_hints) == (Outcome.LOST, False)


def test_a_code_can_be_typed_as_it_is_heard(game, other, relay):
    game.session.preferences.change(relay=relay)
    code = other.invite(Place.FAR)
    for name in ("A friend", "join"):
        game.click(name)
    game.type("hello")
    game.press("return")
    assert "a code such as 8-retraction-baboon" in game.text
    game.press("ctrl+a")
    game.type(code.upper().replace("-", " "))
    game.press("return", then_wait=0)
    other.play("")
    other.play("4")
    assert "Your turn" in game.text


def test_ones_own_link_is_not_joined(game, other):
    invite(game)
    game.post_drop(other.invitation())
    game.wait(0.2)
    assert (game.scene, "your own invitation" in game.text) == ("Invite", True)


def test_a_take_back_needs_a_yes_and_resigning_asks_first(game, other):
    invite(game)
    other.join()
    other.play("4455")
    other.do(Act.TAKE_BACK)
    game.press("escape", then_wait=0)
    other.catch_up()
    assert (game.scene, str(other.friend.position)) == ("FriendGame", "4455")
    game.press("u", then_wait=0)
    other.until(lambda: other.friend.offer)
    other.do(Act.ACCEPT)
    assert str(game.app.scene.motion.shown) == "44"
    game.click("resign", then_wait=0.1)
    game.press("return", then_wait=0.1)
    assert game.session.friends.is_in_a_game
    game.click("resign", then_wait=0.4)
    game.press("y", then_wait=0)
    other.catch_up()
    assert "Ben wins" in game.text
    assert "You resigned." in game.text


def test_the_host_sees_who_came_and_can_turn_them_away(game, other):
    invite(game)
    first = other.invitation()
    other.join()
    other.catch_up()
    assert "Ben" in game.text
    game.click("Turn away", then_wait=0.1)
    game.press("y", then_wait=0)
    other.until(lambda: other.friend.channel.fault)
    assert other.invitation() != first
    assert game.scene == "Invite"


def test_a_rematch_that_is_accepted_during_a_review_comes_to_the_front(game, other):
    invite(game)
    other.join()
    other.play("1212121")
    game.press("n", "r", then_wait=0.1)
    other.until(lambda: other.friend.offer)
    assert game.scene == "Review"
    other.do(Act.REMATCH)
    assert (game.scene, "Ben to play" in game.text) == ("FriendGame", True)


def test_continue_invites_again_to_the_same_game(launch):
    game = launch()
    with second_screen(game, "Ben") as other:
        join(game, other, other.invite(Place.NEAR))
        other.play("4453")
        game = other.game = launch()
        assert (game.focus, "against Ben" in game.text) == ("Continue", True)
        game.press("return")
        other.join()
        other.play("6")
    assert [str(each.position) for each in history(game.session)] == ["44536"]


def test_a_friends_name_is_only_text(game):
    with second_screen(game, "{name} %s <b>[a|b]") as other:
        invite(game)
        other.join()
        other.play("1212")
        other.do(Act.RESIGN)
        assert "{name} %s <… resigned." in game.text
        game.click("Turn away", then_wait=0.1)
        assert "Turn {name} %s <… away?" in game.text


def test_a_port_that_is_taken_is_named(game, other):
    port = port_of(other.invite(Place.NEAR))
    game.session.friends.listen = Address("127.0.0.1", port)
    invite(game)
    other.until(lambda: f"127.0.0.1:{port}: another program uses that port" in game.text)
    assert game.focus == "Try again"


def test_two_at_one_screen_have_a_clock_that_stops_in_the_menu_and_is_saved(launch):
    game = launch()
    for name in ("A friend", "clock", "Play", "Here", "Play"):
        game.click(name)
    game.wait(5)
    assert game.text.count("1:00") == 2
    game.press("4", then_wait=20.5)
    game.press("4", then_wait=10.5)
    assert "0:50" in game.text
    assert "0:40" in game.text
    game.press("4", "escape", then_wait=0)
    game.wait(70)
    game = launch()
    game.press("return", then_wait=38)
    assert (game.scene, "0:02" in game.text) == ("Play", True)
    game.wait(3)
    assert "Player 1 wins" in game.text
    assert "Guest ran out of time." in game.text
    game.press("n")
    assert game.text.count("1:00") == 2
    game.press("escape")
    game.visit("History")
    assert "3 moves, out of time" in game.text


def test_the_computer_is_never_played_with_a_clock(game):
    game.session.preferences.change(clock=1)
    game.start("easy")
    game.press("4", then_wait=70)
    assert (game.scene, "1:00" in game.text) == ("Play", False)


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has only one loopback address")
def test_another_address_moves_the_invitation_there(game, other, monkeypatch):
    monkeypatch.setattr(near_server, "own_addresses", lambda: ["127.0.0.2", "127.0.0.1"])
    monkeypatch.setattr(near_server, "USUAL_PORT", port := free_port())
    game.session.friends.listen = None
    invite(game)
    assert other.invitation().startswith(f"http://127.0.0.2:{port}/")
    assert not is_listening(port)
    game.click("Another address")
    assert other.invitation().startswith(f"http://127.0.0.1:{port}/")
    other.join()
    assert game.scene == "FriendGame"


def test_a_move_brings_the_game_back_from_settings_and_a_rematch_is_told_in_a_review(game, other):
    invite(game)
    other.join()
    other.play("12121")
    game.press("s", then_wait=0.3)
    assert game.scene == "Settings"
    other.play("2")
    assert game.scene == "FriendGame"
    other.play("1")
    game.press("r", then_wait=0.3)
    other.do(Act.REMATCH)
    assert (game.scene, "Ben would like a rematch." in game.text) == ("Review", True)


def test_a_visitor_whose_host_has_gone_cannot_resign_but_can_join_again(game, other):
    join(game, other, other.invite(Place.NEAR))
    other.play("44")
    other.friend.channel.close()
    other.until(lambda: "Waiting for Ben" in game.text)
    assert not game.control("resign").enabled
    other.session.friends.invite(Place.NEAR, other.friend.match.game)
    other.until(lambda: other.friend and other.friend.channel.invitation)
    game.click("Join")
    game.type(other.friend.channel.invitation)
    game.press("return", then_wait=0)
    other.play("")
    other.play("53")
    assert [str(each.position) for each in history(game.session)] == ["4453"]


def test_after_a_wrong_code_enter_leads_to_correcting_it(game, other, relay):
    game.session.preferences.change(relay=relay)
    code = other.invite(Place.FAR)
    game.post_drop(code + "x")
    other.until(lambda: "not quite right" in game.text)
    game.press("return", "end", "backspace", then_wait=0.2)
    assert game.scene == "Join"
    game.press("return", then_wait=0)
    other.play("")
    assert game.scene == "FriendGame"


def test_a_game_that_stops_early_is_told_as_the_board_stood(game, other, solver):
    join(game, other, other.invite(Place.NEAR))
    other.play("445")
    assert solver.score(other.friend.position) > 0
    game.click("resign", then_wait=0.4)
    game.press("y", then_wait=0)
    other.catch_up()
    other.catch_up()
    assert "You resigned. With best play, you win" in game.text
    assert "lost from the start" not in story(
        Review.of(history(game.session)[0], game.session.coach)
    )
