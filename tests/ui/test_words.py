"""Every word passes through the catalogue, and every key comes from the table of actions."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pygame
import pytest
from screens import misfits
from stored import held

from game.coach.grades import GradedMove
from game.coach.reasons import reason_text
from game.coach.reasons.explainer import Explainer
from game.database import database
from game.database.database import SAVES_FILE
from game.practice.chapters import Chapter
from game.practice.puzzles import read_shipped
from game.ui.controls.devices import Device
from tools.harness.driver import Driver


def assert_it_all_fits(game):
    assert [*misfits(game)] == [], game.scene


@pytest.mark.parametrize(("language", "height"), [("de", 600), ("es", 600), ("de", 1300)])
def test_every_chapter_and_the_coachs_longest_words_fit_too(launch, solver, language, height):
    game, random, explainer = launch(size=(800, height)), Random(1), Explainer(solver)
    game.speak(language)
    game.visit("Course")
    for chapter in Chapter:
        game.click(f"open-chapter:{chapter.value}", then_wait=0.4)
        assert_it_all_fits(game)
        game.press("escape", then_wait=0)
    game.back_to_menu()
    puzzles = [puzzle.position for puzzle in random.sample(read_shipped(), 240)]
    moves = [
        GradedMove(x, random.choice(x.legal_columns()), solver.column_scores(x)) for x in puzzles
    ]
    hint = max(moves, key=lambda x: len(reason_text.hint(explainer.hint(x.before, x.scores))))
    game.start("human", str(hint.before))
    for _nudge_then_column in range(2):
        game.press("h")
        assert_it_all_fits(game)
    error = max(moves, key=lambda x: len(reason_text.reason(explainer.remark(x))))
    game.post_drop(str(error.after))
    game.wait()
    game.click("own-side:neither")
    for key in ("end", "w", "escape", "b", "t", str(error.column + 1)):
        game.press(key)
        assert_it_all_fits(game)


def test_settings_change_the_language_at_once_and_for_good(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    game = launch()
    game.start("easy")
    game.post_drop("44444444")
    game.wait(0.2)
    assert "olumna 4" in game.text
    game.press("s")
    game.press("right", "right", "down", "down", "right")
    assert "Language | English" in game.text
    game.press("right")
    game.press("escape")
    assert "Neue Partie" in game.text
    assert "Spielen" in launch().text


def test_a_notice_that_is_waiting_changes_language_too(launch, saves):
    saves.mkdir()
    (saves / SAVES_FILE).write_bytes(b"no database" * 100)
    game = launch()
    assert "Your saves were damaged" in game.text
    game.speak("de")
    assert "beschädigt" in game.text


def test_the_flag_is_for_one_run_only(launch):
    game = launch()
    game.session.preferences.override(language="de")
    game.press("m")
    assert "Spielen" in game.text
    assert "Play" in launch().text


def test_saves_are_the_same_in_every_language(tmp_path, monkeypatch):
    def saved(code):
        monkeypatch.setenv("LANGUAGE", code)
        game = Driver(tmp_path / code)
        game.start("learner", "443355")
        game.press("2", "escape")
        game.start("human")
        game.press(*"1212121")
        game.close()
        with closing(sqlite3.connect(tmp_path / code / SAVES_FILE)) as file:
            rows = "\n".join(file.iterdump())
        return re.sub(r"\d{4}-\d\d-\d\dT[\d:.+-]+|[0-9a-f]{32}", "", rows)

    assert saved("de") == saved("en")


@pytest.mark.parametrize("language", ["de", "es"])
def test_waiting_for_the_saves_fits_too(launch, saves, language):
    launch()
    with held(saves):
        game = launch(size=(800, 600))
        game.speak(language)
        for device in (Device.GAMEPAD, Device.TOUCH, Device.KEYBOARD):
            game.show_for(device)
            assert_it_all_fits(game)
            assert (game.scene, "saves" in game.text) == ("Waiting", False)


@pytest.mark.parametrize("language", ["de", "es"])
def test_the_question_about_an_unsaved_move_fits_too(launch, saves, language, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    game = launch(size=(800, 600))
    game.speak(language)
    with held(saves, "IMMEDIATE"):
        game.press("return", "4")
        game.post(pygame.QUIT)
        game.wait()
        for device in (Device.GAMEPAD, Device.TOUCH, Device.KEYBOARD):
            game.show_for(device)
            assert_it_all_fits(game)
            assert (game.scene, "saves" in game.text) == ("Unsaved", False)
