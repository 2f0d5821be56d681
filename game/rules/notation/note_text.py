"""How a text was read, where that was a judgement."""

from game.rules.notation import readings
from game.rules.notation.readings import Note, Reading, Starter
from game.text.catalogue import _, ngettext, sentences, translated


def note(fact: Note, *, is_in_the_window: bool = False) -> str:
    if isinstance(fact, readings.TakenAsScore | readings.NumbersTakenAsMoves):
        words = _("Read as {taken} and then a score. If it is all moves, write {other}.")
        if isinstance(fact, readings.NumbersTakenAsMoves):
            words = _("Read as {taken}. If some of those are move numbers, write {other}.")
        return words.format(taken=fact.taken, other=fact.other)
    if isinstance(fact, Starter):
        remedy = _('Otherwise, add a line "{other} to move".').format(other=fact.other)
        if is_in_the_window:
            remedy = _('The "Set up" button in Analysis can change that.')
        return sentences(_starter(fact), remedy if fact.is_guess else "")
    if isinstance(fact, readings.FoundInText):
        return _("Read as {taken}; the words round it were ignored.").format(taken=fact.taken)
    if isinstance(fact, readings.LinesIgnored):
        ignored = ngettext(
            "{n} other line was ignored.", "{n} other lines were ignored.", fact.count
        )
        return ignored.format(n=fact.count)
    return {
        readings.RowsTakenAsGames: _(
            "Each line was read as a game. If they are the numbered moves of one game, "
            "put a dot after each number."
        ),
        readings.RowsTakenAsOneGame: _("The lines were read as the moves of one game."),
        readings.LabelsTakenAsMoves: _(
            "The line before was read as moves. If it numbers this board's columns, "
            "ignore its answer."
        ),
    }[type(fact)]


def invented_order() -> str:
    return _("A board shows no order of moves, so one was made up that reaches it.")


def _starter(fact: Starter) -> str:
    if not fact.is_guess:
        words = _("{name} started, so those discs are shown as yellow.")
    elif fact.name == "yellow":
        words = _("{name} was taken to have started, which is a guess.")
    else:
        words = _("{name} was taken to have started, which is a guess, and is shown as yellow.")
    sentence = words.format(name=translated(fact.name))
    return sentence[:1].upper() + sentence[1:]


def notes_on(reading: Reading) -> str:
    return sentences(*(note(each, is_in_the_window=True) for each in reading.notes))
