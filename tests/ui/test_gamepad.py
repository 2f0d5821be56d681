"""A controller alone. Most of these post its events; the last plugs virtual ones into SDL."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest
from screens import d_pad_routes

from game.ui.controls import actions as do


def moves(game):
    return str(game.session.matches.current.position)


def held(game):
    return game.app.scene.focus.holder(game.app.controls()).name


def choose(game, name):
    game.push(*d_pad_routes(game)[name], then_wait=0)
    assert held(game) == name
    game.push("a")


def test_a_game_from_the_menu_with_a_hint_an_undo_and_another_opponent(game):
    game.push("right", "right", "right", "right", "a", "left", "a")
    assert (game.session.matches.current.game.opponent_name, moves(game)[0]) == ("normal", "3")
    game.push("y")
    assert moves(game) == "-"
    game.push("x")
    assert "A nudge" in game.text
    game.push("start")
    choose(game, "choose-opponent:easy")
    game.push("b", "a")
    assert (game.session.matches.current.game.opponent_name, len(moves(game))) == ("easy", 2)
    game.push("down", "down")
    assert (len(moves(game)), held(game)) == (2, "board")
    game.push("up", "b")
    assert held(game) == "board"
    game.push("b")
    assert game.scene == "Menu"


def test_a_name_can_be_written(game):
    game.push("y")
    choose(game, "add-player")
    for name in ("letter:j", "letter:ö", "letter:x", "erase", "space", "letter:b", "shift"):
        choose(game, name)
    choose(game, "letter:c")
    game.push("start", "start")
    assert (game.scene, game.session.people.current.name) == ("Menu", "Jö BC")


def test_captions_follow_the_device_that_was_used_last(game):
    game.start("easy")
    assert all(each in game.text for each in ("Hint | H", "Esc", "Click a column"))
    game.push("left")
    assert all(each in game.text for each in ("Aim, and press A.", "A | Drop", "| X |", "Start"))
    assert not any(each in game.text for each in ("Hint | H", "Esc", "Click"))
    game.push("select")
    assert "Controller" in game.text
    assert "X | Hint" in game.text
    game.press("escape")
    assert "Hint | H" in game.text
    assert "Drop" not in game.text


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (1920, 1080), (800, 1300)])
def test_a_notice_leaves_the_prompts_clear(launch, size):
    game = launch(size=size)
    game.start("easy")
    game.push("left")
    game.session.notices.tell("News")
    game.wait(0.2)
    notice = next(each.area for each in game.app.controls() if each.action is do.NOTICE)
    canvas = game.app.last_canvas
    prompt = next(room for text, _, room in canvas.written if text == "Drop")
    assert prompt.bottom <= canvas.pixel_rect(notice).top


def test_the_stick_presses_once_repeats_when_held_and_wakes_nothing_at_rest(game):
    def tilt(*values, seconds=0.1):
        for value in values:
            game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=value)
        game.wait(seconds)

    game.session.preferences.change(reduced_motion=True)
    game.start("human")
    tilt(20_000, 19_000, 21_000, 15_000, 30_000, 0)
    game.push("a")
    tilt(-32_768, seconds=2)
    tilt(0)
    game.push("a")
    assert moves(game) == "51"
    game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=1, value=900)
    assert not game.frame()


def test_two_people_with_a_controller_each_move_only_in_their_own_turns(game):
    game.push("right", pad=7)
    game.push("right", "a", "a", "a", pad=9)
    game.push("left", "up", "a", pad=7)
    assert (game.scene, moves(game)) == ("Play", "-")
    assert "Player 1 has the other controller." in game.text
    game.push("a", "a", pad=9)
    game.push("b", "a", "left", "a", "a", pad=7)
    assert moves(game) == "43"
    game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=9)
    game.push("a", "a", pad=7)
    assert "unplugged" in game.text
    assert moves(game) == "4333"
    game.push("right", "a", "a", pad=11)
    assert moves(game) == "43334"


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
def test_sdls_own_controllers_are_mapped_and_can_be_plugged_in_and_out(game):
    loaded = Path("/proc/self/maps").read_text().splitlines()
    sdl = ctypes.CDLL(next(line[line.index("/") :] for line in loaded if "libSDL2-" in line))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # This window has no focus.

    def plug_in():
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        game.wait(0.1)
        joystick = sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index))
        return index, ctypes.c_void_p(joystick)

    def work(change, pad, part, amount):
        for value in (amount, 0):
            change(pad, part, value)
            game.wait(0.2)

    def press_a(pad):
        work(sdl.SDL_JoystickSetVirtualButton, pad, pygame.CONTROLLER_BUTTON_A, 1)

    game.app.gamepads.switch_on()
    if pygame.joystick.get_count():
        pytest.skip("a real controller is plugged in")
    game.start("human")
    first_index, first = plug_in()
    press_a(first)
    second_index, second = plug_in()
    press_a(first)
    work(sdl.SDL_JoystickSetVirtualAxis, second, pygame.CONTROLLER_AXIS_LEFTX, 32_000)
    press_a(second)
    assert moves(game) == "45"
    for index in (second_index, first_index):
        sdl.SDL_JoystickDetachVirtual(index)
    game.wait()
    assert "Hint | H" in game.text
