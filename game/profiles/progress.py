"""One person's accuracy, mistakes and trophies, which follow from their unaided games."""

from collections import Counter
from typing import NamedTuple

from game.coach.coach import Coach
from game.coach.grades import Grade
from game.coach.moments import teachable_errors
from game.coach.review import Review
from game.database.save_queue import SaveQueue
from game.play.game import Assessment, Game
from game.play.game_store import GameStore
from game.play.sides import Sides
from game.play.trends import running_means
from game.practice.chapters import Chapter
from game.practice.syllabus import chapter_about
from game.profiles.trophies import Trophy, TrophyRecord
from game.text.catalogue import ngettext
from game.text.formats import number

RECENT_GAMES = 10


class CommonMistake(NamedTuple):
    """A kind of mistake, by its chapter, that was made in `games` of the last `out_of`."""

    chapter: Chapter
    games: int
    out_of: int


class Progress:
    def __init__(self, store: GameStore, queue: SaveQueue) -> None:
        self.is_loaded = False
        self._store = store
        self._queue = queue
        self._record = TrophyRecord()
        self._old_game: tuple[Game, Review] | None = None
        self._unassessable: set[str] = set()

    @property
    def trophies(self) -> dict[Trophy, Game]:
        """Empty until the saves have been read, or an old trophy would be announced as new."""
        return self._record.trophies if self.is_loaded else {}

    @property
    def accuracies(self) -> list[int]:
        """Of the assessed games that had a decision in them, oldest first."""
        return [each.accuracy for each in self._assessments if each.accuracy is not None]

    @property
    def recent_accuracy(self) -> list[float]:
        """After each of those games, the mean of the last few."""
        return running_means(self.accuracies, RECENT_GAMES)

    @property
    def commonest_mistake(self) -> CommonMistake | None:
        """Of equals, the one that the course comes to first."""
        recent = self._assessments[-RECENT_GAMES:]
        counts = Counter(name for each in recent for name in each.mistakes)
        chapter = max(Chapter, key=lambda each: counts[each.value])
        games = counts[chapter.value]
        return CommonMistake(chapter, games, len(recent)) if games else None

    @property
    def unassessed(self) -> list[Game]:
        games, failed = self._record.games.items(), self._unassessable
        return [each.game for stamp, each in games if not (each.assessment or stamp in failed)]

    def trophies_won_by(self, game: Game) -> list[Trophy]:
        return [trophy for trophy, winner in self.trophies.items() if winner.stamp == game.stamp]

    def load(self) -> None:
        self._queue.read(lambda: TrophyRecord(self._store.unaided()), self._take_in)

    def update(self, before: Game, after: Game) -> None:
        """Undoing out of a draw takes it off again."""
        games = self._record.games
        if before.outcome and before.stamp in games:
            del games[before.stamp]
            self._record = TrophyRecord((each.game, each.assessment) for each in games.values())
        if after.outcome and after.computer and after.is_unaided:
            self._record.put(after, None)

    def assess(self, game: Game, review: Review) -> None:
        """Does nothing unless the game is waiting for this, and the review has its reasons."""
        known, moves = self._record.games.get(game.stamp), review.moves_by(game.host_colour)
        if known is None or known.assessment or review.unanswered:
            return
        errors = [review.why(move) for move in teachable_errors(moves)]
        if not all(errors):
            return
        chapters = filter(None, (chapter_about(error) for error in errors if error))
        assessment = Assessment(
            review.key_moves(game.host_colour).accuracy,
            sum(move.grade is Grade.BLUNDER for move in moves),
            frozenset(chapter.value for chapter in chapters),
        )
        self._record.put(game, assessment)
        self._queue.write(self._store.assess, game, assessment)

    def assess_old_games(self, coach: Coach) -> None:
        """Called often, for as long as the solver can be spared. The newest come first."""
        if self._old_game is None:
            if not (waiting := self.unassessed):
                return
            self._old_game = waiting[-1], Review(waiting[-1].position, Sides(), coach)
        game, review = self._old_game
        coach.study(review.unanswered)
        if review.has_failed:
            self._unassessable.add(game.stamp)
        self.assess(game, review)
        known = self._record.games.get(game.stamp)
        if known is None or known.assessment or review.has_failed:
            self._old_game = None

    @property
    def _assessments(self) -> list[Assessment]:
        return [each.assessment for each in self._record.games.values() if each.assessment]

    def _take_in(self, stored: TrophyRecord) -> None:
        for each in self._record.games.values():
            stored.put(each.game, each.assessment)
        self._record, self.is_loaded = stored, True


def games_to_assess(count: int) -> str:
    waiting = ngettext("Checking {n} older game", "Checking {n} older games", count)
    return waiting.format(n=number(count))


def common_mistake(found: CommonMistake) -> tuple[str, str]:
    """The mistake's name, and how often it was made."""
    often = ngettext(
        "in {n} of {total} recent game", "in {n} of {total} recent games", found.out_of
    )
    return found.chapter.mistake, often.format(n=found.games, total=found.out_of)
