"""The one loop that plays computer against computer: to watch, to train, or for `match`."""

from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import repeat
from random import Random

from game.play.game import Game
from game.play.match import Match
from game.play.move_sources import on_this_machine
from game.play.seats import seat_name
from game.play.standings import Standings
from game.players.equipment import Equipment
from game.players.rival.player_level import PlayerLevel
from game.players.roster import Opponent
from game.rules.position import Colour, Outcome, Position
from game.rules.size import STANDARD, Size
from game.text.catalogue import _, ngettext, sentences
from game.text.formats import number
from game.workers import Workers

LONGEST_OPENING = 30
_HOLES_AFTER_AN_OPENING = 12
_TRIES_FOR_A_NEW_OPENING = 20


class Series:
    """Hosted by the first player, who starts every other game. A Rival that adapts does so from
    scratch. Nothing of it is saved. `on_end` gets each game that is played to its end."""

    def __init__(
        self,
        players: tuple[Opponent, Opponent],
        equipment: tuple[Equipment, Equipment],
        workers: Workers,
        openings: Iterator[Position],
        on_end: Callable[[Game], object] = lambda _game: None,
    ) -> None:
        self.standings = Standings()
        self.last_game: Game | None = None
        self._players = players
        self._equipment = equipment
        self._workers = workers
        self._openings = openings
        self._on_end = on_end
        self._levels = PlayerLevel(), PlayerLevel()
        self.match = self._new_match()

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def game_number(self) -> int:
        return self.standings.games + (self.match.game.outcome is None)

    @property
    def is_between_games(self) -> bool:
        """Whether the game is over, and both players have taken that in."""
        return self.match.game.outcome is not None and not self.match.is_concluding

    def advance(self) -> None:
        """Asks for one more move, or sets up the next game."""
        if self.is_between_games:
            self.next_game()
        else:
            self.match.step()

    def next_game(self) -> None:
        """One that is under way counts for nothing."""
        self.match.close()
        self.match = self._new_match()

    def games(self) -> Iterator[Game]:
        """With nobody watching, on workers that have no threads."""
        while True:
            self.match.resume()
            self._workers.settle()
            yield self.match.game
            self.next_game()

    def _new_match(self) -> Match:
        colour = Colour.moving_after(self.standings.games)
        levels = (each.strength for each in reversed(self._levels))
        first, second = map(Opponent.matched_to, self._players, levels)
        game = Game.between(first, colour, second, datetime.now(), next(self._openings))
        equipment = dict(zip((colour, colour.other), self._equipment, strict=True))
        return Match(game, on_this_machine(self._workers, equipment), self._take)

    def _take(self, _before: Game, game: Game) -> None:
        if game.outcome:
            self.last_game = game
            self.standings.add(game)
            if not game.forfeit:
                first, second = self._levels
                first.record(game.stamp, game.outcome)
                second.record(game.stamp, Outcome.for_side(game.host_colour.other, game.result))
            self._on_end(game)


def unattended(
    first: Opponent,
    second: Opponent,
    random: Random,
    warn: Callable[[str], None],
    opening: int = 0,
    size: Size = STANDARD,
) -> Series:
    """For `Series.games`, from `opening` random moves. Each player has a scratch memory."""
    equipment = Equipment(random, warn), Equipment(random, warn)
    openings = paired_openings(opening, random, size)
    return Series((first, second), equipment, Workers.all_in_one(), openings)


def longest_opening(size: Size) -> int:
    return min(LONGEST_OPENING, size.area - _HOLES_AFTER_AN_OPENING)


def paired_openings(moves: int, random: Random, size: Size = STANDARD) -> Iterator[Position]:
    """Each twice running, so that it is played with both colours. Any pair of players gets the
    same ones from the same seed, and none comes again while new ones are easy to find."""
    if not moves:
        yield from repeat(Position(size=size))
    own, seen = Random(random.random()), set[Position]()
    while True:
        tries = (random_opening(moves, own, size) for _ in range(_TRIES_FOR_A_NEW_OPENING))
        opening = next(
            (each for each in tries if each not in seen), random_opening(moves, own, size)
        )
        seen.add(opening)
        yield from (opening, opening)


def random_opening(moves: int, random: Random, size: Size = STANDARD) -> Position:
    position = Position(size=size)
    while position.ply < moves:
        columns = {*position.legal_columns()} - {*position.winning_columns(position.mover)}
        position = position.play(random.choice(sorted(columns))) if columns else Position(size=size)
    return position


def series_progress(series: Series) -> str:
    drawn = series.standings.score.drawn
    draws = ngettext("Game {game}, {n} draw so far", "Game {game}, {n} draws so far", drawn)
    return (draws if drawn else _("Game {game}")).format(
        game=number(series.game_number), n=number(drawn)
    )


def series_result(game: Game, place: int) -> str:
    mover, which = game.position.mover, number(place)
    if game.forfeit:
        cause = game.forfeit.words(seat_name(game.seats.of(mover)))
        return sentences(_("Game {game}:").format(game=which), cause)
    if not game.position.winner:
        return _("Game {game} was a draw.").format(game=which)
    return _("{name} won game {game}, as {colour}.").format(
        name=seat_name(game.seats.of(mover.other)), game=which, colour=mover.other.title
    )
