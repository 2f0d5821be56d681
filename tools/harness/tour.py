"""Visits every scene and overlay, as a player would."""

from collections.abc import Iterator

from game.database.faults import NEWER
from game.rules.columns import best_columns
from game.rules.notation import parse_moves
from game.rules.notation.boards import emoji_board
from game.text.catalogue import phrase
from tools.harness.boards_tour import other_boards
from tools.harness.driver import Driver
from tools.harness.friends_tour import friends
from tools.harness.mailbox import mailbox_server
from tools.harness.players_tour import players
from tools.harness.second_screen import second_screen
from tools.harness.simple_tour import simple_words

DRAWN_BUT_ONE = "25234311217432571572562535741134764346666"
LOST_ELSEWHERE = "443553215466633224"
FORUM_BOARD = """
. . . . . . .
. . . . . . .
. . . X . . .
. . . O O . .
. . X X O . .
. . O X X O .
"""


def tour(game: Driver) -> Iterator[str]:
    """Gives a name each time that there is something new to look at."""
    # These start before the first frame, since a benchmark would take their time for a late one.
    with mailbox_server() as mailbox, second_screen(game) as other:
        yield from _alone(game)
        yield from friends(game, other, mailbox.url)
        yield from players(game)


def _alone(game: Driver) -> Iterator[str]:
    game.wait(0.3)
    yield "menu"
    game.press("f1")
    yield "help-on-the-menu"
    game.press("escape")
    for section in ("learn", "progress", "lab"):
        game.click(f"section:{section}")
        yield section
        game.press("escape")
    for place in ("History", "Memory", "Settings", "Help", "Analysis"):
        game.visit(place)
        yield place.lower()
        game.back_to_menu()
    yield from _puzzles(game)
    yield from _openings(game)
    yield from _course(game)
    yield from _playing(game)
    yield from _rivalry(game)
    yield from _reviewing(game)
    yield from _bringing_games(game)
    yield from _looking_inside(game)
    yield from _watching(game)
    yield from other_boards(game)
    yield from _today(game)
    yield from simple_words(game)


def _puzzles(game: Driver) -> Iterator[str]:
    game.visit("Puzzles")
    yield "puzzle"
    game.press("h")
    yield "puzzle-nudged"
    solve(game)
    yield "puzzle-solved"
    game.click("choose-puzzles")
    yield "puzzle-sets"
    game.press("escape")
    game.press("t", "t", "t", "t", "t", "t")
    wrong = {*game.app.scene.exercise.start.legal_columns()} - {best_column(game)}
    game.press(str(min(wrong) + 1))
    yield "puzzle-failed"
    game.back_to_menu()


def best_column(game: Driver) -> int:
    return best_columns(game.session.coach.scores(game.app.scene.exercise.position))[0]


def solve(game: Driver) -> None:
    exercise = game.app.scene.exercise
    while exercise.is_players_turn:
        column = exercise.advised_columns[0] if exercise.advised_columns else best_column(game)
        game.press(str(column + 1), then_wait=1.6)


def _openings(game: Driver) -> Iterator[str]:
    game.visit("Openings")
    yield "openings"
    game.click("card:43")
    game.click("learn-card")
    yield "card-line"
    game.press("4", then_wait=2)
    yield "card-shown"
    solve(game)
    game.press("return", then_wait=2)
    yield "card-asked"
    game.press("4", then_wait=2)
    yield "card-wrong"
    game.press("escape")
    game.click("opening-side")
    yield "openings-as-red"
    game.back_to_menu()


def through_today(game: Driver) -> Iterator[str]:
    """From Learn to the summary, with a name for the first sight of each part."""
    game.press("return")
    seen = set()
    while game.scene in ("Run", "Idea"):
        plan = game.session.profile.today.day().plan
        if plan.next.kind not in seen:
            seen.add(plan.next.kind)
            yield f"today-{plan.next.kind.value}"
        if game.scene == "Run":
            solve(game)
        game.press("return")
    play_well(game)
    yield "today-played"
    game.press("return", then_wait=3)
    yield "today-summary"


def _today(game: Driver) -> Iterator[str]:
    game.click("section:learn")
    yield from through_today(game)
    game.press("return")
    game.click("section:learn")
    yield "today-done"
    game.back_to_menu()


def _course(game: Driver) -> Iterator[str]:
    game.visit("Course")
    yield "course"
    game.click("open-chapter:the-seven")
    game.press("right")
    yield "chapter-idea"
    game.press("return")
    yield "chapter-exercise"
    solve(game)
    yield "chapter-solved"
    game.press("return", "h", "h")
    yield "chapter-answer"
    game.back_to_menu()


def _playing(game: Driver) -> Iterator[str]:
    game.start("hard", "44433552")
    game.press("t", "e", "5")
    yield "play-with-everything"
    game.press("h")
    yield "nudge"
    game.press("h")
    yield "hint"
    game.click("options")
    yield "options"
    game.press("f1")
    yield "help-in-a-game"
    game.press("escape")
    game.press("escape")
    game.press("escape")
    game.start("normal", "44445353553346354566")
    game.press("t", "e", "x", "h", "h")
    yield "threats-and-hint"
    game.press("w")
    yield "show-me"
    game.press("end")
    yield "show-me-ended"
    game.press("escape", "t", "e", "x", "escape")
    game.click("choose-opponent:hard")
    game.session.notices.tell(phrase("Not saving: {reason}.", reason=phrase(NEWER)))
    game.wait(0.2)
    yield "menu-with-notice"
    game.click("notice")
    game.start("normal", "4455")
    game.press("e", "2")
    yield "play-normal"
    game.press("escape")
    game.start("learner", "44")
    game.press("3")
    yield "play-learner"
    game.press("t", "escape")
    game.start("human", DRAWN_BUT_ONE)
    game.press("7")
    yield "draw"
    game.press("escape")
    game.start("learner", "443355")
    game.press("2")
    yield "learner-lost"
    yield from _learning(game)


def _learning(game: Driver) -> Iterator[str]:
    game.press("w")
    yield "lesson-shape"
    game.press("right")
    yield "lesson-move"
    game.press("right")
    yield "lesson-next"
    game.press("escape", "escape")
    game.start("learner", "4455", computer_starts=True)
    yield "trap-sprung"
    game.press("1")
    yield "trap-won"
    game.press("l")
    game.click("train")
    yield "training-ready"
    game.click("start-training", then_wait=0.5)
    yield "training"
    game.click("start-training")
    yield "training-stopped"
    game.press("escape")
    yield "memory-trained"
    game.click("reset-learner")
    yield "memory-reset"
    game.press("escape", "escape", "escape")


def play_well(game: Driver) -> None:
    """To the end of the game, by the scores that are worked out while a player thinks."""
    while game.scene == "Play":
        scores = game.session.coach.scores(game.app.scene.match.position)
        game.press(str(best_columns(scores)[0] + 1), then_wait=1.4)
    game.wait(2)


def _rivalry(game: Driver) -> Iterator[str]:
    game.click("choose-opponent:rival")
    yield "menu-rival"
    game.press("d")
    yield "menu-rival-fixed"
    game.click("own-level")
    game.press("n")
    yield "play-rival"
    play_well(game)
    yield "level-gained"
    game.press("n", "4", "u")
    yield "level-stays"
    play_well(game)
    yield "level-stayed"
    game.press("escape")
    game.start("normal")
    play_well(game)
    yield "trophies-won"
    game.press("escape")


def _reviewing(game: Driver) -> Iterator[str]:
    game.start("perfect", "44443")
    while game.scene == "Play":
        game.press(str(game.session.matches.current.position.legal_columns()[2] + 1))
    yield "player-lost"
    game.press("r")
    yield "review"
    game.press("b")
    yield "review-best"
    game.press("t")
    yield "try-again"
    game.press(
        str(game.session.matches.current.position.moves[game.app.scene.exercise.start.ply] + 1)
    )
    yield "try-again-judged"
    game.press("r", "p")
    yield "practice"
    game.back_to_menu()


def _bringing_games(game: Driver) -> Iterator[str]:
    game.post_drop(FORUM_BOARD)
    game.wait()
    yield "whose-turn"
    game.press("return")
    yield "board-pasted"
    game.click("more")
    yield "analysis-more"
    game.click("more")
    game.click("set-up")
    yield "editor"
    game.press("1", "1", "t", "t")
    yield "editor-unreachable"
    game.press("escape")
    game.click("play-from-here")
    yield "play-from-here"
    game.click("choose-opponent:normal")
    game.press("n")
    play_well(game)
    game.press("r", "home")
    yield "review-of-a-set-up-board"
    game.post_drop("3342\n3340\n33201")
    game.wait()
    yield "columns-from-zero"
    game.back_to_menu()
    for _ in range(2):
        game.post_drop(LOST_ELSEWHERE)
        game.wait()
        yield "which-side"
        game.press("return")
        game.type("Ana")
        yield "who-else"
        game.press("return")
    yield "review-of-a-kept-game"
    game.back_to_menu()
    game.visit("Analysis")
    game.press(*"4455332", then_wait=0.3)
    yield "game-entered"
    for moves in (LOST_ELSEWHERE, "1212121"):
        game.post_drop(emoji_board(parse_moves(moves)))
        game.wait()
        yield "final-board"
        game.press("return", "right")
        yield "trap"
        game.press("escape")
    game.back_to_menu()


def _looking_inside(game: Driver) -> Iterator[str]:
    game.visit("How it thinks")
    yield "inside-normal"
    game.press("o")
    yield "inside-hard"
    game.press("f")
    game.click("branch:1-1")
    yield "inside-hard-cut"
    game.press("u", "f", "f", "f")
    yield "inside-hard-leaf"
    game.press("o")
    yield "inside-learner"
    game.press("f", "f", "f")
    yield "inside-learner-proof"
    game.back_to_menu()


def _watching(game: Driver) -> Iterator[str]:
    game.visit("Watch")
    yield "pairing"
    game.press("n", then_wait=6)
    yield "watch"
    game.click("speed")
    game.click("speed", then_wait=12)
    game.press("space")
    yield "watch-score"
    game.back_to_menu()
