"""The Settings screen."""

import pytest


def test_s_opens_settings_from_the_menu(game):
    game.press("s")
    assert game.scene == "Settings"


@pytest.mark.parametrize(
    ("name", "setting", "value", "explanation"),
    [
        ("Light", "theme", "light", "Pick the colours"),
        ("Shapes on the discs", "disc_shapes", True, "Each side gets a shape"),
        ("Reduced motion", "reduced_motion", True, "keep still"),
        ("Simple words", "simple_words", True, "Short sentences"),
        ("Read aloud", "read_aloud", True, "A voice reads"),
        ("Play by ear", "by_ear", True, "A voice tells every move"),
        ("Mute", "muted", True, "sounds off"),
    ],
)
def test_a_tap_changes_a_setting_and_the_coach_explains_it(game, name, setting, value, explanation):
    game.press("s", then_wait=0.5)
    game.tap(name, then_wait=0)
    assert getattr(game.session.settings, setting) == value
    assert explanation in game.text


def test_tab_reaches_every_setting_and_each_has_words_of_its_own(game):
    game.press("s", then_wait=0.5)
    heard = {}
    for _ in range(14):
        (heard[game.focus],) = game.app.last_canvas.said
        game.press("tab", then_wait=0)
    assert len(heard) == 14
    assert len({*heard.values()}) == 12, "only the three themes share theirs"


def test_the_volume_turns_both_ways_by_pointer_and_by_keys_and_stops_at_its_ends(game):
    game.session.preferences.change(volume=90)
    game.press("s", then_wait=0.5)
    area, volumes = game.control("volume").area, []
    for across in (area.right - 30, area.right - 30, area.left + 30):
        game.click_at((across, area.centery), then_wait=0.1)
        volumes.append(game.session.settings.volume)
    game.press("left", "left", "right", then_wait=0)
    assert (*volumes, game.session.settings.volume) == (100, 100, 90, 80)


def test_the_relay_is_a_setting_that_is_checked_and_kept(launch):
    game = launch()
    game.visit("Settings")
    game.click("relay")
    game.type("localhost")
    game.press("return")
    assert "A relay looks like ws://" in game.text
    game.press("ctrl+a")
    game.type("ws://localhost:4000/v1")
    game.press("return")
    assert game.scene == "Settings"
    assert game.session.profile.saves.settings.load().relay == "ws://localhost:4000/v1"
