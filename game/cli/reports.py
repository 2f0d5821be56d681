"""What `hint` and `review` print, for people and for programs."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.coach import estimate_text, short_text
from game.coach.estimate import Estimate, analysed
from game.coach.grades import Grade, GradedMove
from game.coach.reasons import reason_text
from game.coach.reasons.explainer import Explainer
from game.coach.reasons.facts import Explanation
from game.coach.review_text import better_columns, cost
from game.coach.short_text import Tip
from game.rules.position import Position
from game.text.catalogue import sentences

if TYPE_CHECKING:
    from game.engine.solver import Solver

UNGRADED, TOO_EARLY = "ungraded", "too-early"


class Report(NamedTuple):
    """A `line` for people, and `fields` for programs. `move` is a review's move, if graded."""

    line: str
    fields: Mapping[str, object]
    move: GradedMove | None = None


def on_position(position: Position, solver: "Solver") -> Report:
    found = analysed(position, solver)
    if not isinstance(found, Estimate):
        why = Explainer(solver).hint(position, found)
    elif found.win:
        why = Explainer(solver).proved_win(found.win)
    else:
        return _early_hint(found)
    return Report(_hint_line(why), hint_object(why))


def on_move(position: Position, column: int, solver: "Solver") -> Report:
    found = analysed(position, solver)
    if isinstance(found, Estimate):
        return _early_remark(found, column)
    why = Explainer(solver).remark(GradedMove(position, column, found))
    return Report(_review_line(why), review_object(why), why.move)


def _hint_line(why: Explanation) -> str:
    return f"{why.move.before} {why.move.column + 1} {reason_text.hint(why)}"


def hint_object(why: Explanation) -> dict[str, object]:
    hint = {"moves": str(why.move.before), "column": why.move.column + 1}
    return hint | _reason_fields(why) | _short_fields(short_text.advice(why.move))


def _review_line(why: Explanation) -> str:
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


def _early_hint(estimate: Estimate) -> Report:
    position, column, words = estimate.position, estimate.column, estimate_text.advice(estimate)
    fields = {"moves": str(position), "column": column + 1, "reason": TOO_EARLY, "text": words}
    marks = {"line": str(position.play(column)), "threats": []}
    short = _short_fields(estimate_text.short_advice(estimate))
    return Report(f"{position} {column + 1} {words}", fields | marks | short)


def _early_remark(estimate: Estimate, column: int) -> Report:
    before, slip = estimate.position, estimate.slip(column)
    line = f"{before.ply + 1:2} {before.mover.value:6} {column + 1} {UNGRADED}"
    move = {"ply": before.ply + 1, "column": column + 1, "grade": UNGRADED, "best": []}
    reason = {"reason": TOO_EARLY, "text": estimate_text.remark(estimate, column)}
    marks = _mark_fields(slip) if slip else {"line": str(before.play(column)), "threats": []}
    short = _short_fields(estimate_text.short_remark(estimate, column))
    line = f"{line} {reason_text.reason(slip)}" if slip else line
    return Report(line, move | reason | marks | short)


def _words(why: Explanation) -> str:
    if why.move.grade is Grade.BEST:
        return reason_text.hint(why)
    return sentences(reason_text.reason(why), cost(why.move))


def _short_fields(tip: Tip) -> dict[str, object]:
    crosses = [column + 1 for column in tip.crosses]
    return {"short": tip.english, "here": tip.arrows[0] + 1, "crosses": crosses}


def _reason_fields(why: Explanation) -> dict[str, object]:
    text = sentences(_words(why), reason_text.line_note(why))
    return {"reason": why.kind, "text": text} | _mark_fields(why)


def _mark_fields(why: Explanation) -> dict[str, object]:
    return {
        "line": str(why.line),
        "threats": [
            {"colour": colour.value, "column": cell.column + 1, "row": cell.row + 1}
            for colour, cell, _is_favourable in why.threats
        ],
    }
