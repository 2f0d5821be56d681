"""Speaks what is new on the screen: what is said there or, when playing by ear, everything."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from game.play.spoken_board import SpokenBoard
from game.session import Session
from game.text.catalogue import N_, _, phrase
from game.ui.controls import actions as do
from game.ui.controls.widgets import Control, shortcut
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.scene import Scene
from game.ui.system.voice import Voice

SETTLING_SECONDS = 0.08  # Words that show for less, while an answer is on its way, go unsaid.
WELCOME = N_("Playing by ear. Tab and the arrows move, Enter presses, and F1 tells the keys.")


@dataclass(frozen=True)
class Screen:
    """A frame, for the ear."""

    scene: Scene
    canvas: Canvas
    controls: Sequence[Control]
    holder: Control | None
    hovered: Control | None

    @cached_property
    def states(self) -> dict[str, str]:
        """Kept from when it is first spoken of, since a text field's would change under it."""
        return {control.name: control.state for control in self.controls}

    def spoken(self, control: Control) -> str:
        return control.spoken(self.canvas.words_on[control.name])


class Narrator:
    """It compares the screen with the one that it last spoke of. What follows from something that
    the player has done interrupts; anything else waits its turn."""

    def __init__(self, session: Session, voice: Voice) -> None:
        self._session = session
        self._voice = voice
        self._screen: Screen | None = None
        self._told: Screen | None = None
        self._last_said: list[str] = []
        self._last_notice = ""
        self._last_switches = False, False
        self._fault = ""
        self._wait: float | None = None
        self._is_prompted = False

    @property
    def _switches(self) -> tuple[bool, bool]:
        return self._session.settings.read_aloud, self._session.settings.by_ear

    def see(self, screen: Screen) -> None:
        self._screen = screen
        if self._wait is None:
            self._wait = SETTLING_SECONDS

    def prompt(self) -> None:
        """The player has pressed or moved something."""
        self._is_prompted = True

    def hush(self) -> None:
        if any(self._switches):
            self._voice.say("", interrupt=True)

    def step(self, seconds: float, notice: str) -> None:
        if self._voice.fault != self._fault:
            self._fault = self._voice.fault
            if self._fault:
                self._session.notices.tell(phrase(self._fault))
        if self._wait is not None:
            self._wait -= seconds
            if self._screen and self._wait <= 0:
                self._wait = None
                self._speak_of(self._screen, notice)

    def controls(self) -> list[Control]:
        """The keys that read."""
        screen, settings = self._screen, self._session.settings
        toggle = partial(self._session.preferences.change, by_ear=not settings.by_ear)
        keys: list[Control] = [shortcut(do.BY_EAR, toggle)]
        if not (screen and any(self._switches)):
            return keys

        def key(action: do.Action, read: Callable[[], str], item: int | None = None) -> Control:
            return shortcut(action, lambda: self._say([read()]), item)

        keys.append(key(do.READ_SCREEN, partial(_whole_screen, screen)))
        if board := screen.canvas.board:
            keys += [key(do.READ_MOVE, board.last_move), key(do.READ_BOARD, board.whole)]
            keys += [
                key(do.READ_COLUMN, partial(board.column, n), n) for n in range(board.size.width)
            ]
            keys += [key(do.READ_ROW, partial(board.row, n), n) for n in range(board.size.height)]
        return keys

    def _speak_of(self, screen: Screen, notice: str) -> None:
        settings, told, self._told = self._session.settings, self._told, screen
        news = self._news_of_switches()
        if _(WELCOME) in news:
            told = None
        is_new_scene = told is None or told.scene is not screen.scene
        said = self._newly_said(screen.canvas, is_new_scene=is_new_scene)
        if notice != self._last_notice:
            self._last_notice = notice
            said.append(notice)
        if settings.by_ear:
            news += _news_by_ear(screen, told, said)
        elif settings.read_aloud:
            news += [_title_of(screen) if is_new_scene else "", *said]
        if any(news):
            self._say(dict.fromkeys(news))

    def _newly_said(self, canvas: Canvas, *, is_new_scene: bool) -> list[str]:
        """Words that change by themselves, as when a reason comes in, give only what is new."""
        said, before = canvas.said, [] if is_new_scene else self._last_said
        # An opponent that falls silent to think would otherwise repeat itself after every move.
        self._last_said = [*{*before, *said}] if canvas.is_speaker_thinking else [*said]
        if not self._is_prompted:
            said, before = _sentences_of(said), _sentences_of(before)
        return [words for words in said if words not in before]

    def _news_of_switches(self) -> list[str]:
        (read_aloud, by_ear), (was_aloud, was_by_ear) = self._switches, self._last_switches
        if self._switches == self._last_switches:
            return []
        self._last_switches = self._switches
        self._voice.try_again()
        if by_ear != was_by_ear:
            return [_(WELCOME) if by_ear else _("Playing by ear is off.")]
        if was_aloud and not by_ear:
            self._voice.say("", interrupt=True)
        return [_("I will read aloud.")] if read_aloud and self._is_prompted else []

    def _say(self, parts: Iterable[str]) -> None:
        self._voice.say(_as_speech(parts), interrupt=self._is_prompted)
        self._is_prompted = False


def _news_by_ear(screen: Screen, told: Screen | None, said: list[str]) -> Iterator[str]:
    canvas, board_before = screen.canvas, told.canvas.board if told else None
    before = told if told and told.scene is screen.scene else None
    if before is None:
        yield _title_of(screen)
    if before is None and canvas.board and not canvas.board.follows(board_before):
        board_before = None
    moves = canvas.board.news_since(board_before) if canvas.board else ""
    yield moves
    yield from _changed_states(screen, before)
    yield from said
    yield from (note for note in canvas.notes if not (before and note in before.canvas.notes))
    if before and not moves:
        yield _aimed_column(canvas.board, board_before)
    if screen.holder and not (before and _is_same(screen.holder, before.holder)):
        yield screen.spoken(screen.holder)
    if screen.hovered and before and not _is_same(screen.hovered, before.hovered):
        yield screen.spoken(screen.hovered)


def _title_of(screen: Screen) -> str:
    title = screen.scene.title
    return _(title) if title else next(iter(screen.canvas.words), "")


def _is_same(control: Control, earlier: Control | None) -> bool:
    return earlier is not None and (earlier.name, earlier.title) == (control.name, control.title)


def _changed_states(screen: Screen, before: Screen | None) -> list[str]:
    """The holder's alone, if that has changed: a new language changes them all."""
    changed = [
        control
        for control in screen.controls
        if (state := screen.states[control.name]) and before
        if state != before.states.get(control.name, state)
    ]
    for control in changed:
        if before and control is screen.holder and _is_same(control, before.holder):
            return [control.state]
    return [screen.spoken(control) for control in changed]


def _aimed_column(board: SpokenBoard | None, before: SpokenBoard | None) -> str:
    if board and before and board.aim is not None and before.aim not in (None, board.aim):
        return board.column(board.aim)
    return ""


def _whole_screen(screen: Screen) -> str:
    canvas = screen.canvas
    return _as_speech(
        [
            _title_of(screen),
            *(words for words in canvas.words if words != _title_of(screen)),
            *(note for note in canvas.notes if note not in canvas.words),
            *(screen.spoken(each) for each in screen.controls if each.takes_focus),
        ]
    )


def _sentences_of(said: Iterable[str]) -> list[str]:
    return [each for words in said for each in re.split(r"(?<=[.!?])\s+", words)]


def _as_speech(parts: Iterable[str]) -> str:
    """Each part is ended, so that a voice pauses after it."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    ended = (line if line[-1] in ".!?:…" else f"{line}." for line in lines if line)
    return " ".join(ended).replace(" · ", ", ")
