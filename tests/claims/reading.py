"""One explanation set out on the grid, with the claims that have been found in it so far."""

from typing import NamedTuple

from oracle import (
    area,
    discs,
    discs_in_hand,
    drop,
    empty,
    fours,
    makes_four,
    mover,
    open_columns,
    waiter,
)

from claims.tactics import discs_left, foe, is_threat

SIDES = {"yellow": "y", "red": "r"}


class Claim(NamedTuple):
    source: str
    meaning: str
    is_true: bool

    def __str__(self):
        return f'"{self.source}" needs this: {self.meaning}'


class UnreadableError(Exception):
    pass


def sign(score):
    return (score > 0) - (score < 0)


class Reading:
    def __init__(self, said, score, size):
        self.empty = empty(*size)
        self.said = said
        self.claims = []
        self.source = "the object"
        self._score = score
        # What earlier sentences have named, for later ones to refer to.
        self.reasons = None
        self.role = self.hero = self.start = None
        self.hole = self.row = self.holes = self.pattern = None
        self.loose = ()
        self.topics = set()

    def expect(self, is_true, meaning):
        self.claims.append(Claim(self.source, meaning, bool(is_true)))

    def require(self, is_true, meaning):
        self.expect(is_true, meaning)
        if not is_true:
            raise UnreadableError

    def set_out(self, game):
        said = self.said
        digits = said["moves"] if "moves" in said else game[: said["ply"] - 1]
        self.moves, _ = self._replayed(digits.strip("-"), "position")
        self.ply, self.column = len(self.moves), said["column"] - 1
        self.require(said.get("ply", self.ply + 1) == self.ply + 1, "the game reaches that move")
        _, grids = self._replayed(digits.strip("-") + str(said["column"]), "move")
        self.before, self.after = grids[-2:]
        self.mover, self.other = mover(self.before), waiter(self.before)

        self.line, self.grids = self._replayed(said["line"], "line")
        starts_here = self.line[: self.ply] == self.moves and len(self.line) > self.ply
        self.require(starts_here, "the line continues from the position")
        self.shown = self.line[self.ply]
        end = self.grids[-1]
        self.line_winner = waiter(end) if fours(end, waiter(end)) else None

        self.scores = {
            column: self.score_of(self.moves, self.before, column)
            for column in open_columns(self.before)
        }
        self.score, self.best_score = self.scores[self.column], max(self.scores.values())

    def _replayed(self, digits, name):
        moves, grids = [], [self.empty]
        is_won = False
        for column in ("12345678".find(digit) for digit in digits):
            if is_won or column not in open_columns(grids[-1]):
                break
            is_won = makes_four(grids[-1], column, mover(grids[-1]))
            moves.append(column)
            grids.append(drop(grids[-1], column))
        self.require(len(moves) == len(digits), f"the {name} is legal")
        return tuple(moves), grids

    def score_of(self, moves, grid, column):
        if makes_four(grid, column, mover(grid)):
            return discs_in_hand(grid)
        return 0 if discs(grid) == area(grid) - 1 else -self._score((*moves, column))

    def is_best_in_line(self, index):
        moves = self.line[:index]
        return self.score_of(moves, self.grids[index], self.line[index]) == self._score(moves)

    def side_called(self, name):
        you = SIDES.get(self.said.get("you"))
        names = {"you": you, "ana": foe(you)} if you else SIDES
        self.require(name.lower() in names, f"a side is called {name}")
        return names[name.lower()]

    def winner(self, score):
        return (None, self.mover, self.other)[sign(score)]

    def moves_to_win(self, score, grid):
        """The winner's own moves, counted from `grid`."""
        return discs_left(grid, self.winner(score)) + 1 - abs(score)

    @property
    def cell(self):
        return self.hole, self.row

    @property
    def loser(self):
        return self.hero and foe(self.hero)

    def check_fields(self):
        said = self.said
        best = [column + 1 for column, score in self.scores.items() if score == self.best_score]
        if "grade" in said:
            self.expect(said["best"] == best, "`best` lists the best columns")
            self.expect(said["grade"] == self._grade(), "the grade fits the scores")
        else:
            self.expect(said["column"] in best, "the hinted column is a best one")
        for threat in said["threats"]:
            cell, side = (threat["column"] - 1, threat["row"] - 1), SIDES.get(threat["colour"])
            is_real = any(is_threat(grid, cell, side) for grid in self.grids[self.ply :])
            self.expect(is_real, f"{threat} completes a four, now or along the line")

    def _grade(self):
        if self.score == self.best_score:
            return "best"
        if sign(self.score) == sign(self.best_score):
            return "good"
        return "blunder" if self.score else "mistake"

    def check_whole(self):
        self.source = "the text"
        self.require(self.reasons, "it gives a reason, or says that there is none")
        self.expect(self.said["reason"] in self.reasons, f"`reason` is one of {self.reasons}")
        is_over = not open_columns(self.after) or fours(self.after, self.mover)
        self.expect(is_over or "verdict" in self.topics, "it gives a verdict")
        if self.said["reason"].endswith("follow-up"):
            self.expect("rule's result" in self.topics, "it says what the rule achieves")
