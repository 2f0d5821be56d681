"""The Settings screen."""


def test_s_opens_settings_from_the_menu(game):
    game.press("s")
    assert game.scene == "Settings"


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
