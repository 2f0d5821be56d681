"""Buttons and the like. A scene lists them afresh whenever asked, so they hold no state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.rules.position import Colour
from game.text.catalogue import _, pgettext
from game.ui.controls.actions import PREVIOUS_MOVE, PREVIOUS_PAGE, Action
from game.ui.drawing.canvas import BODY, HEADING, SMALL, Canvas, Point
from game.ui.drawing.layout import ROW_HEIGHT, band, inset
from game.ui.drawing.lettering import font
from game.ui.drawing.theme import BLACK, WHITE, blend

Option = TypeVar("Option")
RADIUS, LIP = 10, 3
_ROW_GAP, _NARROWEST_WORD = 6, 40


class Look(NamedTuple):
    is_hovered: bool = False
    is_pressed: bool = False
    is_focused: bool = False
    shows_keys: bool = True


@dataclass
class Control:
    """Its action gives it its identity, its keys, and its words unless it has a `label`.

    `item` tells apart the controls that share an action.
    """

    action: Action
    area: FRect
    _: KW_ONLY
    item: int | str | None = None
    label: str = ""
    enabled: bool = True
    takes_focus: bool = True

    @staticmethod
    def name_of(action: Action, item: int | str | None) -> str:
        return action.name if item is None else f"{action.name}:{item}"

    @property
    def name(self) -> str:
        """Keeps the focus on it from frame to frame, whatever its label does."""
        return self.name_of(self.action, self.item)

    @property
    def title(self) -> str:
        return self.label or _(self.action.label)

    @property
    def keys(self) -> tuple[str, ...]:
        """They work it from anywhere in its scene."""
        if self.action.is_numbered and isinstance(self.item, int):
            return (self.action.keys[self.item],)
        return self.action.keys

    @property
    def state(self) -> str:
        """For the ear, such as "on". It is spoken whenever it changes."""
        return ""

    def spoken(self, painted: Iterable[str] = ()) -> str:
        """Its name and state, with whatever else is `painted` on it."""
        more = (words.rstrip(".") for words in painted if words not in self.title.split(": "))
        parts = self.title, *more, self.state, "" if self.enabled else _("unavailable")
        return ", ".join(filter(None, dict.fromkeys(parts)))

    def activate(self) -> None:
        """Enter, Space or one of its keys."""

    def hover(self, point: Point) -> None:
        """The pointer has moved over it."""

    def press(self, point: Point) -> None:
        """The mouse button has gone down on it."""

    def release(self, point: Point) -> None:
        self.activate()

    def take_arrow(self, key: str) -> bool:
        """Says whether it has a use for this arrow key while it has the focus."""
        return False

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Nothing, for a control that its scene draws."""

    def draw_body(self, canvas: Canvas, look: Look, fill: str | None = None) -> FRect:
        """A raised key, which sinks when pressed. Gives its top face."""
        theme = canvas.theme
        if look.is_focused:
            canvas.box(self.area.inflate(10, 10), theme.panel, RADIUS + 5, theme.text, line=2)
        face = band(self.area, 0, self.area.height - LIP)
        if not self.enabled:
            canvas.box(face, theme.panel, RADIUS, blend(theme.border, theme.panel, 0.4))
            return face
        border = None if fill else theme.border
        if look.is_hovered:
            fill = blend(fill, WHITE, 0.15) if fill else theme.hover
        fill = fill or theme.button
        if look.is_pressed:
            face.move_ip(0, LIP)
        else:
            canvas.box(self.area, blend(fill, BLACK, 0.35), RADIUS)
        canvas.box(face, fill, RADIUS, border)
        return face


@dataclass
class Hotspot(Control):
    """Draws nothing: a part of a picture that can be clicked."""

    on_use: Callable[[], object]
    _: KW_ONLY
    takes_focus: bool = False

    def activate(self) -> None:
        self.on_use()


def shortcut(action: Action, on_use: Callable[[], object], item: int | None = None) -> Hotspot:
    """Just a key, with no place on the screen."""
    return Hotspot(action, FRect(), on_use, item=item)


@dataclass
class KeyFor(Hotspot):
    """Just the key of a control that is out of view. It still has that one's state."""

    control: Control

    @property
    def state(self) -> str:
        return self.control.state


def keys_only(controls: Iterable[Control]) -> list[Control]:
    return [
        KeyFor(each.action, FRect(), each.activate, each, label=each.label, enabled=each.enabled)
        for each in controls
        if each.keys
    ]


@dataclass
class Button(Hotspot):
    """Its first key is shown on it, if there is room. `icon` names a sprite."""

    _: KW_ONLY
    takes_focus: bool = True
    detail: str = ""
    icon: str = ""
    primary: bool = False
    shows_key: bool = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        is_lit = self.primary and self.enabled
        face = inset(self.draw_body(canvas, look, theme.accent if is_lit else None), 12, 12)
        ink = theme.on_accent if is_lit else theme.text
        key_ink = theme.on_accent if is_lit else theme.muted
        if not self.enabled:
            ink = key_ink = blend(theme.muted, theme.panel, 0.45)
        label = self.title
        size = HEADING if face.height > 1.5 * ROW_HEIGHT else BODY
        if self.detail:
            line = band(face, min(face.height / 2 + 6, face.height - 22), 20)
            canvas.text(self.detail, line, SMALL, key_ink, "centre")
            face = band(face, 0, face.height - 18)
        if self.icon:
            canvas.sprite(self.icon, (face.left + 8, face.centery), 18, key_ink)
            face = inset(face, 26)
        has_room = canvas.width_of(f"{label} {self.action.caption}", size, bold=True) < face.width
        if self.keys and self.shows_key and look.shows_keys and has_room:
            key = canvas.text(self.action.caption, face, SMALL, key_ink, "right")
            canvas.text(label, inset(face, 0, key.width + 4), size, ink, bold=True)
        else:
            canvas.label(label, face.inflate(12, 0), size, ink)


class ArrowButton(Button):
    """Points back or on, for a step through moves or pages."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, face = canvas.theme, self.draw_body(canvas, look)
        ink = theme.accent if self.enabled else blend(theme.muted, theme.panel, 0.45)
        is_back = self.action in (PREVIOUS_MOVE, PREVIOUS_PAGE)
        canvas.sprite("chevron", face.center, 20, ink, flipped=is_back)


class PictureButton(Button):
    """Its icon alone."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, face = canvas.theme, self.draw_body(canvas, look)
        ink = theme.accent if self.enabled else blend(theme.muted, theme.panel, 0.45)
        canvas.sprite(self.icon, face.center, 24, ink)


@dataclass
class PlayButton(Button):
    """A screen's one big button. While it has the focus, ← and → go to any `browse`."""

    browse: Callable[[int], object] | None = None

    def take_arrow(self, key: str) -> bool:
        if self.browse is None or key not in ("left", "right"):
            return False
        self.browse(1 if key == "right" else -1)
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        face, ink = self.draw_body(canvas, look, canvas.theme.accent), canvas.theme.on_accent
        word = canvas.label(self.title, inset(face, 56, 12), 40, ink)
        canvas.sprite("icons/play", (word.left - 26, word.centery + 1), 34, ink)


@dataclass
class IconButton(Hotspot):
    """A picture over a word. `is_on` while what it opens is open. A `badge` sits on top."""

    icon: str
    _: KW_ONLY
    takes_focus: bool = True
    is_on: bool = False
    primary: bool = False
    badge: str = ""

    @property
    def state(self) -> str:
        return pgettext("a control's state", "open") if self.is_on else ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        is_lit = self.is_on or (self.primary and self.enabled)
        face = self.draw_body(canvas, look, theme.accent if is_lit else None)
        paint, ink, key_ink = theme.accent, theme.text, theme.muted
        if is_lit:
            paint = ink = key_ink = theme.on_accent
        elif not self.enabled:
            paint = ink = key_ink = blend(theme.muted, theme.panel, 0.45)
        picture = band(face, 4, face.height - 26)
        canvas.sprite(f"icons/{self.icon}", picture.center, min(picture.height - 9, 36), paint)
        word = band(face.inflate(-4, 0), face.height - 25, 20)
        canvas.label(self.title, word, SMALL, ink)
        if look.shows_keys and len(self.action.caption) == 1:
            corner = band(inset(face, face.width - 21, 4), 2, 18)
            canvas.text(self.action.caption, corner, SMALL, key_ink, "right")
        if self.badge:
            pill = band(face.inflate(-12, 0), -10, 19)
            canvas.box(pill, theme.yellow, pill.height / 2)
            canvas.label(self.badge, pill, SMALL, theme.on_disc(Colour.YELLOW))


class IconSwitch(IconButton):
    """Lit while it is on."""

    @property
    def state(self) -> str:
        return _("on") if self.is_on else _("off")


def in_a_row(area: FRect, buttons: Sequence[Control]) -> list[Control]:
    """Places them side by side. They are equally wide, unless a long word needs more."""
    typeface = font(SMALL, bold=True)
    weights = [max(typeface.size(button.title)[0], _NARROWEST_WORD) + 6 for button in buttons]
    if (max(weights) + _ROW_GAP) * len(buttons) <= area.width:
        weights = [1] * len(buttons)
    unit, left = (area.width - _ROW_GAP * (len(buttons) - 1)) / sum(weights), area.left
    for button, weight in zip(buttons, weights, strict=True):
        button.area = FRect(left, area.top, unit * weight, area.height)
        left = button.area.right + _ROW_GAP
    return list(buttons)


@dataclass
class Switch(Control):
    is_on: bool
    change: Callable[[bool], object]

    @property
    def state(self) -> str:
        return _("on") if self.is_on else _("off")

    def activate(self) -> None:
        self.change(not self.is_on)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        face = inset(self.draw_body(canvas, look), 12, 10)
        track = FRect(face.right - 32, face.centery - 9, 32, 18)
        if self.is_on:
            canvas.box(track, theme.accent, 9)
        else:
            canvas.box(track, theme.card, 9, theme.muted)
        knob = track.right - 9 if self.is_on else track.left + 9, track.centery
        canvas.sprite("dot", knob, 12, theme.on_accent if self.is_on else theme.muted)
        canvas.text(self.title, inset(face, 0, 35), BODY, bold=True)


@dataclass
class Dial(Control):
    """A value between two arrows. A click anywhere but on the left arrow steps forward."""

    value: str
    step: Callable[[int], object]

    @property
    def state(self) -> str:
        return self.value

    def activate(self) -> None:
        self.step(1)

    def release(self, point: Point) -> None:
        self.step(-1 if point[0] < self.area.left + 48 else 1)

    def take_arrow(self, key: str) -> bool:
        if key in ("left", "right"):
            self.step(1 if key == "right" else -1)
        return key in ("left", "right")

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, area = canvas.theme, self.area
        if look.is_focused:
            canvas.box(area.inflate(8, 8), theme.panel, area.height, theme.text, line=2)
        canvas.box(area, theme.hover if look.is_hovered else theme.card, area.height, theme.border)
        if self.enabled:
            canvas.sprite("chevron", (area.left + 22, area.centery), 16, theme.accent, flipped=True)
            canvas.sprite("chevron", (area.right - 22, area.centery), 16, theme.accent)
        canvas.label(self.value, inset(area, 34, 34), BODY)


def stepped(options: Sequence[Option], current: Option, step: int) -> Option:
    """The next or the previous option, round and round."""
    return options[(options.index(current) + step) % len(options)]
