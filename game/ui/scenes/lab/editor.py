"""Setting up a board disc by disc."""

from enum import Enum
from functools import partial

from pygame import FRect

from game.lab.board_editor import BoardEditor, state_of
from game.lab.free_board import FreeBoard
from game.rules.notation.readings import Reading
from game.rules.position import Cell, Colour, Position
from game.text.catalogue import N_, _
from game.ui.board.geometry import Geometry
from game.ui.board.motion import Disc, drop_height
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import (
    Button,
    Control,
    Dial,
    Hotspot,
    IconButton,
    in_a_row,
    shortcut,
    stepped,
)
from game.ui.drawing.canvas import HEADING, SMALL, TITLE, Canvas
from game.ui.drawing.faces import Mood
from game.ui.drawing.layout import (
    ROW_HEIGHT,
    Layout,
    band,
    on_top_of,
    side_by_side,
)
from game.ui.drawing.theme import WHITE
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.scene import Shell

PALETTE_HEIGHT = 84


class Tool(Enum):
    YELLOW = N_("Yellow")
    RED = N_("Red")
    SWAP = N_("Swap")
    ERASE = N_("Erase")


_COLOURS = {Tool.YELLOW: Colour.YELLOW, Tool.RED: Colour.RED}
_ADVICE = {
    Tool.SWAP: N_("Pick a disc to change its colour"),
    Tool.ERASE: N_("Pick a disc to take it out"),
}


class EditorScene(DroppingScene):
    """Done puts the result on `board`."""

    title = N_("Set up")

    def __init__(self, app: Shell, board: FreeBoard) -> None:
        super().__init__(app, board.position.rewound(0))
        self._board = board
        self._editor = BoardEditor(board.position, self.session.workers.imports)
        self._tool = Tool[board.position.mover.name]
        self._place_discs()

    def load(self, game: Reading) -> bool:
        self._editor.replace(game.position)
        self._place_discs()
        return True

    def play(self, column: int) -> bool:
        height = len(self._editor.stacks[column])
        if colour := _COLOURS.get(self._tool):
            if not self._editor.drop(column, colour):
                return False
            above = drop_height(self._editor.size)
            self.motion.discs.append(Disc(Cell(column, height), colour, above, above))
        elif height:
            self._change(Cell(column, height - 1))
        return True

    def marks(self, canvas: Canvas) -> Marks:
        return Marks(full_column=self.aimed_marks().full_column, rings_last_move=False)

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        super().draw_stage(canvas, layout, between_steps)
        geometry, marks = self.geometry(layout), self.aimed_marks()
        if marks.full_column is None:
            advice = _(_ADVICE.get(self._tool, N_("Pick a column to drop a disc")))
            canvas.label(advice, geometry.lane, TITLE)
        if marks.aim is None:
            return
        height, colour = len(self._editor.stacks[marks.aim]), _COLOURS.get(self._tool)
        if colour and height < self._editor.size.height:
            paint = canvas.theme.in_hole(canvas.theme.disc(colour))
            canvas.sprite("ghost", geometry.centre(marks.aim, height), geometry.cell, paint)
        elif height and not colour:
            cell = self._cell_under_the_pointer(geometry) or Cell(marks.aim, height - 1)
            canvas.sprite("ring", geometry.centre(*cell), geometry.cell, WHITE)

    @property
    def _has_two_starters(self) -> bool:
        return len(self._editor.ways) > 1

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        palette, dial = _palette_and_dial(layout)
        area, flaw = layout.above(dial if self._has_two_starters else palette), self._editor.flaw
        mood, ink = (Mood.WORRIED, canvas.theme.doubtful) if flaw else (Mood.RESTING, None)
        heading, words = state_of(self._editor)
        draw_speaker(canvas, area, "coach", canvas.say(heading), words, mood, ink=ink)

    def buttons(self, layout: Layout) -> list[Control]:
        editor, geometry = self._editor, self.geometry(layout)
        palette, dial = _palette_and_dial(layout)
        controls: list[Control] = []
        if self._tool not in _COLOURS:
            for cell in editor.discs:
                change, item = partial(self._change, cell), f"{cell.column}-{cell.row}"
                controls.append(Hotspot(do.DISC, geometry.square(*cell), change, item=item))
        if self._has_two_starters and editor.starter:
            started = _("{name} started").format(name=editor.starter.title)
            controls.append(Dial(do.FIRST_MOVE, dial, started, lambda _way: editor.swap_starter()))
        undo, clear, paste = side_by_side(layout.tools, 3)
        done, cancel = side_by_side(layout.exits, 2)
        empty = partial(self.load, Reading(Position(size=editor.size)))
        return [
            *controls,
            *self._palette(palette),
            shortcut(do.TOOL, partial(self._pick, stepped([*Tool], self._tool, 1))),
            IconButton(do.UNDO, undo, self._undo, "undo", enabled=editor.can_undo),
            IconButton(
                do.NEW_GAME, clear, empty, "erase", label=_("Clear"), enabled=bool(editor.discs)
            ),
            IconButton(do.PASTE, paste, self.app.review_pasted_game, "paste"),
            Button(do.DONE, done, self._finish, enabled=bool(editor.ways), primary=True),
            self.back_button(cancel, N_("Cancel")),
        ]

    def _palette(self, area: FRect) -> list[Control]:
        tools = TileGroup(do.CHOOSE_TOOL, self._pick, self._paint_tool, self._tool)
        return in_a_row(area, [tools.tile(x, FRect(), x.name.lower(), _(x.value)) for x in Tool])

    def _paint_tool(self, tool: Tool, canvas: Canvas, area: FRect) -> None:
        """A colour's disc says how many of them are on the board."""
        picture = band(area, 6, area.height - 32)
        if colour := _COLOURS.get(tool):
            canvas.disc(colour, picture.center, picture.height, bare=True)
            canvas.label(
                str(self._editor.count(colour)), picture, HEADING, canvas.theme.on_disc(colour)
            )
        else:
            canvas.sprite(f"icons/{tool.name.lower()}", picture.center, 36, canvas.theme.accent)
        canvas.label(_(tool.value), band(area.inflate(-4, 0), area.height - 25, 20), SMALL)

    def _cell_under_the_pointer(self, geometry: Geometry) -> Cell | None:
        if pointer := self.app.pointer:
            for cell in self._editor.discs:
                if geometry.square(*cell).collidepoint(pointer):
                    return cell
        return None

    def _pick(self, tool: Tool) -> None:
        self._tool = tool

    def _change(self, cell: Cell) -> None:
        (self._editor.swap if self._tool is Tool.SWAP else self._editor.erase)(cell)
        self._place_discs()

    def _undo(self) -> None:
        self._editor.undo()
        self._place_discs()

    def _place_discs(self) -> None:
        self.motion.follow(Position(size=self._editor.size))  # A paste can bring another board.
        discs = self._editor.discs.items()
        self.motion.discs = [Disc(c, x, c.row, c.row, has_landed=True) for c, x in discs]

    def _finish(self) -> None:
        if game := self._editor.reading():
            if not self._editor.is_unchanged:
                self._board.load(game)
            self.app.back()
            self.session.notices.reply(game.notice)


def _palette_and_dial(layout: Layout) -> tuple[FRect, FRect]:
    palette = on_top_of(layout.tools, PALETTE_HEIGHT)
    return palette, on_top_of(palette, ROW_HEIGHT)
