"""Games won, lost and drawn."""

from game.database.person import Person
from game.play.game import Game
from game.play.seats import Seat, seat_name
from game.play.tally import Score, Tally
from game.text.catalogue import _
from game.text.counts import games
from game.text.formats import number


def tally_line(tally: Tally, game: Game) -> str:
    """Two people's wins are in the large score, so theirs needs only the draws."""
    if game.is_practice:
        return _("Practice: this game does not count")
    score = tally.beside(game.other_seat)[0]
    if isinstance(game.other_seat, Person):
        ever = tally.beside(game.other_seat)[1]
        if ever.won > score.won or ever.lost > score.lost:
            return _filled(_("Since launch (all time: {won} to {lost})"), ever)
        return _filled(_("Since launch: {games}, {drawn} drawn"), score, games=games(sum(score)))
    if score == tally.head_to_head(game.other_seat):
        return _filled(_("Since launch: {won} won · {lost} lost · {drawn} drawn"), score)
    return _filled(_("All opponents: {won} won · {lost} lost · {drawn} drawn"), score)


def all_time(score: Score, host: Person, other: Seat) -> str:
    if not any(score):
        return _("No record yet")
    if isinstance(other, Person):
        return between_people(score, seat_name(host), seat_name(other)).replace("\n", " · ")
    return _filled(_("Your record:\n{won} won · {lost} lost · {drawn} drawn"), score)


def between_people(score: Score, host: str, guest: str) -> str:
    text = _("{host}: {won}\n{guest}: {lost}\nDraws: {drawn}")
    return _filled(text, score, host=host, guest=guest)


def _filled(text: str, score: Score, **words: str) -> str:
    won, lost, drawn = map(number, score)
    return text.format(won=won, lost=lost, drawn=drawn, **words)
