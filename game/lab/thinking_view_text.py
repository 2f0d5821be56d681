"""How Normal, Hard and the Learner explain their working. A pair is a heading and its text."""

from collections import Counter
from collections.abc import Sequence

from game.lab.proofs import Step
from game.lab.search_tree import Bound, Fate, Node, SearchSummary, Value
from game.players import normal
from game.players.learner.memory import Win
from game.players.thinking_text import ColumnLabel, Tone
from game.rules.lines import ScoredLine
from game.rules.position import Colour, Position
from game.rules.size import Size
from game.text import counts
from game.text.catalogue import N_, _, ngettext, pgettext, sentences
from game.text.formats import column_choice, column_list, number

RULES = (
    N_("Rule 1: I have lost if the other side has a move that wins."),
    N_("Rule 2: or a move after which every reply of mine is lost."),
)


def signed(points: int) -> str:
    return "+" * (points > 0) + number(points)


def totals(lines: Sequence[ScoredLine]) -> Counter[Colour]:
    return Counter({c: sum(line.value for line in lines if line.owner is c) for c in Colour})


def influence(position: Position, column: int, best: Sequence[int]) -> tuple[str, str]:
    cell = position.landing(column)
    sums, extras = totals(normal.lines_behind(position, cell)), normal.extras(position, cell)
    value = number(normal.influence_of(position, cell))
    heading = _("Column {column} is worth {value}").format(column=column + 1, value=value)
    lines = _("My lines through that hole make {own}, and {name}'s {other}.").format(
        own=sums[position.mover],
        other=sums[position.mover.other],
        name=position.mover.other.title,
    )
    words = {
        normal.WIN: _("It makes four, so the lines do not matter."),
        normal.BLOCK: _("Blocking a four adds {points}."),
        normal.GIFT: _("Opening the hole above to a four takes off {points}."),
    }
    added = (words[extra].format(points=number(abs(extra))) for extra in extras)
    return heading, sentences("" if normal.WIN in extras else lines, *added, _choice(best))


def normals_method() -> str:
    return _(
        "A hole's number adds up the lines through it that can still become four: 20 for a line "
        "with two discs, 5 with one, and 1 with none."
    )


def _value_label(value: Value) -> str:
    ends = {1: pgettext("a value", "win"), -1: pgettext("a value", "loss")}
    sign, amount = value.bound.value, ends.get(value.outcome) or signed(value.points)
    return sign + amount.lstrip("+") if sign and not value.is_settled else amount


def _node_label(node: Node) -> str:
    if node.fate is Fate.FOUR:
        return pgettext("a value", "four")
    if node.value:
        return _value_label(node.value)
    return pgettext("a branch", "cut") if node.fate is Fate.CUT else pgettext("a branch", "skip")


def _node_tone(node: Node) -> Tone:
    outcome = node.value.outcome if node.value and node.value.is_settled else 0
    return {1: Tone.GOOD, -1: Tone.BAD, 0: Tone.NEUTRAL}[outcome]


def branches(node: Node, *, numbers_them: bool) -> dict[int, ColumnLabel]:
    """A label for each column. `numbers_them` adds the order in which they were searched."""

    def label(place: int, child: Node) -> ColumnLabel:
        was_tried = numbers_them and child.value and child.fate is not Fate.COUNTED
        order = _("try {n}").format(n=place) if was_tried else ""
        return ColumnLabel(_node_label(child), order, _node_tone(child))

    return {c: label(n, child) for n, (c, child) in enumerate(node.children.items(), start=1)}


def role(depth: int) -> str:
    return _("MIN") if depth % 2 else _("MAX")


def root(node: Node, summary: SearchSummary | None) -> tuple[str, str]:
    assert node.value
    heading = _("My best: {value}").format(value=_in_words(node.value))
    side = _("I am {colour}, and high is good for me.").format(colour=node.position.mover.title)
    if summary is None:
        return heading, side
    expected = _("The dashed discs are what I expect.")
    return heading, sentences(side, _choice(summary.choices), expected)


def opened(node: Node, hard: Colour) -> tuple[str, str]:
    position = node.position
    heading = _("{colour} plays {column}: {value}").format(
        colour=position.mover.other.title,
        column=position.moves[-1] + 1,
        value=_in_words(node.value) if node.value else _("not searched"),
    )
    own, theirs = (totals(node.lines)[colour] for colour in (hard, hard.other))
    return heading, _about(node).format(
        mover=position.mover.title,
        other=hard.other.title,
        sum="\N{NO-BREAK SPACE}".join((str(own), "-", str(theirs), "=", signed(own - theirs))),
        best=column_choice(node.best_columns),
        cut=column_list(node.cut_columns),
        value=_in_words(node.value) if node.value else "",
        elsewhere=_in_words(node.elsewhere) if node.elsewhere else "",
    )


def effort(summary: SearchSummary) -> list[tuple[str, str, int]]:
    """What each count is of, the count in words, and the count."""
    plain = number(summary.minimax_positions)
    if not summary.is_minimax_exact:
        rounded = int(float(f"{summary.minimax_positions:.2g}"))
        plain = _("about {n}").format(n=number(rounded))
    return [
        (_("Positions I searched"), number(summary.positions), summary.positions),
        (_("Plain minimax"), plain, summary.minimax_positions),
    ]


def known_losses(step: Step, *, knows_anything: bool) -> tuple[str, str]:
    count, win = len(step.lost), step.own_win
    offer = _("Open a lost column, and I will prove it.") if count else ""
    if win:
        words = _("It makes four.") if win.distance == 1 else _("My lessons prove that it wins.")
        return _("I play column {column}").format(column=win.column + 1), sentences(words, offer)
    if count:
        heading = ngettext("{n} column is lost", "{n} columns are lost", count).format(n=count)
        is_all = count == len(step.board.legal_columns())
        return heading, sentences(offer, "" if is_all else _("I keep to the others, and hope."))
    if knows_anything:
        text = _("A column here may still lose in a way that is new to me.")
        return _("No loss that I know"), text
    text = _("Beat me, or send me to train, and I will have proofs to show.")
    return _("I know nothing yet"), text


def proof_step(learner: Colour, reply: int, win: Win) -> tuple[str, str]:
    heading = _("Column {column}: lost by rule {rule}")
    text = _("{name} makes four in column {column}.")
    if win.distance > 1:
        text = _(
            "{name} answers in column {column}. Then every reply of mine is lost too, "
            "so {name} wins within {moves}."
        )
    return heading.format(column=reply + 1, rule=min(win.distance, 2)), text.format(
        name=learner.other.title, column=win.column + 1, moves=counts.in_moves(win.distance)
    )


def learned_on(board: Size | None) -> str:
    return _("I learned this on {board}.").format(board=board) if board else ""


def _choice(columns: Sequence[int]) -> str:
    if len(columns) == 1:
        return _("I play column {column}.").format(column=columns[0] + 1)
    return _("I pick column {columns} at random.").format(columns=column_choice(columns))


def _in_words(value: Value) -> str:
    if value.is_settled:
        return _("a win for me") if value.outcome > 0 else _("a loss for me")
    amount = {1: _("a win"), -1: _("a loss")}.get(value.outcome) or signed(value.points)
    forms = {Bound.AT_LEAST: _("at least {amount}"), Bound.AT_MOST: _("at most {amount}")}
    return forms.get(value.bound, "{amount}").format(amount=amount)


def _about(node: Node) -> str:
    if node.fate is not Fate.SEARCHED:
        return _(node.fate.value)
    return sentences(
        _("Next, I take my highest.") if node.maximises else _("Next, {mover} takes the lowest."),
        _outcome_of_the_search(node),
    )


def _outcome_of_the_search(node: Node) -> str:
    cut = len(node.cut_columns)
    if cut and node.maximises:
        return ngettext(
            "That is {value}, and {other} can already hold me to {elsewhere} another way. "
            "So I cut column {cut}.",
            "That is {value}, and {other} can already hold me to {elsewhere} another way. "
            "So I cut columns {cut}.",
            cut,
        )
    if cut:
        return ngettext(
            "That is {value}, and I am already sure of {elsewhere} another way. "
            "So I cut column {cut}.",
            "That is {value}, and I am already sure of {elsewhere} another way. "
            "So I cut columns {cut}.",
            cut,
        )
    if node.best_columns:
        return _("That is column {best}.")
    return _("I stopped short of the exact value, once I knew that it could not change my move.")
