"""The coach says only what is true, by a checker that is shown to catch what is not."""

import ast
import re
from pathlib import Path

import claims
import pytest
from claims import false_claims

from game.cli.reports import hint_object, review_object
from game.coach.grades import GradedMove
from game.coach.reasons import reason_text
from game.coach.reasons.facts import Idea, Role
from game.practice import exercise_text
from game.practice.exercise import Goal, Remark, Try

OTHERWISE = " The line shows what could happen otherwise."


def test_no_hint_makes_a_false_claim(hints, score):
    for why in hints:
        assert false_claims(hint_object(why), score) == [], why.move


def test_no_remark_on_any_column_makes_a_false_claim(remarks, score):
    for why in remarks:
        assert false_claims(review_object(why), score, str(why.move.before)) == [], why.move


def hint(moves, column, reason, line, text, **more):
    said = {"moves": moves, "column": column, "reason": reason, "line": moves + line, "text": text}
    return said | {"threats": []} | more


def threat(colour, column, row):
    return [{"colour": colour, "column": column, "row": row}]


# Written out, so that they stay the same when the coach changes its mind.
TRUE = {
    "open three": hint(
        "4754", 3, "open-three", "326",
        "Column 3 makes an open three: Red cannot block both ends. "
        "With best play, Yellow wins in 2 moves. The line is forced.",
        threats=threat("yellow", 2, 1),
    ),
    "double": hint(
        "2325654551437337442214457", 3, "double", "326",
        "Column 3 makes two threats at once, in columns 2 and 6. Yellow can block only one. "
        "With best play, Red wins in 2 moves. The line is forced.",
    ),
    "chain": hint(
        "47546374434", 3, "chain", "3356566",
        "Column 3 starts a chain of threats, and Yellow must block each one. "
        "It ends in two threats stacked in column 6. "
        "With best play, Red wins in 4 moves. The line is forced.",
    ),
    "stop": hint(
        "345457344441555161156676772", 3, "stops-double", "1323",
        "Column 3 stops Yellow making two threats at once. Yellow was ready to play column 3. "
        "With best play, Red wins in 8 moves." + OTHERWISE,
    ),
    "poison": hint(
        "3434334444332565555566666", 1, "avoids-poison", "22",
        "Column 1 holds out longest. Column 2 is poisoned: Yellow would make four on top. "
        "With best play, Yellow wins in 7 moves." + OTHERWISE,
    ),
    "zugzwang": hint(
        "343433444433256555556666612222211", 1, "zugzwang", "1117777",
        "Column 1 keeps Red's threat waiting in column 7, row 4. Even rows suit Red. "
        "Yellow runs out of safe moves and has to play under it: zugzwang. "
        "With best play, Red wins in 4 moves. The line is one example.",
    ),
    "follow-up": hint(
        "343433444433256555", 5, "follow-up", "556666611111177777722",
        "After column 5, Yellow need only answer in the same column. "
        "But when Red first plays one of columns 5 and 6, the answer is the other one. "
        "That way Yellow gets four first. "
        "With best play, Yellow wins in 11 moves. The line is one example.",
    ),
    "waste": hint(
        "34343344443325655555666661", 2, "waste", "22",
        "This wasted Yellow's own threat in column 2, row 3: Red could block it. "
        "Yellow had a win in 7 moves; now Red wins in 7 moves. The line is forced.",
        ply=27, grade="blunder", best=[1, 7],
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", TRUE)
def test_a_true_object_passes(score, name):
    assert false_claims(TRUE[name], score) == []


@pytest.mark.parametrize("name", TRUE)
def test_any_changed_number_or_colour_is_caught(score, name):
    text = TRUE[name]["text"]
    for found in re.finditer(r"\d+|Yellow|Red", text):
        wrong = {"Yellow": "Red", "Red": "Yellow"}.get(found[0]) or str(int(found[0]) % 7 + 1)
        doctored = text[: found.start()] + wrong + text[found.end() :]
        assert false_claims(TRUE[name] | {"text": doctored}, score), doctored


@pytest.mark.parametrize(
    ("name", "field", "value", "complaint"),
    [
        ("open three", "column", 1, "a best one"),
        ("open three", "column", 8, "move is legal"),
        ("open three", "reason", "double", "`reason`"),
        ("open three", "line", "4753326", "continues from the position"),
        ("open three", "line", "47543261", "line is legal"),
        ("open three", "line", "475432", "ends in that side's four"),
        ("open three", "threats", threat("red", 2, 1), "completes a four"),
        ("open three", "threats", threat("yellow", 1, 1), "completes a four"),
        ("open three", "threats", threat("yellow", 2, 2), "completes a four"),
        ("open three", "threats", threat("yellow", 4, 1), "completes a four"),
        ("chain", "line", "47546374434" + "33565" + "16", "has to be the block"),
        ("zugzwang", "line", "343433444433256555556666612222211" + "17777", "no safe move left"),
        ("zugzwang", "line", "343433444433256555556666612222211" + "17777", "is best play"),
        ("waste", "grade", "mistake", "grade fits"),
        ("waste", "best", [1], "lists the best"),
    ],
)
def test_a_doctored_field_is_caught(score, name, field, value, complaint):
    false = false_claims(TRUE[name] | {field: value}, score)
    assert any(complaint in claim.meaning for claim in false), false


@pytest.mark.parametrize(
    ("name", "true", "doctored", "complaint"),
    [
        ("open three", "The line is forced.", "It is a fine move.", "knows this sentence"),
        ("open three", " With best play, Yellow wins in 2 moves.", "", "gives a verdict"),
        ("open three", "Yellow wins in 2 moves", "it is a draw", "result with best play"),
        ("open three", " The line is forced.", OTHERWISE, "another column"),
        ("double", "2 and 6", "2, 3 and 6", "in two columns"),
        ("chain", "stacked in column 6", "at once, in columns 5 and 6", "both threats are real"),
        ("stop", " making two threats at once", "'s chain of threats", "more than one"),
        ("poison", "holds out longest", "is safe", "does not lose"),
        ("poison", "holds out longest", "is as good as any", "same result"),
        ("poison", "Column 2 is", "Columns 2 and 7 are", "each gives a four"),
        ("zugzwang", "Even rows suit Red", "Odd rows suit Yellow", "such a row"),
        ("zugzwang", "keeps Red's threat waiting", "makes a threat", "very move makes"),
        ("follow-up", "one example", "forced", "another safe move"),
        ("follow-up", "5 and 6", "1 and 7", "can always be followed"),
    ],
)
def test_a_doctored_sentence_is_caught(score, name, true, doctored, complaint):
    text = TRUE[name]["text"].replace(true, doctored)
    false = false_claims(TRUE[name] | {"text": text}, score)
    assert any(complaint in claim.meaning for claim in false), false


@pytest.mark.parametrize(
    ("said", "complaint"),
    [
        (hint("44", 7, "opening", "7", "Column 7 takes the richest hole: "
              "3 possible fours run through it."), "no playable hole is richer"),
        (hint("475", 1, "stops-open-three", "4326", "Column 1 stops Yellow's open three."),
         "no longer works"),
        (hint("474757", 3, "open-three", "326", "Column 3 makes an open three: "
              "Red cannot block both ends."), "cannot be outrun"),
        (hint("4", 4, "follow-up", "4", "After column 4, Red need only answer in the same column. "
              "That way Yellow never gets four."), "no sequence of replies beats"),
    ],
)  # fmt: skip
def test_an_idea_that_does_not_work_is_caught(score, said, complaint):
    false = false_claims(said, score)
    assert any(complaint in claim.meaning for claim in false), false


def test_the_checker_imports_nothing_from_the_game():
    for file in Path(claims.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or each.name for each in node.names]
                assert "game" not in {name.partition(".")[0] for name in names}, file.name


def test_answering_in_the_same_column_is_never_promised_without_its_exception(solver, remarks):
    found = [x for x in remarks if x.idea is Idea.FOLLOW_UP and x.role is Role.MAKES and x.columns]
    assert found
    for why in found:
        assert "the answer is the other one" in reason_text.headline(why)
        reached = why.move.before
        before = reached.rewound(reached.ply - 1)
        move = GradedMove(before, reached.moves[-1], solver.column_scores(before))
        said = exercise_text.feedback(Try(move, Remark.WRONG, Goal.FASTEST_WIN), why)
        assert "same column" not in said
