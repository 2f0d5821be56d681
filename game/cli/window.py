"""Opens the game's window."""

import signal
from argparse import Namespace
from random import Random

from game import paths
from game.cli.compiling import Compiler
from game.cli.saving import chosen_person
from game.cli.streams import CommandError
from game.engine.loading import fill_cache_with
from game.lab import board_text
from game.session import Session
from game.ui.scenes.lab.watch import WatchScene
from game.ui.shell.app import App
from game.ui.shell.loop import run
from game.ui.system.window import NoDisplayError, Window


def play(options: Namespace) -> int:
    random, compiler = Random(), Compiler()
    fill_cache_with(compiler.compile)
    session = Session(paths.saves_folder(options.saves), random, person=chosen_person(options))
    close = session.close
    if language := getattr(options, "language", None):
        session.override_settings(language=language)
    try:
        app = App(session, Window(session.settings), Random(random.random()))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda _number, _frame: app.quit())
        if hasattr(options, "opponent"):
            _begin_a_game(app, options)
        elif options.watch:
            app.open(WatchScene(app, tuple(options.watch)))
        run(app)
        close = app.close
    except NoDisplayError as error:
        raise CommandError(str(error)) from None
    finally:
        close()
        compiler.stop()
    return 0


def _begin_a_game(app: App, options: Namespace) -> None:
    start = options.reading
    match = app.session.new_game(
        options.opponent,
        computer_starts=options.computer_starts,
        opening=start.position,
        invented_moves=start.invented_moves,
    )
    app.play(match)
    app.session.notices.reply(board_text.notes_on(start) or None)
