"""Removing a player in the window: on purpose, and not by accident."""

from random import Random

import pygame
import pytest

from game.ui.controls import actions as do
from game.ui.scenes.profiles.players import PlayersScene
from game.ui.system.gamepads import BUTTONS
from tools.harness.players_tour import right_answer


@pytest.fixture
def asked(game):
    """Whether to remove Ana."""
    game.session.people.add("Ana")
    game.press("p")
    game.click("Change Ana")
    game.click("Remove")
    return game


def names(game):
    return [person.name for person in game.session.people.everyone]


def test_the_last_player_cannot_be_removed(game):
    game.press("p")
    game.click("Change Player 1")
    assert not game.control("Remove").enabled


def test_only_the_right_answer_removes_and_undo_brings_them_back(asked, launch):
    first = right_answer(asked)
    asked.press("return")
    asked.type("²")
    asked.press("return")
    assert ("That is not it" in asked.text, names(asked)) == (True, ["Player 1", "Ana"])
    assert right_answer(asked) != first
    asked.type(right_answer(asked))
    asked.press("return")
    assert (asked.scene, names(asked)) == ("Players", ["Player 1"])
    asked.click("Undo removing Ana")
    assert names(launch()) == ["Player 1", "Ana"]


def test_it_works_by_touch_and_is_final_once_the_game_closes(asked, launch):
    for name in (*right_answer(asked), "Remove"):
        asked.tap(name)
    assert names(launch()) == ["Player 1"]


def test_it_works_with_a_controller(asked):
    for name in (*right_answer(asked), "Remove"):
        asked.push("down", then_wait=0)
        for _ in range(9):
            here, there = (asked.control(x).area for x in (asked.focus, name))
            if here != there:
                across = "right" if there.left > here.left else "left"
                is_level = name == "Remove" or here.top == there.top
                down = "down" if there.top > here.top else "up"
                asked.push(across if is_level else down, then_wait=0)
        asked.push("a", then_wait=0)
    assert names(asked) == ["Player 1"]


def mash(game, random):
    """Mostly digits, Enter and the buttons themselves, since those come nearest to a removal."""
    kind, (width, height) = random.random(), game.window.size
    if kind < 0.25:
        game.post(pygame.TEXTINPUT, text=random.choice("0123456789" * 3 + "asdf "))
    elif kind < 0.45:
        game.post_key(random.choice(["return"] * 3 + ["tab", "backspace", "up", "down", "right"]))
    elif kind < 0.6:
        game.post_button(random.choice([*BUTTONS.values()]))
    elif kind < 0.7:
        game.post_touch((random.randrange(width), random.randrange(height)))
    else:
        area = random.choice(game.app.controls()).area
        game.post_click(pygame.Vector2(area.center) * game.app.layout.scale)


def test_thousands_of_stray_clicks_keys_and_buttons_remove_nobody(game):
    people, random, questions = game.session.people, Random(1), []
    people.add("Ana")
    for _ in range(2000):
        if game.scene not in ("Players", "Player", "Removal"):
            game.app.back_to_menu()
            game.app.open(PlayersScene(game.app))
        mash(game, random)
        game.now += 1
        for event in pygame.event.get():
            game.app.handle(event)
        assert not people.leaving
        asking = [x.title for x in game.app.controls() if x.action is do.ANSWER]
        questions += [x for x in asking if [x] != questions[-1:]]
    assert len(questions) > 20, "the question must really have been met, and answered"
