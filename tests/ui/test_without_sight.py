"""A whole first day, by keys, going only by what speech-dispatcher was sent."""

import re

from game.rules.bitboard import cell_at
from game.rules.columns import best_columns
from game.rules.retracing import Board, retrace
from game.ui.system.voice import Voice


class Listener:
    """It is given a keyboard and the speech, and can see nothing of the game."""

    def __init__(self, game, speech, solver):
        self._press, self._type, self._wait = game.press, game.type, game.wait
        self._speech, self._solver = speech, solver
        self.heard = ""

    def press(self, key):
        self._press(key, then_wait=0.2)
        for _moment in range(1 if key in ("tab", "f4") else 6):
            self._wait(0.4)
        self.heard = self._speech.listen()
        return self.heard

    def type(self, text):
        self._type(text)
        return self.press("left shift")

    def choose(self, name):
        """Tabs round to it, and presses it."""
        assert any(self.press("tab").startswith(name) for _ in range(30)), name
        return self.press("return")

    def best_move(self):
        """The one with an arrow, if there is one; or else from the board as F4 reads it."""
        if arrow := re.search(r"Arrow on column (\d)", self.heard):
            return self.press(arrow[1])
        discs = {"Yellow": 0, "Red": 0, "empty": 0}
        for column, stack in re.findall(r"Column (\d): (.+?)\.", self.press("f4")):
            for row, colour in enumerate(stack.split(", ")):
                discs[colour] |= cell_at(int(column) - 1, row)
        position = retrace(Board(discs["Yellow"], discs["Red"]))
        return self.press(str(best_columns(self._solver.column_scores(position))[0] + 1))

    def play_until(self, *endings):
        for _move in range(21):
            heard = self.best_move()
            if any(ending in heard for ending in endings):
                return heard
        raise AssertionError(self.heard)


def test_add_a_player_win_a_game_hear_a_hint_solve_a_puzzle_and_do_today(launch, speech, solver):
    game = launch(voice=Voice)
    me = Listener(game, speech, solver)
    assert "Menu." in me.press("f2")

    assert me.choose("Player 1").startswith("Who is playing?")
    assert me.choose("Add a player").endswith("Name, empty.")
    assert me.type("Ida").endswith("Ida.")
    assert me.press("return").startswith("Pick your face.")
    assert me.choose("Owl") == "chosen."
    assert me.choose("Done").startswith("Menu.")

    me.choose("Easy")
    assert "Your turn." in me.press("return")
    me.press("h")
    hinted = re.search(r"Arrow on column (\d)", me.press("h"))[1]
    assert me.press(hinted).startswith(f"Yellow, column {hinted}, row 1. Red, column")
    won = me.play_until("Rematch.")
    assert "Four in a row, from column" in won
    assert "You win!" in won

    me.press("escape")
    me.choose("Learn,")
    assert "Force four in a row" in me.choose("Puzzles")
    assert "Well done" in me.play_until("Next puzzle")

    me.press("escape")
    me.choose("Start")
    for _step in range(30):
        if "Board." in me.heard:
            me.play_until("Go on.", "Play Rival.", "Finish.", "Finish Today.")
        if me.press("return").startswith("What got better today."):
            break
    assert "Puzzles solved: " in me.heard
    assert "A streak of 1 day." in me.heard

    profile = game.session.profile
    assert (profile.person.name, profile.person.face) == ("Ida", "owl")
    assert profile.tally.lifetime("easy").won == 1
    assert profile.today.day().plan.next is None
