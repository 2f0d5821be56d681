"""The commands and their arguments."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, RawTextHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from game import __version__
from game.engine.loading import Kernel
from game.paths import APP_NAME
from game.players.rival.skill import STRENGTHS
from game.players.roster import DEPTHS, LEVELS, Opponent
from game.rules.notation import parse_moves
from game.storage.record import HUMAN, parse_opponent
from game.storage.seats import LAST_CHOSEN, Person

Value = TypeVar("Value")

_NAMES = ", ".join(level.name for level in LEVELS)
_TERMS = f"""\
MOVES  the columns played, 1-7 from the left, yellow first: 4453. - is the empty board.
NAME   {_NAMES}; hard:DEPTH with a depth from {DEPTHS[0]} to {DEPTHS[-1]};
       or rival:LEVEL, from {STRENGTHS[0]} to {STRENGTHS[-1]}.
SCORE  for the side to move: 0 for a draw, else 22 minus the winner's discs at the end,
       negative when the side to move loses."""


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    parser = _parser()
    options = parser.parse_args(arguments)
    starts_a_game = hasattr(options, "opponent")
    if options.command and (starts_a_game or options.moves or options.computer_starts):
        parser.error(f"--opponent, --moves and --computer-starts do not go with {options.command}")
    if not starts_a_game and (options.moves or options.computer_starts):
        parser.error("--moves and --computer-starts need --opponent")
    if starts_a_game and options.computer_starts and options.opponent is None:
        parser.error(f"--computer-starts needs a computer, but the opponent is {HUMAN}")
    if options.moves and options.moves.is_over:
        parser.error(f"--moves: that game ended at move {options.moves.ply}")
    if options.compile:
        options.runs = ("compiling", "compile_kernel")
    return options


def _explained(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """Argparse would replace our message with "invalid value"."""

    def convert(text: str) -> Value:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def _game_count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _trainer(text: str) -> Opponent:
    opponent = Opponent.named(text)
    if opponent.level.learns:
        raise ValueError("the Learner cannot train against itself; choose another opponent")
    return opponent


def _add_shared_options(parser: ArgumentParser) -> None:
    """With no default here, or a command's would hide what was given before the command."""
    saves = "the folder for saves (or set CONNECT_FOUR_SAVES)"
    parser.add_argument("--saves", type=Path, default=SUPPRESS, metavar="DIR", help=saves)
    parser.add_argument(
        "--player",
        type=_explained(Person.new),
        default=SUPPRESS,
        metavar="PLAYER",
        help="whose games, Learner and progress; a new name starts a new player",
    )


def _parser() -> ArgumentParser:
    name, moves = _explained(Opponent.named), _explained(parse_moves)
    parser = ArgumentParser(
        prog=APP_NAME,
        description="Connect Four. With no command, it opens the game's window.",
        epilog=_TERMS,
        formatter_class=RawTextHelpFormatter,
    )
    parser.set_defaults(runs=("window", "play"))
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    _add_shared_options(parser)
    parser.set_defaults(saves=None, player=LAST_CHOSEN, uses_saves=True)
    parser.add_argument(
        "--opponent",
        type=_explained(parse_opponent),
        default=SUPPRESS,
        metavar="NAME",
        help=f"go straight into a new game; {HUMAN} for two players",
    )
    parser.add_argument("--moves", type=moves, help="begin that game with these moves")
    parser.add_argument("--computer-starts", action="store_true", help="the computer is yellow")
    parser.add_argument("--compile", type=Kernel, help=SUPPRESS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="text commands")

    def add(group: Any, word: str, module: str, summary: str, *aliases: str) -> ArgumentParser:
        command: ArgumentParser = group.add_parser(
            word,
            aliases=aliases,
            help=summary,
            description=summary,
            epilog=_TERMS,
            formatter_class=RawTextHelpFormatter,
        )
        _add_shared_options(command)
        command.set_defaults(runs=(module, word))
        return command

    bot = add(commands, "bot", "playing", "answer each input line of MOVES with a column")
    bot.add_argument("name", type=name, metavar="NAME")
    match = add(commands, "match", "playing", "print the first player's wins, draws and losses")
    match.add_argument("names", type=name, metavar="NAME", nargs=2)

    solve = add(commands, "solve", "solving", "print MOVES SCORE for each line of MOVES")
    solve.add_argument("--no-book", action="store_true", help="search without the opening book")
    analyze = add(
        commands, "analyze", "solving", "print MOVES and the SCORE of each column", "analyse"
    )
    hint = add(commands, "hint", "solving", "give the best column for each line, and say why")
    hint.add_argument("--json", action="store_true", help="print one JSON object a line")
    for command in (solve, analyze, hint):
        command.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    review = add(commands, "review", "solving", "grade each move of a game, and say why")
    review.add_argument("game", type=moves, metavar="MOVES")
    review.add_argument("--json", action="store_true", help="print a JSON list")

    add(commands, "games", "listing", "list the saved games, oldest first")
    add(commands, "players", "listing", "list the players' names")
    puzzles = add(commands, "puzzles", "listing", "list the shipped puzzles and their answers")
    course = add(commands, "course", "listing", "list the exercises as MOVES ANSWERS CHAPTER")
    for command in (match, solve, analyze, hint, review, puzzles, course):
        command.set_defaults(uses_saves=False)
    learner = add(commands, "learner", "listing", "show, train or reset what the Learner knows")
    actions = learner.add_subparsers(required=True)
    add(actions, "states", "listing", "list the boards it knows to be lost, as MOVES DISTANCE")
    add(actions, "lessons", "listing", "list the lessons, simplest first")
    train = add(actions, "train", "playing", "play NAME, learn from the losses, print the score")
    train.add_argument("name", type=_explained(_trainer), metavar="NAME")
    for command in (match, train):
        command.add_argument(
            "--games", type=_game_count, default=100, metavar="N", help="default: 100"
        )
    for command in (bot, match, train):
        command.add_argument("--seed", type=int, metavar="N", help="makes the play repeatable")
    reset = add(actions, "reset", "listing", "forget everything")
    reset.add_argument("--yes", action="store_true", help="do not ask first")
    return parser
