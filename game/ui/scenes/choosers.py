"""Choosing an opponent, its depth or level, who starts and the clock."""

import math
from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.play.clock import MINUTES, allowance
from game.play.seats import is_unnamed, seat_name
from game.players.rival.player_level import level_name
from game.players.rival.skill import STRENGTHS
from game.players.roster import DEPTHS, LEVELS, Level, Opponent
from game.session import Session
from game.text.catalogue import _, ngettext
from game.ui.controls import actions as do
from game.ui.controls.tiles import TileGroup
from game.ui.controls.widgets import Control, Dial, Switch, stepped
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.faces import character_called
from game.ui.drawing.layout import GAP, ROW_HEIGHT, band, grid, inset
from game.ui.figures.characters import draw_face

Choose = Callable[[Opponent], None]
AUTO_WIDTH = 92


def opponent_picker(area: FRect, opponent: Opponent, choose: Choose) -> list[Control]:
    """Everyone's face, and the chosen one's dial under them."""
    faces = band(area, 0, area.height - ROW_HEIGHT - GAP)
    tiles = level_tiles(faces, opponent.level, lambda x: choose(replace(opponent, level=x)))
    return [*tiles, *dial_for(opponent, band(faces, faces.height + GAP, ROW_HEIGHT), choose)]


def level_tiles(area: FRect, chosen: Level, pick: Callable[[Level], object]) -> list[Control]:
    places = grid(area, math.ceil(len(LEVELS) / 2), 2, gap=6)
    tiles = TileGroup(do.CHOOSE_OPPONENT, pick, _paint_level, chosen)
    return [tiles.tile(x, place, x.name, x.title) for x, place in zip(LEVELS, places, strict=False)]


def _paint_level(level: Level, canvas: Canvas, area: FRect) -> None:
    size = min(area.height - 21, 0.76 * area.height)
    draw_face(canvas, character_called(level.name), (area.centerx, area.top + 0.64 * size), size)
    name = band(area.inflate(-8, 0), area.height - 20, 16)
    canvas.label(level.title, name, SMALL)


def dial_for(opponent: Opponent, area: FRect, choose: Choose) -> list[Control]:
    """None for a level with nothing to set."""

    def step_depth(way: int) -> None:
        choose(replace(opponent, depth=stepped(DEPTHS, opponent.depth, way)))

    def pick(strength: int | None) -> None:
        choose(replace(opponent, picked=strength, matched=None))

    def step_strength(way: int) -> None:
        pick(stepped(STRENGTHS, opponent.strength, way))

    def adapt(is_on: bool) -> None:
        pick(None if is_on else opponent.strength)

    if opponent.level.has_strengths:
        level = level_name(opponent.number) if opponent.number else _("Any level")
        dial, switch = inset(area, 0, AUTO_WIDTH + GAP), inset(area, area.width - AUTO_WIDTH)
        return [
            Dial(do.DEPTH, dial, level, step_strength),
            Switch(do.OWN_LEVEL, switch, opponent.adapts, adapt),
        ]
    if opponent.level.has_depth:
        ahead = ngettext("Looks {n} disc ahead", "Looks {n} discs ahead", opponent.depth)
        return [Dial(do.DEPTH, area, ahead.format(n=opponent.depth), step_depth)]
    return []


def starter_dial(session: Session, area: FRect) -> Dial:
    next_game, person = session.next_game, session.people.current
    starter = next_game.seat if next_game.other_seat_starts else person
    words = _("{name} starts").format(name=seat_name(starter))
    if next_game.opponent and is_unnamed(person) and not next_game.other_seat_starts:
        words = _("You start")
    return Dial(do.FIRST_MOVE, area, words, lambda _way: next_game.swap_starter())


def clock_dial(session: Session, area: FRect) -> Dial:
    minutes = session.settings.clock

    def step(way: int) -> None:
        session.preferences.change(clock=stepped(MINUTES, minutes, way))

    return Dial(do.CLOCK, area, allowance(minutes), step)
