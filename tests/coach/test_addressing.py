"""The coach says "you" and the other's name, in every language, and is as truthful that way."""

import re
from itertools import cycle, product

import pytest
from claims import false_claims
from claims.grammar import to_you

from game import languages, paths
from game.cli.reports import hint_object, review_object
from game.coach.address import COLOURS, addressed
from game.coach.reasons import reason_text
from game.coach.reasons.explainer import Explainer
from game.coach.reasons.steps import Event, steps_of
from game.play.seats import Seats
from game.play.sides import Sides
from game.players.roster import Opponent
from game.rules.notation import parse_moves
from game.rules.position import Colour
from tools.make.languages import read

CHOICE = re.compile(r"\[(.*?)\|(.*?)\]")
SIDE = re.compile(r"\{(?:mover|other|name|winner|loser|follower|followed)\}")


def hint_for(solver, moves):
    position = parse_moves(moves)
    return Explainer(solver).hint(position, solver.column_scores(position))


def test_a_reason_is_true_whichever_side_you_are(remarks, score):
    for why, you in zip(remarks[::3], cycle(Colour)):
        sides = Sides(you, "Ana")
        is_best = why.move.score == why.move.best_score
        text = (reason_text.hint if is_best else reason_text.reason)(why, sides)
        said = review_object(why) | {"text": text, "you": you.value}
        false = false_claims(said, score, str(why.move.before))
        assert [x.meaning for x in false] == ([] if is_best else ["it gives a verdict"]), text
        assert all(int(count) <= 4 for count in re.findall(r"in (\d+) move", text))
    assert len({why.kind for why in remarks}) > 35


@pytest.mark.parametrize(
    ("true", "doctored"),
    [
        ("Ana cannot", "you cannot"),
        ("Ana cannot", "Red cannot"),
        ("you win", "Ana wins"),
        ("you win", "you wins"),
        ("you win", "Yellow wins"),
    ],
)
def test_the_wrong_person_or_the_wrong_grammar_is_caught(solver, score, true, doctored):
    why = hint_for(solver, "4754")
    text = reason_text.hint(why, Sides(Colour.YELLOW, "Ana"))
    said = hint_object(why) | {"you": "yellow"}
    assert not false_claims(said | {"text": text}, score)
    assert false_claims(said | {"text": text.replace(true, doctored)}, score)


def test_a_caption_says_to_you_what_it_says_of_your_colour(hints, remarks):
    steps = [step for why in (*hints, *remarks[::3]) for step in steps_of(why)]
    for step, you in product(steps, Colour):
        expected = step.caption(COLOURS).replace(you.other.title, "Ana")
        if you.title in expected:
            expected = to_you(expected, you.title).replace("you to play", "your turn")
        assert step.caption(Sides(you, "Ana")) == expected[0].upper() + expected[1:]
    assert {step.event for step in steps} == set(Event)


@pytest.mark.parametrize("code", ["de", "es"])
def test_a_translation_has_both_wordings_for_each_side_that_it_names(code):
    messages = [x for x in read(paths.asset(f"languages/{code}.po")) if "|" in "".join(x.id)]
    assert len(messages) > 90
    for message in messages:
        english = message.id[0] if message.pluralizable else message.id
        for words in message.string if message.pluralizable else [message.string]:
            choices = CHOICE.findall(words)
            named = sorted(SIDE.findall(first) for first, _second in choices)
            assert named == sorted([side] for side in SIDE.findall(english)), words
            assert not SIDE.search(CHOICE.sub(r"\2", words)), words
            assert not {*"[|]"} & {*CHOICE.sub("", words)}, words


@pytest.mark.parametrize(
    ("code", "yours", "theirs"),
    [
        ("en", "Column 1 blocks your four.", "Column 1 blocks Ana's four."),
        ("de", "Spalte 1 blockt deinen Vierer.", "Spalte 1 blockt den Vierer von Ana."),
        (
            "es",
            "La columna 1 bloquea tu cuatro en raya.",
            "La columna 1 bloquea el cuatro en raya de Ana.",
        ),
    ],
)
def test_the_wording_follows_the_side_in_each_language(solver, code, yours, theirs):
    why = hint_for(solver, "12121")
    languages.speak(code)
    assert [reason_text.reason(why, Sides(you, "Ana")) for you in Colour] == [yours, theirs]


@pytest.mark.parametrize("name", ["{column}", "{", "100%s", "[a|b]", r"\1"])
def test_a_name_stays_text(solver, name):
    said = reason_text.hint(hint_for(solver, "12121"), Sides(Colour.RED, name))
    assert said.startswith(f"Column 1 blocks {name}'s four. ")


def test_the_other_side_goes_by_its_plain_name_or_else_by_its_colour():
    seats = Seats(Opponent.named("easy"), Opponent.named("rival:10"))
    every = Sides(Colour.YELLOW, seats=seats), Sides(Colour.YELLOW), Sides(seats=seats)
    said = [addressed("[{side} wins|You win]", sides, side=Colour.RED) for sides in every]
    assert said == ["Rival wins", "Red wins", "Red wins"]
