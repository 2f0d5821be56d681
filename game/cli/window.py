"""Opens the game's window."""

import signal
from argparse import Namespace
from contextlib import suppress
from functools import partial
from random import Random

from game import paths
from game.cli.helpers import Compiler
from game.cli.streams import CommandError, complain
from game.engine.loading import fill_cache_with
from game.play.game import Place
from game.session import Session
from game.ui.shell.app import App
from game.ui.shell.loop import run
from game.ui.system.window import NoDisplayError, Window


def play(options: Namespace) -> int:
    random, compiler = Random(), Compiler()
    fill_cache_with(compiler.compile)
    session = Session(paths.saves_folder(options.saves), random, player_name=options.player)
    close = session.close
    if options.language:
        session.preferences.override(language=options.language)
    if options.board:
        session.preferences.override(board=str(options.board))
    if options.relay:
        session.preferences.override(relay=options.relay)
    session.friends.listen = options.listen
    try:
        app = App(session, Window(session.settings), Random(random.random()))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda _number, _frame: app.stop())
        app.begin(partial(open_first_scene, app, options))
        run(app)
        close = app.close
    except NoDisplayError as error:
        raise CommandError(str(error)) from None
    finally:
        compiler.stop()
        loss = close()
    if loss:
        raise CommandError(loss)
    return 0


def open_first_scene(app: App, options: Namespace) -> None:
    """Each is imported only if it is wanted, since the first frame waits for it."""
    if options.watch:
        from game.ui.scenes.lab.watch import WatchScene

        app.open(WatchScene(app, tuple(options.watch)))
    elif options.invite:
        from game.ui.scenes.friends.invite import InviteScene

        app.open(InviteScene(app, Place(options.invite), announce=_announce))
    elif options.join:
        app.join(options.join)
    elif hasattr(options, "opponent"):
        start = options.reading
        match = app.session.matches.new_game(
            options.opponent,
            computer_starts=options.computer_starts,
            opening=start.position if options.moves else None,
            invented_moves=start.invented_moves,
        )
        app.play(match)
        app.session.notices.reply(start.notice)
    elif not options.player and len(app.session.people.everyone) > 1:
        from game.ui.scenes.profiles.players import PlayersScene

        app.open(PlayersScene(app))


def _announce(invitation: str, fault: str) -> None:
    with suppress(OSError):  # A script may have stopped reading after the first line.
        if fault:
            complain(fault)
        elif invitation:
            print(invitation, flush=True)
