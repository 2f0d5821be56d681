"""A real Chromium at a friend's page, worked through Playwright. It can reach only loopback."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Locator, Page, sync_playwright

PHONE, DESKTOP = (360, 640), (1280, 800)

# The address bar's popups cost four times what the page does. This list replaces Playwright's
# own, so it repeats those of its features that would use the network or hold back input.
_FEATURES_OFF = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "AimEnabled", "HttpsUpgrades", "MediaRouter"),
    *("NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
)
_ARGUMENTS = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-background-networking",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
_REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} forbids ${event.blockedURI}`))"""
_MOVES = """() => [...document.querySelectorAll(".disc:not(.leaving)")]
    .map((disc) => Number(disc.style.getPropertyValue("--column")) + 1).join("")"""


def find_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """Playwright keeps an asyncio loop running in this thread until the block ends."""
    if not (program := find_chromium()):
        raise FileNotFoundError("there is no Chromium on the PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=_ARGUMENTS) as browser,
    ):
        yield browser


class Tab:
    """`faults` gathers errors, breaches of the page's policy, and requests to anywhere else."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.faults: list[str] = []
        self.requests: list[str] = []
        self._host = ""
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", lambda request: self._note(request.url))
        page.on("websocket", lambda socket: self._note(socket.url))
        page.add_init_script(_REPORT_VIOLATIONS)

    @classmethod
    def open(cls, browser: Browser, size: tuple[int, int] = PHONE, **options: object) -> "Tab":
        """Blank, and as someone new. The options are a Playwright context's, such as `locale`."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(viewport=viewport, **{"locale": "en-GB", **options})
        return cls(context.new_page())

    @property
    def moves(self) -> str:
        """The discs that are on the board, by their columns from 1."""
        return self.page.evaluate(_MOVES)

    @property
    def status(self) -> Locator:
        return self.page.locator("#status")

    @property
    def speech(self) -> Locator:
        return self.page.locator("#speech")

    def go(self, link: str) -> "Tab":
        self._host = urlsplit(link).netloc
        self.page.goto(link)
        return self

    def give_name(self, name: str) -> None:
        self.page.get_by_role("textbox").fill(name)
        self.page.keyboard.press("Enter")

    def join(self, name: str) -> None:
        self.give_name(name)
        self.page.locator("#game").wait_for()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def column(self, number: int | str) -> Locator:
        """From 1. A click on it waits for the visitor's turn."""
        return self.page.locator(".column").nth(int(number) - 1)

    def wait_for_moves(self, moves: str) -> None:
        self.page.wait_for_function(f"(moves) => ({_MOVES})() === moves", arg=moves)

    def close(self) -> None:
        self.page.context.close()

    def _note(self, address: str) -> None:
        self.requests.append(address)
        if not address.startswith("data:") and urlsplit(address).netloc != self._host:
            self.faults.append(f"a request to {address}")
