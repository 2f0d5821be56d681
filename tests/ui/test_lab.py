import re
import shlex
import sys

import oracle
import pygame
import pytest
from forms import BOARD_FORMS, drawn, the_other_way_round
from samples import OPEN_THREE_WIN
from sessions import begin, play

from game.lab.imports import MOST_KIB
from game.players.outside import OutsideOpponent
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import cells_of
from game.ui.scenes.lab.watch import WatchScene

MOVES = parse_moves("4453")
GRID = oracle.grid_after(MOVES.moves)
BOARD = BOARD_FORMS["dots"](GRID)


def paste(game, text):
    pygame.scrap.put_text(text)
    game.press("ctrl+v")


def grid_on_show(game):
    return oracle.grid_after(game.app.scene.motion.shown.moves)


def test_a_paste_in_analysis_stays_there(game):
    game.visit("Analysis")
    paste(game, "1. d1 d2\n2. e1 c1")
    assert (game.scene, game.app.scene.board.position) == ("Analysis", MOVES)
    game.press("u")
    assert str(game.app.scene.board.position) == "445"


def test_a_board_opens_in_analysis_and_its_made_up_moves_stay_out_of_reach(game):
    paste(game, f"Who wins?\n{BOARD}\nX to move")
    assert (game.scene, grid_on_show(game)) == ("Analysis", GRID)
    assert "words round it were ignored" in game.text
    game.press("7", "u", "u", "ctrl+c")
    assert grid_on_show(game) == GRID
    assert "That order is made up" in game.text
    game.click("more")
    game.click("copy-board")
    assert pygame.scrap.get_text() == BOARD_FORMS["emoji"](GRID) + "\n🟡 to move"
    game.press("n")
    assert grid_on_show(game) == oracle.EMPTY
    game.press("ctrl+v")
    assert (game.scene, grid_on_show(game)) == ("Analysis", GRID)


@pytest.mark.parametrize(
    "choose_red",
    [
        lambda game: game.click("Red"),
        lambda game: game.tap("Red"),
        lambda game: game.press("right", "return"),
        lambda game: game.push("right", "a"),
    ],
    ids=["mouse", "touch", "keys", "controller"],
)
def test_it_asks_whose_turn_it_is_when_the_board_does_not_say(game, choose_red):
    paste(game, drawn("🔴🟡⚪")(GRID))
    assert (game.scene, grid_on_show(game)) == ("WhoseTurn", the_other_way_round(GRID))
    choose_red(game)
    assert (game.scene, grid_on_show(game)) == ("Analysis", GRID)
    assert "As red started" in game.text


def test_the_question_can_be_cancelled_or_replaced_and_follows_a_choice_among_games(game):
    paste(game, BOARD)
    paste(game, f"4455\n\n{BOARD}")
    game.press("right", "return")
    assert (game.scene, game.focus) == ("WhoseTurn", "X")
    game.press("escape")
    assert game.scene == "Menu"


def test_dragged_text_is_read_whole_and_only_once(game):
    game.post_drop(BOARD_FORMS["dots"](oracle.grid_after([3, 3, 4])))
    game.wait()
    assert (game.scene, grid_on_show(game)) == ("Analysis", oracle.grid_after([3, 3, 4]))
    game.post_drop("4453")
    game.wait()
    assert game.app.scene.board.position == MOVES


def test_a_paste_in_the_editor_keeps_its_own_side_to_move(game):
    game.visit("Analysis")
    game.press("4", "5")
    game.click("set-up")
    game.click("first-move")
    paste(game, "4453")
    assert "Yellow to move" in game.text


def reviewed_plies(game):
    """The first that can be turned to, and those that are listed."""
    game.press("home", "left")
    return [game.app.scene.ply, *(c.item for c in game.app.controls() if c.action.name == "move")]


def test_a_game_from_a_board_is_never_reviewed_before_it_began_even_after_a_restart(launch):
    game = launch()
    paste(game, BOARD_FORMS["emoji"](oracle.grid_after(parse_moves("443355").moves)))
    game.click("play-from-here")
    game.press("n")
    assert not game.app.scene.match.can_undo
    game.press("2")
    assert (game.scene, "Move 5" in game.text) == ("Results", False)
    game.press("r")
    assert reviewed_plies(game) == [6, 7]
    game = launch()
    game.visit("History")
    game.press("return")
    assert reviewed_plies(game) == [6, 7]
    game.back_to_menu()
    game.visit("Memory")
    game.click(next(c.name for c in game.app.controls() if c.name.startswith("lesson")))
    game.press("g")
    assert reviewed_plies(game) == [6, 7]


def test_play_from_here_takes_either_side_and_returns_to_the_analysis(game):
    game.visit("Analysis")
    game.press("4", "4")
    game.click("play-from-here")
    game.click("choose-opponent:hard")
    game.click("first-move")
    game.press("n")
    match = game.app.scene.match
    assert (str(match.game.computer), match.game.host_colour.value, match.position.ply) == (
        "hard",
        "red",
        3,
    )
    game.press("escape")
    assert (game.scene, str(game.app.scene.board.position)) == ("Analysis", "44")


def test_the_editor_builds_a_board_in_any_order_and_says_when_none_can_be_reached(game):
    game.visit("Analysis")
    game.click("set-up")
    game.press("4", "5")
    assert "neither can be more than one disc ahead" in game.text
    assert not game.control("done").enabled
    game.press("t", "4", "1", "3", "t")
    game.click_column(1, row=0)
    game.press("t")
    game.click_column(1, row=0)
    assert "Yellow to move" in game.text
    game.click("done")
    assert (game.scene, grid_on_show(game)) == ("Analysis", GRID)
    game.click("set-up")
    game.click("first-move")
    assert "Red to move" in game.text
    game.click("done")
    assert grid_on_show(game) == ("", "", "y", "ry", "r", "", "")
    assert "As red started" in game.text


def test_an_editor_that_changes_nothing_keeps_the_real_order(game):
    game.visit("Analysis")
    game.press("4", "4", "5")
    for leave in ("done", "back"):
        game.click("set-up")
        game.press("1", *["u"] * (leave == "done"))
        game.click(leave)
        assert (str(game.app.scene.board.position), game.control("undo").enabled) == ("445", True)


def test_columns_from_zero_are_offered_and_never_assumed(game, tmp_path):
    (tmp_path / "games.txt").write_text("3342\n3340\n0123\n")
    game.post(pygame.DROPFILE, file=str(tmp_path / "games.txt"))
    game.wait()
    assert "from 0 to 6" in game.text
    game.press("escape")
    assert game.scene == "Menu"
    game.post(pygame.DROPFILE, file=str(tmp_path / "games.txt"))
    game.wait()
    game.press("right", "return")
    game.click("Neither")
    game.press("end", "ctrl+c")
    assert (game.scene, pygame.scrap.get_text()) == ("Review", "4451")


def test_a_file_is_read_by_a_worker_and_a_large_one_is_refused(game, tmp_path):
    (tmp_path / "blank.txt").write_text("\n" * 5_000_000)
    game.runs_jobs = False
    game.post(pygame.DROPFILE, file=str(tmp_path / "blank.txt"))
    game.wait()
    assert "blank.txt" not in game.text
    game.runs_jobs = True
    game.wait()
    assert f"Cannot open blank.txt: it is larger than {MOST_KIB} KiB" in game.text


def test_normal_shows_the_number_that_it_plays_by(game):
    game.visit("How it thinks")
    paste(game, "-")
    assert "Column 4 is worth 14" in game.text  # Seven empty lines, counted for each side.
    game.click("branch:0-1")
    assert "Column 1 is worth 6" in game.text
    paste(game, "12121")
    assert "Blocking a four adds 100,000. I play column 1." in game.text


def test_hards_line_leads_to_a_leaf_with_the_value_of_plain_minimax(game):
    game.visit("How it thinks")
    paste(game, "4453")
    game.click("choose-opponent:hard")
    best = max(oracle.column_value(GRID, column, 4) for column in range(7))
    game.press("f", "f", "f", "f")
    own, theirs = map(int, re.search(r"Mine minus Red's is (\d+)\s-\s(\d+)", game.text).groups())
    leaf = grid_on_show(game)
    assert (own, theirs) == (oracle.line_total(leaf, "y", "r"), oracle.line_total(leaf, "r", "y"))
    assert (own - theirs, oracle.discs(leaf)) == (best, 8)
    assert game.text.count("MAX") == game.text.count("MIN") == 2
    game.press("u", "u", "u", "1")
    assert game.app.scene.board.position.ply == 6


def test_the_learner_walks_through_its_whole_proof(game):
    game.visit("How it thinks")
    game.click("choose-opponent:learner")
    assert "I know nothing yet" in game.text
    play(game.session, begin(game.session, "learner", OPEN_THREE_WIN[:-1]), OPEN_THREE_WIN[-1])
    paste(game, "443")
    assert "5 columns are lost" in game.text
    rules = []
    while game.control("follow").title == "Next reply":
        game.press("f")
        rules.append(re.search(r"lost by rule (\d)", game.text)[1])
        assert bool(oracle.fours(grid_on_show(game), "y")) == (rules[-1] == "1")
    assert "".join(rules) == "21111111" * 5
    game.press("f", "f")
    assert ("rule 2" in game.text, "I learned this on" in game.text) == (True, False)


def test_a_click_between_the_branches_of_the_tree_drops_no_disc(game):
    game.visit("How it thinks")
    game.press("o")
    before, branch = game.app.scene.motion.shown, game.control("branch:0-4").area
    game.click_at((branch.centerx, branch.bottom + 4 * branch.height))
    assert game.app.scene.motion.shown == before


def test_watching_pauses_steps_keeps_score_and_saves_nothing(game, reopen):
    game.app.open(WatchScene(game.app, (Opponent.named("learner"), Opponent.named("hard:4"))))
    game.press("space", then_wait=5)
    show = game.app.scene.series
    start = show.position.ply
    game.press("right", "right")
    assert show.position.ply == start + 2 == 4
    game.click("speed")
    game.click("speed")
    game.press("space", then_wait=12)
    won, lost, drawn = show.standings.score
    assert won + lost + drawn >= 3
    assert f"| {won} | {lost} |" in game.text
    assert "You" not in game.text
    game.press("escape")
    saves = reopen()
    assert (saves.games.count(), saves.learner.states()) == (0, [])
    assert not game.session.profile.learner.equipment.memory.knowledge().state_count


def test_a_watched_bot_forfeits_with_its_cause(game):
    bot = OutsideOpponent.running(shlex.join([sys.executable, "-c", 'input(); print("left")']))
    game.app.open(WatchScene(game.app, (bot, Opponent.named("easy"))))
    game.wait(2)
    assert "Your bot forfeits: it answered 'left'" in game.text
    assert game.app.scene.series.standings.score == (0, 1, 0)


def test_analysis_marks_the_column_that_it_advises_wherever_the_aim_is(game):
    game.visit("Analysis")
    game.press("4", "4", "5")
    (advised,) = cells_of(game.app.scene.marks(game.app.last_canvas).advised_cells)
    assert advised in ((2, 0), (5, 0))
    assert f"olumn {advised.column + 1}" in game.text
