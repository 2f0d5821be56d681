"""What a child sees with simple words on, and trying again by touching the board."""

import re
from random import Random

import oracle
import pytest
from samples import random_game

from game.play.game import Game
from game.profiles.stars import stars_in
from game.rules.position import Colour
from game.rules.size import STANDARD
from game.ui.board.geometry import Geometry
from tools.harness.simple_tour import YELLOW_MUST_BLOCK, simple_words
from tools.harness.tour import play_well, solve, through_today

NOT_FOR_A_CHILD = re.compile(r"lost state|%|Down \d|[Aa]ccuracy|Rating|Puzzle rating")
HERE = re.compile(r"\b(here|hier|aquí)[!?.,]|^(Hier|¡?Aquí)")


def lose(game):
    while game.scene == "Play":
        game.press(str(game.session.matches.current.position.legal_columns()[-1] + 1))
    game.wait(2)


def more_views(game):
    """Those where figures would be: a level that falls, cards, chapters and a whole Today."""
    game.session.preferences.change(simple_words=True, show_thinking=True)
    game.start("learner")
    game.press("4")
    yield "thinking"
    game.back_to_menu()
    yield "menu"
    game.start("rival")
    lose(game)
    assert (
        game.session.profile.levels[STANDARD].strengths[-1]
        < game.session.profile.levels[STANDARD].strengths[-2]
    )
    yield "level-lost"
    game.back_to_menu()
    game.visit("History")
    yield "history"
    game.click("game:1")
    yield "review"
    game.back_to_menu()
    game.visit("Course")
    for chapter in ("rules", "blocking", "open-threes", "double-threats", "the-seven"):
        game.click(f"open-chapter:{chapter}", then_wait=0.4)
        yield chapter
        game.press("escape", then_wait=0.1)
    game.back_to_menu()
    game.visit("Openings")
    game.click("learn-card")
    yield "card"
    game.back_to_menu()
    game.click("section:learn")
    yield "learn"
    yield from through_today(game)


@pytest.mark.parametrize(("language", "tours"), [("en", 2), ("de", 1), ("es", 1)])
def test_ten_words_at_most_are_said_at_once_and_here_has_its_mark(launch, language, tours):
    game, heard = launch(size=(800, 600)), set()
    game.speak(language)
    for view in (x for tour in (simple_words, more_views)[:tours] for x in tour(game)):
        canvas = game.app.last_canvas
        said = " ".join(canvas.said)
        heard.add(said)
        # The results' banner, last word and prizes each stand alone.
        for words in canvas.said if game.scene == "Results" else [said]:
            assert len(words.split()) <= 10, (view, words)
        assert said or game.scene in ("Stars", "History"), view
        assert not NOT_FOR_A_CHILD.search(game.text), (view, game.text)
        if HERE.search(said):
            marks = game.app.scene.marks(canvas)
            assert marks.arrows or marks.advised_cells, (view, said)
    assert len(heard) > 10


def test_a_missed_block_is_two_large_words_and_an_arrow(game):
    game.session.preferences.change(simple_words=True)
    game.start("normal", YELLOW_MUST_BLOCK)
    game.press("1", "r", then_wait=2.5)
    canvas = game.app.last_canvas
    marks = game.app.scene.marks(canvas)
    assert (canvas.said, marks.arrows, marks.crosses) == (["Block here!"], (6,), (0,))
    assert str(game.app.scene.motion.shown) == YELLOW_MUST_BLOCK
    (taken,) = (taken for text, taken, _ in canvas.written if text == "Block here!")
    assert taken.width / canvas.scale > 1.4 * canvas.width_of("Block here!", 23)
    game.click_column(7)
    assert (game.scene, game.app.last_canvas.said[0]) == ("TryAgain", "Well done")


def test_the_lab_keeps_the_real_terms(game):
    game.session.preferences.change(simple_words=True)
    game.start("learner", "443355")
    game.press("2")
    game.back_to_menu()
    game.visit("Memory")
    assert "lost state" in game.text


def test_stars_are_true_of_the_game(game):
    random, me, now = Random(4), game.session.people.current, game.session.profile.today.date_now()
    for _ in range(200):
        position = random_game(random)
        played = Game.brought(me, Colour.YELLOW, me, now, position)
        for colour in Colour:
            side, moves = colour.value[0], position.moves
            turns = [(oracle.grid_after(moves[:n]), column) for n, column in enumerate(moves)]
            blocks = sum(
                oracle.mover(grid) == side and oracle.makes_four(grid, column, oracle.waiter(grid))
                for grid, column in turns
            )
            expected = ["Played"] + [f"{blocks} block{'s' * (blocks > 1)}"] * bool(blocks)
            expected += ["Four!"] * bool(oracle.fours(oracle.grid_after(moves), side))
            assert stars_in(played, colour) == expected


def test_stickers_count_what_was_done_with_hints_too(launch):
    game = launch()
    game.session.preferences.change(simple_words=True)
    game.start("easy")
    game.press("h")
    play_well(game)
    assert "Four!" in game.text
    given = int(re.search(r"(\d) stars for", " ".join(game.app.last_canvas.said))[1])
    game.back_to_menu()
    game.visit("Puzzles")
    solve(game)
    game = launch()
    game.click("section:progress")
    assert "1 | Games played | 1 | Games won | 1 | Puzzles | 0 | Course" in game.text
    assert f"{given + 3} | Your stars" in game.text


@pytest.fixture
def exercise(game):
    """A second try at a missed block."""
    game.start("normal", YELLOW_MUST_BLOCK)
    game.press("1", "r", "end", "left", "t", then_wait=2)
    assert game.scene == "TryAgain"
    return game.app.scene.exercise


def touch_column(game, column, then_wait):
    x, y = Geometry(game.app.layout).centre(column - 1, 3)
    game.post_touch((x * game.app.layout.scale, y * game.app.layout.scale))
    game.wait(then_wait)


def click_column(game, column, then_wait):
    game.click_column(column, then_wait=then_wait)


@pytest.mark.parametrize("use", [touch_column, click_column])
@pytest.mark.parametrize("gap", [0, 0.15, 0.45])
def test_the_board_tries_again_and_a_double_click_does_one_thing(game, exercise, use, gap):
    use(game, 1, gap)
    use(game, 1, 3)
    assert "Not that one" in game.text
    use(game, 2, gap)
    use(game, 2, 1)
    assert (exercise.position, exercise.last_try) == (exercise.start, None)
    use(game, 7, 1)
    assert "Well done" in game.text
    use(game, 2, 1)
    assert "Well done" in game.text


def test_enter_and_a_still_try_again(game, exercise):
    for lead_on in (lambda: game.press("return"), lambda: game.push("a")):
        game.press("1", then_wait=3)
        assert game.focus == "Retry"
        lead_on()
        assert (exercise.position, exercise.last_try) == (exercise.start, None)


def test_a_game_for_two_has_the_second_players_simple_words_and_voice(game):
    session = game.session
    mia = session.people.add("Mia")
    session.preferences.change_for(mia, simple_words=True, read_aloud=True)
    session.people.invite(mia)
    game.start("human", "17273")
    game.press("h", "h")
    assert game.listen().endswith("Block here!")
    game.press("6", "4", then_wait=2.5)
    assert "Well played, both of you!" in game.text
    game.press("escape")
    assert (session.settings.simple_words, session.settings.read_aloud) == (False, False)
    game.start("human")
    game.press("s")
    game.click("simple-words")
    assert (session.settings.simple_words, session.preferences.of(mia).simple_words) == (
        False,
        True,
    )
