"""A nudge is true of the board, and leaves the column to be found."""

from collections import Counter

import oracle
from claims.nudges import NUDGES

from game.coach.nudges import nudge_for


def test_every_nudge_is_true_on_the_plain_grid(hints):
    said = set()
    for why in hints:
        (_topic, words, lit), position = nudge_for(why), why.move.before
        assert NUDGES[words](oracle.grid_after(position.moves), why.move.column, lit), position
        assert bool(lit) == ("lit columns" in words)
        said.add(words)
    assert said == set(NUDGES)


def test_the_answer_is_as_often_at_either_end_of_the_area_as_in_its_middle(hints):
    areas = [(nudge_for(why).columns, why.move.column) for why in hints]
    places = Counter(area.index(column) for area, column in areas if len(area) == 3)
    assert min(places[place] for place in range(3)) > places.total() / 5
