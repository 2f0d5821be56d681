"""Walks through every scene, and checks each view in many ways. A failure lists all its faults."""

from weakref import WeakKeyDictionary

import pytest
import screens

from game import languages
from game.text import catalogue
from game.ui.controls.devices import Device
from game.ui.drawing import lettering
from game.ui.drawing.painter import Painter
from tools.harness.pseudo import PSEUDO_LOCALE, Pseudo
from tools.harness.sample_saves import fill_saves
from tools.harness.tour import tour
from tools.make.languages import marked_messages

SMALLEST_PIXELS = 12
DEVICE_CHECKS = {Device.GAMEPAD: screens.controller_faults, Device.TOUCH: screens.touch_faults}


@pytest.fixture
def small_texts(monkeypatch):
    """A check like those in `screens`. It notes the size of the font that makes each picture."""
    too_small, make = WeakKeyDictionary(), lettering._picture

    def noting_picture(text, size, *rest):
        picture = make(text, size, *rest)
        if size < SMALLEST_PIXELS:
            too_small[picture] = f"only {size} pixels: {text!r}"
        return picture

    def check(game):
        pictures = (x.picture for x in game.app.last_canvas.strokes if hasattr(x, "picture"))
        return filter(None, map(too_small.get, pictures))

    monkeypatch.setattr(lettering, "_picture", noting_picture)
    return check


def walk(game, faults_of):
    views_with = {}
    for view in tour(game):
        for fault in dict.fromkeys(faults_of(view)):
            views_with.setdefault(fault, []).append(view)
    lines = [f"{', '.join(views)}: {fault}" for fault, views in views_with.items()]
    if lines:
        pytest.fail("\n".join(lines), pytrace=False)


def overlaps(game, view):
    """What the menu's notice covers has a test of its own."""
    notice = game.app.last_canvas.words_on["notice"] if view == "menu-with-notice" else ()
    yield from screens.overlapping_texts(game, but=notice)
    yield from screens.misplaced_controls(game)


def test_the_smallest_window_in_every_language_and_for_every_device(
    launch, saves, small_texts, monkeypatch
):
    """It is walked in the made-up language, which a dialogue keeps once it is open."""

    def faults_in(language, view):
        for device in (Device.GAMEPAD, Device.TOUCH, Device.KEYBOARD):
            game.show_for(device)
            if language == "pseudo":
                yield from screens.untranslated(game)
            else:
                yield from screens.misfits(game)
                yield from small_texts(game)
            if language == "en" and device in DEVICE_CHECKS:
                yield from DEVICE_CHECKS[device](game)
        yield from screens.naming_faults(game)
        if language != "pseudo":
            yield from overlaps(game, view)

    def faults_of(view):
        for language in languages.available():
            languages.speak(language)
            yield from (f"[{language}] {fault}" for fault in faults_in(language, view))
        catalogue.use(pseudo, PSEUDO_LOCALE)
        yield from (f"[pseudo] {fault}" for fault in faults_in("pseudo", view))

    monkeypatch.setattr(Painter, "paint", lambda *_: None)  # Only the canvas is read.
    fill_saves(saves, 40)
    game, pseudo = launch(size=(800, 600)), Pseudo()
    catalogue.use(pseudo, PSEUDO_LOCALE)
    walk(game, faults_of)
    known = {form for x in marked_messages() for form in (x.id if x.pluralizable else [x.id])}
    assert pseudo.asked_for <= known, "a translator would never be shown these"


def test_a_new_players_tall_window_by_keys_by_ear_and_by_controller(launch):
    def faults_of(view):
        yield from screens.misfits(game)
        yield from overlaps(game, view)
        game.show_for(Device.GAMEPAD)
        yield from screens.controller_faults(game)
        game.show_for(Device.KEYBOARD)
        yield from screens.key_faults(game)
        yield from screens.tab_faults(game)
        yield from screens.stale_pixels(game)
        if game.scene != "Watch":  # It plays on meanwhile.
            yield from screens.unread_by_f5(game)

    game = launch(size=(800, 1300))
    game.session.preferences.change(reduced_motion=True, by_ear=True)
    walk(game, faults_of)
