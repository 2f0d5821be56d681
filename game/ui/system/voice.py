"""Speech, through the screen reader if there is one, or else in one of the system's voices."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from babel.core import get_global

from game.engine.stop import StopSignal
from game.text.catalogue import N_, locale_in_use
from game.workers import Worker

if TYPE_CHECKING:
    from prism import Backend

# By the names of their programs. Prism would take 20 MB to ask, and knows no Orca before 49.
NARRATOR = "narrator.exe"
SCREEN_READERS = {"nvda.exe", "jfw.exe", NARRATOR, "voiceover", "orca"}
NO_LIBRARY = N_("Nothing can be spoken, since the library prismatoid could not be loaded.")
NO_VOICE = N_("No voice was found on this computer. On Linux, install speech-dispatcher.")
OTHER_LANGUAGE = N_("This computer has no voice for this language, so another one reads it.")
HUSH_SECONDS = 0.2  # The longest that closing waits for silence.


class Voice:
    """Any call to a voice may be slow, so `worker` makes them all. `fault` is marked with `N_`,
    and is known once something has been said."""

    def __init__(self, worker: Worker) -> None:
        self.fault = ""
        self._worker = worker
        self._output = _Output()

    def look_for_screen_reader(self, on_found: Callable[[], object]) -> None:
        def take(running: set[str]) -> None:
            if running:
                on_found()

        self._worker.submit(lambda _stop: _running_screen_readers(), take, essential=True)

    def say(self, words: str, *, interrupt: bool) -> None:
        """With no words, it only interrupts."""
        if interrupt:
            self._worker.cancel_all()
        text = "".join(each if each.isprintable() else " " for each in words)
        speak = partial(self._output.speak, text, locale_in_use(), interrupt)
        self._worker.submit(speak, partial(setattr, self, "fault"))

    def try_again(self) -> None:
        """A voice may have been installed since none was found."""
        self.fault = ""
        self._worker.submit(self._output.forget_fault, essential=True)

    def close(self) -> None:
        self.say("", interrupt=True)
        self._worker.finish(HUSH_SECONDS)


class _Output:
    """Used only on the worker's thread."""

    def __init__(self) -> None:
        self._backend: Backend | None = None
        self._locale = ""
        self._fault = ""

    def forget_fault(self, _stop: StopSignal) -> None:
        if self._fault:
            self._backend, self._fault = None, ""

    def speak(self, text: str, locale: str, interrupt: bool, _stop: StopSignal) -> str:
        """Gives any fault."""
        if self._backend is None and (self._fault or not text):
            return self._fault
        try:
            import prism
        except (ImportError, OSError):
            self._fault = NO_LIBRARY
            return self._fault
        for _attempt in range(2):  # A screen reader or a server may have been restarted.
            try:
                self._send(text, locale, interrupt)
                return self._fault
            except (prism.PrismError, ValueError):
                self._backend, self._fault = None, NO_VOICE
        return self._fault

    def _send(self, text: str, locale: str, interrupt: bool) -> None:
        if self._backend is None:
            self._backend, self._locale = _best_backend(), ""
        backend = self._backend
        if locale != self._locale:
            self._locale = locale
            self._fault = "" if _choose_voice(backend, locale) else OTHER_LANGUAGE
        if text:
            backend.output(text, interrupt)  # On a braille display too.
        elif backend.features.supports_stop:
            backend.stop()


def _best_backend() -> "Backend":
    from prism import BackendId, Context

    # Narrator hears only Windows' own notifications, which Prism ranks below the system's voices.
    if _running_screen_readers() == {NARRATOR}:
        return Context().create(BackendId.UIA)
    return Context().create_best()


def _choose_voice(backend: "Backend", locale: str) -> bool:
    """Says whether there is one for that language. A screen reader keeps the one it has."""
    if not backend.features.supports_set_voice:
        return True
    language = locale.partition("_")[0]
    usual_country = get_global("likely_subtags").get(language, "").rpartition("_")[2].lower()
    tags = [
        re.split("[-_]", backend.get_voice_language(number).lower())
        for number in range(backend.voices_count)
    ]
    fitting = [number for number, tag in enumerate(tags) if tag[0] == language]
    if fitting and backend.voice not in fitting:
        backend.voice = min(
            fitting, key=lambda number: tags[number][1:] not in ([], [usual_country])
        )
    return bool(fitting)


def _running_screen_readers() -> set[str]:
    """This user's."""
    import psutil

    found = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):  # Windows will not name every process.
            name = process.name().lower()
            if name in SCREEN_READERS and process.username() == psutil.Process().username():
                found.add(name)
    return found
