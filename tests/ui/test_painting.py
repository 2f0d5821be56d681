"""Painting only what has changed gives the same pixels as painting everything."""

from collections import deque
from itertools import count
from random import Random

import pygame

from game.ui.shell.stand_in import MOST_FRAMES
from tools.check.soak import poke
from tools.harness.tour import tour


def differs_from_a_whole_repaint(game):
    whole = pygame.Surface(game.window.surface.size, 0, game.window.surface)
    for stroke in game.app.last_canvas.strokes:
        stroke.paint(whole)
    shown = game.window.surface
    return pygame.image.tobytes(whole, "RGB") != pygame.image.tobytes(shown, "RGB")


def test_over_every_scene(game):
    for view in tour(game):
        game.wait(0.2)
        for _ in range(2):
            game.frame()
            assert not differs_from_a_whole_repaint(game), view


def test_under_random_input(launch):
    game, random, compared = launch(size=(800, 600)), Random(2), 0
    scenes = deque(maxlen=6)  # Long enough for a fade.
    for step in range(700):
        poke(game, random)
        game.frame(0.05)
        scenes.append((game.app.scene, game.window.size))
        if len({*scenes}) == 1:
            compared += 1
            assert not differs_from_a_whole_repaint(game), (step, game.scene)
    assert compared > 300


def test_on_a_slow_machine_a_scene_comes_in_over_its_fade_and_ends_whole(game):
    game.click("door:progress")
    whole = game.text
    game.press("escape")
    game.app.clock = count(game.now + 9, 0.001).__next__  # Every picture takes a millisecond.
    game.control("door:progress").activate()
    game.frame()
    assert (game.scene, len(game.text) < len(whole) / 2) == ("Progress", True)
    for _ in range(12 + MOST_FRAMES):
        game.frame()
    assert game.text == whole
    assert not differs_from_a_whole_repaint(game)


def test_on_a_slow_machine_the_old_panel_stays_until_the_new_one_is_ready(game):
    def pictures():
        panel = game.app.last_canvas.pixel_rect(game.app.layout.panel)
        return pygame.image.tobytes(game.window.surface.subsurface(panel), "RGB")

    game.click("door:progress")
    game.click("visit:History")
    game.session.change_settings(reduced_motion=True)
    game.wait(1)
    before = pictures()
    game.app.clock = count(game.now + 9, 0.001).__next__
    game.app.back()
    game.frame()
    assert (game.scene, pictures()) == ("Progress", before)
    for _ in range(MOST_FRAMES):
        game.frame()
    assert "Puzzles solved" in game.text
    assert pictures() != before
    assert not differs_from_a_whole_repaint(game)
