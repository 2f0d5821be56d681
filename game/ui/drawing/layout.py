"""Where things go, in units that scale with the window.

Every scene has a stage, usually the board, and one panel with a block of information and a block
of actions. The panel stands beside the stage, or under it in a tall window.
"""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
MARGIN, PADDING, GAP = 20, 16, 8
STAGE = (596, 620)
BLOCK_WIDTH, BLOCK_HEIGHT = 288, 296
ROW_HEIGHT, ACTION_ROWS = 40, 6
HEADING_HEIGHT = 52

_WIDE = (STAGE[0] + BLOCK_WIDTH + 2 * PADDING + 3 * MARGIN, STAGE[1] + 2 * MARGIN)
_TALL = (
    2 * BLOCK_WIDTH + 3 * PADDING + 2 * MARGIN,
    STAGE[1] + BLOCK_HEIGHT + 2 * PADDING + 3 * MARGIN,
)
_MOST_EXTRA_WIDTH = 36
_SCOREBOARD_HEIGHT, _TOOLS_HEIGHT, _EXITS_HEIGHT = 170, 62, 48


@dataclass(frozen=True)
class GamePanel:
    """The panel beside a game: the two faces, what is being said, and two rows of buttons."""

    scoreboard: FRect
    speech: FRect
    tools: FRect
    exits: FRect
    is_tall: bool


@dataclass(frozen=True)
class Layout:
    scale: float
    window: FRect
    stage: FRect
    panel: FRect
    info: FRect
    actions: FRect

    def row(self, number: int) -> FRect:
        """One of the rows of actions, counted from the top."""
        top = self.actions.top + number * (ROW_HEIGHT + GAP)
        return FRect(self.actions.left, top, self.actions.width, ROW_HEIGHT)

    @property
    def page(self) -> FRect:
        """The stage, under its heading."""
        return below(self.stage, HEADING_HEIGHT)

    @property
    def is_tall(self) -> bool:
        return self.actions.left > self.info.right

    @property
    def exits(self) -> FRect:
        """The panel's last row, for the way on and the way back."""
        return bottom_band(self.actions, _EXITS_HEIGHT)

    @property
    def split_exits(self) -> tuple[FRect, FRect]:
        return way_on_and_back(self.exits)

    @property
    def tools(self) -> FRect:
        """The row of pictured buttons above the exits."""
        return on_top_of(self.exits, _TOOLS_HEIGHT)

    def above(self, controls: FRect) -> FRect:
        """All of the panel that these, the topmost of its actions, leave for information."""
        if self.is_tall:
            return self.info
        return band(self.info, 0, controls.top - self.info.top - PADDING)

    @property
    def game_panel(self) -> GamePanel:
        is_tall = self.is_tall
        scoreboard = band(self.info, 0, _SCOREBOARD_HEIGHT)
        column = self.info if is_tall else self.actions
        exits = bottom_band(column, _EXITS_HEIGHT)
        tools = on_top_of(exits, _TOOLS_HEIGHT)
        if is_tall:
            speech = FRect(self.actions.left, self.info.top, self.actions.width, self.info.height)
        else:
            height = tools.top - scoreboard.bottom - PADDING - GAP
            speech = band(scoreboard, scoreboard.height + PADDING, height)
        return GamePanel(scoreboard, speech, tools, exits, is_tall)

    def rows(self, first: int, last: int) -> FRect:
        return self.row(first).union(self.row(last))


@lru_cache(maxsize=4)
def layout_for(size: tuple[int, int]) -> Layout:
    wide, tall = (min(size[0] / width, size[1] / height) for width, height in (_WIDE, _TALL))
    scale = max(wide, tall, 0.1)
    window = FRect(0, 0, size[0] / scale, size[1] / scale)
    stage, actions = FRect((0, 0), STAGE), FRect(0, 0, 0, ACTION_ROWS * (ROW_HEIGHT + GAP) - GAP)
    if wide >= tall:
        extra = min((window.width - _WIDE[0]) / 3, _MOST_EXTRA_WIDTH)
        block_width = BLOCK_WIDTH + extra
        panel = FRect(stage.right + MARGIN + extra / 2, 0, block_width + 2 * PADDING, stage.height)
    else:
        block_width = BLOCK_WIDTH
        panel = FRect(0, stage.bottom + MARGIN, _TALL[0] - 2 * MARGIN, BLOCK_HEIGHT + 2 * PADDING)
        stage.centerx = panel.centerx
    whole = stage.union(panel)
    for part in (stage, panel):
        part.move_ip(window.centerx - whole.centerx, window.centery - whole.centery)
    info = FRect(panel.left + PADDING, panel.top + PADDING, block_width, BLOCK_HEIGHT)
    actions.width = block_width
    actions.bottomright = panel.right - PADDING, panel.bottom - PADDING
    return Layout(scale, window, stage, panel, info, actions)


def side_by_side(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (area.width + gap) / count
    return [FRect(area.x + i * width, area.y, width - gap, area.height) for i in range(count)]


def stacked(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    height = (area.height + gap) / count
    return [FRect(area.x, area.y + i * height, area.width, height - gap) for i in range(count)]


def grid(area: FRect, columns: int, rows: int, gap: float = GAP) -> list[FRect]:
    return [cell for row in stacked(area, rows, gap) for cell in side_by_side(row, columns, gap)]


def band(area: FRect, top: float, height: float) -> FRect:
    """A strip across `area`, starting `top` below its top."""
    return FRect(area.left, area.top + top, area.width, height)


def below(area: FRect, top: float) -> FRect:
    """What is left of `area` under its first `top` units."""
    return band(area, top, area.height - top)


def bottom_band(area: FRect, height: float) -> FRect:
    return band(area, area.height - height, height)


def way_on_and_back(row: FRect) -> tuple[FRect, FRect]:
    """A wide place and a narrow one."""
    third = row.width / 3
    return inset(row, 0, third + GAP), inset(row, 2 * third)


def on_top_of(area: FRect, height: float) -> FRect:
    return band(area, -GAP - height, height)


def inset(area: FRect, left: float = 0, right: float = 0) -> FRect:
    return FRect(area.left + left, area.top, area.width - left - right, area.height)
