"""The menu, with a game playing itself beside it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.players.learner.ranks import Rank
from game.players.roster import LEARNER, LEVELS
from game.rules.position import Colour, Position
from game.session.demo import Demo
from game.storage.record import HUMAN, Game
from game.text.catalogue import _
from game.text.games import against
from game.text.growth import rank_name
from game.text.names import is_unnamed, level_title, person_name, seat_name, you
from game.ui.board.geometry import Geometry
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Stepper, Tile
from game.ui.drawing.canvas import BODY, SMALL, Canvas
from game.ui.drawing.layout import GAP, Layout, band, grid, inset, side_by_side, stacked
from game.ui.figures.growth import draw_stars
from game.ui.scenes.analysis import AnalysisScene
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.history import HistoryScene
from game.ui.scenes.memory import MemoryScene
from game.ui.scenes.players import GuestScene, PlayersScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.settings import SettingsScene
from game.wording import N_

DESTINATIONS: dict[str, Callable[[Shell], Scene]] = {
    N_("Puzzles"): PuzzlesScene,
    N_("History"): HistoryScene,
    N_("Memory"): MemoryScene,
    N_("Analysis"): AnalysisScene,
    N_("Settings"): SettingsScene,
    N_("Help"): HelpScene,
}
MOST_DESTINATIONS_SHOWN = 8
DEMO_MOVE_SECONDS, DEMO_END_SECONDS = 1.1, 3.5
DEMO_OPENING = Position.after((3, 3, 2, 4, 4, 2, 3, 3, 4, 5, 2))


class MenuScene(BoardScene):
    first_focus = (do.CONTINUE.name, do.NEW_GAME.name)

    def __init__(self, app: Shell) -> None:
        super().__init__(app, DEMO_OPENING)
        self._demo = Demo(DEMO_OPENING, self.session.computer.instant, app.random)
        self._demo_seconds = 0.0
        self._first_destination = 0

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
        title = canvas.text(_("CONNECT FOUR"), geometry.lane, 44, align="centre", bold=True)
        for step, colour in enumerate(Colour):
            canvas.disc(colour, (title.left - 32 - 44 * step, title.centery), 44)
            canvas.disc(colour.other, (title.right + 32 + 44 * step, title.centery), 44)

    def controls(self, layout: Layout) -> list[Control]:
        household = self.session.household
        whole = layout.row(5)
        players = Button(
            do.PLAYERS,
            inset(whole, 0, whole.width / 3 + GAP / 3),
            partial(self.visit, PlayersScene),
            label=person_name(household.current) if household.is_known else "",
            icon="person",
            enabled=household.is_known,
        )
        leave = Button(do.QUIT, side_by_side(whole, 3)[-1], self.app.quit)
        choices, starters = self._choices(layout), self._starters(layout)
        return [*choices, *starters, *self._destinations(layout), players, leave]

    def _choices(self, layout: Layout) -> list[Control]:
        session, household = self.session, self.session.household
        choices = [(level.name, level_title(level), _(level.description)) for level in LEVELS]
        knowledge = session.schooling.knowledge
        ranks = {LEARNER.name: knowledge.rank} if knowledge else {}
        is_pair = session.settings.opponent == HUMAN
        choices.append((HUMAN, _("Two players"), "" if is_pair else _("Take turns at this screen")))
        tiles: list[Control] = [
            Tile(
                do.CHOOSE_OPPONENT,
                area,
                partial(self._choose, name),
                partial(_paint_choice, title, description, ranks.get(name)),
                item=name,
                label=title,
                is_chosen=name == session.settings.opponent,
            )
            for (name, title, description), area in zip(
                choices, stacked(layout.info, len(choices), gap=5), strict=True
            )
        ]
        if not is_pair:
            return tiles
        whole = tiles[-1].area
        tiles[-1].area = inset(whole, 0, whole.width * 0.58 + GAP)
        guest = Button(
            do.CHOOSE_GUEST,
            inset(whole, whole.width * 0.42),
            partial(self.visit, GuestScene),
            label=_("with {name}").format(name=seat_name(household.guest)),
            icon="person",
            enabled=household.is_known,
        )
        return [*tiles, guest]

    def _starters(self, layout: Layout) -> list[Control]:
        session = self.session
        first = Stepper(
            do.FIRST_MOVE, layout.row(0), self._starter(), lambda _way: session.swap_starter()
        )
        big, saved = layout.row(1).union(layout.row(2)), session.game_to_continue
        play = Button(do.NEW_GAME, big, self._play, label=_("Play"), primary=True, shows_key=False)
        if saved is None:
            return [first, play]
        left, right = side_by_side(big, 2)
        resume = Button(do.CONTINUE, left, partial(self._continue, saved), primary=True)
        resume.detail = against(saved.other_seat)
        fresh = replace(play, area=right, label="", primary=False)
        fresh.detail = against(session.chosen_seat)
        return [first, resume, fresh]

    def _starter(self) -> str:
        session, person = self.session, self.session.household.current
        if session.other_seat_starts:
            return seat_name(session.chosen_seat)
        return you() if session.chosen_opponent and is_unnamed(person) else person_name(person)

    def _destinations(self, layout: Layout) -> list[Control]:
        """When they do not all fit, the last place turns to the next few."""
        names = list(DESTINATIONS)
        is_paged = len(names) > MOST_DESTINATIONS_SHOWN
        shown = names[self._first_destination :][: MOST_DESTINATIONS_SHOWN - is_paged]
        columns = (min(len(names), MOST_DESTINATIONS_SHOWN) + 1) // 2
        places = grid(layout.row(3).union(layout.row(4)), columns, 2)
        buttons: list[Control] = [
            Button(
                do.VISIT, area, partial(self.visit, DESTINATIONS[name]), item=name, label=_(name)
            )
            for name, area in zip(shown, places, strict=False)
        ]
        turn = partial(self._turn_to, (self._first_destination + len(shown)) % len(names))
        return [*buttons, Button(do.MORE, places[-1], turn)] if is_paged else buttons

    def _turn_to(self, destination: int) -> None:
        self._first_destination = destination

    def _choose(self, name: str) -> None:
        self.session.change_settings(opponent=name)
        self.focus.name = do.NEW_GAME.name

    def _continue(self, game: Game) -> None:
        self.app.play(self.session.take_up(game))

    def _play(self) -> None:
        self.app.play(self.session.new_chosen_game())


def _paint_choice(
    title: str, description: str, rank: Rank | None, canvas: Canvas, area: FRect
) -> None:
    area, muted = inset(area, 12, 8), canvas.theme.muted
    if description and area.height >= 42:
        line = band(area, 4, 20)
        taken = canvas.text(title, line, BODY, bold=True)
        if rank is not None:
            line = inset(draw_stars(canvas, line, rank, 13), taken.width + GAP)
            canvas.text(rank_name(rank), line, SMALL, muted, "right")
        canvas.text(description, band(area, 23, 18), SMALL, muted)
    else:
        taken = canvas.text(title, area, BODY, bold=True)
        canvas.text(description, inset(area, taken.width + GAP), SMALL, muted, "right")
