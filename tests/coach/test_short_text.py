"""Simple words are few, and they and their marks are true of the board."""

from random import Random

import oracle
import pytest
from claims.short import SENTENCES, Shown, is_true, shown_by

from game import languages, paths
from game.cli.reports import hint_object, on_position, review_object
from game.coach import short_text
from game.coach.grades import GradedMove
from game.coach.nudges import nudge_for
from game.coach.reasons.explainer import Explainer
from game.coach.reasons.steps import Event, steps_of
from game.players.roster import LEVELS
from game.practice import short_text as practice_text
from game.practice.exercise import Exercise, Goal
from game.rules.columns import playable_scores
from game.rules.notation import parse_moves
from game.rules.position import cells_of
from tools.make.languages import marked_messages, read


@pytest.fixture
def moves(hints):
    """Any column at each position."""
    random = Random(29)
    return [random.choice(why.move.all_tries) for why in hints]


def shown(tip, position, you, move, played=None, lit=()):
    """`move` gives the board on which `played` was chosen."""
    grid, before = (oracle.grid_after(each.moves) for each in (position, move.before))
    marks = tip.arrows, tip.crosses, frozenset(cells_of(tip.rings)), lit
    return Shown(grid, you.value[0], before, playable_scores(move.scores), played, *marks)


def hints_and_remarks(moves, hints):
    for move, why in zip(moves, hints, strict=True):
        at, you, nudge = move.before, move.before.mover, nudge_for(why)
        for tip, played, lit in (
            (short_text.advice(why.move), None, ()),
            (short_text.nudge(nudge), None, nudge.columns),
            *((short_text.remark(each), each.column, ()) for each in move.all_tries),
        ):
            yield tip.english, shown(tip, at, you, move, played, lit)


def captions(hints):
    for why in hints:
        for step in steps_of(why):
            at, is_start = step.position, step.event is Event.START
            last = why.move if is_start else GradedMove(at.rewound(at.ply - 1), 0, why.move.scores)
            for you in (at.mover, at.mover.other):
                tip = short_text.caption(step, you)
                yield tip.english, shown(tip, at, you, last, None if is_start else at.moves[-1])


def tasks_and_answers(moves, session):
    random = Random(1)
    for move in [x for x in moves if x.ply > 18]:
        goal = random.choice([*Goal] if move.best_score > 0 else [Goal.KEEP_THE_RESULT])
        exercise, you = Exercise(move.before, session.coach, goal), move.before.mover
        exercise.resume()
        for column in (None, move.column, random.choice(move.before.legal_columns())):
            if column is not None:
                exercise.retry()
                exercise.play(column)
            session.settle()
            tip = practice_text.tip(exercise, session.coach)
            yield tip.english, shown(tip, exercise.position, you, move, column)


def test_every_short_sentence_is_true_and_points_at_the_right_place(moves, hints, session):
    said = [*hints_and_remarks(moves, hints), *captions(hints), *tasks_and_answers(moves, session)]
    assert [(words, where) for words, where in said if not is_true(words, where)] == []
    assert {words for words, _ in said} == set(SENTENCES)
    assert all(where.arrows or where.rings for words, where in said if " here" in words)


def test_the_json_is_true_without_an_arrow(solver, score, moves, hints):
    for move, why in [*zip(moves, hints, strict=True)][::4]:
        for said in (hint_object(why), review_object(Explainer(solver).remark(move))):
            assert is_true(said["short"], shown_by(said, score, str(move.before))), said


@pytest.mark.parametrize(
    "plant",
    [
        lambda said: {"here": said["column"]},
        lambda said: {"crosses": [said["here"]]},
        lambda _said: {"short": "Play here and win!"},
        lambda _said: {"short": "You blocked here!"},
    ],
)
def test_a_planted_fault_is_caught(solver, score, moves, plant):
    missed = next(move for move in moves if move.misses_block)
    said = review_object(Explainer(solver).remark(missed))
    assert said["short"] == "Block here!"
    for told, expected in ((said, True), (said | plant(said), False)):
        assert is_true(told["short"], shown_by(told, score, str(missed.before))) is expected


def test_the_json_stays_english(solver):
    languages.speak("de")
    said = on_position(parse_moves("172767"), solver).fields
    assert (said["short"], said["here"], said["crosses"]) == ("Block here!", 7, [])
    assert "Spalte 7" in said["text"]


@pytest.mark.parametrize("code", ["en", "de", "es"])
def test_no_short_form_has_more_than_ten_words(code):
    """The coach's leave room for a heading. An opponent's own lines have no second form."""
    messages = marked_messages() if code == "en" else read(paths.asset(f"languages/{code}.po"))
    limits = {"coach/short_text.py": 8, "short_text.py": 10, "voice_text.py": 10}
    greetings, checked = [level.description for level in LEVELS], 0
    for message in messages:
        files = [file for file, _line in message.locations]
        most = [n for name, n in limits.items() if any(x.endswith(name) for x in files)]
        if most or message.id in greetings:
            checked += 1
            assert len((message.string or message.id).split()) <= min(most, default=10), message
    assert checked > 100
