"""One person's opening cards: which come next, and how they hang together."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto

from game.database.save_queue import Fetched, SaveQueue
from game.paths import AssetError
from game.practice.cards import Card, CardStore, read_cards
from game.practice.recall import Recall, Timing
from game.rules.position import Colour, Position


class Standing(Enum):
    NEW = auto()
    LEARNING = auto()
    KNOWN = auto()


class Openings:
    """`cards` are by their keys, in teaching order. `departures` counts the player's games by the
    card at which they first played a wrong column."""

    def __init__(
        self, store: CardStore, recall: Recall, queue: SaveQueue, warn: Callable[[str], None]
    ) -> None:
        self.is_loaded = False
        self.cards: dict[int, Card] = {}
        self.recall = recall
        self.departures = Fetched(queue, self._count_departures)
        self._store = store
        self._queue = queue
        self._warn = warn
        self._shipped: dict[int, Card] = {}
        self._added: dict[int, Card] = {}
        self._branches: dict[int | Colour, list[Card]] = {}
        self._subtrees: dict[int, set[int]] = {}

    def load(self) -> None:
        if not self.is_loaded:
            self._queue.read(self._read, self._take_in)

    def add(self, card: Card) -> None:
        """A card that the player got wrong in a game. It is taught before any other new one."""
        if card.key not in self._added:
            self._added[card.key] = card
            self._queue.write(self._store.add, card)
        if card.key not in self.cards:
            self._build_tree()

    def drop_added(self, positions: Sequence[Position]) -> None:
        """The order of moves must match too, since another game may have reached the board."""
        self._added = {key: x for key, x in self._added.items() if x.position not in positions}
        self._queue.write(self._store.drop, positions)
        self._build_tree()

    def standing(self, card: Card) -> Standing:
        if self.recall.is_known(card.key):
            return Standing.KNOWN
        return Standing.LEARNING if self.recall.is_seen(card.key) else Standing.NEW

    def seen(self) -> int:
        return self.recall.count

    def known(self) -> int:
        return sum(map(self.recall.is_known, self.cards))

    def due(self, day: date | None = None) -> list[Card]:
        return [self.cards[key] for key in self.recall.due_among(self.cards, day)]

    def new(self) -> list[Card]:
        in_order = self._added | self.cards
        return [card for key, card in in_order.items() if not self.recall.is_seen(key)]

    def at(self, position: Position) -> Card | None:
        card = self.cards.get(position.key)
        return card and card.shown_as(position)

    def line_start(self, card: Card) -> Position:
        """The earliest point from which the player's moves to it are all those that cards teach."""
        start = card.position
        while start.ply >= 2:
            earlier = self.at(start.rewound(start.ply - 2))
            if earlier is None or start.moves[-2] != earlier.taught:
                break
            start = earlier.position
        return start

    def branches(self, parent: Card | Colour) -> list[Card]:
        """The cards that come straight after one; or, for a colour, its first cards."""
        if isinstance(parent, Colour):
            return [*self._branches.get(parent, ())]
        return [card.following(parent) for card in self._branches.get(parent.key, ())]

    def known_from(self, card: Card) -> tuple[int, int]:
        """Of it and all the cards below it: how many are known, and how many there are."""
        keys = self._subtrees[card.key]
        return sum(map(self.recall.is_known, keys)), len(keys)

    def departures_from(self, card: Card) -> int:
        counts = self.departures.answer or Counter()
        return sum(counts[key] for key in self._subtrees[card.key] & counts.keys())

    def _build_tree(self) -> None:
        added = {key: card for key, card in self._added.items() if key not in self._shipped}
        self.cards, self._branches = self._shipped | added, {}
        self._subtrees = {key: {key} for key in self.cards}
        parents: dict[int, int | None] = {}
        for key, card in self.cards.items():
            earlier = (each.key for each in card.position.history()[-3::-2])
            parents[key] = next((each for each in earlier if each in self.cards), None)
            self._branches.setdefault(parents[key] or card.position.mover, []).append(card)
        for key in sorted(self.cards, key=lambda each: -self.cards[each].position.ply):
            if parent := parents[key]:
                self._subtrees[parent] |= self._subtrees[key]

    def _read(self) -> tuple[list[Card], list[Card], dict[int, Timing]]:
        added, timings = self._store.added(), self.recall.store.timings()
        try:
            return read_cards(), added, timings
        except AssetError as error:
            self._warn(error.args[0])
            return [], added, timings

    def _take_in(self, read: tuple[list[Card], list[Card], dict[int, Timing]]) -> None:
        shipped, added, timings = read
        self._added = {card.key: card for card in added} | self._added
        self._shipped = {card.key: card for card in shipped}
        self._build_tree()
        self.recall.take_in(timings)
        self.is_loaded = True

    def _count_departures(self) -> Counter[int]:
        shipped, added, _timings = self._read()
        cards, counts = {card.key: card for card in (*added, *shipped)}, Counter[int]()
        for (opening, colour), games in self._store.openings_played().items():
            if card := _departure(cards, opening, colour):
                counts[card.key] += games
        return counts


def _departure(cards: dict[int, Card], opening: Position, colour: Colour) -> Card | None:
    for position, column in zip(opening.history(), opening.moves, strict=False):
        card = cards.get(position.key) if position.mover is colour else None
        if card and column not in card.shown_as(position).answers:
            return card
    return None
