"""A computer player trying a puzzle, judged as `game.practice.exercise` judges a person."""

from random import Random

from game.engine.solver import Solver
from game.engine.stop import StopSignal
from game.players.player import ComputerPlayer
from game.players.rival.choosing import Rival
from game.players.rival.skill import Skill
from game.practice.puzzles import Puzzle
from game.rules.columns import best_columns, blocks_among
from game.rules.position import Position

PATIENCE = 5  # After so many slower wins at one move it asks for the answer, which is a failure.


def rival_at(level: int, random: Random, solver: Solver) -> Rival:
    return Rival(random, Skill.at(level), lambda: solver)


def solves(puzzle: Puzzle, player: ComputerPlayer, solver: Solver) -> bool:
    """A defence takes one move. A win is played to the four, against the longest defence."""
    position = puzzle.position
    if not puzzle.wins_in:
        return solver.score(_tried(position, player)) <= 0
    while won := _fastest_move(position, player, solver):
        if won.is_over:
            return True
        position = won.play(blocks_among(best_columns(solver.column_scores(won)), won)[0])
    return False


def _fastest_move(position: Position, player: ComputerPlayer, solver: Solver) -> Position | None:
    best = solver.score(position)
    for _ in range(PATIENCE):
        after = _tried(position, player)
        score = -solver.score(after)
        if score == best:
            return after
        if score <= 0:
            break
    return None


def _tried(position: Position, player: ComputerPlayer) -> Position:
    return position.play(player.decide(position, StopSignal()).column)
