"""Games in which the Learner practises against another computer player. None of them is saved."""

from dataclasses import replace
from datetime import datetime

from game.play.computer import Computer
from game.play.game import Game, Outcome
from game.play.match import Match
from game.play.tally import Score
from game.players.equipment import Equipment
from game.players.learner.learning import Learned
from game.players.learner.lesson import Lesson
from game.players.rival.player_level import Ladder
from game.players.roster import LEARNER, Opponent
from game.rules.bitboard import WIDTH
from game.rules.position import Colour, Position

# From the empty board, a searching trainer would go down the same few lines every time.
RANDOM_MOVES = 2


class Training:
    """`results` are the Learner's, which has `pupil` for its equipment. The two take turns to
    start, and a Rival that adapts does so from scratch. A game goes on as `computer` delivers
    its answers."""

    def __init__(self, trainer: Opponent, computer: Computer, pupil: Equipment) -> None:
        if trainer.level.learns:
            raise ValueError("the Learner cannot train against itself")
        self.trainer = replace(trainer, matched=None)
        self.results: list[Outcome] = []
        self.last_game: Game | None = None
        self.last_lesson: Lesson | None = None
        self.games_left = self.lessons_learned = 0
        self._computer = computer
        self._pupil = pupil
        self._ladder = Ladder()
        self._match: Match | None = None

    @property
    def is_running(self) -> bool:
        match = self._match
        return match is not None and not match.has_computer_failed

    @property
    def is_between_games(self) -> bool:
        """Whether the Learner has studied the last game, and awaits `carry_on`."""
        match = self._match
        return match is not None and bool(match.game.outcome) and not match.is_concluding

    @property
    def score(self) -> Score:
        return Score(*map(self.results.count, Outcome))

    def start(self, games: int) -> None:
        self.stop()
        self.games_left = games
        self._play_next()

    def carry_on(self) -> None:
        if self.is_between_games:
            self._play_next()

    def stop(self) -> None:
        """The game in progress counts for nothing."""
        match, self._match = self._match, None
        if match:
            match.close()

    def _play_next(self) -> None:
        self._match = None
        if not self.games_left:
            return
        random, colour = self._pupil.random, Colour.moving_after(len(self.results))
        opening = Position.after(random.randrange(WIDTH) for _ in range(RANDOM_MOVES))
        trainer = self._ladder.matched(self.trainer)
        game = Game.between(Opponent(LEARNER), colour, trainer, datetime.now(), opening)
        equipment = self._pupil.with_own_memory(lambda: self._pupil.memory, self._keep)
        self._match = Match(game, self._computer, self._take, dict.fromkeys(Colour, equipment))
        self._match.resume()

    def _keep(self, learned: Learned) -> None:
        """On the Learner's thread."""
        if learned.lessons:
            self.last_lesson = learned.clearest_lesson
            self.lessons_learned += len(learned.lessons)
        if self._pupil.keep:
            self._pupil.keep(replace(learned, trainer=str(self.trainer)))

    def _take(self, _before: Game, game: Game) -> None:
        if game.outcome:
            self.results.append(game.outcome)
            self._ladder.record(game, game.player)
            self.last_game, self.games_left = game, self.games_left - 1
