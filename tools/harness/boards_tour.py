"""The part of the tour that is played on other boards."""

from collections.abc import Iterator

from tools.harness.driver import Driver


def other_boards(game: Driver) -> Iterator[str]:
    """From the menu and back, ending on the standard board."""
    game.click("choose-board:5x4")
    game.start("normal")
    game.press("3", "3")
    yield "small-board"
    game.back_to_menu()
    game.click("choose-board:8x7")
    game.click("choose-opponent:perfect")
    yield "menu-large-board"
    game.click("new-game")
    game.press("8", "1", "h")
    yield "too-early"
    while game.scene == "Play":
        game.press(str(game.app.scene.match.position.legal_columns()[0] + 1))
    game.press("r")
    yield "review-ungraded"
    game.back_to_menu()
    game.click("choose-board:7x6")
    game.post_drop("448")
    game.wait()
    yield "which-board"
    game.back_to_menu()
