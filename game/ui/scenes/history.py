"""Every saved game, newest first."""

from functools import partial

from pygame import FRect

from game.players.roster import LEVELS
from game.session.history import GAMES_PER_PAGE
from game.storage.record import Game, Outcome
from game.text import counts, games
from game.text.catalogue import _
from game.text.names import is_unnamed, level_title, person_name, seat_name
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control, Tile
from game.ui.drawing.canvas import BODY, HEADING, LABEL, SMALL, Canvas
from game.ui.drawing.layout import GAP, ROW_HEIGHT, Layout, band, inset, stacked
from game.ui.figures.diagrams import draw_position
from game.ui.figures.panels import draw_scores
from game.ui.scenes.pages import PagedScene, list_area
from game.ui.scenes.review import ReviewScene
from game.wording import N_

CONTINUE_WIDTH = 100
MOST_PEOPLE_SHOWN = 3


class HistoryScene(PagedScene):
    items_per_page = GAMES_PER_PAGE

    @property
    def item_count(self) -> int:
        return self.session.history.total

    def enter(self) -> None:
        self.turn_to(self.page)

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        self.session.history.read_page(self.page)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        session, person = self.session, self.session.household.current
        title = _("History") if is_unnamed(person) else _("{name}'s history")
        empty = _("Your games will be kept here.") if session.history.games is not None else ""
        if not session.household.is_known:
            empty = _("Your saves cannot be read just now.")
        self.draw_heading(canvas, layout, title.format(name=person_name(person)), empty)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        advice = _(
            "Pick one to review it. Below are your whole games against each opponent, "
            "from the empty board."
        )
        canvas.text(counts.games(self.item_count), band(layout.info, 0, 30), HEADING, bold=True)
        canvas.paragraph(advice, band(layout.info, 34, 64))
        tally = self.session.tally
        met = [(seat_name(each), tally.beside(each)[1]) for each in self.session.household.guests]
        met = sorted((row for row in met if any(row[1])), key=lambda row: -sum(row[1]))
        records = [(level_title(level), tally.lifetime(level.name)) for level in LEVELS]
        records += met[:MOST_PEOPLE_SHOWN]
        rows = [(_("v {name}").format(name=name), score) for name, score in records]
        draw_scores(canvas, band(layout.info, 104, 192), rows)

    def controls(self, layout: Layout) -> list[Control]:
        listed, rows = self.session.history.games or [], stacked(list_area(layout), GAMES_PER_PAGE)
        controls: list[Control] = []
        for number, (game, row) in enumerate(zip(listed, rows, strict=False), start=1):
            controls += self._row(number, game, row)
        return [
            *controls,
            *self.page_buttons(layout),
            Button(do.PASTE, layout.row(4), self.app.review_pasted_game, label=_("Paste a game")),
            self.back_button(layout.row(5), N_("Menu")),
        ]

    def _row(self, number: int, game: Game, row: FRect) -> list[Control]:
        review, paint = partial(self._review, game), partial(_paint_game, game)
        label = _("Game {n}").format(n=number)
        tile = Tile(do.GAME, row, review, paint, item=number, label=label)
        if game.position.is_over:
            return [tile]
        tile.area = inset(row, 0, CONTINUE_WIDTH + GAP)
        area = inset(row, row.width - CONTINUE_WIDTH).inflate(0, ROW_HEIGHT - row.height)
        return [tile, Button(do.CONTINUE, area, partial(self._take_up, game), item=number)]

    def _take_up(self, game: Game) -> None:
        self.app.back(fade=False)
        self.app.play(self.session.take_up(game))

    def _review(self, game: Game) -> None:
        self.app.open(ReviewScene(self.app, self.session.review(game)))


def _paint_game(game: Game, canvas: Canvas, area: FRect) -> None:
    theme = canvas.theme
    draw_position(canvas, FRect(area.left + 8, area.top + 5, 64, area.height - 10), game.position)
    words = inset(area, 84, 16)
    top, bottom = band(words, 10, 24), band(words, 34, 20)
    inks = {Outcome.WON: theme.good, Outcome.LOST: theme.bad, Outcome.DRAWN: theme.text}
    ink = inks[game.outcome] if game.outcome else theme.muted
    if game.outcome and game.seats.are_both_people:
        ink = theme.text
    result_room = inset(top, top.width * 0.6)
    result = canvas.text(games.listed_result(game), result_room, BODY, ink, "right", bold=True)
    canvas.text(games.pairing(game), inset(top, 0, result.width + GAP), LABEL, bold=True)
    date = canvas.text(games.date(game.started), bottom, SMALL, theme.muted, "right")
    canvas.text(games.details(game), inset(bottom, 0, date.width + GAP), SMALL, theme.muted)
