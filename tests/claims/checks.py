"""What each kind of sentence commits the coach to. Every check takes a `Reading`.

Its `hero` is the side that the idea works for, and `start` is the index in the line of that
side's first move.
"""

from functools import partial

from oracle import (
    drop,
    fours,
    lines,
    lines_through,
    makes_four,
    mover,
    open_columns,
    rows,
    winning_columns,
)

from claims.reading import sign
from claims.tactics import (
    answer,
    can_make,
    follow_up_endings,
    has_room_for_four,
    is_fork,
    is_open_three,
    is_ripe_stack,
    is_threat,
    is_winning_chain,
    landing,
    possible_fours,
    safe_columns,
    stacked_rows,
)

MOVES_ANYONE_SEES, MOVES_ANYONE_FOLLOWS = 2, 4


# Wins, and how the line ends.


def wins(it):
    it.expect(it.winner(it.scores[it.shown]) == it.hero, "that side wins against any defence")
    it.require(it.line_winner == it.hero, "the line ends in that side's four")


def last_cell(it):
    return landing(it.grids[-2], it.line[-1])


def four(it):
    wins(it)
    it.expect(len(it.line) == it.start + 1, "the four comes at once")


def ends_in_fork(it):
    wins(it)
    it.pattern = partial(is_fork, columns=it.holes or ())
    it.expect(it.holes is None or len(set(it.holes)) == 2, '"two threats" are in two columns')
    it.expect(it.pattern(it.grids[-3], it.hero), "both threats are real, and cannot be outrun")


def forks_at_once(it):
    ends_in_fork(it)
    stands_already = it.role == "faces" and len(it.line) == it.start + 1
    it.expect(stands_already or len(it.line) == it.start + 3, "that very move makes the threats")


def open_three(it):
    forks_at_once(it)
    it.pattern = is_open_three
    it.expect(is_open_three(it.grids[-3], it.hero), "three in a row have both ends playable")


def ends_in_stack(it):
    wins(it)
    column, row = last_cell(it)
    it.expect(it.hole in (None, column), "the four comes in that column")
    it.pattern = partial(is_ripe_stack, column=column)
    is_stacked = {row - 1, row} & set(stacked_rows(it.grids[-3], it.hero, column))
    it.expect(is_stacked, "the four comes from one of two stacked threats")


def stacks_at_once(it):
    ends_in_stack(it)
    grids = it.grids[it.start - 1 : it.start + 2]
    is_there = any(stacked_rows(grid, it.hero, it.line[-1]) for grid in grids)
    it.expect(is_there, "the stack is there by that side's next move")


def forces_block(it):
    it.expect(winning_columns(it.after, it.hero) == [it.hole], "there is one four to block, there")


def wins_on_top(it):
    it.require(it.hole is not None, "a stack has been named")
    is_ripe = is_ripe_stack(it.grids[-3], it.hero, it.hole)
    it.expect(is_ripe and it.line[-2:] == (it.hole,) * 2, "the line shows the block and the four")


def chain(it):
    wins(it)
    it.pattern = is_winning_chain
    turns = range(it.start + 1, len(it.line), 2)
    it.expect(len(turns) > 1, "there is more than one threat to block")
    is_forcing = all(
        it.line[turn] in winning_columns(it.grids[turn], it.hero)
        and not winning_columns(it.grids[turn], it.loser)
        for turn in turns
    )
    it.expect(is_forcing, "every move threatens four, and every answer has to be the block")


def blocks_only_one(it):
    it.expect(is_fork(it.after, it.mover), "there are two fours to block")


def stands_already(it):
    it.expect(it.pattern(it.before, it.hero), "it is on the board before the move")


# Threats that wait.


def wins_by_threat(it):
    wins(it)
    it.expect(last_cell(it) == it.cell, "the line is won in that cell")


def threat_is_new(it):
    had, has = (is_threat(grid, it.cell, it.hero) for grid in it.grids[it.start : it.start + 2])
    it.expect(has and not had, "that very move makes the threat")


def threat_waits(it):
    stands = all(is_threat(grid, it.cell, it.hero) for grid in (it.before, it.after))
    it.expect(stands and len(it.after[it.hole]) < it.row, "the threat stands, and is out of reach")


def in_that_column(it):
    it.hole = it.column


def is_long(it):
    it.expect(len(it.line) - it.start > 14, "the win takes more than seven moves")


def threat_stands(it):
    it.expect(is_threat(it.grids[it.start], it.cell, it.hero), "the threat is on the board already")


def row_suits(it, side, first_row):
    it.require(it.row is not None, "a threat has been named")
    it.expect(it.hero == side and it.row % 2 == first_row, "that colour's threat is on such a row")
    it.expect(rows(it.before) % 2 == 0, "answering in the same column gives Red the even rows")


def zugzwang(it):
    it.require(it.row is not None and len(it.line) >= it.ply + 2, "a threat has been shown")
    grid = it.grids[-3]
    it.expect(landing(grid, it.line[-2]) == (it.hole, it.row - 1), "the last move is right under")
    it.expect(not safe_columns(grid), "the loser has no safe move left")
    it.expect(not winning_columns(grid, it.hero), "the loser would be safe if it could pass")


# Defence.


def block(it):
    it.expect(makes_four(it.before, it.column, it.other), "the other side had a four there")
    if len(it.scores) > 1:
        it.expect(it.line[it.ply + 1 :] == (it.column,), "the line shows that four")


def unblocked(it):
    four(it)
    was_there = it.hole in winning_columns(it.before, it.other) and it.hole != it.column
    it.expect(was_there and it.line[-1] == it.hole, "the four was there to be blocked")


def stopped(it):
    it.expect(not can_make(it.after, it.hero, it.pattern), "it no longer works after the move")
    if len(to_block := winning_columns(it.after, it.mover)) == 1:
        blocked = drop(it.after, to_block[0])
        is_back = can_make(blocked, it.hero, it.pattern) and not winning_columns(blocked, it.mover)
        it.expect(not is_back, "the move does more than put it off by a threat")


def was_ready(it):
    it.require(it.pattern and it.role == "stops", "something has been stopped")
    reply = it.line[it.start]
    works = it.pattern(drop(it.before, reply, it.hero), it.hero)
    it.expect(works, "it would work if the mover passed")


def replies_there(it):
    it.expect(it.line[it.start] == it.column, "it is the same column")


def key_hole(it):
    it.hole, it.row = landing(it.before, it.column)
    it.expect(
        possible_fours(it.before, lines_through(it.before, it.cell), it.other),
        "a four could use the hole",
    )


def wins_with_hole(it, *, is_sooner):
    wins(it)
    # A win by two threats needs both: the four that is made, and the one that was just blocked.
    endings = it.grids[-1], drop(it.grids[-3], it.line[-2], it.hero)
    is_used = any(it.cell in line for grid in endings for line in fours(grid, it.hero))
    it.expect(is_used, "one of the threats that win runs through the hole")
    it.expect((it.score < 0) == is_sooner, '"sooner" is said just when the move loses too')


def only_win(it):
    moves, reply = it.line[: it.start], it.line[it.start]
    winning = [c for c in open_columns(it.after) if it.score_of(moves, it.after, c) > 0]
    it.expect(winning == [reply], "that column wins, and no other")
    it.expect(it.best_score >= 0, "there was no such win after a best move")
    is_left = reply == it.column or it.scores[reply] == it.best_score
    it.expect(is_left, "the move opened that hole, or should have taken it")


def is_poisoned(it, column):
    return column in it.scores and column in winning_columns(drop(it.before, column), it.other)


def poison(it):
    four(it)
    it.expect(is_poisoned(it, it.column) and it.line[-1] == it.column, "the four is right on top")


def avoids_poison(it):
    four(it)
    it.expect(all(is_poisoned(it, column) for column in it.holes), "each gives a four on top")
    it.expect(it.shown in it.holes and it.line[-1] == it.shown, "the line shows one of them")
    it.expect(not is_poisoned(it, it.column), "the move itself is not poisoned")


def waste(it):
    column, grid = it.shown, it.grids[it.ply + 1]
    is_under = landing(grid, column) == (column, it.row)
    it.expect(is_under and is_threat(it.before, (column, it.row), it.mover), "it is under a threat")
    it.require(it.line[it.ply + 1 : it.ply + 2] == (column,), "the line shows the block")
    it.expect(column in safe_columns(grid), "the block holds")


# Answering in the same column.


def names_loose_columns(it):
    it.require(len(set(it.holes)) == 2, 'there are two columns, for one to be "the other"')
    it.loose = it.holes


def follow_up(it, *, must_win):
    it.require("rule" in it.topics and len(it.line) > it.start, "a rule has been stated")
    it.topics.add("rule's result")
    endings = follow_up_endings(it.grids[it.start + 1], it.loose)
    it.expect("no answer" not in endings, "the rule as stated can always be followed")
    it.expect("loss" not in endings, "no sequence of replies beats the rule")
    if must_win:
        it.expect("draw" not in endings, "no sequence of replies draws against the rule")


def line_follows_rule(it):
    loose = it.loose
    for turn in range(it.start + 2, len(it.line), 2):
        grid, column = it.grids[turn], it.line[turn - 1]
        if it.line[turn] not in (winning_columns(grid, it.hero) or [answer(grid, column, loose)]):
            return False
        loose = () if column in loose else loose
    return True


# The opening, draws, and the move itself.


def centre(it):
    every, columns = lines(it.before), range(len(it.before))
    through = [sum(any(c == column for c, _ in line) for line in every) for column in columns]
    is_richest = through.pop(it.shown) > max(len(every) / 2, *through)
    it.expect(2 * it.shown == columns[-1] and is_richest, "the column meant is the centre")


def known_opening(it):
    it.expect(it.ply in (1, 2), "the game has only just begun")


def richest_hole(it, count):
    counts = {
        column: len(
            possible_fours(
                it.before, lines_through(it.before, landing(it.before, column)), it.mover
            )
        )
        for column in it.scores
    }
    it.expect(counts[it.column] == count, "that many fours are still possible through the hole")
    it.expect(counts[it.column] == max(counts.values()), "no playable hole is richer")


def draw(it):
    it.expect(it.score == 0 and not it.line_winner, "it is a draw")


def fills_board(it):
    it.expect(not open_columns(it.after), "the board is full")


def no_room(it):
    it.expect(not any(has_room_for_four(it.after, side) for side in "yr"), "no four can be made")


def best(it):
    it.expect(it.score == it.best_score, "no column is better")


def safe(it):
    it.expect(it.score >= 0, "the move does not lose")


def holds_out(it):
    it.expect(it.score == it.best_score < 0, "every column loses, and none later")


def as_good_as_any(it):
    it.expect(set(it.scores.values()) == {it.score}, "every column has the same result")


def too_deep(it):
    is_plain = winning_columns(it.before, it.other) or any(
        score and it.moves_to_win(score, it.before) <= MOVES_ANYONE_SEES
        for score in (it.score, it.best_score)
    )
    it.expect(not is_plain, "there is no four to block, and no win within two moves")


def to_remember(it):
    it.expect(it.ply < 8 and sign(it.score) < sign(it.best_score), "it is an opening error")
    ends = [it.moves_to_win(score, it.before) for score in (it.score, it.best_score) if score]
    it.expect(min(ends) > MOVES_ANYONE_FOLLOWS, "no win is within four moves")


# Verdicts.


def liked(it):
    it.topics.add("verdict")
    best(it)


def went(it, had, has):
    it.topics.add("verdict")
    it.expect(it.score < it.best_score, "the move was not a best one")
    it.expect((sign(it.best_score), sign(it.score)) == (had, has), "those are the two results")


def result(it, score, grid, winner=None, count=None):
    it.topics.add("verdict")
    it.expect(it.winner(score) == winner, "that is the result with best play")
    if count is not None and score:
        it.expect(it.moves_to_win(score, grid) == count, "the winner needs that many moves")


def verdict(it, winner=None, count=None):
    best(it)
    result(it, it.score, it.before, winner, count)


def cost(it, had, had_count=None, winner=None, count=None):
    """What was there is counted from before the move, and what is left "now" from after it."""
    it.expect(it.score < it.best_score, "the move was not a best one")
    result(it, it.best_score, it.before, had and getattr(it, had), had_count)
    result(it, it.score, it.after, winner, count)


def slower_win(it, count, had_count):
    it.expect(count > had_count, "it is slower")
    result(it, it.best_score, it.before, it.mover, had_count)
    result(it, it.score, it.before, it.mover, count)


# What the line is said to be.


def forced(it):
    it.expect(it.role not in ("stops", "avoids"), "the line is not about another column")
    victim = it.loser if it.line_winner else it.other
    has_choice = any(
        set(safe_columns(it.grids[turn])) - {it.line[turn]}
        for turn in range(it.ply + 1, len(it.line))
        if mover(it.grids[turn]) == victim
    )
    it.expect(not has_choice, "the defender never has another safe move")


def example(it):
    it.expect(it.role not in ("stops", "avoids"), "the line is not about another column")
    it.expect(it.line_winner or not open_columns(it.grids[-1]), "the line reaches the end")
    if "rule" in it.topics:
        it.expect(line_follows_rule(it), "the line follows the rule as stated")
    else:
        turns = range(it.ply + 1, len(it.line))
        it.expect(all(map(it.is_best_in_line, turns)), "the line is best play")


def otherwise(it):
    it.expect(it.shown != it.column, "the line starts with another column")
