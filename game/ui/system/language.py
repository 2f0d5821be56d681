"""Keeps the language and the settings in step."""

import pygame

from game import languages
from game.paths import AssetError
from game.session import Session


class LanguageState:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._followed: str | None = None
        self.follow()

    def follow(self) -> bool:
        """Says whether the setting had changed."""
        chosen = self._session.settings.language
        if chosen == self._followed:
            return False
        self._followed = chosen
        try:
            languages.speak(languages.closest([chosen, *_system_wishes()]))
        except AssetError as error:
            self._session.notices.tell(error.args[0])
        return True


def _system_wishes() -> list[str]:
    return languages.system_wishes() or [
        f"{each['language']}_{each['country']}" for each in pygame.system.get_pref_locales()
    ]
