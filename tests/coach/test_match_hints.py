"""Help during a game, and the mark that it leaves."""

import pytest
from sessions import begin, history, play

from game.engine.solver import Solver
from game.players.ratings import Judgement, Rating
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Cell, Colour
from game.rules.threats import Threat


def advised(session, match):
    adviser = session.adviser(match)
    adviser.look_ahead()
    session.settle()
    return adviser


def test_looking_ahead_gives_nothing_away_and_leaves_no_mark(session):
    match = begin(session, "human", "12121")
    adviser = advised(session, match)
    adviser.look_ahead()
    assert session.analyst.scores(match.position)
    assert (adviser.is_asked, adviser.hint(), adviser.outcomes()) == (False, None, {})
    assert not match.game.used_hints


def test_a_hint_is_for_one_move_and_marks_the_saved_game(session):
    match = begin(session, "human", "12121")
    adviser = advised(session, match)
    adviser.ask()
    adviser.look_ahead()
    session.settle()
    assert (adviser.hint().move.column, adviser.hint().kind) == (0, "block")
    play(session, match, "1")
    adviser.look_ahead()
    session.settle()
    assert (adviser.is_asked, adviser.hint()) == (False, None)
    assert [(game.used_hints, game.used_undo) for game in history(session)] == [(True, False)]


def test_a_hint_marks_the_game_only_once_it_has_arrived(session):
    match = begin(session, "human", "12121")
    adviser = session.adviser(match)
    adviser.ask()
    adviser.look_ahead()
    assert (adviser.is_asked, adviser.hint(), match.game.used_hints) == (True, None, False)
    for _scores_then_reason in range(2):
        adviser.look_ahead()
        session.settle()
    assert (adviser.hint().move.column, match.game.used_hints) == (0, True)


def test_threats_count_as_help_only_under_the_games_own_switch(session):
    match = begin(session, "human", "12121")
    adviser = session.adviser(match)
    session.change_settings(study_threats=True)
    assert (adviser.threats(match.position), match.game.used_hints) == (None, False)
    session.change_settings(show_threats=True)
    assert adviser.threats(match.position) == [Threat(Colour.YELLOW, Cell(0, 3))]
    assert match.game.used_hints


def test_outcomes_are_shown_when_switched_on_and_count_as_help(session):
    match = begin(session, "human", "121212")
    adviser = advised(session, match)
    session.change_settings(show_outcomes=True)
    outcomes = adviser.outcomes()
    assert match.game.used_hints
    assert outcomes[0] == Rating(Judgement.WINS, 1)
    assert [outcomes[column] for column in range(2, 7)] == [Rating(Judgement.LOSES, 1)] * 5


@pytest.mark.parametrize("is_analysed", [False, True])
def test_there_is_no_help_on_the_computers_turn(session, is_analysed):
    session.change_settings(show_outcomes=True)
    match = begin(session, "easy", "1212")
    match.pause()
    match.play(0)
    if is_analysed:
        session.analyst.study([match.position])
        session.settle()
    adviser = advised(session, match)
    adviser.ask()
    assert (adviser.hint(), adviser.outcomes(), match.game.used_hints) == (None, {}, False)
    assert bool(session.analyst.scores(match.position)) == is_analysed


@pytest.mark.parametrize("opponent", ["perfect", "rival:30"])
def test_after_a_persons_thinking_time_the_reply_needs_no_score_searched(session, opponent):
    match = session.new_game(
        Opponent.named(opponent), computer_starts=False, opening=parse_moves("445322113377")
    )
    advised(session, match)
    solver = session.computer.equipment.solver
    with solver.budget(0):
        for column in match.position.legal_columns():
            reply = match.position.play(column)
            assert solver.column_scores(reply) == Solver().column_scores(reply)


def test_the_review_is_worked_out_while_the_game_goes_on(session):
    match = begin(session, "human", "44532211337")
    assert len(session.review(match.game).unanswered) == 11
    advised(session, match)
    assert session.review(match.game).unanswered == []
    assert not session.analyst.scores(match.position.play(3))


def test_looking_ahead_gives_way_to_the_opponents_move(session):
    match = begin(session, "perfect", "4453")
    asked_at, adviser = match.position, session.adviser(match)
    adviser.look_ahead()
    match.play(0)
    adviser.look_ahead()
    session.settle()
    assert match.position.ply == asked_at.ply + 2
    assert not session.analyst.scores(asked_at.play(6))
