"""A paste or a file that holds several games, or that seems to count its columns from 0."""

from collections.abc import Callable
from functools import partial

from game.lab.imports import ImportedGames, OpenBoard, as_written, choice_among
from game.rules.notation.readings import Reading
from game.text import counts
from game.text.catalogue import N_, _
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
    Dial,
    shortcut,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    ROW_HEIGHT,
    Layout,
    on_top_of,
)
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.scene import Shell

OPEN_HEIGHT = 80


class ChooseImportScene(BoardScene):
    title = N_("Paste a game")
    first_focus = (do.CONFIRM.name,)

    def __init__(
        self,
        app: Shell,
        imported: ImportedGames,
        on_choice: Callable[[Reading | OpenBoard], object],
    ) -> None:
        super().__init__(app, as_written(imported.games[0]))
        self._imported, self._on_choice, self._index = imported, on_choice, 0

    def scroll(self, steps: int) -> None:
        self._index = (self._index + steps) % len(self._imported.games)
        self.motion.follow(as_written(self._imported.games[self._index]))

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(rings_last_move=False)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        draw_banner(canvas, self.geometry(layout).lane, _("Is this your game?"), [])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        area = layout.above(self.controls(layout)[0].area)
        heading, words = choice_among(self._imported)
        draw_speaker(canvas, area, "coach", canvas.say(heading), words, Mood.THINKING)

    def controls(self, layout: Layout) -> list[Control]:
        big = on_top_of(layout.exits, OPEN_HEIGHT)
        place = counts.game_out_of(self._index + 1, len(self._imported.games))
        label = _("Read it that way") if self._imported.from_zero else _("Open")
        steps: list[Control] = [
            Dial(do.GAME, on_top_of(big, ROW_HEIGHT), place, self.scroll),
            shortcut(do.PREVIOUS_MOVE, partial(self.scroll, -1)),
            shortcut(do.NEXT_MOVE, partial(self.scroll, 1)),
        ]
        return [
            *(steps if len(self._imported.games) > 1 else ()),
            Button(do.CONFIRM, big, self._open, label=label, primary=True),
            self.back_button(layout.exits, N_("Cancel")),
        ]

    def _open(self) -> None:
        self.app.back()
        self._on_choice(self._imported.games[self._index])
