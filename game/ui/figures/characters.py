"""Whoever is in a seat: their face, how it moves, and the stars that mark their strength."""

import math
from dataclasses import replace

from pygame import FRect

from game.database.people import FACES, Person
from game.play.seats import Seat
from game.players.learner.memory import Knowledge
from game.players.rival.skill import STRENGTHS
from game.players.roster import Opponent
from game.rules.position import Colour
from game.text.catalogue import ngettext
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.faces import HEAD_DROP, Character, Mood, character_called, portrait
from game.ui.drawing.theme import Theme

MOST_STARS = 5
# One for each six of the levels of Rival that it is equal to.
_STARS = {"easy": 1, "normal": 3, "hard": 4, "perfect": 5}
_SHALLOW_DEPTH = 4
_BLINK_EVERY, _BLINK_SECONDS = 4.5, 0.15
_HOP_SECONDS, _HOPS = 0.36, {Mood.PLEASED: 2, Mood.JOYFUL: 6}
_SHIVER_SECONDS = 0.6


def character_of(seat: Seat, colour: Colour, theme: Theme) -> Character:
    if isinstance(seat, Person):
        return replace(animal_of(seat, colour, theme), side=colour)
    return character_called(seat.level.name)


def animal_of(person: Person, colour: Colour, theme: Theme) -> Character:
    """One of their own discs, with their face. Away from a game it takes no side."""
    return Character(theme.disc(colour), animal=person.face if person.face in FACES else "")


def draw_face(
    canvas: Canvas, character: Character, centre: Point, size: float, mood: Mood = Mood.RESTING
) -> None:
    """`centre` is the head's. `size` takes in its hat."""
    picture = portrait(character, mood, canvas.pixels(size))
    canvas.blit(picture, (centre[0], centre[1] - HEAD_DROP * size))
    if canvas.has_shapes and character.side:
        _draw_shape(canvas, character.side, centre, size)


def _draw_shape(canvas: Canvas, side: Colour, head: Point, face_size: float) -> None:
    """As a badge, since the face is where a disc has its shape."""
    theme, centre = canvas.theme, (head[0] + 0.28 * face_size, head[1] + 0.27 * face_size)
    canvas.sprite("dot", centre, 0.34 * face_size, theme.board_base)
    canvas.sprite("dot", centre, 0.3 * face_size, theme.disc(side))
    canvas.sprite(f"shape-{side.value}", centre, 0.54 * face_size, theme.text)


class AnimatedFace:
    """One face over time: it hops, sways or shivers as its mood changes, and blinks at rest."""

    def __init__(self, mood: Mood = Mood.RESTING, seconds: float = 0) -> None:
        self.is_moving = False
        self._mood = mood
        self._seconds = seconds
        self._pose = mood, (0.0, 0.0)

    def step(self, seconds: float, mood: Mood, *, is_still: bool) -> None:
        self._seconds = self._seconds + seconds if mood is self._mood else 0
        self._mood, before = mood, self._pose
        self._pose = (mood, (0.0, 0.0)) if is_still else (self._look(), self._shift())
        self.is_moving = self._pose != before

    def draw(self, canvas: Canvas, character: Character, centre: Point, size: float) -> None:
        mood, (across, down) = self._pose
        shifted = centre[0] + across * size, centre[1] + down * size
        draw_face(canvas, character, shifted, size, mood)

    def _look(self) -> Mood:
        is_blinking = self._seconds % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS
        return Mood.BLINKING if self._mood is Mood.RESTING and is_blinking else self._mood

    def _shift(self) -> Point:
        """As a share of its size."""
        seconds = self._seconds
        if seconds < _HOPS.get(self._mood, 0) * _HOP_SECONDS:
            return 0, -0.07 * abs(math.sin(math.pi * seconds / _HOP_SECONDS))
        if self._mood is Mood.THINKING:
            return 0.025 * math.sin(5 * seconds), -0.012 * math.sin(10 * seconds)
        if self._mood is Mood.WORRIED and seconds < _SHIVER_SECONDS:
            return 0.02 * math.sin(40 * seconds) * (1 - seconds / _SHIVER_SECONDS), 0
        return 0, 0.03 * min(1, 2 * seconds) if self._mood is Mood.BEATEN else 0


def stars_of(opponent: Opponent, knowledge: Knowledge | None) -> int | None:
    """None if its strength is not known."""
    level = opponent.level
    if level.learns:
        return knowledge.rank.stars if knowledge else None
    if level.has_strengths:
        return max(1, round(MOST_STARS * opponent.strength / STRENGTHS[-1]))
    if level.has_depth and opponent.depth <= _SHALLOW_DEPTH:
        return _STARS["normal"]
    return _STARS.get(level.name)


def draw_stars(canvas: Canvas, centre: Point, count: int, size: float, unlit: str) -> FRect:
    """Gives the area that they take."""
    canvas.words.append(ngettext("{n} star", "{n} stars", count).format(n=count))
    area = FRect(0, 0, MOST_STARS * size, size)
    area.center = centre
    for star in range(MOST_STARS):
        ink = canvas.theme.yellow if star < count else unlit
        canvas.sprite("star", (area.left + (star + 0.5) * size, area.centery), 1.9 * size, ink)
    return area
