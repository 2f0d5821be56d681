"""A family at one computer."""

import pygame
import pytest


def add(game, name):
    game.click("Add a player")
    game.type(name)
    game.press("return")


def names(game):
    return [person.name for person in game.session.people.everyone]


def test_a_new_player_starts_afresh_and_is_there_at_the_next_launch(launch):
    game = launch()
    game.press("return", "1", "escape", "p")
    add(game, "Mum 1")
    assert not game.session.settings.muted, "M is a letter here"
    assert (game.scene, game.focus) == ("Menu", "Play")
    game = launch()
    game.press("return")
    assert "Mum 1 | Learner | 0 | 0 | Your turn" in game.text
    game.press("escape", "p")
    game.click("Player 1")
    assert game.focus == "Continue"


def test_a_name_is_edited_like_any_text(game):
    game.press("p")
    game.click("Rename")
    game.type("nna")
    game.press("home", "delete", then_wait=0)
    game.type("A")
    game.press("end", "left", "backspace", then_wait=0)
    pygame.scrap.put_text("d\n")
    game.press("ctrl+v", "return")
    assert (game.scene, names(game)) == ("Players", ["Ada"])


@pytest.mark.parametrize(
    ("name", "complaint"), [("  ", "at least one letter"), ("PLAYER 1", "Another player has")]
)
def test_a_bad_name_is_explained_and_nothing_is_added(game, name, complaint):
    game.press("p")
    add(game, name)
    assert complaint in game.text
    game.press("escape")
    assert names(game) == ["Player 1"]


def test_removing_a_player_asks_first(game):
    game.press("p")
    assert not game.control("Remove").enabled
    add(game, "Ana")
    game.press("p")
    for refusal in ("return", "escape"):
        game.click("remove:first")
        assert "Remove Player 1?" in game.text
        game.press(refusal)
        assert (game.scene, names(game)) == ("Players", ["Player 1", "Ana"])
    game.click("remove:first")
    game.click("Remove for good")
    assert names(game) == ["Ana"]


def test_two_named_players_take_turns_to_start_and_keep_a_score(game):
    game.press("p")
    add(game, "Ana")
    for name in ("A friend", "Play", "Here", "choose-guest"):
        game.click(name)
    add(game, "Ben")
    game.press("return", *"1212121")
    assert "Ana wins" in game.text
    game.press("n")
    assert "Ben to play" in game.text
    game.press(*"71212121")
    assert "0 drawn | Ana | Ben | 2 | 0" in game.text
    game.press("n")
    assert "Wins, all time | Ana: 2\nBen: 0\nDraws: 0" in game.text
    game.press("escape")
    game.visit("History")
    assert game.text.count("Won | v Ben") == 2
    game.press("escape")
    assert "Ben | 2 | 0 | 0" in game.text
    game.press("escape", "p")
    game.click("Ben")
    game.visit("History")
    assert game.text.count("Lost | v Ana") == 2


@pytest.mark.parametrize("name", ["{name} {0} %s {", "小明 🙂", "\u0301\u200d.", "W" * 3000, "You"])
def test_any_name_is_shown_as_text_and_stays_in_its_place(launch, name):
    game = launch(size=(800, 600))
    people = game.session.people
    people.rename(people.current, name)
    game.click("A friend")
    for keys in (
        "",
        ["n", "return"],
        "1212127",
        "2",
        "r",
        "b",
        ["escape"] * 2,
        "p",
        ["tab", "return"],
    ):
        game.press(*keys)
        assert name[:3] in game.text or game.scene == "Naming", game.scene
        for text, taken, room in game.app.last_canvas.written:
            assert room.inflate(2, 8).contains(taken), (game.scene, text)
    assert game.scene == "Naming"


@pytest.mark.parametrize(
    ("name", "heading"),
    [("Alexandria Wolfeschlegel", "Alexandria… wins"), ("Learner", "“Learner” wins")],
)
def test_a_name_neither_hides_the_result_nor_passes_for_an_opponent(game, name, heading):
    game.session.people.rename(game.session.people.current, name)
    game.start("human", "121212")
    game.press("1")
    assert heading in game.text
