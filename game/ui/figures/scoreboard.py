"""The two faces beside a game, with the score between them and any clocks above."""

from collections.abc import Mapping

from pygame import FRect

from game.play.clock import Clock, allowance
from game.play.game import Game
from game.play.sides import Sides
from game.play.tally import Score, Tally
from game.rules.position import Colour
from game.rules.size import STANDARD
from game.text.catalogue import _, ngettext, sentences
from game.ui.drawing.canvas import BODY, HEADING, SMALL, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import band, inset
from game.ui.drawing.theme import blend
from game.ui.figures.characters import AnimatedFace, character_of

FACE_SIZE, FACE_WIDTH, PLATE_WIDTH = 112, 96, 132
SCORE_SIZE = 42
HURRY_SECONDS, WARNING_SECONDS = 10, 30


class Scoreboard:
    """The host is on the left."""

    def __init__(self) -> None:
        # Out of step, so that they do not blink together.
        self._faces = {Colour.YELLOW: AnimatedFace(), Colour.RED: AnimatedFace(seconds=2)}
        self._clock: Clock | None = None
        self._has_ticked = False

    @property
    def is_moving(self) -> bool:
        return self._has_ticked or any(face.is_moving for face in self._faces.values())

    def step(
        self,
        seconds: float,
        moods: Mapping[Colour, Mood],
        clock: Clock | None = None,
        *,
        is_still: bool,
    ) -> None:
        before, self._clock = self._clock, clock
        self._has_ticked = _times_on(before) != _times_on(clock)
        for colour, face in self._faces.items():
            face.step(seconds, moods.get(colour, Mood.RESTING), is_still=is_still)

    def draw(
        self, canvas: Canvas, area: FRect, game: Game, tally: Tally, lit: Colour | None
    ) -> None:
        score = tally.on(game.size).since_launch(game.other_seat, helped=game.is_helped)
        notes = (
            (game.is_practice, _("Practice: it does not count")),
            (game.is_helped, _("With help")),
            (game.size != STANDARD, str(game.size)),
        )
        caption = " · ".join(note for applies, note in notes if applies)
        self.draw_seats(canvas, area, game, caption, None if game.is_practice else score, lit)

    def draw_seats(
        self,
        canvas: Canvas,
        area: FRect,
        game: Game,
        caption: str,
        score: Score | None,
        lit: Colour | None,
    ) -> None:
        theme = canvas.theme
        clock = self._clock or game.clock
        canvas.text("" if clock else caption, band(area, 0, 20), SMALL, theme.muted, "centre")
        for colour in (game.host_colour, game.host_colour.other):
            face = face_area(area, is_host=colour is game.host_colour)
            if colour is lit:
                halo = blend(theme.panel, theme.disc(colour), 0.3)
                canvas.sprite("dot", face.center, FACE_WIDTH + 8, halo)
            character = character_of(game.seats.of(colour), colour, theme)
            self._faces[colour].draw(canvas, character, face.center, FACE_SIZE)
            plate = FRect(0, area.bottom - 32, PLATE_WIDTH, 32)
            plate.centerx = face.centerx
            name = Sides.of(game).label(colour)
            seat = f"{name}: {colour.title}"
            with canvas.read_as(sentences(seat, clock.shown(colour) if clock else "")):
                _draw_plate(canvas, plate.clamp(area), name, colour, is_lit=colour is lit)
                if clock:
                    _draw_time(canvas, band(face, -38, 30), clock, colour, is_lit=colour is lit)
            if not game.outcome:
                canvas.notes += filter(None, (seat, clock and _warning(name, clock.left(colour))))
        if clock and not game.outcome:
            canvas.note(allowance(clock.minutes))
        middle = inset(band(area, 46, 56), FACE_WIDTH + 4, FACE_WIDTH + 4)
        if score:
            _draw_score(canvas, middle, score)


def face_area(area: FRect, *, is_host: bool) -> FRect:
    left = area.left + 2 if is_host else area.right - FACE_WIDTH - 4
    return FRect(left, area.top + 36, FACE_WIDTH, FACE_WIDTH)


def _warning(name: str, seconds: float) -> str:
    """For the ear. It changes, and so is spoken, as each limit is passed."""
    limit = next((each for each in (HURRY_SECONDS, WARNING_SECONDS) if seconds < each), None)
    return _("{name}: under {n} seconds left.").format(name=name, n=limit) if limit else ""


def _times_on(clock: Clock | None) -> list[str]:
    return [clock.shown(colour) for colour in Colour] if clock else []


def _draw_time(canvas: Canvas, area: FRect, clock: Clock, colour: Colour, *, is_lit: bool) -> None:
    theme = canvas.theme
    ink = (
        theme.bad if clock.left(colour) <= HURRY_SECONDS else theme.text if is_lit else theme.muted
    )
    canvas.box(
        area,
        theme.button if is_lit else theme.card,
        area.height / 2,
        ink if is_lit else theme.border,
    )
    canvas.label(clock.shown(colour), area, HEADING, ink)


def _draw_plate(canvas: Canvas, area: FRect, name: str, colour: Colour, *, is_lit: bool) -> None:
    theme = canvas.theme
    fill, border = (theme.button, theme.disc(colour)) if is_lit else (theme.card, theme.border)
    canvas.box(area, fill, area.height / 2, border, line=1 + 1.5 * is_lit)
    canvas.disc(colour, (area.left + 17, area.centery), 25)
    canvas.label(name, inset(area, 31, 10), BODY)


def _draw_score(canvas: Canvas, area: FRect, score: Score) -> None:
    """Each side's wins, with the draws under them."""
    won, lost, drawn = score
    size, half = SCORE_SIZE if max(won, lost) < 10 else 0.62 * SCORE_SIZE, area.width / 2
    with canvas.read_as(_("{won} to {lost}").format(won=won, lost=lost)):
        canvas.box(FRect(area.centerx - 6, area.centery - 1, 12, 4), canvas.theme.muted, 2)
        canvas.text(str(won), inset(area, -4, half + 9), size, align="right", bold=True)
        canvas.text(str(lost), inset(area, half + 9, -4), size, bold=True)
    draws = ngettext("{n} draw", "{n} draws", drawn).format(n=drawn)
    line = band(area.inflate(8, 0), area.height, 20)
    canvas.text(draws, line, SMALL, canvas.theme.muted, "centre")
