"""The course: its exercises by the solver, and a person's way through it."""

import re
from itertools import product
from random import Random

import oracle
import pytest
from stored import execute

from game import paths
from game.coach.reasons.explainer import Explainer
from game.practice.chapters import Chapter
from game.practice.course import ChapterRun
from game.practice.exercise import Exercise, Goal, Stage
from game.practice.exercise_text import feedback
from game.practice.syllabus import read_syllabus
from game.rules.columns import best_columns, playable_scores
from game.rules.notation import parse_moves
from game.rules.scores import outcome
from game.session import Session

SYLLABUS = read_syllabus()
KINDS = {
    Chapter.RULES: {"four"},
    Chapter.BLOCKING: {"block"},
    Chapter.OPEN_THREES: {"open-three", "stops-open-three"},
    Chapter.DOUBLE_THREATS: {"double", "stops-double"},
    Chapter.SEVEN: {"stacked", "stops-stacked"},
    Chapter.CHAINS: {"chain", "stops-chain"},
    Chapter.POISON: {"avoids-poison", "zugzwang", "good-threat"},
    Chapter.SET_UPS: {"set-up"},
    Chapter.ZUGZWANG: {"zugzwang"},
    Chapter.ODD_AND_EVEN: {"good-threat"},
    Chapter.SAME_COLUMN: {"follow-up"},
    Chapter.OPENING_AS_YELLOW: {"centre", "opening", "stops-open-three"},
    Chapter.OPENING_AS_RED: {"centre", "opening", "stops-open-three"},
}


def loaded(session):
    session.profile.course.load()
    session.settle()
    return session.profile.course


def solve(session, exercise):
    exercise.resume()
    while exercise.stage is Stage.LOOKING:
        session.settle()
        assert exercise.play(best_columns(session.coach.scores(exercise.position))[-1])
        session.settle()
    return exercise.stage


def test_the_answers_are_exactly_the_best_columns_and_all_that_keep_the_result(solver):
    assert len({task.position.key for task in SYLLABUS.tasks}) == len(SYLLABUS.tasks) >= 60
    for task in SYLLABUS.tasks:
        scores = playable_scores(solver.column_scores(task.position))
        best, answers = max(scores.values()), [int(digit) - 1 for digit in task.answers]
        assert answers == [column for column, score in scores.items() if score == best]
        assert answers == [c for c, score in scores.items() if outcome(score) == outcome(best)]
        assert best >= (1 if task.goal.is_to_the_end else 0)
        assert len(answers) < len(scores)


def test_each_example_and_exercise_is_about_its_chapters_idea(solver):
    for chapter, kinds in KINDS.items():
        positions = [SYLLABUS.examples[chapter], *(x.position for x in SYLLABUS.tasks_of(chapter))]
        found = {Explainer(solver).hint(x, solver.column_scores(x)).kind for x in positions}
        assert found <= kinds, chapter


@pytest.mark.parametrize("chapter", Chapter, ids=lambda chapter: chapter.value)
def test_every_exercise_can_be_finished_and_every_wrong_try_gets_a_reason(session, chapter):
    for task in SYLLABUS.tasks_of(chapter):
        exercise = Exercise(task.position, session.coach, goal=task.goal)
        exercise.resume()
        for column in task.position.legal_columns():
            if str(column + 1) not in task.answers:
                exercise.play(column)
                session.settle()
                words = feedback(exercise.last_try, exercise.why())
                assert exercise.stage is Stage.FAILED
                assert len(words) > len(feedback(exercise.last_try)), task
                assert "too deep" not in words, task
                exercise.retry()
        assert solve(session, exercise) is Stage.SOLVED
        assert bool(exercise.position.winner) == task.goal.is_to_the_end


def won(session, task, choose):
    """The closing words, the moves that set the exercise up, and those played in it."""
    exercise = Exercise(task.position, session.coach, goal=task.goal)
    exercise.resume()
    while exercise.stage is Stage.LOOKING:
        session.settle()
        scores = playable_scores(session.coach.scores(exercise.position))
        exercise.play(choose(exercise.position, [c for c in scores if scores[c] > 0], scores))
        session.settle()
    moves = exercise.position.moves
    return feedback(exercise.last_try), moves[: task.position.ply], moves[task.position.ply :]


def quickest(position, wins, scores):
    return max(wins, key=scores.get)


def same_column(position, wins, scores):
    return position.moves[-1] if position.moves[-1] in wins else quickest(position, wins, scores)


def test_the_words_after_a_waiting_game_say_how_it_was_won_and_are_true(session):
    random, said = Random(1), set()
    chapters = Chapter.ZUGZWANG, Chapter.ODD_AND_EVEN, Chapter.SAME_COLUMN
    for chapter, choose in product(
        chapters, (quickest, same_column, lambda *x: random.choice(x[1]))
    ):
        for task in SYLLABUS.tasks_of(chapter):
            words, before, played = won(session, task, choose)
            last_turn = oracle.grid_after([*before, *played[:-2]])
            winner = oracle.waiter(last_turn)
            if "ran out of safe moves" in words:
                assert not oracle.winning_columns(last_turn, winner), task
                assert oracle.cannot_escape(last_turn, 1), task
            if "same column" in words:
                assert played[1::2] == played[2::2], task
                said.add((chapter, "same column"))
            if found := re.search(r"an (odd|even) row of column (.), and (Red|Yellow)", words):
                column = int(found[2]) - 1
                hole = column, len(last_turn[column]) + 1
                lines = ([x for x in line if x != hole] for line in oracle.THROUGH[hole])
                assert any({oracle.at(last_turn, x) for x in line} == {winner} for line in lines), (
                    task
                )
                assert found[1] == ("odd", "even")[hole[1] % 2], task
                assert found[3] == {"y": "Red", "r": "Yellow"}[winner], task
                said.add((chapter, found[1]))
    assert said >= {(chapters[1], "odd"), (chapters[1], "even"), (chapters[2], "same column")}


def test_a_slower_win_will_do_when_converting_and_a_slip_is_retried_from_there(session):
    task = SYLLABUS.tasks_of(Chapter.CONVERTING)[0]
    exercise, slips = Exercise(task.position, session.coach, goal=Goal.WIN), 0
    exercise.resume()
    while exercise.stage is Stage.LOOKING:
        session.settle()
        position = exercise.position
        scores = playable_scores(session.coach.scores(position))
        if min(scores.values()) <= 0:
            exercise.play(min(scores, key=scores.get))
            session.settle()
            assert exercise.stage is Stage.FAILED
            exercise.retry()
            slips += 1
        assert exercise.position == position
        exercise.play(min((c for c in scores if scores[c] > 0), key=scores.get))
        session.settle()
    assert (exercise.stage, exercise.position.winner) == (Stage.SOLVED, task.position.mover)
    assert slips > 1


def test_progress_is_each_persons_own_and_is_kept(session, saves):
    run = ChapterRun(loaded(session), session.coach, Chapter.RULES)
    run.go_to(1)
    run.exercise.show_answer()
    solve(session, run.exercise)
    assert session.profile.course.progress(Chapter.RULES) == (0, 5)
    run.exercise.retry()
    solve(session, run.exercise)
    later = Session(saves, Random(1))
    assert loaded(later).progress(Chapter.RULES) == (1, 5)
    run = ChapterRun(later.profile.course, later.coach, Chapter.RULES)
    assert run.index == 0
    run.go_to(4)
    assert run.upcoming == 0
    while solve(later, run.exercise) and run.upcoming is not None:
        run.go_to(run.upcoming)
    assert later.profile.course.next_chapter is Chapter.BLOCKING
    later.people.switch_to(later.people.add("Ana"))
    assert loaded(later).progress(*Chapter) == (0, len(SYLLABUS.tasks))


def test_a_chapter_done_out_of_order_skips_what_is_solved_and_a_replay_does_not(session):
    def upcoming_after(run, *order):
        for index in order:
            run.go_to(index)
            solve(session, run.exercise)
            yield run.upcoming

    run = ChapterRun(loaded(session), session.coach, Chapter.RULES)
    assert [*upcoming_after(run, 1, 0, 4, 2, 3)] == [2, 2, 2, 3, None]
    replay = ChapterRun(session.profile.course, session.coach, Chapter.RULES)
    assert [*upcoming_after(replay, 0, 3, 4)] == [1, 4, None]


def test_a_bad_row_spoils_only_itself(session, saves):
    solve(session, ChapterRun(loaded(session), session.coach, Chapter.RULES).exercise)
    execute(saves, "INSERT INTO solved_exercises (key) VALUES ('soon')")
    later = Session(saves, Random(1))
    assert loaded(later).progress(Chapter.RULES)[0] == 1
    assert "1 solved exercise cannot be read" in later.notices.current


@pytest.mark.parametrize("content", [b"# nothing\n", b"44 4 rules\n", b"9 4 rules win\n", b"\xff"])
def test_a_damaged_course_file_is_told_of(session, monkeypatch, content):
    monkeypatch.setattr(paths, "read_asset", {"course.txt": content}.get)
    assert loaded(session).syllabus is None
    assert "assets/course.txt is damaged" in session.notices.current


def test_the_opening_moves_that_the_chapters_teach_are_best(solver):
    as_yellow = {"-": 4, "44": 4, "4444": 4, "42": 6, "43": 6, "45": 2, "46": 2}
    as_red = {"2": 3, "6": 5, **dict.fromkeys("13457", 4)}
    for moves, column in (as_yellow | as_red).items():
        assert column - 1 in best_columns(solver.column_scores(parse_moves(moves))), moves


def test_the_words_count_the_fours_rightly_and_leave_lesson_to_the_learner():
    central = sum(any(column == 3 for column, _row in line) for line in oracle.LINES)
    assert f"{central} of the {len(oracle.LINES)}" in Chapter.OPENING_AS_YELLOW.idea
    assert not [each for each in Chapter if "lesson" in each.idea.lower()]
