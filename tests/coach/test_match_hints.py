"""Help during a game, and the mark that it leaves."""

import pytest
from sessions import begin, history, play

from game.coach.match_hints import MatchHints
from game.engine.solver import Solver
from game.players.player import Judgement, Rating
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Cell, Colour
from game.rules.threats import Threat


def advised(session, match):
    hints = MatchHints(match, session.coach, lambda: session.settings)
    hints.look_ahead()
    session.settle()
    return hints


def test_looking_ahead_gives_nothing_away_and_leaves_no_mark(session):
    match = begin(session, "human", "12121")
    hints = advised(session, match)
    hints.look_ahead()
    assert session.coach.scores(match.position)
    assert (hints.is_asked, hints.hint(), hints.outcomes()) == (False, None, {})
    assert not match.game.used_hints


def test_a_hint_is_for_one_move_and_marks_the_saved_game(session):
    match = begin(session, "human", "12121")
    hints = advised(session, match)
    hints.ask()
    hints.look_ahead()
    session.settle()
    assert (hints.nudge().words, hints.hint()) == ("Your opponent is about to make four.", None)
    hints.ask()
    assert (hints.hint().move.column, hints.hint().kind, hints.nudge()) == (0, "block", None)
    play(session, match, "1")
    hints.look_ahead()
    session.settle()
    assert (hints.is_asked, hints.hint()) == (False, None)
    hints.ask()
    hints.look_ahead()
    session.settle()
    assert (bool(hints.nudge()), hints.hint()) == (True, None)
    assert [(game.used_hints, game.used_undo) for game in history(session)] == [(True, False)]


@pytest.mark.parametrize("presses", [1, 2])
def test_a_nudge_or_a_hint_marks_the_game_only_once_it_has_arrived(session, presses):
    match = begin(session, "human", "12121")
    hints = MatchHints(match, session.coach, lambda: session.settings)
    for _ in range(presses):
        hints.ask()
    hints.look_ahead()
    assert (hints.nudge(), hints.hint(), match.game.used_hints) == (None, None, False)
    for _scores_then_reason in range(2):
        hints.look_ahead()
        session.settle()
    assert hints.nudge() if presses == 1 else hints.hint()
    assert match.game.used_hints


def test_threats_count_as_help_only_under_the_games_own_switch(session):
    match = begin(session, "human", "12121")
    hints = MatchHints(match, session.coach, lambda: session.settings)
    session.preferences.change(study_threats=True)
    assert (hints.threats(match.position), match.game.used_hints) == (None, False)
    session.preferences.change(show_threats=True)
    assert hints.threats(match.position) == [Threat(Colour.YELLOW, Cell(0, 3))]
    assert match.game.used_hints


def test_outcomes_are_shown_when_switched_on_and_count_as_help(session):
    match = begin(session, "human", "121212")
    hints = advised(session, match)
    session.preferences.change(show_outcomes=True)
    outcomes = hints.outcomes()
    assert match.game.used_hints
    assert outcomes[0] == Rating(Judgement.WINS, 1)
    assert [outcomes[column] for column in range(2, 7)] == [Rating(Judgement.LOSES, 1)] * 5


@pytest.mark.parametrize("is_analysed", [False, True])
def test_there_is_no_help_on_the_computers_turn(session, is_analysed):
    session.preferences.change(show_outcomes=True)
    match = begin(session, "easy", "1212")
    match.pause()
    match.play(0)
    if is_analysed:
        session.coach.study([match.position])
        session.settle()
    hints = advised(session, match)
    hints.ask()
    assert (hints.nudge(), hints.outcomes(), match.game.used_hints) == (None, {}, False)
    assert bool(session.coach.scores(match.position)) == is_analysed


@pytest.mark.parametrize("opponent", ["perfect", "rival:30"])
def test_after_a_persons_thinking_time_the_reply_needs_no_score_searched(session, opponent):
    match = session.matches.new_game(
        Opponent.named(opponent), computer_starts=False, opening=parse_moves("445322113377")
    )
    advised(session, match)
    solver = session.equipment.solver
    with solver.budget(0):
        for column in match.position.legal_columns():
            reply = match.position.play(column)
            assert solver.column_scores(reply) == Solver().column_scores(reply)


def test_the_review_is_worked_out_while_the_game_goes_on(session):
    match = begin(session, "human", "44532211337")
    assert len(session.profile.review(match.game).unanswered) == 11
    advised(session, match)
    assert session.profile.review(match.game).unanswered == []
    assert not session.coach.scores(match.position.play(3))


def test_looking_ahead_gives_way_to_the_opponents_move(session):
    match = begin(session, "perfect", "4453")
    asked_at, hints = match.position, MatchHints(match, session.coach, lambda: session.settings)
    hints.look_ahead()
    match.play(0)
    hints.look_ahead()
    session.settle()
    assert match.position.ply == asked_at.ply + 2
    assert not session.coach.scores(asked_at.play(6))
