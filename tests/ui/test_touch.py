"""Touch alone, as the pointer events that SDL makes from a finger."""

import pygame

from game.ui.board.geometry import Geometry


def hole(game, column, row=2):
    return pygame.Vector2(Geometry(game.app.layout).centre(column - 1, row)) * game.app.layout.scale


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
    game.tap("theme:night")
    before = bytes(game.window.surface.get_buffer())
    for _ in range(2):
        game.tap("disc-shapes")
    game.tap("theme:night")
    assert bytes(game.window.surface.get_buffer()) == before


def test_a_name_can_be_written(game):
    for name in ("players", "add-player", "letter:í", "letter:ñ", "letter:i", "erase", "save-name"):
        game.tap(name)
    game.tap("done")
    assert game.session.people.current.name == "Íñ"


def test_normals_lines_for_a_column_need_no_hover(game):
    game.visit("How it thinks")
    for name, column in (("branch:0-1", 1), ("branch:0-7", 7)):
        game.tap(name)
        assert f"Column {column} is worth" in game.text
