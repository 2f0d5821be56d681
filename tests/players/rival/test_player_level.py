"""Rival finding a person's level."""

from random import Random

import pytest
from sessions import begin, lose_to, play, play_to_the_end, win_against

from game.play.game_text import why_level_stays
from game.players.roster import RIVAL, Opponent
from game.rules.size import STANDARD
from game.session import Session


def relaunched(saves):
    """Before any worker has run, as `--opponent rival` finds it."""
    return Session(saves, Random(2))


def test_it_goes_up_after_a_win_and_down_after_a_loss_and_is_there_at_the_next_launch(
    session, saves
):
    first = win_against(session, "rival")
    assert str(first.game.computer) == "rival:5"
    assert session.profile.levels[STANDARD].climb_by(first.game.stamp) == (5, 10)
    second = play_to_the_end(session, session.matches.rematch(first), max)
    assert str(second.game.computer) == "rival:10"
    assert session.profile.levels[STANDARD].climb_by(lose_to(session, "rival").game.stamp) == (
        15,
        11,
    )
    later = relaunched(saves)
    assert (
        str(later.matches.new_game(Opponent.named("rival"), computer_starts=True).game.computer)
        == "rival:11"
    )
    later.settle()
    assert later.profile.levels[STANDARD].strengths == [5, 10, 15, 11]


def hinted(session):
    match = begin(session, "rival")
    match.note_hint()
    return match


def undone(session):
    match = play(session, begin(session, "rival"), "4")
    match.undo()
    return match


def taken_over(session):
    match = play(session, begin(session, "easy"), "4")
    match.change_opponent(session.next_game.as_set(RIVAL))
    return match


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (hinted, "help from the coach"),
        (undone, "you used undo"),
        (taken_over, "New opponent"),
        (lambda session: begin(session, "rival", "44"), "the board was set up"),
        (lambda session: begin(session, "rival:5"), "you picked this one"),
    ],
)
def test_some_games_do_not_move_it_and_the_player_is_told_why(session, saves, start, cause):
    match = start(session)
    assert cause in why_level_stays(match.game)
    game = play_to_the_end(session, match, max).game
    assert game.is_won_here
    assert cause in why_level_stays(game)
    assert session.profile.levels[STANDARD].climb_by(game.stamp) is None
    assert (
        session.profile.levels[STANDARD].strengths
        == relaunched(saves).profile.levels[STANDARD].strengths
        == [5]
    )


def test_handing_a_game_to_another_opponent_does_not_move_it(session):
    match = play(session, begin(session, "rival"), "4")
    match.change_opponent(Opponent.named("easy"))
    game = play_to_the_end(session, match, max).game
    assert "your level and record stay put" in why_level_stays(game)
    assert session.profile.levels[STANDARD].strengths == [5]


def test_a_continued_game_keeps_its_level_and_still_counts(session, saves):
    play(session, begin(session, "rival"), "4")
    later = relaunched(saves)
    match = later.matches.take_up(later.profile.game_to_continue)
    assert (str(match.game.computer), why_level_stays(match.game)) == ("rival:5", "")
    play_to_the_end(later, match, max)
    assert later.profile.levels[STANDARD].strength == 10


def test_each_player_has_a_level_of_their_own(session):
    people = session.people
    first = people.current
    win_against(session, "rival")
    people.switch_to(people.add("Ana"))
    session.settle()
    assert session.profile.levels[STANDARD].strength == 5
    people.switch_to(first)
    assert session.profile.levels[STANDARD].strength == 10


def test_a_picked_level_is_kept_among_the_settings(session, saves):
    for name in ("rival:12", "rival"):
        session.next_game.choose(Opponent.named(name))
        session.settle()
        chosen = relaunched(saves).next_game.opponent
        assert (chosen.adapts, chosen.strength) == ((False, 12) if ":" in name else (True, 5))
