from collections import Counter
from random import Random

import oracle
import pytest
from samples import quiet_positions, unfinished_positions

from game import paths
from game.engine.solver import Solver
from game.engine.stop import StoppedError, StopSignal
from game.players import perfect as perfect_module
from game.players.easy import Easy
from game.players.equipment import Equipment
from game.players.hard import Hard
from game.players.learner.memory import Memory
from game.players.normal import Normal, influence_map
from game.players.perfect import Perfect
from game.players.player import Judgement, Rating, ranked
from game.players.roster import Opponent, UnknownOpponentError
from game.players.thinking_text import ColumnLabel, Tone, labels
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from tools.harness.games import play_out


def choice(player, position):
    return player.decide(position, StopSignal()).column


def test_easy_picks_evenly_among_the_legal_columns():
    easy, position = Easy(Random(1)), parse_moves("444444")
    picks = Counter(choice(easy, position) for _ in range(6000))
    assert set(picks) == {0, 1, 2, 4, 5, 6}
    assert all(900 < count < 1100 for count in picks.values())


def test_normal_wins_else_blocks_else_gives_nothing_away():
    normal, cases = Normal(Random(1)), Counter()
    for position in unfinished_positions(1, 60):
        grid, column = oracle.grid_after(position.moves), choice(normal, position)
        own, other = oracle.mover(grid), oracle.waiter(grid)
        legal = oracle.open_columns(grid)
        harmless = [c for c in legal if not oracle.winning_columns(oracle.drop(grid, c), other)]
        duties = oracle.winning_columns(grid, own), oracle.winning_columns(grid, other), harmless
        duty = next((each for each in duties if each), legal)
        assert column in duty, position
        cases[(*duties, legal).index(duty)] += duty != legal
    assert min(cases[0], cases[1], cases[2]) > 10


def test_normals_influence_counts_the_lines_through_a_cell():
    assert influence_map(Position()) == (6, 8, 10, 14, 10, 8, 6)


@pytest.mark.parametrize("make", [Normal, lambda random: Hard(random, 4)])
def test_ties_are_broken_at_random(make):
    player = make(Random(1))
    picks = {choice(player, parse_moves("444444")) for _ in range(40)}
    assert len(picks) > 1
    assert picks == {6 - column for column in picks}


def test_hard_takes_the_fastest_win_and_the_slowest_loss(solver):
    hard, decided = Hard(Random(1), 8), 0
    for position in quiet_positions(1, 60, 16, 30):
        scores = solver.column_scores(position)
        best = max(score for score in scores if score is not None)
        if abs(best) >= 22 - position.ply // 2 - 4:
            decided += 1
            assert scores[choice(hard, position)] == best, position
    assert decided > 10


def test_perfect_plays_a_best_move_that_leaves_the_fewest_good_answers(solver):
    perfect = Perfect(Random(1), solver)

    def good_answers(grid, score):
        after = [-oracle.exact_score(oracle.drop(grid, c)) for c in oracle.open_columns(grid)]
        wins = oracle.winning_columns(grid, oracle.mover(grid))
        kept = (
            c in wins or s >= min(-score, 1)
            for c, s in zip(oracle.open_columns(grid), after, strict=True)
        )
        return sum(kept)

    for position in quiet_positions(2, 60, 30, 38):
        grid = oracle.grid_after(position.moves)
        score, after = oracle.exact_score(grid), oracle.drop(grid, choice(perfect, position))
        options = [oracle.drop(grid, column) for column in oracle.open_columns(grid)]
        best = [option for option in options if -oracle.exact_score(option) == score]
        assert after in best
        if score <= 0:
            assert good_answers(after, score) == min(good_answers(each, score) for each in best)


def test_perfect_always_wins_when_it_starts_and_varies(solver):
    perfect, hard = Perfect(Random(1), solver), Hard(Random(1), 6)
    games = [play_out(perfect, hard) for _ in range(2)]
    assert {game.winner for game in games} == {Colour.YELLOW}
    assert {choice(perfect, parse_moves("4433")) for _ in range(20)} == {1, 4}


def test_perfects_thoughts_are_outcomes_in_words(solver):
    thoughts = labels(Perfect(Random(1), solver).decide(Position(), StopSignal()).ratings)
    words = [
        f"{thoughts[column].headline} {thoughts[column].detail}".strip() for column in range(4)
    ]
    assert words == ["loses in 20", "loses in 21", "draw", "wins in 21"]


def test_names_are_read_in_any_case():
    names = ["EASY", "Hard", "hard:8", "HARD:12"]
    assert [str(Opponent.named(name)) for name in names] == ["easy", "hard", "hard", "hard:12"]


def test_when_lost_hard_leaves_the_fewest_ways_to_win():
    hard, mattered = Hard(Random(1), 4), 0
    uneven = map(parse_moves, ("62165463141176", "257472143277177221"))
    for position in (*quiet_positions(3, 400, 12, 30), *uneven):
        grid = oracle.grid_after(position.moves)
        options = {column: oracle.drop(grid, column) for column in oracle.open_columns(grid)}
        if not all(oracle.wins_within(after, 2) for after in options.values()):
            continue
        ways = {
            column: sum(
                oracle.cannot_escape(oracle.drop(after, c), 1) for c in oracle.open_columns(after)
            )
            for column, after in options.items()
            if not oracle.wins_within(after, 1)
        }
        assert ways.get(choice(hard, position)) == min(ways.values(), default=None), position
        mattered += len(set(ways.values())) > 1
    assert mattered >= 3


def ratings(name, moves):
    player = Opponent.named(name).player(Equipment(Random(1), pytest.fail))
    return player.decide(parse_moves(moves), StopSignal()).ratings


def test_easy_shows_each_open_columns_chance():
    assert ratings("easy", "444444") == dict.fromkeys(
        (0, 1, 2, 4, 5, 6), Rating(Judgement.CHANCE, 6)
    )


def test_normal_labels_each_column_with_what_the_grid_shows():
    normal, seen = Normal(Random(1)), set()
    for position in unfinished_positions(3, 12):
        grid = oracle.grid_after(position.moves)
        own, other = oracle.mover(grid), oracle.waiter(grid)
        rated = normal.decide(position, StopSignal()).ratings
        assert sorted(rated) == oracle.open_columns(grid)
        for column, rating in rated.items():
            if oracle.makes_four(grid, column, own):
                assert rating.judgement is Judgement.WINS_NOW
            elif oracle.makes_four(grid, column, other):
                assert rating.judgement is Judgement.BLOCKS
            elif column in oracle.winning_columns(oracle.drop(grid, column), other):
                assert rating.judgement is Judgement.GIVES_A_WIN
            else:
                lines = oracle.THROUGH[column, len(grid[column])]
                held = ["".join(oracle.at(grid, cell) for cell in line) for line in lines]
                worth = sum((1, 5, 20)[len(x)] for x in held for side in "yr" if side not in x)
                assert (rating.judgement, rating.number) == (Judgement.INFLUENCE, worth)
            seen.add(rating.judgement)
    assert len(seen) == 4


def test_hard_labels_each_column_with_its_value_at_the_depth_chosen():
    seen = set()
    for position in quiet_positions(4, 8, 8, 20):
        grid = oracle.grid_after(position.moves)
        rated = ratings("hard:3", str(position))
        assert sorted(rated) == oracle.open_columns(grid)
        for column, rating in rated.items():
            value = oracle.column_value(grid, column, 3)
            if abs(value) < oracle.WIN / 2:
                assert (rating.judgement, rating.number) == (Judgement.BALANCE, value)
            else:
                assert rating == (
                    Rating(Judgement.WINS, 2) if value > 0 else Rating(Judgement.LOSES, 1)
                )
            seen.add(rating.judgement)
    assert seen >= {Judgement.BALANCE, Judgement.LOSES}


def test_plain_values_are_weighed_from_the_lowest_to_the_highest():
    assert labels(ranked({0: -2, 3: 6, 5: 4}, Judgement.BALANCE)) == {
        0: ColumnLabel("-2", weight=0),
        3: ColumnLabel("+6", weight=1),
        5: ColumnLabel("+4", weight=0.75),
    }
    assert labels(ranked({1: 7, 2: 7}, Judgement.INFLUENCE)) == dict.fromkeys(
        (1, 2), ColumnLabel("7", weight=1)
    )
    assert ColumnLabel.of(Rating(Judgement.BALANCE, 3, 0.5)) == ColumnLabel("+3", weight=0.5)


def test_a_thoughts_tone_is_that_of_its_outcome():
    assert [ColumnLabel.of(Rating.of_score(score, 36)) for score in (18, 0, -17)] == [
        ColumnLabel("wins", "in 1", Tone.GOOD),
        ColumnLabel("draw"),
        ColumnLabel("loses", "in 2", Tone.BAD),
    ]


@pytest.mark.parametrize("name", ["hard", "perfect"])
def test_a_search_that_has_been_stopped_gives_no_move(name):
    player, stop = Opponent.named(name).player(Equipment(Random(1), pytest.fail)), StopSignal()
    stop.set()
    with pytest.raises(StoppedError):
        player.decide(quiet_positions(5, 1, 16, 16)[0], stop)


def test_perfect_still_plays_a_best_move_with_no_time_to_set_a_trap(monkeypatch):
    monkeypatch.setattr(perfect_module, "TRAP_SETTING_NODES", 0)
    perfect = Perfect(Random(1), Solver())
    for position in quiet_positions(2, 30, 31, 34):
        grid = oracle.grid_after(position.moves)
        assert oracle.column_score(grid, choice(perfect, position)) == oracle.exact_score(grid)


def test_without_its_book_the_solver_is_told_of_once_and_still_exact(
    monkeypatch, tmp_path, warnings
):
    monkeypatch.setattr(paths, "asset", lambda name: tmp_path / name)
    equipment, (position,) = Equipment(Random(1), warnings.append), quiet_positions(1, 1, 32, 32)
    assert equipment.with_own_memory(Memory, pytest.fail).solver is equipment.solver
    assert equipment.solver.score(position) == oracle.exact_score(oracle.grid_after(position.moves))
    assert [warning.startswith("Opening moves will be slow") for warning in warnings] == [True]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("best", "'best'; choose from learner, rival, easy, normal, hard, perfect"),
        ("hard:1", "from 2 to 12, and '1' is not"),
        ("rival:31", "level runs from 1 to 30, and '31' is not"),
        ("rival:0", "from 1 to 30"),
        ("rival:", "from 1 to 30"),
        ("easy:3", "easy has no depth"),
        ("", "no opponent is called ''"),
        *((name, "from 2 to 12") for name in ("hard:", "hard:13", "hard:x")),
    ],
)
def test_a_refused_name_comes_with_what_would_do(name, advice):
    with pytest.raises(UnknownOpponentError, match=advice):
        Opponent.named(name)


@pytest.mark.parametrize("moves", ["44556", "144556"])
def test_hard_and_perfect_block_one_end_of_an_open_three(solver, moves):
    for player in (*(Hard(Random(1), depth) for depth in (2, 4, 8)), Perfect(Random(1), solver)):
        assert {choice(player, parse_moves(moves)) for _ in range(12)} == {2, 6}
