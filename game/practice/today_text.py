"""What Today's parts are called, and what got better in a day."""

from typing import NamedTuple

from game.practice.days import Day
from game.practice.plan import Kind, Part
from game.practice.rating import Rating
from game.practice.today import Today
from game.text.catalogue import _, ngettext, sentences
from game.text.formats import number

FEWEST_GAINS = 4


class Gain(NamedTuple):
    part: Part
    figure: str
    words: str


def part_name(part: Part, kind: Kind) -> str:
    if kind is Kind.PLACING:
        return _("Level check")
    return {
        Part.MISTAKES: _("Mistakes"),
        Part.OPENINGS: _("Openings"),
        Part.CHAPTER: _("Course"),
        Part.DAILY: _("Daily puzzle"),
        Part.PUZZLES: _("Puzzles"),
        Part.GAME: _("Rival"),
    }[part]


def about_minutes(minutes: int) -> str:
    return ngettext("About {n} minute", "About {n} minutes", minutes).format(n=minutes)


def streak_words(days: int) -> str:
    if not days:
        return _("Start a streak")
    return ngettext("A streak of {n} day", "A streak of {n} days", days).format(n=number(days))


def greeting(today: Today, day: Day) -> str:
    """It never mentions a day that was missed."""
    if day.plan.next is None:
        return _("That is today done. There will be more tomorrow, or pick anything you like.")
    if day.counts:
        return _("Today counts already. Is there time for a game against Rival?")
    if day.plan.results:
        return _("Carry on where you stopped.")
    if day.plan.next.kind is Kind.PLACING:
        return _("Ten minutes a day will make you stronger. First, let us find your level.")
    welcome = "" if today.streak else _("Good to see you!")
    return sentences(welcome, _("Your ten minutes for today are ready."))


def gains(day: Day, rating: Rating, level: int, cards_seen: int) -> list[Gain]:
    """Only what went up, and on a poor day the effort. The figures are as they stand now."""
    found = list[Gain]()
    if any(item.kind is Kind.PLACING for item in day.plan.items):
        found.append(Gain(Part.PUZZLES, number(rating.points), _("Your puzzle rating so far")))
        found.append(Gain(Part.GAME, str(level), _("Your level against Rival")))
    else:
        if rating.points > day.points:
            rise = _("Puzzle rating, up from {n}").format(n=number(day.points))
            found.append(Gain(Part.PUZZLES, number(rating.points), rise))
        if level > day.level:
            rise = _("Level against Rival, up from {n}").format(n=day.level)
            found.append(Gain(Part.GAME, str(level), rise))
    return with_deeds(found, day, cards_seen)


def with_deeds(gains: list[Gain], day: Day, cards_seen: int) -> list[Gain]:
    """Adds counts of what was done. If there is little to show, it adds the effort too."""
    count = day.plan.successes
    mistakes, lines, exercises = count(Kind.MISTAKE), count(Kind.LINE), count(Kind.EXERCISE)
    cards, puzzles = count(Kind.CARD), count(Kind.PLACING, Kind.DAILY, Kind.PUZZLE)
    counted = (
        (Part.MISTAKES, mistakes, ngettext("Mistake put right", "Mistakes put right", mistakes)),
        (Part.OPENINGS, lines, ngettext("New opening card", "New opening cards", lines)),
        (Part.OPENINGS, cards, ngettext("Card remembered", "Cards remembered", cards)),
        (Part.CHAPTER, exercises, ngettext("Exercise solved", "Exercises solved", exercises)),
        (Part.DAILY, puzzles, ngettext("Puzzle solved", "Puzzles solved", puzzles)),
    )
    found = gains + [Gain(part, str(n), words) for part, n, words in counted if n]
    effort = [
        Gain(Part.DAILY, str(len(day.plan.results)), _("Steps practised")),
        Gain(Part.OPENINGS, str(cards_seen), _("Opening cards so far")),
    ]
    return found + effort * (len(found) < FEWEST_GAINS)
