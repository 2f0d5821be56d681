"""What is spoken, and how it reaches a voice."""

import array
import os
import re
import subprocess
import sys
import threading
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from game.play.fairness import Step, Steps
from game.ui.system.voice import Voice
from game.workers import Worker
from tools import ROOT
from tools.harness.tour import play_well
from tools.harness.xvfb import wait_for


@pytest.fixture
def by_ear(game):
    game.press("f2")
    game.listen()
    return game


def hear(game, *keys):
    game.listen()
    game.press(*keys)
    return game.listen()


def test_nothing_is_spoken_unless_it_is_asked_for(game):
    game.press("return", "4", "h", "f4", "f5", "left ctrl")
    assert game.voice.lines == []


def test_read_aloud_speaks_what_is_said_once_and_not_the_buttons_or_the_moves(game):
    game.session.preferences.change(read_aloud=True)
    game.start("easy")
    game.listen()
    heard = hear(game, "1", "7")
    assert heard.count("Plop! I love that sound.") == 1
    assert "column" not in heard
    assert hear(game, "tab") == ""
    game.press("h")
    column = hear(game, "h")
    assert column
    assert column in game.text


def test_the_same_warning_is_read_aloud_each_time_that_it_is_given(game):
    game.session.preferences.change(read_aloud=True)
    game.start("human", "1717")
    game.app.scene.match.change_help(Steps(guest=Step.FOURS))
    heard = [hear(game, key) for key in "1125252"]
    assert [number for number, words in enumerate(heard) if words == "Block here!"] == [0, 6]


def test_read_aloud_is_in_the_players_language(game):
    game.speak("de")
    game.session.preferences.change(read_aloud=True)
    game.start("learner", "443355")
    assert "Du gewinnst!" in hear(game, "2")


def test_a_control_says_its_name_and_then_each_new_state(by_ear):
    assert hear(by_ear, "s") == "Settings. Pick the colours that suit your eyes. Night, chosen."
    assert hear(by_ear, "tab") == "Light."
    assert hear(by_ear, "tab", "tab").endswith("red from yellow. Shapes on the discs, off.")
    assert hear(by_ear, "return") == "on."
    assert hear(by_ear, "m") == "Mute, on. Muted."
    assert hear(by_ear, "f2") == "Playing by ear is off."
    assert hear(by_ear, "tab", "escape") == ""


def test_each_move_and_each_reading_of_the_board_is_true_of_a_plain_grid(by_ear):
    random, fours = Random(1), 0
    for _game in range(2):
        by_ear.start("human")
        stacks, played = [[] for _ in range(7)], 0
        while by_ear.scene == "Play":
            column = random.choice([n for n, stack in enumerate(stacks) if len(stack) < 6])
            colour, played = ("Yellow", "Red")[played % 2], played + 1
            stacks[column].append(colour)
            move = f"{colour}, column {column + 1}, row {len(stacks[column])}."
            heard = hear(by_ear, str(column + 1))
            assert heard.startswith(move)
            assert ("Four in a row, from" in heard) == (by_ear.scene == "Results")
        for ends in re.findall(r"from column (.), row (.) to column (.), row (.)", heard):
            x, y, last_x, last_y = (int(each) - 1 for each in ends)
            assert {abs(last_x - x), abs(last_y - y)} in ({3}, {0, 3})
            line = [(x + n * (last_x - x) // 3, y + n * (last_y - y) // 3) for n in range(4)]
            assert {stacks[x][y] for x, y in line} == {colour}
            fours += 1
        columns = [f"Column {n + 1}: {', '.join(x) or 'empty'}." for n, x in enumerate(stacks)]
        assert hear(by_ear, "f3").startswith(f"Last move: {move}")
        assert hear(by_ear, "f4").startswith(" ".join(columns))
        assert [hear(by_ear, f"ctrl+{n}") for n in range(1, 8)] == columns
        for row in range(6):
            holes = [stack[row] if row < len(stack) else "empty" for stack in stacks]
            words = "empty" if set(holes) == {"empty"} else ", ".join(holes)
            assert hear(by_ear, f"alt+{row + 1}") == f"Row {row + 1}: {words}."
        by_ear.back_to_menu()
    assert fours >= 2


def test_aiming_reads_the_column_and_a_controller_reads_the_board(by_ear):
    by_ear.start("human", "333333")
    assert hear(by_ear, "left") == "Column 3: Yellow, Red, Yellow, Red, Yellow, Red."
    assert hear(by_ear, "3") == "Column 3 is full."
    by_ear.push("lb")
    assert by_ear.listen().startswith("Last move: Red, column 3, row 6.")
    assert hear(by_ear, "u").startswith("Taken back: Red, column 3, row 6.")


def test_a_game_tells_the_colours_the_clock_and_each_switch(by_ear):
    by_ear.session.preferences.change(clock=1)
    by_ear.start("human")
    assert "Player 1: Yellow. Guest: Red. 1 minute each." in by_ear.listen()
    assert hear(by_ear, "4", "x").endswith("Threats, on. No threats.")
    assert hear(by_ear, "x") == "Threats, off."
    warnings = []
    for _second in range(43):
        by_ear.wait(1)
        warnings += filter(None, [by_ear.listen()])
    assert warnings == [f"Guest: under {n} seconds left." for n in (30, 10)]
    assert "Player 1: Yellow 1:00. Guest: Red 0:0" in hear(by_ear, "f5")


def test_news_is_spoken_once_while_an_opponent_thinks(by_ear):
    by_ear.start("normal", computer_starts=True)
    by_ear.press("4")
    by_ear.listen()
    by_ear.runs_jobs = False
    by_ear.press("n", then_wait=0.2)
    heard = "".join(by_ear.listen() for _ in range(6))
    assert heard.count("Undo brings your last game back.") == 1


def test_progress_reads_each_record_and_says_which_trophies_are_won(by_ear):
    by_ear.start("easy")
    play_well(by_ear)
    by_ear.press("escape")
    by_ear.click("section:progress")
    heard = hear(by_ear, "f5")
    assert "Rival. Won 0. Lost 0. Drawn 0. Easy. Won 1. Lost 0. Drawn 0." in heard
    assert "First steps, Beat Easy, Won against Easy" in heard
    assert "Teacher, Beat the Learner, Not won yet" in heard


def test_a_pasted_board_is_given_no_last_move(by_ear):
    by_ear.post_drop(".......\n" * 4 + "...X...\n..XO...")
    by_ear.wait()
    heard = by_ear.listen() + hear(by_ear, "f3")
    assert "3 discs on the board." in heard
    assert "Last move" not in heard


def test_a_notice_is_spoken_and_leaves_the_held_disc_in_view(by_ear):
    by_ear.start("easy")
    by_ear.listen()
    by_ear.session.notices.tell("Something has happened.")
    by_ear.wait(0.2)
    assert by_ear.listen() == "Something has happened."
    for size in ((800, 600), (700, 1000)):
        by_ear.window.size = size
        by_ear.wait(0.1)
        assert not by_ear.control("notice").area.colliderect(by_ear.control("board").area)


@pytest.mark.parametrize(("name", "is_reader"), [("NVDA.exe", True), ("orca-slicer", False)])
def test_a_screen_reader_turns_playing_by_ear_on_for_that_run(launch, monkeypatch, name, is_reader):
    nameless = SimpleNamespace(name=Mock(side_effect=OSError(87, "Invalid parameter")))
    program = SimpleNamespace(name=lambda: name, username=psutil.Process().username)
    monkeypatch.setattr(psutil, "process_iter", lambda: [nameless, program])
    game = launch()
    game.app.look_for_screen_reader()
    game.wait(0.2)
    assert game.listen().startswith("Playing by ear.") == is_reader
    assert not launch().session.settings.by_ear


def test_speech_dispatcher_gets_the_words_in_a_voice_of_their_language(launch, speech):
    game = launch(voice=Voice)
    game.speak("de")
    game.press("f2")
    sent = speech.sent()
    assert "SET SELF SYNTHESIS_VOICE German" in sent
    assert sent[-2].startswith("Spielen nach Gehör.")
    game.speak("en")
    game.session.notices.tell("A name\0\r\n.\r\nQUIT")
    game.wait(0.3)
    sent = speech.sent()
    assert "SET SELF SYNTHESIS_VOICE English (America)" in sent
    assert "A name . . QUIT." in sent[-2]
    assert "STOP SELF" not in sent[-4:]
    game.press("tab")
    assert "STOP SELF" in speech.sent()


def test_with_no_voice_the_setting_says_why_and_it_finds_one_later(launch, speech):
    game = launch(voice=Voice)
    speech.stop()
    game.press("s")
    game.click("read-aloud", then_wait=12)
    assert "notice" not in (control.name for control in game.app.controls())
    assert "No voice was found on this computer." in game.text
    speech.start()
    game.click("read-aloud")
    game.click("read-aloud")
    assert "No voice" not in game.text
    assert speech.listen() == "I will read aloud."


def test_speech_goes_on_after_its_server_is_restarted(launch, speech):
    game = launch(voice=Voice)
    game.press("f2")
    speech.stop()
    speech.start()
    speech.listen()
    game.press("s")
    assert speech.listen().startswith("Settings.")


def test_without_the_library_the_setting_says_so(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    game = launch(voice=Voice)
    game.press("s", "f2")
    assert "the library prismatoid could not be loaded" in game.text


def test_a_voice_that_hangs_holds_up_only_its_own_thread(monkeypatch):
    spoken, may_go_on, worker = [], threading.Event(), Worker("speech", pytest.fail)

    def output(text, _interrupt):
        spoken.append(text)
        may_go_on.wait()

    backend = SimpleNamespace(output=output, features=SimpleNamespace(supports_set_voice=False))
    monkeypatch.setattr("prism.Context", lambda: SimpleNamespace(create_best=lambda: backend))
    voice = Voice(worker)
    worker.start()
    voice.say("first", interrupt=False)
    wait_for(lambda: spoken)
    voice.say("stale", interrupt=False)
    voice.say("last", interrupt=True)
    may_go_on.set()
    worker.finish()
    assert spoken == ["first", "last"]


def test_a_disc_is_heard_from_its_columns_side(tmp_path, saves):
    drop = """
import sys, time, pathlib
from tools.harness.driver import Driver
game = Driver(pathlib.Path(sys.argv[1]))
game.app.speaker.switch_on(print)
game.start("human")
game.press(sys.argv[2])
time.sleep(0.4)
"""

    def right_to_left(column):
        sound = tmp_path / f"{column}.raw"
        drivers = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
        command = [sys.executable, "-c", drop, saves, column]
        subprocess.run(command, cwd=ROOT, env=os.environ | drivers, check=True, capture_output=True)
        samples = array.array("h", sound.read_bytes())
        return sum(map(abs, samples[1::2])) / sum(map(abs, samples[::2]))

    left, middle, right = map(right_to_left, "147")
    assert left < 0.6 < middle < 1.6 < right
