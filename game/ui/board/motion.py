"""Discs in motion. This trails the position that it is shown, and never decides anything."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.position import Cell, Colour, Position
from game.rules.size import Size

# Lengths are in rows, upwards from the middle of the bottom one.
HELD_ABOVE = 0.15
GRAVITY = 62
BOUNCINESS = 0.2
STILL_SPEED = 0.9
OUT_OF_SIGHT = -9
REPLY_PAUSE, QUICK_PAUSE = 0.5, 0.05
FADE_SECONDS = 0.16
FLASH_SECONDS = 2.4


@dataclass
class Disc:
    cell: Cell
    colour: Colour
    height: float
    last_height: float
    speed: float = 0
    has_landed: bool = False
    opacity: float = 1
    wait: float = 0

    @property
    def is_still(self) -> bool:
        return self.has_landed and not self.speed and self.height == self.last_height

    def drawn_height(self, between_steps: float) -> float:
        return self.last_height + (self.height - self.last_height) * between_steps

    def fall(self, seconds: float) -> None:
        self.speed -= GRAVITY * seconds
        self.height += self.speed * seconds


class Motion:
    """`shown` holds the discs that have been let go. `on_landing` hears where each lands."""

    def __init__(
        self, position: Position, is_reduced: Callable[[], bool], on_landing: Callable[[Cell], None]
    ) -> None:
        self._is_reduced = is_reduced
        self._on_landing = on_landing
        self.lifted: list[Disc] = []
        self.spilled: list[Disc] = []
        self._first_paced: int | None = None
        self._since_drop = REPLY_PAUSE
        self.shown = self._target = position
        self.discs = [_disc_for(each, is_placed=True) for each in position.history()[1:]]
        self.seconds_since_end = FLASH_SECONDS if position.is_over else 0

    @property
    def has_dropped_all(self) -> bool:
        return self.shown == self._target

    @property
    def has_caught_up(self) -> bool:
        return self.has_dropped_all and all(disc.has_landed for disc in self.discs)

    @property
    def shows_end(self) -> bool:
        return self.has_caught_up and self.shown.is_over

    @property
    def is_moving(self) -> bool:
        is_flashing = self.shows_end and self.seconds_since_end < FLASH_SECONDS
        is_busy = bool(self.lifted or self.spilled) or self.shown != self._target
        return is_busy or is_flashing or not all(disc.is_still for disc in self.discs)

    def follow(self, position: Position, *, paced: bool = False, since: int | None = None) -> None:
        """A paced move waits a moment after the one before it, so that the eye can follow.

        That is the last move, or each one that comes after ply `since`.
        """
        if position == self._target:
            return
        self._target, self.seconds_since_end = position, 0
        self._first_paced = (position.ply if since is None else since + 1) if paced else None
        if position.size != self.shown.size:
            self.shown, self.discs, self.lifted, self.spilled = position.rewound(0), [], [], []
        kept = self.shown.ply
        while self.shown.moves[:kept] != position.moves[:kept]:
            kept -= 1
        if not self._is_reduced():
            self.lifted += self.discs[kept:]
        self.discs, self.shown = self.discs[:kept], position.rewound(kept)
        if not paced and position.ply - kept > 3:
            self.shown = position.rewound(position.ply - 1)
            self.discs = [_disc_for(each, is_placed=True) for each in self.shown.history()[1:]]

    def spill(self) -> None:
        """Lets every disc fall out of the bottom."""
        if not self._is_reduced():
            for disc in self.discs:
                disc.wait = 0.03 * disc.cell.column + 0.012 * disc.cell.row
            self.spilled += self.discs
        self.discs, self.seconds_since_end, self._since_drop = [], 0, QUICK_PAUSE
        self.shown = self._target = self.shown.rewound(0)

    def step(self, seconds: float) -> None:
        self._since_drop += seconds
        if self.shown != self._target:
            self._drop_when_due()
        for disc in (*self.discs, *self.lifted, *self.spilled):
            disc.last_height = disc.height
        for disc in self.discs:
            if disc.speed or not disc.has_landed:
                self._fall_into_place(disc, seconds)
        for disc in self.lifted:
            disc.height += 3 * seconds
            disc.opacity -= seconds / FADE_SECONDS
        for disc in self.spilled:
            disc.wait -= seconds
            if disc.wait <= 0:
                disc.fall(seconds)
        self.lifted = [disc for disc in self.lifted if disc.opacity > 0]
        self.spilled = [disc for disc in self.spilled if disc.height > OUT_OF_SIGHT]
        if self.shows_end:
            self.seconds_since_end += seconds

    def _drop_when_due(self) -> None:
        is_paced = self._first_paced is not None and self.shown.ply + 1 >= self._first_paced
        if self._since_drop >= (REPLY_PAUSE if is_paced else QUICK_PAUSE):
            self.shown = self._target.rewound(self.shown.ply + 1)
            self.discs.append(_disc_for(self.shown, is_placed=False))
            self._since_drop = 0

    def _fall_into_place(self, disc: Disc, seconds: float) -> None:
        disc.fall(seconds)
        if self._is_reduced():
            disc.height = disc.last_height = disc.cell.row
            disc.speed = 0
        if disc.height <= disc.cell.row:
            rebound = -disc.speed * BOUNCINESS
            disc.height, disc.speed = disc.cell.row, rebound if rebound > STILL_SPEED else 0
            if not disc.has_landed:
                disc.has_landed = True
                self._on_landing(disc.cell)


def drop_height(size: Size) -> float:
    return size.height + HELD_ABOVE


def _disc_for(position: Position, *, is_placed: bool) -> Disc:
    cell = position.last_cell
    assert cell is not None
    height = cell.row if is_placed else drop_height(position.size)
    return Disc(cell, position.mover.other, height, height, has_landed=is_placed)
