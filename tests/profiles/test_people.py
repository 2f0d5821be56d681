from random import Random

import pytest
from samples import DRAW
from sessions import beat_a_naive_learner, begin, both_scores, history, play, remove_for_good

from game.database.people import GUEST, BadNameError, NameFault, Person
from game.practice.exercise import Verdict
from game.rules.position import Colour
from game.session import Session


@pytest.fixture
def relaunch(saves):
    def launch(running, name=None):
        running.close()
        session = Session(saves, Random(1), player_name=name)
        session.settle()
        return session

    return launch


def become(session, name):
    people = session.people
    person = next((each for each in people.everyone if each.name == name), None)
    people.switch_to(person or people.add(name))
    session.profile.puzzles.load()
    session.settle()
    return people.current


def belongings(session):
    session.profile.puzzles.load()
    games, resumable = history(session), session.profile.game_to_continue
    return (
        len(games),
        resumable and str(resumable.position),
        session.profile.learner.knowledge.state_count,
        session.profile.tally.lifetime("learner"),
        session.profile.puzzles.progress(2)[0],
    )


NOTHING, ANAS = (0, None, 0, (0, 0, 0), 0), (2, "44", 1, (1, 0, 0), 1)


@pytest.fixture
def ana(session):
    person = become(session, "Ana")
    beat_a_naive_learner(session)
    session.profile.puzzles.record(session.profile.puzzles.next_in(2), Verdict.SOLVED)
    begin(session, "hard", "44")
    return person


@pytest.fixture
def pair(session):
    """Ana, with Ben in the other seat."""
    ben, ana = become(session, "Ben"), become(session, "Ana")
    session.people.invite(ben)
    session.preferences.change(opponent="human")
    return ana, ben


def test_each_person_has_their_own_games_learner_tally_and_puzzles(session, ana, relaunch):
    for _ in range(2):
        assert (session.people.current.name, belongings(session)) == ("Ana", ANAS)
        become(session, "Player 1")
        assert belongings(session) == NOTHING
        assert session.profile.tally.since_launch() == (0, 0, 0)
        become(session, "Ana")
        session = relaunch(session)


def test_a_player_named_at_launch_does_not_become_the_default(session, ana, relaunch):
    session = relaunch(session, "Ben")
    assert (session.people.current.name, belongings(session)) == ("Ben", NOTHING)
    session = relaunch(session)
    assert [person.name for person in session.people.everyone] == ["Player 1", "Ana", "Ben"]
    assert session.people.current == ana


def test_a_new_name_keeps_everything(session, ana, relaunch):
    session.people.rename(ana, " ANA ")
    assert session.matches.current.game.seats.yellow.name == session.people.current.name == "ANA"
    session = relaunch(session)
    assert (session.people.current.name, belongings(session)) == ("ANA", ANAS)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("  \u200b", NameFault.EMPTY),
        ("a\tb", NameFault.NOT_ONE_LINE),
        ("a\udcff", NameFault.NOT_TEXT),
        ("JOSE\u0301", NameFault.TAKEN),
    ],
)
def test_a_bad_name_is_refused_and_changes_nothing(session, name, fault):
    people = session.people
    people.add("Jos\u00e9")
    for change in (people.add, lambda name: people.rename(people.current, name)):
        with pytest.raises(BadNameError) as refusal:
            change(name)
        assert refusal.value.fault is fault
    assert [person.name for person in people.everyone] == ["Player 1", "Jos\u00e9"]


def test_removing_a_person_takes_all_that_is_theirs_and_nothing_else(session, ana, relaunch):
    become(session, "Player 1")
    begin(session, "hard", "55")
    become(session, "Ana")
    begin(session, "learner", "121212").play(0)  # Its lesson and puzzles are still on their way.
    remove_for_good(session, ana)
    session.settle()
    remove_for_good(session, session.people.current)
    session = relaunch(session)
    assert [person.name for person in session.people.everyone] == ["Player 1"]
    assert belongings(session) == (1, "55", 0, (0, 0, 0), 0)
    become(session, "Ana")
    assert belongings(session) == NOTHING


def test_two_people_take_turns_to_start_and_keep_a_score_by_name(session, pair, relaunch):
    ana, ben = pair
    match, starters = session.matches.new_chosen_game(), []
    for moves in ("1212121", "71212121", DRAW):
        starters.append(match.game.seats.yellow)
        match = session.matches.rematch(play(session, match, moves))
    assert starters == [ana, ben, ana]
    assert session.matches.rematch(match).game.seats == (ben, ana), (
        "an empty board was nobody's turn"
    )
    assert both_scores(session.profile.tally, ben) == ((2, 0, 1), (2, 0, 1))
    assert both_scores(session.profile.tally, GUEST) == ((0, 0, 0), (0, 0, 0))
    assert session.profile.tally.lifetime("human") == (1, 1, 1)

    session = relaunch(session)
    assert session.matches.new_chosen_game().game.seats == (ben, ana)
    assert both_scores(session.profile.tally, ben) == ((0, 0, 0), (2, 0, 1))
    become(session, "Ben")
    assert (session.people.guest, len(history(session))) == (ana, 3)
    assert session.profile.tally.on_record(ana) == (0, 2, 1)


def test_a_guest_whose_tally_was_not_yet_read_has_the_game_once(session, pair, relaunch):
    session = relaunch(session)
    play(session, session.matches.new_chosen_game(), "1212121")
    become(session, "Ben")
    assert both_scores(session.profile.tally, pair[0]) == ((0, 1, 0), (0, 1, 0))


@pytest.mark.parametrize("leaving", [0, 1])
def test_a_shared_game_stays_with_whoever_is_left(session, pair, relaunch, leaving):
    play(session, session.matches.new_chosen_game(), "1212121")
    remove_for_good(session, pair[leaving])
    for _ in range(2):
        stays = become(session, pair[1 - leaving].name)
        (game,) = history(session)
        assert game.seats == ((GUEST, stays), (stays, GUEST))[leaving]
        assert both_scores(session.profile.tally, GUEST) == ((0, 0, 0), (0, 0, 0))
        session = relaunch(session)


def test_any_unfinished_game_can_be_taken_up(session, relaunch):
    for moves in ("11", "22", "33"):
        begin(session, "human", moves)
    assert session.matches.take_up(history(session)[0]) is session.matches.current
    session.matches.take_up(history(session)[2])
    session = relaunch(session)
    match = session.matches.take_up(session.profile.game_to_continue)
    assert str(play(session, match, "22334").position) == "1122334"
    assert [str(game.position) for game in history(session)] == ["33", "22", "1122334"]
    assert relaunch(session).profile.game_to_continue is None


def test_the_other_person_can_take_up_a_shared_game(session, pair):
    ana, ben = pair
    play(session, session.matches.new_chosen_game(), "121212")
    become(session, "Ben")
    match = play(session, session.matches.take_up(history(session)[0]), "1")
    assert match.game.seats.of(Colour.YELLOW) == ana
    become(session, "Ana")
    assert (session.profile.game_to_continue, len(history(session))) == (None, 1)
    assert both_scores(session.profile.tally, ben) == ((1, 0, 0), (1, 0, 0))


def test_people_added_by_another_copy_are_found(session, reopen):
    reopen("Ana").people.add_me()
    session.people.refresh()
    session.settle()
    assert [person.name for person in session.people.guests] == ["Ana", "Guest"]


def test_a_person_added_while_the_list_is_being_read_is_not_lost(session):
    session.people.refresh()
    session.people.add("Ana")
    session.settle()
    assert [person.name for person in session.people.everyone] == ["Player 1", "Ana"]


@pytest.mark.parametrize("change", ["another guest", "the guest takes over"])
def test_the_host_starts_the_first_game_of_a_new_pairing(session, pair, change):
    session.next_game.swap_starter()
    session.people.invite(pair[1])
    assert session.next_game.other_seat_starts
    session.people.invite(GUEST) if change == "another guest" else become(session, "Ben")
    assert session.matches.new_chosen_game().game.seats.yellow == session.people.current


def test_a_removed_players_games_do_not_join_the_score_against_guests(session, pair, relaunch):
    for guest in (pair[1], GUEST):
        session.people.invite(guest)
        play(session, begin(session, "human"), "1212121")
    session = relaunch(session)
    remove_for_good(session, pair[1])
    assert both_scores(session.profile.tally, GUEST) == ((0, 0, 0), (1, 0, 0))


def test_the_game_to_continue_shows_a_new_name(session, pair, relaunch):
    play(session, session.matches.new_chosen_game(), "44")
    session = relaunch(session)
    session.people.rename(pair[1], "Benjamin")
    assert [seat.name for seat in session.profile.game_to_continue.seats] == ["Ana", "Benjamin"]


def test_a_renamed_person_is_still_the_same_person(session, pair):
    session.people.rename(pair[1], "Benjamin")
    assert (session.people.guest, session.people.guest.name) == (pair[1], "Benjamin")


def test_a_game_with_the_same_moves_is_not_taken_for_the_one_in_progress(session):
    earlier, current = (begin(session, "human", "44") for _ in range(2))
    assert session.matches.take_up(history(session)[1]).game.origin == earlier.game.origin
    assert current.game.is_abandoned


def test_undoing_a_draw_takes_it_off_both_peoples_tallies(session, pair):
    ana, ben = pair
    play(session, session.matches.new_chosen_game(), DRAW).undo()
    session.settle()
    assert both_scores(session.profile.tally, ben) == ((0, 0, 0), (0, 0, 0))
    become(session, "Ben")
    assert both_scores(session.profile.tally, ana) == ((0, 0, 0), (0, 0, 0))


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("\u200b \u200b", NameFault.EMPTY),
        ("a\u2028b", NameFault.NOT_ONE_LINE),
        ("a\u2029b", NameFault.NOT_ONE_LINE),
    ],
)
def test_invisible_names_and_unicode_line_breaks_are_refused(name, fault):
    with pytest.raises(BadNameError) as refusal:
        Person.new(name)
    assert refusal.value.fault is fault


def test_a_removal_can_be_undone_with_nothing_lost(session, ana, relaunch):
    session.people.remove(ana)
    session.settle()
    assert (session.people.current.name, session.people.guests) == ("Player 1", [GUEST])
    assert not session.people.can_remove(session.people.current)
    with pytest.raises(BadNameError, match="until the game closes"):
        session.people.add("ana")
    session.people.undo_removal(ana)
    for _ in range(2):
        assert (become(session, "Ana"), belongings(session)) == (ana, ANAS)
        session = relaunch(session)


def test_a_removal_reaches_the_saves_only_as_the_game_closes(session, ana, saves):
    session.people.remove(ana)
    session.settle()
    as_if_killed = Session(saves, Random(1))
    assert (become(as_if_killed, "Ana"), belongings(as_if_killed)) == (ana, ANAS)
    assert session.close() is None
    assert not any(ana.name.encode() in file.read_bytes() for file in saves.iterdir())
