"""Exercises, opening cards, the first chapters and Today, in simple words."""

from game.coach import short_text
from game.coach.coach import Coach
from game.coach.short_text import Tip
from game.practice.card_exercise import CardExercise
from game.practice.chapters import Chapter
from game.practice.course import Course
from game.practice.days import Day
from game.practice.exercise import Exercise, Goal, Remark, Stage, Try
from game.rules.columns import best_score
from game.rules.position import Position
from game.text.catalogue import N_, _

# The later chapters' ideas do not fit into ten words.
IDEAS = {
    Chapter.RULES: N_("Get four in a row to win!"),
    Chapter.BLOCKING: N_("They need one more? Block that hole!"),
    Chapter.OPEN_THREES: N_("Three in a row with both ends free wins!"),
    Chapter.DOUBLE_THREATS: N_("Make two ways to win. They block only one!"),
    Chapter.SEVEN: N_("They block below. You win right on top!"),
}


def heading(stage: Stage) -> str:
    if stage is Stage.LOOKING:
        return _("Coach")
    return _("Well done") if stage is Stage.SOLVED else _("Good try!")


def tip(exercise: Exercise, coach: Coach) -> Tip:
    """On the board at `exercise.position`."""
    position, is_card = exercise.position, isinstance(exercise, CardExercise)
    if is_card and exercise.advised_columns:
        return Tip(N_("Follow me: play here!"), exercise.advised_columns)
    if nudge := exercise.nudge():
        return short_text.nudge(nudge)
    if exercise.is_answer_shown and (why := exercise.why()):
        return short_text.advice(why.move)
    if exercise.is_waiting or exercise.is_answer_shown:
        return short_text.waiting(coach.wait_for(position))
    if exercise.last_try:
        return _feedback(exercise.last_try, position)
    if is_card:
        return Tip(N_("Do you remember the move?"))
    scores = coach.scores(position)
    return Tip(_task(exercise.goal, position, best_score(scores))) if scores else Tip()


def _task(goal: Goal, position: Position, score: int) -> str:
    if position.winning_columns(position.mover):
        return N_("Make four in a row.")
    if position.winning_columns(position.mover.other):
        return N_("Watch out! They can make four.")
    if score > 0 and goal is not Goal.AVOID_LOSS:
        return N_("You can win! Find the way.")
    return N_("Find the best move!")


def _feedback(tried: Try, position: Position) -> Tip:
    move = tried.move
    if tried.remark is Remark.RIGHT_SO_FAR:
        return Tip(N_("Yes! Keep going."))
    if tried.remark.stage is Stage.SOLVED:
        return Tip(N_("You made four!") if move.after.winner else N_("That is a good move!"))
    if tried.remark is Remark.SLOWER_WIN:
        return Tip(N_("You can win even faster."))
    if move.misses_block:
        block = move.before.landing(move.best_columns[0])
        return Tip(N_("You needed to block here!"), rings=block)
    return Tip(N_("Oh no, they made four!") if position.winner else N_("There is a better move."))


def greeting(day: Day) -> str:
    if day.plan.next is None:
        return farewell()
    return _("Carry on where you stopped.") if day.plan.results else _("Let's play and learn!")


def farewell() -> str:
    return _("You did it! See you tomorrow.")


def invitation(course: Course) -> str:
    """What Perfect says to invite the player to the course."""
    return _("Let's play and learn!") if course.next_chapter else _("You did it! Now play me.")
