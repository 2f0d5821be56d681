"""The end of a game, with the board still in full view."""

from collections.abc import Callable
from functools import partial
from itertools import count

from pygame import FRect

from game.play import game_text
from game.play.game import Game
from game.play.match import Match
from game.play.seats import seat_name
from game.players import short_text, voice_text
from game.players.learner import lesson_text
from game.players.learner.grounds import SprungTrap
from game.players.learner.learning import Learned
from game.players.learner.lesson import Lesson
from game.practice.days import Day
from game.profiles.stars import stars_in, stars_won
from game.profiles.trophies import new_trophies
from game.text.catalogue import N_, _, sentences
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, IconButton, in_a_row, shortcut
from game.ui.drawing.canvas import LARGE, SMALL, Canvas
from game.ui.drawing.layout import (
    GAP,
    GamePanel,
    Layout,
    band,
    below,
    bottom_band,
    inset,
    stacked,
    way_on_and_back,
)
from game.ui.figures.awards import EVENT_SECONDS, draw_climb, draw_new_trophies
from game.ui.figures.characters import character_of, draw_face
from game.ui.figures.diagrams import draw_lesson
from game.ui.figures.growth import draw_rank_stars
from game.ui.figures.scoreboard import Scoreboard
from game.ui.figures.speech import draw_bubble, draw_speech
from game.ui.figures.stickers import draw_gold_card, draw_prizes
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.game_end import GameEnd
from game.ui.scenes.learner.lesson import LessonScene, show_teaching_game
from game.ui.scenes.learner.memory import MemoryScene
from game.ui.scenes.menu import open_section
from game.ui.scenes.practice.summary import SummaryScene
from game.ui.scenes.profiles.settings import SettingsScene
from game.ui.scenes.sections import Section

EVENT_HEIGHT, NOTE_HEIGHT = 70, 40
PRIZES_HEIGHTS = {1: 122, 2: 156}  # By their rows.
EVENT_DELAY = 0.7  # The win has the stage first.


class ResultsScene(BoardScene):
    """It sits on the play scene, and takes over its discs just as they are."""

    title = N_("Game over")
    first_focus = (do.NEW_GAME.name, do.TODAY.name)

    def __init__(
        self, play: BoardScene, match: Match, restart: Callable[[], None], undo: Callable[[], None]
    ) -> None:
        app, game = play.app, match.game
        super().__init__(app, match.position)
        self.motion = play.motion
        self._play, self._match = play, match
        self._restart, self._undo = restart, undo
        self._end = GameEnd(app, game)
        self._scoreboard = Scoreboard()
        self._event_seconds = -EVENT_DELAY

    @property
    def is_moving(self) -> bool:
        is_announcing = self._event_seconds < EVENT_SECONDS
        return super().is_moving or self._scoreboard.is_moving or is_announcing

    @property
    def _game(self) -> Game:
        return self._match.game

    def step(self, seconds: float) -> None:
        self._end.study()
        self.motion.step(seconds)
        is_still = self.session.settings.reduced_motion
        self._scoreboard.step(seconds, self._end.moods, is_still=is_still)
        before = self._event_seconds
        self._event_seconds = EVENT_SECONDS if is_still else before + seconds
        if before < 0 <= self._event_seconds and self._has_good_news():
            self.app.speaker.play("award")

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(confetti=self._end.confetti)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        self._end.draw_result(canvas, layout)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        game, panel = self._game, layout.game_panel
        self._scoreboard.draw(canvas, panel.scoreboard, game, self.profile.tally, game.winner)
        if self.session.settings.simple_words:
            self._draw_in_simple_words(canvas, panel)
            return
        room = self._draw_events(canvas, panel)
        notes = game_text.why_off_record, game_text.why_level_stays, game_text.why_no_trophy
        if note := next(filter(None, (each(game) for each in notes)), ""):
            room.height -= NOTE_HEIGHT
            foot = band(room, room.height + 3, NOTE_HEIGHT)
            canvas.paragraph(
                canvas.note(note), foot, SMALL, canvas.theme.doubtful, centred_vertically=True
            )
        canvas.card(room)
        self._draw_news(canvas, room.inflate(-24, -16))

    def controls(self, layout: Layout) -> list[Control]:
        game, panel = self._game, layout.game_panel
        wide, narrow = way_on_and_back(panel.exits)
        rematch = partial(self._return_to_play, self._restart)
        again = Button(do.NEW_GAME, wide, rematch, label=_("Rematch"), primary=True)
        if game.seats.are_both_people:
            again.detail = _("{name} starts").format(name=seat_name(game.seats.red))
        if day := self.profile.today.day_ended_by(game):
            again = Button(do.TODAY, wide, partial(self._sum_up, day), primary=True)
            again.label = _("Finish Today")
        leave = partial(self.app.back_past, self._play)
        back = Button(do.BACK, narrow, leave, label="" if game.is_practice else _("Menu"))
        again.shows_key = back.shows_key = False
        offers = in_a_row(panel.tools, self._offers())
        return [*offers, again, back, shortcut(do.SETTINGS, partial(self.visit, SettingsScene))]

    @property
    def _learned(self) -> Learned | None:
        game = self._game
        return self.profile.learner.learned_from(game.position) if game.is_learner_loss else None

    @property
    def _winning_trap(self) -> SprungTrap | None:
        winner = self._game.winner
        seat = self._game.seats.computer(winner) if winner else None
        return self._match.sprung_trap if seat and seat.level.learns else None

    def _offers(self) -> list[Control]:
        """They have yet to be given their places."""
        game, app, offers = self._game, self.app, list[Control]()

        def offer(action: do.Action, use: Callable[[], object], icon: str, label: str = "") -> None:
            offers.append(IconButton(action, FRect(), use, icon, label=label))

        if self._learned and (lesson := self._learned.clearest_lesson):
            offer(do.REPLAY_LESSON, partial(self._replay, lesson), "play", _("Its lesson"))
        elif trap := self._winning_trap:
            show = partial(show_teaching_game, app, trap.lesson)
            offer(do.TEACHING_GAME, show, "history", _("That game"))
        offer(do.REVIEW, self._end.open_review, "analysis", _("Review"))
        if game.computer and not game.is_practice:
            if game.computer.level.learns and not self.session.settings.simple_words:
                offer(do.MEMORY, partial(self.visit, MemoryScene), "memory", _("Memory"))
            else:
                progress = partial(open_section, app, Section.PROGRESS)
                offer(do.SECTION, progress, "progress", _("Progress"))
        if self._match.can_undo or self._match.can_take_back:
            label = _("Take back") if self._match.can_take_back else ""
            offer(do.UNDO, partial(self._return_to_play, self._undo), "undo", label)
        return offers

    def _sum_up(self, day: Day) -> None:
        self.app.back_to_menu()
        self.app.open(SummaryScene(self.app, day))

    def _replay(self, lesson: Lesson) -> None:
        others = self._learned.lessons if self._learned else []
        self.app.open(LessonScene(self.app, [*dict.fromkeys([lesson, *others])]))

    def _return_to_play(self, then: Callable[[], None]) -> None:
        self.app.back(fade=False)
        then()

    def _has_good_news(self) -> bool:
        climb = self.profile.levels[self._game.size].climb_by(self._game.stamp)
        has_risen = climb is not None and climb.after > climb.before
        return has_risen or bool(self.profile.progress.trophies_won_by(self._game))

    def _draw_in_simple_words(self, canvas: Canvas, panel: GamePanel) -> None:
        """One last word, over a row of stars for each person, and one for any trophies."""
        game, seconds = self._game, max(0, self._event_seconds)
        people, trophies = game.seats.people, self.profile.progress.trophies_won_by(game)
        row_count = len(people) + bool(trophies)
        card = bottom_band(panel.speech, PRIZES_HEIGHTS[row_count])
        top = band(panel.speech, 0, card.top - panel.speech.top - GAP)
        if words := self._short_last_word():
            draw_speech(canvas, panel, top, words)
        else:
            self._end.draw_coach(canvas, top)
        draw_gold_card(canvas, card)
        rows = stacked(card.inflate(-12, -10), row_count, gap=0)
        for (colour, person), row in zip(people.items(), rows, strict=False):
            if len(people) > 1:
                face = character_of(person, colour, canvas.theme)
                draw_face(canvas, face, (row.left + 26, row.centery), 54)
            stars = stars_in(game, colour)
            draw_prizes(canvas, inset(row, 48 * (len(people) > 1)), stars, seconds)
            canvas.say(stars_won(person, len(stars)) if stars else "")
        if trophies:
            canvas.say(new_trophies(trophies)[0])
        draw_prizes(canvas, rows[-1], trophies, seconds)

    def _short_last_word(self) -> str:
        """The computer's, if it played."""
        game = self._game
        if (learned := self._learned) and learned.lessons:
            return short_text.new_lesson()
        if trap := self._winning_trap:
            return short_text.remark(trap)
        if game.computer and game.outcome:
            return voice_text.last_word(game.computer.level, game.outcome)
        return ""

    def _draw_events(self, canvas: Canvas, panel: GamePanel) -> FRect:
        """From the top of the room for speech. Gives what is left of it."""
        game, area, seconds = self._game, panel.speech, max(0, self._event_seconds)
        places = (band(area, n * (EVENT_HEIGHT + GAP), EVENT_HEIGHT) for n in count())
        trophies = self.profile.progress.trophies_won_by(game)
        climb = self.profile.levels[self._game.size].climb_by(game.stamp)
        # After a loss, the coach needs the room.
        is_crowded = (climb or game.is_learner_loss) and (trophies or not game.is_won_here)
        if game.computer and game.outcome and not is_crowded:
            inside = draw_bubble(canvas, panel, next(places))
            words = voice_text.last_word(game.computer.level, game.outcome)
            ink = canvas.theme.on_bubble
            canvas.paragraph(canvas.say(words), inside, LARGE, ink, centred_vertically=True)
        if climb:
            draw_climb(canvas, next(places), climb, seconds)
        if trophies:
            draw_new_trophies(canvas, next(places), trophies, seconds)
        return below(area, next(places).top - area.top)

    def _draw_news(self, canvas: Canvas, area: FRect) -> None:
        learner, theme = self.profile.learner, canvas.theme

        def heading(words: str) -> None:
            canvas.text(canvas.say(words), band(area, 0, 20), colour=theme.accent, bold=True)

        if self._game.is_learner_loss and self._match.is_concluding:
            heading(_("The Learner is studying this game"))
        elif learned := self._learned:
            title, text = lesson_text.news(learned)
            heading(title)
            body = _beside_diagram(canvas, band(area, 23, 74), learned.clearest_lesson)
            if rank := learned.promotion:
                line = draw_rank_stars(canvas, band(body, 52, 22), rank, 13)
                promotion = _("Now {rank}!").format(rank=rank.title)
                canvas.text(canvas.say(promotion), line, SMALL, theme.doubtful, bold=True)
                body.height -= 22
            canvas.paragraph(canvas.say(text), body, colour=theme.text, centred_vertically=True)
            if knowledge := learner.knowledge:
                canvas.paragraph(lesson_text.growth(knowledge, learned), band(area, 100, 36), SMALL)
        elif trap := self._winning_trap:
            heading(_("It won with a trap that it once fell for"))
            body = _beside_diagram(canvas, band(area, 23, 74), trap.lesson)
            title = lesson_text.title(trap.lesson) if trap.trap else _("The same shape as this one")
            canvas.paragraph(canvas.say(title), body, colour=theme.text, centred_vertically=True)
            source = lesson_text.source(learner.source_of(trap.lesson))
            source = sentences(lesson_text.other_board(trap.lesson, self._game.size), source)
            canvas.paragraph(source, band(area, 100, 36), SMALL)
        else:
            self._end.draw_coach(canvas, area)


def _beside_diagram(canvas: Canvas, area: FRect, lesson: Lesson | None) -> FRect:
    """Draws the lesson, and gives the room that is left."""
    if lesson is None:
        return area
    draw_lesson(canvas, inset(area, 0, area.width - 86), lesson)
    return inset(area, 96)
