"""A nudge is true of the board, and leaves the column to be found."""

from collections import Counter
from random import Random

import oracle
import pytest
from claims.nudges import NUDGES

from game.coach.nudges import nudge_for
from game.coach.reasons.explainer import Explainer
from tools.harness.games import play_out
from tools.harness.teachers import TEACHERS, Child


@pytest.fixture(scope="module")
def hints(solver):
    random, explainer = Random(3), Explainer(solver)
    kinds = Child, TEACHERS["Casual"], TEACHERS["Heuristic"], TEACHERS["Depth 4"]
    games = [play_out(*(random.choice(kinds)(random) for _ in "yr")) for _ in range(120)]
    positions = dict.fromkeys(
        x for game in games for x in game.history()[:-1] if not 2 < x.ply < 13
    )
    return [explainer.hint(x, solver.column_scores(x)) for x in positions]


def test_every_nudge_is_true_on_the_plain_grid(hints):
    said = set()
    for why in hints:
        (_kind, words, lit), position = nudge_for(why), why.move.before
        assert NUDGES[words](oracle.grid_after(position.moves), why.move.column, lit), position
        assert bool(lit) == ("lit columns" in words)
        said.add(words)
    assert said == set(NUDGES)


def test_the_answer_is_as_often_at_either_end_of_the_area_as_in_its_middle(hints):
    areas = [(nudge_for(why).columns, why.move.column) for why in hints]
    places = Counter(area.index(column) for area, column in areas if len(area) == 3)
    assert min(places[place] for place in range(3)) > places.total() / 5
