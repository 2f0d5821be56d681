"""Whole games through real pygame events."""

from random import Random

import pygame
import pytest
from samples import DRAW, RED_WINS_WITH_THE_LAST_DISC
from stored import held

from game.database.database import Database
from game.engine import loading
from game.players.normal import Normal
from game.players.player import Decision
from game.profiles.saves import Saves
from game.session import Session
from game.ui.board.geometry import Geometry
from tools.harness.tour import DRAWN_BUT_ONE, play_well


def moves(game):
    return str(game.session.matches.current.position)


def test_from_a_first_launch_enter_and_a_column_key_make_a_move(game):
    game.post_key("return")
    game.press("5")
    assert moves(game) == "54"
    assert "I know nothing yet" in game.text


def test_a_two_player_game_by_mouse_alone(game):
    for name in ("A friend", "Play", "Here", "Play"):
        game.click(name)
    for row, column in enumerate((1, 2, 1, 2, 1, 2, 1)):
        game.click_column(column, row)
    assert game.scene == "Results"
    assert "Player 1 wins" in game.text
    game.press("u")
    assert moves(game) == "1212121"
    assert "Guest starts" in game.text
    game.click("Rematch")
    assert (game.scene, moves(game)) == ("Play", "-")
    assert "Player 1 | Guest | 1 | 0" in game.text


def test_arrows_aim_and_three_keys_drop(game):
    game.start("human")
    game.press("left", "return", "right", "right", "space", *["right"] * 4, "down", then_wait=0.1)
    assert moves(game) == "357"


def test_a_full_column_shows_a_brief_sign_and_changes_nothing(game):
    game.start("human", "444444")
    for attempt in (game.click_column, lambda column, **wait: game.press(str(column), **wait)):
        attempt(4, then_wait=0.1)
        assert "Full" in game.text
        assert [game.frame() for _ in range(70)][-1] is False
        assert "Full" not in game.text
    assert moves(game) == "444444"


def test_a_double_click_plays_one_disc_but_a_quick_player_is_never_held_up(game):
    game.start("easy")
    game.click_column(1, then_wait=0.1)
    game.click_column(1, then_wait=0)
    assert len(moves(game)) == 2
    game.click_column(2, then_wait=0.6)
    game.click_column(2, then_wait=0.1)
    assert moves(game)[::2] == "122"


def beside_the_line(game, shift):
    """A pixel by the line between columns 4 and 5."""
    across, down = Geometry(game.app.layout).centre(3.5, 2)
    return pygame.Vector2(across + shift, down) * game.app.layout.scale


@pytest.mark.parametrize("opponent", ["human", "easy"])
def test_a_slow_double_press_of_any_kind_plays_one_disc_and_a_later_one_plays(game, opponent):
    ways = (
        lambda shift: game.post_click(beside_the_line(game, shift)),
        lambda shift: game.post_touch(beside_the_line(game, shift)),
        lambda _shift: game.post_key("return"),
        lambda _shift: game.post_button("a"),
    )
    for way in ways:
        game.start(opponent)
        way(-4)
        game.wait(0.42)
        once = moves(game)
        way(4)
        game.wait(0.2)
        assert (once[0], moves(game)) == ("4", once)
        way(-4)
        game.wait(0)
        assert moves(game).startswith(once + "4")
        game.press("escape")


def test_number_keys_always_play_and_analysis_takes_quick_clicks(game):
    game.start("human")
    game.press(*"444", then_wait=0.1)
    assert moves(game) == "444"
    game.back_to_menu()
    game.visit("Analysis")
    for _ in range(3):
        game.click_column(4, then_wait=0.35)
    assert str(game.app.scene.board.position) == "444"


def test_one_at_the_mouse_and_one_at_the_keys_may_play_a_column_at_once(game):
    game.start("human")
    game.click_column(4, then_wait=0.1)
    game.press("4")
    assert moves(game) == "44"


def test_a_doubled_enter_that_wins_does_not_begin_the_rematch(game):
    game.session.preferences.change(reduced_motion=True)
    game.start("human", "414141")
    game.press("return", "return", then_wait=0.4)
    assert (game.scene, moves(game)) == ("Results", "4141414")


def test_undo_brings_back_the_game_that_a_double_click_on_new_game_wiped(launch):
    game = launch()
    game.start("normal", computer_starts=True)
    game.press("1", "7")
    played = moves(game)
    for _ in range(2):
        game.click("New game", then_wait=0.45)
    assert len(moves(game)) == 1
    assert "Undo brings your last game back." in game.text
    game.click("Undo")
    assert str(game.app.scene.motion.shown) == played
    assert "brings" not in game.text
    game = launch()
    (kept,) = game.session.profile.saves.games.oldest_first()
    assert (str(kept.position), kept.is_resumable, kept.used_undo) == (played, True, False)


def test_a_double_click_that_changes_the_scene_does_not_act_in_the_next_one(game):
    game.start("human")
    point = game.control("Menu").area.move(20, 4).center
    for _ in range(2):
        game.click_at(point, then_wait=0.05)
    assert game.control("Quit").area.collidepoint(game.app.pointer)
    assert (game.scene, game.app.is_running) == ("Menu", True)


def test_the_last_disc_can_win(game):
    game.start("human", RED_WINS_WITH_THE_LAST_DISC[:-1])
    game.press("1")
    assert "Guest wins" in game.text


def test_undoing_out_of_a_draw_takes_it_off_the_tally(game):
    game.start("human")
    game.press(*DRAW[:-1], then_wait=0.6)
    game.press(DRAW[-1])
    assert "A draw" in game.text
    assert "0 | 0 | 1 draw" in game.text
    game.press("ctrl+z")
    assert "0 | 0 | 0 draws" in game.text
    game.press("y")
    assert game.scene == "Results"


def test_undo_returns_to_the_players_turn_and_redo_replays_the_reply(game):
    game.start("easy", computer_starts=True)
    game.press("1", "2")
    played = moves(game)
    game.press("u", "u", "u")
    assert moves(game) == played[0]
    game.click("Redo")
    game.press("ctrl+y")
    assert moves(game) == played


@pytest.mark.parametrize(("key", "left"), [("u", "-"), ("n", "-"), ("escape", "1")])
def test_a_move_that_was_thought_of_too_late_never_lands(game, key, left):
    game.start("normal")
    game.runs_jobs = False
    game.press("1", "2")
    assert "Normal is thinking" in game.text
    game.session.workers.learner.run_pending()
    game.post_key(key)
    game.runs_jobs = True
    game.wait()
    assert moves(game) == left


def test_a_new_opponent_makes_the_move_that_the_old_one_was_thinking_of(game):
    game.start("perfect", "1717")
    game.runs_jobs = False
    game.press("1")
    game.session.workers.solver.run_pending()
    game.post_key("o")
    game.runs_jobs = True
    game.wait()
    assert moves(game) == "171714"  # The naive Learner does not block, as Perfect would have.


def test_the_game_is_resumed_after_escape_and_after_quitting(launch):
    game = launch()
    game.start("hard:3")
    game.press("4", "3", "u", "escape")
    assert game.focus == "Continue"
    played, game = moves(game), launch()
    assert game.focus == "Continue"
    game.press("return")
    assert moves(game) == played
    assert "Hard 3" in game.text
    assert game.control("Redo").enabled


def test_an_abandoned_game_is_kept_but_not_resumed(launch, saves):
    game = launch()
    game.press("return", "1", "n")
    assert launch().focus == "Play"
    assert [
        str(each.position) for each in Saves(Database(saves, pytest.fail)).games.oldest_first()
    ] == ["14"]


def test_the_learner_shows_what_it_learned_uses_it_and_can_forget(launch):
    game = launch()
    game.press("return", "1", "1", "2", "4", "1", "1")
    assert "It learned a lesson | Four stacked in a column." in game.text
    assert "It now knows 1 lost state" in game.text
    game = launch()
    game.press("return", "t", "1", "4", "1", "1")
    assert moves(game).endswith("11")
    assert "I have lost to four stacked in a column" in game.text
    assert game.text.count("I lose in 1") >= 5

    game.press("escape")
    assert "Your record on 7x6:\n1 won · 0 lost · 0 drawn" in game.text
    game.visit("Memory")
    game.click("Lesson 1")
    game.click("The game that taught it")
    assert (game.scene, game.app.scene.ply) == ("Review", 11)
    game.press("escape", "escape")
    for name, is_known in (("Keep it", True), ("Forget", False)):
        game.click("Reset the Learner")
        game.click(name)
        assert ("1 lesson" in game.text) == is_known
    assert launch().session.profile.learner.knowledge.state_count == 0


def test_an_error_in_the_worker_is_logged_and_told_and_the_game_can_go_on(game, saves, monkeypatch):
    monkeypatch.setattr(Normal, "decide", lambda *_: 1 / 0)
    game.start("normal")
    game.press("4")
    assert "Normal could not move" in game.text
    assert "connect-four.log" in game.text
    log = saves / "connect-four.log"
    assert "ZeroDivisionError" in log.read_text()
    log.unlink()
    game.press("o")
    assert len(moves(game)) == 2


def test_an_error_in_a_scene_leads_back_to_the_menu_with_the_game_saved(launch, saves, monkeypatch):
    game = launch()
    game.start("human", "44")
    monkeypatch.setattr(game.app.scene, "draw_info", lambda *_: 1 / 0)
    game.press("5")
    game.wait()
    assert (game.scene, game.focus) == ("Menu", "Continue")
    assert "Something went wrong" in game.text
    (saves / "connect-four.log").unlink()
    assert moves(launch()) == "445"


def test_a_long_stall_brings_no_burst_of_catching_up(game):
    game.start("human")
    game.post_key("1")
    game.frame(seconds=3600)
    (disc,) = game.app.scene.motion.discs
    assert disc.height > 5


def test_nothing_is_drawn_when_nothing_moves_or_when_minimised(game):
    game.post(pygame.WINDOWMINIMIZED)
    assert not any(game.frame() for _ in range(200))
    game.post(pygame.WINDOWRESTORED)
    assert game.frame()
    game.start("human", "121212")
    game.press("1", then_wait=4)
    assert not any(game.frame() for _ in range(60))


def test_keys_work_on_french_and_russian_layouts(game):
    game.start("human")
    game.post(pygame.KEYDOWN, key=ord("'"), scancode=pygame.KSCAN_4)
    game.post(pygame.KEYDOWN, key=ord("("), scancode=pygame.KSCAN_5)
    game.post(pygame.KEYDOWN, key=ord("\N{CYRILLIC SMALL LETTER GHE}"), scancode=pygame.KSCAN_U)
    game.wait()
    assert moves(game) == "4"


@pytest.mark.parametrize(("last_key", "result"), [("n", "unfinished"), ("2", "yellow")])
def test_a_game_is_filed_under_the_opponent_that_played_it(game, saves, last_key, result):
    game.start("hard", "443355")
    game.press("o", last_key, "n")
    (filed,) = Saves(Database(saves, pytest.fail)).games.oldest_first()
    assert (filed.opponent_name, filed.position.result.value) == ("hard", result)
    assert "Perfect" in game.text


def test_the_aim_shows_even_with_thinking_and_outcomes_on(game):
    game.start("normal")
    game.press("t", "e", "4")
    before = bytes(game.window.surface.get_buffer())
    game.press("left")
    assert bytes(game.window.surface.get_buffer()) != before


def test_a_move_that_waits_for_the_compiler_says_so(game, monkeypatch):
    monkeypatch.setattr(loading, "is_loaded", lambda _kernel: False)
    game.runs_jobs = False
    game.start("hard", computer_starts=True)
    assert "The engine is warming up" in game.text


def test_closing_the_window_ends_the_game(game):
    game.post(pygame.QUIT)
    game.frame()
    assert not game.app.is_running


def test_a_move_made_as_the_window_closes_is_saved(launch):
    game = launch()
    game.start("human", "44")
    game.runs_jobs = False
    game.press("5", then_wait=0)
    assert moves(launch()) == "445"


def test_an_illegal_move_from_the_computer_leaves_the_player_at_the_board(game, saves, monkeypatch):
    monkeypatch.setattr(Normal, "decide", lambda *_: Decision.of(3, {}))
    game.start("normal", "444444")
    game.press("1")
    assert (game.scene, moves(game)) == ("Play", "4444441")
    assert "Normal could not move" in game.text
    (saves / "connect-four.log").unlink()
    game.press("o")
    assert len(moves(game)) == 8


def test_a_win_after_a_change_of_opponent_is_marked_and_in_no_record(game):
    game.start("normal")
    game.press("1", "o", "o", "o", "1")  # Round to the naive Learner.
    while game.scene == "Play":
        game.press("4" if moves(game).count("4") in (1, 3) else "1")
    assert "You win!" in game.text
    assert "Learner | 1 | 0 | 0 draws" in game.text
    assert "Not in your record: the opponent changed." in game.text
    game.press("escape")
    assert "No record yet" in game.text
    game.visit("History")
    assert "opponent changed" in game.text


def test_an_abandoned_game_is_taken_up_from_the_history(game):
    game.press("return", "1", "n", "2", "escape")
    game.visit("History")
    game.click("continue:2")
    game.press("7")
    assert (game.scene, moves(game)) == ("Play", "1474")
    game.press("escape")
    assert (game.scene, game.focus) == ("Menu", "Continue")


def test_the_window_opens_on_held_saves_and_takes_them_in_later(launch, saves):
    game = launch(size=(900, 640))
    game.session.preferences.change(theme="light")
    game.press("return", "1")
    game.session.preferences.change(window_width=900, window_height=640)
    with held(saves):
        game = launch()
        game.press("escape", "4")
        assert (game.scene, game.focus) == ("Waiting", "Quit")
        assert "Another program is holding the saves" in game.text
    game.wait(1.5)
    assert (game.focus, game.session.settings.theme) == ("Continue", "light")
    assert game.window.size == (900, 640)
    assert "Not saving" not in game.text


def test_held_saves_can_be_played_without(launch, saves, reopen):
    launch().press("return", "1")
    with held(saves):
        game = launch()
        game.click("Play without saving")
    assert "Your earlier saves are untouched." in game.text
    game.press("return", "7")
    assert (game.scene, game.session.matches.current.position.moves[0]) == ("Play", 6)
    assert "Not saving" in game.text
    assert [str(each.position) for each in reopen().games.oldest_first()] == ["14"]


def test_a_game_begun_at_launch_puts_the_saved_one_away(launch, saves):
    launch().press("return", "1")
    session = Session(saves, Random(1))
    session.matches.new_game(None, computer_starts=False)
    session.settle()
    assert session.profile.game_to_continue is None


def test_a_slow_double_click_on_menu_does_not_quit(game):
    game.start("easy")
    back = game.control("back").area
    for _ in range(2):
        game.click_at((back.right - 10, back.centery), then_wait=0.5)
    assert (game.scene, game.app.is_running) == ("Menu", True)


def test_two_people_are_told_their_whole_score_after_a_restart(launch):
    game = launch()
    game.click("A friend")
    game.press("n", "return", "return", *"1212121")
    assert "Move 6, by Guest, is worth" in game.text
    game = launch()
    assert "Player 1: 1 · Guest: 0" in game.text
    game.press("n", "return", "return")
    assert "Guest | 0 | 0 | 0 draws" in game.text


def test_a_win_after_an_undo_says_that_it_earns_no_trophy(game):
    game.start("easy")
    game.press("4", "u")
    assert "trophy" not in game.text
    play_well(game)
    assert "After an undo, this game earns no trophy." in game.text


def test_only_an_error_that_did_not_lose_is_called_unpunished(game):
    game.start("human", DRAWN_BUT_ONE)
    game.press("7")
    assert "to a loss. But it went unpunished." in game.text
    game.start("perfect", "44443")
    while game.scene == "Play":
        game.press(str(game.session.matches.current.position.legal_columns()[2] + 1))
    assert "Look again" in game.text
    assert "unpunished" not in game.text
