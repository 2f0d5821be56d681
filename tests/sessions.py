"""Playing through a session, without a window."""

import pytest

from game.players import equipment
from game.players.roster import Opponent
from game.rules.columns import playable_scores
from game.rules.notation import parse_moves


@pytest.fixture(autouse=True)
def shared_set_up(monkeypatch, solver):
    """For a conftest to import. Its sessions share one solver."""
    monkeypatch.setattr(equipment, "load_solver", lambda *_arguments, **_options: solver)


def begin(session, opponent, moves="-", *, computer_starts=False):
    chosen = None if opponent == "human" else Opponent.named(opponent)
    match = session.matches.new_game(
        chosen, computer_starts=computer_starts, opening=parse_moves(moves)
    )
    match.resume()
    session.settle()
    return match


def play(session, match, columns):
    """The people's moves, counted from 1."""
    match.resume()
    for digit in columns:
        assert match.play(int(digit) - 1), f"{digit} cannot be played after {match.position}"
        session.settle()
    return match


def beat_a_naive_learner(session):
    match = play(session, begin(session, "learner"), "11411")
    assert match.game.is_learner_loss
    return match


def history(session):
    session.profile.history.read_page(0)
    session.settle()
    return session.profile.history.games


def play_to_the_end(session, match, pick):
    """`pick` is max or min, of the columns' exact scores."""
    match.resume()
    session.settle()
    while not match.position.is_over:
        scores = playable_scores(session.equipment.solver.column_scores(match.position))
        play(session, match, str(pick(scores, key=scores.get) + 1))
    return match


def win_against(session, opponent):
    match = play_to_the_end(session, begin(session, opponent), max)
    assert match.game.is_won_here
    return match


def lose_to(session, opponent):
    match = play_to_the_end(session, begin(session, opponent), min)
    assert match.position.winner is match.game.host_colour.other
    return match


def report(session):
    session.profile.progress.refresh()
    session.settle()
    return session.profile.progress.report


def remove_for_good(session, person):
    session.people.remove(person)
    session.people.finish_removals()


def both_scores(tally, seat, *, helped=False):
    return tally.since_launch(seat, helped=helped), tally.on_record(seat, helped=helped)
