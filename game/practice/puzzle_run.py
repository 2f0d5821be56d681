"""A person working through a set of puzzles."""

from functools import partial

from game.coach.coach import Analyst
from game.coach.reasons.facts import Idea
from game.practice.exercise import Exercise, Stage
from game.practice.goals import Goal
from game.practice.puzzle_store import Puzzle
from game.practice.puzzles import SETS, THEMES, PuzzleShelf
from game.rules.position import Position


class PuzzleRun:
    """`puzzle` is None until the shelf has been read, and while the set is empty."""

    def __init__(self, shelf: PuzzleShelf, analyst: Analyst, chosen: int | Idea) -> None:
        self.shelf = shelf
        self.chosen = chosen if chosen in (*SETS, *THEMES) else SETS[0]
        self.puzzle: Puzzle | None = None
        self.is_returning = False
        self.exercise = Exercise(Position(), analyst)
        self._analyst = analyst

    @property
    def will_come_back(self) -> bool:
        """Whether the puzzle has been solved, but not at the first try."""
        is_solved = self.exercise.stage is Stage.SOLVED
        return is_solved and self.puzzle is not None and self.shelf.has_failed_before(self.puzzle)

    def resume(self) -> None:
        self.shelf.on_change = self._begin_if_waiting
        self.shelf.load()
        if self.puzzle:
            self.exercise.resume()
        self._begin_if_waiting()

    def pause(self) -> None:
        self.shelf.on_change = None
        self.exercise.pause()

    def change_set(self, chosen: int | Idea) -> None:
        self.chosen = chosen
        self.next()

    def next(self) -> None:
        self.exercise.pause()
        shelf = self.shelf
        self.puzzle = puzzle = shelf.next_in(self.chosen, self.puzzle) if shelf.is_loaded else None
        self.is_returning = puzzle is not None and shelf.has_failed_before(puzzle)
        self.exercise = Exercise(
            puzzle.position if puzzle else Position(),
            self._analyst,
            goal=Goal.FASTEST_WIN if puzzle and puzzle.wins_in else Goal.AVOID_LOSS,
            on_verdict=partial(shelf.record, puzzle) if puzzle else None,
        )
        if puzzle:
            self.exercise.resume()

    def _begin_if_waiting(self) -> None:
        if self.puzzle is None:
            self.next()
