"""Help shows the rules in pictures, and the keys of the screen that the player came from."""

import oracle
import pytest

from game.ui.controls.devices import Device
from game.ui.scenes import help as help_page


def test_the_pictures_show_what_their_words_say():
    ways = set()
    for four in help_page.FOURS:
        (line,) = four.winning_lines()
        ways.add((len({cell.column for cell in line}), len({cell.row for cell in line})))
    assert ways == {(4, 1), (1, 4), (4, 4)}
    *before, block = help_page.BLOCKED.moves
    assert oracle.winning_columns(oracle.grid_after(before), "y") == [block]


@pytest.mark.parametrize(
    ("place", "listed", "left_out"),
    [
        ("Puzzles", ("Keys: Puzzles", "H | Nudge", "T | Another theme"), "Undo"),
        ("Analysis", ("Keys: Analysis", "I | How it thinks", "Ctrl+C | Copy moves"), "Hint"),
        ("Course", ("Keys: Game", "1 to 7 | Drop in that column", "H | Hint"), "Nudge"),
    ],
)
def test_it_lists_that_screens_keys_or_else_a_games(game, place, listed, left_out):
    game.visit(place)
    game.press("f1")
    assert [words for words in listed if words not in game.text] == []
    assert left_out not in game.text


def test_it_has_a_games_hidden_keys_and_follows_the_board_and_the_device(game):
    game.click("choose-board:8x7")
    game.start("hard")
    game.press("f1")
    assert all(words in game.text for words in ("1 to 8", "X | Threats", "F11 | Full screen"))
    assert "Read the whole board" not in game.text
    game.press("f2")
    assert "F4 | Read the whole board" in game.text
    game.show_for(Device.GAMEPAD)
    assert ("X | Hint" in game.text, "F11" in game.text) == (True, False)
    game.show_for(Device.TOUCH)
    assert "Tap a column" in game.text
    game.press("escape")
    assert game.scene == "Play"
