"""Every word passes through the catalogue, and every key comes from the table of actions."""

import ast
import re
from collections import Counter
from gettext import NullTranslations
from string import Formatter

import pytest
from checkout import ROOT
from tour import tour

from game.text import catalogue
from game.ui.controls import actions

MARKS = {"_": 1, "N_": 1, "pgettext": 2, "ngettext": 2, "npgettext": 3}
FIELDS = re.compile(r"(\{.*?\}|%[a-zA-Z])|[a-zA-Z]")
NAMES_KEYS_AND_DATES = re.compile(r"Ana|Benedict|\b[A-Z]\d*\b|\d\d \w{3} \d{4}")


class NoLetters(NullTranslations):
    """A language in which every letter is ø."""

    def gettext(self, message):
        assert message in self.known, "a translator would never be shown this"
        return FIELDS.sub(lambda found: found[1] or "ø", message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def npgettext(self, _context, *forms):
        return self.ngettext(*forms)


def marked_messages():
    for source in (ROOT / "game").rglob("*.py"):
        for call in ast.walk(ast.parse(source.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in MARKS:
                given = call.args[: MARKS[call.func.id]]
                yield from (each.value for each in given if isinstance(each, ast.Constant))


@pytest.fixture
def in_another_language():
    language = NoLetters()
    language.known = set(marked_messages())
    catalogue.use(language)
    yield
    catalogue.use(NullTranslations())


@pytest.mark.usefixtures("in_another_language")
def test_every_scene_works_in_another_language_and_shows_no_english(game):
    for view in tour(game):
        if view != "menu-with-notice":  # The tour makes that one up.
            assert not re.findall("[a-zA-Z]+", NAMES_KEYS_AND_DATES.sub("", game.text)), view


def test_placeholders_have_names_so_that_a_translation_can_move_them():
    fields = {field for each in marked_messages() for _, field, *_ in Formatter().parse(each)}
    assert all(field.isidentifier() for field in fields - {None})


def test_help_lists_every_key_that_a_scene_binds_and_no_key_is_bound_twice(game):
    game.press("f1")
    listed = [each for each in actions.TABLE if each.listed_keys and each.topic]
    assert all(f"{x.listed_keys} | {x.meaning or x.label}" in game.text for x in listed)
    game.press("escape")
    for view in tour(game):
        controls = game.app.controls()
        bound = Counter(key for control in controls for key in control.keys)
        assert set(bound.values()) <= {1}, view
        assert len({control.name for control in controls}) == len(controls), view
        if not game.app.scene.takes_text:
            assert set(bound) <= {key for action in listed for key in action.keys}, view
