"""The first question about a game from elsewhere: which side the player was."""

from functools import partial

from pygame import FRect

from game.coach.review import Review
from game.play.game_text import has_won
from game.play.sides import Sides
from game.profiles.history import BroughtBefore
from game.rules.position import Colour, Position
from game.text import counts
from game.text.catalogue import N_, _
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, LARGE, TITLE, Canvas
from game.ui.drawing.faces import Character
from game.ui.drawing.layout import GAP, Layout, band, below, inset, stacked
from game.ui.figures.characters import draw_face
from game.ui.figures.panels import draw_banner
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.bringing.who_else import WhoElseScene, mood_of
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.scene import Shell


class WhichSideScene(BoardScene):
    title = N_("Which side were you?")

    def __init__(self, app: Shell, moves: Position) -> None:
        super().__init__(app, moves)
        self._moves = moves
        self._before = BroughtBefore()
        self.profile.history.look_up(moves, self._recall)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        draw_banner(canvas, self.geometry(layout).lane, _("Which side were you?"), [])

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        moves, words = self._moves, layout.rows(0, 2)
        result = has_won(moves.winner) if moves.is_over else _("Unfinished")
        canvas.text(f"{result} · {counts.moves(moves.ply)}", band(words, 0, 30), LARGE, bold=True)
        about = _("Pick your side, and the game is reviewed for you and kept in your History.")
        if self._before.game:
            about = _("This game is in your History already. What you choose now corrects it.")
        canvas.paragraph(canvas.say(about), below(words, 34), LARGE)

    def controls(self, layout: Layout) -> list[Control]:
        earlier = self._before.game
        chosen = earlier.host_colour if earlier else None
        sides = TileGroup(do.OWN_SIDE, self._choose, self._paint_side, chosen, radius=16)
        neither = Button(do.OWN_SIDE, layout.rows(3, 4), self._only_review, item="neither")
        neither.label, neither.detail = _("Neither"), _("Review it, and keep nothing")
        places = zip(Colour, stacked(layout.info, len(Colour), 12), strict=True)
        return [
            *(sides.tile(colour, place, colour.value, colour.title) for colour, place in places),
            neither,
            self.back_button(layout.row(5), N_("Cancel")),
        ]

    def _recall(self, before: BroughtBefore) -> None:
        self._before = before
        if before.game and self.focus.name is None:
            self.focus.name = Control.name_of(do.OWN_SIDE, before.game.host_colour.value)

    def _paint_side(self, colour: Colour, canvas: Canvas, area: FRect) -> None:
        theme, winner = canvas.theme, self._moves.winner
        face = Character(theme.disc(colour))
        draw_face(canvas, face, (area.left + 72, area.centery), 146, mood_of(colour, self._moves))
        words = band(inset(area, 142, GAP), area.height / 2 - (44 if winner else 32), 88)
        canvas.text(colour.title, band(words, 0, 38), TITLE + 2, bold=True)
        turn = _("I went first") if colour is Colour.YELLOW else _("I went second")
        canvas.text(turn, band(words, 40, 24), BODY, theme.muted)
        if winner:
            result, ink = (_("I won"), theme.good) if colour is winner else (_("I lost"), theme.bad)
            canvas.text(result, band(words, 64, 24), BODY, ink, bold=True)

    def _choose(self, colour: Colour) -> None:
        keep = partial(self._keep, colour)
        self.app.open(WhoElseScene(self.app, self._moves, colour.other, self._before, keep))

    def _keep(self, colour: Colour, name: str) -> None:
        game = self.session.matches.bring(self._moves, colour, name, self._before.game)
        self._open(self.profile.review(game))

    def _only_review(self) -> None:
        self._open(Review(self._moves, Sides(), self.session.coach))

    def _open(self, review: Review) -> None:
        self.app.back_past(self)
        self.app.open(review_scene(self.app, review))
