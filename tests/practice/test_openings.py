import re
from random import Random

import oracle
import pytest
from sessions import begin, play, play_to_the_end

from game import paths
from game.practice import card_text
from game.practice.card_exercise import CardExercise
from game.practice.cards import Card, read_cards
from game.practice.exercise import Stage, Verdict
from game.practice.plan import Kind
from game.practice.run import card_items
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.session import Session

CARDS = read_cards()


def loaded(session):
    session.profile.openings.load()
    session.profile.openings.departures.refresh()
    session.settle()
    return session.profile.openings


def asked(session, card, **options):
    verdicts = []
    exercise = CardExercise(card, session.coach, verdicts.append, **options)
    exercise.resume()
    session.settle()
    return exercise, verdicts


def said(session, exercise):
    session.settle()
    return card_text.words(exercise, session.coach.scores(exercise.start))


def test_just_the_answers_are_right_either_way_round_and_the_words_are_true(session, solver):
    reasons = 0
    for card in [*CARDS[:6], *(each.mirrored for each in Random(1).sample(CARDS, 10))]:
        scores = solver.column_scores(card.position)
        best = max(score for score in scores if score is not None)
        for column in card.position.legal_columns():
            exercise, verdicts = asked(session, card)
            exercise.play(column)
            words, score = said(session, exercise), scores[column]
            assert verdicts == [Verdict(column in card.answers)]
            truths = {
                "keeps your win": score > 0,
                "keeps the draw": score == best == 0,
                "holds out longest": score == best < 0,
                "loses against best play": score < 0 <= best,
                "loses sooner": score < best < 0,
                "slip to a draw": score == 0 < best,
            }
            first, *_rest, last = words.split(". ")
            assert [is_true for claim, is_true in truths.items() if claim in first] == [True]
            if column not in card.answers:
                assert re.findall(r"\d", last) == [str(card.taught + 1)]
            if why := exercise.why():
                reasons += 1
                assert why.line.ply - why.move.before.ply <= 8
            elif exercise.stage is Stage.SOLVED:
                assert "just remember it" in words
            else:
                reply = int(re.search(r"answers in column (\d)", words)[1]) - 1
                assert solver.column_scores(card.position.play(column))[reply] == -score
                assert exercise.position.moves == (*card.position.moves, column, reply)
    assert reasons > 5


def test_a_wrong_column_that_loses_soon_is_played_out_to_the_four(session):
    exercise, _verdicts = asked(session, Card.read("445", "36"))
    exercise.play(0)
    assert "open three" in said(session, exercise)
    assert exercise.position.winner is Colour.YELLOW
    exercise.retry()
    assert exercise.advised_columns == (2,)
    assert oracle.wins_within(oracle.grid_after(parse_moves("4451").moves), 2)


def test_a_line_is_played_from_its_start_with_each_move_pointed_out(session):
    openings = loaded(session)
    card = openings.at(parse_moves("4444"))
    exercise, verdicts = asked(session, card, shown_from=openings.line_start(card))
    exercise.play(0)
    for ply in (0, 2, 4):
        assert (exercise.position.ply, exercise.advised_columns, verdicts) == (ply, (3,), [])
        exercise.play(3)
        session.settle()
    assert exercise.stage is Stage.SOLVED


def test_no_line_leads_a_player_through_a_move_that_was_not_taught(session):
    openings = loaded(session)
    for card in CARDS:
        for position in card.position.history()[openings.line_start(card).ply : -1 : 2]:
            assert card.position.moves[position.ply] == openings.at(position).taught
    assert str(openings.line_start(Card.read("33", "3"))) == "33"


def test_a_card_that_is_due_is_asked_either_way_round():
    card = Card.read("43", "67")
    items = card_items([card] * 20, [], Random(1))
    assert {*items} == {(Kind.CARD, "43"), (Kind.CARD, "45")}
    assert card.shown_as(parse_moves("45")).digits == "21"


def test_the_map_holds_each_card_once_below_one_that_it_grows_from(session):
    openings, found = loaded(session), []
    waiting = [card for colour in Colour for card in openings.branches(colour)]
    for card in waiting:
        found.append(card.key)
        for later in openings.branches(card):
            assert all(card.position.discs(x) & ~later.position.discs(x) == 0 for x in Colour)
            waiting.append(later)
    roots = [card for colour in Colour for card in openings.branches(colour)]
    assert sum(openings.known_from(card)[1] for card in roots) == len(CARDS)
    assert sorted(found) == sorted(card.key for card in CARDS)


def test_the_map_counts_where_each_game_first_went_wrong(session):
    for moves in ("3434", "4534", "4314", "4444"):
        play(session, begin(session, "human"), moves)
    play(session, begin(session, "human", "1"), "11")
    departures = loaded(session).departures.answer
    assert departures == {parse_moves("-").key: 1, parse_moves("43").key: 2}


def test_an_opening_error_adds_its_card_which_is_taught_next(session, saves, solver):
    match = play(session, begin(session, "perfect", "4147"), "")
    play_to_the_end(session, match, min)
    for openings in (loaded(session), loaded(Session(saves, Random(1)))):
        card = openings.new()[0]
        assert str(card.position) == "4147"
    scores = solver.column_scores(card.position)
    assert sorted(card.answers) == [column for column in range(7) if scores[column] > 0]


def test_a_game_from_elsewhere_feeds_the_openings_of_the_side_that_was_named_last(session, saves):
    moves, game = parse_moves("4344"), None
    for colour, has_erred in ((Colour.YELLOW, True), (Colour.RED, False)):
        game = session.matches.bring(moves, colour, "Sam", game)
        session.profile.review(game)
        session.settle()
        for openings in (loaded(session), loaded(Session(saves, Random(1)))):
            assert (str(openings.new()[0].position) == "43") == has_erred
            assert openings.departures.answer[parse_moves("43").key] == has_erred


def test_lines_keep_their_names_in_the_mirror_and_further_on():
    names = [card_text.line_name(parse_moves(moves)) for moves in ("43", "45", "4571", "44")]
    assert names == ["The Shoulder"] * 3 + ["The Tower"]


@pytest.mark.parametrize("content", [b"# nothing\n", b"44\n", b"44 8\n", b"\xff"])
def test_a_damaged_file_of_cards_is_told_of(session, monkeypatch, content):
    monkeypatch.setattr(paths, "read_asset", {"openings.txt": content}.get)
    assert loaded(session).cards == {}
    assert "assets/openings.txt is damaged" in session.notices.current
