"""The tour's part about playing a friend at another screen."""

from collections.abc import Iterator

from game.network.terms import Act
from tools.harness.driver import Driver
from tools.harness.second_screen import SecondScreen


def friends(game: Driver, other: SecondScreen, relay: str) -> Iterator[str]:
    game.click("choose-opponent:human")
    game.click("clock")
    game.click("clock")
    game.click("join")
    game.press("return")
    yield "join"
    game.press("escape", "n")
    game.click("place:near")
    other.invitation()
    yield "invite-near"
    game.wait(31)
    yield "nobody-comes"
    other.join()
    yield "friend-arrived"
    other.play("4453")
    other.do(Act.NICE)
    yield "friend-reacts"
    other.do(Act.TAKE_BACK)
    yield "friend-asks"
    game.press("y", then_wait=0)
    other.catch_up()
    other.play("53")
    game.click("resign", then_wait=0.3)
    yield "resigning"
    game.press("escape", then_wait=0)
    other.play("12")
    other.catch_up(2)
    yield "friend-beaten"
    other.do(Act.REMATCH)
    yield "rematch-asked"
    game.press("n", then_wait=0)
    other.catch_up()
    other.play("44")
    other.session.friends.leave()
    other.until(lambda: game.session.friends.current.has_left)
    game.wait()
    yield "friend-left"
    game.press("escape", "n")
    yield from _far_away(game, other, relay)
    game.back_to_menu()
    game.session.preferences.change(clock=0)


def _far_away(game: Driver, other: SecondScreen, relay: str) -> Iterator[str]:
    game.click("place:far")
    other.until(lambda: game.app.scene.fault)
    game.wait(0.3)
    yield "no-relay"
    game.click("relay")
    yield "relay"
    game.type(relay)
    game.press("return")
    other.invitation()
    yield "invite-far"
    game.press("escape")
    game.post_drop("http://127.0.0.1:9/23456789")
    other.until(lambda: game.scene == "Joining" and game.app.scene.fault)
    game.wait(0.3)
    yield "nobody-answers"
