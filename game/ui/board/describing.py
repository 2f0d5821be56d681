"""Describes the board and its marks for the ear, as `view.py` draws them for the eye."""

from collections.abc import Iterator

from game.play.spoken_board import SpokenBoard, place
from game.rules.position import cells_of
from game.text.catalogue import _, ngettext, sentences
from game.text.formats import column_list
from game.ui.board.motion import Motion
from game.ui.board.view import Marks
from game.ui.drawing.canvas import Canvas


def describe_board(canvas: Canvas, motion: Motion, marks: Marks) -> None:
    discs = tuple((disc.cell, disc.colour) for disc in motion.discs)
    fours = tuple(motion.shown.winning_lines())
    canvas.board = SpokenBoard(discs, fours, marks.aim, marks.rings_last_move, motion.shown.size)
    if motion.has_caught_up:
        canvas.notes += filter(None, _notes_on(marks))


def _notes_on(marks: Marks) -> Iterator[str]:
    """Most rings are left out, since the words or the arrows that go with them name the place."""
    pointed = sorted({*marks.arrows, *marks.advised_columns})
    for columns, words in (
        (pointed, ngettext("Arrow on column {n}.", "Arrows on columns {n}.", len(pointed))),
        (
            marks.crosses,
            ngettext("Cross on column {n}.", "Crosses on columns {n}.", len(marks.crosses)),
        ),
        (marks.area, _("Columns {n} are lit.")),
    ):
        if columns:
            yield words.format(n=column_list(columns))
    if marks.points_at_ring:
        yield from (place(cell) for cell in cells_of(marks.advised_cells))
    if marks.full_column is not None:
        yield _("Column {n} is full.").format(n=marks.full_column + 1)
    if marks.has_threat_key and not marks.threats:
        yield _("No threats.")
    for threat in marks.threats if marks.has_threat_key else ():
        words = _("{colour} would make four at {place}.")
        yield words.format(colour=threat.colour.title, place=place(threat.cell))
    labels = (
        _("Column {n}: {words}.").format(n=column + 1, words=sentences(x.headline, x.detail))
        for column, x in sorted((marks.outcomes or marks.thoughts).items())
    )
    yield sentences(*labels)
