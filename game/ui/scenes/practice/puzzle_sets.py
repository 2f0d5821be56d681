"""Choosing which puzzles to do."""

from collections.abc import Callable

from pygame import FRect

from game.coach.reasons.facts import Idea
from game.practice import exercise_text
from game.practice.puzzle_selector import DEFENCES, OWN, SETS, SHIPPED, THEMES
from game.text.catalogue import N_, _
from game.text.formats import number
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, SMALL, TITLE, Canvas
from game.ui.drawing.layout import Layout, band, grid
from game.ui.figures.panels import draw_heading
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell

ICONS: dict[int | Idea, str] = {
    SHIPPED: "climber",
    DEFENCES: "no-blunder",
    OWN: "history",
    Idea.OPEN_THREE: "threat",
    Idea.DOUBLE: "double-threat",
    Idea.STACKED: "stacked-threats",
    Idea.CHAIN: "tree",
    Idea.SET_UP: "hint",
    Idea.ZUGZWANG: "swap",
}
IN_ORDER = (SHIPPED, DEFENCES, OWN, *(each for each in SETS if each not in ICONS), *THEMES)
COLUMNS = 4


class PuzzleSetsScene(Scene):
    title = N_("Which puzzles?")

    def __init__(
        self, app: Shell, chosen: int | Idea, choose: Callable[[int | Idea], object]
    ) -> None:
        super().__init__(app)
        self._chosen, self._choose = chosen, choose
        self.focus.name = Control.name_of(do.CHOOSE_PUZZLES, IN_ORDER.index(chosen))

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        draw_heading(canvas, layout.stage, _(self.title))

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        words = _("Let me choose at your rating, or pick a length or an idea to practise.")
        if self.session.settings.simple_words:
            words = _("Pick the puzzles that you like!")
        draw_speaker(canvas, layout.above(layout.exits), "coach", _("Coach"), words)

    def controls(self, layout: Layout) -> list[Control]:
        tiles = TileGroup(do.CHOOSE_PUZZLES, self._pick, self._paint, self._chosen, radius=14)
        places = grid(layout.page, COLUMNS, -(-len(IN_ORDER) // COLUMNS))
        return [
            *(
                tiles.tile(each, places[index], index, exercise_text.set_name(each))
                for index, each in enumerate(IN_ORDER)
            ),
            self.back_button(layout.exits),
        ]

    def _pick(self, chosen: int | Idea) -> None:
        self.app.back()
        self._choose(chosen)

    def _paint(self, each: int | Idea, canvas: Canvas, area: FRect) -> None:
        theme, inside = canvas.theme, area.inflate(-10, -20)
        badge = FRect(inside.centerx - 32, inside.top, 64, 64)
        paint = theme.yellow if each not in ICONS else theme.accent
        canvas.sprite("dot", badge.center, badge.width, paint)
        if each in ICONS:
            canvas.sprite(f"icons/{ICONS[each]}", badge.center, 36, theme.on_accent)
        else:
            with canvas.read_as():
                canvas.label(str(each), badge, TITLE + 6, theme.board_base)
        solved, total = map(number, self.profile.puzzles.progress(each))
        count = _("{n} of {total}").format(n=solved, total=total)
        canvas.label(exercise_text.set_name(each), band(inside, 70, 26), BODY)
        canvas.text(count, band(inside, 96, 20), SMALL, theme.muted, "centre")
