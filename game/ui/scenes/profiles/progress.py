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
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Button, Control, Look
from game.ui.drawing.canvas import BODY, LARGE, SMALL, TITLE, Canvas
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
from game.ui.drawing.theme import WHITE
from game.ui.figures.awards import draw_medal
from game.ui.figures.characters import animal_of, draw_face
from game.ui.figures.charts import draw_curve
from game.ui.figures.panels import draw_heading, draw_loading, draw_records
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.practice.chapter import open_chapter
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.sections import Destination, DestinationTiles

CHARTS_HEIGHT, STORY_HEIGHT = 190, 132
TROPHY_ROWS = 2
TROPHY_COLUMNS = math.ceil(len(Trophy) / TROPHY_ROWS)
MOST_PEOPLE_SHOWN = 3
REVIEW_WIDTH, MEDAL_WIDTH = 150, 112
PRACTICE_HEIGHT = 72

Won = dict[Trophy, Game | None]  # Each with the game that won it, if one did.


class _Medal(Tile):
    """It has no card, since it hangs on the board."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        if look.is_focused or look.is_hovered or self.is_chosen:
            border = WHITE if look.is_focused else theme.accent_on_board if self.is_chosen else None
            canvas.box(self.area, theme.board_base, 12, border, line=2)
        self.paint(canvas, self.area)


class ProgressScene(Scene):
    """Games that the coach has never been through are assessed for as long as it is open."""

    title = N_("Progress")

    def __init__(self, app: Shell, destinations: Mapping[str, Destination]) -> None:
        super().__init__(app)
        self.destinations = DestinationTiles(self, destinations)
        self._picked: Trophy | None = None
        self.focus.name = Control.name_of(do.VISIT, next(iter(destinations), None))

    @property
    def _won(self) -> Won:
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
        canvas.text(self._on_standard(_("Trophies")), inset(line, 0, 100), LARGE, bold=True)
        count = _("{n} of {total}").format(n=len(won), total=len(Trophy))
        canvas.text(count, line, LARGE, theme.doubtful, "right", bold=True)
        canvas.box(_trophies_area(layout), theme.board, 16)
        self._draw_story(canvas, _story_area(layout))

    def draw_summary(self, canvas: Canvas, area: FRect, report: Report) -> None:
        left, right = side_by_side(area, 2)
        self._draw_level(canvas, left)
        _draw_accuracy(
            canvas, right, self._on_standard(_("Average accuracy")), report.recent_accuracy
        )

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        records = self._records(canvas) if self.profile.tally.is_loaded else []
        draw_records(canvas, layout.info, str(self.session.settings.size), records)
        card, practice = band(layout.actions, 0, PRACTICE_HEIGHT), self.profile.practice
        report = self.profile.progress.report
        if report and report.commonest_mistake is None:
            card = card.union(_offer_places(layout)[0])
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
        lines = stacked(card.inflate(-20, -8), len(figures), gap=0)
        for (title, figure), line in zip(figures.items(), lines, strict=True):
            taken = canvas.text(figure, line, BODY, canvas.theme.accent, "right", bold=True)
            canvas.text(title, inset(line, 0, taken.width + GAP), BODY, bold=True)

    def controls(self, layout: Layout) -> list[Control]:
        cells = grid(_trophies_area(layout).inflate(-12, -12), TROPHY_COLUMNS, TROPHY_ROWS, gap=1)
        report = self.profile.progress.report
        won, picked = self._won, self._trophy
        controls = [*map(partial(self._medal, won, picked), Trophy, cells)] if report else []
        if game := won.get(picked):
            row = band(_story_area(layout), 10, ROW_HEIGHT)
            area = inset(row, row.width - REVIEW_WIDTH - 10, 10)
            controls.append(
                Button(do.GAME, area, partial(self._review, game), label=_("See the game"))
            )
        return [*controls, *self.offers(_offer_places(layout)), self.back_button(layout.exits)]

    def offers(self, places: list[FRect]) -> list[Control]:
        """The commonest mistake, if there is one, and the section's destinations."""
        report = self.profile.progress.report
        controls = self.destinations.controls(places[1:])
        if report and (mistake := report.commonest_mistake):
            practise = partial(open_chapter, self.app, mistake.chapter)
            return [
                Tile(do.CHAPTER, places[0], practise, partial(_paint_mistake, mistake)),
                *controls,
            ]
        return controls

    def _on_standard(self, title: str) -> str:
        """What counts only on the standard board says so, while another is chosen."""
        return title if self.session.settings.size == STANDARD else f"{title} · {STANDARD}"

    def _medal(self, won: Won, picked: Trophy, trophy: Trophy, area: FRect) -> Control:
        show, paint = partial(self._show, trophy), partial(_paint_trophy, won, trophy)
        is_chosen = trophy is picked
        return _Medal(
            do.TROPHY, area, show, paint, item=trophy.key, label=trophy.title, is_chosen=is_chosen
        )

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
            return sum(tally.on_record(seat)) + sum(tally.on_record(seat, helped=True))

        met = sorted(filter(games_with, guests), key=games_with, reverse=True)[:MOST_PEOPLE_SHOWN]
        rows = [(character_called(x.name), x.title, tally.lifetime(x.name)) for x in LEVELS]
        for person in met:
            face = animal_of(person, Colour.RED, canvas.theme)
            rows.append((face, seat_name(person), tally.on_record(person)))
            if any(helped := tally.on_record(person, helped=True)):
                rows.append((character_called("coach"), _("Helped"), helped))
        return rows

    def _draw_story(self, canvas: Canvas, card: FRect) -> None:
        theme, trophy, won = canvas.theme, self._trophy, self._won
        canvas.card(card)
        centre = card.left + MEDAL_WIDTH / 2, card.centery
        draw_medal(canvas, trophy, centre, MEDAL_WIDTH, is_won=trophy in won)
        words = inset(card, MEDAL_WIDTH, 12)
        canvas.text(trophy.title, band(inset(words, 0, REVIEW_WIDTH), 10, 40), TITLE, bold=True)
        canvas.paragraph(
            trophy.task, band(words, 52, 48), LARGE, theme.text, centred_vertically=True
        )
        canvas.text(trophy_story(trophy, won), band(words, 100, 24), BODY, theme.muted)

    def _draw_level(self, canvas: Canvas, card: FRect) -> None:
        size = self.session.settings.size
        strengths, title = (
            self.profile.levels[size].strengths,
            with_board(_("Your level against Rival"), size),
        )
        chart = _draw_chart_card(canvas, card, title, str(strengths[-1]) if strengths[1:] else "")
        if len(strengths) < 2:
            _draw_advice(canvas, chart, "rival", _("Play Rival with no hints or undo"))
            return
        marks = {float(n): str(n) for n in (STRENGTHS[0], 10, 20, STRENGTHS[-1])}
        draw_curve(canvas, chart, strengths, marks, range(len(strengths)), "")


def _paint_trophy(won: Won, trophy: Trophy, canvas: Canvas, area: FRect) -> None:
    draw_medal(canvas, trophy, area.center, area.width + 6, is_won=trophy in won)
    canvas.words += trophy.task, trophy_story(trophy, won) if trophy in won else _("Not won yet")


def _draw_accuracy(canvas: Canvas, card: FRect, title: str, means: list[float]) -> None:
    figure = percent(means[-1]) if means else ""
    chart = _draw_chart_card(canvas, card, title, figure)
    if len(means) < 2:
        _draw_advice(canvas, chart, "coach", _("Finish two games without hints or undo"))
        return
    floor = 50 if min(means) >= 50 else 0
    marks = {float(n): percent(n) for n in (floor, (floor + 100) // 2, 100)}
    draw_curve(canvas, chart, means, marks, range(1, len(means) + 1), "")


def _trophies_area(layout: Layout) -> FRect:
    area, top = layout.page, CHARTS_HEIGHT + 44
    return band(area, top, area.height - top - STORY_HEIGHT - GAP)


def _offer_places(layout: Layout) -> list[FRect]:
    room = below(layout.actions, PRACTICE_HEIGHT + GAP)
    return stacked(band(room, 0, layout.exits.top - GAP - room.top), 2)


def _story_area(layout: Layout) -> FRect:
    return bottom_band(layout.stage, STORY_HEIGHT)


def _draw_chart_card(canvas: Canvas, card: FRect, title: str, figure: str) -> FRect:
    """Gives the room for the chart."""
    theme, top = canvas.theme, band(inset(card, 14, 14), 6, 48)
    canvas.card(card)
    taken = canvas.text(figure, top, TITLE + 8, theme.accent, "right", bold=True)
    words = inset(top, 0, taken.width + GAP)
    canvas.paragraph(title, words, LARGE, theme.text, centred_vertically=True, bold=True)
    return below(card, 52)


def _draw_advice(canvas: Canvas, area: FRect, who: str, words: str) -> None:
    """In place of a chart that has too few games: how to get one."""
    theme, bubble = canvas.theme, inset(area, 112, 12).inflate(0, -20)
    draw_face(canvas, character_called(who), (area.left + 54, area.centery + 4), 100)
    canvas.box(bubble, theme.bubble, 16)
    canvas.sprite("tail-left", (bubble.left - 6, bubble.centery), 14, theme.bubble)
    canvas.paragraph(
        words, bubble.inflate(-24, -8), LARGE, theme.on_bubble, centred_vertically=True
    )


def _paint_mistake(mistake: CommonMistake, canvas: Canvas, area: FRect) -> None:
    theme, inside = canvas.theme, area.inflate(-20, -10)
    name, often = common_mistake(mistake)
    top, middle, foot = stacked(inside, 3, gap=0)
    canvas.text(_("Your commonest mistake"), top, SMALL, theme.doubtful, bold=True)
    canvas.text(name, middle, BODY, bold=True)
    canvas.text(often, foot, SMALL, theme.muted)
    canvas.sprite("chevron", (top.right - 6, top.centery + 2), 16, theme.accent)
