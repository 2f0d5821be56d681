"""Settings: a picture for each on the board, and the coach to say what it does."""

from functools import partial

from pygame import FRect

from game import languages
from game.profiles.settings import VOLUMES
from game.text.catalogue import N_, _
from game.text.formats import percent
from game.ui.board.face import draw_solid_board
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.holes import Hole, HoleDial, HoleSwitch
from game.ui.controls.widgets import Button, Control, stepped
from game.ui.drawing.canvas import LARGE, Canvas
from game.ui.drawing.layout import ROW_HEIGHT, Layout, grid, inset, on_top_of, stacked
from game.ui.drawing.theme import THEMES, WHITE, Theme, theme_named
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.relay import RelayScene
from game.ui.scenes.scene import Scene

COLUMNS, ROWS = 3, 4
SWITCHES = {
    do.DISC_SHAPES: ("disc_shapes", "shapes"),
    do.REDUCED_MOTION: ("reduced_motion", "still"),
    do.FULL_SCREEN: ("full_screen", "full-screen"),
    do.SIMPLE_WORDS: ("simple_words", "letters"),
    do.READ_ALOUD: ("read_aloud", "speech"),
    do.BY_EAR: ("by_ear", "headphones"),
    do.MUTE: ("muted", "mute"),
}
EXPLANATIONS = {
    do.THEME: N_("Pick the colours that suit your eyes."),
    do.DISC_SHAPES: N_("Each side gets a shape, so you need not tell red from yellow."),
    do.REDUCED_MOTION: N_("Discs do not bounce, and faces keep still."),
    do.FULL_SCREEN: N_("The game fills the whole screen."),
    do.SIMPLE_WORDS: N_("Short sentences in big letters, with arrows."),
    do.READ_ALOUD: N_("A voice reads what is said on the screen."),
    do.LANGUAGE: N_("Automatic follows your computer's language."),
    do.BY_EAR: N_("A voice tells every move and every button."),
    do.MUTE: N_("Turns the game's sounds off."),
    do.VOLUME: N_("How loud the game's sounds are."),
    do.RELAY: N_("The server that carries a game with a friend far away."),
    do.BACK: N_("Your choices are kept."),
}


class SettingsScene(Scene):
    """The focus follows the pointer here, so that the coach explains what is pointed at."""

    title = N_("Settings")

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        draw_solid_board(canvas, geometry, _("Look, language and sound"))
        if fault := self.app.voice.fault:
            ink = canvas.theme.doubtful
            canvas.paragraph(_(fault), geometry.lane, LARGE, ink, centred_vertically=True)
        else:
            draw_banner(canvas, geometry.lane, _(self.title), [])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        control = self.focus.holder(self.controls(layout))
        assert control is not None
        action, state = control.action, control.state
        title = _(self.title) if action is do.BACK else control.title
        if state and action.keys and self.app.device is Device.KEYBOARD:
            state = action.with_key(state)
        area, words = layout.above(_relay_area(layout)), _(EXPLANATIONS[action])
        draw_speaker(canvas, area, "coach", title, words, detail=state)

    def controls(self, layout: Layout) -> list[Control]:
        settings, switch = self.session.settings, self._switch
        language = languages.own_name() if settings.language else _("Automatic")
        # The dials keep ← and → for themselves, so they come last in their rows.
        holes = [
            *map(self._theme, THEMES),
            *map(switch, (do.DISC_SHAPES, do.REDUCED_MOTION, do.FULL_SCREEN)),
            *map(switch, (do.SIMPLE_WORDS, do.READ_ALOUD)),
            HoleDial(do.LANGUAGE, "globe", language, self._change_language),
            *map(switch, (do.BY_EAR, do.MUTE)),
            HoleDial(do.VOLUME, "sound", percent(settings.volume), self._change_volume),
        ]
        for hole, place in zip(holes, grid(Geometry(layout).holes, COLUMNS, ROWS, 2), strict=True):
            hole.area, hole.on_hover = place, partial(self._point_at, hole.name)
        relay = partial(self.visit, RelayScene)
        return [
            *holes,
            Button(do.RELAY, _relay_area(layout), relay, icon="icons/invite"),
            self.back_button(layout.exits),
        ]

    def _theme(self, theme: Theme) -> Hole:
        pick = partial(self.session.preferences.change, theme=theme.name)
        is_chosen = theme is theme_named(self.session.settings.theme)
        paint = partial(_paint_theme, theme, is_chosen=is_chosen)
        return Hole(
            do.THEME,
            FRect(),
            pick,
            paint,
            item=theme.name,
            label=_(theme.title),
            is_chosen=is_chosen,
        )

    def _switch(self, action: do.Action) -> Hole:
        setting, icon = SWITCHES[action]
        is_on = getattr(self.session.settings, setting)
        flip = partial(self.session.preferences.change, **{setting: not is_on})
        return HoleSwitch(action, icon, flip, is_on=is_on)

    def _point_at(self, name: str) -> None:
        self.focus.name = name

    def _change_language(self, way: int) -> None:
        choices, chosen = ["", *languages.available()], self.session.settings.language
        language = stepped(choices, chosen if chosen in choices else "", way)
        self.session.preferences.change(language=language)

    def _change_volume(self, way: int) -> None:
        volume = self.session.settings.volume + way * VOLUMES.step
        if volume in VOLUMES:
            self.session.preferences.change(volume=volume)
        self.app.speaker.play("land-4")


def _relay_area(layout: Layout) -> FRect:
    return on_top_of(layout.exits, ROW_HEIGHT)


def _paint_theme(theme: Theme, canvas: Canvas, hole: FRect, *, is_chosen: bool) -> None:
    """A tiny window in its colours, which covers the hole."""
    window = hole.inflate(0.8 * hole.width, 0).move(0, -3)
    rim = canvas.theme.accent_on_board if is_chosen else WHITE
    canvas.box(window, theme.backdrop, 12, rim, line=4 if is_chosen else 1.5)
    inside = window.inflate(-20, -20)
    board = inset(inside, 0, inside.width - 1.45 * inside.height)
    canvas.box(board, theme.board, 6)
    paints = theme.backdrop, theme.red, theme.backdrop, theme.red, theme.yellow, theme.yellow
    for paint, cell in zip(paints, grid(board.inflate(-6, -6), 3, 2, gap=0), strict=True):
        canvas.sprite("dot", cell.center, cell.width - 4, paint)
    bars = stacked(inset(inside, board.width + 6), 3, gap=5)
    for paint, bar in zip((theme.text, theme.muted, theme.accent), bars, strict=True):
        canvas.box(bar, paint, 4)
