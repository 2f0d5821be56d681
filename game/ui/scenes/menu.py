"""The menu, with a game playing itself beside it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.players.roster import LEVELS, Opponent
from game.rules.position import Colour, Position
from game.session.demo import Demo
from game.storage.games import HUMAN
from game.ui.board.geometry import Geometry
from game.ui.board.view import Marks
from game.ui.canvas import BODY, SMALL, Canvas
from game.ui.controls import Button, Control, Stepper, Tile
from game.ui.layout import Layout, band, grid, inset, side_by_side, stacked
from game.ui.scenes.analysis import AnalysisScene
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.history import HistoryScene
from game.ui.scenes.memory import MemoryScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.settings import SettingsScene

if TYPE_CHECKING:
    from game.ui.app import App

DESTINATIONS: dict[str, Callable[["App"], Scene]] = {
    "Puzzles": PuzzlesScene,
    "History": HistoryScene,
    "Memory": MemoryScene,
    "Analysis": AnalysisScene,
    "Settings": SettingsScene,
    "Help": HelpScene,
}
DEMO_MOVE_SECONDS, DEMO_END_SECONDS = 1.1, 3.5
DEMO_OPENING = Position.after((3, 3, 2, 4, 4, 2, 3, 3, 4, 5, 2))


class MenuScene(BoardScene):
    first_focus = ("Continue", "Play")

    def __init__(self, app: "App") -> None:
        super().__init__(app, DEMO_OPENING)
        self._demo = Demo(DEMO_OPENING, self.session.computer.quick, app.random)
        self._demo_seconds = 0.0

    def enter(self) -> None:
        self.focus.name = None

    def hear_landing(self, rows: int) -> None:
        """The demonstration is silent."""

    def step(self, seconds: float) -> None:
        demo = self._demo
        self._demo_seconds += 0 if self.session.settings.reduced_motion else seconds
        if self._demo_seconds > (DEMO_END_SECONDS if demo.position.is_over else DEMO_MOVE_SECONDS):
            if demo.position.is_over:
                self.motion.spill()
            demo.advance()
            self._demo_seconds = 0
        self.motion.follow(demo.position)
        self.motion.step(seconds)

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(rings_last_move=False)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        # Discs come from behind the top of the board here, so as not to cross the title.
        canvas.surface.set_clip(canvas.surface.get_rect(top=canvas.pixels(geometry.face.top)))
        super().draw_stage(canvas, layout, between_steps)
        canvas.surface.set_clip(None)
        title = canvas.text("CONNECT FOUR", geometry.lane, 44, align="centre", bold=True)
        for step, colour in enumerate(Colour):
            canvas.disc(colour, (title.left - 32 - 44 * step, title.centery), 44)
            canvas.disc(colour.other, (title.right + 32 + 44 * step, title.centery), 44)

    def controls(self, layout: Layout) -> list[Control]:
        choices = [(level.name, level.title, level.description) for level in LEVELS]
        choices.append((HUMAN, "Two players", "Take turns at this screen"))
        tiles = [
            Tile(
                title,
                area,
                partial(self._choose, name),
                partial(_paint_choice, title, description),
                is_chosen=name == self.session.settings.opponent,
            )
            for (name, title, description), area in zip(
                choices, stacked(layout.info, len(choices), gap=5), strict=True
            )
        ]
        places = grid(layout.row(3).union(layout.row(4)), 3, 2)
        destinations = [
            Button(name, area, partial(self.visit, scene))
            for (name, scene), area in zip(DESTINATIONS.items(), places, strict=True)
        ]
        leave = Button("Quit", layout.row(5), self.app.quit)
        return [*tiles, *self._starters(layout), *destinations, leave]

    def _starters(self, layout: Layout) -> list[Control]:
        session, opponent = self.session, self.session.chosen_opponent
        starts = session.settings.computer_starts
        starter = "Yellow" if not opponent else opponent.level.title if starts else "You"
        swap = partial(session.change_settings, computer_starts=not starts)
        first = Stepper(
            "First move", layout.row(0), starter, lambda _: swap(), enabled=bool(opponent)
        )
        big, saved = layout.row(1).union(layout.row(2)), session.match.game
        play = Button("Play", big, self._play, primary=True, keys=("n",), shows_key=False)
        if not saved.is_resumable:
            return [first, play]
        left, right = side_by_side(big, 2)
        resume = Button("Continue", left, lambda: self.app.play(session.match), primary=True)
        resume.detail = _against(saved.opponent)
        fresh = replace(
            play, area=right, label="New game", primary=False, detail=_against(opponent)
        )
        return [first, resume, fresh]

    def _choose(self, name: str) -> None:
        self.session.change_settings(opponent=name)
        self.focus.name = "Play"

    def _play(self) -> None:
        starts = self.session.settings.computer_starts
        self.app.play(self.session.new_game(self.session.chosen_opponent, computer_starts=starts))


def _against(opponent: Opponent | None) -> str:
    return f"against {opponent.title}" if opponent else "two players"


def _paint_choice(title: str, description: str, canvas: Canvas, area: FRect) -> None:
    area = inset(area, 12, 8)
    canvas.text(title, band(area, 4, 20), BODY, bold=True)
    canvas.text(description, band(area, 23, 18), SMALL, canvas.theme.muted)
