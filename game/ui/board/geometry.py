"""Where the board's parts are on the stage."""

from pygame import FRect

from game.rules.size import STANDARD, Size
from game.ui.drawing.canvas import Point
from game.ui.drawing.layout import Layout

# In cells, as in assets/sprites/board.svg.
FRAME, BASE, LANE, NUMBER_HEIGHT = 0.18, 0.5, 0.92, 0.235
LEAST_LANE_WIDTH = 560  # A banner needs this much, however narrow the board.


def face_size(size: Size) -> tuple[float, float]:
    """In cells."""
    return size.width + 2 * FRAME, size.height + 2 * FRAME + BASE


class Geometry:
    """In layout units. A cell is a whole number of pixels, so that every hole looks the same."""

    def __init__(self, layout: Layout, size: Size = STANDARD) -> None:
        self.size = size
        across, down = face_size(size)
        stage, scale = layout.stage.copy(), layout.scale
        fit = min(stage.width / across, stage.height / (down + LANE))
        stage.inflate_ip(0, fit * (down + LANE) - stage.height)
        self.cell_pixels = max(2, int(fit * scale))
        self.cell = self.cell_pixels / scale
        self.frame_pixels = round(FRAME * self.cell_pixels)
        self.face = FRect(0, 0, across * self.cell, down * self.cell)
        self.face.left = round((stage.centerx - self.face.width / 2) * scale) / scale
        self.face.top = round((stage.bottom - self.face.height) * scale) / scale
        frame = self.frame_pixels / scale
        self.holes = FRect(
            self.face.left + frame,
            self.face.top + frame,
            size.width * self.cell,
            size.height * self.cell,
        )
        self.lane = FRect(self.face.left, stage.top, self.face.width, self.face.top - stage.top - 8)
        self.whole = self.face.union(self.lane)
        self.lane.inflate_ip(max(0, LEAST_LANE_WIDTH - self.lane.width), 0)

    def centre(self, column: float, row: float) -> Point:
        return (
            self.holes.left + (column + 0.5) * self.cell,
            self.holes.bottom - (row + 0.5) * self.cell,
        )

    def square(self, column: float, row: float) -> FRect:
        square = FRect(0, 0, self.cell, self.cell)
        square.center = self.centre(column, row)
        return square

    def shaft(self, column: int) -> FRect:
        """A column's holes."""
        return self.square(column, 0).union(self.square(column, self.size.height - 1))

    def strip(self, column: int) -> FRect:
        """A whole column, with the lane above it."""
        return FRect(self.square(column, 0).left, self.whole.top, self.cell, self.whole.height)

    def number(self, column: int) -> FRect:
        """The column's label, on the board's base."""
        label = FRect(0, 0, 0.66 * self.cell, 0.38 * self.cell)
        label.center = self.centre(column, 0)[0], self.face.bottom - NUMBER_HEIGHT * self.cell
        return label

    def column_at(self, point: Point) -> int:
        return min(max(int((point[0] - self.holes.left) // self.cell), 0), self.size.width - 1)
