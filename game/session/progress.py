"""One person's accuracy, mistakes and trophies, which follow from their unaided games."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from game.engine.stop import StopSignal
from game.session.coach.analyst import Analyst
from game.session.coach.chapters import Chapter, chapter_about
from game.session.coach.grades import Grade
from game.session.coach.moments import teachable_errors
from game.session.coach.review import Review
from game.session.coach.words import Sides
from game.session.trends import running_means
from game.session.trophies import Judged, Trophy, is_earned
from game.session.worker import Worker
from game.storage.database import READ_SECONDS, UnusableError
from game.storage.record import Assessment, Game, Outcome
from game.storage.saves import Saves

RECENT_GAMES = 10


class CommonMistake(NamedTuple):
    """A kind of mistake, by its chapter, that was made in `games` of the last `out_of`."""

    chapter: Chapter
    games: int
    out_of: int


class Shelf:
    """Games by stamp, oldest first, and for each trophy the first of them to have earned it."""

    def __init__(self, games: Iterable[tuple[Game, Assessment | None]] = ()) -> None:
        self.games: dict[str, Judged] = {}
        self.trophies: dict[Trophy, Game] = {}
        for game, assessment in games:
            self.put(game, assessment)

    def put(self, game: Game, assessment: Assessment | None) -> None:
        """A game that is already here keeps its place."""
        if known := self.games.get(game.stamp):
            judged = known._replace(assessment=assessment or known.assessment)
        else:
            last = next(reversed(self.games.values()), None)
            wins = 1 + (last.wins_in_a_row if last else 0) if game.outcome is Outcome.WON else 0
            judged = Judged(game, assessment, wins)
        self.games[game.stamp] = judged
        for trophy in Trophy:
            holder = self.trophies.get(trophy)
            is_open = holder is None or (known and self._is_older(game, holder))
            if is_open and is_earned(trophy, judged):
                self.trophies[trophy] = judged.game

    def _is_older(self, game: Game, other: Game) -> bool:
        return next(x for x in self.games if x in (game.stamp, other.stamp)) != other.stamp


class Progress:
    """It `is_behind` while the saves cannot be read."""

    def __init__(self, saves: Saves, saving: Worker) -> None:
        self.is_loaded = self.is_behind = False
        self._saves = saves
        self._saving = saving
        self._shelf = Shelf()
        self._is_loading = False
        self._old_game: tuple[Game, Review] | None = None
        self._unassessable: set[str] = set()

    @property
    def trophies(self) -> dict[Trophy, Game]:
        """Empty until the saves have been read, or an old trophy would be announced as new."""
        return self._shelf.trophies if self.is_loaded else {}

    @property
    def accuracies(self) -> list[int]:
        """Of the assessed games that had a decision in them, oldest first."""
        return [each.accuracy for each in self._assessments if each.accuracy is not None]

    @property
    def commonest_mistake(self) -> CommonMistake | None:
        """Of equals, the one that the course comes to first."""
        recent = self._assessments[-RECENT_GAMES:]
        counts = Counter(name for each in recent for name in each.mistakes)
        chapter = max(Chapter, key=lambda each: counts[each.value])
        return (
            CommonMistake(chapter, counts[chapter.value], len(recent))
            if counts[chapter.value]
            else None
        )

    @property
    def _assessments(self) -> list[Assessment]:
        return [each.assessment for each in self._shelf.games.values() if each.assessment]

    @property
    def recent_accuracy(self) -> list[float]:
        """After each of those games, the mean of the last few."""
        return running_means(self.accuracies, RECENT_GAMES)

    @property
    def unassessed(self) -> list[Game]:
        games, failed = self._shelf.games.items(), self._unassessable
        return [each.game for stamp, each in games if not (each.assessment or stamp in failed)]

    def trophies_won_by(self, game: Game) -> list[Trophy]:
        return [trophy for trophy, winner in self.trophies.items() if winner.stamp == game.stamp]

    def load(self) -> None:
        if not (self.is_loaded or self._is_loading):
            self._is_loading = True
            self._saving.submit(self._read, self._take_in)

    def update(self, before: Game, after: Game) -> None:
        """Undoing out of a draw takes it off again."""
        games = self._shelf.games
        if before.outcome and before.stamp in games:
            del games[before.stamp]
            self._shelf = Shelf((each.game, each.assessment) for each in games.values())
        if after.outcome and after.opponent and after.is_unaided:
            self._shelf.put(after, None)

    def assess(self, game: Game, review: Review) -> None:
        """Does nothing unless the game is waiting for this, and the review has its reasons."""
        known, moves = self._shelf.games.get(game.stamp), review.moves_by(game.player)
        if known is None or known.assessment or review.unanswered:
            return
        errors = [review.why(move) for move in teachable_errors(moves)]
        if not all(errors):
            return
        chapters = filter(None, (chapter_about(error) for error in errors if error))
        assessment = Assessment(
            review.decisions(game.player).accuracy,
            sum(move.grade is Grade.BLUNDER for move in moves),
            frozenset(chapter.value for chapter in chapters),
        )
        self._shelf.put(game, assessment)
        self._saving.submit(lambda _stop: self._saves.games.assess(game, assessment))

    def assess_old_games(self, analyst: Analyst) -> None:
        """Called often, for as long as the solver can be spared. The newest come first."""
        if self._old_game is None:
            if not (waiting := self.unassessed):
                return
            self._old_game = waiting[-1], Review(waiting[-1].position, Sides(), analyst)
        game, review = self._old_game
        analyst.study(review.unanswered)
        if review.has_failed:
            self._unassessable.add(game.stamp)
        self.assess(game, review)
        known = self._shelf.games.get(game.stamp)
        if known is None or known.assessment or review.has_failed:
            self._old_game = None

    def _read(self, _stop: StopSignal) -> Shelf | None:
        with suppress(UnusableError), self._saves.database.strictly(READ_SECONDS):
            return Shelf(self._saves.games.unaided())
        return None

    def _take_in(self, stored: Shelf | None) -> None:
        self._is_loading, self.is_behind = False, stored is None
        if stored:
            for each in self._shelf.games.values():
                stored.put(each.game, each.assessment)
            self._shelf, self.is_loaded = stored, True
