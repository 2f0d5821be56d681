"""How soon a friend's move shows, and the window's frames meanwhile, also under junk connections.

The real window runs under Xvfb, and the friend in another process, on loopback. A move is timed
from its playing until the frame with its disc has been shown. The peer for that is a round trip on
a bare WebSocket, and for the frames a bare pygame loop.
"""

import argparse
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path
from random import Random

import psutil
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.engine.loading import Kernel, is_loaded
from game.network.invitations import Address, typed_invitation
from game.network.terms import Act
from game.play.game import Place
from game.rules.notation import parse_moves
from game.rules.position import Colour, Position
from game.session import Session
from game.ui.scenes.friends.invite import InviteScene
from tools.bench.frames import LiveDriver, bare_pygame
from tools.bench.measuring import report, seconds_for
from tools.harness.browser import Tab, chromium
from tools.harness.junk import pester
from tools.harness.mailbox import LOOPBACK, mailbox_server
from tools.harness.xvfb import virtual_display

SIZE = (1280, 800)
PEERS, PAGE = "peers", "page"
# Where the friend is, whether the window invites, and how many junk connections there are.
SCENARIOS = {
    "near, hosting": (Place.NEAR, True, 0),
    "near, visiting": (Place.NEAR, False, 0),
    "far, hosting": (Place.FAR, True, 0),
    "far, visiting": (Place.FAR, False, 0),
    PAGE: (Place.NEAR, True, 0),
    "200 junk": (Place.NEAR, True, 200),
    "2,000 junk": (Place.NEAR, True, 2000),
}
PAUSES, FRAMES_TO_THINK = (0.3, 0.4), 25
# Gives the time of the first frame after the page has that many discs.
NEXT_DISC = """(discs) => new Promise((resolve) => {
    const look = () => document.querySelectorAll(".disc:not(.leaving)").length >= discs
        ? setTimeout(() => resolve(Date.now() / 1000)) : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""
SPAWNING = multiprocessing.get_context("spawn")


def be_the_friend(saves: Path, relay: str, place: Place, pipe, played_at) -> None:
    """Joins the invitation that comes down the pipe, or with None sends one back."""
    session, random = Session(saves, Random(2), player_name="Ben"), Random(2)
    session.preferences.override(relay=relay)
    friends, due = session.friends, 0.0
    friends.listen = Address(LOOPBACK, 0)
    invitation = pipe.recv()
    friends.join(typed_invitation(invitation)) if invitation else friends.invite(place)
    session.settle()
    while not (invitation or friends.current.channel.invitation):
        time.sleep(0.01)
    pipe.send(friends.current.channel.invitation)
    while True:
        time.sleep(0.002)
        friends.step(0.002)
        friend = friends.current
        if friend.offer and friend.offer.by is not friend.match.game.host_colour and due:
            friend.do(Act.ACCEPT)
            due = 0
        elif not (friend.is_my_turn and due):
            due = time.time() + random.uniform(*PAUSES)
        elif time.time() > due:
            played_at.value = time.time()
            friend.play(random.choice(friend.position.legal_columns()))


def be_the_page(pipe, played_at) -> None:
    """Plays at random in Chromium, and sends back how long each of the window's moves took."""
    random = Random(2)
    with chromium() as browser:
        tab = Tab.open(browser).go(pipe.recv())
        tab.join("Ben")
        for own in cycle((Colour.RED, Colour.YELLOW)):
            position = Position()
            while not position.is_over:
                if position.mover is own:
                    time.sleep(random.uniform(*PAUSES))
                    key, played_at.value = (
                        str(random.choice(position.legal_columns()) + 1),
                        time.time(),
                    )
                    tab.page.keyboard.press(key)
                else:
                    pipe.send(tab.page.evaluate(NEXT_DISC, position.ply + 1) - played_at.value)
                position = parse_moves(tab.moves)
            tab.button("Yes").click()
            tab.wait_for_moves("")


def play(game: LiveDriver, seconds: float, played_at) -> list[float]:
    """Gives how long each of the friend's moves took to show."""
    delays, random, end, seen = [], Random(1), time.time() + seconds, None
    waited = 0
    for frame in count():
        game.next_frame()
        scene = game.app.scene
        shown, friend = scene.motion.shown, scene.friend
        if shown != seen and shown.moves and shown.mover is scene.match.game.host_colour:
            delays.append(time.time() - played_at.value)
        seen = shown
        if time.time() > end:
            break
        waited = waited + 1 if friend.is_my_turn else 0
        if waited == FRAMES_TO_THINK:
            played_at.value = time.time()
            game.post_key(str(random.choice(friend.position.legal_columns()) + 1))
        elif frame % 120 == 0 and scene.match.game.outcome:
            game.post_key("n")
    return delays


def measure(name: str, seconds: float, folder: Path, relay: str) -> None:
    place, is_host, junk = SCENARIOS[name]
    (pipe, their_end), played_at = SPAWNING.Pipe(), SPAWNING.Value("d")
    theirs = folder / "friend", relay, place, their_end, played_at
    if name == PAGE:
        SPAWNING.Process(target=be_the_page, args=(their_end, played_at)).start()
    else:
        SPAWNING.Process(target=be_the_friend, args=theirs).start()
    game = LiveDriver(folder / "own", SIZE)
    game.session.preferences.override(relay=relay)
    while not all(map(is_loaded, Kernel)):
        game.wait(3)
    game.intervals.clear()
    if is_host:
        game.app.open(InviteScene(game.app, place))
        while not (invitation := game.app.scene.invitation):
            game.next_frame()
        pipe.send(invitation)
    else:
        pipe.send(None)
        while not pipe.poll():
            game.next_frame()
        game.post_drop(pipe.recv())
    while game.scene != "FriendGame":
        game.next_frame()
    report(f"{name}: frames while meeting", game.intervals)
    if junk:
        link = typed_invitation(invitation)
        SPAWNING.Process(target=pester, args=(link, junk), daemon=True).start()
    game.intervals.clear()
    psutil.cpu_times_percent()
    report(f"{name}: a move shows", play(game, seconds, played_at))
    if name == PAGE:
        delays = []
        while pipe.poll():
            delays.append(pipe.recv())
        report(f"{name}: the window's move shows there", delays)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    report(f"{name}: frames, {megabytes} MB, {stolen}% stolen", game.intervals)


def measure_peers(seconds: float) -> None:
    with serve(lambda side: [side.send(each) for each in side], LOOPBACK, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with connect(f"ws://{LOOPBACK}:{server.socket.getsockname()[1]}", proxy=None) as side:
            trips = [seconds_for(lambda: (side.send("4" * 300), side.recv())) for _ in range(200)]
    report("peer: a bare WebSocket, there and back", trips)
    report("peer: frames of bare pygame", bare_pygame(SIZE, seconds))


def main() -> None:
    names = [PEERS, *SCENARIOS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", nargs="+", default=names, choices=names)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--here", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.here:
        (name,), (folder, relay) = options.scenarios, options.here
        if name == PEERS:
            measure_peers(options.seconds)
        else:
            measure(name, options.seconds, Path(folder), relay)
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
        os._exit(0)
    with virtual_display() as display, mailbox_server() as mailbox:
        for name in options.scenarios:
            with tempfile.TemporaryDirectory() as folder:
                command = [sys.executable, "-m", __spec__.name, "--here", folder, mailbox.url]
                command += ["--scenarios", name, "--seconds", str(options.seconds)]
                quiet = {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
                subprocess.run(command, env=display.environment | quiet, check=True)


if __name__ == "__main__":
    main()
