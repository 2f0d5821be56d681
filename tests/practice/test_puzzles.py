from random import Random

import pytest
from sessions import begin, play

from game import paths
from game.coach.reasons.explainer import Explainer
from game.players.roster import Opponent
from game.practice.exercise import Exercise, Goal, Remark, Stage, Verdict
from game.practice.exercise_text import feedback
from game.practice.puzzle_selector import DEFENCES, OWN, THEMES, PuzzleRun
from game.practice.puzzles import Puzzle, read_shipped
from game.rules.columns import best_columns
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.session import Session

SHIPPED = read_shipped()


@pytest.fixture
def attempt(session):
    """Plays columns in an exercise, letting the computer answer each."""

    def play(exercise, *columns):
        exercise.resume()
        for column in columns:
            exercise.play(column)
            session.settle()
        return exercise.stage

    return play


def selector_of(session):
    session.profile.puzzles.load()
    session.settle()
    return session.profile.puzzles


def test_a_puzzles_answer_has_a_reason_that_fits_its_theme(solver):
    for puzzle in Random(1).sample([each for each in SHIPPED if each.wins_in], 150):
        why = Explainer(solver).hint(puzzle.position, solver.column_scores(puzzle.position))
        assert why.kind != "none"
        if why.kind in ("four", "open-three", "double", "stacked", "chain"):
            assert puzzle.theme is why.idea


def test_either_fastest_win_solves_a_puzzle(session, attempt):
    for first in (1, 4):
        verdicts = []
        exercise = Exercise(
            parse_moves("4433"), session.coach, goal=Goal.FASTEST_WIN, on_verdict=verdicts.append
        )
        assert attempt(exercise, first) is Stage.LOOKING
        win = exercise.position.winning_columns(exercise.position.mover)[0]
        assert attempt(exercise, win) is Stage.SOLVED
        assert verdicts == [Verdict.SOLVED]


def test_a_slower_win_is_called_that_and_can_be_retried_unmarked(session, attempt):
    verdicts, start = [], parse_moves("443355")
    exercise = Exercise(start, session.coach, goal=Goal.FASTEST_WIN, on_verdict=verdicts.append)
    assert attempt(exercise, 3) is Stage.NOT_BEST
    assert exercise.last_try.remark.heading == "A slower win"
    exercise.retry()
    assert attempt(exercise, 1) is Stage.SOLVED
    assert verdicts == [Verdict.SOLVED]


def test_a_second_try_accepts_any_move_that_keeps_the_outcome(session, attempt):
    exercise = Exercise(parse_moves("443355"), session.coach, goal=Goal.KEEP_THE_RESULT)
    assert attempt(exercise, 3) is Stage.SOLVED


def test_a_wrong_move_is_played_out_and_counts_once(session, attempt):
    verdicts, start = [], parse_moves("717141")
    exercise = Exercise(start, session.coach, goal=Goal.KEEP_THE_RESULT, on_verdict=verdicts.append)
    assert attempt(exercise, 3) is Stage.FAILED
    assert exercise.position.winner is exercise.start.mover.other
    exercise.retry()
    assert attempt(exercise, 0) is Stage.SOLVED
    assert verdicts == [Verdict.FAILED]


def test_a_failed_puzzle_comes_back_and_progress_is_saved(session, saves):
    selector, seen = selector_of(session), []
    for is_solved in (False, True, True, True, True):
        seen.append(selector.next_in(3))
        selector.record(seen[-1], Verdict(is_solved))
    assert seen[4] == seen[0]
    assert len(set(seen)) == 4
    session.settle()
    later = selector_of(Session(saves, Random(1)))
    assert (later.progress(3)[0], later.streak, later.best_streak) == (4, 4, 4)
    assert later.next_in(3) not in seen


def test_a_missed_win_becomes_a_puzzle_of_ones_own(session, saves):
    opening = parse_moves("1212127")
    match = session.matches.new_game(
        Opponent.named("normal"), computer_starts=False, opening=opening
    )
    match.resume()
    session.settle()
    assert match.position.winner
    selector = selector_of(Session(saves, Random(1)))
    own = selector.mistakes_due()
    assert ("121212", 1) in {(str(puzzle.position), puzzle.wins_in) for puzzle in own}


def answer(exercise):
    why = exercise.why() if exercise.is_answer_shown else None
    return why.move.column if why else None


def running(session, moves, **options):
    exercise = Exercise(parse_moves(moves), session.coach, **{"goal": Goal.FASTEST_WIN} | options)
    exercise.resume()
    return exercise


def tried(session, exercise, column):
    assert exercise.play(column)
    session.settle()
    return exercise.stage


def solve(session, exercise):
    while exercise.stage is Stage.LOOKING:
        session.settle()
        tried(session, exercise, best_columns(session.coach.scores(exercise.position))[0])


def opened(session, number):
    run = PuzzleRun(session.profile.puzzles, session.coach, number)
    run.resume()
    session.settle()
    return run


def test_when_every_move_loses_only_the_longest_defence_will_do(session):
    verdicts = []
    exercise = running(session, "41414", goal=Goal.KEEP_THE_RESULT, on_verdict=verdicts.append)
    assert tried(session, exercise, 0) is Stage.NOT_BEST
    assert (exercise.last_try.remark, verdicts) == (Remark.LOSES_SOONER, [])
    assert exercise.last_try.remark.heading == "You can last longer"
    assert "Yellow wins in 1 move" in feedback(exercise.last_try)
    assert (str(exercise.position), str(exercise.place_to_play_on)) == ("414141", "41414")
    exercise.retry()
    assert exercise.last_try is None
    assert tried(session, exercise, 3) is Stage.SOLVED
    assert (exercise.last_try.remark, verdicts) == (Remark.BEST, [Verdict.SOLVED])
    assert str(exercise.place_to_play_on) == "414144"


def test_a_running_exercise_judges_and_replies_once_its_scores_are_in(session):
    exercise = running(session, "4433")
    assert not exercise.is_waiting
    exercise.play(1)
    assert (exercise.is_waiting, exercise.last_try) == (True, None)
    session.settle()
    assert (exercise.is_waiting, exercise.is_players_turn) == (False, True)
    assert (exercise.position.ply, exercise.last_try.remark) == (6, Remark.RIGHT_SO_FAR)
    tried(session, exercise, exercise.position.winning_columns(Colour.YELLOW)[0])
    assert (exercise.last_try.remark, exercise.place_to_play_on) == (
        Remark.FINISHED,
        exercise.start,
    )
    exercise.retry()
    assert exercise.position == exercise.start


def test_a_paused_exercise_makes_no_reply_until_it_is_resumed(session):
    exercise = running(session, "4433")
    session.settle()
    exercise.play(1)
    exercise.pause()
    session.settle()
    assert (str(exercise.position), exercise.play(0)) == ("44332", False)
    exercise.resume()
    assert (exercise.position.ply, exercise.is_players_turn) == (6, True)


def test_a_retry_goes_back_only_to_the_move_that_was_wrong(session):
    exercise = running(session, "4433")
    tried(session, exercise, 1)
    asked = exercise.position
    assert tried(session, exercise, 6) is not Stage.SOLVED
    exercise.retry()
    assert (exercise.position, exercise.stage) == (asked, Stage.LOOKING)


def test_a_full_column_is_not_a_try(session):
    exercise = running(session, "444444")
    assert (exercise.play(3), exercise.is_waiting) == (False, False)


def test_seeing_the_answer_counts_as_a_failure(session):
    verdicts = []
    exercise = running(session, "121212", on_verdict=verdicts.append)
    exercise.show_answer()
    assert (exercise.is_waiting, answer(exercise)) == (True, None)
    session.settle()
    assert (exercise.is_waiting, answer(exercise)) == (False, 0)
    assert tried(session, exercise, 0) is Stage.SOLVED
    assert (exercise.is_answer_shown, verdicts) == (False, [Verdict.FAILED])


def test_the_answer_to_a_wrong_move_is_shown_on_the_board_before_it(session):
    exercise = running(session, "121212")
    session.settle()
    assert answer(exercise) is None
    assert tried(session, exercise, 6) is Stage.FAILED
    exercise.show_answer()
    session.settle()
    assert (exercise.position, answer(exercise)) == (exercise.start, 0)
    exercise.retry()
    assert answer(exercise) is None


@pytest.mark.parametrize(("asked", "given"), [(3, 3), (DEFENCES, 0)])
def test_a_run_begins_once_the_puzzles_are_read_and_records_a_whole_solution(session, asked, given):
    run = PuzzleRun(session.profile.puzzles, session.coach, asked)
    run.resume()
    assert (run.puzzle, run.will_come_back, run.is_returning) == (None, False, False)
    session.settle()
    first = run.puzzle
    assert (first.wins_in, run.exercise.position) == (given, first.position)
    solve(session, run.exercise)
    assert (run.will_come_back, run.selector.progress(asked)[0]) == (False, 1)
    run.next()
    assert run.puzzle != first
    run.change_set(4)
    assert (run.chosen, run.puzzle.wins_in, run.is_returning) == (4, 4, False)


def test_a_puzzle_solved_with_help_comes_back_after_three_others(session):
    run = opened(session, 2)
    first = run.puzzle
    run.exercise.show_answer()
    assert (run.will_come_back, run.selector.streak) == (False, 0)
    solve(session, run.exercise)
    assert run.will_come_back
    for _ in range(3):
        run.next()
        assert not run.is_returning
        solve(session, run.exercise)
    run.next()
    assert (run.puzzle, run.is_returning) == (first, True)


def test_skipping_goes_through_a_whole_set_and_counts_for_nothing(session):
    run, seen = opened(session, 1), []
    size = sum(each.wins_in == 1 for each in SHIPPED)
    for _ in range(size):
        seen.append(run.puzzle)
        run.skip()
    assert (len(set(seen)), run.puzzle) == (size, seen[0])
    assert (run.selector.progress(1), run.selector.streak, run.selector.best_streak) == (
        (0, size),
        0,
        0,
    )


def test_an_empty_set_begins_with_its_first_puzzle_and_a_draw_needs_one_move(session):
    run, puzzle = opened(session, OWN), Puzzle(parse_moves("717141"), wins_in=0)
    assert run.puzzle is None
    session.profile.puzzles.add_own([puzzle])
    assert tried(session, run.exercise, 0) is Stage.SOLVED
    run.next()
    assert run.puzzle == puzzle


def test_a_draw_will_do_where_the_task_is_not_to_lose(session):
    run = opened(session, OWN)
    session.profile.puzzles.add_own([Puzzle(parse_moves("4434764"), wins_in=0)])
    assert tried(session, run.exercise, 4) is Stage.SOLVED
    assert run.exercise.last_try.move.score == 0 < run.exercise.last_try.move.best_score


def test_a_wrong_try_at_a_quick_win_shows_only_why_it_does_not_win(session):
    long_losses = 0
    for puzzle in [each for each in SHIPPED if each.wins_in == 2][:15]:
        for column in {*puzzle.position.legal_columns()} - {int(puzzle.answers) - 1}:
            exercise = running(session, str(puzzle.position))
            if tried(session, exercise, column) is Stage.FAILED:
                move = exercise.last_try.move
                is_long = move.score == 0 or move.moves_left > 2
                assert exercise.position.ply - move.ply == (
                    1 if is_long else 2 * move.moves_left - 1
                )
                assert feedback(exercise.last_try, exercise.why()).count(".") >= 2
                long_losses += is_long and move.score < 0
    assert long_losses > 10


@pytest.mark.parametrize("theme", THEMES[:4], ids=lambda theme: theme.value)
def test_a_theme_can_be_chosen_and_success_names_it(session, theme):
    run = opened(session, theme)
    assert run.puzzle.theme is theme
    solve(session, run.exercise)
    names = ("an open three", "a double threat", "stacked threats", "a forcing chain")
    assert names[THEMES.index(theme)] in feedback(run.exercise.last_try)
    assert run.selector.progress(theme)[0] == run.selector.progress(run.puzzle.wins_in)[0] == 1


def test_a_paused_run_stays_as_it_is_until_it_is_resumed(session):
    run = opened(session, OWN)
    run.pause()
    session.profile.puzzles.add_own(
        [Puzzle(parse_moves("4433"), 2), Puzzle(parse_moves("121212"), 1)]
    )
    assert run.puzzle is None
    run.resume()
    run.exercise.play(1)
    run.pause()
    session.settle()
    assert str(run.exercise.position) == "4433"
    run.resume()
    session.settle()
    assert (run.puzzle.wins_in, run.exercise.position.ply) == (2, 6)


def test_a_new_puzzle_comes_before_a_fresh_failure_and_that_before_a_solved_one(session):
    selector = selector_of(session)
    solved, failed, new = (Puzzle(parse_moves(moves), 0) for moves in ("1", "2", "3"))
    selector.add_own([solved, failed, new])
    selector.record(solved, Verdict.SOLVED)
    selector.record(failed, Verdict.FAILED)
    assert selector.next_in(OWN) == new
    selector.record(new, Verdict.SOLVED)
    assert selector.next_in(OWN) == failed


def test_a_failure_ends_the_streak_but_not_the_best_one(session):
    selector, streaks = selector_of(session), []
    for is_solved in (True, True, False, False, False, True):
        selector.record(selector.next_in(2), Verdict(is_solved))
        streaks.append((selector.streak, selector.best_streak))
    assert streaks == [(1, 1), (2, 2), (0, 2), (0, 2), (0, 2), (1, 2)]


@pytest.mark.parametrize("content", [b"# nothing\n", b"4433 2\n", b"99 1 2\n", b"\xff"])
def test_a_damaged_puzzle_file_is_told_of_and_ones_own_puzzles_remain(
    session, reopen, monkeypatch, content
):
    reopen().puzzles.add_own([Puzzle(parse_moves("4433"), 2)])
    monkeypatch.setattr(paths, "read_asset", {"puzzles.txt": content}.get)
    selector = selector_of(session)
    assert "assets/puzzles.txt is damaged" in session.notices.current
    assert (selector.next_in(2), selector.progress(OWN)) == (None, (0, 1))


@pytest.mark.parametrize(
    ("opponent", "moves", "last"), [("normal", "12121273", "1"), ("human", "121212", "72")]
)
def test_only_ones_own_mistakes_against_the_computer_become_puzzles(session, opponent, moves, last):
    play(session, begin(session, opponent, moves), last)
    movers = {puzzle.position.mover for puzzle in selector_of(session).mistakes_due()}
    assert movers == ({Colour.YELLOW} if opponent == "normal" else set())


def test_each_games_puzzles_join_the_earlier_ones(session, reopen):
    selector, puzzles = (
        selector_of(session),
        [Puzzle(parse_moves(moves), 0) for moves in ("1", "2")],
    )
    selector.add_own(puzzles[:1])
    selector.add_own(puzzles)
    session.settle()
    assert (selector.progress(OWN), reopen().puzzles.own()) == ((0, 2), puzzles)


def test_a_nudge_comes_before_the_answer(session):
    verdicts = []
    exercise = running(session, "121212", on_verdict=verdicts.append)
    exercise.ask_for_help()
    session.settle()
    assert (exercise.nudge().words, exercise.advised_columns) == (
        "You can make four right now.",
        (),
    )
    assert tried(session, exercise, 0) is Stage.SOLVED
    assert verdicts == [Verdict.NUDGED]
    exercise.retry()
    exercise.ask_for_help()
    exercise.ask_for_help()
    assert (exercise.nudge(), exercise.advised_columns) == (None, (0,))


def test_the_rating_follows_first_tries_at_shipped_puzzles_and_is_the_same_after_a_restart(
    session, saves
):
    selector, own = selector_of(session), Puzzle(parse_moves("4433"), 2)
    ratings = [selector.rating.level]
    for verdict in (Verdict.SOLVED, Verdict.FAILED, Verdict.NUDGED, Verdict.SOLVED):
        puzzle = selector.next_rated()
        assert abs(puzzle.level - selector.rating.level) < 1
        selector.record(puzzle, verdict)
        ratings.append(selector.rating.level)
    assert ratings[0] < ratings[1] > ratings[2]
    selector.add_own([own])
    for again in (puzzle, own):
        selector.record(again, Verdict.FAILED)
    session.settle()
    assert selector.rating == selector_of(Session(saves, Random(1))).rating == (ratings[-1], 4)


def test_a_solution_after_a_nudge_never_lowers_the_rating(session):
    selector = selector_of(session)
    before = selector.rating.level
    selector.record(selector.next_rated(), Verdict.NUDGED)
    assert selector.rating == (before, 1)


def test_no_nudge_for_a_win_talks_of_defending(session):
    for moves in ("4333245443465", "651544233554454", "2333637335446141"):
        exercise = running(session, moves)
        exercise.ask_for_help()
        session.settle()
        assert best_columns(session.coach.scores(exercise.start))[0] in exercise.nudge().columns


def test_making_ones_own_mistake_again_does_not_put_it_right(session):
    verdicts = []
    exercise = Puzzle(parse_moves("443355"), 1).exercise(session.coach, verdicts.append)
    exercise.resume()
    assert (tried(session, exercise, 3), verdicts) == (Stage.NOT_BEST, [Verdict.FAILED])


@pytest.mark.parametrize(
    ("moves", "found"),
    [("443553215466633224", ["44355321546663"]), ("12121373767", ["121213"])],
    ids=["the one escape in a lost game", "the same four, missed twice"],
)
def test_what_a_game_from_elsewhere_adds_to_ones_mistakes(session, moves, found):
    session.profile.review(session.matches.bring(parse_moves(moves), Colour.YELLOW, "", None))
    mistakes = [str(each.position) for each in selector_of(session).mistakes_due()]
    assert [each for each in mistakes if len(each) >= 6] == found
