"""A server's address and an invitation, as people type and paste them."""

import re
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from zhopa.protocol.codes import CODE_LENGTH, code_to_send
from zhopa.protocol.lan import PORT
from zhopa.text.catalogue import Problem
from zhopa.text.plain import INVISIBLE, plain

LONGEST_TEXT = 2000
_SECURE = {"ws": False, "http": False, "wss": True, "https": True}
_HOST = re.compile(r"(?!-)[\w-]{1,63}(\.[\w-]{1,63})*")
_PATH = re.compile(r"[\w./~%-]*(?<!\.)", re.ASCII)
_AROUND = "\"'`«»“”„<>(){}*,;!?"
_INVITATION = re.compile(rf"(?<!\S)([^\s#]+) ?# ?(\w{{{CODE_LENGTH}}})(?!\w)")
# On a Russian layout the key of the dot gives «ю», and the keypad's gives a comma.
_FOUR_NUMBERS = re.compile(r"(?<![\w.])(\d{1,3})" + r"[.,ю](\d{1,3})" * 3 + r"(?![\w.]\w)")


class Address(NamedTuple):
    """`str()` gives the shortest text that `parse_address` reads back."""

    host: str
    port: int = PORT
    secure: bool = False
    path: str = ""  # under which a proxy serves `/ws`

    @property
    def url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self._host}:{self.port}{self.path}/ws"

    @property
    def page(self) -> str:
        """What a browser opens."""
        scheme, usual = ("https", 443) if self.secure else ("http", 80)
        return f"{scheme}://{self._host}{'' if self.port == usual else f':{self.port}'}{self.path}/"

    @property
    def _host(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def is_home(self) -> bool:
        """Whether it is another machine of a home network or a VPN."""
        try:
            number = ip_address(self.host)
        except ValueError:
            return False
        return not (self.secure or number.is_global or number.is_loopback)

    def __str__(self) -> str:
        if self.secure:
            return f"https://{self._host}{'' if self.port == 443 else f':{self.port}'}{self.path}"
        return f"{self._host}{'' if self.port == PORT else f':{self.port}'}{self.path}"


class Invitation(NamedTuple):
    """`str()` is its shortest form, and `link` opens in a browser too."""

    address: Address
    code: str | None  # None if only an address was given; as typed if it has two readings

    @property
    def link(self) -> str:
        return f"{self.address.page}#{self.code}" if self.code else self.address.page

    def __str__(self) -> str:
        return f"{self.address}#{self.code}" if self.code else str(self.address)


def parse_address(text: str) -> Address:
    """`host`, `host:port`, or a ws, wss, http or https URL. Raises a `Problem`.

    A URL with no port has its scheme's usual one, and a bare host has the game's.
    """
    text = re.sub(r" ?([:/.]) ?", r"\1", _tidy(text)).strip(_AROUND + " ").rstrip(".")
    try:
        return _read(text)
    except ValueError:
        raise Problem("error-address" if text else "error-no-address") from None


def parse_invitation(text: str) -> Invitation:
    """`address#CODE`, even amid other words; or `address CODE`; or an address. Or a `Problem`."""
    text = _tidy(text).replace("№", "#")  # the same key on a Russian layout
    text = text.replace("%23", "#")  # as a messenger may spell it
    address, _, last = text.replace("#", " ").rpartition(" ")
    # A Russian hashtag may read as a code too, so one in Latin letters goes first.
    marked = sorted(_INVITATION.findall(text), key=lambda found: not found[1].isascii())
    for place, word in (*marked, (address, last)):
        if code := code_to_send(word):
            try:
                return Invitation(parse_address(_after_words(place)), code)
            except Problem:
                continue
    place, _, rest = text.partition("#")
    whole = parse_address(place)
    if rest:  # to drop it could lead into somebody else's room
        raise Problem("error-code")
    return Invitation(whole, None)


def _after_words(text: str) -> str:
    """Drops what is written right against the address, as in «заходи:host» or «сюда👉host»."""
    text = re.sub(r"^.*[^\w\x00-\x7f](?=[\w\[])", "", text, count=1)
    return re.sub(r"^.*?(?=\b(wss?|https?)://)|^[^\W\da-zA-Z]+[:,!(]+(?!\d+$)", "", text, count=1)


def _tidy(text: str) -> str:
    text = plain(INVISIBLE.sub("", text[:LONGEST_TEXT]))
    return _FOUR_NUMBERS.sub(r"\1.\2.\3.\4", text)


def _read(text: str) -> Address:
    scheme, marked, rest = text.partition("://")
    if not marked:
        scheme, rest = "", text
    elif scheme.lower() not in _SECURE:
        raise ValueError(scheme)
    if rest.count(":") > 1 and "[" not in rest:
        rest = f"[{IPv6Address(rest)}]"
    parts = urlsplit(f"//{rest}")
    host = (parts.hostname or "").rstrip(".")
    if ":" in host or host.replace(".", "").isdigit():
        host = str(ip_address(host))
    elif not _HOST.fullmatch(host) or len(host.encode("idna")) > 253:
        raise ValueError(host)
    folders = [part for part in parts.path.split("/") if part]
    while folders[-1:] == ["ws"]:
        folders.pop()
    path = "".join(f"/{folder}" for folder in folders)
    if "@" in parts.netloc or "%" in host or parts.port == 0 or not _PATH.fullmatch(path):
        raise ValueError(text)
    secure = _SECURE.get(scheme.lower(), False)
    usual = 443 if secure else 80 if scheme else PORT
    return Address(host, parts.port or usual, secure, path)
