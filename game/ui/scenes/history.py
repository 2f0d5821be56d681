"""Every saved game, newest first."""

from functools import partial

from pygame import FRect

from game.players.roster import LEVELS
from game.session.coach.words import counted
from game.session.history import GAMES_PER_PAGE
from game.session.session import sides_of
from game.storage.games import Game, Outcome
from game.ui import clipboard
from game.ui.canvas import BODY, HEADING, LABEL, SMALL, Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.diagrams import draw_position
from game.ui.layout import Layout, band, inset, stacked
from game.ui.panels import draw_scores
from game.ui.scenes.pages import PagedScene, list_area
from game.ui.scenes.review import ReviewScene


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
        is_read = self.session.history.games is not None
        self.draw_heading(canvas, layout, "History", "Your games will be kept here." * is_read)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        canvas.text(counted(self.item_count, "game"), band(layout.info, 0, 30), HEADING, bold=True)
        advice = "Pick one to review it, or drop a text file of moves on the window."
        canvas.paragraph(advice, band(layout.info, 34, 64))
        rows = [(f"v {level.title}", self.session.tally.lifetime(level.name)) for level in LEVELS]
        draw_scores(canvas, band(layout.info, 104, 192), rows)

    def controls(self, layout: Layout) -> list[Control]:
        games, rows = self.session.history.games or [], stacked(list_area(layout), GAMES_PER_PAGE)
        paste = partial(self.app.review_from, clipboard.pasted_game)
        return [
            *(
                Tile(
                    f"Game {number}", area, partial(self._review, game), partial(_paint_game, game)
                )
                for number, (game, area) in enumerate(zip(games, rows, strict=False), start=1)
            ),
            *self.page_buttons(layout),
            Button("Paste a game", layout.row(4), paste, keys=("ctrl+v",)),
            self.back_button(layout.row(5), "Menu"),
        ]

    def _review(self, game: Game) -> None:
        self.app.open(ReviewScene(self.app, self.session.review(game)))


def _paint_game(game: Game, canvas: Canvas, area: FRect) -> None:
    theme = canvas.theme
    draw_position(canvas, FRect(area.left + 8, area.top + 5, 64, area.height - 10), game.position)
    words = inset(area, 84, 16)
    top, bottom = band(words, 10, 24), band(words, 34, 20)
    title = f"You v {game.opponent.title}" if game.opponent else "Two players"
    canvas.text(title, top, LABEL, bold=True)
    notes = {"hints": game.used_hints, "undo": game.used_undo, "practice": game.is_practice}
    details = [counted(game.position.ply, "move"), *(note for note in notes if notes[note])]
    canvas.text(" · ".join(details), bottom, SMALL, theme.muted)
    result, ink = "Unfinished", theme.muted
    if game.position.winner and not game.opponent:
        result, ink = f"{sides_of(game).name(game.position.winner)} won", theme.text
    elif game.outcome:
        inks = {Outcome.WON: theme.good, Outcome.LOST: theme.bad, Outcome.DRAWN: theme.text}
        result, ink = game.outcome.value.title(), inks[game.outcome]
    canvas.text(result, top, BODY, ink, "right", bold=True)
    canvas.text(f"{game.started:%d %b %Y, %H:%M}", bottom, SMALL, theme.muted, "right")
