"""The links and codes that invite a friend, and the addresses in them, as people type them."""

import re
import secrets
import unicodedata
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from game.text.catalogue import phrase

PUBLIC_RELAY = "ws://relay.magic-wormhole.io:4000/v1"
EXAMPLE_CODE = "8-retraction-baboon"
LONGEST_TYPED = 200

_SECRET_LETTERS, _SECRET_LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 8  # None looks like another.
_ADDRESS = r"(?:[a-z0-9.-]+|\[[0-9a-f:]+\]):[0-9]{1,5}"
_PASTED_LINK = re.compile(rf"{_ADDRESS}/[a-z0-9]{{{_SECRET_LENGTH}}}/?(?![\w/=-]|[.?]\w)")
_PASTED_CODE = re.compile(r"\W*[0-9]{1,6}(-[a-z]{3,16}){2}\W*")
_TYPED_LINK = re.compile(rf"({_ADDRESS})/([a-z0-9]+)")
_TYPED_CODE = re.compile(r"\b([0-9]{1,6})\W+([a-z]{3,16})\W+([a-z]{3,16})\W*$")


class AddressError(ValueError):
    """The message is fit to show to a person."""


class Address(NamedTuple):
    host: str
    port: int

    @classmethod
    def written_as(cls, text: str) -> Self:
        host, _colon, port = text.rpartition(":")
        if not re.fullmatch(_ADDRESS, text.lower()) or int(port) > 65535:
            raise AddressError(phrase("An address looks like {example}.", example="10.0.0.5:4004"))
        # No link can be made to "::", and phones at home have an IPv4 address.
        return cls("0.0.0.0" if host == "[::]" else host.strip("[]").lower(), int(port))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Link(NamedTuple):
    """To a game nearby."""

    address: Address
    secret: str

    def __str__(self) -> str:
        return f"http://{self.address}/{self.secret}"


# A code, to a game far away, is a plain string.
Invitation = Link | str


def new_secret() -> str:
    return "".join(secrets.choice(_SECRET_LETTERS) for _ in range(_SECRET_LENGTH))


def typed_invitation(text: str) -> Invitation:
    """Capitals, spaces for hyphens, a missing http:// and the quotes round it do not matter."""
    plain = _plain(text)[-LONGEST_TYPED:]
    if link := _TYPED_LINK.search(plain):
        return Link(Address.written_as(link[1]), link[2])
    if code := _TYPED_CODE.search(plain):
        return f"{int(code[1])}-{code[2]}-{code[3]}"
    raise AddressError(phrase("Give a link, or a code such as {code}.", code=EXAMPLE_CODE))


def is_an_invitation(pasted: str) -> bool:
    """Stricter than what may be typed, since most pastes are games."""
    plain = _plain(pasted) if len(pasted) <= LONGEST_TYPED else ""
    return bool(_PASTED_LINK.search(plain) or _PASTED_CODE.fullmatch(plain))


def checked_relay(text: str) -> str:
    relay, example = text.strip(), "ws://example.org:4000/v1"
    error = AddressError(phrase("A relay looks like {example}.", example=example))
    try:
        parts = urlsplit(relay)
        is_whole = parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0
    except ValueError:
        raise error from None
    if not (is_whole and re.fullmatch(r"[\w.:/\[\]-]+", relay, re.ASCII)):
        raise error
    return relay


def _plain(text: str) -> str:
    """Chat programs add unseen marks, and phones capitals and long dashes."""
    swaps = {"Cf": "", "Pd": "-"}
    seen = (swaps.get(unicodedata.category(each), each) for each in text)
    return unicodedata.normalize("NFKC", "".join(seen)).strip().lower()
