"""Games that are pasted or dropped: read off the window's thread, and then handed on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.lab import imports
from game.lab.imports import ImportedGames, Refusal
from game.rules.notation.readings import Reading
from game.ui.scenes.lab.choose_import import ChooseImportScene
from game.ui.scenes.scene import Shell
from game.ui.system import clipboard
from game.workers import Job


class Importer:
    """A later one takes the place of one that is still being read, or being chosen from."""

    def __init__(self, app: Shell, open_game: Callable[[Reading], object]) -> None:
        self._app = app
        self._open_game = open_game
        self._job: Job | None = None

    def paste(self) -> None:
        try:
            self.take_text(clipboard.pasted_text())
        except clipboard.TransferError as error:
            self._app.session.notices.reply(str(error))

    def take_text(self, text: str) -> None:
        self._read(partial(imports.read_text, text), None)

    def take_file(self, name: str) -> None:
        self._read(partial(imports.read_file, Path(name)), Path(name).name or name)

    def _read(self, read: Callable[[], ImportedGames | Refusal], file: str | None) -> None:
        if self._job:
            self._job.cancel()
        reading = self._app.session.workers.imports
        self._job = reading.submit(lambda _stop: read(), partial(self._hand_on, file))

    def _hand_on(self, file: str | None, found: ImportedGames | Refusal) -> None:
        app = self._app
        if isinstance(found, Refusal):
            app.session.notices.reply(found.words(file))
            return
        if isinstance(app.scene, ChooseImportScene):
            app.back()
        if found.needs_a_choice:
            app.open(ChooseImportScene(app, found, self._open_game))
        else:
            self._open_game(found.games[0])
