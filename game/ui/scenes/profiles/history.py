"""Every saved game, newest first."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.play import game_text
from game.play.game import Game
from game.play.seats import is_unnamed, person_name
from game.players.roster import LEVELS
from game.profiles.history import GAMES_PER_PAGE
from game.rules.position import Colour, Outcome
from game.text import counts
from game.text.catalogue import N_, _, translated
from game.text.formats import date, number
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, LARGE, SMALL, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import Layout, band, bottom_band, grid, inset, side_by_side
from game.ui.figures.characters import character_of, draw_face
from game.ui.figures.diagrams import draw_position
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.lab.analysis import AnalysisScene
from game.ui.scenes.pages import PagedScene

COLUMNS = 2
BOARD_WIDTH, CONTINUE_HEIGHT = 124, 30


@dataclass
class _ContinueButton(Button):
    @property
    def state(self) -> str:
        """By ear, nothing else tells them apart."""
        return _("Game {n}").format(n=self.item)


class HistoryScene(PagedScene):
    title = N_("History")
    items_per_page = GAMES_PER_PAGE

    @property
    def item_count(self) -> int:
        return self.profile.history.total

    @property
    def _is_loaded(self) -> bool:
        return self.profile.history.games is not None and self.profile.tally.is_loaded

    def enter(self) -> None:
        self.turn_to(self.page)

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        self.profile.history.read_page(self.page)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        session, person = self.session, self.session.people.current
        title = _("History") if is_unnamed(person) else _("{name}'s history")
        empty = _("Your games will be kept here.") if self._is_loaded else _("Loading...")
        if not session.is_saving:
            empty = translated(session.database.fault_warning)
        self.draw_page(canvas, layout, title.format(name=person_name(person)), empty)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        info, theme = layout.info, canvas.theme
        me = character_of(self.session.people.current, Colour.YELLOW, theme)
        draw_face(canvas, me, (info.centerx, info.top + 56), 128)
        if not self._is_loaded:
            return
        canvas.label(counts.games(self.item_count), band(info, 112, 36), TITLE)
        offer = _("Pick one to review it") if self.item_count else ""
        canvas.text(offer, band(info, 148, 22), BODY, theme.muted, "centre")
        caption = _("Whole games against the computer")
        canvas.text(caption, band(info, 190, 20), SMALL, theme.muted, "centre")
        totals = map(sum, zip(*(self.profile.tally.lifetime(x.name) for x in LEVELS), strict=True))
        cards = side_by_side(band(info, 214, 82), len(Outcome))
        for outcome, total, card in zip(Outcome, totals, cards, strict=True):
            canvas.card(card)
            figure, ink = band(card.inflate(-8, 0), 8, 42), theme.outcome(outcome)
            canvas.label(number(total), figure, TITLE + 4, ink)
            heading = game_text.outcome_heading(outcome)
            canvas.text(heading, band(card, 50, 22), BODY, theme.muted, "centre")

    def controls(self, layout: Layout) -> list[Control]:
        listed = self.profile.history.games or []
        rows = grid(layout.page, COLUMNS, GAMES_PER_PAGE // COLUMNS)
        paste, enter = side_by_side(layout.row(4), 2)
        analyse = partial(self.visit, AnalysisScene)
        controls: list[Control] = []
        for place, (game, row) in enumerate(zip(listed, rows, strict=False), start=1):
            controls += self._row(place, game, row)
        return [
            *controls,
            *self.page_buttons(layout),
            Button(
                do.PASTE,
                paste,
                self.app.review_pasted_game,
                label=_("Paste a game"),
                shows_key=False,
            ),
            Button(do.ANALYSE, enter, analyse, label=_("Enter a game"), shows_key=False),
            self.back_button(layout.row(5)),
        ]

    def _row(self, place: int, game: Game, row: FRect) -> list[Control]:
        review, paint = partial(self._review, game), partial(_paint_game, game)
        label = _("Game {n}").format(n=place)
        tile = Tile(do.GAME, row, review, paint, item=place, label=label)
        if game.outcome or game.is_brought:
            return [tile]
        tile.area = band(row, 0, row.height - CONTINUE_HEIGHT - 4)
        area = bottom_band(row, CONTINUE_HEIGHT)
        return [tile, _ContinueButton(do.CONTINUE, area, partial(self._take_up, game), item=place)]

    def _take_up(self, game: Game) -> None:
        self.app.back_to_menu()
        self.app.play(self.session.matches.take_up(game))

    def _review(self, game: Game) -> None:
        self.app.open(review_scene(self.app, self.profile.review(game)))


def _paint_game(game: Game, canvas: Canvas, area: FRect) -> None:
    theme, inside, position = canvas.theme, area.inflate(-16, -14), game.position
    board_width = min(BOARD_WIDTH, 1.15 * inside.height)
    draw_position(canvas, inset(inside, 0, inside.width - board_width), position)
    words, other = inset(inside, board_width + 10), game.host_colour.other
    words = band(words, max(0, (words.height - 104) / 2), min(words.height, 104))
    moods = {other: Mood.JOYFUL, game.host_colour: Mood.BEATEN, None: Mood.RESTING}
    character = character_of(game.other_seat, other, theme)
    draw_face(canvas, character, (words.left + 18, words.top + 26), 46, moods[game.winner])
    ink = theme.outcome(game.outcome) if game.outcome else theme.text
    top = inset(words, 46)
    canvas.text(game_text.listed_result(game), band(top, 0, 26), LARGE, ink, bold=True)
    canvas.text(game_text.pairing(game), band(top, 25, 20), SMALL, bold=True)
    canvas.text(date(game.started), band(words, 50, 18), SMALL, theme.muted)
    canvas.paragraph(game_text.details(game), band(words, 68, words.height - 64), SMALL)
