"""Settings, beside a board that shows their effect at once."""

from functools import partial

from pygame import FRect

from game import languages
from game.profiles.settings import VOLUMES
from game.rules.position import Position
from game.text.catalogue import N_, _, pgettext
from game.text.formats import percent
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Button, Control, Stepper, stepped
from game.ui.drawing.canvas import LARGE, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, Layout, band
from game.ui.drawing.theme import THEMES, theme_named
from game.ui.figures.panels import draw_banner
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.relay import RelayScene
from game.ui.scenes.scene import Shell

SAMPLE = Position.after((3, 3, 2, 4, 4, 2, 3, 1, 4, 5, 5, 4, 1, 2))


class SettingsScene(BoardScene):
    title = N_("Settings")

    def __init__(self, app: Shell) -> None:
        super().__init__(app, SAMPLE)

    @property
    def is_heard(self) -> bool:
        return False

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        lane, fault = Geometry(layout).lane, self.app.voice.fault
        if fault:
            canvas.paragraph(_(fault), lane, LARGE, canvas.theme.doubtful, centred_vertically=True)
        else:
            draw_banner(canvas, lane, _(self.title), [])

    def controls(self, layout: Layout) -> list[Control]:
        settings, row = self.session.settings, layout.row
        look = [band(layout.info, n * (ROW_HEIGHT + GAP), ROW_HEIGHT) for n in range(6)]
        theme = _(theme_named(settings.theme).title)
        theme_label = pgettext("colours", "Theme")
        spoken = languages.own_name() if settings.language else _("Automatic")
        return [
            Stepper(do.THEME, look[0], theme, self._change_theme, label=theme_label),
            self.setting_switch(do.DISC_SHAPES, look[1], "disc_shapes"),
            self.setting_switch(do.REDUCED_MOTION, look[2], "reduced_motion"),
            self._keyed_switch(do.FULL_SCREEN, look[3], "full_screen"),
            Stepper(do.LANGUAGE, look[4], spoken, self._change_language),
            self.setting_switch(do.SIMPLE_WORDS, look[5], "simple_words"),
            self.setting_switch(do.READ_ALOUD, row(0), "read_aloud"),
            self._keyed_switch(do.BY_EAR, row(1), "by_ear"),
            Stepper(do.VOLUME, row(2), percent(settings.volume), self._change_volume),
            self._keyed_switch(do.MUTE, row(3), "muted"),
            Button(do.RELAY, row(4), partial(self.visit, RelayScene), icon="icons/invite"),
            self.back_button(row(5)),
        ]

    def _keyed_switch(self, action: do.Action, area: FRect, setting: str) -> Control:
        switch = self.setting_switch(action, area, setting)
        if self.app.device is Device.KEYBOARD:
            switch.label = action.with_key(switch.title)
        return switch

    def _change_theme(self, way: int) -> None:
        theme = stepped(THEMES, theme_named(self.session.settings.theme), way)
        self.session.preferences.change(theme=theme.name)

    def _change_language(self, way: int) -> None:
        choices, chosen = ["", *languages.available()], self.session.settings.language
        language = stepped(choices, chosen if chosen in choices else "", way)
        self.session.preferences.change(language=language)

    def _change_volume(self, way: int) -> None:
        volume = self.session.settings.volume + way * VOLUMES.step
        if volume in VOLUMES:
            self.session.preferences.change(volume=volume)
        self.app.speaker.play("land-4")
