"""One person's accuracy, mistakes and trophies, which follow from their unaided games.

A game from elsewhere, or against a friend at another screen, counts only towards their commonest
mistake.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.coach.coach import Coach
from game.coach.grades import Grade
from game.coach.moments import teachable_errors
from game.coach.review import Review
from game.database.save_queue import Fetched, SaveQueue
from game.play.game import Assessment, Game, PastGame
from game.play.game_store import GameStore
from game.play.sides import Sides
from game.play.trends import running_means
from game.players.roster import PERFECT
from game.practice.chapters import Chapter
from game.practice.syllabus import chapter_about
from game.profiles.trophies import Trophy, earners, is_win_over_perfect
from game.rules.position import Outcome
from game.text.catalogue import ngettext
from game.text.formats import number

RECENT_GAMES = 10
GAMES_ASSESSED_AT_ONCE = 5


class CommonMistake(NamedTuple):
    """A kind of mistake, by its chapter, that was made in `games` of the last `out_of`."""

    chapter: Chapter
    games: int
    out_of: int


class Report(NamedTuple):
    """`trophies` are in the order in which they were won. `accuracies` are those of the games that
    had a decision in them, oldest first, and `recent_accuracy` the mean of the last few after each.
    `to_assess` has the next few of the `unassessed` games, by rowid."""

    trophies: dict[Trophy, Game]
    accuracies: list[int]
    recent_accuracy: list[float]
    commonest_mistake: CommonMistake | None
    unassessed: int
    to_assess: dict[int, Game]


class Progress:
    """It goes through every saved game, so it is read only when asked for, and never at launch.

    `on_disqualified` is called when a game turns out not to belong on the record.
    """

    def __init__(
        self, store: GameStore, queue: SaveQueue, on_disqualified: Callable[[], object]
    ) -> None:
        self._store = store
        self._queue = queue
        self._on_disqualified = on_disqualified
        self._report = Fetched(queue, self._read)
        self._tried: set[int] = set()

    @property
    def report(self) -> Report | None:
        """None until it has been read."""
        return self._report.answer

    def refresh(self) -> None:
        self._report.refresh()

    def trophies_won_by(self, game: Game) -> list[Trophy]:
        trophies = self.report.trophies if self.report else {}
        return [trophy for trophy, winner in trophies.items() if winner.stamp == game.stamp]

    def assess(self, game: Game, review: Review) -> bool:
        """Says whether it could: the game must count, and the review must have its reasons."""
        if review.unanswered or not game.is_assessed:
            return False
        moves = review.moves_by(game.host_colour)
        errors = [review.why(move) for move in teachable_errors(moves)]
        if not all(errors):
            return False
        chapters = filter(None, (chapter_about(error) for error in errors if error))
        assessment = Assessment(
            review.key_moves(game.host_colour).accuracy,
            sum(move.grade is Grade.BLUNDER for move in moves),
            frozenset(chapter.value for chapter in chapters),
        )
        is_mixed = _was_not_perfect(game, review)
        self._queue.write(self._store.assess, replace(game, is_mixed=is_mixed), assessment)
        self.refresh()
        if is_mixed:
            self._on_disqualified()
        return True

    def assess_old_games(self, coach: Coach) -> None:
        """Works on the next unassessed game. It is called often, while the solver can be spared."""
        to_assess = self.report.to_assess if self.report else {}
        rowid = next((rowid for rowid in to_assess if rowid not in self._tried), None)
        if rowid is None:
            return
        game = to_assess[rowid]
        review = Review(game.position, Sides(), coach)
        coach.study(review.unanswered)
        if review.has_failed or self.assess(game, review):
            self._tried.add(rowid)
            self.refresh()

    def _read(self) -> Report:
        games = self._store.unaided()
        firsts = {
            x: found for x in Trophy for found in islice(self._replayed(earners(x, games)), 1)
        }
        assessments = (game.assessment for game in games if game.assessment)
        accuracies = [each.accuracy for each in assessments if each.accuracy is not None]
        waiting = [x for x in reversed(games) if not (x.assessment or x.rowid in self._tried)]
        waiting.sort(key=is_win_over_perfect, reverse=True)
        to_assess = {
            past.rowid: game
            for past, game in islice(self._replayed(waiting), GAMES_ASSESSED_AT_ONCE)
        }
        kept = [x for x in self._store.unassessed_from_outside() if x not in self._tried]
        to_assess |= {
            x: game for x in kept[:GAMES_ASSESSED_AT_ONCE] if (game := self._store.numbered(x))
        }
        return Report(
            {trophy: firsts[trophy][1] for trophy in sorted(firsts, key=lambda x: firsts[x][0])},
            accuracies,
            running_means(accuracies, RECENT_GAMES),
            commonest_mistake_in(self._store),
            len(waiting) + len(kept) if to_assess else 0,
            to_assess,
        )

    def _replayed(self, games: Iterable[PastGame]) -> Iterator[tuple[PastGame, Game]]:
        """Each with its whole game. One whose row turns out to make no sense is left out."""
        for past in games:
            if (game := self._store.numbered(past.rowid)) and game.outcome is past.outcome:
                yield past, game


def _was_not_perfect(game: Game, review: Review) -> bool:
    """Whether the host beat "Perfect" with the help of moves that it would never make."""
    if not (game.outcome is Outcome.WON and game.computer and game.computer.level is PERFECT):
        return False
    return any(move.grade is not Grade.BEST for move in review.moves_by(game.host_colour.other))


def commonest_mistake_in(store: GameStore) -> CommonMistake | None:
    """Of equals, the one that the course comes to first."""
    recent = store.recent_mistakes(RECENT_GAMES)
    counts = Counter(name for each in recent for name in each)
    chapter = max(Chapter, key=lambda each: counts[each.value])
    games = counts[chapter.value]
    return CommonMistake(chapter, games, len(recent)) if games else None


def games_to_assess(count: int) -> str:
    waiting = ngettext("Checking {n} older game", "Checking {n} older games", count)
    return waiting.format(n=number(count))


def common_mistake(found: CommonMistake) -> tuple[str, str]:
    """The mistake's name, and how often it was made."""
    often = ngettext(
        "in {n} of {total} recent game", "in {n} of {total} recent games", found.out_of
    )
    return found.chapter.mistake, often.format(n=found.games, total=found.out_of)
