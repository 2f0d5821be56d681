"""What an opponent or the coach says, and what an opponent was thinking."""

from pygame import FRect

from game.coach.short_text import MOST_WORDS
from game.players import thinking_text
from game.players.player import Decision
from game.rules.position import Position
from game.text.catalogue import _
from game.ui.drawing.canvas import BODY, HEADING, LARGE, SMALL, TITLE, Align, Canvas
from game.ui.drawing.faces import Character, Mood, character_called
from game.ui.drawing.layout import GamePanel, band, below, inset, stacked
from game.ui.drawing.theme import WHITE, blend
from game.ui.figures.characters import AnimatedFace, draw_face
from game.ui.figures.diagrams import draw_last_move

SPEECH_SIZE, LARGE_SPEECH_SIZE = 23, 34
TAIL, RADIUS, PADDING = 14, 18, 16
_SPEAKER_HEIGHT = 108
_BOARD_WIDTH = 112
_BUTTON = (170, 40)
_COACH_SIZE, _COACH_HEIGHT = 56, 50


def draw_bubble(canvas: Canvas, panel: GamePanel, area: FRect) -> FRect:
    """With its tail towards the opponent's face. Gives the room inside."""
    fill = canvas.theme.bubble
    canvas.box(area, fill, RADIUS)
    if panel.is_tall:
        canvas.sprite("tail-left", (area.left - TAIL / 2 + 1, area.top + 34), TAIL, fill)
    else:
        canvas.sprite("tail-up", (area.right - 56, area.top - TAIL / 2 + 1), TAIL, fill)
    return area.inflate(-2 * PADDING, -PADDING)


def draw_speech(canvas: Canvas, panel: GamePanel, area: FRect, words: str) -> None:
    inside = draw_bubble(canvas, panel, _fitted(canvas, area, words))
    ink = canvas.theme.on_bubble
    canvas.paragraph(canvas.say(words), inside, _size(canvas, words), ink, centred_vertically=True)


def draw_speaker(
    canvas: Canvas,
    area: FRect,
    who: Character | str,
    title: str,
    words: str,
    face: Mood | AnimatedFace = Mood.RESTING,
    *,
    ink: str | None = None,
    detail: str = "",
) -> None:
    """A big face, with a title in `ink` and any `detail` beside it. Its bubble fills the rest."""
    theme, beside = canvas.theme, band(inset(area, 98), 4, _SPEAKER_HEIGHT - 20)
    character = character_called(who) if isinstance(who, str) else who
    centre = area.left + 42, area.top + 50
    if isinstance(face, AnimatedFace):
        face.draw(canvas, character, centre, 100)
    else:
        draw_face(canvas, character, centre, 100, face)
    if detail:
        height = min(canvas.height_of(detail, beside.width, SMALL), beside.height / 2)
        beside.height -= height + 10
        _draw_title(canvas, band(beside, 6, beside.height), title, ink)
        canvas.paragraph(detail, band(beside, beside.height + 2, height + 2), SMALL)
    else:
        _draw_title(canvas, beside, title, ink)
    bubble = below(area, _SPEAKER_HEIGHT)
    canvas.box(bubble, theme.bubble, RADIUS)
    canvas.sprite("tail-up", (bubble.left + 40, bubble.top - TAIL / 2 + 1), TAIL, theme.bubble)
    inside, size = bubble.inflate(-2 * PADDING, -PADDING), _size(canvas, words)
    if canvas.height_of(words, inside.width, TITLE) < 0.8 * inside.height:
        size = max(size, TITLE)
    canvas.paragraph(canvas.say(words), inside, size, theme.on_bubble, centred_vertically=True)


def _draw_title(canvas: Canvas, area: FRect, title: str, ink: str | None) -> None:
    """On two lines, if one would be small."""
    ink = ink or canvas.theme.text
    if canvas.width_of(title, LARGE, bold=True) < area.width:
        canvas.text(title, area, TITLE, ink, bold=True)
    else:
        canvas.paragraph(title, area, HEADING, ink, centred_vertically=True, bold=True)


def draw_thinking_dots(canvas: Canvas, panel: GamePanel, area: FRect, seconds: float) -> None:
    theme, width, canvas.is_speaker_thinking = canvas.theme, 110, True
    spare = area.width - width
    bubble = band(inset(area, 0, spare) if panel.is_tall else inset(area, spare), 0, 58)
    draw_bubble(canvas, panel, bubble)
    for dot in range(3):
        is_lit = dot == int(seconds * 5) % 3
        ink = theme.on_bubble if is_lit else blend(theme.bubble, theme.on_bubble, 0.35)
        canvas.sprite("dot", (bubble.centerx + 22 * (dot - 1), bubble.centery), 13, ink)


def draw_coach(
    canvas: Canvas,
    area: FRect,
    heading: str,
    words: str,
    mood: Mood = Mood.RESTING,
    ink: str | None = None,
) -> None:
    """Its face beside the heading, which is in `ink`, and its words under them."""
    beside, theme = _draw_coachs_face(canvas, band(area, 0, _COACH_HEIGHT), mood), canvas.theme
    canvas.text(canvas.say(heading), beside, HEADING, ink or theme.accent, bold=True)
    canvas.paragraph(
        canvas.say(words), below(area, _COACH_HEIGHT + 4), _size(canvas, words), theme.text
    )


def draw_coach_briefly(canvas: Canvas, area: FRect, words: str, mood: Mood) -> None:
    """Its face beside its words, where there is no room for a heading."""
    beside = _draw_coachs_face(canvas, area, mood)
    canvas.paragraph(
        canvas.say(words), beside, _size(canvas, words), canvas.theme.text, centred_vertically=True
    )


def _draw_coachs_face(canvas: Canvas, area: FRect, mood: Mood) -> FRect:
    """Gives the room beside it."""
    centre = area.left + _COACH_SIZE / 2 - 3, area.centery + 3
    draw_face(canvas, character_called("coach"), centre, _COACH_SIZE, mood)
    return inset(area, _COACH_SIZE + 2)


def draw_coachs_card(
    canvas: Canvas, area: FRect, heading: str, words: str, mood: Mood = Mood.RESTING
) -> None:
    """As tall as the words need. With no heading, there is room for a button at `hint_button`."""
    card = _fitted(canvas, area, words, extra=_COACH_HEIGHT - 4)
    canvas.box(card, canvas.theme.card, RADIUS, canvas.theme.accent, line=2)
    draw_coach(canvas, card.inflate(-2 * PADDING, -PADDING - 6), heading, words, mood)


def hint_button(area: FRect) -> FRect:
    return FRect(area.right - _BUTTON[0] - PADDING, area.top + 16, *_BUTTON)


def draw_thoughts(
    canvas: Canvas,
    panel: GamePanel,
    area: FRect,
    decision: Decision,
    after: Position,
    footnote: str,
) -> None:
    """Away from the big board and in its own voice, so that they cannot be taken for advice."""
    theme, ink = canvas.theme, canvas.theme.on_bubble
    inside = draw_bubble(canvas, panel, area).inflate(8, 0)
    heading = thinking_text.why_i_played(decision.column)
    canvas.text(canvas.say(heading), band(inside, 0, 24), BODY, ink, bold=True)
    body = band(inside, 26, inside.height - 26 - 38)
    draw_last_move(canvas, band(inset(body, 0, body.width - _BOARD_WIDTH), 2, 98), after)
    caption = FRect(body.left, body.top + 102, _BOARD_WIDTH, 18)
    canvas.text(_("Move {ply}").format(ply=after.ply), caption, SMALL, ink, "centre")
    labels = thinking_text.own_labels(decision)
    for column, row in enumerate(stacked(inset(body, _BOARD_WIDTH + 8), after.size.width, gap=1)):
        if column == decision.column:
            canvas.box(row, blend(theme.bubble, theme.disc(after.mover.other), 0.35), row.height)
        badge = FRect(row.topleft, (row.height, row.height))
        canvas.sprite("dot", badge.center, badge.height, theme.board_base)
        with canvas.read_as():
            canvas.label(str(column + 1), badge, SMALL, WHITE)
        label, weight = labels.get(column, ("", None))
        words = inset(row, 26, 8)
        if weight is not None:
            _draw_bar(canvas, inset(words, 0, 42), weight)
            words = inset(words, words.width - 38)
        align: Align = "left" if weight is None else "right"
        rating = _("Column {n}: {words}.").format(n=column + 1, words=label) if label else ""
        with canvas.read_as(canvas.note(rating)):
            canvas.text(label, words, SMALL, ink, align, bold=column == decision.column)
    foot = band(inside, inside.height - 36, 38)
    canvas.paragraph(canvas.say(footnote), foot, SMALL, ink, centred_vertically=True)


def _size(canvas: Canvas, words: str) -> float:
    """The Lab and the later chapters say more than would fit in large type."""
    is_large = canvas.has_large_speech and len(words.split()) <= MOST_WORDS
    return LARGE_SPEECH_SIZE if is_large else SPEECH_SIZE


def _fitted(canvas: Canvas, area: FRect, words: str, extra: float = 0) -> FRect:
    """As much of `area` as the words need."""
    height = canvas.height_of(words, area.width - 2 * PADDING, _size(canvas, words))
    needed = height + 2 * PADDING + extra
    return band(area, 0, min(needed, area.height))


def _draw_bar(canvas: Canvas, row: FRect, weight: float) -> None:
    bar = band(row, row.height / 2 - 3.5, 7)
    bar.width = 7 + (bar.width - 7) * weight
    canvas.box(bar, canvas.theme.board, 4)
