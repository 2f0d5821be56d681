"""The map of the openings: the tree of cards, what is known of it, and where games left it."""

import math
from collections import Counter
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.practice import card_text
from game.practice.cards import Card
from game.practice.openings import Standing
from game.practice.planning import MOST_DUE_CARDS, MOST_NEW_CARDS
from game.rules.position import Colour
from game.text.catalogue import N_, _, ngettext
from game.ui.controls import actions as do
from game.ui.controls.tiles import Tile, TileGroup
from game.ui.controls.widgets import Button, Control, Dial
from game.ui.drawing.canvas import SMALL, Canvas
from game.ui.drawing.layout import (
    GAP,
    ROW_HEIGHT,
    Layout,
    band,
    below,
    bottom_band,
    on_top_of,
    side_by_side,
    stacked,
)
from game.ui.drawing.theme import Theme
from game.ui.figures.diagrams import draw_last_move
from game.ui.figures.panels import draw_heading, draw_loading, draw_meter
from game.ui.figures.speech import draw_speaker
from game.ui.scenes.practice.run import open_cards
from game.ui.scenes.scene import Scene, Shell

ROWS, PLACES, ROW_GAP = 4, 6, 20
WIDEST_CARD, SIDE_WIDTH, SPEAKER_HEIGHT = 143, 190, 216
_ICONS = {Standing.KNOWN: "icons/tick", Standing.LEARNING: "icons/learn"}


class Row(NamedTuple):
    """The page of `cards` that is on show, and the one that the next row follows from."""

    cards: list[Card]
    lit: Card
    has_more: bool


class OpeningsScene(Scene):
    """Each row holds the cards that follow from the one that is lit in the row above."""

    title = N_("Openings")
    first_focus = (do.TRAIN_OPENINGS.name,)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._openings = self.profile.openings
        self._colour = Colour.YELLOW
        self._picked: list[Card] = []
        self._pages = Counter[int]()

    @property
    def _rows(self) -> list[Row]:
        """Cards at which games went wrong come first."""
        rows: list[Row] = []
        while cards := self._openings.branches(rows[-1].lit if rows else self._colour):
            cards.sort(key=self._openings.departures_from, reverse=True)
            size = PLACES - (len(cards) > PLACES)
            page = self._pages[len(rows)] % math.ceil(len(cards) / size)
            shown = cards[page * size :][:size]
            lit = next((card for card in shown if card in self._picked), shown[0])
            rows.append(Row(shown, lit, len(cards) > PLACES))
        return rows

    @property
    def _card(self) -> Card | None:
        return self._picked[-1] if self._picked else next((row.lit for row in self._rows), None)

    def enter(self) -> None:
        self._openings.load()
        self._openings.departures.refresh()

    def draw_stage(self, canvas: Canvas, layout: Layout, between_steps: float) -> None:
        openings, theme = self._openings, canvas.theme
        known = _("{n} of {total} known").format(n=openings.known(), total=len(openings.cards))
        draw_heading(canvas, layout.stage, _("Openings"), known if openings.is_loaded else "")
        if not openings.is_loaded:
            draw_loading(canvas, layout.page)
        above: FRect | None = None
        for row, (cards, lit, has_more) in enumerate(self._rows):
            places = _places(layout, row, len(cards) + has_more)
            if above:
                middle, ends = above.bottom + ROW_GAP / 2, [x.centerx for x in (above, *places)]
                canvas.box(FRect(min(ends), middle - 1, max(ends) - min(ends), 2), theme.accent, 0)
                canvas.box(FRect(above.centerx - 1, above.bottom, 2, ROW_GAP / 2), theme.accent, 0)
                for place in places:
                    canvas.box(FRect(place.centerx - 1, middle, 2, ROW_GAP / 2), theme.accent, 0)
            above = places[cards.index(lit)]

    def draw_info(self, canvas: Canvas, layout: Layout) -> None:
        card = self._card
        if card is None:
            return
        name, standing = card_text.line_name(card.position), self._openings.standing(card)
        room = layout.above(_learn_area(layout))
        if layout.is_tall:
            board = band(layout.actions, 0, _learn_area(layout).top - layout.actions.top - GAP)
        else:
            room, board = band(room, 0, SPEAKER_HEIGHT), below(room, SPEAKER_HEIGHT + 12)
        words, detail = self._about(card), card_text.standing_name(standing)
        draw_speaker(canvas, room, "coach", name, words, detail=detail)
        draw_last_move(canvas, board, card.position)

    def _about(self, card: Card) -> str:
        known, total = self._openings.known_from(card)
        progress = _("From here on: {n} of {total} known").format(n=known, total=total)
        if games := (self._openings.departures.answer or Counter())[card.key]:
            words = ngettext(
                "{n} game of yours went wrong here", "{n} of your games went wrong here", games
            )
        elif games := self._openings.departures_from(card):
            words = ngettext(
                "{n} game of yours went wrong later", "{n} of your games went wrong later", games
            )
        else:
            return f"{progress}."
        return f"{progress}. {words.format(n=games)}."

    def controls(self, layout: Layout) -> list[Control]:
        controls: list[Control] = []
        chosen = self._card
        for row, (cards, _lit, has_more) in enumerate(self._rows):
            tiles = TileGroup(do.CARD, partial(self._pick, row), self._paint, chosen)
            places = _places(layout, row, len(cards) + has_more)
            for card, place in zip(cards, places, strict=False):
                name = card_text.line_name(card.position)
                controls.append(tiles.tile(card, place, str(card.position), name))
            if has_more:
                turn = partial(self._turn, row)
                controls.append(Tile(do.MORE, places[-1], turn, _paint_more, item=row))
        side = _("As Yellow") if self._colour is Colour.YELLOW else _("As Red")
        return [
            *controls,
            *self._buttons(layout),
            Dial(do.OPENING_SIDE, _side_area(layout), side, self._swap_colour),
            self.back_button(layout.exits),
        ]

    def _buttons(self, layout: Layout) -> list[Control]:
        openings, card = self._openings, self._card
        due, new = openings.due()[:MOST_DUE_CARDS], openings.new()[:MOST_NEW_CARDS]
        train = Button(do.TRAIN_OPENINGS, layout.tools, partial(open_cards, self.app, due, new))
        train.primary, train.enabled = True, bool(due or new)
        train.detail = _("To repeat: {due}. New: {new}.").format(due=len(due), new=len(new))
        this = partial(open_cards, self.app, [], [card] if card else [])
        return [
            Button(
                do.LEARN_CARD,
                _learn_area(layout),
                this,
                icon="icons/show",
                enabled=card is not None,
            ),
            train,
        ]

    def _pick(self, row: int, card: Card) -> None:
        self._picked = [*(each.lit for each in self._rows[:row]), card]
        self._pages = Counter({each: self._pages[each] for each in range(row + 1)})

    def _turn(self, row: int) -> None:
        self._pages[row] += 1
        self._pick(row, self._rows[row].lit)

    def _swap_colour(self, _way: int) -> None:
        self._colour, self._picked, self._pages = self._colour.other, [], Counter()

    def _paint(self, card: Card, canvas: Canvas, area: FRect) -> None:
        theme, openings, inside = canvas.theme, self._openings, area.inflate(-12, -12)
        draw_last_move(canvas, band(inside, 0, inside.height - 28), card.position)
        standing, (known, total) = openings.standing(card), openings.known_from(card)
        moves = " ".join(str(card.position)) if card.position.moves else ""
        canvas.label(moves, band(area, area.height - 34, 20), SMALL)
        if standing is not Standing.NEW:
            corner, icon = (area.left + 10, area.top + 9), _ICONS[standing]
            canvas.sprite("dot", corner, 24, _ink(standing, theme))
            canvas.sprite(icon, corner, 14, theme.card)
        draw_meter(canvas, bottom_band(inside, 7), known / total)
        if games := self._openings.departures_from(card):
            badge = FRect(area.right - 25, area.top - 3, 28, 24)
            canvas.box(badge, theme.bad, 12)
            canvas.label(str(games), badge, SMALL, theme.card)


def _places(layout: Layout, row: int, count: int) -> list[FRect]:
    """In the middle of that row."""
    area = stacked(layout.page, ROWS, ROW_GAP)[row]
    spare = max(0, area.width + GAP - count * (WIDEST_CARD + GAP))
    return side_by_side(area.inflate(-spare, 0), count)


def _learn_area(layout: Layout) -> FRect:
    return on_top_of(layout.tools, ROW_HEIGHT)


def _side_area(layout: Layout) -> FRect:
    """In the middle of the heading."""
    return band(layout.stage, 0, ROW_HEIGHT).inflate(SIDE_WIDTH - layout.stage.width, 0)


def _ink(standing: Standing, theme: Theme) -> str:
    return {Standing.KNOWN: theme.good, Standing.LEARNING: theme.doubtful}.get(
        standing, theme.muted
    )


def _paint_more(canvas: Canvas, area: FRect) -> None:
    canvas.sprite("chevron", (area.centerx, area.top + 44), 28, canvas.theme.accent)
    canvas.label(_("More"), band(area, 80, 18), SMALL)
