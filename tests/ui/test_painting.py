"""Painting only what has changed gives the same pixels as painting everything."""

from collections import deque
from itertools import count
from random import Random

import pygame
from screens import stale_pixels

from game.ui.shell import transition
from tools.check.soak import poke
from tools.harness.driver import Driver


def test_under_random_input(launch):
    game, random, compared = launch(size=(800, 600)), Random(2), 0
    scenes = deque(maxlen=6)  # Long enough for a fade.
    for step in range(700):
        poke(game, random)
        game.frame(0.05)
        scenes.append((game.app.scene, game.window.size))
        if len({*scenes}) == 1:
            compared += 1
            assert not any(stale_pixels(game)), (step, game.scene)
    assert compared > 300


def test_on_a_slow_machine_the_old_scene_stays_until_the_new_one_can_be_shown_whole(game):
    game.click("section:progress")
    whole = game.text
    game.press("escape")
    menu, before = game.text, pygame.image.tobytes(game.window.surface, "RGB")
    game.app.clock = count(game.now + 9, 0.001).__next__  # Every picture takes a millisecond.
    game.control("section:progress").activate()
    game.frame()
    assert (game.scene, pygame.image.tobytes(game.window.surface, "RGB")) == ("Progress", before)
    shown = set()
    for _ in range(30):
        game.frame()
        shown.add(game.text)
    assert (shown, game.text) == ({menu, whole}, whole)
    assert not any(stale_pixels(game))


def test_on_a_slow_machine_a_new_or_resized_window_is_never_shown_empty(saves, monkeypatch):
    monkeypatch.setattr(transition, "PREPARING_SECONDS", -1)
    game = Driver(saves, size=(937, 711))
    assert "Choose your opponent" in game.text
    game.window.size = 1013, 677
    game.frame()
    assert len({tuple(game.window.surface.get_at((x, 300))) for x in range(1013)}) > 50
    game.close()
