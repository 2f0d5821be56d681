"""Other boards in the window."""

import pytest
from stored import execute

from game.rules.notation import parse_moves
from game.rules.size import LARGEST, OFFERED, SIZES, STANDARD, Size
from game.ui.board.geometry import Geometry
from game.ui.drawing.layout import layout_for
from tools.harness.boards_tour import other_boards

SMALL = Size(5, 4)


def beat(game, opponent):
    """Plays the solver's moves, in new games, until one is won."""
    for _ in range(12):
        game.back_to_menu()
        game.start(opponent)
        match = game.app.scene.match
        while game.scene == "Play":
            scores = game.session.coach.scores(match.position)
            game.press(str(scores.index(max(x for x in scores if x is not None)) + 1))
        if match.game.is_won_here:
            return
    pytest.fail(f"never beat {opponent}")


@pytest.mark.parametrize("window", [(800, 600), (1920, 1080), (700, 1200)])
def test_every_board_fills_the_stage_one_way_or_the_other(window):
    layout = layout_for(window)
    for size in SIZES:
        whole = Geometry(layout, size).whole
        assert layout.stage.inflate(2, 2).contains(whole), size
        assert max(whole.width / layout.stage.width, whole.height / layout.stage.height) > 0.97


def test_the_board_is_chosen_by_mouse_key_touch_and_controller_and_kept(launch):
    game = launch()
    game.click("choose-board:5x4")
    assert game.session.settings.size == SMALL
    game.press("b")
    assert game.session.settings.size == Size(6, 5)
    game.tap("choose-board:7x6")
    assert game.session.settings.size == STANDARD
    game.app.scene.focus.name = "choose-opponent:human"
    game.push("up", "right", "right", "a")
    assert game.session.settings.size == launch().session.settings.size == LARGEST


@pytest.mark.parametrize("size", [OFFERED[0], OFFERED[-1]], ids=str)
@pytest.mark.parametrize("opponent", ["learner", "rival", "easy", "normal", "hard", "perfect"])
def test_each_opponent_answers_on_other_boards_and_the_game_is_continued(launch, size, opponent):
    game = launch()
    game.click(f"choose-board:{size}")
    game.start(opponent)
    game.click_column(size.width)
    game.press(str(size.width + 1), "u", "y")
    position = game.app.scene.match.position
    assert (position.size, position.ply, position.moves[0]) == (size, 2, size.width - 1)
    game.back_to_menu()
    game.press("b")
    game = launch()
    game.click("continue")
    assert game.app.scene.match.position == position
    game.press("n")
    assert game.app.scene.match.position.size == size


def test_records_and_rivals_level_are_each_boards_own_and_trophies_are_not_won(launch):
    game = launch()
    game.click("choose-board:6x5")
    beat(game, "rival")
    for profile in (game.session.profile, (game := launch()).session.profile):
        assert profile.tally.on(Size(6, 5)).lifetime("rival").won == 1
        assert not any(profile.tally.on(STANDARD).lifetime("rival"))
        assert profile.levels[Size(6, 5)].strength > profile.levels[STANDARD].strength == 5
    game.click("choose-opponent:rival")
    assert "Your record on 6x5" in game.text
    game.click("section:progress")
    assert game.session.profile.progress.report.trophies == {}


def test_mistakes_on_another_board_become_no_puzzles_or_cards(game, saves):
    game.click("choose-board:6x5")
    game.start("perfect")
    while game.scene == "Play":
        game.press(str(game.app.scene.match.position.legal_columns()[0] + 1))
    game.wait()
    assert [execute(saves, f"SELECT * FROM {x}") for x in ("own_puzzles", "added_cards")] == [
        [],
        [],
    ]


def test_todays_game_is_on_the_standard_board(game):
    game.click("choose-board:5x4")
    game.start("rival")
    game.press("3")
    assert game.session.matches.against_rival(rival_starts=False).game.size == STANDARD


def test_the_coach_and_perfect_say_when_it_is_too_early(game):
    seen = {}
    for name in other_boards(game):
        game.wait()
        seen[name] = game.text
    assert "Soon I am perfect" in seen["menu-large-board"]
    assert "too early to be sure" in seen["too-early"]
    assert "not graded" in seen["review-ungraded"]


def test_the_ear_is_told_the_size_and_can_read_the_last_column_and_row(game):
    game.click("choose-board:8x7")
    game.press("f2")
    game.start("human", "8888888")
    assert "8 columns, 7 rows." in game.listen()
    game.press("alt+7")
    assert game.listen() == "Row 7: " + "empty, " * 7 + "Yellow."
    game.press("ctrl+8")
    assert game.listen().startswith("Column 8: Yellow, Red,")


@pytest.mark.parametrize("is_simple", [False, True])
def test_an_early_slip_can_be_tried_again_in_a_practice_game(game, is_simple):
    game.session.preferences.change(board="8x7", simple_words=is_simple)
    game.start("human", "45454511")
    game.press("4", "r")
    game.click("try-again")
    practice = game.app.scene.match.game
    assert (str(practice.position), practice.size, practice.is_practice) == (
        "4545451",
        LARGEST,
        True,
    )


def test_bare_moves_that_fit_the_standard_board_too_are_asked_about(game):
    game.click("choose-board:8x7")
    game.visit("Analysis")
    game.post_drop("4453")
    game.wait()
    assert "This fits more than one board" in game.text
    game.click("7 columns, 6 rows.")
    assert game.app.scene.board.position == parse_moves("4453")
