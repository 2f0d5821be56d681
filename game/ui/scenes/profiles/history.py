"""Every saved game, newest first."""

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
from game.ui.controls.widgets import Control, IconButton, PictureButton, in_a_row
from game.ui.drawing.canvas import BODY, HEADING, SMALL, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    Layout,
    band,
    below,
    bottom_band,
    grid,
    inset,
    on_top_of,
    side_by_side,
)
from game.ui.figures.characters import character_of, draw_face
from game.ui.figures.diagrams import draw_position
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.lab.analysis import AnalysisScene
from game.ui.scenes.pages import PagedScene

COLUMNS = 2
WORDS_WIDTH, DETAILS_HEIGHT, CONTINUE_WIDTH, TOTALS_HEIGHT = 156, 40, 44, 112


class _ContinueButton(PictureButton):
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
        if listed := self.profile.history.games:
            for place in _places(layout)[len(listed) :]:
                _draw_free_place(canvas, place)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        theme, totals = canvas.theme, on_top_of(layout.tools, TOTALS_HEIGHT)
        me = character_of(self.session.people.current, Colour.YELLOW, theme)
        if not self._is_loaded:
            return
        words = _("Pick one to review it") if self.item_count else _("Play one, or paste one!")
        draw_speaker(canvas, layout.above(totals), me, counts.games(self.item_count), words)
        canvas.label(_("Whole games against the computer"), band(totals, 0, 22), SMALL)
        games = map(sum, zip(*(self.profile.tally.lifetime(x.name) for x in LEVELS), strict=True))
        cards = side_by_side(below(totals, 28), len(Outcome))
        for outcome, total, card in zip(Outcome, games, cards, strict=True):
            canvas.card(card)
            figure, ink = band(card.inflate(-8, 0), 8, 44), theme.outcome(outcome)
            canvas.label(number(total), figure, TITLE + 8, ink)
            canvas.label(game_text.outcome_heading(outcome), band(card, 52, 22), BODY)

    def controls(self, layout: Layout) -> list[Control]:
        listed = self.profile.history.games or []
        paste, enter = self.app.review_pasted_game, partial(self.visit, AnalysisScene)
        tools = (
            IconButton(do.PASTE, FRect(), paste, "paste", label=_("Paste a game")),
            IconButton(do.ANALYSE, FRect(), enter, "pencil", label=_("Enter a game")),
        )
        controls: list[Control] = []
        for place, (game, row) in enumerate(zip(listed, _places(layout), strict=False), start=1):
            controls += self._row(place, game, row)
        return [
            *controls,
            *self.page_buttons(layout),
            *in_a_row(layout.tools, tools),
            self.back_button(layout.exits),
        ]

    def _row(self, place: int, game: Game, row: FRect) -> list[Control]:
        review, paint = partial(self._review, game), partial(_paint_game, game)
        label = _("Game {n}").format(n=place)
        tile = Tile(do.GAME, row, review, paint, item=place, label=label)
        if game.outcome or game.is_brought:
            return [tile]
        tile.area = inset(row, 0, CONTINUE_WIDTH + 4)
        area, take_up = inset(row, row.width - CONTINUE_WIDTH), partial(self._take_up, game)
        return [tile, _ContinueButton(do.CONTINUE, area, take_up, item=place, icon="icons/play")]

    def _take_up(self, game: Game) -> None:
        self.app.back_to_menu()
        self.app.play(self.session.matches.take_up(game))

    def _review(self, game: Game) -> None:
        self.app.open(review_scene(self.app, self.profile.review(game)))


def _places(layout: Layout) -> list[FRect]:
    return grid(layout.page, COLUMNS, GAMES_PER_PAGE // COLUMNS)


def _draw_free_place(canvas: Canvas, area: FRect) -> None:
    """It waits for a game."""
    canvas.card(area)
    for colour, shift in zip(Colour, (-26, 26), strict=True):
        canvas.disc(colour, (area.centerx + shift, area.centery), 64, opacity=0.25)


def _paint_game(game: Game, canvas: Canvas, area: FRect) -> None:
    theme, inside, other = canvas.theme, area.inflate(-16, -12), game.host_colour.other
    top = band(inside, 0, inside.height - DETAILS_HEIGHT - 2)
    draw_position(canvas, inset(top, 0, WORDS_WIDTH + 6), game.position)
    words = inset(top, top.width - WORDS_WIDTH)
    moods = {other: Mood.JOYFUL, game.host_colour: Mood.BEATEN, None: Mood.RESTING}
    character = character_of(game.other_seat, other, theme)
    draw_face(canvas, character, (words.left + 17, words.top + 21), 42, moods[game.winner])
    ink = theme.outcome(game.outcome) if game.outcome else theme.text
    canvas.text(
        game_text.listed_result(game), band(inset(words, 40), 4, 32), HEADING, ink, bold=True
    )
    canvas.text(game_text.pairing(game), band(words, 40, 21), BODY, bold=True)
    canvas.text(date(game.started), bottom_band(words, 20), SMALL, theme.muted)
    details = game_text.details(game).replace(" · ", ", ")  # A dot could start the second line.
    foot = bottom_band(inside, DETAILS_HEIGHT)
    canvas.paragraph(details, foot, BODY, theme.text, centred_vertically=True)
