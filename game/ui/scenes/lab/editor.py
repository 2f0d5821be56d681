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
from game.ui.controls.widgets import Button, Control, Dial, Hotspot, shortcut, stepped
from game.ui.drawing.canvas import HEADING, SMALL, Canvas
from game.ui.drawing.layout import Layout, band, below, side_by_side
from game.ui.drawing.theme import WHITE
from game.ui.figures.panels import draw_remark
from game.ui.scenes.board_scene import DroppingScene
from game.ui.scenes.scene import Shell

TOOLS_HEIGHT = 74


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
            canvas.text(advice, geometry.lane, HEADING, canvas.theme.muted, "centre")
        if marks.aim is None:
            return
        height, colour = len(self._editor.stacks[marks.aim]), _COLOURS.get(self._tool)
        if colour and height < self._editor.size.height:
            paint = canvas.theme.in_hole(canvas.theme.disc(colour))
            canvas.sprite("ghost", geometry.centre(marks.aim, height), geometry.cell, paint)
        elif height and not colour:
            cell = self._cell_under_the_pointer(geometry) or Cell(marks.aim, height - 1)
            canvas.sprite("ring", geometry.centre(*cell), geometry.cell, WHITE)

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        editor, theme = self._editor, canvas.theme
        counts = side_by_side(band(layout.info, TOOLS_HEIGHT + 8, 40), 2)
        for colour, card in zip(Colour, counts, strict=True):
            canvas.card(card)
            canvas.disc(colour, (card.centerx - 18, card.centery), 28)
            number = FRect(card.centerx + 2, card.top, 40, card.height)
            canvas.text(str(editor.count(colour)), number, HEADING, bold=True)
        words = below(layout.info, TOOLS_HEIGHT + 60)
        draw_remark(canvas, words, *state_of(editor), theme.doubtful if editor.flaw else None)

    def buttons(self, layout: Layout) -> list[Control]:
        editor, geometry = self._editor, self.geometry(layout)
        undo, clear = side_by_side(layout.row(1), 2)
        controls: list[Control] = []
        if self._tool not in _COLOURS:
            for cell in editor.discs:
                change, item = partial(self._change, cell), f"{cell.column}-{cell.row}"
                controls.append(Hotspot(do.DISC, geometry.square(*cell), change, item=item))
        controls += self._tools(band(layout.info, 0, TOOLS_HEIGHT))
        controls.append(shortcut(do.TOOL, partial(self._pick, stepped([*Tool], self._tool, 1))))
        if len(editor.ways) > 1 and editor.starter:
            started = _("{name} started").format(name=editor.starter.title)
            controls.append(
                Dial(do.FIRST_MOVE, layout.row(0), started, lambda _way: editor.swap_starter())
            )
        done = layout.rows(3, 4)
        empty = partial(self.load, Reading(Position(size=editor.size)))
        return [
            *controls,
            Button(do.UNDO, undo, self._undo, enabled=editor.can_undo),
            Button(do.NEW_GAME, clear, empty, label=_("Clear"), enabled=bool(editor.discs)),
            Button(do.PASTE, layout.row(2), self.app.review_pasted_game),
            Button(do.DONE, done, self._finish, enabled=bool(editor.ways), primary=True),
            self.back_button(layout.row(5), N_("Cancel")),
        ]

    def _tools(self, area: FRect) -> list[Control]:
        tools = TileGroup(do.CHOOSE_TOOL, self._pick, _paint_tool, self._tool)
        return [
            tools.tile(tool, place, tool.name.lower(), _(tool.value))
            for tool, place in zip(Tool, side_by_side(area, len(Tool), gap=4), strict=True)
        ]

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


def _paint_tool(tool: Tool, canvas: Canvas, area: FRect) -> None:
    centre = area.centerx, area.top + 27
    if colour := _COLOURS.get(tool):
        canvas.disc(colour, centre, 44)
    else:
        canvas.sprite(f"icons/{tool.name.lower()}", centre, 32, canvas.theme.accent)
    word = band(area.inflate(-6, 0), area.height - 25, 20)
    canvas.label(_(tool.value), word, SMALL)
