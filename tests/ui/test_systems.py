"""What differs between Windows, macOS and Linux, and between their screens and keyboards."""

import sys

import pygame
import pytest

from game.ui.focus import key_name
from game.ui.shell import loop
from game.ui.system import window


@pytest.mark.parametrize(
    ("points", "opened"),
    [
        ((1920, 1080), (1100, 720)),
        ((1280, 720), (1100, 624)),
        ((960, 540), (944, 444)),
        ((1366, 768), (1100, 672)),
    ],
)
def test_the_window_leaves_room_for_its_title_bar_and_the_taskbar(
    launch, monkeypatch, points, opened
):
    monkeypatch.setattr(window, "main_screen", lambda: points)
    assert launch().window.size == opened


def pressed(key, scancode=0, mod=0):
    return key_name(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
def test_command_does_whatever_ctrl_does(game, held):
    assert pressed(pygame.K_z, mod=held) == "ctrl+z"
    assert pressed(pygame.K_z, mod=held | pygame.KMOD_LSHIFT) == "ctrl+shift+z"


def test_alt_gr_is_not_ctrl(game):
    assert pressed(pygame.K_z, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT) == "z"


@pytest.mark.parametrize(
    ("system", "lock", "names"),
    [
        ("win32", pygame.KMOD_NUM, [*"1234678"]),
        ("win32", 0, ["end", "down", "page down", "left", "right", "home", "up"]),
        ("darwin", 0, [*"1234678"]),
    ],
)
def test_the_keypad_follows_num_lock(game, monkeypatch, system, lock, names):
    keys = [(getattr(pygame, f"K_KP{n}"), getattr(pygame, f"KSCAN_KP_{n}")) for n in "1234678"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert [pressed(*key, lock) for key in keys] == names


def test_without_num_lock_the_keypad_aims_and_only_its_down_arrow_drops(game):
    game.press("return")
    for digit in "452":
        assert not game.session.matches.current.position.moves
        key, place = getattr(pygame, f"K_KP{digit}"), getattr(pygame, f"KSCAN_KP_{digit}")
        game.post(pygame.KEYDOWN, key=key, scancode=place, mod=0)
        game.wait()
    assert game.session.matches.current.position.moves[0] == 2


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows counts in milliseconds")
def test_no_switch_interval_rounds_down_to_nothing():
    assert min(loop.SWITCH_WHILE_WAITING, loop.SWITCH_WHILE_PAINTING) >= 0.001
