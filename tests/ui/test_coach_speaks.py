"""The coach in the window: its nudge, its "you", and what it has room to say."""

import pytest

from game.rules.notation import parse_moves
from game.rules.notation.readings import Reading
from game.ui.board.geometry import Geometry
from game.ui.drawing.faces import Mood, character_called, portrait


def shows_coach(game):
    pictures = [getattr(stroke, "picture", None) for stroke in game.app.last_canvas.strokes]
    squares = (each for each in pictures if each and each.width == each.height > 40)
    coach = character_called("coach")
    return any(each is portrait(coach, mood, each.width) for each in squares for mood in Mood)


def top_holes(game):
    geometry, scale = Geometry(game.app.layout), game.app.layout.scale
    centres = (geometry.centre(column, 5) for column in range(7))
    return [game.window.surface.get_at((int(x * scale), int(y * scale))) for x, y in centres]


def test_hint_first_lights_an_area_and_then_names_the_column(game):
    game.start("easy")
    unlit = top_holes(game)
    assert not shows_coach(game)
    game.press("h")
    lit = [column for column, paint in enumerate(top_holes(game)) if paint != unlit[column]]
    assert (len(lit), 3 in lit, shows_coach(game)) == (3, True, True)
    assert "one of the lit columns" in game.text
    assert not any(words in game.text for words in ("Best", "Column 4", "Show me"))
    assert game.session.matches.current.game.used_hints
    game.press("h")
    assert top_holes(game) == unlit
    assert "Column 4 is the centre" in game.text
    assert "With best play, you win in the end." in game.text
    assert "21" not in game.text


def test_a_hint_and_its_line_say_you_and_the_opponents_name(game):
    game.start("rival", "4433")
    game.press("h", "h")
    assert "Rival cannot block both ends. With best play, you win in 2 moves." in game.text
    game.press("w", "end")
    assert "You make four in a row." in game.text
    assert shows_coach(game)
    game.press("left")
    assert "Rival blocks one threat" in game.text


def test_the_results_and_the_review_speak_to_you_of_either_sides_move(game):
    game.start("normal", "417131")
    game.press("7")
    assert "This left Normal's four in column 1 unblocked." in game.text
    assert shows_coach(game)
    game.press("r")
    assert "Move 7: missed block" in game.text
    assert "| \N{MULTIPLICATION SIGN} |" in game.text
    assert shows_coach(game)
    game.press("left")
    assert "Normal could have held out longer." in game.text
    game.press("b")
    assert ", you win in " in game.text


def test_a_pasted_game_opens_on_the_move_that_lost_it(game):
    game.app.open_game(Reading(parse_moves("443553215466633224")))
    game.wait()
    game.click("own-side:neither")
    assert "Move 15" in game.text
    assert "This let Red make two threats at once, with column 4." in game.text
    assert "The game had turned at move 9." in game.text


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("size", [(800, 600), (800, 1300)])
def test_every_move_of_a_review_fits(launch, language, size):
    game = launch(size=size)
    game.speak(language)
    game.start("normal", "3434334444332565555566666122")
    while game.scene == "Play":
        game.press(str(game.app.scene.match.position.legal_columns()[-1] + 1))
    for key in ("h", "r", "end", *["left"] * 20):
        game.press(key, then_wait=0.1)
        assert shows_coach(game)
        for text, taken, room in game.app.last_canvas.written:
            assert room.inflate(2, 8).contains(taken), text
            assert "…" not in text
