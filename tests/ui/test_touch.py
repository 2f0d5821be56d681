"""Touch alone, as the pointer events that SDL makes from a finger."""

import pygame

from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.focus import control_at
from tools.harness.tour import tour

# Each has a control of its own elsewhere: in Options, in Set up, on a dial, or on the board.
KEYS_ONLY = {
    do.NEXT_BOARD,
    *(do.DROP_IN, do.FIRST, do.LAST, do.TOOL, do.OPPONENT, do.SETTINGS, do.HELP, do.DEPTH),
    *(do.PREVIOUS_MOVE, do.NEXT_MOVE, do.NEW_GAME),
    *(do.THINKING, do.OUTCOMES, do.THREATS, do.DELETE, do.SELECT_ALL, do.PASTE),
}


def hole(game, column, row=2):
    return pygame.Vector2(Geometry(game.app.layout).centre(column - 1, row)) * game.app.layout.scale


def test_every_scene_has_something_to_touch_for_all_that_it_does(game):
    for view in tour(game):
        game.show_for(Device.TOUCH)
        controls = [each for each in game.app.controls() if each.enabled]
        assert {each.action for each in controls if not each.area} <= KEYS_ONLY, view
        for each in (each for each in controls if each.takes_focus and each.action is not do.BOARD):
            assert control_at(each.area.center, controls) is each, (view, each.name)
        assert any(x.area and x.action in (do.BACK, do.QUIT) for x in controls), view
        assert not any(word in game.text for word in ("Esc", "Ctrl", "Click", "Point at")), view
        game.show_for(Device.KEYBOARD)


def test_a_finger_aims_while_it_is_down_and_drops_where_it_is_lifted(game):
    for name in ("A friend", "Play", "Here", "Play"):
        game.tap(name)
    assert "Tap a column." in game.text
    game.post(pygame.MOUSEBUTTONDOWN, pos=hole(game, 2), button=1, touch=True)
    game.wait()
    assert (game.text[0], str(game.session.matches.current.position)) == ("2", "-")
    for path in ([hole(game, 1)], [hole(game, 2), hole(game, 6)], [hole(game, 3), (1, 1)]):
        game.post_touch(*path)
        game.wait()
    assert str(game.session.matches.current.position) == "16"


def test_nothing_stays_lit_under_a_finger_that_has_gone(game):
    game.session.preferences.change(reduced_motion=True)
    game.tap("section:settings")
    before = bytes(game.window.surface.get_buffer())
    for _ in range(2):
        game.tap("disc-shapes")
    assert bytes(game.window.surface.get_buffer()) == before


def test_a_name_can_be_written(game):
    for name in ("players", "add-player", "letter:í", "letter:ñ", "letter:i", "erase", "save-name"):
        game.tap(name)
    game.tap("done")
    assert game.session.people.current.name == "Íñ"


def test_normals_lines_for_a_column_need_no_hover(game):
    game.visit("How it thinks")
    for name, column in (("branch:0", 1), ("branch:0-7", 7)):
        game.tap(name)
        assert f"Column {column} is worth" in game.text
