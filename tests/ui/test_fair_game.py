"""Help for two people at one screen, through real pygame events."""

import pytest

from game.ui.board.geometry import Geometry
from tools.harness.fair_tour import drop

GIFT_IN_1_AND_5 = "3224374"  # Red is to move, and Yellow has three in the second row.


def set_up(game, *tiles):
    for name in ("A friend", "Play", "Here", *(f"seat-help:{tile}" for tile in tiles)):
        game.click(name)
    game.press("return")


def moves(game):
    return str(game.session.matches.current.position)


def marks(game):
    shown = game.app.scene.marks(game.app.last_canvas)
    return [[column + 1 for column in each] for each in (shown.arrows, shown.crosses)]


def test_help_shows_only_in_that_players_turn_once_the_disc_has_landed(game):
    set_up(game, "guest-fours")
    drop(game, "1212")
    game.press("1", then_wait=0.05)
    assert (marks(game), game.app.last_canvas.said) == ([[], []], [])
    game.wait()
    assert (marks(game), game.app.last_canvas.said) == ([[1], []], ["Block here!"])
    game.press("2")
    assert (moves(game), marks(game), game.app.last_canvas.said) == ("121212", [[], []], [])


@pytest.mark.parametrize("by_finger", [False, True])
def test_a_slip_is_held_back_until_it_is_played_again_on_purpose(game, by_finger):
    def play_five(then_wait):
        across, down = Geometry(game.app.layout).centre(4, 3)
        scale = game.app.layout.scale
        game.post_touch((across * scale, down * scale)) if by_finger else game.post_key("return")
        game.wait(then_wait)

    set_up(game, "guest-slips")
    drop(game, GIFT_IN_1_AND_5)
    game.wait()
    assert (marks(game), moves(game)) == ([[], [1, 5]], GIFT_IN_1_AND_5)
    game.press("right")
    play_five(0.42)
    play_five(0.3)
    play_five(1)
    assert "Wait! That gives a four away." in game.text
    assert moves(game) == GIFT_IN_1_AND_5
    play_five(1)
    assert moves(game) == GIFT_IN_1_AND_5 + "5"


def test_help_is_changed_in_options_and_a_loss_is_taken_back_from_the_results(game):
    game.start("human")
    drop(game, "44")
    for name in ("Options", "Guest: Stop slips", "Close"):
        game.click(name)
    drop(game, "553")
    assert "Too many fours to block!" in game.text
    drop(game, "6")
    game.press("2")
    assert "Games with help have a score of their own." in game.text
    assert "With help | Player 1 | Guest | 1 | 0" in game.text
    game.click("Take back")
    assert (game.scene, moves(game)) == ("Play", "445")
    assert ("Have another go from here!" in game.text, marks(game)) == (True, [[], [5]])
    assert "With help | Player 1 | Guest | 0 | 0" in game.text
    game.press(*"5362", "escape")
    game.click("section:progress")
    assert "Guest | 0 | 0 | 0 | Helped | 1 | 0 | 0" in game.text


def test_a_rematch_offers_more_help_and_the_next_launch_remembers_it(launch):
    game = launch()
    set_up(game)
    for played in ("1212121", "71212121", "1212121"):
        assert "More help" not in game.text
        drop(game, played)
        game.wait()
        game.click("Rematch")
    assert "More help for Guest?" in game.text
    game.click("Change the help")
    assert "Guest | Spot fours" in game.text
    drop(game, "4")
    game = launch()
    for name in ("New game", "Here"):
        game.click(name)
    assert game.control("Guest: Spot fours").is_chosen
    assert game.control("Player 1: No help").is_chosen


def test_the_coach_explains_the_help_that_was_picked_last(game):
    for name in ("A friend", "Play", "Here", "Player 1: Spot fours", "Guest: Stop slips"):
        game.click(name)
    assert game.app.last_canvas.said == ["Also a cross where a disc gives a four away."]


def test_a_hint_in_simple_words_keeps_its_own_arrow_beside_a_seats_help(game):
    game.session.preferences.change(simple_words=True)
    set_up(game, "host-columns")
    assert len(marks(game)[0]) == 2
    game.press("h", "h")
    assert ("Play here!" in game.text, marks(game)) == (True, [[4], []])
