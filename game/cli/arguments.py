"""The commands and their arguments."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, RawTextHelpFormatter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from game import __version__, languages
from game.cli import values
from game.cli.streams import CommandError, complain_over_a_bar
from game.database.people import checked_name
from game.engine.loading import Kernel
from game.network.invitations import Address, checked_relay, typed_invitation
from game.paths import APP_NAME
from game.play.game import HUMAN, Place, parse_opponent
from game.play.series import longest_opening
from game.players.outside import BOARD_VARIABLE, MOVE_SECONDS, PREFIX, OutsideOpponent
from game.players.rival.skill import STRENGTHS
from game.players.roster import DEPTHS, LEVELS, Opponent
from game.rules.notation.readings import Reading
from game.rules.position import Position
from game.rules.size import HEIGHTS, STANDARD, WIDTHS, Size, SizeError

_NAMES = ", ".join(level.name for level in LEVELS)
_TERMS = f"""\
MOVES  the columns played, from 1 on the left, yellow first: 4453. - is the empty board.
       Letters, cells, numbered moves, lists, links with pos= and drawn boards are read too.
NAME   {_NAMES}; hard:DEPTH with a depth from {DEPTHS[0]} to {DEPTHS[-1]};
       or rival:LEVEL, from {STRENGTHS[0]} to {STRENGTHS[-1]}. For match, learner train and --watch,
       also "run:COMMAND": your own bot, which answers each line of MOVES with a column.
SCORE  for the side to move: 0 for a draw, else one more than the discs that the winner has left,
       negative when the side to move loses."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message is also the exit's cause, so that a program with no console can show it."""
        try:
            super().error(message)
        except SystemExit as leaving:
            raise leaving from CommandError(message)


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    options, unknown = _parser().parse_known_args(arguments)
    try:
        if unknown:
            raise ArgumentTypeError(f"unrecognized arguments: {' '.join(unknown)}")
        _settle_size(options)
        _read_moves(options)
        _check_window_options(options)
    except ArgumentTypeError as error:
        options.parser.error(str(error))  # The command's own, so that the usage is too.
    _equip_outside_bots(options)
    if options.compile:
        options.runs = ("helpers", "compile_kernel")
    elif options.guard:
        options.runs = ("helpers", "guard")
    return options


def _settle_size(options: Namespace) -> None:
    """`board` is what the flag said, if anything, and `size` what the command plays on."""
    options.size = options.board or STANDARD
    if options.command == "bot" and not options.board and (told := os.getenv(BOARD_VARIABLE)):
        try:
            options.size = Size.parse(told)
        except SizeError as error:
            raise ArgumentTypeError(f"{BOARD_VARIABLE}: {error}") from None
    if getattr(options, "openings", 0) > (most := longest_opening(options.size)):
        raise ArgumentTypeError(f"argument --openings: at most {most} on {options.size}")


def _read_moves(options: Namespace) -> None:
    """After all the other arguments, since --board, --columns-from and --to-move affect them."""
    text, label = (
        (options.game, "MOVES") if options.command == "review" else (options.moves, "--moves")
    )
    options.reading = Reading(Position(size=options.size))
    if text is not None:
        from game.cli.reading import game_in_argument  # A window seldom needs the reader.

        options.reading = game_in_argument(text, label, options)


def _check_window_options(options: Namespace) -> None:
    starts_a_game = hasattr(options, "opponent")
    sets_it_up = options.moves or options.computer_starts
    meets_a_friend = options.invite or options.join
    if options.command and (starts_a_game or sets_it_up):
        fault = f"--opponent, --moves and --computer-starts do not go with {options.command}"
    elif options.watch and (options.command or starts_a_game):
        fault = f"--watch does not go with {options.command or '--opponent'}"
    elif meets_a_friend and (options.command or starts_a_game or options.watch):
        other = options.command or ("--watch" if options.watch else "--opponent")
        fault = f"--invite and --join do not go with {other}"
    elif options.command and (options.listen or options.relay):
        fault = f"--listen and --relay do not go with {options.command}"
    elif sets_it_up and not starts_a_game:
        fault = "--moves and --computer-starts need --opponent"
    elif starts_a_game and options.computer_starts and options.opponent is None:
        fault = f"--computer-starts needs a computer, but the opponent is {HUMAN}"
    elif options.moves and options.reading.position.is_over:
        fault = f"--moves: that game ended at move {options.reading.position.ply}"
    else:
        return
    raise ArgumentTypeError(fault)


def _equip_outside_bots(options: Namespace) -> None:
    def equipped(opponent: Opponent) -> Opponent:
        if not isinstance(opponent, OutsideOpponent):
            return opponent
        echo = sys.stderr.write if sys.stderr.isatty() else None
        seconds = options.move_seconds
        return replace(opponent, move_seconds=seconds, echo=echo, warn=complain_over_a_bar)

    for name in ("name", "names", "watch"):
        if given := getattr(options, name, None):
            is_several = isinstance(given, list)
            setattr(options, name, [*map(equipped, given)] if is_several else equipped(given))


def _add_shared_options(parser: ArgumentParser) -> None:
    """They have no defaults here: a command's default would replace a value given before it."""
    saves = "the folder for saves (or set CONNECT_FOUR_SAVES)"
    parser.add_argument("--saves", type=Path, default=SUPPRESS, metavar="DIR", help=saves)
    parser.add_argument(
        "--player",
        type=values.explained(checked_name),
        default=SUPPRESS,
        metavar="PLAYER",
        help="whose games, Learner and progress; playing under a new name starts a new player",
    )
    parser.add_argument(
        "--language",
        type=values.language,
        default=SUPPRESS,
        metavar="CODE",
        help=f"one of {', '.join(languages.available())}; default: the system's",
    )
    parser.add_argument(
        "--board",
        type=values.explained(Size.parse),
        default=SUPPRESS,
        metavar="WxH",
        help=f"{WIDTHS[0]} to {WIDTHS[-1]} columns by {HEIGHTS[0]} to {HEIGHTS[-1]} rows; "
        f"default: {STANDARD}",
    )
    parser.add_argument(
        "--columns-from",
        type=int,
        choices=(0, 1),
        default=SUPPRESS,
        help="the number of the first column in the input; output always counts from 1",
    )
    parser.add_argument(
        "--to-move",
        type=values.symbol,
        default=SUPPRESS,
        metavar="SYMBOL",
        help="the disc that moves next on a board, as it is drawn or by its colour's name",
    )


def _add_friend_options(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    invite = "invite a friend on this network or far away, and print the link or the code"
    either.add_argument("--invite", choices=(Place.NEAR.value, Place.FAR.value), help=invite)
    invitation, join = values.explained(typed_invitation), "go into a friend's game"
    either.add_argument("--join", type=invitation, metavar="LINK|CODE", help=join)
    address, listen = values.explained(Address.written_as), "where near listens; port 0 is any"
    parser.add_argument("--listen", type=address, metavar="HOST:PORT", help=listen)
    url, relay = values.explained(checked_relay), "the mailbox server that far uses"
    parser.add_argument("--relay", type=url, metavar="URL", help=relay)


def _add_move_seconds(parser: ArgumentParser) -> None:
    limit = f"the longest that a {PREFIX}COMMAND may take over a move; default: {MOVE_SECONDS:g}"
    parser.add_argument(
        "--move-seconds", type=values.seconds, default=SUPPRESS, metavar="S", help=limit
    )


def _parser() -> ArgumentParser:
    contestant = values.explained(values.contestant)
    parser = _Parser(
        prog=APP_NAME,
        description="Connect Four. With no command, it opens the game's window.",
        epilog=_TERMS,
        formatter_class=RawTextHelpFormatter,
    )
    parser.set_defaults(runs=("window", "play"), language=None, board=None, parser=parser)
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    _add_shared_options(parser)
    parser.set_defaults(saves=None, player=None, columns_from=None, to_move=None, uses_saves=True)
    parser.add_argument(
        "--opponent",
        type=values.built_in(parse_opponent),
        default=SUPPRESS,
        metavar="NAME",
        help=f"go straight into a new game; {HUMAN} for two players",
    )
    parser.add_argument("--moves", help="begin that game with these moves")
    parser.add_argument("--computer-starts", action="store_true", help="the computer is yellow")
    watch = "watch these two computer players"
    parser.add_argument("--watch", type=contestant, nargs=2, metavar="NAME", help=watch)
    _add_friend_options(parser)
    _add_move_seconds(parser)
    parser.set_defaults(move_seconds=MOVE_SECONDS)
    parser.add_argument("--compile", type=Kernel, help=SUPPRESS)
    parser.add_argument("--guard", help=SUPPRESS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="text commands")
    shared = ArgumentParser(add_help=False)
    _add_shared_options(shared)

    def add(group: Any, word: str, module: str, summary: str, *aliases: str) -> ArgumentParser:
        command: ArgumentParser = group.add_parser(
            word,
            aliases=aliases,
            parents=[shared],
            help=summary,
            description=summary,
            epilog=_TERMS,
            formatter_class=RawTextHelpFormatter,
        )
        command.set_defaults(runs=(module, word), parser=command)
        return command

    bot = add(commands, "bot", "playing", "answer each input line of MOVES with a column")
    bot.add_argument("name", type=values.built_in(Opponent.named), metavar="NAME")
    match = add(commands, "match", "playing", "print the first player's wins, draws and losses")
    match.add_argument("names", type=contestant, metavar="NAME", nargs=2)
    match.add_argument("--list", action="store_true", help="print MOVES RESULT SEAT for each game")
    openings = "start from N random moves, each opening with both colours"
    match.add_argument(
        "--openings", type=values.opening_length, default=0, metavar="N", help=openings
    )

    solve = add(commands, "solve", "solving", "print MOVES SCORE for each line of MOVES")
    analyze = add(
        commands, "analyze", "solving", "print MOVES and the SCORE of each column", "analyse"
    )
    for command in (solve, analyze):
        command.add_argument("--no-book", action="store_true", help="leave out the opening book")
        cores = "work on N lines at once, up to one for each core; default: 1"
        command.add_argument(
            "--jobs", type=values.positive_count, default=1, metavar="N", help=cores
        )
    hint = add(commands, "hint", "solving", "give the best column for each line, and say why")
    hint.add_argument("--json", action="store_true", help="print one JSON object a line")
    for command in (solve, analyze, hint):
        command.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    review = add(commands, "review", "solving", "grade each move of a game, and say why")
    review.add_argument("game", metavar="MOVES")
    review.add_argument("--json", action="store_true", help="print a JSON list")

    games = add(commands, "games", "listing", "list the saved games on one board, oldest first")
    games.add_argument("--json", action="store_true", help="print one JSON object a line")
    players = add(commands, "players", "listing", "list the players' names, or remove one")
    remove = add(players.add_subparsers(), "remove", "listing", "erase a player and all of theirs")
    remove.add_argument("player_name", type=values.explained(checked_name), metavar="PLAYER")
    today = add(commands, "today", "practice", "list the steps of the player's ten minutes")
    today.add_argument("--date", type=values.day, metavar="YYYY-MM-DD", help="default: today")
    cards = add(commands, "openings", "practice", "list the opening cards as MOVES ANSWERS")
    puzzles = add(commands, "puzzles", "practice", "list the shipped puzzles and their answers")
    defence = "list those where one move alone holds, as MOVES ANSWERS"
    puzzles.add_argument("--defence", action="store_true", help=defence)
    course = add(commands, "course", "practice", "list the exercises as MOVES ANSWERS CHAPTER")
    for command in (match, solve, analyze, hint, review, cards, puzzles, course):
        command.set_defaults(uses_saves=False)
    learner = add(commands, "learner", "listing", "show, train or reset what the Learner knows")
    actions = learner.add_subparsers(required=True)
    add(actions, "states", "listing", "list the boards it knows to be lost, as MOVES DISTANCE")
    add(actions, "lessons", "listing", "list the lessons, simplest first")
    train = add(actions, "train", "playing", "play NAME, learn from the losses, print the score")
    train.add_argument("name", type=values.explained(values.trainer), metavar="NAME")
    for command in (match, train):
        _add_move_seconds(command)
        command.add_argument(
            "--games", type=values.positive_count, default=100, metavar="N", help="default: 100"
        )
    for command in (bot, match, train):
        command.add_argument("--seed", type=int, metavar="N", help="makes the play repeatable")
    reset = add(actions, "reset", "listing", "forget everything")
    for command in (remove, reset):
        command.add_argument("--yes", action="store_true", help="do not ask first")
    return parser
