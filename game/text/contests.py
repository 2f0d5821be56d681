"""Games between computer players: forfeits, and the score."""

from game.players.ending import Fault, Forfeit
from game.session.standings import Standings
from game.text.catalogue import _, sentences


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
        Fault.FULL_COLUMN: _("{name} forfeits: it answered {detail}, but that column is full."),
        Fault.TALKED: _("{name} forfeits: it flooded its output with more than one line: {detail}"),
        Fault.FLOODED: _("{name} forfeits: it flooded its output."),
        Fault.TOO_SLOW: _(
            "{name} forfeits: it took longer than {detail} seconds to answer. "
            "Does it flush its output?"
        ),
    }[fact.fault].format(name=name, detail=fact.detail)


def score_with_margin(standings: Standings, name: str) -> str:
    return _("{name} scored {share:.0%} ± {margin:.0%} (95% confidence).").format(
        name=name, share=standings.share, margin=standings.margin
    )


def few_games_differed(standings: Standings) -> str:
    return _("Only {n} of the {games} games differed, so the score says little.").format(
        n=standings.different_games, games=standings.games
    )
