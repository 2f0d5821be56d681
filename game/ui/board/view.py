"""Draws the board, its discs, and the marks that a scene asks for."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.coach.estimate import Estimate
from game.coach.reasons.facts import Explanation
from game.coach.short_text import Tip
from game.play.seats import Seat
from game.players.thinking_text import ColumnLabel
from game.rules.bitboard import cell_at
from game.rules.position import Cell, Position, cells_of
from game.rules.threats import Threat
from game.text.catalogue import _
from game.ui.board.confetti import SECONDS as CONFETTI_SECONDS
from game.ui.board.confetti import Confetti
from game.ui.board.face import face
from game.ui.board.geometry import Geometry
from game.ui.board.hole_marks import draw_key, draw_planned, draw_row_numbers, draw_threats
from game.ui.board.motion import FLASH_SECONDS, Motion, drop_height
from game.ui.drawing import sprites
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.layout import band
from game.ui.drawing.theme import WHITE, blend
from game.ui.figures.characters import character_of, draw_face

FLASHES_A_SECOND = 1.25  # Well under the three that can cause seizures.
FADING, DIMMING, GLOW = 0.65, 0.4, 0.3
WAVE_COLUMNS_A_SECOND = 14


@dataclass
class Marks:
    """`thoughts` go over the columns, and `outcomes` in the holes where discs would land.

    `area` are the columns that a nudge lights up. `arrows` point down at a ring where a disc would
    land, and `crosses` warn against a column. The held disc has the `aimer`'s face.
    """

    aim: int | None = None
    aimer: Seat | None = None
    arrows: tuple[int, ...] = ()
    crosses: tuple[int, ...] = ()
    full_column: int | None = None
    rings_last_move: bool = True
    area: tuple[int, ...] = ()
    advised_columns: tuple[int, ...] = ()
    is_advice_best: bool = True
    advised_cells: int = 0
    points_at_ring: bool = False
    faded: Collection[Cell] = ()
    starred: Cell | None = None
    numbers: Mapping[Cell | None, int] = field(default_factory=dict)
    thoughts: Mapping[int, ColumnLabel] = field(default_factory=dict)
    chosen_thought: int | None = None
    thinkers_colour: str = WHITE
    outcomes: Mapping[int, ColumnLabel] = field(default_factory=dict)
    threats: Sequence[Threat] = ()
    planned_threats: Sequence[Threat] = ()
    has_threat_key: bool = False
    numbers_rows: bool = False
    confetti: Confetti | None = None
    flashes: bool = True

    def advise(self, hint: Explanation) -> None:
        self.advised_columns = (hint.move.column,)
        self.point_out(hint)

    def suggest(self, estimate: Estimate) -> None:
        self.advised_columns, self.is_advice_best = (estimate.column,), False
        self.advised_cells, self.crosses = (
            estimate.position.landing(estimate.column),
            estimate.losing,
        )

    def point_out(self, why: Explanation) -> None:
        """What its words are about."""
        self.advised_cells, self.numbers_rows = why.cells, True
        self.threats, self.planned_threats = self.threats or why.threats, why.threats

    def show_tip(self, tip: Tip) -> None:
        self.arrows, self.crosses, self.advised_cells = tip.arrows, tip.crosses, tip.rings
        self.points_at_ring = not tip.arrows and tip.rings.bit_count() == 1

    def show_all_threats(self, threats: Sequence[Threat]) -> None:
        self.threats, self.has_threat_key = threats, True


def move_numbers(position: Position, since: int) -> dict[Cell | None, int]:
    """For `Marks.numbers`: the discs after that ply, counted from 1."""
    return {x.last_cell: n for n, x in enumerate(position.history()[since + 1 :], start=1)}


def draw_board(
    canvas: Canvas, geometry: Geometry, motion: Motion, marks: Marks, between_steps: float
) -> None:
    winning = {cell for line in motion.shown.winning_lines() for cell in line}
    if not motion.shows_end:
        winning.clear()
    if marks.confetti and marks.flashes and winning and motion.seconds_since_end < CONFETTI_SECONDS:
        marks.confetti.draw(canvas, geometry, motion.seconds_since_end)
    _draw_glow(canvas, geometry, marks.area)
    _draw_discs(canvas, geometry, motion, marks, winning, between_steps)
    picture = face(geometry.size, geometry.cell_pixels, geometry.frame_pixels, canvas.theme)
    canvas.put(picture, canvas.pixel_rect(geometry.face).topleft)
    _draw_outlines(canvas, geometry, marks.area)

    if winning:
        _draw_win(canvas, geometry, winning, motion.seconds_since_end if marks.flashes else 0)
    elif marks.rings_last_move and motion.discs and motion.discs[-1].has_landed:
        centre = geometry.centre(*motion.discs[-1].cell)
        canvas.sprite("ring", centre, geometry.cell, WHITE)
    if motion.has_caught_up:
        for column, thought in marks.outcomes.items():
            _draw_outcome(canvas, geometry.square(column, motion.shown.height(column)), thought)
    _draw_aim(canvas, geometry, motion, marks)
    for cell in cells_of(marks.advised_cells if motion.has_caught_up else 0):
        paint, is_empty = canvas.theme.accent_on_board, cell.row >= motion.shown.height(cell.column)
        ring = canvas.theme.in_hole(paint) if is_empty else paint
        canvas.sprite("ring", geometry.centre(*cell), geometry.cell, ring)
    _draw_threats(canvas, geometry, motion, marks)
    if motion.has_caught_up:
        _draw_pointers(canvas, geometry, motion.shown, marks)
    _draw_lane(canvas, geometry, marks)
    if marks.full_column is not None:
        _draw_full(canvas, geometry, marks.full_column)


def _draw_glow(canvas: Canvas, geometry: Geometry, area: Sequence[int]) -> None:
    """From behind, through the empty holes, so that the discs keep their colours."""
    theme = canvas.theme
    for column in area:
        canvas.box(geometry.shaft(column), blend(theme.backdrop, theme.accent_on_board, GLOW), 0)


def _draw_outlines(canvas: Canvas, geometry: Geometry, area: Sequence[int]) -> None:
    paint, thickness = canvas.theme.accent_on_board, max(1, canvas.pixels(2.5))
    for column in area:
        rect = canvas.pixel_rect(geometry.shaft(column).inflate(-4, 6))
        outline = sprites.outline(rect.size, paint, thickness)
        canvas.put(outline, rect.topleft)


def _draw_discs(
    canvas: Canvas,
    geometry: Geometry,
    motion: Motion,
    marks: Marks,
    winning: set[Cell],
    between_steps: float,
) -> None:
    shade = sprites.sprite("dot", round(geometry.cell_pixels * 0.86), canvas.theme.backdrop)
    for disc in (*motion.spilled, *motion.lifted, *motion.discs):
        centre = geometry.centre(disc.cell.column, disc.drawn_height(between_steps))
        is_marked = disc.cell in winning or disc.cell == marks.starred or disc.cell in marks.numbers
        canvas.disc(disc.colour, centre, geometry.cell, disc.opacity, bare=is_marked)
        if disc.cell in winning:
            continue
        ink = canvas.theme.on_disc(disc.colour)
        if disc.cell in marks.faded:
            canvas.blit(shade, centre, FADING)
        elif disc.cell == marks.starred:
            canvas.sprite("star", centre, geometry.cell, ink)
        elif number := marks.numbers.get(disc.cell):
            square = geometry.square(disc.cell.column, disc.drawn_height(between_steps))
            canvas.label(str(number), square, 0.4 * geometry.cell, ink)
        elif winning:
            # In a wave across the board, which also spreads the painting over many frames.
            wave = WAVE_COLUMNS_A_SECOND * motion.seconds_since_end - disc.cell.column
            canvas.blit(shade, centre, DIMMING * (min(max(wave, 0), 1) if marks.flashes else 1))


def _draw_threats(canvas: Canvas, geometry: Geometry, motion: Motion, marks: Marks) -> None:
    """A threat is only planned until the disc that makes it has landed."""
    if marks.numbers_rows or marks.has_threat_key:
        draw_row_numbers(canvas, geometry)
    if marks.has_threat_key:
        draw_key(canvas, geometry)
    if not (marks.threats or marks.planned_threats):
        return
    landed = motion.shown.rewound(sum(disc.has_landed for disc in motion.discs))
    made = [x for x in marks.threats if landed.threats(x.colour) & cell_at(*x.cell)]
    worded = {Cell(column, landed.height(column)) for column in marks.outcomes}
    taken = {*worded, *cells_of(motion.shown.occupied), *(each.cell for each in made)}
    draw_planned(canvas, geometry, [x for x in marks.planned_threats if x.cell not in taken])
    draw_threats(canvas, geometry, [x for x in made if x.cell not in worded], is_crowded=False)
    draw_threats(canvas, geometry, [x for x in made if x.cell in worded], is_crowded=True)


def _draw_aim(canvas: Canvas, geometry: Geometry, motion: Motion, marks: Marks) -> None:
    """A held disc, a ghost where it would land, and its column's number lit."""
    position, column = motion.shown, marks.aim
    if column is None:
        return
    paint = canvas.theme.disc(position.mover)
    number = geometry.number(column)
    canvas.box(number, canvas.theme.board_base, number.height / 2, paint, line=2.5)
    canvas.label(str(column + 1), number, 0.24 * geometry.cell, WHITE)
    if not position.landing(column):
        return
    landing = geometry.centre(column, position.height(column))
    if not marks.outcomes:  # Among those, any mark would read as advice.
        canvas.disc(position.mover, landing, geometry.cell * 0.92, opacity=0.16)
        canvas.sprite("ghost", landing, geometry.cell, canvas.theme.in_hole(paint))
    if marks.thoughts or column in marks.advised_columns:
        return
    held = geometry.centre(column, drop_height(position.size))
    if marks.aimer:
        draw_face(
            canvas, character_of(marks.aimer, position.mover, canvas.theme), held, geometry.cell
        )
    else:
        canvas.disc(position.mover, held, geometry.cell * 0.92)


def _draw_pointers(canvas: Canvas, geometry: Geometry, position: Position, marks: Marks) -> None:
    """An arrow stands in the hole above its ring, which leaves the lane to the held disc."""
    theme, size = canvas.theme, geometry.cell
    holes = [Cell(column, position.height(column)) for column in marks.arrows]
    for hole in holes:
        canvas.sprite("ring", geometry.centre(*hole), size, theme.in_hole(theme.accent_on_board))
    for column, row in cells_of(marks.advised_cells) if marks.points_at_ring else holes:
        canvas.sprite("arrow", geometry.centre(column, row + 0.72), size, theme.accent_on_board)
    for column in {*marks.crosses} - {*marks.outcomes}:  # An outcome says the same, in that hole.
        canvas.sprite("cross", geometry.centre(column, position.height(column)), size, WHITE)


def _draw_win(canvas: Canvas, geometry: Geometry, cells: set[Cell], seconds: float) -> None:
    glow = math.sin(math.pi * FLASHES_A_SECOND * seconds) ** 2 if seconds < FLASH_SECONDS else 0
    light = sprites.sprite("dot", round(geometry.cell_pixels * 0.82))
    for cell in cells:
        centre = geometry.centre(*cell)
        canvas.blit(light, centre, opacity=0.45 * glow)
        canvas.sprite("ring", centre, geometry.cell, WHITE)
        canvas.sprite("star", centre, geometry.cell, WHITE)


def _draw_outcome(canvas: Canvas, square: FRect, thought: ColumnLabel) -> None:
    canvas.sprite("dot", square.center, square.width * 0.8, canvas.theme.card)
    _draw_words(canvas, square.inflate(-0.3 * square.width, -0.46 * square.height), thought)


def chip_over(geometry: Geometry, column: int) -> FRect:
    chip = FRect(0, 0, geometry.cell - 6, 52)
    chip.midbottom = geometry.centre(column, 0)[0], geometry.lane.bottom
    return chip


def _draw_full(canvas: Canvas, geometry: Geometry, column: int) -> None:
    chip, theme = chip_over(geometry, column), canvas.theme
    canvas.box(chip, theme.panel, 10, theme.bad, line=3)
    canvas.label(_("Full"), chip.inflate(-10, 0), 20, theme.bad)


def _draw_lane(canvas: Canvas, geometry: Geometry, marks: Marks) -> None:
    theme = canvas.theme
    for column in {*marks.thoughts, *marks.advised_columns}:
        chip = chip_over(geometry, column)
        if column in marks.advised_columns:
            canvas.box(chip, theme.accent)
            canvas.label(
                _("Best") if marks.is_advice_best else _("Here"),
                band(chip, 4, 24),
                18,
                theme.on_accent,
            )
            canvas.label("↓", band(chip, 25, 24), 18, theme.on_accent)
            continue
        if column == marks.chosen_thought:
            canvas.box(chip, theme.panel, 10, marks.thinkers_colour, line=3)
        else:
            canvas.box(chip, theme.panel, 10, blend(marks.thinkers_colour, theme.panel, 0.6))
        _draw_words(canvas, chip.inflate(-12, -10), marks.thoughts[column])


def _draw_words(canvas: Canvas, area: FRect, thought: ColumnLabel) -> None:
    ink = canvas.theme.tone(thought.tone)
    if thought.detail:
        half = area.height / 2
        canvas.label(thought.headline, band(area, 0, half), 18, ink)
        canvas.text(thought.detail, band(area, half, half), SMALL, ink, "centre")
    else:
        canvas.label(thought.headline, area, 18, ink)
