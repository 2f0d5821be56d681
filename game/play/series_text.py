"""Games between computer players: forfeits, and the score."""

from game.play.game import Game
from game.play.seats import seat_name
from game.play.series import Series
from game.play.standings import Standings
from game.players.ending import Fault, Forfeit
from game.text.catalogue import _, ngettext, sentences
from game.text.formats import number, percent


def forfeit(fact: Forfeit, name: str) -> str:
    if fact.fault is Fault.EXITED:
        words = _("{name} forfeits: it exited with status {status} instead of answering.")
        if fact.status is None:
            words = _("{name} forfeits: it closed its output instead of answering.")
        last_words = _("Its last words: {detail}").format(detail=fact.detail) if fact.detail else ""
        return sentences(words.format(name=name, status=fact.status), last_words)
    return {
        Fault.NOT_STARTED: _("{name} forfeits: it could not be started ({detail})."),
        Fault.NONSENSE: _("{name} forfeits: it answered {detail}, not a column from 1 to 7."),
        Fault.COLUMN_ZERO: _("{name} forfeits: it answered 0, but columns count from 1 to 7."),
        Fault.FULL_COLUMN: _("{name} forfeits: it answered {detail}, but that column is full."),
        Fault.TALKED: _(
            "{name} forfeits: it flooded its output with more than one line, from {detail} on. "
            "Notes belong on standard error."
        ),
        Fault.FLOODED: _("{name} forfeits: it flooded its output."),
        Fault.TOO_SLOW: _(
            "{name} forfeits: it took longer than {detail} s to answer. Does it flush its output?"
        ),
    }[fact.fault].format(name=name, detail=fact.detail)


def score_with_margin(standings: Standings, name: str) -> str:
    return _("{name} scored {share} ± {margin} ({level} confidence).").format(
        level=percent(95),
        name=name,
        share=percent(100 * standings.share),
        margin=percent(100 * standings.margin),
    )


def few_games_differed(standings: Standings) -> str:
    return _("Only {n} of the {games} games differed, so the score says little.").format(
        n=number(standings.different_games), games=number(standings.games)
    )


def forfeits(standings: Standings) -> str:
    words = ngettext(
        "{n} of the games ended in a forfeit.",
        "{n} of the games ended in forfeits.",
        standings.forfeits,
    )
    return words.format(n=number(standings.forfeits))


def progress(series: Series) -> str:
    drawn = series.standings.score.drawn
    draws = ngettext("Game {game}, {n} draw so far", "Game {game}, {n} draws so far", drawn)
    return (draws if drawn else _("Game {game}")).format(
        game=number(series.game_number), n=number(drawn)
    )


def result(game: Game, place: int) -> str:
    mover, which = game.position.mover, number(place)
    if game.forfeit:
        cause = forfeit(game.forfeit, seat_name(game.seats.of(mover)))
        return sentences(_("Game {game}:").format(game=which), cause)
    if not game.position.winner:
        return _("Game {game} was a draw.").format(game=which)
    return _("{name} won game {game}, as {colour}.").format(
        name=seat_name(game.seats.of(mover.other)), game=which, colour=mover.other.title
    )
