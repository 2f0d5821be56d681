"""What `hint` and `review` print, for people and for programs."""

from game.coach import estimate_text, short_text
from game.coach.estimate import Estimate
from game.coach.grades import Grade
from game.coach.reasons import reason_text
from game.coach.reasons.facts import Explanation
from game.coach.review_text import better_columns, cost
from game.coach.short_text import Tip
from game.text.catalogue import sentences

UNGRADED = "ungraded"


def hint_line(why: Explanation) -> str:
    return f"{why.move.before} {why.move.column + 1} {reason_text.hint(why)}"


def hint_object(why: Explanation) -> dict[str, object]:
    hint = {"moves": str(why.move.before), "column": why.move.column + 1}
    return hint | _reason_fields(why) | _short_fields(short_text.advice(why.move))


def review_line(why: Explanation) -> str:
    move = why.move
    line = f"{move.ply:2} {move.before.mover.value:6} {move.column + 1} {move.grade.value}"
    if move.grade is Grade.BEST:
        return line
    return f"{line:19} {_words(why)} {better_columns(move)}"


def review_object(why: Explanation) -> dict[str, object]:
    move = why.move
    best = [column + 1 for column in move.best_columns]
    graded = {"ply": move.ply, "column": move.column + 1, "grade": move.grade.value, "best": best}
    return graded | _reason_fields(why) | _short_fields(short_text.remark(move))


def early_hint_line(estimate: Estimate) -> str:
    return f"{estimate.position} {estimate.column + 1} {estimate_text.advice(estimate)}"


def early_hint_object(estimate: Estimate) -> dict[str, object]:
    hint = {"moves": str(estimate.position), "column": estimate.column + 1}
    fields = _early_fields(estimate, estimate.column, estimate_text.advice(estimate))
    return hint | fields | _short_fields(estimate_text.short_advice(estimate))


def early_review_line(estimate: Estimate, column: int) -> str:
    before = estimate.position
    line = f"{before.ply + 1:2} {before.mover.value:6} {column + 1} {UNGRADED}"
    why = estimate.slip(column)
    return f"{line} {reason_text.reason(why)}" if why else line


def early_review_object(estimate: Estimate, column: int) -> dict[str, object]:
    move = {"ply": estimate.position.ply + 1, "column": column + 1, "grade": UNGRADED, "best": []}
    fields = _early_fields(estimate, column, estimate_text.remark(estimate, column))
    return move | fields | _short_fields(estimate_text.short_remark(estimate, column))


def _early_fields(estimate: Estimate, column: int, text: str) -> dict[str, object]:
    line = str(estimate.position.play(column))
    return {"reason": "too-early", "text": text, "line": line, "threats": []}


def _words(why: Explanation) -> str:
    if why.move.grade is Grade.BEST:
        return reason_text.hint(why)
    return sentences(reason_text.reason(why), cost(why.move))


def _short_fields(tip: Tip) -> dict[str, object]:
    crosses = [column + 1 for column in tip.crosses]
    return {"short": tip.english, "here": tip.arrows[0] + 1, "crosses": crosses}


def _reason_fields(why: Explanation) -> dict[str, object]:
    return {
        "reason": why.kind,
        "text": sentences(_words(why), reason_text.line_note(why)),
        "line": str(why.line),
        "threats": [
            {"colour": colour.value, "column": cell.column + 1, "row": cell.row + 1}
            for colour, cell, _is_favourable in why.threats
        ],
    }
