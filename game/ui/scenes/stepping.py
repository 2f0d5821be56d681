"""The scenes that go through numbered steps on the big board."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.rules.position import Position
from game.text.catalogue import _, pgettext
from game.ui.controls import actions as do
from game.ui.controls.widgets import ArrowButton, Button, Control, shortcut
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Layout, side_by_side
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.scene import Shell


class SteppingScene(BoardScene):
    """It plays by itself until a step is asked for."""

    first_focus = (do.AUTOPLAY.name,)

    def __init__(self, app: Shell, start: Position) -> None:
        super().__init__(app, start)
        self.index, self._seconds_shown = 0, 0.0
        self._is_playing = not (
            self.session.settings.reduced_motion or self.session.settings.by_ear
        )
        self._has_stepped = False

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._has_stepped

    @property
    @abstractmethod
    def last_index(self) -> int: ...

    @property
    @abstractmethod
    def seconds_to_show(self) -> float | None:
        """For this step; None while the steps are still being worked out."""

    @abstractmethod
    def move_discs(self) -> None:
        """To where they are at this step."""

    def step(self, seconds: float) -> None:
        self._has_stepped = False
        self.motion.step(seconds)
        wait = self.seconds_to_show
        if self._is_playing and self.motion.has_caught_up and wait is not None:
            self._seconds_shown += seconds
            if self._seconds_shown > wait:
                self.show(self.index + 1)
                self._has_stepped = True

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        if self.index == 0:
            canvas.note(_("This is a demonstration. The right arrow plays its next step."))
        elif self.index == self.last_index:
            canvas.note(_("That is the end of it."))

    def scroll(self, steps: int) -> None:
        self.go_to(self.index + steps)

    def go_to(self, index: int) -> None:
        self._is_playing = False
        self.show(index)

    def show(self, index: int) -> None:
        self.index, self._seconds_shown = min(max(index, 0), self.last_index), 0
        self._is_playing &= self.index < self.last_index
        self.move_discs()

    def stepping_buttons(self, area: FRect) -> list[Control]:
        index, (earlier, *middle, later) = self.index, side_by_side(area, 4)
        play, icon = middle[0].union(middle[1]), "pause" if self._is_playing else "play"
        back, on = partial(self.scroll, -1), partial(self.scroll, 1)
        start = _("Replay") if index == self.last_index else pgettext("a film", "Play")
        label = _("Pause") if self._is_playing else start
        return [
            shortcut(do.FIRST, partial(self.go_to, 0)),
            shortcut(do.LAST, partial(self.go_to, self.last_index)),
            ArrowButton(do.PREVIOUS_MOVE, earlier, back, enabled=index > 0),
            Button(do.AUTOPLAY, play, self._toggle_playing, label=label, icon=f"icons/{icon}"),
            ArrowButton(do.NEXT_MOVE, later, on, enabled=index < self.last_index),
        ]

    def _toggle_playing(self) -> None:
        self._is_playing = not self._is_playing
        if self.index == self.last_index:
            self.show(0)
