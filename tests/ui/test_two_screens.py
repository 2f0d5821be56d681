"""The real window against another, or a browser."""

import re
import select
import shutil
import signal
import subprocess
from contextlib import closing

import pytest

from tools.harness.browser import PHONE, Tab
from tools.harness.mailbox import free_port, mailbox_server
from tools.harness.xvfb import FROM_SOURCE, latest_moves, virtual_display, wait_for


@pytest.fixture(scope="module")
def other_display(display):
    with virtual_display("1280x900") as screen:
        yield screen


class Side:
    def __init__(self, display, folder, name, relay):
        self.display, self.saves = display, folder / name
        self.options = ["--saves", self.saves, "--player", name, "--relay", relay]
        self.command, self.folder = [*FROM_SOURCE, *self.options, "--listen", "127.0.0.1:0"], folder

    def launch(self, *arguments):
        return self.display.launch([*self.command, *arguments], self.folder)

    def press_until(self, key, is_so):
        """A key does nothing until the other side's move has arrived, and its disc has landed."""
        self.display.game_window()
        wait_for(lambda: is_so() or self.display.xdotool("key", key), every=0.1)


def line_of(stream):
    assert select.select([stream], [], [], 60)[0], "nothing was printed"
    return stream.readline().strip()


def play(sides, moves, before=""):
    for count, column in enumerate(moves, start=1):
        so_far = before + moves[:count]
        side = sides[(len(so_far) - 1) % 2]
        side.press_until(column, lambda x=side, so_far=so_far: latest_moves(x.saves) == so_far)
        wait_for(lambda so_far=so_far: all(latest_moves(x.saves) == so_far for x in sides))


@pytest.mark.parametrize("place", ["near", "far"])
def test_a_game_and_a_rematch(display, other_display, tmp_path, relay, run, place):
    ana = Side(display, tmp_path, "Ana", relay)
    ben = Side(other_display, tmp_path, "Ben", relay)
    with (
        ana.launch("--invite", place) as host,
        ben.launch("--join", line_of(host.stdout)) as visitor,
    ):
        play((ana, ben), "1212121")

        def has_begun_again():
            for side, key in ((ana, "n"), (ben, "n"), (ben, "7")):
                side.display.xdotool("key", key)
            return latest_moves(ana.saves) == "7"

        wait_for(has_begun_again, every=0.1)
        play((ben, ana), "676767", before="7")
        for program in (visitor, host):
            program.send_signal(signal.SIGTERM)
            assert program.communicate(timeout=20) == ("", "")
    for side in (ana, ben):
        games = [line.split()[:3] for line in run("games", *side.options[:4]).lines]
        assert games == [["1212121", "yellow", "human"], ["7676767", "yellow", "human"]]


def test_a_game_and_a_rematch_against_a_browser(display, browser, tmp_path, relay):
    def take_turns(moves, *, hosts_parity):
        for ply, column in enumerate(moves, start=1):
            if ply % 2 == hosts_parity:
                ana.press_until(column, lambda ply=ply: latest_moves(ana.saves) == moves[:ply])
            else:
                tab.column(column).click()
            tab.wait_for_moves(moves[:ply])

    ana = Side(display, tmp_path, "Ana", relay)
    with ana.launch("--invite", "near") as host, closing(Tab.open(browser, PHONE)) as tab:
        tab.go(line_of(host.stdout)).join("Ben")
        take_turns("1212121", hosts_parity=1)
        tab.button("Rematch").click()
        ana.press_until("n", lambda: not tab.moves)
        take_turns("7676767", hosts_parity=0)
        tab.button("Show me").wait_for()
        assert "At move 6, Ana" in tab.speech.inner_text()
        assert "You win!" in tab.status.inner_text()
        assert tab.faults == []


def test_a_window_that_is_killed_joins_the_same_seat_again(display, other_display, tmp_path, relay):
    ana = Side(display, tmp_path, "Ana", relay)
    ben = Side(other_display, tmp_path, "Ben", relay)
    with ana.launch("--invite", "near") as host:
        link = line_of(host.stdout)
        with ben.launch("--join", link) as visitor:
            play((ana, ben), "445")
            visitor.kill()
        with ben.launch("--join", link):
            play((ana, ben), "36", before="445")
    assert latest_moves(ben.saves) == "44536"


def test_a_script_is_told_when_there_can_be_no_invitation(display):
    relay = f"ws://127.0.0.1:{free_port()}/v1"
    with display.launch([*FROM_SOURCE, "--invite", "far", "--relay", relay]) as program:
        assert f"The relay {relay} cannot be reached" in line_of(program.stderr)
        assert program.poll() is None


def test_a_relay_can_be_behind_tls(display, tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl, to make a certificate")
    pem, name = (
        tmp_path / "relay.pem",
        ("-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"),
    )
    subprocess.run(
        ["openssl", "req", "-x509", "-nodes", *name, "-keyout", pem, "-out", pem],
        check=True,
        capture_output=True,
    )
    with mailbox_server(pem) as mailbox:
        invite = [*FROM_SOURCE, "--invite", "far", "--relay", mailbox.url]
        with display.launch(invite, SSL_CERT_FILE=pem) as program:
            assert re.fullmatch(r"\d+-[a-z]+-[a-z]+", line_of(program.stdout))
