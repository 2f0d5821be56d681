"""A friend's page in Chromium, against a real host with no window."""

import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from playwright.sync_api import expect

from game import languages, paths
from game.network import friend_text, messages
from game.network.invitations import Address
from game.network.messages import Deed, End, Moment, State
from game.network.page import PAGE, page_files
from game.network.page_text import WORDS
from game.network.terms import Act, Refusal
from game.play.clock import Clock
from game.play.game import Place
from game.play.seats import guests_name
from game.players.ending import Cause
from game.rules.position import Colour
from game.rules.size import STANDARD, Size
from game.session import Session
from game.text.catalogue import _
from tools.harness.browser import DESKTOP, PHONE, Tab
from tools.harness.xvfb import wait_for

SCREENS = (PHONE, (640, 360), (320, 568), DESKTOP)
WIDEST_NAME = "W" * 24
# What is off the screen, cut short, over a neighbour, or too small for a finger.
MISFITS = """() => {
    const parts = [...document.querySelectorAll(`h1, .card, label, input, form button, .face,
        .plate, .clock, #wins, #draws, #speech, #board, #status, #controls button`)]
        .filter((part) => part.checkVisibility({visibilityProperty: true}));
    const name = (part) => part.id || part.value || part.className || part.tagName;
    const misfits = parts.flatMap((part, n) => {
        const a = part.getBoundingClientRect();
        const isCut = [part, ...part.querySelectorAll("button > span")]
            .some((each) => each.scrollWidth > each.clientWidth + 1);
        const covered = parts.slice(n + 1).filter((other) => {
            const b = other.getBoundingClientRect();
            return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        });
        return [
            (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) && "is off",
            isCut && !part.matches(".plate, #board, input") && "is cut short",
            part.matches("button") && Math.min(a.width, a.height) < 44 && "is small",
            ...covered.map((other) => `covers ${name(other)}`),
        ].filter(Boolean).map((fault) => `${name(part)} ${fault}`);
    });
    const column = document.querySelector(".column[aria-disabled=false]");
    const count = (what) => document.documentElement.style.getPropertyValue(what);
    const leeway = count("--columns") > 7 || count("--rows") > 6 ? 5 : 0;
    if (column && column.offsetWidth + leeway < (innerWidth < 360 ? 38 : 44)) {
        misfits.push("the columns are narrow");
    }
    const {scrollWidth, scrollHeight} = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight ? ["it scrolls"] : misfits;
}"""
COUNT_MOTION = """window.motions = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        window.motions += 1;
        return animate.apply(this, given);
    };
    for (const kind of ["animationstart", "transitionstart"]) {
        document.addEventListener(kind, () => { window.motions += 1; });
    }"""


class Hosting:
    """A session that has invited a friend. It has a thread, since Playwright's calls block."""

    def __init__(self, saves, name="Ana", **settings):
        self._thread = ThreadPoolExecutor(1)
        self._closing = threading.Event()
        self._thread.submit(self._invite, saves, name, settings).result()
        self._stepper = ThreadPoolExecutor(1).submit(self._step_until_closed)
        self.link = wait_for(lambda: self.friend.channel.invitation)

    @property
    def moves(self):
        return messages.moves_of(self.friend.position)

    def call(self, function, *arguments):
        return self._thread.submit(function, *arguments).result()

    def play(self, column):
        wait_for(lambda: self.call(self.friend.play, int(column) - 1))

    def do(self, act):
        self.call(self.friend.do, act)

    def wait_for_offer(self, act):
        wait_for(lambda: (offer := self.friend.offer) and offer.act is act)

    def close(self):
        self._closing.set()
        self._stepper.result()
        self.call(self.session.close)
        self._thread.shutdown()

    def _invite(self, saves, name, settings):
        self.session = Session(saves, Random(1), player_name=name)
        self.session.preferences.change(**settings)
        self.session.friends.listen = Address("127.0.0.1", 0)
        self.session.friends.invite(Place.NEAR)
        self.session.settle()
        self.friend = self.session.friends.current

    def _step_until_closed(self):
        then = time.monotonic()
        while not self._closing.wait(0.005):
            before, then = then, time.monotonic()
            self.call(self.session.friends.step, then - before)


class Script:
    """Stands in for the host's socket, to show states that are slow to come by."""

    def __init__(self, tab):
        self.sockets, self.requests, self._number = [], [], 0
        self._page = tab.page
        tab.page.route_web_socket("**", self._let_in)

    def wait_for(self, look):
        """Playwright only hears the page while it is called."""
        return wait_for(lambda: self._page.wait_for_timeout(1) or look())

    def tell(self, **changes):
        self._number += 1
        state = {"number": self._number, "heard": 0, "name": "Ana", "game": "0" * 32, "moves": ""}
        state |= {"colour": Colour.RED, "score": (0, 0, 0)}
        state |= dict.fromkeys(("end", "clock", "offer", "said", "moment"))
        self.wait_for(lambda: self.requests)
        answers = len(self.requests)
        self.send(State(**state | changes))
        return self.wait_for(lambda: self.requests[answers:])[-1]

    def send(self, message):
        self.wait_for(lambda: self.sockets)[-1].send(messages.written(message).decode())

    def _let_in(self, socket):
        self.sockets.append(socket)
        socket.on_message(lambda text: self.requests.append(json.loads(text)))


@pytest.fixture
def invite(saves):
    hosts = []

    def start(**options):
        hosts.append(Hosting(saves, **options))
        return hosts[-1]

    yield start
    for each in hosts:
        each.close()
    assert not (saves / "connect-four.log").exists()


@pytest.fixture
def host(invite):
    return invite()


@pytest.fixture
def visit(browser, invite):
    """Its tabs close before any host does. A fault in one of them fails the test."""
    tabs = []

    def open_tab(link, size=PHONE, **options):
        tabs.append(Tab.open(browser, size, **options))
        return tabs[-1].go(link) if link else tabs[-1]

    yield open_tab
    for each in tabs:
        each.close()
    assert not [fault for each in tabs for fault in each.faults]


@pytest.fixture
def tab(host, visit):
    """Ben is in the seat, as Red. Still pictures are quicker, and Playwright waits for them."""
    tab = visit(host.link, reduced_motion="reduce")
    tab.join("Ben")
    return tab


@pytest.fixture
def scripted(host, visit):
    """A page whose timers move only when they are told to, and what stands in for its host."""

    def start(name="Ben", **options):
        tab = visit(None, reduced_motion="reduce", **options)
        tab.page.clock.install(time=0)
        tab.page.clock.pause_at(3600)
        script = Script(tab)
        tab.go(host.link)
        if name:
            tab.give_name(name)
        return tab, script

    return start


def play(host, tab, columns):
    for column in columns:
        after = host.moves + column
        if host.friend.is_my_turn:
            host.play(column)
        else:
            tab.column(column).click()
        wait_for(lambda after=after: host.moves == after)
        tab.wait_for_moves(after)


def marks(tab, kind):
    """As (column, row), from 0."""
    place = "(x) => ['--column', '--row'].map((y) => Number(x.style.getPropertyValue(y)))"
    found = tab.page.locator(f".mark.{kind}").evaluate_all(f"(all) => all.map({place})")
    return [*map(tuple, found)]


def spoken(tab):
    return tab.page.get_by_role("log").locator("p").all_text_contents()


def words_served():
    page = page_files()[PAGE].content.decode()
    return json.loads(re.search(r'id="words"[^>]*>(.*?)</script>', page)[1])


def test_every_file_of_the_page_is_served_and_they_are_few():
    files = page_files()
    assert {file.name for file in paths.asset("page").iterdir()} <= set(files)
    assert len(files) <= 10


def test_each_language_is_served_without_changing_the_windows():
    languages.speak("es")
    words = words_served()
    assert [words[code]["turn-you"] for code in ("en", "de")] == ["Your turn", "Du bist dran"]
    assert _("Your turn") == words["es"]["turn-you"] != "Your turn"
    assert {each.value for each in Refusal if each.is_final} <= set(words["en"])


def test_a_new_language_reaches_the_page_and_a_damaged_one_is_left_out(monkeypatch):
    class Shouting:
        def gettext(self, message):
            return f"</script>{message}"

    real = languages.translations_into
    monkeypatch.setattr(languages, "available", lambda: ["en", "pt_BR", "sr@latin", "xx"])
    monkeypatch.setattr(languages, "translations_into", lambda x: Shouting() if x[2:] else real(x))
    words = words_served()
    assert list(words) == ["en", "pt-BR", "sr-Latn"]
    assert words["pt-BR"]["yes"] == "</script>Yes"


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_whole_game_and_a_rematch(host, visit, size):
    tab = visit(host.link, size)
    tab.page.get_by_label("Your name").fill("Ben")
    tab.button("Play").click()
    expect(tab.status).to_have_text("Ana to play")
    assert guests_name(host.friend.match.game.other_seat) == "Ben"
    play(host, tab, "1212121")
    expect(tab.status).to_have_text("Ana wins")
    assert marks(tab, "winning") == [(0, 0), (0, 1), (0, 2), (0, 3)]

    tab.button("Rematch").click()
    host.wait_for_offer(Act.REMATCH)
    host.do(Act.ACCEPT)
    expect(tab.status).to_have_text("Your turn")
    expect(tab.page.locator(".disc")).to_have_count(0)
    play(host, tab, "4455667")
    expect(tab.status).to_have_text("You win!")
    expect(tab.page.locator("#score")).to_have_accessible_name("Wins: 1. Losses: 1. Draws: 0.")

    host.do(Act.REMATCH)
    expect(tab.speech).to_have_text("Another game?")
    tab.button("Yes").click()
    expect(tab.status).to_have_text("Ana to play")
    assert (host.moves, tab.moves) == ("", "")
    assert len([each for each in tab.requests if each.startswith("http")]) <= 10


def test_keys_labels_and_the_winning_line_on_the_largest_board(invite, visit):
    host = invite(board="8x7")
    tab = visit(host.link, DESKTOP, reduced_motion="reduce")
    tab.join("Ben")
    assert spoken(tab)[0] == "You are red. The board is 8 by 7."
    for hosts, keys in (("8", "8"), ("8", ["ArrowRight", "ArrowLeft", "Enter"]), ("1", "8")):
        host.play(hosts)
        expect(tab.status).to_have_text("Your turn")
        for key in keys:
            tab.page.keyboard.press(key)
        expect(tab.status).to_have_text("Ana to play")
    wait_for(lambda: host.moves == "888818")
    play(host, tab, "18")
    expect(tab.button("Column 8")).to_have_accessible_description(re.compile(r"^From the"))
    play(host, tab, "28")
    expect(tab.button("Column 8")).to_have_accessible_description(re.compile(r"^Full\. "))
    assert marks(tab, "winning") == [(7, 3), (7, 4), (7, 5), (7, 6)]


def test_touch_a_reload_and_a_rematch_on_a_small_board(invite, visit):
    host = invite(board="5x4")
    tab = visit(host.link, has_touch=True, is_mobile=True, reduced_motion="reduce")
    tab.join("Ben")
    expect(tab.speech).to_contain_text("The board is 5 by 4.")
    host.play(5)
    expect(tab.status).to_have_text("Your turn")
    tab.page.keyboard.press("6")
    board = tab.page.locator("#board").bounding_box()
    tab.page.touchscreen.tap(board["x"] + 0.9 * board["width"], board["y"] + board["height"] / 2)
    wait_for(lambda: host.moves == "55")
    tab.page.reload()
    play(host, tab, "551")
    expect(tab.button("Column 5")).to_be_disabled()
    host.do(Act.RESIGN)
    host.do(Act.REMATCH)
    tab.button("Yes").click()
    tab.wait_for_moves("")
    play(host, tab, "5")
    expect(tab.page.locator(".column")).to_have_count(5)


@pytest.mark.parametrize("board", [Size(4, 7), Size(8, 4), STANDARD], ids=str)
def test_a_board_fills_its_space_and_keeps_still(scripted, board):
    def area_of(part):
        return tab.page.locator(part).bounding_box()

    tab, script = scripted()
    for screen in SCREENS:
        tab.page.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
        script.tell(board=str(board), moves="4")
        assert tab.page.evaluate(MISFITS) == [], screen
        stage, face, holes = map(area_of, (".stage", "#board", "#discs"))
        assert holes["width"] / holes["height"] == pytest.approx(board.width / board.height, 0.01)
        lane = 0.92 * holes["width"] / board.width * (screen == DESKTOP)
        assert max(face["width"] / stage["width"], (face["height"] + lane) / stage["height"]) > 0.99
        script.tell(board=str(board), moves="444")
        assert area_of("#board") == pytest.approx(face, abs=1), screen


def test_keys(host, tab):
    def press(keys, moves):
        host.play(1)
        expect(tab.status).to_have_text("Your turn")
        for key in keys:
            tab.page.keyboard.press(key)
        wait_for(lambda: host.moves == moves)

    press(["Enter", "1"], "11")  # With no aim in sight, Enter only shows it.
    tab.page.keyboard.press("1")  # Out of turn.
    press(["ArrowLeft", "Enter"], "1117")
    press(["ArrowRight", "ArrowRight", "ArrowRight", "Space"], "111713")
    press(["Tab", "Enter"], "11171314")
    assert host.moves == tab.moves == "11171314"

    tab.button("Resign").press("Enter")
    expect(tab.button("No")).to_be_focused()
    tab.page.keyboard.press("Escape")
    expect(tab.button("Column 4")).to_be_focused()


def test_touch_and_reactions(host, visit):
    tab = visit(host.link, has_touch=True, is_mobile=True)
    tab.button("Play").tap()
    host.play(4)
    tab.button("Column 5").tap()
    wait_for(lambda: host.moves == "45")
    assert guests_name(host.friend.match.game.other_seat) == "Friend"
    for act in (Act.HELLO, Act.NICE, Act.OOPS, Act.GOOD_GAME):
        tab.button(friend_text.SAYINGS[act]).tap()
        wait_for(lambda act=act: host.friend.said and host.friend.said.act is act)
    host.do(Act.OOPS)
    expect(tab.page.get_by_role("log")).to_contain_text("Ana: Oops!")


def test_a_screen_reader_hears_the_game_and_can_read_the_columns(host, tab):
    play(host, tab, "44")
    assert spoken(tab) == [
        *("You are red.", "Ana to play"),
        *("Ana plays column 4.", "Your turn", "You play column 4.", "Ana to play"),
    ]
    expect(tab.page.get_by_role("button", name=re.compile(r"^Column \d$"))).to_have_count(7)
    expect(tab.button("Column 1")).to_have_accessible_description("Empty")
    expect(tab.button("Column 4")).to_have_accessible_description("From the bottom: Yellow, Red.")
    play(host, tab, "44441")
    expect(tab.button("Column 4")).to_have_accessible_description(re.compile(r"^Full\. "))
    expect(tab.button("Column 4")).to_be_disabled()
    expect(tab.button("Column 3")).to_be_enabled()
    assert marks(tab, "last") == [(0, 0)]


def test_an_act_shows_at_once_and_is_sent_until_it_is_heard(scripted):
    tab, script = scripted()
    assert "act" not in script.tell(moves="4", heard=7)
    tab.column(5).click()
    tab.button("Oops!").click()
    assert tab.moves == "45"
    script.wait_for(lambda: script.requests[-1].get("act"))
    for _again in range(2):
        sent = script.tell(moves="4", heard=7)
        assert (sent["act"], sent["moves"], sent["number"]) == ("move", "45", 8)
    sent = script.tell(moves="4", heard=8, refusal=Refusal.STALE)
    assert (sent["act"], sent["number"], tab.moves) == ("oops", 9, "4")
    assert "act" not in script.tell(moves="4", heard=9)


@pytest.mark.parametrize(("locale", "code"), [("fr-FR", "en"), ("de-AT", "de"), ("es-MX", "es")])
def test_it_follows_the_browsers_language_and_fits_the_screen(scripted, locale, code):
    def check(what):
        for size in SCREENS:
            tab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            assert tab.page.evaluate(MISFITS) == [], (what, size)

    def tell(**changes):
        script.tell(name=WIDEST_NAME, score=(12, 10, 3), clock=Clock(10, 600, 599), **changes)

    say = languages.translations_into(code).gettext
    tab, script = scripted(name="", locale=locale)
    tab.page.evaluate("document.fonts.ready.then(() => {})")
    assert tab.page.locator("html").get_attribute("lang") == code
    check("the door")
    tab.give_name(WIDEST_NAME)
    tell(moves="4")
    expect(tab.status).to_have_text(say("Your turn"))
    expect(tab.button(say("Column {column}").format(column=7))).to_be_enabled()
    check("the start")
    tell(moves="445", offer=Deed(Act.TAKE_BACK, Colour.YELLOW))
    check("an offer")
    end, moment = End(Cause.TIME, Colour.RED), Moment("missed-win", 11, (0, 1, 2, 4, 5, 6))
    tell(moves="444444555555", end=end, moment=moment)
    check("the longest words")
    tell(moves="444444555555", end=end, moment=moment, offer=Deed(Act.REMATCH, Colour.YELLOW))
    check("three buttons")
    script.send(messages.Message(refusal=Refusal.HOST_LEFT))
    expect(tab.speech).to_have_text(say(WORDS["host-left"]))
    check("a refusal")


@pytest.mark.parametrize("wish", ["reduce", "no-preference"])
def test_reduced_motion(host, visit, wish):
    tab = visit(host.link, reduced_motion=wish)
    tab.page.evaluate(f"() => {{ {COUNT_MOTION} }}")
    tab.join("Ben")
    play(host, tab, "12")
    host.do(Act.RESIGN)
    host.do(Act.REMATCH)
    tab.button("Yes").click()
    expect(tab.page.locator(".disc")).to_have_count(0)
    assert bool(tab.page.evaluate("window.motions")) == (wish != "reduce")


def test_a_reload_and_a_dropped_connection_return_to_the_seat(host, tab):
    play(host, tab, "445")
    tab.page.reload()
    tab.wait_for_moves("445")
    expect(tab.page.locator("#own .plate")).to_have_text("Ben")
    play(host, tab, "5")
    channel, line = host.friend.channel, host.friend.channel.seated_line
    channel.hang_up(line)
    host.play(6)
    expect(tab.page.get_by_role("log")).to_contain_text("Reconnecting...")
    wait_for(lambda: channel.seated_line > line)
    play(host, tab, "6")
    assert tab.moves == "445566"


def test_silence_is_a_lost_connection_and_stops_the_clock(scripted):
    tab, script = scripted()
    clock = tab.page.locator("#own .clock")
    script.tell(clock=Clock.of(1))
    tab.page.clock.run_for(2000)
    expect(tab.page.get_by_role("timer")).to_have_text(["1:00", "1:00"])
    script.tell(moves="4", clock=Clock(1, 60, 59.5))
    tab.page.clock.run_for(3900)
    expect(clock).to_have_text("0:56")
    expect(tab.status).to_have_text("Your turn")
    tab.page.clock.run_for(200)
    expect(tab.status).to_have_text("Reconnecting...")
    expect(tab.column(1)).to_be_disabled()

    tab.page.evaluate("dispatchEvent(new Event('online'))")
    script.wait_for(lambda: len(script.sockets) == 2)
    tab.page.clock.run_for(14_000)
    expect(tab.speech).to_contain_text("you will need a new link")
    expect(clock).to_have_text("0:56")
    script.wait_for(lambda: len(script.sockets) == 5)
    script.tell(moves="4", clock=Clock(1, 60, 59.5))
    expect(tab.status).to_have_text("Your turn")
    assert len({request["seat"] for request in script.requests}) == 1


def test_a_hidden_page_waits_and_connects_as_soon_as_it_is_seen(scripted):
    tab, script = scripted()
    script.tell()
    tab.page.evaluate("void Object.defineProperty(document, 'hidden', {get: () => window.away})")
    tab.page.evaluate("window.away = true")
    tab.page.clock.run_for(20_000)
    expect(tab.status).to_have_text("Reconnecting...")
    assert len(script.sockets) == 1
    tab.page.evaluate("window.away = false; document.dispatchEvent(new Event('visibilitychange'))")
    script.wait_for(lambda: len(script.sockets) == 2)


def test_the_seat_moves_to_a_newer_tab_and_can_be_taken_back(host, tab):
    play(host, tab, "4")
    newer = Tab(tab.page.context.new_page()).go(host.link)
    expect(newer.status).to_have_text("Your turn")
    expect(tab.speech).to_have_text(WORDS["moved"])
    tab.button("Play here").click()
    expect(newer.speech).to_have_text(WORDS["moved"])
    play(host, tab, "5")
    assert not newer.faults


def test_taking_back_both_ways(host, tab):
    expect(tab.button("Take back")).to_be_disabled()
    play(host, tab, "445")
    tab.button("Take back").click()
    host.wait_for_offer(Act.TAKE_BACK)
    host.do(Act.DECLINE)
    expect(tab.page.get_by_role("log")).to_contain_text("Ana: No, sorry.")
    tab.button("Take back").click()
    host.wait_for_offer(Act.TAKE_BACK)
    host.do(Act.ACCEPT)
    tab.wait_for_moves("4")

    host.do(Act.TAKE_BACK)
    expect(tab.speech).to_have_text("May I take back my move?")
    tab.button("No").click()
    wait_for(lambda: host.friend.said and host.friend.said.act is Act.DECLINE)
    assert host.moves == "4"
    host.do(Act.TAKE_BACK)
    tab.button("Yes").click()
    tab.wait_for_moves("")
    assert host.moves == ""
    assert {"Ana: May I take back my move?", "The move was taken back."} <= set(spoken(tab))


def test_resigning_is_asked_twice(host, tab):
    expect(tab.button("Resign")).to_be_disabled()
    play(host, tab, "4")
    tab.button("Resign").click()
    tab.button("No").click()
    play(host, tab, "4")
    tab.button("Resign").click()
    host.do(Act.TAKE_BACK)
    host.play(5)
    tab.wait_for_moves("445")
    expect(tab.status).to_have_text("Resign this game?")
    assert "Ana: May I take back my move?" not in spoken(tab)
    tab.button("Yes").click()
    expect(tab.speech).to_contain_text("You resigned.")
    expect(tab.status).to_have_text("Ana wins")
    assert host.friend.match.game.ending.cause is Cause.RESIGNATION


def test_running_out_of_time(invite, visit):
    host = invite(clock=1)
    tab = visit(host.link)
    tab.join("Ben")
    play(host, tab, "4")
    host.call(host.friend.match.tick, 59.5)
    expect(tab.speech).to_contain_text("You ran out of time.")
    expect(tab.page.get_by_role("timer")).to_have_text(["0:00", "1:00"])


def test_a_hostile_name_stays_text_both_ways(invite, visit):
    hosts, own = "<img src=x>$&{column}$`", "<b>$'{name}\u202e\"</b>"
    host = invite(name=hosts)
    tab = visit(host.link)
    tab.page.evaluate("(x) => { document.querySelector('input').value = x + '\\ud83d\\x07' }", own)
    tab.button("Play").click()
    expect(tab.status).to_have_text(f"{hosts} to play")
    play(host, tab, "4")
    assert guests_name(host.friend.match.game.other_seat) == own
    assert tab.page.locator(".plate").all_text_contents() == [own, hosts]
    assert f"{hosts} plays column 4." in spoken(tab)
    assert not tab.page.locator("b, img[src=x]").count()


def test_a_name_that_cannot_be_seen_is_asked_for_again(host, visit):
    tab = visit(host.link)
    tab.give_name("\u200b")
    expect(tab.page.get_by_role("status")).to_have_text(WORDS["bad-name"])
    tab.join("Ben")
    assert guests_name(host.friend.match.game.other_seat) == "Ben"


def test_a_wrong_secret_and_a_third_visitor_are_told_and_the_game_goes_on(host, tab, visit):
    for link, refusal in ((f"{host.link}x", "wrong-secret"), (host.link, "seat-taken")):
        stranger = visit(link)
        stranger.give_name("Cy")
        expect(stranger.page.get_by_role("status")).to_have_text(WORDS[refusal])
    play(host, tab, "45")


def test_someone_turned_away_is_told_and_does_not_come_back(host, tab):
    tab.page.clock.install()
    host.call(host.friend.invite_again)
    expect(tab.speech).to_have_text(WORDS["turned-away"])
    asked = len(tab.requests)
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.page.clock.run_for(10_000)
    expect(tab.status).to_have_text("Not connected")
    assert tab.requests[asked:] == []

    tab.page.goto(host.friend.channel.invitation)
    expect(tab.page.get_by_label("Your name")).to_have_value("Ben")


@pytest.mark.usefixtures("solver")
def test_the_moment_that_decided_it(host, tab):
    play(host, tab, "4343454")
    host.call(host.session.settle)
    words = "At move 6, you left a four unblocked. Column 4 was better."
    expect(tab.speech).to_have_text(words)
    tab.button("Show me").click()
    expect(tab.status).to_have_text("Move 6")
    assert (tab.moves, marks(tab, "played"), marks(tab, "better")) == ("434345", [(4, 0)], [(3, 3)])
    assert not marks(tab, "winning")
    tab.button("Back").click()
    assert (tab.moves, len(marks(tab, "winning"))) == ("4343454", 4)


def test_each_kind_of_moment_has_its_sentence(scripted):
    tab, script = scripted()
    for kind, ply, words in (
        ("missed-four", 7, "At move 7, Ana passed over a four."),
        ("missed-block", 7, "At move 7, Ana left a four unblocked."),
        ("lost", 7, "At move 7, Ana let you force a win."),
        ("lost", 8, "At move 8, you let Ana force a win."),
        ("lost-sooner", 8, "At move 8, you could have held out longer."),
        ("missed-win", 8, "At move 8, you turned a forced win into a draw."),
    ):
        script.tell(
            moves="44445555", end=End(Cause.FULL_BOARD, None), moment=Moment(kind, ply, (0, 2))
        )
        expect(tab.speech).to_have_text(f"{words} Column 1 or 3 was better.")
    script.tell(moves="44445555", end=End(Cause.FULL_BOARD, None), moment=Moment("none"))
    expect(tab.speech).to_have_text("No move changed the result.")
    script.tell(moves="44445555", end=End(Cause.FULL_BOARD, None), moment=Moment("unsure"))
    expect(tab.speech).to_have_text(WORDS["unsure"])
    expect(tab.status).to_have_text("A draw")
    expect(tab.button("Show me")).to_have_count(0)
