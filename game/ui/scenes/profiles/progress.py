"""How far a player has come: level, accuracy, mistakes, trophies, records and practice."""

import math
from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.play.game import Game
from game.play.game_text import with_board
from game.play.seats import Seat, is_unnamed, person_name, seat_name
from game.play.tally import Score
from game.players.rival.skill import STRENGTHS
from game.players.roster import LEVELS
from game.practice.chapters import Chapter
from game.profiles.progress import CommonMistake, Report, common_mistake, games_to_assess
from game.profiles.trophies import Trophy, trophy_story
from game.rules.position import Colour
from game.rules.size import STANDARD
from game.text.catalogue import N_, _
from game.text.formats import number, percent
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile, TileGroup
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, HEADING, LARGE, SMALL, Canvas
from game.ui.drawing.faces import Character, character_called
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    below,
    bottom_band,
    grid,
    inset,
    side_by_side,
    stacked,
)
from game.ui.figures.awards import draw_medal
from game.ui.figures.characters import animal_of
from game.ui.figures.charts import draw_curve
from game.ui.figures.panels import draw_heading, draw_loading, draw_records
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.practice.chapter import open_chapter
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.sections import Destination, DestinationTiles

CHARTS_HEIGHT, STORY_HEIGHT = 180, 66
TROPHY_ROWS = 3
TROPHY_COLUMNS = math.ceil(len(Trophy) / TROPHY_ROWS)
MOST_PEOPLE_SHOWN = 3
REVIEW_WIDTH = 132
PRACTICE_HEIGHT = 84


class ProgressScene(Scene):
    """Games that the coach has never been through are assessed for as long as it is open."""

    title = N_("Progress")

    def __init__(self, app: Shell, destinations: Mapping[str, Destination]) -> None:
        super().__init__(app)
        self.destinations = DestinationTiles(self, destinations)
        self._picked: Trophy | None = None
        self.focus.name = Control.name_of(do.VISIT, next(iter(destinations), None))

    @property
    def _won(self) -> dict[Trophy, Game | None]:
        report = self.profile.progress.report
        return dict.fromkeys(self.profile.practice_trophies) | (report.trophies if report else {})

    @property
    def _trophy(self) -> Trophy:
        return self._picked or next(reversed(self._won), Trophy.LEARNER)

    def enter(self) -> None:
        self.profile.progress.refresh()
        self.profile.practice.load()

    def step(self, seconds: float) -> None:
        self.profile.progress.assess_old_games(self.session.coach)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        person, theme = self.session.people.current, canvas.theme
        title = _("Your progress") if is_unnamed(person) else _("{name}'s progress")
        report = self.profile.progress.report
        note = games_to_assess(report.unassessed) if report and report.unassessed else ""
        draw_heading(canvas, layout.stage, title.format(name=person_name(person)), note)
        if report is None:
            canvas.card(layout.page)
            draw_loading(canvas, layout.page)
            return
        self.draw_summary(canvas, band(layout.page, 0, CHARTS_HEIGHT), report)
        line, won = band(_trophies_area(layout), -36, 30), self._won
        trophies = _("Trophies")
        if self.session.settings.size != STANDARD:
            trophies = f"{trophies} · {STANDARD}"
        canvas.text(trophies, inset(line, 0, 100), LARGE, bold=True)
        count = _("{n} of {total}").format(n=len(won), total=len(Trophy))
        canvas.text(count, line, LARGE, theme.doubtful, "right", bold=True)
        story = _story_area(layout)
        canvas.card(story)
        words = inset(story, 16, 16 + REVIEW_WIDTH * bool(won.get(self._trophy)))
        canvas.text(self._trophy.task, band(words, 9, 26), BODY, bold=True)
        when = trophy_story(self._trophy, won)
        canvas.text(when, band(words, 35, 22), SMALL, theme.muted)

    def draw_summary(self, canvas: Canvas, area: FRect, report: Report) -> None:
        left, right = side_by_side(area, 2)
        self._draw_level(canvas, left)
        title = _("Average accuracy")
        if self.session.settings.size != STANDARD:
            title = f"{title} · {STANDARD}"
        _draw_accuracy(canvas, right, title, report.recent_accuracy)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        records = self._records(canvas) if self.profile.tally.is_loaded else []
        draw_records(canvas, layout.info, str(self.session.settings.size), records)
        card, practice = band(layout.actions, 0, PRACTICE_HEIGHT), self.profile.practice
        canvas.card(card)
        if not practice.is_loaded:
            draw_loading(canvas, card, BODY)
            return
        rating, out_of = practice.puzzles.rating, _("{n} of {total}")
        solved, exercises = practice.course.progress(*Chapter)
        known, cards = practice.openings.known(), len(practice.openings.cards)
        figures = {
            _("Course exercises"): out_of.format(n=solved, total=exercises),
            _("Openings known"): out_of.format(n=known, total=cards),
            _("Puzzle rating"): number(rating.points) if rating.tries else _("None yet"),
        }
        lines = stacked(card.inflate(-28, -10), len(figures), gap=0)
        for (title, figure), line in zip(figures.items(), lines, strict=True):
            _draw_headline(canvas, line, title, figure, BODY)

    def controls(self, layout: Layout) -> list[Control]:
        trophies = TileGroup(do.TROPHY, self._show, self._paint_trophy, self._trophy)
        cells = zip(Trophy, grid(_trophies_area(layout), TROPHY_COLUMNS, TROPHY_ROWS), strict=False)
        report = self.profile.progress.report
        controls: list[Control] = [
            trophies.tile(x, cell, x.key, x.title) for x, cell in cells if report
        ]
        if game := self._won.get(self._trophy):
            row = _story_area(layout).inflate(0, ROW_HEIGHT - STORY_HEIGHT)
            area = inset(row, row.width - REVIEW_WIDTH - 12, 12)
            controls.append(
                Button(do.GAME, area, partial(self._review, game), label=_("See the game"))
            )
        top = PRACTICE_HEIGHT + GAP
        room = band(layout.actions, top, layout.row(4).bottom - layout.actions.top - top)
        return [*controls, *self.offers(stacked(room, 2)), self.back_button(layout.row(5))]

    def offers(self, places: list[FRect]) -> list[Control]:
        report, controls = self.profile.progress.report, list[Control]()
        if report is None:
            del places[0]  # A history that is slow to read has a mistake to go there.
        elif mistake := report.commonest_mistake:
            practise = partial(open_chapter, self.app, mistake.chapter)
            paint = partial(_paint_mistake, mistake)
            controls.append(Tile(do.CHAPTER, places.pop(0), practise, paint))
        return [*controls, *self.destinations.controls(places)]

    def _show(self, trophy: Trophy) -> None:
        self._picked = trophy

    def _review(self, game: Game) -> None:
        self.app.open(review_scene(self.app, self.profile.review(game), game.position.ply))

    def _records(self, canvas: Canvas) -> list[tuple[Character, str, Score]]:
        tally, guests = (
            self.profile.tally.on(self.session.settings.size),
            self.session.people.guests,
        )

        def games_with(seat: Seat) -> int:
            return sum(tally.beside(seat)[1]) + sum(tally.beside(seat, helped=True)[1])

        met = sorted(filter(games_with, guests), key=games_with, reverse=True)[:MOST_PEOPLE_SHOWN]
        rows = [(character_called(x.name), x.title, tally.lifetime(x.name)) for x in LEVELS]
        for person in met:
            face = animal_of(person, Colour.RED, canvas.theme)
            rows.append((face, seat_name(person), tally.beside(person)[1]))
            if any(helped := tally.beside(person, helped=True)[1]):
                rows.append((character_called("coach"), _("Helped"), helped))
        return rows

    def _paint_trophy(self, trophy: Trophy, canvas: Canvas, area: FRect) -> None:
        is_won = trophy in self._won
        draw_medal(canvas, trophy, (area.centerx, area.top + 35), 58, is_won=is_won)
        name = band(area.inflate(-8, 0), area.height - 22, 18)
        canvas.label(trophy.title, name, SMALL, None if is_won else canvas.theme.muted)
        canvas.words += trophy.task, trophy_story(trophy, self._won) if is_won else _("Not won yet")

    def _draw_level(self, canvas: Canvas, card: FRect) -> None:
        strengths = self.profile.levels[self.session.settings.size].strengths
        figure = str(strengths[-1]) if len(strengths) > 1 else ""
        about = _("Up when you win, down when you lose")
        title = with_board(_("Your level against Rival"), self.session.settings.size)
        chart = _draw_chart_card(canvas, card, title, figure, about)
        marks = {float(n): str(n) for n in (STRENGTHS[0], 10, 20, STRENGTHS[-1])}
        empty = _("Play Rival with no hints or undo")
        draw_curve(canvas, chart, strengths, marks, range(len(strengths)), empty)


def _draw_accuracy(canvas: Canvas, card: FRect, title: str, means: list[float]) -> None:
    about = _("Key moves that you got right, lately")
    chart = _draw_chart_card(canvas, card, title, percent(means[-1]) if means else "", about)
    floor = 50 if min(means, default=0) >= 50 else 0
    marks = {float(n): percent(n) for n in (floor, (floor + 100) // 2, 100)}
    empty = _("Finish two games without hints or undo")
    draw_curve(canvas, chart, means, marks, range(1, len(means) + 1), empty)


def _trophies_area(layout: Layout) -> FRect:
    area, top = layout.page, CHARTS_HEIGHT + 44
    return band(area, top, area.height - top - STORY_HEIGHT - GAP)


def _story_area(layout: Layout) -> FRect:
    return bottom_band(layout.stage, STORY_HEIGHT)


def _draw_headline(
    canvas: Canvas, line: FRect, title: str, figure: str, size: float = HEADING + 2
) -> None:
    taken = canvas.text(figure, line, size, canvas.theme.accent, "right", bold=True)
    canvas.text(title, inset(line, 0, taken.width + GAP), BODY, bold=True)


def _draw_chart_card(canvas: Canvas, card: FRect, title: str, figure: str, about: str) -> FRect:
    """Gives the room for the chart."""
    canvas.card(card)
    inside = inset(card, 14, 14)
    _draw_headline(canvas, band(inside, 6, 32), title, figure)
    canvas.text(about, band(inside, 35, 18), SMALL, canvas.theme.muted)
    return below(card, 54)


def _paint_mistake(mistake: CommonMistake, canvas: Canvas, area: FRect) -> None:
    theme, inside = canvas.theme, area.inflate(-28, -12)
    name, often = common_mistake(mistake)
    top, middle, foot = stacked(inside, 3, gap=0)
    canvas.text(_("Your commonest mistake"), top, SMALL, theme.doubtful, bold=True)
    canvas.text(name, middle, BODY, bold=True)
    offer = canvas.text(_("Practise"), inset(foot, 150, 14), BODY, theme.accent, "right", bold=True)
    canvas.sprite("chevron", (foot.right - 4, foot.centery), 13, theme.accent)
    canvas.text(often, inset(foot, 0, offer.width + 20), SMALL, theme.muted)
