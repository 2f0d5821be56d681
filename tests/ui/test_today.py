import re

import pytest

from game.practice.exercise import Stage
from tools.harness.tour import best_column, solve, through_today

DAY_SECONDS = 24 * 3600


def is_waiting(game):
    return "Today" in game.text.split(" | ")


def named(game, start):
    return [control.name for control in game.app.controls() if control.name.startswith(start)]


def until_the_game(game):
    game.click("section:learn")
    game.press("return")
    while game.scene != "Play":
        if game.scene == "Run":
            solve(game)
        game.press("return")


def test_one_press_runs_today_to_its_summary_and_the_menu_knows(launch):
    game = launch()
    assert is_waiting(game)
    game.click("section:learn")
    assert game.focus == "Start"
    views = [view.removeprefix("today-") for view in through_today(game)]
    assert views == ["placing", "line", "card", "idea", "exercise", "daily", "played", "summary"]
    assert "4 | New opening cards" in game.text
    assert "A streak of 1 day" in game.text
    game.press("return")
    assert (game.scene, is_waiting(game), is_waiting(launch())) == ("Menu", False, False)


def test_the_game_can_be_left_out_and_the_menu_shows_the_next_day_by_itself(game):
    until_the_game(game)
    game.press("escape")
    assert (game.scene, game.focus) == ("Learn", "Play Rival")
    game.click("skip-game")
    assert game.scene == "Summary"
    game.press("return")
    assert not is_waiting(game)
    game.now += DAY_SECONDS
    game.frame()
    game.frame()
    assert is_waiting(game)


def test_start_can_be_pressed_before_the_plan_is_read(game):
    game.runs_jobs = False
    game.click("section:learn")
    game.press("return")
    assert (game.scene, "Loading..." in game.text) == ("Learn", True)
    game.runs_jobs = True
    game.wait()
    assert game.scene == "Run"


def test_next_waits_for_a_try_and_a_wrong_one_leads_to_retry(game):
    game.click("section:learn")
    game.press("return", "n")
    assert "1 of 5" in game.text
    game.press("h", "h")
    assert game.app.scene.exercise.advised_columns == (best_column(game),)
    game.press("n")
    assert "2 of 5" in game.text
    game.press("escape")
    assert game.focus == "Continue"


@pytest.mark.parametrize("device", ["controller", "touch"])
def test_a_card_can_be_learned_with_a_controller_or_a_finger(game, device):
    game.visit("Openings")
    if device == "controller":
        game.push("up", "a", "a", "a", "a")
    else:
        for control in ("learn-card", "board", "next-puzzle", "board"):
            game.tap(control)
    assert game.app.scene.exercise.stage is Stage.SOLVED
    game.press("return")
    assert (game.scene, "Learning" in game.text) == ("Openings", True)


def test_a_card_with_two_right_columns_calls_neither_best(game):
    game.visit("Openings")
    game.click("card:43")
    game.click("learn-card")
    game.press("4", then_wait=2)
    assert re.search("Column (6.*7|7.*6) would do too", game.text)
    assert "Best" not in game.text


def test_the_map_turns_its_pages_and_marks_where_games_went_wrong(game):
    game.start("human")
    game.press("1", "escape")
    game.visit("Openings")
    assert "1 game of yours went wrong here" in game.text
    game.click("opening-side")
    game.click("card:4")
    first = {*named(game, "card:")}
    game.click(named(game, "more:")[0])
    assert {*named(game, "card:")} - first


def test_a_review_offers_the_card_for_an_opening_to_remember(game):
    game.post_drop("4344")
    game.wait()
    game.click("own-side:yellow")
    game.press("return")
    assert "one to remember" in game.text
    game.press("c", "4", then_wait=2)
    assert re.search("Column (6.*7|7.*6) would do too", game.text)
    game.press("7", "return", "6", "return")
    assert (game.scene, game.session.profile.openings.seen()) == ("Review", 1)
