"""Settings, beside a board that shows their effect at once."""

from functools import partial

from pygame import FRect

from game import languages
from game.profiles.settings import VOLUMES
from game.rules.position import Position
from game.text.catalogue import _, pgettext
from game.text.formats import percent
from game.ui.controls import actions as do
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Button, Control, Stepper, stepped
from game.ui.drawing.canvas import TITLE, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, Layout, band
from game.ui.drawing.theme import THEMES, theme_named
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.relay import RelayScene
from game.ui.scenes.scene import Shell

SAMPLE = Position.after((3, 3, 2, 4, 4, 2, 3, 1, 4, 5, 5, 4, 1, 2))


class SettingsScene(BoardScene):
    def __init__(self, app: Shell) -> None:
        super().__init__(app, SAMPLE)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        canvas.text(_("Settings"), band(layout.info, 0, 42), TITLE, bold=True)
        canvas.text(_("Sound"), band(layout.row(0), 16, 24), colour=canvas.theme.muted)

    def controls(self, layout: Layout) -> list[Control]:
        settings = self.session.settings
        *look, language = (
            band(layout.info, 56 + row * (ROW_HEIGHT + GAP), ROW_HEIGHT) for row in range(5)
        )
        theme = _(theme_named(settings.theme).title)
        theme_label = pgettext("colours", "Theme")
        spoken = languages.own_name() if settings.language else _("Automatic")
        return [
            Stepper(do.THEME, look[0], theme, self._change_theme, label=theme_label),
            self.setting_switch(do.DISC_SHAPES, look[1], "disc_shapes"),
            self.setting_switch(do.REDUCED_MOTION, look[2], "reduced_motion"),
            self._keyed_switch(do.FULL_SCREEN, look[3], "full_screen"),
            Stepper(do.LANGUAGE, language, spoken, self._change_language),
            Stepper(do.VOLUME, layout.row(1), percent(settings.volume), self._change_volume),
            self._keyed_switch(do.MUTE, layout.row(2), "muted"),
            Button(do.RELAY, layout.row(4), partial(self.visit, RelayScene), icon="icons/invite"),
            self.back_button(layout.row(5)),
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
