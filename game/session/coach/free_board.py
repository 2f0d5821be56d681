"""Free analysis: any moves for both sides, with a way back and forward again."""

from game.rules.position import Position


class FreeBoard:
    def __init__(self, line: Position, ply: int) -> None:
        self._line = line
        self.position = line.rewound(ply)

    @property
    def can_go_forward(self) -> bool:
        return self.position.ply < self._line.ply

    def play(self, column: int) -> bool:
        if column not in self.position.legal_columns():
            return False
        self.position = self.position.play(column)
        if self._line.moves[: self.position.ply] != self.position.moves:
            self._line = self.position
        return True

    def go_to(self, ply: int) -> None:
        self.position = self._line.rewound(max(ply, 0))
