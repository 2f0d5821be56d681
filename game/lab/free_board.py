"""Free analysis: any moves for both sides, with a way back and forward again."""

from game.rules.notation.readings import Reading
from game.rules.position import Position


class FreeBoard:
    """It never goes back into the first `invented_moves`, which were made up to reach a board."""

    def __init__(self, line: Position | None = None, ply: int = 0, invented_moves: int = 0) -> None:
        self._line = line or Position()
        self.position = self._line.rewound(ply)
        self.invented_moves = invented_moves

    @property
    def can_go_back(self) -> bool:
        return self.position.ply > self.invented_moves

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
        self.position = self._line.rewound(max(ply, self.invented_moves))

    def load(self, game: Reading) -> None:
        self._line = self.position = game.position
        self.invented_moves = game.invented_moves

    def empty(self) -> None:
        """Moves that were really played can be redone."""
        if self.invented_moves:
            self.load(Reading(self.position.rewound(0)))
        self.go_to(0)
