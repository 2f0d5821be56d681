"""The files of cards and puzzles, read as plain text."""

import re
from collections import Counter
from random import Random

import oracle
import pytest

from game import paths
from game.coach.reasons.facts import Idea
from game.players.player import ComputerPlayer, Decision
from game.practice.puzzles import Puzzle
from game.rules.columns import playable_scores
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.rules.scores import moves_to_end
from tools.harness.solvers import PATIENCE, solves

CARD_LINES = paths.asset("openings.txt").read_text().splitlines()
PUZZLE_LINES = paths.asset("puzzles.txt").read_text().splitlines()
CARDS = [(parse_moves(moves), answers) for moves, answers in map(str.split, CARD_LINES[1:])]
PUZZLES = [
    (parse_moves(moves), int(answer) - 1, int(wins_in), float(level), theme)
    for moves, answer, wins_in, level, theme in map(str.split, PUZZLE_LINES[1:])
]


def some_puzzles(wins_in, count=8):
    found = [(position, answer) for position, answer, depth, *_ in PUZZLES if depth == wins_in]
    return Random(wins_in).sample(found, count)


def test_each_line_has_its_form():
    assert CARD_LINES[0] == "# MOVES ANSWERS"
    assert all(re.fullmatch(r"(-|[1-7]{1,7}) [1-7]{1,6}", line) for line in CARD_LINES[1:])
    assert PUZZLE_LINES[0] == "# MOVES ANSWERS WINS_IN LEVEL THEME"
    assert all(re.fullmatch(r"[1-7]+ [1-7] [0-7] \d+\.\d \S+", line) for line in PUZZLE_LINES[1:])
    for _position, _answer, wins_in, level, theme in PUZZLES:
        assert 1 <= level <= 30
        assert (theme == "-") == (wins_in == 0)
        assert wins_in == 0 or (Idea(theme) is Idea.FOUR) == (wins_in == 1)


@pytest.mark.parametrize("rows", [CARDS, PUZZLES], ids=["cards", "puzzles"])
def test_no_two_are_the_same_or_mirror_images(rows):
    grids = [oracle.grid_after(position.moves) for position, *_ in rows]
    assert len({min(grid, grid[::-1]) for grid in grids}) == len(rows)


def test_there_are_cards_for_both_colours_from_the_start(solver):
    assert len(CARDS) >= 300
    for count in (30, len(CARDS)):
        colours = Counter(position.mover for position, _ in CARDS[:count])
        assert min(colours[each] for each in Colour) >= count / 5
    assert CARDS[0] == (parse_moves("-"), "4")
    assert sum(solver.score(position) < 0 for position, _ in CARDS[:30]) >= 2


def test_a_card_comes_after_those_on_the_way_to_it():
    places = {position.key: place for place, (position, _) in enumerate(CARDS)}
    for place, (position, _) in enumerate(CARDS):
        own_turns = position.history()[position.ply % 2 :: 2]
        assert max(places.get(each.key, 0) for each in own_turns) == place


def test_a_cards_answers_keep_the_result_or_last_longest(solver):
    for position, answers in CARDS:
        scores = playable_scores(solver.column_scores(position))
        least = min(max(scores.values()), 1)
        assert sorted(answers) == [str(each + 1) for each in scores if scores[each] >= least]
        assert len(answers) < len(scores)


def test_there_are_enough_puzzles_of_each_kind_and_level():
    assert sum(wins_in >= 2 for _, _, wins_in, *_ in PUZZLES) >= 2000
    defences = [position for position, _, wins_in, *_ in PUZZLES if wins_in == 0]
    assert sum(not each.winning_columns(each.mover.other) for each in defences) >= 300
    for wanted in range(3, 26):
        assert sum(abs(level - wanted) <= 1.5 for *_, level, _ in PUZZLES) >= 150
    assert max(Counter(answer for _, answer, *_ in PUZZLES).values()) < len(PUZZLES) / 5


@pytest.mark.parametrize("wins_in", range(1, 8))
def test_a_win_has_one_fastest_move_among_five(solver, wins_in):
    for position, answer in some_puzzles(wins_in):
        scores = playable_scores(solver.column_scores(position))
        best = scores.pop(answer)
        assert best > max(0, *scores.values())
        assert moves_to_end(best, position.holes_left) == wins_in
        assert len(scores) >= 4


def test_a_defence_holds_and_every_other_move_soon_loses(solver):
    for position, answer in some_puzzles(0):
        assert solver.score(position.play(answer)) <= 0
        grid = oracle.grid_after(position.moves)
        others = [each for each in oracle.open_columns(grid) if each != answer]
        assert all(oracle.wins_within(oracle.drop(grid, each), 3) for each in others)


class Scripted(ComputerPlayer):
    def __init__(self, columns):
        self.columns = list(columns)

    def decide(self, position, stop):
        return Decision.of(self.columns.pop(0), {})


def test_a_simulated_player_may_retry_a_slower_win_but_not_a_wrong_move(solver):
    position, answer = next(
        (at, answer) for at, answer, wins_in, level, _ in PUZZLES if wins_in == 1 and level < 3
    )
    scores = playable_scores(solver.column_scores(position))
    slower = next(each for each in scores if each != answer and scores[each] > 0)
    wrong = min(scores, key=scores.get)
    for columns, is_solved in (
        ([slower] * (PATIENCE - 1) + [answer], True),
        ([slower] * PATIENCE + [answer], False),
        ([wrong, answer], False),
    ):
        assert solves(Puzzle(position, 1), Scripted(columns), solver) is is_solved
