"""A family at one computer."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.cli.arguments import parse_arguments
from game.cli.window import open_first_scene
from game.database.people import FACES, GUEST, Person
from game.rules.position import Colour
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.drawing.faces import Mood, portrait
from game.ui.drawing.sprites import sprite
from game.ui.drawing.theme import THEMES
from game.ui.figures.characters import character_of
from game.ui.scenes.profiles.face_row import FaceRow


def add(game, name):
    game.click("Add a player")
    game.type(name)
    game.press("return")
    if game.scene == "Player":
        game.press("return")


def names(game):
    return [person.name for person in game.session.people.everyone]


def test_a_new_player_starts_afresh_and_is_there_at_the_next_launch(launch):
    game = launch()
    game.press("return", "1", "escape", "p")
    add(game, "Mum 1")
    assert not game.session.settings.muted, "M is a letter here"
    assert (game.scene, game.focus) == ("Menu", "Play")
    game = launch()
    game.press("return")
    assert "Mum 1 | Learner | 0 | 0" in game.text
    game.press("escape", "p")
    game.click("Player 1")
    assert game.focus == "Continue"


def test_a_name_is_edited_like_any_text(game):
    game.press("p")
    game.click("Change Player 1")
    game.click("Rename")
    game.type("nna")
    game.press("home", "delete", then_wait=0)
    game.type("A")
    game.press("end", "left", "backspace", then_wait=0)
    pygame.scrap.put_text("d\n")
    game.press("ctrl+v", "return")
    assert (game.scene, names(game)) == ("Player", ["Ada"])


@pytest.mark.parametrize(
    ("name", "complaint"), [("  ", "at least one letter"), ("PLAYER 1", "Another player has")]
)
def test_a_bad_name_is_explained_and_nothing_is_added(game, name, complaint):
    game.press("p")
    add(game, name)
    assert complaint in game.text
    game.press("escape")
    assert names(game) == ["Player 1"]


def test_a_second_player_is_offered_a_face_and_simple_words_which_are_theirs_alone(launch):
    game = launch()
    for name in ("A friend", "Play", "Here", "Add a player"):
        game.click(name)
    game.type("Mia")
    game.press("return")
    assert (game.control("Dog").is_chosen, "Try simple words" in game.text) == (True, True)
    for name in ("Owl", "Simple words", "Read aloud", "Done"):
        game.click(name)
    assert game.scene == "Here"
    session = launch().session
    mia, me = session.people.guest, session.people.current
    hers, mine = session.preferences.of(mia), session.settings
    assert (mia.name, mia.face, hers.simple_words, hers.read_aloud) == ("Mia", "owl", True, True)
    assert (me.face, mine.simple_words, mine.read_aloud) == ("cat", False, False)


def pictures(game):
    return [getattr(stroke, "picture", None) for stroke in game.app.last_canvas.strokes]


@pytest.mark.parametrize("has_shapes", [False, True])
def test_the_held_disc_has_the_movers_face_and_any_shape(game, has_shapes):
    people, preferences = game.session.people, game.session.preferences
    people.invite(people.add("Mia"))
    people.change_face(people.guest, "frog")
    preferences.change(disc_shapes=has_shapes)
    game.start("human")
    canvas, cell = game.app.last_canvas, Geometry(game.app.layout).cell
    for person, colour in ((people.current, Colour.YELLOW), (people.guest, Colour.RED)):
        game.press("left")
        face = portrait(character_of(person, colour, THEMES[0]), Mood.RESTING, canvas.pixels(cell))
        shape = sprite(
            f"shape-{colour.value}", canvas.pixels(0.54 * cell), THEMES[0].text, flipped=False
        )
        assert (face in pictures(game), shape in pictures(game)) == (True, has_shapes)
        game.press("4")


@pytest.mark.usefixtures("game")
@pytest.mark.parametrize("colour", Colour)
def test_any_two_small_faces_differ_over_a_tenth_of_their_picture(colour):
    people = [GUEST, *(Person("key", "Ana", face) for face in FACES)]
    faces = [portrait(character_of(x, colour, THEMES[0]), Mood.RESTING, 60) for x in people]
    for one, other in combinations(faces, 2):
        alike = pygame.mask.from_threshold(one, "black", (40, 40, 40, 255), other).count()
        assert alike < 0.9 * 60 * 60


@pytest.mark.parametrize(
    ("players", "flags", "scene"),
    [
        (1, [], "Menu"),
        (2, [], "Players"),
        (2, ["--player", "Ana 1"], "Menu"),
        (2, ["--opponent", "easy"], "Play"),
        (2, ["--watch", "easy", "easy"], "Watch"),
    ],
)
def test_launch_asks_who_is_playing_unless_it_is_clear(game, players, flags, scene):
    for number in range(1, players):
        game.session.people.add(f"Ana {number}")
    open_first_scene(game.app, parse_arguments(flags))
    assert game.scene == scene


def test_enter_takes_the_last_of_forty_players_and_the_pages_reach_the_rest(launch):
    game = launch()
    people = game.session.people
    people.switch_to([people.add(f"Ana {number}") for number in range(39)][30])
    game = launch(size=(800, 600))
    open_first_scene(game.app, parse_arguments([]))
    game.press("return")
    assert (game.scene, game.session.people.current.name) == ("Menu", "Ana 30")
    game.press("p")
    seen = []
    for _ in range(6):
        seen += [each.title for each in game.app.controls() if each.action is do.PERSON]
        game.click("next-page", then_wait=0)
    assert sorted(seen) == sorted(names(game))


@pytest.mark.parametrize("size", [(596, 150), (540, 470)])
@pytest.mark.parametrize("count", [1, 3, 4, 5, 8, 40])
def test_the_row_stays_in_its_area_with_big_faces_that_do_not_overlap(session, size, count):
    listed, area = [Person.new("W" * 24) for _ in range(count)], FRect((20, 20), size)
    row, seen = FaceRow(session.people, print, print), set()
    for _ in listed:
        controls = row.controls(area, listed, listed[0], Colour.RED)
        faces = [each for each in controls if each.action is do.PERSON]
        areas = [each.area.inflate(-1, -1) for each in controls]
        assert all(map(area.contains, areas))
        assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
        assert min(each.square.width for each in faces) >= 90
        assert do.ADD_PLAYER in [each.action for each in controls]
        seen |= {each.item for each in faces}
        row.turn(1)
    assert seen == {person.key for person in listed}


def test_two_named_players_take_turns_to_start_and_keep_a_score(game):
    game.press("p")
    add(game, "Ana")
    for name in ("A friend", "Play", "Here"):
        game.click(name)
    add(game, "Ben")
    game.press("return", *"1212121")
    assert "Ana wins" in game.text
    game.press("n")
    assert "Ben to play" in game.text
    game.press(*"71212121")
    assert "Ana | Ben | 2 | 0" in game.text
    game.press("escape")
    game.visit("History")
    assert game.text.count("Won | v Ben") == 2
    game.press("escape")
    assert "Ben | 2 | 0 | 0" in game.text
    game.press("escape", "p")
    game.click("Ben")
    game.visit("History")
    assert game.text.count("Lost | v Ana") == 2


@pytest.mark.parametrize("name", ["{name} {0} %s {", "小明 🙂\u0301\u200d", "W" * 3000])
def test_any_name_is_shown_as_text_and_stays_in_its_place(launch, name):
    game = launch(size=(800, 600))
    people = game.session.people
    people.rename(people.current, name)
    game.click("A friend")
    for keys in (
        "",
        ["n", "return"],
        "1212127",
        "2",
        "r",
        "b",
        ["escape"] * 2,
        "p",
        ["tab", "return"],
        ["shift+tab", "return"],
    ):
        game.press(*keys)
        assert name[:3] in game.text or game.scene == "Naming", game.scene
        for text, taken, room in game.app.last_canvas.written:
            assert room.inflate(2, 8).contains(taken), (game.scene, text)
    assert game.scene == "Naming"


@pytest.mark.parametrize(
    ("name", "heading"),
    [("Alexandria Wolfeschlegel", "Alexandria… wins"), ("Learner", "“Learner” wins")],
)
def test_a_name_neither_hides_the_result_nor_passes_for_an_opponent(game, name, heading):
    game.session.people.rename(game.session.people.current, name)
    game.start("human", "121212")
    game.press("1")
    assert heading in game.text
