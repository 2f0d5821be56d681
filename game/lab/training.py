"""The Learner practises against another computer player. It keeps its lessons, but no games."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.play.game import Game
from game.play.series import Series
from game.players.equipment import Equipment
from game.players.learner.learning import Learned
from game.players.learner.lesson import Lesson
from game.players.roster import LEARNER, Opponent
from game.rules.position import Outcome, Position
from game.rules.size import STANDARD, Size
from game.text import counts
from game.text.catalogue import _
from game.workers import Workers

# From the empty board, a searching trainer would go down the same few lines every time.
RANDOM_MOVES = 2


class Training:
    """The Learner hosts the `series`, and has `pupil` for its equipment."""

    def __init__(
        self, trainer: Opponent, workers: Workers, pupil: Equipment, size: Size = STANDARD
    ) -> None:
        if trainer.level.learns:
            raise ValueError("the Learner cannot train against itself")
        self.trainer = replace(trainer, matched=None)
        self.last_lesson: Lesson | None = None
        self.games_left = self.lessons_learned = 0
        self._pupil = pupil
        self._is_started = False
        equipment = pupil.with_own_memory(lambda: pupil.memory, self._keep)
        players, openings = (Opponent(LEARNER), self.trainer), _openings(pupil.random, size)
        self.series = Series(players, (equipment, equipment), workers, openings, self._count)

    @property
    def results(self) -> list[Outcome]:
        return self.series.standings.results

    @property
    def is_running(self) -> bool:
        return self._is_started and not self.series.match.has_computer_failed

    @property
    def is_between_games(self) -> bool:
        """Whether the Learner has studied the last game, and awaits `carry_on`."""
        return self._is_started and self.series.is_between_games

    def start(self, games: int) -> None:
        self.games_left = games
        self._play_next()

    def carry_on(self) -> None:
        if self.is_between_games:
            self._play_next()

    def stop(self) -> None:
        """The game in progress counts for nothing."""
        self._is_started = False
        self.series.match.close()

    def _play_next(self) -> None:
        self._is_started = self.games_left > 0
        if self._is_started:
            if self.series.position.ply > RANDOM_MOVES or self.series.match.game.outcome:
                self.series.next_game()
            self.series.match.resume()

    def _keep(self, learned: Learned) -> None:
        """On the Learner's thread."""
        if learned.lessons:
            self.last_lesson = learned.clearest_lesson
            self.lessons_learned += len(learned.lessons)
        if self._pupil.keep:
            self._pupil.keep(replace(learned, trainer=str(self.trainer)))

    def _count(self, _game: Game) -> None:
        self.games_left -= 1


def _openings(random: Random, size: Size) -> Iterator[Position]:
    while True:
        yield Position.after((random.randrange(size.width) for _move in range(RANDOM_MOVES)), size)


def training_status(training: Training) -> str:
    played = len(training.results)
    if training.is_running:
        total = played + training.games_left
        return counts.game_out_of(min(played + 1, total), total)
    if not played:
        return _("Ready to train")
    text = _("Stopped after {games}") if training.games_left else _("Trained for {games}")
    return text.format(games=counts.games(played))


def training_result(game: Game) -> str:
    text = _("It won, as {colour}") if game.outcome is Outcome.WON else _("It lost, as {colour}")
    if game.outcome is Outcome.DRAWN:
        text = _("It drew, as {colour}")
    return text.format(colour=game.host_colour.title)
