import re

import pygame
import pytest
from stored import a_game

from game.database.database import Database
from game.practice.chapters import Chapter
from game.profiles.saves import Saves
from tools.harness.tour import best_column, solve


@pytest.fixture
def lost(game):
    """At the results of a game in which the player failed to block."""
    game.start("normal", "417131")
    game.press("7")
    assert "Normal wins" in game.text
    return game


def saved(saves):
    return Saves(Database(saves, pytest.fail)).games.oldest_first()


def test_a_hint_gives_its_reason_and_is_noted_in_the_history(game):
    game.start("easy", "4433")
    game.press("h", "h")
    assert "makes an open three" in game.text
    game.press("1")
    assert "open three" not in game.text
    game.press("u", "escape")
    game.visit("History")
    assert "4 moves, hints, undo" in game.text


def test_outcomes_stay_on_show_from_move_to_move(game):
    game.start("human")
    game.press("e")
    assert "wins | in 21" in game.text
    game.press("4")
    assert game.text.count("loses | in") == 7


def test_a_review_opens_on_the_blunder_and_hides_the_answer_until_asked(lost):
    lost.press("r")
    assert "Move 7: missed block" in lost.text
    assert "left Normal's four in column 1 unblocked. You went from a win to a loss." in lost.text
    assert "Best" not in lost.text
    lost.press("b")
    assert "After column 1" in lost.text
    lost.press("left", "left")
    assert "Move 5:" in lost.text
    lost.click("move:2")
    assert "Move 2:" in lost.text


def test_trying_again_and_playing_on_change_neither_the_game_nor_the_tally(lost, saves):
    before = saved(saves)
    lost.press("r", "t", "6")
    assert "Not that one" in lost.text
    assert lost.app.scene.exercise.position.winner
    lost.press("r", "1")
    assert "Well done" in lost.text
    lost.press("p")
    while lost.scene == "Play":
        lost.press(str(lost.app.scene.match.position.legal_columns()[0] + 1))
    assert lost.session.profile.tally.since_launch() == (0, 1, 0)
    assert saved(saves)[0] == before[0]
    assert [each.is_practice for each in saved(saves)] == [False, True]


def test_leaving_in_the_middle_of_an_analysis_stops_it(game, tmp_path):
    (tmp_path / "game.txt").write_text("44532211")
    game.runs_jobs = False
    game.post(pygame.DROPFILE, file=str(tmp_path / "game.txt"))
    game.frame()
    game.session.workers.imports.run_pending()
    game.wait()
    game.click("Neither")
    assert game.scene == "Review"
    game.press("escape")
    game.session.settle()
    assert game.session.coach.scores(game.session.matches.current.position) is None


def test_free_analysis_and_the_clipboard(game):
    game.visit("Analysis")
    game.press("4", "4", "3", "3")
    assert "Yellow wins in 2 moves" in game.text
    game.press("u", "ctrl+c", "escape", "ctrl+v")
    assert pygame.scrap.get_text() == "443"
    game.click("Neither")
    assert game.scene == "Review"
    game.press("end", "a", "1")
    assert str(game.app.scene.board.position) == "4431"


@pytest.mark.parametrize(
    ("text", "message"), [("4449", "move 4: '9' is not a column"), ("", "there are no moves")]
)
def test_bad_text_gets_the_readers_message_and_changes_nothing(game, text, message):
    game.start("human", "44")
    pygame.scrap.put_text(text)
    game.press("ctrl+v")
    assert message in game.text
    assert (game.scene, str(game.session.matches.current.position)) == ("Play", "44")


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_dropping_something_unreadable_is_explained(game, tmp_path, name):
    game.post(pygame.DROPFILE, file=str(tmp_path / name))
    game.wait()
    assert "it is not a file" in game.text


def test_with_no_clipboard_the_moves_are_shown_instead(game, monkeypatch):
    def refuse(*_):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    monkeypatch.setattr(pygame.scrap, "get_text", refuse)
    game.visit("Analysis")
    game.press("4", "5", "ctrl+c")
    assert "The moves are 45" in game.text
    game.click("Notice")
    game.press("ctrl+v")
    assert "The clipboard cannot be read" in game.text


def test_a_puzzle_is_solved_and_the_next_one_failed(game):
    game.visit("Puzzles")
    assert "1,200 | Rating" in game.text
    solve(game)
    assert re.search(r"1,[3-9]\d\d \| Rating \| 1/[\d,]+ \| Solved \| 1 \| In a row", game.text)
    game.press("return", "h")
    assert ("Column" in game.text, "1 | In a row" in game.text) == (False, True)
    game.click("Answer")
    assert f"Column {best_column(game) + 1}" in game.text
    assert "0 | In a row" in game.text


def test_each_paste_replaces_or_clears_the_last_ones_message(game):
    for text, message in (("x", "'x' is not"), ("9", "'9' is not"), ("4, 4", "2 moves")):
        pygame.scrap.put_text(text)
        game.press("ctrl+v", then_wait=0.1)
        assert message in game.text
    assert "Cannot read" not in game.text


def test_a_wrong_try_gets_one_reply_and_its_reason(game):
    game.visit("Puzzles")
    exercise, motion = game.app.scene.exercise, game.app.scene.motion
    scores = game.session.coach.scores(exercise.start)
    slow_loss = max((s, c) for c, s in enumerate(scores) if s is not None and s <= 0)[1]
    game.press(str(slow_loss + 1), then_wait=0.3)
    assert motion.shown.ply == exercise.start.ply + 1
    game.wait(3)
    assert motion.shown.ply == exercise.start.ply + 2
    assert f"Column {slow_loss + 1} does not win. " in game.text
    assert f"column {motion.shown.moves[-1] + 1}" in game.text


def test_show_me_plays_the_line_and_leaves_the_game_alone(game):
    game.start("human", "445")
    game.press("w")
    assert game.scene == "Play"
    game.press("h", "h", "w")
    assert "stops Player 1's open three" in game.text
    assert "What could happen otherwise" in game.text
    seen = set()
    for _ in range(30):
        game.wait(0.5)
        seen.add(str(game.app.scene.motion.shown))
    assert seen >= {"4454", "44543", "445432", "4454326", "4453"}
    assert "That is why you play column 3 instead." in game.text
    game.press("left")
    assert "Player 1 makes four in a row." in game.text
    game.press("escape")
    assert (game.scene, str(game.app.scene.motion.shown)) == ("Play", "445")


def test_threats_have_a_switch_in_play_and_another_for_study(lost):
    lost.press("r", "x")
    assert "would make four here" in lost.text
    lost.press("a")
    assert "would make four here" in lost.text
    lost.back_to_menu()
    lost.start("human", "44")
    assert "would make four here" not in lost.text
    assert not lost.session.matches.current.game.used_hints
    lost.press("x")
    assert "would make four here" in lost.text
    assert lost.session.matches.current.game.used_hints


def test_a_switch_that_was_left_on_costs_no_trophy_in_silence(game):
    game.session.preferences.change(show_threats=True)
    game.start("easy")
    assert not game.session.matches.current.game.used_hints
    game.press("4")
    assert "this game earns no trophy" in game.text


def test_a_review_leads_to_the_chapter_on_its_mistake_and_back(lost):
    lost.press("r", "c")
    assert "2. Blocking" in lost.text
    lost.press("return", "escape")
    assert "Move 7: missed block" in lost.text


def test_progress_names_the_commonest_mistake_and_offers_its_chapter(launch, saves):
    Saves(Database(saves, pytest.fail)).games.save(a_game("41713171", "easy"))
    game = launch()
    game.click("section:progress")
    assert "Leaving a four unblocked | in 1 of 1 recent game" in game.text
    game.click("chapter")
    assert "2. Blocking" in game.text


def test_a_chapter_is_worked_through_by_keys_and_stays_done(launch):
    game = launch()
    game.visit("Course")
    game.press("return", "return")
    for task in game.session.profile.course.tasks_of(Chapter.RULES):
        assert "Make four in a row." in game.text
        game.press(task.answers[0], "return")
    assert "2. Blocking" in game.text
    game = launch()
    game.visit("Course")
    assert "5/5" in game.text
    assert "2. Blocking | Continue" in game.text


def test_the_finished_course_offers_a_game_against_perfect(game):
    game.visit("Course")
    for task in game.session.profile.course.syllabus.tasks:
        game.session.profile.course.record(task)
    game.wait()
    game.press("return", "4")
    assert (game.scene, game.session.matches.current.game.opponent_name) == ("Play", "perfect")
    assert game.session.matches.current.position.moves[0] == 3


def test_the_timelines_bars_are_up_while_yellow_wins_and_down_while_red_does(lost):
    def paint_at(ply, drop):
        point = lost.control(f"move:{ply}").area.move(0, drop).center
        return lost.window.surface.get_at([round(x * lost.app.layout.scale) for x in point])

    lost.press("r", "home")
    theme = lost.app.last_canvas.theme
    assert paint_at(1, -6) == paint_at(6, -6) == pygame.Color(theme.yellow) != paint_at(6, 6)
    assert paint_at(8, 6) == pygame.Color(theme.red) != paint_at(8, -6)


def test_a_set_of_puzzles_takes_the_place_of_a_theme_and_is_kept(launch):
    game = launch()
    game.visit("Puzzles")
    for name in ("Zugzwang", "Win in 2"):
        game.click("choose-puzzles")
        game.click(name)
        game = launch()
        game.visit("Puzzles")
        assert f"Puzzles: {name}" in game.text
