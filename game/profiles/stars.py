"""Stars for what was done. They follow from what is saved, and nothing takes one away."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.game import Game, Place
from game.play.seats import Seat, seat_name
from game.players.roster import LEVELS
from game.practice.chapters import Chapter
from game.profiles.profile import Profile
from game.rules.position import Colour
from game.text.catalogue import _, ngettext

MILESTONES = (1, 3, 10, 25, 50)


class Sticker(NamedTuple):
    """It has a star for each of the MILESTONES that its `times` have reached."""

    icon: str
    title: str
    times: int

    @property
    def stars(self) -> int:
        return sum(self.times >= milestone for milestone in MILESTONES)


def stars_in(game: Game, colour: Colour) -> list[str]:
    """What each of one side's stars is for. Discs that were set up earn nothing."""
    position = game.position
    turns = [*zip(position.history(), position.moves, strict=False)][game.preset_moves :]
    own = [(before, column) for before, column in turns if before.mover is colour]
    blocks = sum(column in before.winning_columns(colour.other) for before, column in own)
    earned = (
        (own, _("Played")),
        (blocks, ngettext("{n} block", "{n} blocks", blocks).format(n=blocks)),
        (own and position.winner is colour, _("Four!")),
    )
    return [words for is_earned, words in earned if is_earned]


def stars_won(person: Seat, stars: int) -> str:
    words = ngettext("{n} star for {name}!", "{n} stars for {name}!", stars)
    return words.format(n=stars, name=seat_name(person))


def stars_from(games: Iterable[Game]) -> int:
    """The stars of all their finished games at this screen."""
    finished = (game for game in games if game.outcome and game.place is Place.HERE)
    return sum(len(stars_in(game, game.host_colour)) for game in finished)


def stickers_of(profile: Profile, guests: Iterable[Seat]) -> list[Sticker]:
    tally = profile.tally
    scores = [tally.lifetime(level.name) for level in LEVELS]
    scores += [tally.on_record(x, helped=helped) for x in guests for helped in (False, True)]
    return [
        Sticker("play", _("Games played"), sum(map(sum, scores))),
        Sticker("flag", _("Games won"), sum(score.won for score in scores)),
        puzzles_sticker(profile),
        Sticker("learn", _("Course"), profile.course.progress(*Chapter)[0]),
    ]


def puzzles_sticker(profile: Profile) -> Sticker:
    return Sticker("puzzle", _("Puzzles"), profile.puzzles.successes)
