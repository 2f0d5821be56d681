"""Boards of other sizes, pasted and set up in the window."""

import oracle
import pygame
import pytest
from forms import BOARD_FORMS, drawn

from game.rules.notation import parse_moves
from game.rules.position import Position
from game.rules.size import LARGEST, STANDARD, Size

SMALL = Size(5, 4)


def paste(game, text):
    pygame.scrap.put_text(text)
    game.press("ctrl+v")


def shown(game):
    return game.app.scene.motion.shown


@pytest.mark.parametrize(
    "choose",
    [
        lambda game: game.click("choose-board:8x7"),
        lambda game: game.tap("choose-board:8x7"),
        lambda game: game.press("right", "return"),
        lambda game: game.push("right", "a"),
    ],
    ids=["mouse", "touch", "keys", "controller"],
)
def test_moves_that_do_not_fit_the_chosen_board_ask_which_it_was(game, choose):
    game.session.preferences.change(board="5x4")
    paste(game, "4473")
    assert (game.scene, "'7' is not a column" in game.text) == ("WhichBoard", True)
    choose(game)
    assert (game.scene, shown(game)) == ("WhichSide", parse_moves("4473", LARGEST))
    assert game.session.settings.size == SMALL


def test_the_question_can_be_cancelled_or_replaced_and_leads_to_whose_turn(game):
    paste(game, "448")
    paste(game, drawn("XO.")(oracle.grid_after([3, 3, 4, 2], 7, 5)))
    game.press("return")
    assert (game.scene, shown(game).size) == ("WhoseTurn", Size(7, 5))
    game.press("escape")
    paste(game, "448")
    game.press("escape")
    assert game.scene == "Menu"


def test_a_dropped_file_with_a_picture_opens_on_its_own_board(game, tmp_path):
    grid, file = oracle.grid_after([7, 7, 0], 8, 7), tmp_path / "board.txt"
    file.write_text(BOARD_FORMS["boxes"](grid), "utf-8")
    game.post(pygame.DROPFILE, file=str(file))
    game.wait()
    assert (game.scene, oracle.grid_of(shown(game))) == ("Analysis", grid)


def test_the_editor_has_the_board_that_it_was_opened_with(game):
    paste(game, drawn("XO.")(oracle.grid_after([0], 5, 4)))
    game.click("set-up")
    game.click("Clear")
    for colour in ("Yellow", "Red", "Yellow", "Red", "Yellow"):  # One too many.
        game.click(colour)
        game.click_column(5, row=1)
    game.click("done")
    assert shown(game) == Position.after([4] * 4, SMALL)


def test_a_paste_in_the_editor_brings_its_board_and_undo_takes_it_back(game):
    game.visit("Analysis")
    game.click("set-up")
    paste(game, "8 (8x7)")
    assert shown(game).size == LARGEST
    game.press("u")
    assert shown(game).size == STANDARD
    paste(game, "8 (8x7)")
    game.click("done")
    assert shown(game) == Position.after([7], LARGEST)
