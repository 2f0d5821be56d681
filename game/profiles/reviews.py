"""Reviews of a person's games, and what is kept of them."""

from functools import partial

from game.coach.coach import Analyst
from game.coach.moments import puzzles_from, teachable_errors
from game.coach.review import Review
from game.play.game import Game
from game.play.seats import Seats
from game.play.sides import Sides
from game.players.learner.lesson import Lesson
from game.players.learner.store import Source
from game.players.roster import LEARNER, Opponent
from game.profiles.profile import Profile


def review_of_game(game: Game, profile: Profile, analyst: Analyst) -> Review:
    """Once it is complete, the player's mistakes in it become puzzles, and it is assessed."""
    review = Review(game.position, sides_of(game), analyst, game.invented_moves)

    def keep_findings() -> None:
        moves = review.moves_by(game.player)
        profile.puzzles.add_own(puzzles_from(moves))
        assess = partial(profile.progress.assess, game, review)
        analyst.tutor.remark_later(teachable_errors(moves), then=assess)

    if review.sides.player and not game.is_practice:
        analyst.study_later(review.unanswered, then=keep_findings)
    return review


def review_of_lesson(lesson: Lesson, profile: Profile, analyst: Analyst) -> Review:
    """Of the game that taught it."""
    source, teacher = profile.schooling.source_of(lesson) or Source(), lesson.example.mover.other
    sides = Sides(teacher, LEARNER.title) if source.started else Sides()
    if source.trainer:
        sides = Sides(seats=Seats.with_first_as(teacher, source.trainer, Opponent(LEARNER)))
    return Review(lesson.game, sides, analyst, source.invented_moves)


def sides_of(game: Game) -> Sides:
    """A person who faces the computer is "you". Any other two are called by their names."""
    if game.opponent is None or not game.seats.people:
        return Sides(seats=game.seats)
    return Sides(game.player, game.opponent.title, game.seats)
