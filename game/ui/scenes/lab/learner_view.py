"""The Learner's proof that a column is lost, reply by reply."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.stop import StopSignal
from game.lab import thinking_view_text
from game.lab.explorers import ProofExplorer
from game.players.equipment import Equipment
from game.players.learner.memory import Win
from game.players.roster import LEARNER, Opponent
from game.players.thinking_text import ColumnLabel, Tone
from game.rules.position import Position
from game.rules.size import Size
from game.session import Session
from game.text.catalogue import _, pgettext, sentences
from game.ui.controls import actions as do
from game.ui.controls.widgets import (
    Button,
    Control,
)
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import (
    stacked,
)
from game.ui.figures.tree import MOST_TIERS, Tier, draw_tree, tree_controls
from game.ui.scenes.lab.thinking_view import Areas, ThinkingView, waiting_words
from game.workers import LatestJob

CLEAREST_DISTANCES = (2, 3)


class LearnerView(ThinkingView):
    """`load` puts another position on the board."""

    def __init__(
        self,
        position: Position,
        session: Session,
        load: Callable[[Position], object],
        train: Callable[[], object],
    ) -> None:
        super().__init__(position)
        self._session, self._load, self._train = session, load, train
        equipment = session.profile.learner.equipment
        self._proof = ProofExplorer(position, session.workers.learner, equipment)
        self._origins: LatestJob[dict[int, Size]] = LatestJob(session.workers.learner)
        self._origins.ask(partial(_other_boards_behind, position, equipment))

    @property
    def board(self) -> Position:
        return self._proof.board

    @property
    def _example(self) -> Position | None:
        """From a lesson, of this size if there is one: where it walked into the trap."""
        knowledge = self._session.profile.learner.knowledge
        if not (knowledge and knowledge.lessons):
            return None
        here = [each for each in knowledge.lessons if each.game.size == self.position.size]
        lesson = min(
            here or knowledge.lessons, key=lambda x: (x.distance not in CLEAREST_DISTANCES, x.ply)
        )
        return lesson.game.rewound(lesson.ply - 2)

    @property
    def _tiers(self) -> list[Tier]:
        (replies, steps), learner, tiers = self._proof.opened, self.position.mover, []
        for depth, step in enumerate(steps):
            reply = replies[depth] if depth < len(replies) else None
            unknown = [c for c in step.board.legal_columns() if c not in step.lost]
            lost = ColumnLabel(pgettext("a column", "lost"), tone=Tone.BAD)
            nodes = dict.fromkeys(step.lost, lost) | dict.fromkeys(unknown, ColumnLabel("?"))
            if step.own_win:
                nodes[step.own_win.column] = ColumnLabel(pgettext("a value", "win"), tone=Tone.GOOD)
            faint = [column for column in unknown if nodes[column].tone is Tone.NEUTRAL]
            opens = partial(self._open_from, depth)
            tiers.append(Tier(learner, _("ME"), nodes, opens, reply, faint=faint, shut=unknown))
            if reply is not None:
                win = step.lost[reply]
                rule = ColumnLabel(_("rule {n}").format(n=min(win.distance, 2)))
                back = partial(self._return_to, replies[: depth + 1])
                tiers.append(
                    Tier(learner.other, learner.other.title, {win.column: rule}, back, win.column)
                )
        for depth in range(len(tiers), MOST_TIERS):
            tiers.append(
                Tier(learner.other, learner.other.title) if depth % 2 else Tier(learner, _("ME"))
            )
        return tiers

    @property
    def _opened_win(self) -> Win | None:
        """The other side's answer to the last reply that was opened."""
        replies, steps = self._proof.opened
        return steps[len(replies) - 1].lost[replies[-1]] if replies else None

    def close_one(self) -> None:
        self._proof.open(self._proof.opened.replies[:-1])

    def stop(self) -> None:
        self._proof.stop()
        self._origins.drop()

    def words(self) -> tuple[str, str]:
        replies, steps = self._proof.opened
        if win := self._opened_win:
            heading, text = thinking_view_text.proof_step(self.position.mover, replies[-1], win)
            origin = (self._origins.answer or {}).get(replies[0]) if len(replies) == 1 else None
            return heading, sentences(text, thinking_view_text.learned_on(origin))
        if steps:
            return thinking_view_text.known_losses(steps[0], knows_anything=bool(self._example))
        is_cold = Opponent(LEARNER).is_warming_up
        return waiting_words(has_failed=self._proof.has_failed, is_warming_up=is_cold)

    def draw(self, canvas: Canvas, areas: Areas) -> None:
        theme, win, rules = canvas.theme, self._opened_win, thinking_view_text.RULES
        draw_tree(canvas, areas.tree, self._tiers, self.position.size.width)
        for rule, card in zip(rules, stacked(areas.notes, len(rules)), strict=True):
            is_lit = win is not None and rule is rules[win.distance > 1]
            fill, border = (theme.button, theme.accent) if is_lit else (theme.card, theme.border)
            canvas.box(card, fill, border=border, line=1 + 2 * is_lit)
            canvas.paragraph(
                _(rule), card.inflate(-20, -4), BODY, theme.text, centred_vertically=True
            )

    def controls(self, areas: Areas) -> list[Control]:
        return tree_controls(areas.tree, self._tiers, self.position.size.width)

    def next_step(self, area: FRect) -> list[Control]:
        (replies, steps), onward = self._proof.opened, self._proof.next_replies
        follow = partial(self._proof.open, onward or ())
        button = Button(do.FOLLOW, area, follow, primary=True)
        if onward or replies or not steps:
            button.label = _("Next reply") if onward or not steps else _("Start again")
        elif example := self._example:
            button.label, button.on_use = _("An example"), partial(self._load, example)
        else:
            button.label, button.on_use = _("Train it"), self._train
        return [button]

    def _open_from(self, depth: int, column: int) -> None:
        self._proof.open((*self._proof.opened.replies[:depth], column))

    def _return_to(self, replies: tuple[int, ...], _column: int) -> None:
        self._proof.open(replies)


def _other_boards_behind(
    position: Position, equipment: Equipment, _stop: StopSignal
) -> dict[int, Size]:
    """For each column that is lost by a lesson from another board, that board."""
    memory, boards = equipment.memory, {}
    for column in position.legal_columns():
        after = position.play(column)
        lesson = (
            None if after.is_over else memory.lesson_behind(after) or memory.lesson_foreseen(after)
        )
        if lesson and (board := lesson.carried_from(position.size)):
            boards[column] = board
    return boards
