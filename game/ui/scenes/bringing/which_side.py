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
from game.ui.controls.widgets import (
    Button,
    Control,
)
from game.ui.drawing.canvas import BODY, TITLE, Canvas
from game.ui.drawing.faces import Character
from game.ui.drawing.layout import (
    Layout,
    band,
    on_top_of,
    side_by_side,
)
from game.ui.figures.characters import draw_face
from game.ui.figures.panels import draw_banner
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import BoardScene
from game.ui.scenes.bringing.who_else import WhoElseScene, mood_of
from game.ui.scenes.coach.review import review_scene
from game.ui.scenes.scene import Shell

SIDES_HEIGHT = 216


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
        moves, area = self._moves, layout.above(on_top_of(layout.exits, SIDES_HEIGHT))
        result = has_won(moves.winner) if moves.is_over else _("Unfinished")
        about = _(
            "Pick your side, and I review the game and keep it. With Neither, I only review it."
        )
        if self._before.game:
            about = _("This game is in your History already. What you choose now corrects it.")
        draw_speaker(canvas, area, "coach", result, about, detail=counts.moves(moves.ply))

    def controls(self, layout: Layout) -> list[Control]:
        earlier = self._before.game
        chosen = earlier.host_colour if earlier else None
        sides = TileGroup(do.OWN_SIDE, self._choose, self._paint_side, chosen, radius=16)
        neither, cancel = side_by_side(layout.exits, 2)
        places = zip(Colour, side_by_side(on_top_of(layout.exits, SIDES_HEIGHT), 2), strict=True)
        return [
            *(sides.tile(colour, place, colour.value, colour.title) for colour, place in places),
            Button(do.OWN_SIDE, neither, self._only_review, item="neither", label=_("Neither")),
            self.back_button(cancel, N_("Cancel")),
        ]

    def _recall(self, before: BroughtBefore) -> None:
        self._before = before
        if before.game and self.focus.name is None:
            self.focus.name = Control.name_of(do.OWN_SIDE, before.game.host_colour.value)

    def _paint_side(self, colour: Colour, canvas: Canvas, area: FRect) -> None:
        theme, winner = canvas.theme, self._moves.winner
        face = Character(theme.disc(colour))
        draw_face(canvas, face, (area.centerx, area.top + 66), 136, mood_of(colour, self._moves))
        words = band(area.inflate(-8, 0), 124 if winner else 134, 84)
        canvas.label(colour.title, band(words, 0, 34), TITLE)
        turn = _("I went first") if colour is Colour.YELLOW else _("I went second")
        canvas.text(turn, band(words, 36, 22), BODY, align="centre")
        if winner:
            result, ink = (_("I won"), theme.good) if colour is winner else (_("I lost"), theme.bad)
            canvas.label(result, band(words, 60, 22), BODY, ink)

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
