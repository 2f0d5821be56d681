"""The menu: a choice of faces, one big Play, and four doors."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play import tally_text
from game.play.game import Game
from game.play.game_text import against
from game.play.names import is_unnamed, level_title, person_name, seat_name
from game.players import thinking_text, voice_text
from game.players.roster import Opponent
from game.rules.position import Colour
from game.text.catalogue import _
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Dial, Hotspot, IconButton, PlayButton
from game.ui.drawing.canvas import SMALL, TITLE, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, Layout, band, inset, side_by_side
from game.ui.figures.characters import character_of, draw_face
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_introduction
from game.ui.scenes.choosers import dial_for
from game.ui.scenes.help import HelpScene
from game.ui.scenes.lab.analysis import AnalysisScene
from game.ui.scenes.lab.inside import InsideScene
from game.ui.scenes.lab.pairing import PairingScene
from game.ui.scenes.learner.memory import MemoryScene
from game.ui.scenes.lineup import Lineup
from game.ui.scenes.practice.course import CourseScene
from game.ui.scenes.practice.puzzles import PuzzlesScene
from game.ui.scenes.profiles.history import HistoryScene
from game.ui.scenes.profiles.players import GuestScene, PlayersScene
from game.ui.scenes.profiles.progress import ProgressScene
from game.ui.scenes.profiles.settings import SettingsScene
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.sections import Destination, Door, DoorScene
from game.wording import N_

# A bare scene is listed in the Lab.
DESTINATIONS: dict[str, Callable[[Shell], Scene]] = {
    N_("Course"): Destination(
        CourseScene, Door.LEARN, "learn", N_("From the rules to beating Perfect, step by step")
    ),
    N_("Puzzles"): Destination(
        PuzzlesScene, Door.LEARN, "puzzle", N_("Find the win, or put right your own mistakes")
    ),
    N_("Help"): Destination(HelpScene, Door.LEARN, "help", N_("How to play, and all the keys")),
    N_("History"): Destination(
        HistoryScene, Door.PROGRESS, "history", N_("Review any of your games")
    ),
    N_("Memory"): Destination(
        MemoryScene, Door.LAB, "memory", N_("See what the Learner knows, and train it")
    ),
    N_("Analysis"): Destination(
        AnalysisScene, Door.LAB, "analysis", N_("Play, paste or set up any board, and see who wins")
    ),
    N_("How it thinks"): Destination(
        InsideScene, Door.LAB, "tree", N_("Look inside Normal, Hard and the Learner")
    ),
    N_("Watch"): Destination(
        PairingScene, Door.LAB, "watch", N_("Any two computer players, on the big board")
    ),
    N_("Settings"): Destination(
        SettingsScene, Door.SETTINGS, "settings", N_("Look, language and sound")
    ),
}


def destinations_behind(door: Door) -> dict[str, Destination]:
    listed = {
        name: each if isinstance(each, Destination) else Destination(each)
        for name, each in DESTINATIONS.items()
    }
    return {name: each for name, each in listed.items() if each.door is door}


def open_door(app: Shell, door: Door) -> None:
    """One with a single entry leads straight to it."""
    behind = destinations_behind(door)
    if door is Door.PROGRESS:
        app.open(ProgressScene(app, behind))
    elif len(behind) == 1:
        (only,) = behind.values()
        app.open(only(app))
    else:
        app.open(DoorScene(app, door, behind))


class MenuScene(Scene):
    first_focus = (do.CONTINUE.name, do.NEW_GAME.name)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._lineup = Lineup(self.session, self._choose)

    @property
    def is_moving(self) -> bool:
        return self._lineup.is_moving

    def enter(self) -> None:
        self.focus.name = None

    def step(self, seconds: float) -> None:
        self._lineup.step(seconds)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        self._lineup.draw(canvas, geometry)
        draw_banner(canvas, geometry.lane, _("CONNECT FOUR"), list(Colour))

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        session, info, theme = self.session, layout.info, canvas.theme
        opponent, seat = session.chosen_opponent, session.chosen_seat
        colour = Colour.YELLOW if session.other_seat_starts else Colour.RED
        draw_face(canvas, character_of(seat, colour, theme), (info.left + 42, info.top + 50), 100)
        name = level_title(opponent.level) if opponent else seat_name(seat)
        canvas.text(name, band(inset(info, 98), 14, 40), TITLE + 4, bold=True)
        record = tally_text.all_time(session.tally.beside(seat)[1], session.household.current, seat)
        canvas.paragraph(record, band(inset(info, 98), 54, 40), SMALL + 1)
        words = self._words_of(opponent) if opponent else _("Take turns at this screen.")
        draw_introduction(canvas, band(info, 110, 140), words)

    def controls(self, layout: Layout) -> list[Control]:
        household, whole = self.session.household, layout.row(5)
        players = Button(
            do.PLAYERS,
            inset(whole, 0, whole.width / 3 + GAP / 3),
            partial(self.visit, PlayersScene),
            label=person_name(household.current) if household.is_known else "",
            icon="person",
            enabled=household.is_known,
        )
        return [
            *self._lineup.controls(Geometry(layout)),
            *self._setting(band(layout.info, layout.info.height - ROW_HEIGHT + 4, ROW_HEIGHT)),
            *self._starters(layout),
            *self._doors(layout),
            players,
            Hotspot(do.SETTINGS, FRect(), partial(self.visit, SettingsScene)),
            Button(do.QUIT, side_by_side(whole, 3)[-1], self.app.quit),
        ]

    def _words_of(self, opponent: Opponent) -> str:
        knowledge = self.session.schooling.knowledge
        if opponent.level.learns and knowledge and knowledge.lessons:
            return thinking_text.learners_greeting(knowledge)
        return voice_text.greeting(opponent)

    def _setting(self, area: FRect) -> list[Control]:
        """The one thing that goes with the choice."""
        session, opponent = self.session, self.session.chosen_opponent
        if opponent is None:
            guest = Button(do.CHOOSE_GUEST, area, partial(self.visit, GuestScene), icon="person")
            guest.label, guest.enabled = _("Pick the second player"), session.household.is_known
            return [guest]
        if opponent.level.learns:
            memory = partial(self.visit, MemoryScene)
            return [Button(do.MEMORY, area, memory, label=_("See its memory"), icon="icons/memory")]
        return dial_for(opponent, area, session.choose_opponent)

    def _starters(self, layout: Layout) -> list[Control]:
        session = self.session
        first = Dial(
            do.FIRST_MOVE, layout.row(0), self._starter(), lambda _way: session.swap_starter()
        )
        big, saved = band(layout.row(1), 2, 98), session.game_to_continue
        if saved is None:
            return [
                first,
                PlayButton(do.NEW_GAME, big, self._play, self._lineup.browse, label=_("Play")),
            ]
        left, right = side_by_side(big, 2)
        resume = Button(do.CONTINUE, left, partial(self._continue, saved))
        resume.detail = against(saved.other_seat)
        fresh = Button(do.NEW_GAME, right, self._play, shows_key=False)
        fresh.detail = against(session.chosen_seat)
        (fresh if self.focus.name == fresh.name else resume).primary = True
        return [first, resume, fresh]

    def _starter(self) -> str:
        session, person = self.session, self.session.household.current
        if session.chosen_opponent and is_unnamed(person) and not session.other_seat_starts:
            return _("You start")
        starter = session.chosen_seat if session.other_seat_starts else person
        return _("{name} starts").format(name=seat_name(starter))

    def _doors(self, layout: Layout) -> list[Control]:
        places = side_by_side(band(layout.row(4), ROW_HEIGHT - 74, 74), len(Door))
        return [
            IconButton(
                do.DOOR,
                place,
                partial(open_door, self.app, door),
                door.name.lower(),
                item=door.name.lower(),
                label=_(door.value),
            )
            for door, place in zip(Door, places, strict=True)
        ]

    def _choose(self, name: str) -> None:
        self.session.change_settings(opponent=name)
        self.focus.name = do.NEW_GAME.name

    def _continue(self, game: Game) -> None:
        self.app.play(self.session.take_up(game))

    def _play(self) -> None:
        self.app.play(self.session.new_chosen_game())
