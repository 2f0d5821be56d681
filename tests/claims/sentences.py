"""Every sentence that the coach may say, written out again, with the checks that it calls for."""

import re
from functools import partial

from claims import checks as c
from claims.grammar import to_you

COLOUR, COLUMNS = "Yellow|Red|Ana", r"\d(?:(?:, \d)* and \d)?"
SLOTS = {
    **dict.fromkeys(("mover", "other", "hero", "loser", "winner"), COLOUR),
    **dict.fromkeys(("column", "instead", "reply", "hole", "row"), r"\d"),
    **dict.fromkeys(("count", "had_count"), r"\d+"),
    "holes": COLUMNS,
}
AFTER = "After column {instead}, say, {other} would "
CELL = "column {hole}, row {row}"
WAITING = ("zugzwang", "good-threat")

# A lead gives the reason. Each has its words, the ideas that they can stand for, and its checks.
MAKES = [
    ("Column {column} makes four in a row.", "four", c.four),
    ("Column {column} makes an open three: {other} cannot block both ends.", "open-three",
     c.open_three),
    ("Column {column} makes two threats at once, in columns {holes}.", "double", c.forks_at_once),
    ("Column {column} forces a block in column {hole}, where {mover} has two stacked threats.",
     "stacked", c.stacks_at_once, c.forces_block),
    ("Column {column} starts a chain of threats, and {other} must block each one.", "chain",
     c.chain),
    ("Column {column} leads to two threats at once, in columns {holes}.", "set-up", c.ends_in_fork),
    ("Column {column} leads to two threats stacked in column {hole}.", "set-up", c.ends_in_stack),
    ("Column {column} makes a threat in " + CELL + ".", "good-threat",
     c.wins_by_threat, c.threat_is_new),
    ("Column {column} plays for a threat in " + CELL + ".", "zugzwang", c.wins_by_threat),
    ("Column {column} keeps {mover}'s threat waiting in " + CELL + ".", "zugzwang",
     c.wins_by_threat, c.threat_waits),
    ("After column {column}, {mover} need only answer in the same column.", "follow-up"),
    ("Column {column} is the centre: more fours run through it than any other.", "centre",
     c.centre),
    ("Column {column} is the known best move in this opening.", "opening", c.known_opening),
    ("Column {column} builds up towards {mover}'s threat on row {row} there.", "zugzwang",
     c.in_that_column, c.wins_by_threat, c.threat_waits),
    ("Column {column} takes the richest hole: {count} possible (?:four runs|fours run) through it.",
     "opening", c.richest_hole),
    ("After column {column}, each side can block whatever the other tries.", "draw", c.draw),
    ("After column {column}, neither side has room left for a four.", "draw", c.draw, c.no_room),
    ("Column {column} fills the board: a draw.", "draw", c.draw, c.fills_board),
]  # fmt: skip
STOPS = [
    ("Column {column} stops {other}'s open three.", "open-three", c.open_three, c.stopped),
    ("Column {column} stops {other} making two threats at once.", "double",
     c.forks_at_once, c.stopped),
    ("Column {column} stops {other}'s stacked threats in column {hole}.", "stacked",
     c.stacks_at_once, c.stopped),
    ("Column {column} stops {other}'s chain of threats.", "chain", c.chain, c.stopped),
    ("Column {column} takes a hole that {other} needs for a four.", "key-hole", c.key_hole),
]  # fmt: skip
AVOIDS = [
    (AFTER + "make an open three.", "open-three", c.open_three),
    (AFTER + "make two threats at once.", "double", c.forks_at_once),
    (AFTER + "have two stacked threats.", "stacked", c.stacks_at_once),
    (AFTER + "win by a chain of threats.", "chain", c.chain),
    (AFTER + "build two threats at once.", "set-up", c.ends_in_fork),
    (AFTER + "build two stacked threats.", "set-up", c.ends_in_stack),
    (AFTER + "win with a threat in " + CELL + ".", WAITING, c.wins_by_threat),
    ("Column {instead} would waste {mover}'s own threat on row {row}.", "waste", c.waste),
    ("Columns? {holes} (?:is|are) poisoned: {other} would make four on top.", "poison",
     c.avoids_poison),
]  # fmt: skip
FACES = [
    ("{other} has an open three, and only one end can be blocked.", "open-three",
     c.open_three, c.stands_already),
    ("{other} has two threats at once, in columns {holes}.", "double",
     c.forks_at_once, c.stands_already),
    ("{other} has two threats stacked in column {hole}.", "stacked",
     c.stacks_at_once, c.stands_already),
    ("{other} can still make an open three, with column {reply}.", "open-three", c.open_three),
    ("{other} can still make two threats at once, with column {reply}.", "double", c.forks_at_once),
    ("{other} can still use two threats stacked in column {hole}.", "stacked", c.stacks_at_once),
    ("{other} then has a chain of threats, and {mover} must block each one.", "chain", c.chain),
    ("{other} can still build two threats at once, in columns {holes}.", "set-up", c.ends_in_fork),
    ("{other} can still build two threats stacked in column {hole}.", "set-up", c.ends_in_stack),
    ("The game turns on a threat for {other} in " + CELL + ".", WAITING, c.wins_by_threat),
]  # fmt: skip
ALLOWS = [
    ("This left {other}'s four in column {hole} unblocked.", "four", c.unblocked),
    ("This let {other} make an open three, with column {reply}.", "open-three", c.open_three),
    ("This let {other} make two threats at once, with column {reply}.", "double", c.forks_at_once),
    ("This let {other} use two threats stacked in column {hole}.", "stacked", c.stacks_at_once),
    ("This let {other} start a chain of threats, with column {reply}.", "chain", c.chain),
    ("This let {other} play column {reply} and build two threats, in columns {holes}.", "set-up",
     c.ends_in_fork),
    ("This let {other} play column {reply} and build two threats stacked in column {hole}.",
     "set-up", c.ends_in_stack),
    ("This let {other} make a threat in " + CELL + ".", "good-threat",
     c.wins_by_threat, c.threat_is_new),
    ("This let {other} play for a threat in " + CELL + ".", "zugzwang", c.wins_by_threat),
    ("This let {other}'s threat in " + CELL + " decide the game.", "zugzwang",
     c.wins_by_threat, c.threat_stands),
    ("This let {other} take the key hole in column {reply}: its only way to win.", "key-hole",
     c.only_win),
    ("This let {other} take the key hole in column {reply}: the only way to win.", "key-hole",
     c.only_win),
    ("This let {other} play column {reply}, then just answer in the same column.", "follow-up"),
]  # fmt: skip
MISSES = [
    ("{mover} could have made four in a row.", "four", c.four),
    ("{mover} could have made an open three.", "open-three", c.open_three),
    ("{mover} could have made two threats at once.", "double", c.forks_at_once),
    ("{mover} could have used two threats stacked in one column.", "stacked", c.stacks_at_once),
    ("{mover} could have started a chain of threats.", "chain", c.chain),
    ("{mover} could have built two threats at once, in columns {holes}.", "set-up", c.ends_in_fork),
    ("{mover} could have built two threats stacked in column {hole}.", "set-up", c.ends_in_stack),
    ("{mover} could have made a threat in " + CELL + ".", "good-threat",
     c.wins_by_threat, c.threat_is_new),
    ("{mover} could have played for a threat in " + CELL + ".", "zugzwang", c.wins_by_threat),
    ("Another move would have made {mover}'s threat in " + CELL + " count.", "zugzwang",
     c.wins_by_threat, c.threat_stands),
    ("Another move would have let {mover} just answer in the same column.", "follow-up"),
    ("This left the known best line of this opening.", "opening", c.known_opening),
    ("This passed over the centre column, which most fours run through.", "centre", c.centre),
]  # fmt: skip
# These reasons do not carry their role in their name.
UNPREFIXED = [
    ("stops", "Column {column} blocks {other}'s four.", "block", c.block),
    ("allows", "Column {column} was poisoned: it let {other} make four right on top.", "poison",
     c.poison),
    ("allows", "This wasted {mover}'s own threat in column {column}, row {row}: "
     "{other} could block it.", "waste", c.waste),
    (None, "The reason is too deep to see on the board.", "none", c.too_deep),
    (None, "The reason is too far ahead to see, so this opening is one to remember.", "none",
     c.to_remember),
]  # fmt: skip

# These need no lead before them.
PREFACES = [
    ("Column {column} is best.", c.best),
    ("Column {column} is safe.", c.safe),
    ("Column {column} holds out longest.", c.holds_out),
    ("Column {column} is as good as any.", c.as_good_as_any),
    ("I liked this one.", c.liked),
    ("{mover} could have held out longer.", partial(c.went, had=-1, has=-1)),
    ("{mover} could still win, but more slowly.", partial(c.went, had=1, has=1)),
    ("{mover} went from a win to a draw.", partial(c.went, had=1, has=0)),
    ("{mover} went from a win to a loss.", partial(c.went, had=1, has=-1)),
    ("{mover} went from a draw to a loss.", partial(c.went, had=0, has=-1)),
]
SEQUELS = [
    ("{other} can block only one.", c.blocks_only_one),
    ("When {other} blocks the lower one, {mover} wins on top.", c.wins_on_top),
    ("It ends in two threats stacked in column {hole}.", c.ends_in_stack),
    ("It ends in two threats at once, in columns {holes}.", c.ends_in_fork),
    ("{other} was ready to play column {reply}.", c.was_ready),
    ("{other} was ready to play there.", c.was_ready, c.replies_there),
    (AFTER + "win with it.", partial(c.wins_with_hole, is_sooner=False)),
    (AFTER + "win sooner with it.", partial(c.wins_with_hole, is_sooner=True)),
    ("Odd rows suit {hero}.", partial(c.row_suits, side="y", first_row=0)),
    ("Even rows suit {hero}.", partial(c.row_suits, side="r", first_row=1)),
    ("{loser} runs out of safe moves and has to play under it: zugzwang.", c.zugzwang),
    ("{loser} would run out of safe moves and have to play under it: zugzwang.", c.zugzwang),
    ("That is a long plan, which ends with {loser} out of safe moves.", c.is_long, c.zugzwang),
    ("That is a long plan.", c.is_long),
    ("But when {loser} first plays one of columns {holes}, the answer is the other one.",
     c.names_loose_columns),
    ("That way {hero} gets four first.", partial(c.follow_up, must_win=True)),
    ("That way {loser} never gets four.", partial(c.follow_up, must_win=False)),
    ("With best play, it is a draw.", c.verdict),
    ("With best play, {winner} wins in {count} moves?.", c.verdict),
    ("With best play, {winner} wins in the end.", c.verdict),
    ("With best play, {other} still wins in {count} moves?.",
     lambda it, count: c.verdict(it, it.other, count)),
    ("{mover} could have held out for {had_count} moves?; now {winner} wins in {count} moves?.",
     partial(c.cost, had="other")),
    ("Still winning, but in {count} moves? instead of {had_count}.", c.slower_win),
    ("{mover} had a win in {had_count} moves?; now it is a draw.", partial(c.cost, had="mover")),
    ("{mover} had a win in {had_count} moves?; now {winner} wins in {count} moves?.",
     partial(c.cost, had="mover")),
    ("{mover} had a draw; now {winner} wins in {count} moves?.", partial(c.cost, had=None)),
    ("The line is forced.", c.forced),
    ("The line is one example.", c.example),
    ("The line shows what could happen otherwise.", c.otherwise),
]  # fmt: skip


def take_role(it, role, reasons):
    """Whose idea it is, and how the line's first move must stand to the move in question."""
    it.require(it.reasons is None, "only one reason is given")
    it.role, it.reasons = role, reasons
    is_movers = role in ("makes", "misses", None)
    it.hero, it.start = (it.mover, it.ply) if is_movers else (it.other, it.ply + 1)
    if reasons[0].endswith("follow-up"):
        it.topics.add("rule")
    if reasons == ["block"]:
        pass  # There may be no other column, or no better fate.
    elif role in ("stops", "avoids"):
        it.expect(it.scores[it.shown] < it.score, "the line starts with a worse column")
    elif role == "misses":
        it.expect(it.scores[it.shown] == it.best_score, "the line starts with a best column")
    else:
        it.require(it.shown == it.column, "the line starts with the move")
    if role:
        is_error = role in ("allows", "misses")
        it.expect((it.score < it.best_score) == is_error, "only a best move is praised")


def follows_lead(it):
    it.require(it.reasons, "it follows a reason")


def forms(words):
    """As it stands, and with each of its sides as "you"."""
    slots = {name: f"(?P<{name}>{pattern})" for name, pattern in SLOTS.items()}
    words = words.replace(".", r"\.")
    yield re.compile(words.format(**slots))
    for name in re.findall(r"\{(\w+)\}", words):
        if SLOTS[name] == COLOUR:
            slot = f"{{{name}}}"
            you = f"(?P<{name}>{'You' if words.startswith(slot) else 'you'})"
            yield re.compile(to_you(words, slot, you).format(**slots))


def known_sentences():
    roles = {"stops": STOPS, "avoids": AVOIDS, "faces": FACES, "allows": ALLOWS, "misses": MISSES}
    leads = [
        *((role, "", *lead) for role, *lead in UNPREFIXED),
        *(("makes", "", *lead) for lead in MAKES),
        *((role, f"{role}-", *lead) for role, table in roles.items() for lead in table),
    ]
    for role, prefix, words, ideas, *checks in leads:
        reasons = [prefix + idea for idea in ((ideas,) if isinstance(ideas, str) else ideas)]
        yield words, partial(take_role, role=role, reasons=reasons), checks
    for words, *checks in PREFACES:
        yield words, lambda it: None, checks
    for words, *checks in SEQUELS:
        yield words, follows_lead, checks


KNOWN = [(form, *rest) for words, *rest in known_sentences() for form in forms(words)]


def read_slots(it, slots):
    """Checks the names that have one right value, notes the cells, and returns the rest."""
    right = {"column": it.column, "instead": it.shown, "reply": (*it.line, None)[it.ply + 1]}
    right |= {name: getattr(it, name) for name in ("mover", "other", "hero", "loser")}
    rest = {}
    for name, words in slots.items():
        if SLOTS[name] == COLOUR:
            value = it.side_called(words)
        elif name.endswith("count"):
            value = int(words)
        else:
            numbers = tuple(int(digit) - 1 for digit in re.findall(r"\d", words))
            it.require(set(numbers) <= set(range(8)), f"{words} is on the board")
            value = numbers if name == "holes" else numbers[0]
        if name in right:
            it.expect(value == right[name], f"{words} is the right {name}")
        elif name in ("hole", "row", "holes"):
            setattr(it, name, value)
        else:
            rest[name] = value
    return rest


def read_sentence(it, sentence):
    it.source = sentence
    for pattern, prepare, checks in KNOWN:
        if match := pattern.fullmatch(sentence):
            prepare(it)
            values = read_slots(it, match.groupdict())
            for check in checks:
                check(it, **values)
            return
    it.expect(False, "the checker knows this sentence")
