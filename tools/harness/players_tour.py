"""The tour's visit to a family: adding players, a game for two, and a removal."""

import re
from collections.abc import Iterator

from tools.harness.driver import Driver
from tools.harness.fair_tour import fair_game


def players(game: Driver) -> Iterator[str]:
    game.visit("History")
    yield "history-afterwards"
    game.press("escape")
    yield "progress-afterwards"
    game.press("escape", "p")
    yield "players-alone"
    game.click("add-player")
    game.type("Ana")
    yield "naming"
    game.press("return")
    game.click("face:unicorn")
    yield "player"
    game.click("done")
    game.click("choose-opponent:human")
    yield "menu-for-two"
    game.press("n")
    yield "where"
    game.click("place:here")
    game.click("add-player")
    game.type("Benedict")
    game.press("return", "return")
    yield from fair_game(game)
    game.press("p")
    yield "players"
    yield from _removing(game)


def _removing(game: Driver) -> Iterator[str]:
    game.click("change-player:first")
    game.click("remove")
    game.type("7")
    game.press("return")
    yield "players-remove"
    game.type(right_answer(game))
    game.press("return")
    yield "players-undo"
    for number in range(8):
        game.session.people.add(f"Ana {number}")
    game.wait()
    yield "players-on-pages"


def right_answer(game: Driver) -> str:
    """To the multiplication on the screen."""
    a, b = map(int, re.findall(r"\d+", game.control("answer").title))
    return str(a * b)
