"""Watching the Learner learn, being caught by it, and sending it to train."""

import re

from game.lab.free_board import FreeBoard
from game.players.roster import LEARNER, LEVELS, Opponent
from game.rules.position import Position
from game.rules.size import LARGEST, Size
from game.ui.controls import actions as do
from game.ui.scenes.lab.thinking import ThinkingScene


def teach_the_open_three(game):
    game.start("learner", "443355")
    game.press("2")


def test_a_lesson_plays_by_itself_through_the_shape_the_move_and_each_reply(game):
    teach_the_open_three(game)
    assert "2 lost states (+2): losing positions" in game.text
    game.click("Its lesson", then_wait=0.1)
    seen = {}
    while "Replay" not in game.text:
        game.wait(0.5)
        seen[re.search(r"(The \w+|If Red plays column \d) \|", game.text)[1]] = str(
            game.app.scene.motion.shown
        )
    replies = [f"If Red plays column {n}" for n in range(1, 8)]
    assert list(seen) == ["The shape", "The move", *replies, "The lesson"]
    assert (seen["The shape"], seen["The move"]) == ("4433", "44335")
    assert all(seen[f"If Red plays column {n}"][:-1] == f"44335{n}" for n in range(1, 8))
    game.click_column(2)
    assert "That blocks one threat, but Yellow makes four in column 6." in game.text
    game.control("lesson").step(1)
    game.wait()
    assert "Four side by side" in game.text
    game.press("escape")
    assert game.scene == "Results"


def test_it_springs_your_trap_says_so_and_the_game_that_taught_it_is_one_click_away(launch):
    teach_the_open_three(launch())
    game = launch()
    game.visit("History")
    when = next(each for each in game.text.split(" | ") if each[:2].isdigit() and ":" in each)
    game.back_to_menu()
    game.start("learner", "5566", computer_starts=True)
    game.wait(0.1)
    assert "You are in a trap! | Got you, with an open-ended three in a row!" in game.text
    assert f"you taught it to me in our game of {when}." in game.text
    game.press("1")
    assert "It won with a trap that it once fell for" in game.text
    game.click("That game")
    assert (game.scene, str(game.app.scene.motion.shown)) == ("Review", "44335")


def test_a_trap_that_was_undone_is_not_spoken_of(game):
    teach_the_open_three(game)
    game.press("escape")
    game.start("learner", "556", computer_starts=True)
    game.press("6")
    assert "Got you" in game.text
    game.press("u")
    assert "Got you" not in game.text
    assert game.session.matches.current.sprung_trap is None


def test_a_new_rank_is_announced_and_shown_on_the_menu(game):
    assert "My rank" not in game.text
    teach_the_open_three(game)
    assert "Now Pupil" not in game.text
    game.press("escape")
    game.start("learner", "121212")
    game.press("1")
    assert "Now Pupil!" in game.text
    game.press("escape")
    assert "My rank is Pupil." in game.text


def test_training_teaches_it_can_be_stopped_and_leaves_no_trace_in_the_records(launch, reopen):
    game = launch()
    game.visit("Memory")
    game.click("train")
    game.click("start-training", then_wait=0.6)
    assert " of 50" in game.text
    game.click("Stop")
    played = int(game.text.split("Stopped after ")[1].split()[0])
    game.wait()
    assert 2 < played < 50
    assert f"Stopped after {played} games" in game.text
    game.control("length").step(-1)
    game.click("Train more", then_wait=3)
    assert f"Trained for {played + 20} games" in game.text
    game.press("o")
    assert game.control("choose-opponent:normal").is_chosen
    game.press("escape")
    known = game.session.profile.learner.knowledge
    assert len(known.lessons) > 3
    game.click("lesson:1")
    assert "Normal taught it this in training." in game.text
    assert {game.session.profile.tally.lifetime(level.name) for level in LEVELS} == {(0, 0, 0)}
    game = launch()
    assert game.session.profile.learner.knowledge.lessons == known.lessons
    assert (reopen().games.count(), reopen().learner.results()) == (0, [])


def test_training_is_on_the_chosen_board(game):
    game.session.preferences.change(board=str(Size(5, 4)))
    game.visit("Memory")
    game.click("train")
    game.click("start-training", then_wait=0.4)
    assert "Training on 5x4" in game.text
    game.press("escape")
    assert [*game.session.profile.learner.knowledge.states] == [Size(5, 4)]


def test_a_lesson_from_another_board_says_so_in_play_in_memory_and_when_it_is_shown(game):
    teach_the_open_three(game)
    game.back_to_menu()
    game.visit("Memory")
    assert "7x6" not in game.text
    game.back_to_menu()
    game.session.preferences.change(board=str(LARGEST))
    opening, learner = Position.after((6, 6, 5, 5), LARGEST), Opponent(LEARNER)
    game.app.play(game.session.matches.new_game(learner, computer_starts=True, opening=opening))
    game.wait()
    game.wait(0.1)  # For the game that taught it to be looked up.
    assert "in a row! I learned this on 7x6. It is your own trap" in game.text
    game.back_to_menu()
    game.visit("Memory")
    assert "from 7x6" in game.text
    assert "I keep out of 0 lost states on 8x7" in game.text
    game.click("lesson:2")
    assert "It learned this on 7x6. You taught it this" in game.text


def test_the_lab_proves_a_carried_lesson_in_the_eighth_column(game):
    teach_the_open_three(game)
    board = FreeBoard(Position.after((6, 6, 5), LARGEST), 3)
    game.app.open(ThinkingScene(game.app, board, Opponent(LEARNER)))
    game.wait()
    game.click(f"{do.BRANCH.name}:0-1")
    assert "Column 1: lost by rule 2" in game.text
    assert "I learned this on 7x6." in game.text
    game.click(f"{do.BRANCH.name}:2-8")
    assert "Yellow makes four in column 4." in game.text


def test_leaving_the_scene_stops_the_training(game):
    game.visit("Memory")
    game.click("train")
    game.runs_jobs = False
    game.click("start-training", then_wait=0.1)
    game.press("escape")
    game.runs_jobs = True
    game.wait()
    assert game.session.profile.learner.knowledge.state_count == 0


def test_training_shows_the_learners_score_and_not_its_trainers(game):
    game.visit("Memory")
    for name in ("train", "choose-opponent:perfect"):
        game.click(name)
    game.click("start-training", then_wait=0.3)
    won, lost = map(int, re.search(r"(\d+) won · (\d+) lost", game.text).groups())
    assert won < lost
