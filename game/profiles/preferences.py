"""The settings in force."""

from dataclasses import replace
from typing import Any

from game.profiles.settings import Settings, SettingsStore
from game.workers import Worker


class Preferences:
    def __init__(self, store: SettingsStore, saving: Worker) -> None:
        self.settings = Settings()
        self._store = store
        self._saving = saving
        self._changed_in_this_run: dict[str, Any] = {}

    def take_in(self, stored: Settings) -> None:
        """What was chosen while the saves could not be read stands."""
        self.settings = replace(stored, **self._changed_in_this_run)

    def override(self, **changes: Any) -> None:
        """For this run only."""
        self.settings = replace(self.settings, **changes)
        self._changed_in_this_run |= changes

    def change(self, **changes: Any) -> None:
        changed = {k: value for k, value in changes.items() if value != getattr(self.settings, k)}
        self.override(**changed)
        if changed:
            self._saving.submit(lambda _stop: self._store.save(changed))
