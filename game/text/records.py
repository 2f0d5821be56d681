"""Games won, lost and drawn."""

from game.session.tally import Score, Tally
from game.storage.record import Game
from game.storage.seats import Person
from game.text.catalogue import _
from game.text.counts import games, number


def tally_line(tally: Tally, game: Game) -> str:
    """Two people's wins are in the large score, so theirs needs only the draws."""
    if game.is_practice:
        return _("Practice: it counts in no tally")
    score = tally.beside(game.other_seat)[0]
    if isinstance(game.other_seat, Person):
        return _filled(_("Since launch: {games}, {drawn} drawn"), score, games=games(sum(score)))
    return _filled(_("Since launch, in all: {won} won · {lost} lost · {drawn} drawn"), score)


def all_time(score: Score) -> str:
    if not any(score):
        return _("No record yet")
    return _filled(_("Your record:\n{won} won · {lost} lost · {drawn} drawn"), score)


def between_people(score: Score, host: str, guest: str) -> str:
    text = _("{host}: {won}\n{guest}: {lost}\nDraws: {drawn}")
    return _filled(text, score, host=host, guest=guest)


def _filled(text: str, score: Score, **words: str) -> str:
    won, lost, drawn = map(number, score)
    return text.format(won=won, lost=lost, drawn=drawn, **words)
