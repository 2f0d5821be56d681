"""`bot`, `match` and `learner train`."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from game.cli.bars import tqdm
from game.cli.reading import lines_in
from game.cli.saving import close_saves, open_saves
from game.cli.streams import CommandError, complain, complain_over_a_bar, opened
from game.database.faults import UnusableError
from game.engine.stop import StopSignal
from game.lab.training import Training
from game.play.game import Game
from game.play.series import unattended
from game.play.standings import Standings, few_games_differed, forfeits, score_with_margin
from game.players.ending import Ending
from game.players.equipment import Equipment
from game.players.learner.lesson_text import standing
from game.players.learner.store import LearnerStore
from game.players.outside import OutsideOpponent
from game.players.rival.player_level import PlayerLevel
from game.players.roster import Opponent
from game.profiles.saves import Saves
from game.rules.notation.readings import Line
from game.rules.position import Colour, MoveError, Position
from game.rules.size import STANDARD
from game.text.catalogue import _, pgettext, sentences
from game.workers import Workers


def bot(options: Namespace) -> int:
    saves, random = open_saves(options), Random(options.seed)
    level = PlayerLevel()
    if options.name.adapts:
        with suppress(UnusableError):
            placement = saves.days.placement() if options.size == STANDARD else None
            level.take_in(saves.games.rival_wins()[options.size], placement)
    opponent = options.name.matched_to(level.strength)
    try:
        with opened() as stream:
            lines = lines_in(stream, options.columns_from, options.to_move, options.size)
            for answer in _answers(lines, opponent, random, saves.learner):
                print(answer, flush=True)
    finally:
        status = close_saves(saves)
    return status


def _answers(
    lines: Iterable[Line], opponent: Opponent, random: Random, store: LearnerStore
) -> Iterator[str]:
    """A finished game is passed to the player, and a new one takes over. The player counts as that
    game's loser, unless the last move was its own answer."""
    equipment = Equipment(random, complain, store.recall, store.add)
    player = opponent.player(equipment)
    # Its answers that made four, by the moves up to the loser's last turn.
    own_wins: dict[tuple[int, ...], Position] = {}
    for line in lines:
        position = line.content
        if store.is_outdated:
            store.refresh(equipment.memory)
        if isinstance(position, MoveError):
            # ASCII, so that no terminal's encoding can refuse a character quoted from the line.
            answer = f"error line {line.number}: {position}"
            yield answer.encode("ascii", "backslashreplace").decode()
        elif position.is_over:
            if not line.is_invented:
                is_own_win = own_wins.pop(position.moves[:-2], None) == position
                side = position.mover.other if is_own_win else position.mover
                player.finish(Ending.at(position), side)
            player = opponent.player(equipment)
            yield f"over {position.result.value}"
        else:
            column = player.decide(position, StopSignal()).column
            own_wins.pop(position.moves, None)  # Now it is on the other side.
            if (after := position.play(column)).winner:
                own_wins[after.moves[:-2]] = after
            yield str(column + 1)


def match(options: Namespace) -> int:
    first, second = options.names
    random = Random(options.seed)
    games = unattended(first, second, random, complain, options.openings, options.size).games()
    standings = _print_score(games, options.games, lists_games=options.list)
    complain(score_with_margin(standings, _name_of(first)))
    if standings.is_repetitive:
        remedy = _("Try longer --openings.") if options.openings else _("Try --openings 4.")
        warning = sentences(few_games_differed(standings), remedy)
        complain(_("warning: {warning}").format(warning=warning))
    return 0


def train(options: Namespace) -> int:
    saves = open_saves(options)
    try:
        _print_score(_training_games(options, saves), options.games)
        if sys.stderr.isatty():
            complain(standing(saves.learner.recall().knowledge()))
    finally:
        status = close_saves(saves)
    return status


def _training_games(options: Namespace, saves: Saves) -> Iterator[Game]:
    store = saves.learner
    pupil = Equipment(Random(options.seed), complain, store.recall, store.add)
    games = Training(options.name, Workers.all_in_one(), pupil, options.size).series.games()
    while True:
        store.refresh(pupil.memory)
        if saves.database.fault or saves.database.refusals:
            raise CommandError(_("training has stopped, since nothing learned could be kept"))
        yield next(games)


def _print_score(games: Iterator[Game], count: int, *, lists_games: bool = False) -> Standings:
    standings, unit = Standings(), pgettext("what a progress bar counts", "game")
    for game in tqdm(
        islice(games, count), total=count, unit=unit, disable=None, delay=0.2, leave=False
    ):
        standings.add(game)
        if game.forfeit and (loser := game.seats.computer(game.position.mover)):
            cause = game.forfeit.words(_name_of(loser))
            words = _("game {number}, after {moves}: {cause}")
            if not game.position.moves:
                words = _("game {number}, at the start: {cause}")
            complain_over_a_bar(
                words.format(number=standings.games, moves=game.position, cause=cause)
            )
        if lists_games:
            seat = 1 if game.host_colour is Colour.YELLOW else 2
            with tqdm.external_write_mode():
                print(game.position, game.result.value, seat, flush=True)
    won, lost, drawn = standings.score
    print(f"{won} wins, {drawn} draws, {lost} losses", flush=True)
    if standings.forfeits:
        complain(forfeits(standings))
    return standings


def _name_of(opponent: Opponent) -> str:
    if isinstance(opponent, OutsideOpponent):
        return opponent.as_typed
    return str(opponent)
