import pytest

from game.practice.cards import read_cards
from game.rules.notation import parse_moves


def test_openings_lists_the_cards_in_teaching_order_and_starts_no_saves(call, saves):
    listed = call("openings").lines
    assert listed[0] == "- 4"
    assert listed == [f"{x.position} {''.join(sorted(x.digits))}" for x in read_cards()]
    assert not saves.exists()


def test_a_defence_is_listed_with_the_one_column_that_does_not_lose(call, solver):
    listed = [line.split() for line in call("puzzles", "--defence").lines]
    assert len(listed) >= 300
    for moves, answer in listed[::40]:
        scores = enumerate(solver.column_scores(parse_moves(moves)), start=1)
        assert [str(n) for n, score in scores if score is not None and score >= 0] == [answer]


def test_today_gives_a_step_a_line_and_the_same_daily_puzzle_to_everyone(call):
    def plan(*more):
        return dict(line.split() for line in call("today", "--date", *more).lines)

    first, other = plan("2026-03-02"), plan("2026-03-02", "--player", "Ana", "--language", "de")
    assert list(first) == ["puzzles", "openings", "chapter", "daily", "game"]
    assert first == other
    assert first["daily"] != plan("2026-03-03")["daily"]
    assert any(line.split()[0] == first["daily"] for line in call("puzzles").lines)


@pytest.mark.parametrize("date", ["0001-01-01", "9999-12-31"])
def test_any_real_date_has_a_plan(call, date):
    assert call("today", "--date", date).lines[-1] == "game rival"


@pytest.mark.parametrize("date", ["tomorrow", "2026-02-30", "02/03/2026"])
def test_another_date_is_refused_with_an_example(call, date):
    done = call("today", "--date", date)
    assert (done.returncode, done.stdout) == (2, "")
    assert "such as 2026-03-01" in done.stderr
