"""Opening cards: those that come with the game, and those that a player's own errors add."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

from game import paths
from game.coach.grades import GradedMove
from game.coach.moments import CARD_PLIES
from game.database.owner import Owner
from game.database.rows import BAD_GAMES, columns_of, position_of
from game.practice.exercise import Goal
from game.rules.position import Colour, Position
from game.text.catalogue import Plural

CARDS_FILE = "openings.txt"
_BAD_CARDS = Plural(
    "{n} saved opening card cannot be read.", "{n} saved opening cards cannot be read."
)


class Card(NamedTuple):
    """`answers` are the columns that keep the result or, in a lost position, hold out longest.
    The first is the one that is taught."""

    position: Position
    answers: tuple[int, ...]

    @classmethod
    def read(cls, moves: str, answers: str) -> Self:
        card = cls(position_of(moves), columns_of(answers))
        if not (card.answers and {*card.answers} <= {*card.position.legal_columns()}):
            raise ValueError("there is no move to find")
        return card

    @classmethod
    def before(cls, move: GradedMove) -> Self:
        """The card for the position in which that move was played."""
        right = [each for each in move.all_tries if Goal.KEEP_THE_RESULT.is_met_by(each)]
        return cls(move.before, tuple(x.column for x in sorted(right, key=lambda x: -x.score)))

    @property
    def key(self) -> int:
        return self.position.key

    @property
    def taught(self) -> int:
        return self.answers[0]

    @property
    def digits(self) -> str:
        return "".join(str(column + 1) for column in self.answers)

    @property
    def mirrored(self) -> "Card":
        last = self.position.size.width - 1
        position = Position.after(last - column for column in self.position.moves)
        return Card(position, tuple(last - column for column in self.answers))

    def following(self, earlier: "Card") -> "Card":
        """This card, mirrored if need be to continue the `earlier` one."""
        there = self.position.rewound(earlier.position.ply)
        return self if there.board == earlier.position.board else self.mirrored

    def shown_as(self, position: Position) -> "Card":
        """For a position with this card's board or its mirror image, in any order of moves."""
        is_same = position.board == self.position.board
        return Card(position, self.answers if is_same else self.mirrored.answers)


def read_cards() -> list[Card]:
    """In teaching order. Each line is `MOVES ANSWERS`."""
    with paths.asset_rows(CARDS_FILE) as rows:
        if not rows:
            raise ValueError("there are no cards")
        return [Card.read(moves, answers) for moves, answers in rows]


class CardStore:
    """The cards that one person's errors have added."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    def added(self) -> list[Card]:
        query = "SELECT rowid, moves, answers FROM added_cards WHERE player = :me ORDER BY rowid"
        return self._owner.rows(_BAD_CARDS, query, Card.read)

    def add(self, card: Card) -> None:
        row = card.key, str(card.position), card.digits
        insert = "INSERT OR IGNORE INTO added_cards VALUES (?, ?, ?, ?)"
        self._owner.write(lambda file, me: file.execute(insert, (*row, me)))

    def drop(self, positions: Sequence[Position]) -> None:
        delete = "DELETE FROM added_cards WHERE moves = ? AND player = ?"
        self._owner.write(
            lambda file, me: file.executemany(delete, [(str(x), me) for x in positions])
        )

    def openings_played(self) -> Counter[tuple[Position, Colour]]:
        """The first discs of their games, with the colour that they had."""
        columns = f"substr(moves, 1, {CARD_PLIES}), player_colour, player = :me"
        condition = "(player = :me OR guest = :me) AND NOT (is_practice OR preset_moves)"

        @cache  # Many games begin alike.
        def decode(moves: str, hosts: str, is_host: bool) -> tuple[Position, Colour]:
            return position_of(moves), Colour(hosts) if is_host else Colour(hosts).other

        rows = self._owner.scan("games", columns, condition)
        return Counter(self._owner.database.readable(BAD_GAMES, rows, decode))
