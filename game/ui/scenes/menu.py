"""The menu: a choice of faces, one big Play, and four sections."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.database.people import Person
from game.play.game import Game
from game.play.game_text import against, with_board
from game.play.seats import Seat, person_name, seat_name
from game.play.tally import all_time
from game.players import voice_text
from game.players.learner import lesson_text
from game.players.roster import Opponent
from game.rules.position import Colour
from game.rules.size import STANDARD, Size
from game.text.catalogue import N_, _, sentences
from game.ui.board.geometry import Geometry
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
    IconButton,
    Look,
    PlayButton,
    in_a_row,
    shortcut,
)
from game.ui.drawing.canvas import TITLE, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, Layout, band, inset, side_by_side
from game.ui.figures.characters import animal_of, character_of, draw_face
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_chooser import board_chooser
from game.ui.scenes.choosers import clock_dial, dial_for, starter_dial
from game.ui.scenes.later import later
from game.ui.scenes.opponent_board import OpponentBoard
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.sections import Destination, Section

CHOOSER_WIDTH, NOTICE_HEIGHT = 286, 136

# A bare scene is listed in the Lab.
DESTINATIONS: dict[str, Callable[[Shell], Scene]] = {
    N_("Course"): Destination(
        later("practice.course:CourseScene"),
        Section.LEARN,
        "learn",
        N_("From the rules to beating Perfect, step by step"),
    ),
    N_("Openings"): Destination(
        later("practice.openings:OpeningsScene"),
        Section.LEARN,
        "tree",
        N_("The first moves, which decide many games"),
    ),
    N_("Puzzles"): Destination(
        later("practice.puzzles:PuzzlesScene"),
        Section.LEARN,
        "puzzle",
        N_("Find the win, or put right your own mistakes"),
    ),
    N_("Help"): Destination(
        later("help:HelpScene"), Section.LEARN, "help", N_("The rules in pictures, and the keys")
    ),
    N_("History"): Destination(
        later("profiles.history:HistoryScene"),
        Section.PROGRESS,
        "history",
        N_("Review any of your games"),
    ),
    N_("Memory"): Destination(
        later("learner.memory:MemoryScene"),
        Section.LAB,
        "memory",
        N_("See what the Learner knows, and train it"),
        ("learner",),
    ),
    N_("Analysis"): Destination(
        later("lab.analysis:AnalysisScene"),
        Section.LAB,
        "analysis",
        N_("Play, paste or set up any board, and see who wins"),
        ("coach",),
    ),
    N_("How it thinks"): Destination(
        later("lab.thinking:ThinkingScene"),
        Section.LAB,
        "tree",
        N_("Look inside Normal, Hard and the Learner"),
        ("normal", "hard", "learner"),
    ),
    N_("Watch"): Destination(
        later("lab.pairing:PairingScene"),
        Section.LAB,
        "watch",
        N_("Any two computer players, on the big board"),
        ("rival", "perfect"),
    ),
    N_("Settings"): Destination(
        later("profiles.settings:SettingsScene"),
        Section.SETTINGS,
        "settings",
        N_("Look, language and sound"),
    ),
}


def destinations_in(section: Section) -> dict[str, Destination]:
    listed = {
        name: each if isinstance(each, Destination) else Destination(each)
        for name, each in DESTINATIONS.items()
    }
    return {name: each for name, each in listed.items() if each.section is section}


def open_section(app: Shell, section: Section) -> None:
    destinations = destinations_in(section)
    if section is Section.PROGRESS:
        is_simple = app.session.settings.simple_words
        name = "profiles.stars:StarsScene" if is_simple else "profiles.progress:ProgressScene"
        app.open(later(name)(app, destinations))
    elif section is Section.LEARN:
        app.open(later("practice.learn:LearnScene")(app, destinations))
    elif section is Section.SETTINGS:
        app.open(DESTINATIONS["Settings"](app))
    else:
        app.open(later("lab.front:LabScene")(app, destinations))


def _game_detail(other: Seat | None, size: Size) -> str:
    """None is a friend. Beside a board, there is room only for the name."""
    if size == STANDARD:
        return against(other) if other else _("against a friend")
    return with_board(seat_name(other) if other else _("A friend"), size)


@dataclass
class _PlayerButton(Button):
    """Their face takes the place of its icon."""

    person: Person

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        character = animal_of(self.person, Colour.YELLOW, canvas.theme)
        draw_face(canvas, character, (self.area.left + 19, self.area.centery - 1), 38)


class MenuScene(Scene):
    title = N_("Menu")
    first_focus = (do.CONTINUE.name, do.NEW_GAME.name)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._opponents = OpponentBoard(self.session, self._choose)
        self._shows_today = False
        self._size_at_launch = self.session.settings.size

    @property
    def is_moving(self) -> bool:
        is_a_new_day = self._shows_today != self.profile.today.is_waiting
        return self._opponents.is_moving or is_a_new_day

    def enter(self) -> None:
        self.focus.name = None

    def step(self, seconds: float) -> None:
        self._opponents.step(seconds)
        self._shows_today = self.profile.today.is_waiting

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        geometry = Geometry(layout)
        self._opponents.draw(canvas, geometry)
        name = inset(geometry.lane, 4, CHOOSER_WIDTH + 14)
        canvas.label(_("CONNECT FOUR"), name, TITLE + 6)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        session, info, theme = self.session, layout.info, canvas.theme
        opponent, seat = session.next_game.opponent, session.next_game.seat
        colour = Colour.YELLOW if session.next_game.other_seat_starts else Colour.RED
        name = opponent.level.title if opponent else _("A friend")
        player = person_name(session.people.current)
        canvas.note(sentences(player, against(opponent) if opponent else _("against a friend")))
        tally, size = session.profile.tally, session.settings.size
        record = all_time(tally, size, session.people.current, seat)
        if not (opponent or any(tally.on(size).on_record(seat))):
            record = ""  # Games at another screen are in no record.
        words = self._words_of(opponent) if opponent else _("Play me here, nearby or far away!")
        character = character_of(seat, colour, theme)
        draw_speaker(canvas, band(info, 0, 250), character, name, words, detail=record)

    def controls(self, layout: Layout) -> list[Control]:
        whole, person = layout.row(5), self.session.people.current
        players = partial(self.visit, later("profiles.players:PlayersScene"))
        wide = inset(whole, 0, whole.width / 3 + GAP / 3)
        geometry = Geometry(layout)
        return [
            *board_chooser(
                self.session,
                inset(geometry.lane, geometry.lane.width - CHOOSER_WIDTH),
                self._size_at_launch,
            ),
            *self._opponents.controls(geometry),
            *self._setting(band(layout.info, layout.info.height - ROW_HEIGHT + 4, ROW_HEIGHT)),
            *self._starters(layout),
            *self._sections(layout),
            _PlayerButton(do.PLAYERS, wide, players, person, label=person_name(person), icon="dot"),
            shortcut(do.SETTINGS, partial(self.visit, DESTINATIONS["Settings"])),
            Button(do.QUIT, side_by_side(whole, 3)[-1], self.app.quit),
        ]

    def notice_area(self, layout: Layout) -> FRect:
        """Over the panel's top, since the boards are chosen above the stage."""
        return band(layout.info, -8, NOTICE_HEIGHT).inflate(16, 0)

    def _words_of(self, opponent: Opponent) -> str:
        knowledge = None if self.session.settings.simple_words else self.profile.learner.knowledge
        if opponent.level.learns and knowledge and knowledge.lessons:
            return lesson_text.learners_greeting(knowledge)
        return voice_text.greeting(opponent, self.session.settings.size)

    def _setting(self, area: FRect) -> list[Control]:
        """The one thing that goes with the choice."""
        session, opponent = self.session, self.session.next_game.opponent
        if opponent is None:
            return [
                Button(
                    do.JOIN,
                    area,
                    partial(self.visit, later("friends.join:JoinScene")),
                    icon="icons/invite",
                )
            ]
        if opponent.level.learns:
            memory = partial(self.visit, DESTINATIONS["Memory"])
            return [Button(do.MEMORY, area, memory, label=_("See its memory"), icon="icons/memory")]
        return dial_for(opponent, area, session.next_game.choose)

    def _starters(self, layout: Layout) -> list[Control]:
        dial = starter_dial if self.session.next_game.opponent else clock_dial
        first = dial(self.session, layout.row(0))
        big, saved = band(layout.row(1), 2, 98), self.profile.game_to_continue
        if saved is None:
            play = PlayButton(do.NEW_GAME, big, self._play, self._opponents.browse, label=_("Play"))
            return [first, play]
        left, right = side_by_side(big, 2)
        resume = Button(do.CONTINUE, left, partial(self._continue, saved))
        resume.detail = _game_detail(saved.other_seat, saved.size)
        fresh = Button(do.NEW_GAME, right, self._play, shows_key=False)
        fresh.detail = _game_detail(self.session.next_game.opponent, self.session.settings.size)
        (fresh if self.focus.name == fresh.name else resume).primary = True
        return [first, resume, fresh]

    def _sections(self, layout: Layout) -> list[Control]:
        buttons: list[Control] = []
        for section in Section:
            name, label = section.name.lower(), _(section.value)
            visit = partial(open_section, self.app, section)
            button = IconButton(do.SECTION, FRect(), visit, icon=name, item=name, label=label)
            if section is Section.LEARN and self.profile.today.is_waiting:
                button.badge = _("Today")
            buttons.append(button)
        return in_a_row(band(layout.row(4), ROW_HEIGHT - 74, 74), buttons)

    def _choose(self, name: str) -> None:
        self.session.preferences.change(opponent=name)
        self.focus.name = do.NEW_GAME.name

    def _continue(self, game: Game) -> None:
        self.app.play(self.session.matches.take_up(game))

    def _play(self) -> None:
        if self.session.next_game.opponent:
            self.app.play(self.session.matches.new_chosen_game())
        else:
            self.visit(later("friends.where:WhereScene"))
