"""Trophies and accuracy, which follow from the saved games."""

from random import Random

import oracle
import pytest
from samples import DRAW, OPEN_THREE_WIN, random_game
from sessions import begin, history, play, play_to_the_end, report, win_against
from stored import a_game, execute, write_version

from game.database.database import SAVES_FILE
from game.play.game import Assessment, PastGame
from game.practice.chapters import Chapter
from game.profiles.trophies import Trophy, earners
from game.rules.position import Colour
from game.session import Session

WIN, LOSS = "1212121", "71212121"


def trophies(*games, assessment=None):
    past = [
        PastGame(n, n, str(x.position), x.computer, x.host_colour, x.outcome, assessment)
        for n, x in enumerate(games)
    ]
    return {trophy for trophy in Trophy if any(earners(trophy, past))}


def launched(saves):
    session = Session(saves, Random(1))
    report(session)
    return session


def assess_all(session):
    while report(session).unassessed:
        session.profile.progress.assess_old_games(session.coach)
        session.settle()


@pytest.mark.parametrize(
    ("opponent", "expected"),
    [
        ("easy", {Trophy.EASY}),
        ("normal", {Trophy.NORMAL}),
        ("hard", {Trophy.HARD}),
        ("hard:12", {Trophy.HARD}),
        ("hard:7", set()),
        ("perfect", set()),
        ("learner", {Trophy.LEARNER}),
        ("rival:14", {Trophy.RIVAL}),
        ("rival:15", {Trophy.RIVAL, Trophy.CLIMBER}),
        ("rival:25", {Trophy.RIVAL, Trophy.CLIMBER, Trophy.SUMMIT}),
    ],
)
def test_a_win_over_each_level_has_its_trophy_and_a_loss_or_a_draw_has_none(opponent, expected):
    assert trophies(a_game(WIN, opponent)) == expected
    assert trophies(a_game(LOSS, opponent), a_game(DRAW, opponent)) == set()


def test_the_trophies_for_threats_agree_with_a_plain_grid():
    random, seen = Random(1), []
    for position in filter(lambda each: each.winner, (random_game(random) for _ in range(600))):
        *earlier, block, last = position.moves
        grid = oracle.grid_after(earlier)
        fours = oracle.winning_columns(grid, oracle.waiter(grid))
        was_helpless = not oracle.winning_columns(grid, oracle.mover(grid))
        won = trophies(a_game(str(position), colour=position.winner))
        assert (Trophy.DOUBLE_THREAT in won) == (was_helpless and len(fours) > 1)
        assert (Trophy.STACKED_THREATS in won) == (was_helpless and last == block in fours)
        seen += won
    assert min(map(seen.count, (Trophy.DOUBLE_THREAT, Trophy.STACKED_THREATS))) >= 1


def test_a_streak_takes_five_wins_with_nothing_between():
    def has_streak(*games):
        return Trophy.STREAK in trophies(*map(a_game, games))

    assert has_streak(LOSS, *[WIN] * 5)
    assert not has_streak(*[WIN] * 4, DRAW, *[WIN] * 4)


@pytest.mark.parametrize(
    ("moves", "colour", "blunders", "is_clean"),
    [
        (DRAW, Colour.YELLOW, 0, True),
        (DRAW, Colour.YELLOW, 1, False),
        (WIN, Colour.YELLOW, 0, False),
        ("211131416572345677654327654322345677654321", Colour.YELLOW, 0, False),
        ("211131416572345677654327654322345677654321", Colour.RED, 0, True),
    ],
)
def test_a_clean_sheet_takes_a_long_game_with_no_blunder_that_was_not_lost(
    moves, colour, blunders, is_clean
):
    won = trophies(a_game(moves, colour=colour), assessment=Assessment(90, blunders))
    assert (Trophy.NO_BLUNDER in won) == is_clean


@pytest.mark.parametrize(
    "aid",
    [
        {"used_hints": True},
        {"used_undo": True},
        {"is_practice": True},
        {"is_mixed": True},
        {"preset_moves": 2},
    ],
)
def test_only_unaided_whole_games_count(reopen, saves, aid):
    reopen().games.save(a_game(WIN, "easy", **aid))
    reopen().games.save(a_game(WIN, "normal"))
    assert [*report(launched(saves)).trophies] == [Trophy.NORMAL]


def test_a_trophy_is_news_once_and_belongs_to_the_first_game_that_earned_it(session, saves):
    first, second = (win_against(session, "easy").game for _ in range(2))
    for progress in (session.profile.progress, launched(saves).profile.progress):
        assert Trophy.EASY in progress.trophies_won_by(first)
        assert Trophy.EASY not in progress.trophies_won_by(second)


def lose_after(session, columns):
    match = play(session, begin(session, "perfect"), columns)
    return play_to_the_end(session, match, min).game


def test_a_game_with_no_decision_in_it_has_no_accuracy_and_is_not_assessed_again(session, saves):
    play_to_the_end(session, begin(session, "perfect", computer_starts=True), max)
    for each in (session, launched(saves)):
        assert (report(each).accuracies, report(each).unassessed) == ([], 0)


def test_the_commonest_mistake_is_counted_by_recent_games_and_kept(reopen, saves):
    assert report(launched(saves)).commonest_mistake is None
    for moves in (*["1212127372"] * 7, *["41713171"] * 6, *[OPEN_THREE_WIN] * 4):
        reopen().games.save(a_game(moves, "easy"))
    assess_all(launched(saves))
    assert report(launched(saves)).commonest_mistake == (Chapter.BLOCKING, 6, 10)


def test_accuracy_is_the_reviews_and_is_kept(session, saves):
    game = lose_after(session, "4")
    expected = session.profile.review(game).key_moves(Colour.YELLOW).accuracy
    assert 0 < expected < 100
    assert report(session).accuracies == report(launched(saves)).accuracies == [expected]


def test_games_from_a_version_1_file_bring_trophies_and_accuracy(saves):
    write_version(saves, 1)
    session = launched(saves)
    won = {trophy: str(game.position) for trophy, game in report(session).trophies.items()}
    assert won == {Trophy.LEARNER: OPEN_THREE_WIN, Trophy.DOUBLE_THREAT: OPEN_THREE_WIN}
    assert report(session).accuracies == []
    assess_all(session)
    assert len(report(session).accuracies) >= 2
    assert report(launched(saves)).accuracies == report(session).accuracies


def test_an_old_game_takes_the_clean_sheet_from_a_newer_one(session, saves):
    games = [win_against(session, "normal").game for _ in range(2)]
    execute(saves, "UPDATE games SET accuracy = 'damaged'")
    later = launched(saves)
    assert Trophy.NO_BLUNDER not in report(later).trophies
    assess_all(later)
    assert report(later).trophies[Trophy.NO_BLUNDER].stamp == games[0].stamp


def test_undoing_out_of_a_draw_takes_it_out_of_the_progress(session, reopen):
    game = a_game(DRAW[:-1], "easy", Colour.RED)
    match = play(session, session.matches.take_up(game), DRAW[-1])
    assert len(report(session).accuracies) == 1
    match.undo()
    assert report(session).accuracies == []


def test_another_player_starts_with_an_empty_cabinet(session):
    win_against(session, "easy")
    session.people.switch_to(session.people.add("Ana"))
    session.settle()
    assert (report(session).trophies, report(session).accuracies) == ({}, [])


@pytest.mark.parametrize("is_genuine", [True, False])
def test_an_old_win_over_perfect_counts_only_if_its_moves_were_perfects(session, saves, is_genuine):
    moves = str(win_against(session, "perfect").position) if is_genuine else WIN
    assert (Trophy.PERFECT in report(session).trophies) == is_genuine
    (saves / SAVES_FILE).unlink()
    write_version(saves, 1)
    execute(saves, f"UPDATE games SET moves = '{moves}', opponent = 'perfect' WHERE id = 2")
    later = launched(saves)
    assert Trophy.PERFECT not in report(later).trophies
    assess_all(later)
    for each in (later, launched(saves)):
        assert (Trophy.PERFECT in report(each).trophies) == is_genuine
        assert each.profile.tally.lifetime("perfect").won == is_genuine


def test_a_win_over_perfect_that_version_2_assessed_is_checked_too(saves):
    write_version(saves, "2-played")
    execute(saves, "UPDATE games SET opponent = 'perfect' WHERE opponent = 'learner'")
    session = launched(saves)
    assess_all(session)
    assert Trophy.PERFECT not in report(session).trophies
    assert len(history(session)) == 6
