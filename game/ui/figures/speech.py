"""What an opponent or the coach says, and what an opponent was thinking."""

from pygame import FRect

from game.coach.short_text import MOST_WORDS
from game.players import thinking_text
from game.players.player import Decision
from game.rules.position import Position
from game.text.catalogue import _
from game.ui.drawing.canvas import BODY, HEADING, LARGE, SMALL, TITLE, Align, Canvas
from game.ui.drawing.faces import Character, Mood, character_called
from game.ui.drawing.layout import GamePanel, band, below, bottom_band, inset, stacked
from game.ui.drawing.theme import WHITE, blend
from game.ui.figures.characters import AnimatedFace, draw_face
from game.ui.figures.diagrams import draw_last_move

SPEECH_SIZE, LARGE_SPEECH_SIZE = 23, 34
TAIL, RADIUS, PADDING = 14, 18, 16
_HEAD_HEIGHT, _TALL_HEAD_HEIGHT, _TALLEST_BUBBLE = 108, 180, 268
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
    _draw_words(canvas, draw_bubble(canvas, panel, area), words, canvas.theme.on_bubble)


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
    """A face, with a title in `ink` and any `detail`. Its bubble fills the rest. A tall area makes
    the face larger, and not the bubble."""
    theme, head = canvas.theme, band(area, 0, area.height - _TALLEST_BUBBLE)
    if head.height >= _TALL_HEAD_HEIGHT:
        size, tail = head.height - 56, area.centerx
        centre = area.centerx, area.top + 0.5 * size
        canvas.label(title, band(head, size - 6, 36), TITLE, ink)
        canvas.text(detail, band(head, size + 27, 18), SMALL, theme.muted, "centre")
    else:
        head.height, size, tail = _HEAD_HEIGHT, 100, area.left + 40
        centre = area.left + 42, area.top + 50
        _draw_beside_the_face(
            canvas, band(inset(head, 98), 4, head.height - 20), title, ink, detail
        )
    character = character_called(who) if isinstance(who, str) else who
    if isinstance(face, AnimatedFace):
        face.draw(canvas, character, centre, size)
    else:
        draw_face(canvas, character, centre, size, face)
    bubble = below(area, head.height)
    canvas.box(bubble, theme.bubble, RADIUS)
    canvas.sprite("tail-up", (tail, bubble.top - TAIL / 2 + 1), TAIL, theme.bubble)
    _draw_words(canvas, bubble.inflate(-2 * PADDING, -PADDING), words, theme.on_bubble)


def _draw_beside_the_face(
    canvas: Canvas, area: FRect, title: str, ink: str | None, detail: str
) -> None:
    if detail:
        height = min(canvas.height_of(detail, area.width, SMALL), area.height - 26)
        area = band(area, 4, max(area.height - height - 8, 30))
        _draw_title(canvas, area, title, ink)
        canvas.paragraph(detail, band(area, area.height - 4, height + 2), SMALL)
    else:
        _draw_title(canvas, area, title, ink)


def _draw_words(canvas: Canvas, area: FRect, words: str, ink: str) -> None:
    """A few are larger, to fill their room."""
    size = _size(canvas, words)
    if canvas.height_of(words, area.width, TITLE) < 0.8 * area.height:
        size = max(size, TITLE)
    canvas.paragraph(canvas.say(words), area, size, ink, centred_vertically=True)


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
    _draw_words(canvas, below(area, _COACH_HEIGHT + 4), words, theme.text)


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
    """With no heading, there is room for a button at `hint_button`."""
    canvas.box(area, canvas.theme.card, RADIUS, canvas.theme.accent, line=2)
    draw_coach(canvas, area.inflate(-2 * PADDING, -PADDING - 6), heading, words, mood)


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
    foot = bottom_band(inside, max(38, canvas.height_of(footnote, inside.width, SMALL) + 2))
    body = band(inside, 26, inside.height - 28 - foot.height)
    board = band(inset(body, 0, body.width - _BOARD_WIDTH), body.height / 2 - 60, 98)
    draw_last_move(canvas, board, after)
    caption = band(board, board.height + 2, 18)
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
    canvas.paragraph(canvas.say(footnote), foot, SMALL, ink, centred_vertically=True)


def _size(canvas: Canvas, words: str) -> float:
    """The Lab and the later chapters say more than would fit in large type."""
    is_large = canvas.has_large_speech and len(words.split()) <= MOST_WORDS
    return LARGE_SPEECH_SIZE if is_large else SPEECH_SIZE


def _draw_bar(canvas: Canvas, row: FRect, weight: float) -> None:
    bar = band(row, row.height / 2 - 3.5, 7)
    bar.width = 7 + (bar.width - 7) * weight
    canvas.box(bar, canvas.theme.board, 4)
