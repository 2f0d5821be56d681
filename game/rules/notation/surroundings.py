"""A board with the lines round it. Those are its own, and are never scored as games."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.rules.notation.boards import Diagram, read_board
from game.rules.notation.characters import words_of
from game.rules.notation.pieces import Piece
from game.rules.notation.readings import Line, WordsError
from game.rules.notation.rows import is_frame
from game.rules.notation.turns import ABOUT_TURNS, Turn, casts_doubt, turns_in
from game.rules.position import MoveError
from game.rules.size import Size
from game.text.catalogue import phrase

WORDS_IGNORED = phrase("The words round it were ignored.")

_REACH = 4  # A line that could be a game belongs to a board only within this many lines of it.
_TOO_NEAR = phrase("this may be part of the board; if it is a game, set it apart with blank lines")


def is_a_gap(piece: Piece) -> bool:
    return piece.content is None and not (turns_in(piece.text) or "```" in piece.text)


@dataclass
class BoardInText:
    """A board, with the lines over it and under it."""

    piece: Piece
    diagram: Diagram
    size: Size
    to_move: str | None
    head: list[Piece] = field(default_factory=list)
    foot: list[Piece] = field(default_factory=list)
    is_in_doubt: bool = False

    @property
    def is_drawn(self) -> bool:
        return "\n" in self.piece.text

    @property
    def is_headed(self) -> bool:
        return any(turns_in(piece.text) for piece in self.head)

    def lines_in_reach(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Those that could be its own, from the nearest on."""
        is_touching = self.is_drawn
        for count, piece in enumerate(pieces):
            is_touching = is_touching and count < _REACH and not is_a_gap(piece)
            is_no_game = isinstance(piece.content, MoveError) and self._may_be_about_it(piece)
            if not (is_touching or is_no_game or self.explains(piece) or self._is_a_turn(piece, 1)):
                return [*pieces[:count]]
        return [*pieces]

    def explains(self, piece: Piece) -> bool:
        """Whether the line is plainly no game, so that nothing need be said of it."""
        is_aside = isinstance(piece.content, WordsError) or self._is_frame(piece)
        is_a_turn = self._is_a_turn(piece) or bool(turns_in(piece.text))
        return piece.content is None or is_a_turn or (self.is_drawn and is_aside)

    def read(self, *, is_in_doubt: bool = False) -> Line:
        """It `is_in_doubt` if there may be a turn line that it has not been given."""
        turns = [*self.diagram.turns, *turns_in(self.piece.text)]
        others = [piece for piece in self.head + self.foot if not self._is_frame(piece)]
        for piece in others:
            turns += map(Turn, words_of(piece.text) if self._is_a_turn(piece) else ())
            turns += turns_in(piece.text)
            is_in_doubt |= self._may_be_about_it(piece) and casts_doubt(piece.text)
        known_sides = "" if is_in_doubt or self.is_in_doubt else self.diagram.known_sides
        diagram = self.diagram._replace(turns=tuple(turns), known_sides=known_sides)
        try:
            game = read_board(diagram, self.size, self.to_move)
        except MoveError as error:
            return Line(self.piece.number, error)
        has_words = any(isinstance(x.content, WordsError) and not turns_in(x.text) for x in others)
        notes = (*game.notes, WORDS_IGNORED) if has_words else game.notes
        return Line(self.piece.number, game.position, game.is_invented, notes)

    def unexplained(self, pieces: Sequence[Piece]) -> list[Line]:
        """Errors for those that it cannot explain. A paste ignores them, as it does sentences."""
        odd = [piece for piece in pieces if not self.explains(piece)]
        causes = (x.content.args if isinstance(x.content, MoveError) else [_TOO_NEAR] for x in odd)
        return [Line(x.number, WordsError(*cause)) for x, cause in zip(odd, causes, strict=True)]

    def _is_frame(self, piece: Piece) -> bool:
        return any(is_frame(piece.text, x.width) for x in self.diagram.other_sizes or [self.size])

    def _may_be_about_it(self, piece: Piece) -> bool:
        """A board on one line mostly stands among other games, so only words about turns count."""
        return self.is_drawn or bool(ABOUT_TURNS.search(piece.text))

    def _is_a_turn(self, piece: Piece, slack: int = 0) -> bool:
        """One of its symbols alone, where one more row would be."""
        words, height = words_of(piece.text), self.piece.text.count("\n")
        step = height // (self.size.height - 1)
        is_under = 0 < piece.number - self.piece.number - height <= step + slack
        return is_under and len(words) == 1 and any(words[0] in row for row in self.diagram.rows)


def share_out(
    held: list[Piece], above: BoardInText | None, below: BoardInText | None
) -> list[Piece]:
    """Gives each line to the board that it touches, and returns those that belong to neither.

    A turn line between two boards goes to the lower if the upper has one over it too. Otherwise it
    must touch its board.
    """
    foot = above.lines_in_reach(held) if above else []
    head = below.lines_in_reach(held[::-1])[::-1] if below else []
    if above and below:
        gaps = [piece.number for piece in held if is_a_gap(piece)]
        cut = gaps[0] if gaps else (above if above.is_headed else below).piece.number
        foot = [x for x in foot if x.number < cut or x not in head or x in above.foot]
        head = [x for x in head if x not in foot]
        adrift = [x for x in head if gaps and x.number < gaps[-1] and turns_in(x.text)]
        if adrift and not above.is_headed:
            head = [x for x in head if x not in adrift]
            above.is_in_doubt = below.is_in_doubt = True
    if above:
        above.foot = foot
    if below:
        below.head = head
    return [piece for piece in held if piece not in foot and piece not in head]
