"""Visits what a child sees with simple words on, and then switches them off again."""

from collections.abc import Iterator

from tools.harness.driver import Driver

YELLOW_MUST_BLOCK = "172767"


def simple_words(game: Driver) -> Iterator[str]:
    game.session.preferences.change(simple_words=True)
    for part in (_hints, _for_two, _teaching, _practising):
        yield from (f"simple-{view}" for view in part(game))
        game.back_to_menu()
    game.session.preferences.change(simple_words=False)


def _hints(game: Driver) -> Iterator[str]:
    game.start("normal", YELLOW_MUST_BLOCK)
    yield "play"
    game.press("h")
    yield "nudge"
    game.press("h")
    yield "hint"
    game.press("w", "right")
    yield "show-me"
    game.press("escape", "1", then_wait=2.5)
    yield "lost"
    game.press("r")
    yield "review"
    game.press("t", "1", then_wait=2.5)
    yield "try-again-wrong"


def _for_two(game: Driver) -> Iterator[str]:
    game.start("human")
    yield "for-two"
    game.press(*"121211322737363", then_wait=0.3)
    game.wait(3)
    yield "results-for-two"


def _teaching(game: Driver) -> Iterator[str]:
    game.start("learner", "443355")
    game.press("2", then_wait=3)
    yield "won"
    game.press("w", "right")
    yield "lesson"
    game.back_to_menu()
    game.click("section:progress")
    yield "progress"


def _practising(game: Driver) -> Iterator[str]:
    game.visit("Course")
    yield "course"
    game.click("open-chapter:the-seven")
    game.press("right")
    yield "chapter-idea"
    game.back_to_menu()
    game.visit("Puzzles")
    game.press("h", "h")
    yield "puzzle-answer"
