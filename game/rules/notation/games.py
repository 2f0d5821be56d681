"""The games in a stream, each on one line or over several."""

import io
import re
from collections.abc import Iterator

from game.rules.notation.boards import Diagram
from game.rules.notation.decoding import TextLines
from game.rules.notation.pieces import Piece, next_line, next_piece
from game.rules.notation.readings import Line, Notation, Reading, UnknownMoverError, WordsError
from game.rules.notation.rows import is_column_labels, is_frame, row_in
from game.rules.notation.surroundings import BoardInText, is_a_gap, share_out
from game.rules.notation.turns import casts_doubt, turns_in
from game.rules.position import MoveError, Position
from game.rules.size import STANDARD, Size
from game.text.catalogue import N_, phrase

# Too many digits to be a heading's count or a turn, and neither a year nor the columns' numbers.
_SURELY_MOVES = re.compile(
    r"^\W*(?!0?123456|(?:0?12345?|0123|20\d\d)\b)[0-9]{4,}(?![-/:0-9])|[?&#;]pos=|\n"
)
# A move on each of two lines, or the first two rows of a numbered table.
_DOWN_THE_PAGE = re.compile(r"(\W*([a-h]\d|\w)\W*\n){2}|\W*1(\W+\d){1,2}\W*\n\W*2(\W+\d){1,2}\W*")
_MOST_HELD = 50

_NO_BOARD = phrase("this says whose turn it is, but belongs to no one board")
_LABELS = N_("these look like a board's column numbers; for the game, write {moves}")
_TOO_SOON = N_("{moves} was answered as a game, but may be this board's column numbers")
_TOO_LATE = phrase("a later line says who is to move, so this board's answer may be wrong")
_MAY_BE_ONE = phrase(
    "Each line was read as a game. If they are one game, write its columns on one line."
)


def read_games(
    stream: io.BufferedIOBase,
    columns_from: int = 1,
    to_move: str | None = None,
    size: Size = STANDARD,
    *,
    is_live: bool = False,
) -> Iterator[Line]:
    """From a stream that `is_live`, a line of moves is given as soon as it has arrived."""
    lines, sorter = TextLines(stream, is_live=is_live), _LineSorter(size, to_move)
    while lines.ahead(0, wait=True) is not None:
        yield from sorter.take(next_piece(lines, Notation(size, columns_from)))
        if is_live and lines.ahead(0, wait=False) is None:
            yield from sorter.pause()
    yield from sorter.release()


def read_lines(
    stream: io.BufferedIOBase,
    columns_from: int = 1,
    to_move: str | None = None,
    size: Size = STANDARD,
) -> Iterator[Line]:
    """Each line of `stream` that is not blank or a comment, as soon as it has arrived."""
    lines = TextLines(stream, is_live=True)
    while lines.ahead(0, wait=True) is not None:
        number, _text, content = piece = next_line(lines, Notation(size, columns_from))
        if isinstance(content, Diagram):
            yield BoardInText(piece, content, size, to_move).read()
        elif isinstance(content, Reading):
            yield Line(number, *content)
        elif content:
            yield Line(number, content)


class _LineSorter:
    """Holds the last board, and each line that may be a board's, until it knows whose they are."""

    def __init__(self, size: Size, to_move: str | None) -> None:
        self._size = size
        self._labels = Notation(size).digits
        self._to_move = to_move
        self._board: BoardInText | None = None
        self._early_answer: Line | None = None
        self._held: list[Piece] = []
        self._last_game = ""

    def take(self, piece: Piece) -> Iterator[Line]:
        if isinstance(piece.content, Diagram):
            yield from self.release(BoardInText(piece, piece.content, self._size, self._to_move))
            if self._last_game == self._labels and "\n" in piece.text:
                yield Line(piece.number, WordsError(phrase(_TOO_SOON, moves=self._labels)))
            self._last_game = ""
        elif piece.content and _SURELY_MOVES.search(piece.text):
            yield from self.release()
            yield from self._apart_from_boards([piece])
        # A board that is commented out takes its turn line with it.
        elif piece.content or not (piece.text.strip() and self._follows_a_commented_row()):
            self._held.append(piece)
        if len(self._held) > 2 * _MOST_HELD:
            self._held, newest = self._held[:_MOST_HELD], self._held[_MOST_HELD:]
            yield from self.release()
            self._held = newest

    def pause(self) -> Iterator[Line]:
        """The writer may be waiting, so whatever is known by now is given."""
        board, held = self._board, self._held
        rest = [x for x in held if not (is_a_gap(x) or (board and board.explains(x)))]
        games = [x for x in rest if isinstance(x.content, Reading)]
        urgent = games if board and board.is_drawn else rest[:1] + games
        if not all(map(self._waits_for_a_board, urgent)):
            yield from self.release()
        elif board and not self._early_answer:
            has_ended = bool(held) and not held[-1].text.strip()
            if not board.is_headed and (has_ended or not any(map(is_a_gap, held))):
                board.foot = board.lines_in_reach(held)
            # Under a drawn board of 1 and 2, a turn line may yet say that 2 started.
            answer = board.read(is_in_doubt=board.is_drawn and not has_ended)
            if has_ended or not isinstance(answer.content, UnknownMoverError):
                self._early_answer = answer
                yield answer

    def release(self, below: BoardInText | None = None) -> Iterator[Line]:
        """Gives all that is held. `below` is the board that comes next, which is then held."""
        above, early, held = self._board, self._early_answer, self._held
        self._board, self._early_answer, self._held = below, None, []
        rest = share_out(held, above, below)
        if above:
            answer = above.read()
            if not early or str(answer.content) != str(early.content):
                is_too_late = early and isinstance(early.content, Position)
                yield Line(answer.number, MoveError(_TOO_LATE)) if is_too_late else answer
            yield from above.unexplained(above.foot)
        yield from self._apart_from_boards(rest)
        if below:
            yield from below.unexplained(below.head)

    def _follows_a_commented_row(self) -> bool:
        comments = (x.text for x in self._held[-1:] if "#" in x.text and not x.content)
        return any(row_in(text, self._size.width) for text in comments)

    def _apart_from_boards(self, pieces: list[Piece]) -> Iterator[Line]:
        has_faults = any(isinstance(piece.content, MoveError) for piece in pieces)
        for number, text, content in pieces:
            if isinstance(content, MoveError):
                yield Line(number, WordsError(_NO_BOARD) if turns_in(text) else content)
            elif content and has_faults and self._are_labels(text):
                # Perhaps of a board that was not read.
                yield Line(number, WordsError(phrase(_LABELS, moves=self._labels)))
            elif isinstance(content, Reading):
                may_be_one = bool(_DOWN_THE_PAGE.fullmatch(f"{self._last_game}\n{text}\n"))
                self._last_game = text.strip()
                notes = (*content.notes, _MAY_BE_ONE) if may_be_one else content.notes
                yield Line(number, content.position, content.is_invented, notes)

    def _are_labels(self, text: str) -> bool:
        """Not a run of digits, which is plain moves until a board is seen beside it."""
        return is_column_labels(text, self._size.width) and not text.strip().isdigit()

    def _waits_for_a_board(self, piece: Piece) -> bool:
        text = piece.text
        if isinstance(piece.content, Reading):
            return self._are_labels(text)
        return bool(is_frame(text, self._size.width) or turns_in(text) or casts_doubt(text))
