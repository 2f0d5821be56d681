"""Names that are written from the right, and names that are typed through an input method."""

from dataclasses import replace

import pygame
import pytest

from game.database.people import FIRST
from game.text.bidi import isolated, left_to_right, levels_of
from game.ui.controls.text_field import TextField
from game.ui.drawing import lettering
from game.ui.scenes.typing_in import NamingScene

SARAH, MUHAMMAD = "שרה", "محمد"
HEBREW = str.maketrans("ABCDEF", "אבגדהו")


def seen(text):
    letters = (text[place] for place in left_to_right(levels_of(text)))
    return "".join(filter(str.isprintable, letters))


def drawn(text, width=900, *, wraps=False):
    return lettering.lettering(text, (40, 28), "white", (width, 900), bold=False, wraps=wraps)[1]


def ink(picture, left=0, width=None):
    """How much there is in each column that has any."""
    columns = range(left, left + (width or picture.width - left))
    sums = (sum(picture.get_at((x, y)).a for y in range(picture.height)) for x in columns)
    return [each for each in sums if each]


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


@pytest.fixture
def form(game):
    """The driven window, with Ann's name selected in the field. `taken` lists what it submits."""
    game.taken = []
    game.app.open(NamingScene(game.app, replace(FIRST, name="Ann"), game.taken.append))
    game.wait()
    game.line = next(each.line for each in game.app.controls() if isinstance(each, TextField))
    return game


def compose(game, text, start=0, length=0):
    game.post(pygame.TEXTEDITING, text=text, start=start, length=length)
    game.wait(0)


@pytest.mark.parametrize(
    ("sentence", "names", "order"),
    [
        ("{}", ["ABC DE"], "ED CBA"),
        ("{} won game 3.", ["ABC 12"], "12 CBA won game 3."),
        ("{}: 3 wins", ["ABC"], "CBA: 3 wins"),
        ("{} 3, {} 2", ["ABC", "DEF"], "CBA 3, FED 2"),
        ("¿quitar a {}?", ["ABC de…"], "¿quitar a …de CBA?"),
        ("{} beginnt", ["jo ABC 1.5%"], "jo 1.5% CBA beginnt"),
        ("{}", ["AB jo (x)"], "jo (x) BA"),
        ("{} starts", ["\u202eAB\u2069C"], "CBA starts"),
        ("in AB/CD 7.txt", [], "in 7 DC/BA.txt"),
    ],
)
def test_a_name_keeps_its_own_order_and_so_do_the_words_round_it(sentence, names, order):
    """Capitals stand for Hebrew letters."""
    text = sentence.translate(HEBREW).format(*(isolated(name.translate(HEBREW)) for name in names))
    assert seen(text) == order.translate(HEBREW)


def test_arabic_digits_still_run_from_the_left():
    assert seen(isolated("\u0645\u062d \u0662\u0663")) == "\u0662\u0663 \u062d\u0645"


def test_latin_text_is_drawn_by_the_bundled_font_alone():
    text = isolated("Zoë's größte Änderung…")
    plain = lettering.font(40, bold=False).render(text, True, "white")
    assert pygame.image.tobytes(drawn(text), "RGBA") == pygame.image.tobytes(plain, "RGBA")


def test_the_picture_has_that_order_even_where_the_letters_have_no_font():
    picture, four = ink(drawn(f"7 {isolated(f'{SARAH} 4')} 1")), ink(drawn("4"))
    seven, one = ink(drawn("7")), ink(drawn("1"))
    assert picture[: len(seven + four)] == seven + four
    assert picture[-len(one) :] == one
    assert ink(drawn(isolated(f"{SARAH})")))[:5] == ink(drawn("("))[:5]


def test_a_name_is_wrapped_and_shortened_in_the_order_of_reading():
    name = isolated(f"{SARAH} 4 {SARAH * 2} 7")
    wrapped = drawn(name, drawn(isolated(f"{SARAH * 2} 7")).width + 5, wraps=True)
    for row, digit in enumerate("47"):
        line = wrapped.subsurface(0, row * wrapped.height // 2, wrapped.width, wrapped.height // 2)
        assert ink(line)[:9] == ink(drawn(digit))[:9]
    text, short = lettering.lettering(name, (40, 28), "white", (90, 60), bold=False, wraps=False)
    assert (seen(text)[0], seen(text)[-1], short.width <= 90) == ("…", SARAH[0], True)


@pytest.mark.skipif(not pygame.font.match_font("DejaVu Sans"), reason="needs DejaVu Sans")
def test_hebrew_runs_from_the_right_and_arabic_is_joined():
    first = ink(drawn(SARAH[0]))
    assert first != ink(drawn(SARAH[-1]))
    assert ink(drawn(SARAH))[-9:] == first[-9:]
    assert len(pygame.mask.from_surface(drawn(MUHAMMAD)).connected_components()) == 1


def test_the_caret_goes_leftwards_through_such_a_name_and_the_arrows_move_it_their_way(form):
    name = f"{SARAH} 12"
    start, *letters, _space, one, two = (lettering.caret_in(name, n, 40) for n in range(7))
    assert start == drawn(isolated(name)).width > letters[0] > letters[1] > letters[2] > two > one
    form.type(SARAH)
    form.press("right", "right", "left", then_wait=0)
    assert (form.line.caret, isolated(SARAH) in form.text) == (2, True)


def test_the_window_keeps_such_a_name_apart_from_its_sentence(form):
    form.press("escape")
    form.click("players")
    form.click("add-player")
    form.type(f"{SARAH} 2")
    form.press("return", "return")
    assert isolated(f"{SARAH} 2") in form.text


def test_what_is_being_composed_is_shown_and_the_keys_are_the_input_methods(form):
    compose(form, "やま", start=2)
    form.press("backspace", "left", "return", "escape", then_wait=0)
    assert ("| やま |" in form.text, form.line.text, form.taken) == (True, "Ann", [])
    compose(form, "")
    assert "| Ann |" in form.text
    compose(form, "やま")
    form.post(pygame.TEXTINPUT, text="山")
    form.press("home", then_wait=0)
    compose(form, "お")
    assert "| お山 |" in form.text
    form.click("save-name")
    assert form.taken == ["お山"]


def test_a_long_composition_that_comes_in_parts_is_shown_whole(form):
    compose(form, "あいうえおかきくけこ", 0, 10)
    compose(form, "さし", 10, 2)
    assert form.line.round_the_caret() == ("あいうえおかきくけこさし", "")


def test_the_input_methods_choices_appear_at_the_field(form, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    form.window.size = 1200, 900
    form.wait()
    field = next(each for each in form.app.controls() if isinstance(each, TextField))
    assert places[-1].topleft == pytest.approx(
        [side * form.app.layout.scale for side in field.area.topleft], abs=1
    )
