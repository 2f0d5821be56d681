"""The part of the tour in which two people play with help."""

from collections.abc import Iterator

from tools.harness.driver import Driver


def drop(game: Driver, moves: str) -> None:
    game.press(*moves, then_wait=0.6)


def fair_game(game: Driver) -> Iterator[str]:
    """From the set-up for two, back to the menu."""
    yield "here"
    game.click("new-game")
    drop(game, "121212")
    yield "play-for-two"
    game.press("1")
    yield "results-for-two"
    for moves in ("71212121", "1212121"):
        game.press("n")
        drop(game, moves)
        game.wait()
    game.press("n")
    yield "help-offered"
    game.press("escape", "n")
    game.click("place:here")
    yield "help-suggested"
    game.click("seat-help:guest-columns")
    game.click("new-game")
    yield "help-two-columns"
    drop(game, "7")
    yield "help-quiet"
    drop(game, "17263")
    yield "help-block"
    drop(game, "5")
    yield "help-held-back"
    game.click("options")
    yield "help-options"
    game.press("escape", "n")
    yield "game-wiped"
    game.press("u")
    drop(game, "554")
    game.wait()
    yield "help-take-back"
    game.press("escape")
    game.click("section:progress")
    yield "progress-with-help"
    game.press("escape")
