"""The faces, the score, the sections, and what a result announces."""

import pygame
import pytest

from game.ui.board.geometry import Geometry
from game.ui.figures.scoreboard import face_area
from tools.harness.tour import play_well


def picture(game, area):
    return pygame.image.tobytes(
        game.window.surface.subsurface(game.app.last_canvas.pixel_rect(area)), "RGB"
    )


def opponents_face(game):
    return picture(
        game, face_area(game.app.layout.game_panel.scoreboard, is_host=False).inflate(-40, -40)
    )


def in_view(game):
    return [control.title for control in game.app.controls() if control.takes_focus]


def test_play_has_few_controls_and_the_rest_are_one_click_away(game):
    game.start("hard")
    few = ["Board", "Hint", "Undo", "Redo", "Options", "New game", "Menu"]
    assert in_view(game) == few
    for opener in ("options", "options:face"):
        game.click(opener)
        rest = {"Rival", "Perfect", "Depth or level", "Thinking", "Outcomes", "Settings", "Help"}
        assert rest < {*in_view(game)}
        assert "0 | 0 | 0 draws" in game.text
        game.press("escape")
        assert in_view(game) == few


def test_the_options_keys_work_while_they_are_closed(game):
    game.start("hard")
    game.press("d", "t", "e")
    settings = game.session.settings
    assert (settings.depth, settings.show_thinking, settings.show_outcomes) == (9, True, True)
    game.press("o", "o", "o")
    assert "Rival 5" in game.text
    game.press("d")
    assert "Rival 6" in game.text
    game.press("s")
    assert game.scene == "Settings"


def test_the_opponent_is_changed_in_mid_game_by_its_face(game):
    game.start("easy", "1212")
    game.click("options")
    game.click("choose-opponent:normal")
    game.click_column(1)
    assert str(game.session.matches.current.position) == "121211"
    assert "I never miss a four. Blocked!" in game.text


def test_going_round_the_opponents_leaves_a_game_against_rival_counting(game):
    game.start("rival")
    game.press("4", "o")
    assert "New opponent: your level and record stay put." in game.text
    game.press(*"ooooo")
    assert "New opponent" not in game.text
    play_well(game)
    assert "Up 5 levels!" in game.text


def test_the_tally_is_against_this_opponent(game):
    game.start("easy")
    play_well(game)
    assert "You | Easy | 1 | 0 | 0 draws" in game.text
    game.press("n", "o")
    assert "You | Normal | 0 | 0 | 0 draws" in game.text


def test_thinking_is_in_the_opponents_voice_off_the_board_and_only_for_its_last_move(game):
    game.start("perfect", "44")
    game.press("t", "1")
    column, stage = (
        game.session.matches.current.position.moves[-1] + 1,
        game.app.last_canvas.pixel_rect(game.app.layout.stage),
    )
    assert f"Why I just played column {column} | Move 4" in game.text
    labels = [taken for text, taken, _ in game.app.last_canvas.written if text.startswith("I ")]
    assert len(labels) >= 7
    assert stage.collidelist(labels) == -1
    game.press("1", then_wait=0.2)
    assert "Why I" not in game.text
    game.wait()
    game.press("u")
    assert "Why I" not in game.text
    assert "I will show my thinking after my next move." in game.text


def test_the_promise_of_thinking_does_not_flash_between_moves(game):
    game.start("normal")
    game.press("t")
    game.press("4", then_wait=0)
    for _ in range(90):
        game.wait(1 / 60)
        assert "I will show" not in game.text
    assert "Why I" in game.text


def test_rival_owns_up_when_it_passes_over_its_best_rated_column(game):
    game.session.preferences.change(show_thinking=True)
    seen = set()
    game.start("rival:9", computer_starts=True)
    for _ in range(20):
        decision = game.session.matches.current.last_decision
        values = {column: rating.number for column, rating in decision.ratings.items()}
        best = max(values, key=values.get)
        is_hunch = values[decision.column] < values[best]
        assert (f"I rated column {best + 1} higher" in game.text) == is_hunch
        seen.add(is_hunch)
        game.press("n")
    assert seen == {True, False}


def test_a_face_shows_what_its_owner_knows_and_perfect_hides_its_wins(game):
    game.session.preferences.change(reduced_motion=True)

    def faces(opponent):
        """At rest, with a win in sight, and with a loss in sight."""
        seen = []
        for moves, key in (("44", "4"), ("1475", "7"), ("4433", "2")):
            game.start(opponent, moves)
            game.press(key)
            seen.append(opponents_face(game))
            game.back_to_menu()
        return [seen.index(each) for each in seen]

    assert faces("hard") == [0, 1, 2]
    assert faces("easy") == [0, 0, 0]
    assert faces("perfect")[:2] == [0, 0]


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_face_moves_as_it_thinks_unless_motion_is_reduced(game, is_reduced):
    game.session.preferences.change(reduced_motion=is_reduced)
    game.runs_jobs = False
    game.start("normal", computer_starts=True)
    looks = {(game.wait(0.1), opponents_face(game)) for _ in range(5)}
    assert (len(looks) == 1) == is_reduced


def test_a_level_and_a_trophy_are_announced_once_and_then_shown_in_progress(launch):
    game = launch()
    game.click("Rival")
    assert "Level 5" in game.text
    game.click("Play")
    play_well(game)
    assert "Level 10 | Up 5 levels!" in game.text
    assert "Contender" in game.text
    game.press("n")
    assert "Rival 10" in game.text
    play_well(game)
    assert "Contender" not in game.text
    game = launch()
    game.click("Progress")
    assert "15 | Your level against Rival" in game.text
    assert "100% | Average accuracy" in game.text
    assert "Rival | 2 | 0 | 0" in game.text
    game.click("Contender")
    assert "Won against Rival 5" in game.text
    game.click("See the game")
    assert game.scene == "Review"


def test_a_level_is_picked_by_clicking_one_spot_and_auto_goes_back(game):
    game.click("Rival")
    dial = game.control("depth").area
    for _ in range(3):
        game.click_at((dial.right - 22, dial.centery))
    game.press("n")
    assert "Rival 8" in game.text
    assert "Your level stays put, as you picked this one." in game.text
    game.press("4", "escape")
    game.visit("History")
    assert "fixed level" in game.text
    game.back_to_menu()
    game.click("Auto")
    assert "Level 5" in game.text
    assert game.session.next_game.opponent.adapts
    game.click("Auto")
    assert game.session.next_game.opponent.picked == 5


def test_a_picked_level_is_kept_for_its_picker_alone(launch):
    game = launch()
    game.click("Rival")
    game.control("depth").step(1)
    people = game.session.people
    people.switch_to(people.add("Ana"))
    game.wait()
    game = launch()
    game.click("Rival")
    assert game.session.next_game.opponent.adapts
    game.press("p")
    game.click("Player 1")
    assert game.session.next_game.opponent.picked == 6


@pytest.mark.parametrize(("opponent", "banner"), [("rival:20", "Rival"), ("hard:4", "Hard")])
def test_a_level_is_not_read_as_a_number_of_wins(game, opponent, banner):
    game.start(opponent, "121272")
    game.press("7")
    game.wait(1)
    assert f"{banner} wins" in game.text


def test_arrows_on_play_go_round_the_faces(game):
    game.press("right", "right", "right", "return")
    assert game.session.matches.current.game.opponent_name == "easy"


def test_a_win_is_praised_and_never_called_a_draw_or_a_loss(game):
    game.start("normal", "11")
    play_well(game)
    assert "| Well won! Move " in game.text
    assert "now " not in game.text


@pytest.mark.parametrize(("moves", "winner"), [("1212121", "Player 1"), ("31212121", "Guest")])
def test_of_two_people_the_winner_is_praised_first(game, moves, winner):
    game.start("human")
    game.press(*moves)
    game.wait(1)
    assert f"Coach | Well won, {winner}! " in game.text


def test_nothing_of_the_results_covers_the_board(game):
    game.start("easy")
    play_well(game)
    canvas = game.app.last_canvas
    holes = canvas.pixel_rect(Geometry(game.app.layout).holes)
    assert "You win!" in game.text
    assert holes.collidelist([taken for _, taken, _ in canvas.written]) == -1
