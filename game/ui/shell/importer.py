"""Games and invitations that are pasted or dropped. Games are read off the window's thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.lab import imports
from game.lab.imports import Found, ImportedGames, OpenBoard, Refusal, UnsureSize
from game.network.invitations import AddressError, is_an_invitation
from game.rules.notation.readings import Reading
from game.rules.size import Size
from game.text.catalogue import _, translated
from game.ui.scenes.lab.choose_import import ChooseImportScene
from game.ui.scenes.lab.which_board import WhichBoardScene
from game.ui.scenes.lab.whose_turn import WhoseTurnScene
from game.ui.scenes.scene import Shell
from game.ui.system import clipboard
from game.workers import Job


class Importer:
    """A later one takes the place of one that is still being read, or being chosen from."""

    def __init__(self, app: Shell, open_game: Callable[[Reading], object]) -> None:
        self._app = app
        self._open_game = open_game
        self._job: Job | None = None
        self._dropped_lines: list[str] = []

    def handle(self, event: pygame.Event) -> None:
        """SDL sends dropped text a line at a time, and then says that the drop is complete."""
        if event.type == pygame.DROPFILE:
            path = Path(event.file)
            self._read(partial(imports.read_file, path), path.name or event.file)
        elif event.type == pygame.DROPTEXT:
            self._dropped_lines.append(event.text)
        elif event.type == pygame.DROPCOMPLETE and self._dropped_lines:
            lines, self._dropped_lines = self._dropped_lines, []
            self._take_text("\n".join(lines))

    def paste(self) -> None:
        try:
            self._take_text(clipboard.pasted_text())
        except clipboard.TransferError as error:
            self._app.session.notices.reply(str(error))

    def _take_text(self, text: str) -> None:
        friend = self._app.session.friends.current
        if not is_an_invitation(text):
            self._read(partial(imports.read_text, text), None)
        elif (friend and friend.is_away) or self._may_open():  # They may be inviting again.
            try:
                self._app.join(self._app.session.friends.invitation_in(text))
            except AddressError as error:
                self._app.session.notices.reply(translated(error))

    def _may_open(self) -> bool:
        session = self._app.session
        if is_busy := session.friends.is_in_a_game:
            session.notices.reply(_("That must wait until the game with your friend is over."))
        return self._app.scene.takes_pastes and not is_busy

    def _read(self, read: Callable[[Size], Found], file: str | None) -> None:
        if self._job:
            self._job.cancel()
        reading, chosen = self._app.session.workers.imports, self._app.session.settings.size
        self._job = reading.submit(lambda _stop: read(chosen), partial(self._hand_on, file))

    def _hand_on(self, file: str | None, found: Found) -> None:
        app = self._app
        if not self._may_open():
            return
        if isinstance(found, Refusal):
            app.session.notices.reply(found.words(file))
            return
        if isinstance(app.scene, ChooseImportScene | WhichBoardScene | WhoseTurnScene):
            app.back()
        if isinstance(found, UnsureSize):
            app.open(WhichBoardScene(app, found, self._open_or_choose))
        else:
            self._open_or_choose(found)

    def _open_or_choose(self, found: ImportedGames) -> None:
        if found.needs_a_choice:
            self._app.open(ChooseImportScene(self._app, found, self._open_or_ask))
        else:
            self._open_or_ask(found.games[0])

    def _open_or_ask(self, game: Reading | OpenBoard) -> None:
        if isinstance(game, Reading):
            self._open_game(game)
        else:
            self._app.open(WhoseTurnScene(self._app, game, self._open_game))
