"""Games from elsewhere: kept from the player's side, and counted only where they should be."""

import oracle
import pygame
import pytest
from sessions import history, report
from stored import execute

from game.database.database import SAVES_FILE
from game.play.sides import Sides
from game.rules.notation import parse_moves
from game.rules.notation.boards import emoji_board
from game.rules.position import Colour
from game.rules.size import STANDARD

RED_WINS = "443553215466633224"
MISSED_BLOCK = "1212121"  # By Red.


def paste(game, text):
    pygame.scrap.put_text(text)
    game.press("ctrl+v")


def bring(game, moves, side, name=""):
    paste(game, moves)
    game.click(f"own-side:{side}")
    game.type(name)
    game.press("return")


def kept(game):
    games = (x for x in history(game.session) if x.is_brought)
    return [(str(x.position), Sides.of(x).you.value, x.other_seat.name) for x in games]


def mistakes_by(saves):
    return {puzzle.position.mover for puzzle in saves.puzzles.own()}


def test_the_loser_gets_a_review_of_their_own_error_and_keeps_the_game(launch, run):
    game = launch()
    bring(game, RED_WINS, "yellow", "Dana")
    assert (game.scene, game.app.scene.ply % 2) == ("Review", 1)
    assert game.control("try-again").enabled
    assert {"You", "Dana"} <= {*game.text.split(" | ")}
    game.press("escape")
    assert game.scene == "Menu"
    game = launch()
    game.visit("History")
    assert "Lost | v Dana" in game.text
    assert "played elsewhere" in game.text
    game.press("return")
    assert (game.scene, game.app.scene.ply % 2) == ("Review", 1)
    assert run("games").lines[0].split()[:3] == [RED_WINS, "red", "human"]
    assert run("players").lines == ["Player 1"]


@pytest.mark.parametrize(
    "answer",
    [
        lambda game: [game.click("Red"), game.click("Dana")],
        lambda game: [game.tap("Red"), game.tap("Dana")],
        lambda game: game.press("right", "return", "down", "return"),
        lambda game: game.push("right", "a", "a"),
    ],
    ids=["mouse", "touch", "keys", "controller"],
)
def test_a_name_that_was_used_before_takes_one_press(game, answer):
    bring(game, "4455", "yellow", "Dana")
    paste(game, MISSED_BLOCK)
    answer(game)
    assert (game.scene, kept(game)[0]) == ("Review", (MISSED_BLOCK, "red", "Dana"))


def test_a_controller_can_spell_a_name(game):
    paste(game, "4455")
    game.push("a", "a", "right", "a", "start")
    assert kept(game) == [("4455", "yellow", "Ab")]


def test_typing_finds_an_older_name(game):
    for column, name in enumerate(("Dana", "Bo", "Cy", "Ed", "Flo"), start=1):
        bring(game, f"4{column}", "red", name)
    paste(game, "4455")
    game.press("return")
    assert "Flo" in game.text
    assert "Dana" not in game.text
    game.type("d")
    assert "Dana" in game.text


def test_neither_and_cancel_keep_nothing(game, reopen):
    paste(game, MISSED_BLOCK)
    game.press("return", "escape", "escape")
    assert game.scene == "Menu"
    paste(game, MISSED_BLOCK)
    game.click("Neither")
    assert (game.scene, kept(game), mistakes_by(reopen())) == ("Review", [], set())


def test_it_feeds_mistakes_and_counts_for_nothing_else(game, reopen, saves):
    bring(game, MISSED_BLOCK, "red")
    bring(game, "4455362", "yellow")
    found, store = report(game.session), reopen()
    assert Colour.RED in mistakes_by(store)
    won, lost = store.games.recent_mistakes(5)
    assert not won
    assert found.commonest_mistake.chapter.value in lost
    assert store.games.recent_mistakes(1) == [won]
    assert (found.trophies, found.accuracies, store.games.rival_wins()[STANDARD]) == ({}, [], [])
    assert not any(store.games.records()[STANDARD])
    assert not any(game.session.profile.tally.since_launch())
    assert store.learner.recall().knowledge().state_count == 0
    assert execute(saves, "SELECT sum(preset_moves) FROM games") == [(0,)]


def test_bringing_it_again_corrects_the_side_and_the_name(game, reopen):
    bring(game, MISSED_BLOCK, "red", "Dnaa")
    paste(game, MISSED_BLOCK)
    assert "in your History already" in game.text
    game.press("return", "return")
    assert kept(game) == [(MISSED_BLOCK, "red", "Dnaa")]
    bring(game, MISSED_BLOCK, "yellow", "Dana")
    assert kept(game) == [(MISSED_BLOCK, "yellow", "Dana")]
    assert Colour.RED not in mistakes_by(reopen())
    assert reopen().games.other_names() == ["Dana"]


def test_an_unfinished_game_is_kept_and_never_continued(launch):
    game = launch()
    game.start("human", "11")
    game.press("escape")
    bring(game, "44553", "red")
    game = launch()
    assert str(game.session.profile.game_to_continue.position) == "11"
    game.visit("History")
    assert kept(game)[0] == ("44553", "red", "Guest")
    assert [x.name for x in game.app.controls() if x.title == "Continue"] == ["continue:2"]


@pytest.mark.parametrize("name", ["{0 O'H\"%s", "שרה", "Player 1", "007"])
def test_a_name_stays_text(launch, name):
    game = launch()
    bring(game, RED_WINS, "yellow", name)
    game.press("b", "home")
    game = launch()
    game.visit("History")
    assert kept(game) == [(RED_WINS, "yellow", name)]
    assert name in game.text or name[::-1] in game.text


def test_each_player_keeps_their_own_and_a_removal_erases_it(game, saves):
    people = game.session.people
    bring(game, RED_WINS, "yellow", "Dana")
    game.back_to_menu()
    people.switch_to(sam := people.add("Sam"))
    bring(game, RED_WINS, "red", "Quillon")
    assert kept(game) == [(RED_WINS, "red", "Quillon")]
    game.back_to_menu()
    people.remove(sam)
    people.finish_removals()
    assert kept(game) == [(RED_WINS, "yellow", "Dana")]
    assert b"Quillon" not in (saves / SAVES_FILE).read_bytes()


def test_it_is_rescued_from_a_damaged_file_and_still_off_the_record(launch, saves, reopen):
    bring(launch(), RED_WINS, "yellow", "Dana")
    file = saves / SAVES_FILE
    file.write_bytes(b"x" * 16 + file.read_bytes()[16:])
    assert kept(launch()) == [(RED_WINS, "yellow", "Dana")]
    assert [*saves.glob("*.damaged-*")]
    assert not any(reopen().games.records()[STANDARD])


def test_progress_assesses_one_whose_review_was_cut_short(launch, saves, reopen):
    bring(launch(), MISSED_BLOCK, "red")
    execute(saves, "UPDATE games SET mistakes = NULL")
    game = launch()
    game.click("section:progress")
    assert "Your commonest mistake" in game.text


def test_a_game_that_is_entered_survives_escape_and_can_be_kept(game):
    game.visit("History")
    game.click("Enter a game")
    game.press(*"121212", "escape")
    assert "Your moves stay in Analysis" in game.text
    game.back_to_menu()
    game.visit("Analysis")
    game.press("1", "return", "right", "return", "return")
    assert (game.scene, kept(game)) == ("Review", [(MISSED_BLOCK, "red", "Guest")])
    game.press("end", "a", "r")
    assert game.scene == "Analysis", "the game under review is not offered for keeping"
    game.press("escape", "escape")
    game.click("more")
    game.click("Clear")
    assert game.app.scene.board.position.ply == 0


def test_a_final_board_shows_its_trap_as_a_guess_and_keeps_nothing(game, reopen):
    played = parse_moves(RED_WINS)
    paste(game, emoji_board(played))
    assert game.focus == "Show the trap"
    game.press("return", "home")
    assert game.app.scene.motion.shown.ply == played.ply - 3
    assert "This order is a guess" in game.text
    game.press("end")
    assert oracle.grid_after(game.app.scene.motion.shown.moves) == oracle.grid_after(played.moves)
    assert (kept(game), mistakes_by(reopen())) == ([], set())


def test_moves_played_on_from_a_board_are_reviewed_without_being_kept(game):
    paste(game, emoji_board(parse_moves("44553")))
    game.press("1", "r", "home")
    assert (game.scene, game.app.scene.ply, kept(game)) == ("Review", 5, [])
