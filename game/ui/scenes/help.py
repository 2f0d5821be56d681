"""The rules in pictures, and the keys of the screen that the player came from."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.position import Position
from game.rules.size import Size
from game.text.catalogue import N_, _, sentences
from game.ui.controls import actions as do
from game.ui.controls.actions import Action
from game.ui.controls.devices import Device
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import BODY, HEADING, LARGE, SMALL, Canvas
from game.ui.drawing.layout import GAP, Layout, band, below, inset, side_by_side, stacked
from game.ui.figures.diagrams import draw_last_move, draw_position
from game.ui.figures.panels import draw_heading
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.scene import Scene, Shell


def _board(moves: str) -> Position:
    return Position.after([int(digit) - 1 for digit in moves], Size(5, 4))


DROPPED, BLOCKED = _board("323"), _board("112234")
FOURS = _board("2233445"), _board("3434343"), _board("12233434414")
GESTURES = (
    N_("Tap a column to drop a disc there."),
    N_("To aim first, keep your finger down and slide it. Let go off the board to drop nothing."),
)
ON_THE_BOARD = (do.DROP_IN, do.AIM, do.DROP, do.TO_BUTTONS)
IN_A_GAME = (*ON_THE_BOARD, do.HINT, do.UNDO, do.REDO, do.NEW_GAME, do.OPTIONS, do.BACK)
OFF_THE_BOARD = (do.STEER, do.NEXT_CONTROL, do.PRESS)
ANYWHERE = (do.PASTE, do.MUTE, do.FULL_SCREEN, do.BY_EAR)
READING = (do.READ_MOVE, do.READ_BOARD, do.READ_SCREEN, do.READ_COLUMN, do.READ_ROW)
KEY_WIDTH, TITLE_HEIGHT, TALLEST_ROW = 78, 36, 60


class HelpScene(Scene):
    """After a screen with no keys of its own, it lists those of a game."""

    title = N_("Help")

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._before = app.scene

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        draw_heading(canvas, layout.stage, _("How to play"))
        first, second, third = stacked(layout.page, 3, gap=12)
        words = _("Take turns to drop a disc. It falls to the lowest free hole. Yellow starts.")
        draw_last_move(canvas, _draw_rule(canvas, first, words), DROPPED)
        canvas.card(second)
        title = band(second.inflate(-24, 0), 6, 36)
        canvas.label(
            canvas.note(_("Four in a row wins: across, up or diagonally.")), title, HEADING
        )
        for four, place in zip(FOURS, side_by_side(below(second, 38), 3), strict=True):
            draw_position(canvas, place.inflate(-16, -20), four)
        words = _("Block the other side's four. A full board with no four is a draw.")
        draw_last_move(canvas, _draw_rule(canvas, third, words), BLOCKED)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        area, device = layout.above(layout.exits), self.app.device
        if device is Device.TOUCH:
            draw_speaker(canvas, area, "coach", _("Touch"), sentences(*map(_, GESTURES)))
            return
        own = _keys_of(self._before.controls(layout))
        screen = _(self._before.title) if own else _("Game")
        title = f"{_('Controller') if device.is_a_pad else _('Keys')}: {screen}"
        canvas.text(canvas.note(title), band(area, 0, TITLE_HEIGHT - 6), HEADING, bold=True)
        rows = self._rows(own or {action: _(action.label) for action in IN_A_GAME})
        for (pressed, words), line in zip(rows, _lines(layout, len(rows)), strict=False):
            with canvas.read_as(canvas.note(f"{pressed}: {words}.")):
                _draw_key(canvas, line, pressed, words)

    def controls(self, layout: Layout) -> list[Control]:
        return [self.back_button(layout.exits)]

    def _rows(self, own: dict[Action, str]) -> list[tuple[str, str]]:
        """What to press, and what that does."""
        settings, device = self.session.settings, self.app.device
        others = (*ANYWHERE, *(READING if settings.by_ear else ()))
        keys = own | {each: _(each.label) for each in others if each not in own}
        if device.is_a_pad:
            rows = [(" ".join(map(device.sign, x.buttons)), words) for x, words in keys.items()]
        else:
            rows = [(x.listed_keys(settings.size), words) for x, words in keys.items()]
        return [row for row in rows if row[0]]


def _keys_of(controls: Sequence[Control]) -> dict[Action, str]:
    """Empty if there is only the way back."""
    own = {
        each.action: _words_for(each)
        for each in controls
        if (each.action.keys or each.action.buttons) and each.action is not do.HELP
    }
    if not own.keys() - {do.BACK}:
        return {}
    first = ON_THE_BOARD if do.DROP_IN in own else OFF_THE_BOARD
    return {action: _(action.label) for action in first} | own


def _words_for(control: Control) -> str:
    """Those on the button, unless they name a thing, such as a column or a player."""
    names_a_thing = control.item is not None or control.action is do.PLAYERS
    return _(control.action.label) if names_a_thing else control.title


def _draw_rule(canvas: Canvas, area: FRect, words: str) -> FRect:
    """Gives the room for its picture."""
    canvas.card(area)
    inside, ink = area.inflate(-32, -24), canvas.theme.text
    room = inset(inside, 212)
    canvas.paragraph(canvas.note(words), room, HEADING, ink, centred_vertically=True, bold=True)
    return inset(inside, 0, inside.width - 192)


def _lines(layout: Layout, count: int) -> list[FRect]:
    """In a tall window they go on in the panel's other half."""
    columns = [below(layout.above(layout.exits), TITLE_HEIGHT)]
    if layout.is_tall:
        columns.append(band(layout.actions, 0, layout.exits.top - layout.actions.top - GAP))
    room = sum(column.height for column in columns)
    height = min(room / (count + len(columns) - 1) - 0.01, TALLEST_ROW)
    return [band(x, n * height, height) for x in columns for n in range(int(x.height // height))]


def _draw_key(canvas: Canvas, line: FRect, pressed: str, words: str) -> None:
    theme = canvas.theme
    width = max(KEY_WIDTH, canvas.width_of(pressed, SMALL, bold=True) + 10)
    cap = FRect(0, 0, width, min(line.height - 3, 36))
    cap.midleft = line.midleft
    canvas.box(cap, theme.button, 6, theme.border)
    canvas.label(pressed, cap, BODY, theme.accent)
    canvas.text(words, inset(line, width + GAP), LARGE if line.height > 36 else SMALL)
