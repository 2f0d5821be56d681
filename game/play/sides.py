"""Who the two sides are, to the one being spoken to.

The English fragments here are released names. The game itself uses whole sentences, in `game.text`.
"""

from dataclasses import dataclass, field

from game.play.seats import Seats
from game.rules.position import Colour, Position
from game.rules.scores import moves_to_end
from game.wording import in_words


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


@dataclass(frozen=True)
class Sides:
    """`player` is "you". With neither `seats` nor `opponent`, the colours name themselves."""

    player: Colour | None = None
    opponent: str = ""
    seats: Seats | None = field(default=None, compare=False)

    def name(self, colour: Colour) -> str:
        return in_words(self, colour)

    def subject(self, colour: Colour) -> str:
        """The name, in the middle of a sentence."""
        return "you" if colour is self.player else self.name(colour)

    def win_in(self, colour: Colour, moves: int) -> str:
        verb = "win" if colour is self.player else "wins"
        return f"{self.subject(colour)} {verb} in {counted(moves, 'move')}"

    def outlook(self, position: Position, score: int) -> str:
        """What best play brings, given the mover's score: "you win in 4 moves"."""
        if score == 0:
            return "it is a draw"
        winner = position.mover if score > 0 else position.mover.other
        return self.win_in(winner, moves_to_end(score, position.ply))

    def outlook_after(self, position: Position, column: int, score: int) -> str:
        """The same, seen from just after the move that has this score."""
        after = position.play(column)
        return "that is four in a row" if after.winner else self.outlook(after, -score)
