"""What the window says while the saves are being read, or cannot be written."""

import pygame
import pytest
from stored import a_game, held, listed

from game.database import database


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    monkeypatch.setattr(database, "HELD_SECONDS", 0.001)


def test_progress_and_history_show_no_figure_until_they_are_read(launch, reopen):
    reopen().games.save(a_game("1212121", "easy"))
    game = launch()
    game.runs_jobs = False
    game.click("section:progress")
    assert ("Loading..." in game.text, "0 of " in game.text) == (True, False)
    game.click("visit:History")
    assert ("Loading..." in game.text, "0 games" in game.text) == (True, False)
    game.runs_jobs = True
    game.press("escape")
    assert ("Loading..." in game.text, "1 of 18" in game.text) == (False, True)


def quit_after_a_move(game):
    game.press("return", "4")
    game.post(pygame.WINDOWCLOSE)
    game.post(pygame.QUIT)
    game.wait()
    assert (game.scene, game.focus, game.app.is_running) == ("Unsaved", "Back", True)
    assert "Another program is holding the saves" in game.text


def test_quit_waits_for_a_move_that_is_not_saved_yet(game, saves, reopen):
    with held(saves, "IMMEDIATE"):
        quit_after_a_move(game)
    game.wait()
    assert not game.app.is_running
    assert [moves[0] for moves in listed(reopen())] == ["4"]


def test_the_player_can_go_back_or_quit_without_saving(game, saves, reopen):
    with held(saves, "IMMEDIATE"):
        quit_after_a_move(game)
        game.press("return")
        assert (game.scene, game.app.is_running) == ("Play", True)
        game.post(pygame.QUIT)
        game.wait()
        game.click("Quit without saving")
    assert (game.app.is_running, game.session.close(), listed(reopen())) == (False, None, [])


def test_a_window_leaves_the_game_of_a_player_who_was_removed_elsewhere(game, reopen):
    reopen("Ana").people.add_me()
    game.press("return", "4")
    reopen("Player 1").people.remove_me()
    game.post(pygame.WINDOWFOCUSGAINED)
    game.wait()
    assert (game.scene, game.session.people.current.name) == ("Menu", "Ana")
    assert "Player 1 has been removed" in game.text
