"""The course's chapters, and how far the player has come in each."""

from functools import partial

from pygame import FRect

from game.play.game_text import against
from game.players.roster import PERFECT, Opponent
from game.practice import short_text
from game.practice.chapters import Chapter
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import LARGE, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, inset, side_by_side, stacked
from game.ui.figures.panels import draw_heading, draw_meter
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.practice.chapter import open_chapter
from game.ui.scenes.scene import Scene

COLUMNS, ROWS = 2, 7


class CourseScene(Scene):
    title = N_("Course")
    first_focus = (do.CONTINUE.name,)

    def enter(self) -> None:
        self.focus.name = None
        self.profile.course.load()

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        solved, total = self.profile.course.progress(*Chapter)
        count = _("{n} of {total} solved").format(n=solved, total=total)
        note = count if self.profile.course.is_loaded else _("Loading...")
        draw_heading(canvas, layout.stage, _("The course"), note)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        record = self.profile.course
        if self.session.settings.simple_words:
            words = short_text.invitation(record)
        elif record.next_chapter is None:
            words = _("You have finished! Now play me from an empty board, as Yellow.")
        elif record.progress(*Chapter)[0]:
            words = _("Good. Carry on, or take any chapter that you like.")
        else:
            words = _("One idea at a time, and then you play it. By the end, you will beat me.")
        draw_speaker(canvas, layout.above(layout.row(3)), "perfect", PERFECT.title, words)

    def controls(self, layout: Layout) -> list[Control]:
        record = self.profile.course
        upcoming, is_read = record.next_chapter, record.syllabus is not None
        places = [x for side in side_by_side(layout.page, COLUMNS) for x in stacked(side, ROWS)]
        begin = partial(open_chapter, self.app)
        chapters = TileGroup(do.OPEN_CHAPTER, begin, self._paint_chapter, upcoming, radius=14)
        controls: list[Control] = [
            chapters.tile(chapter, place, chapter.value, chapter.title, enabled=is_read)
            for chapter, place in zip(Chapter, places, strict=True)
        ]
        area = layout.rows(3, 4)
        if upcoming:
            button = Button(do.CONTINUE, area, partial(begin, upcoming), primary=True)
            button.enabled = is_read
            button.label = "" if record.progress(*Chapter)[0] else _("Start")
            button.detail = upcoming.numbered_title
            controls.append(button)
        elif is_read:
            perfect = Opponent(PERFECT)
            button = Button(do.CONTINUE, area, partial(self._play, perfect), primary=True)
            button.label, button.detail = _("Play"), against(perfect)
            controls.append(button)
        return [*controls, self.back_button(layout.row(5))]

    def _play(self, opponent: Opponent) -> None:
        self.app.back_to_menu()
        self.app.play(self.session.matches.new_game(opponent, computer_starts=False))

    def _paint_chapter(self, chapter: Chapter, canvas: Canvas, area: FRect) -> None:
        theme, record = canvas.theme, self.profile.course
        badge = FRect(area.left + 14, area.centery - 22, 44, 44)
        if record.is_complete(chapter):
            canvas.sprite("dot", badge.center, badge.width, theme.good)
            canvas.sprite("icons/tick", badge.center, 24, theme.card)
        else:
            canvas.sprite("dot", badge.center, badge.width, theme.accent)
            canvas.label(str(chapter.number), badge, LARGE, theme.on_accent)
        words, (solved, total) = inset(area, 70, 14), record.progress(chapter)
        canvas.text(chapter.title, band(words, 11, 28), LARGE, bold=True)
        foot = band(words, 42, 18)
        canvas.text(f"{solved}/{total}" if total else "", foot, SMALL, theme.muted, "right")
        draw_meter(canvas, band(inset(foot, 0, 34), 6, 7), solved / max(total, 1))
