"""The Learner's proof that a column is lost, reply by reply."""

from collections.abc import Callable
from functools import partial

from game.lab import thinking_view_text
from game.lab.explorers import ProofExplorer
from game.lab.proofs import Step
from game.players import thinking_text
from game.players.player import Judgement, Rating
from game.players.roster import LEARNER, Opponent
from game.players.thinking_text import ColumnLabel, Tone
from game.rules.position import Position
from game.session import Session
from game.text.catalogue import _, pgettext
from game.ui.board.view import Marks
from game.ui.controls import actions as do
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import BODY, Canvas
from game.ui.drawing.layout import stacked
from game.ui.figures.tree import Tier, draw_tree, tree_controls
from game.ui.scenes.lab.thinking_view import ThinkingPanel, ThinkingView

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

    @property
    def board(self) -> Position:
        return self._proof.board

    @property
    def _choices(self) -> Step | None:
        """The step whose replies are over the board."""
        replies, steps = self._proof.opened
        return steps[-1] if len(steps) > len(replies) else None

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
                tiers.append(Tier(learner.other, "", {win.column: rule}, back, win.column))
        return tiers

    def open(self, column: int) -> None:
        if self._choices and column in self._choices.lost:
            self._open_from(len(self._proof.opened.replies), column)

    def close_one(self) -> None:
        self._proof.open(self._proof.opened.replies[:-1])

    def stop(self) -> None:
        self._proof.stop()

    def mark(self, marks: Marks) -> None:
        lost = self._choices.lost.items() if self._choices else ()
        marks.thoughts = thinking_text.labels(
            {column: Rating(Judgement.KNOWN_LOST, win.distance) for column, win in lost}
        )

    def draw_panel(self, canvas: Canvas, panel: ThinkingPanel) -> None:
        (replies, steps), theme, rule = self._proof.opened, canvas.theme, None
        if not steps:
            is_cold, has_failed = Opponent(LEARNER).is_warming_up, self._proof.has_failed
            panel.draw_waiting(canvas, has_failed=has_failed, is_warming_up=is_cold)
        elif replies:
            win = steps[len(replies) - 1].lost[replies[-1]]
            rule = thinking_view_text.RULES[win.distance > 1]
            words = thinking_view_text.proof_step(self.position.mover, replies[-1], win)
            panel.draw_words(canvas, *words)
        else:
            words = thinking_view_text.known_losses(steps[0], knows_anything=bool(self._example))
            panel.draw_words(canvas, *words)
        cards = stacked(panel.notes, 2, gap=4)
        for text, card in zip(thinking_view_text.RULES, cards, strict=True):
            is_lit = text is rule
            canvas.box(card, theme.card, 10, theme.accent if is_lit else theme.border, 1 + is_lit)
            ink = theme.text if is_lit else theme.muted
            canvas.paragraph(_(text), card.inflate(-20, -4), BODY, ink, centred_vertically=True)
        draw_tree(canvas, panel.figure, self._tiers, self.position.size.width)

    def controls(self, panel: ThinkingPanel) -> list[Control]:
        (replies, steps), onward = self._proof.opened, self._proof.next_replies
        follow = partial(self._proof.open, onward or ())
        button = Button(do.FOLLOW, panel.button, follow, primary=True)
        if onward or replies or not steps:
            button.label = _("Next reply") if onward or not steps else _("Start again")
        elif example := self._example:
            button.label, button.on_use = _("An example"), partial(self._load, example)
        else:
            button.label, button.on_use = _("Train it"), self._train
        return [*tree_controls(panel.figure, self._tiers, self.position.size.width), button]

    def _open_from(self, depth: int, column: int) -> None:
        self._proof.open((*self._proof.opened.replies[:depth], column))

    def _return_to(self, replies: tuple[int, ...], _column: int) -> None:
        self._proof.open(replies)
