"""Confetti for a win. It flies behind the board, so it never covers the winning line."""

import math
from dataclasses import dataclass
from random import Random

from game.ui.board.geometry import Geometry
from game.ui.drawing.canvas import Canvas

PIECES = 150
SECONDS = 2.4
_GRAVITY, _DRAG = 9, 1.6


@dataclass(frozen=True)
class _Piece:
    """In cells, and cells a second."""

    column: float
    across: float
    up: float
    spin: float
    shade: int


class Confetti:
    def __init__(self, random: Random) -> None:
        self._pieces = [
            _Piece(
                column := random.uniform(0, 6),
                across=(column - 3) * 1.7 + random.uniform(-3, 3),
                up=random.uniform(4, 12),
                spin=random.uniform(4, 12),
                shade=random.randrange(4),
            )
            for _ in range(PIECES)
        ]

    def draw(self, canvas: Canvas, geometry: Geometry, seconds: float) -> None:
        theme = canvas.theme
        shades = theme.yellow, theme.red, theme.accent, theme.text
        # How far one unit of starting speed has carried a piece, against the air's drag.
        carried = (1 - math.exp(-_DRAG * seconds)) / _DRAG
        sunk = _GRAVITY / _DRAG * (seconds - carried)
        size = geometry.cell * 0.075 * min(1, (SECONDS - seconds) / 0.5)
        for piece in self._pieces:
            x, y = geometry.centre(
                piece.column + piece.across * carried, 4.6 + piece.up * carried - sunk
            )
            if geometry.face.collidepoint(x, y):
                continue  # Seen through the holes, it would look like litter.
            turn = piece.spin * seconds + piece.up
            along, up = size * math.cos(turn), size * math.sin(turn)
            flat = 0.6 * math.cos(1.3 * turn)
            corners = [
                (x + a * along - b * flat * up, y + a * up + b * flat * along)
                for a, b in ((1, 1), (1, -1), (-1, -1), (-1, 1))
            ]
            canvas.polygon(corners, shades[piece.shade])
