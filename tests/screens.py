"""What must hold of any screen. Each check gives the faults of the one that is showing."""

import re
import zlib
from collections import Counter
from itertools import combinations

import pygame

from game.ui.controls import actions as do
from game.ui.controls.text_field import TextField
from game.ui.controls.widgets import Dial, KeyFor, PlayButton
from game.ui.focus import control_at

WAYS = ("up", "down", "left", "right")
# Each has a control of its own elsewhere: in Options, in Set up, on a dial, or on the board.
KEYS_ONLY = {
    do.NEXT_BOARD,
    *(do.DROP_IN, do.FIRST, do.LAST, do.TOOL, do.OPPONENT, do.SETTINGS, do.HELP, do.DEPTH),
    *(do.PREVIOUS_MOVE, do.NEXT_MOVE, do.NEW_GAME, do.PUZZLE_SET, do.PUZZLE_THEME),
    *(do.THINKING, do.OUTCOMES, do.THREATS, do.DELETE, do.SELECT_ALL, do.PASTE),
}
# What these do is done by other controls too, or, for the notice, by waiting.
SHORT_CUTS = {
    do.NEXT_BOARD,
    *(do.DROP_IN, do.FIRST, do.LAST, do.MOVE, do.DISC, do.BRANCH, do.NOTICE, do.TOOL),
    *(do.OPPONENT, do.SETTINGS, do.NEW_GAME, do.DELETE, do.SELECT_ALL, do.PASTE),
    *(do.HELP, do.THINKING, do.OUTCOMES, do.THREATS, do.DEPTH, do.RETRY_ON_BOARD),
    *(do.PUZZLE_SET, do.PUZZLE_THEME),
}
NAMES_AND_KEYS = re.compile(
    r"(http|ws)://\S+|\d+-\w+-\w+|\dx\d|Ana|Benedict|\b[A-Z]\d*\b|\b[a-z]\b|[LR]B"
)


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def enabled(game):
    return [control for control in game.app.controls() if control.enabled]


def misfits(game):
    """Only what a player has typed may be cut short."""
    typed = ["Benedict", *(person.name for person in game.session.people.everyone)]
    for text, taken, room in game.app.last_canvas.written:
        if not room.inflate(2, 8).contains(taken):
            yield f"too big for its room: {text!r}"
        if "…" in text and not any(own.startswith(text[:-1] or "…") for own in typed):
            yield f"cut short: {text!r}"


def overlapping_texts(game, but=()):
    # A line's box is taller than its letters.
    written = game.app.last_canvas.written
    inks = [(text, taken.inflate(-2, -8)) for text, taken, _ in written if text not in but]
    for (under, a), (over, b) in combinations(inks, 2):
        if a.colliderect(b):
            yield f"{over!r} lies over {under!r}"


def misplaced_controls(game):
    controls = [control for control in game.app.controls() if control.takes_focus]
    for control in controls:
        if not game.app.layout.window.contains(control.area):
            yield f"{control.name} is outside the window"
    for under, over in combinations(controls, 2):
        if under.area.colliderect(over.area):
            yield f"{over.name} lies over {under.name}"


def spoken_names(game):
    painted = game.app.last_canvas.words_on
    return [each.spoken(painted[each.name]) for each in game.app.controls() if each.takes_focus]


def naming_faults(game):
    if not game.app.scene.title:
        yield "the scene has no title"
    for control in game.app.controls():
        if not re.search(r"[^\W_]", control.title):
            yield f"{control.name} has no name that can be spoken"
    for name in repeated(spoken_names(game)):
        yield f"two controls are spoken as {name!r}"


def untranslated(game):
    """In the made-up language, which has no ASCII letters."""
    canvas = game.app.last_canvas
    for text in (*(text for text, _, _ in canvas.written), *spoken_names(game), *canvas.notes):
        if re.search("[a-zA-Z]", NAMES_AND_KEYS.sub("", text)):
            yield f"untranslated: {text!r}"


def unread_by_f5(game):
    """When playing by ear."""
    names = spoken_names(game)
    game.listen()
    game.press("f5", then_wait=0)
    heard = game.listen()
    if not heard.startswith(game.app.scene.title):
        yield "F5 does not begin with the title"
    for name in names:
        if re.split(", | · |\n", name)[0] not in heard:
            yield f"F5 does not read {name!r}"


def key_faults(game):
    controls = game.app.controls()
    bound = [key for control in controls for key in control.keys]
    for each in (*repeated(bound), *repeated(control.name for control in controls)):
        yield f"two controls have {each!r}"


def tab_faults(game):
    """With reduced motion, so that only the focus changes the picture."""
    focus, game.app.pointer = game.app.scene.focus, None
    before, names = focus.name, {each.name for each in enabled(game) if each.takes_focus}
    looks = {}
    for _ in names:
        game.post_key("tab")
        game.frame()
        looks[focus.name] = zlib.crc32(game.window.surface.get_buffer())
    focus.name = before
    yield from (f"Tab does not reach {name}" for name in names ^ set(looks))
    alike = repeated(looks.values())
    yield from (f"the focus does not show on {name}" for name in looks if looks[name] in alike)


def touch_faults(game):
    """As shown for a finger."""
    controls = enabled(game)
    for control in controls:
        if not (control.area or control.action in KEYS_ONLY or isinstance(control, KeyFor)):
            yield f"{control.name} has nothing to touch"
        is_a_button = control.takes_focus and control.action is not do.BOARD
        if is_a_button and control_at(control.area.center, controls) is not control:
            yield f"a touch misses {control.name}"
    if not any(each.area and each.action in (do.BACK, do.QUIT) for each in controls):
        yield "there is no way back by touch"
    for word in ("Esc", "Ctrl", "Click", "Point at"):
        if word in game.text:
            yield f"{word!r} is shown to a finger"


def d_pad_routes(game):
    """The way to each control from where the focus is, changing no value on the way."""
    focus, controls = game.app.scene.focus, game.app.controls()
    before, found = focus.name, {focus.holder(controls).name: ()}
    for name in (waiting := [*found]):
        control = next(each for each in controls if each.name == name)
        keeps = isinstance(control, Dial | PlayButton | TextField) or control.action is do.BOARD
        for way in WAYS[:2] if keeps else WAYS:
            focus.name = name
            focus.take_button(way, controls)
            if focus.name not in found:
                found[focus.name] = (*found[name], way)
                waiting.append(focus.name)
    focus.name = before
    return found


def controller_faults(game):
    """As shown for a controller."""
    focus, controls = game.app.scene.focus, enabled(game)
    names = {each.name for each in controls if each.takes_focus}
    for start in (min(names), max(names), focus.name):
        focus.name = start
        for name in names - set(d_pad_routes(game)):
            yield f"the D-pad does not get from {start} to {name}"
    for each in controls:
        is_a_short_cut = each.action in SHORT_CUTS or isinstance(each, KeyFor)
        if not (each.takes_focus or each.action.buttons or is_a_short_cut):
            yield f"a controller cannot use {each.name}"
    bound = [button for each in controls if each.item != "face" for button in each.action.buttons]
    yield from (f"two controls have the button {button}" for button in repeated(bound))
    if ("b" in bound) == (game.scene == "Menu"):
        yield "B must lead back from every scene, and do nothing in the menu"


def stale_pixels(game):
    """Painting only what has changed must give the same picture as painting everything."""
    whole = pygame.Surface(game.window.surface.size, 0, game.window.surface)
    for stroke in game.app.last_canvas.strokes:
        stroke.paint(whole)
    if pygame.image.tobytes(whole, "RGB") != pygame.image.tobytes(game.window.surface, "RGB"):
        yield "the window differs from a whole repaint"
