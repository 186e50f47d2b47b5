"""Polite requests: one at a time, within robots.txt, and waiting when a server asks."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from http.client import responses
from importlib.metadata import version
from urllib.parse import quote, urljoin

from protego import Protego

from fruit_core.errors import FruitError
from fruit_core.fetch.addresses import Target, is_public, resolve, target_of
from fruit_core.fetch.request import Response, request

PRODUCT = "fruit-lsp"
ATTEMPTS = 4
_REDIRECTS = 10
_LONGEST_WAIT = 120
_ROBOTS_BYTES = 512_000
# Seconds between requests to one public host. Wikimedia allows a client that names its operator
# 200 requests a minute, and others 10.
_PAUSES = {"page": 1.0, "named": 0.3, "anonymous": 6.0}


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    contact: str = ""
    """The operator's email address or user page, for the User-Agent."""
    allowed_hosts: tuple[str, ...] = ()
    """Hosts, with or without a port, that need not be public."""
    refresh: bool = False
    """Whether to fetch again what was saved within the last day."""
    max_pages: int = 200
    """The most pages to take from a wiki."""
    size: int = 25_000_000
    seconds: float = 60


class Client:
    def __init__(self, options: Options, say: Callable[[str], None]) -> None:
        self.options = options
        self._say = say
        contact = quote(options.contact.strip(), safe="@:/;,+=?&%~ ")
        self._agent = f"{PRODUCT}/{version(PRODUCT)}" + (f" ({contact})" if contact else "")
        self._robots: dict[str, Protego | FruitError] = {}
        self._asked: dict[str, float] = {}

    def page(self, url: str) -> tuple[str, Response]:
        """A document that robots.txt lets us have, and its address after redirects."""
        return _successful(*self._follow(url, _PAUSES["page"], robots=True))

    def api(self, url: str) -> tuple[str, Response]:
        """An API has rules of its own; robots.txt is for crawlers of its pages."""
        pause = _PAUSES["named" if self.options.contact else "anonymous"]
        return _successful(*self._follow(url, pause))

    def wait(self, response: Response, attempt: int) -> None:
        """Wait for as long as a busy server asks."""
        asked = response.headers.get("Retry-After", "").strip()
        seconds = 5.0 * 2**attempt
        if asked.isdecimal():
            seconds = float(asked)
        elif date := parsedate_tz(asked):
            seconds = max(0, mktime_tz(date) - time.time())
        if seconds > _LONGEST_WAIT:
            raise FruitError(f"the server is busy and asks us to wait {seconds:,.0f} seconds")
        self._say(f"The server is busy; waiting {seconds:.0f} s")
        time.sleep(seconds)

    def _follow(self, url: str, pause: float, *, robots: bool = False) -> tuple[str, Response]:
        for _ in range(_REDIRECTS):
            target = target_of(url)
            addresses = resolve(target, self.options.allowed_hosts)
            delay = self._consult_robots(target) if robots else 0
            usual = pause if is_public(addresses[0]) else 0
            response = self._ask(target, addresses, max(delay, usual))
            location = response.headers.get("Location")
            if response.status not in (301, 302, 303, 307, 308) or not location:
                return url, response
            # Headers arrive as Latin-1, whatever the server meant.
            location = quote(location, safe="%/:=&?~#+!$,;'@()*[]", encoding="latin-1")
            try:
                url = urljoin(url, location)
            except ValueError:
                raise FruitError("it redirects to an address that is not valid") from None
        raise FruitError("too many redirects")

    def _ask(self, target: Target, addresses: list[str], pause: float) -> Response:
        options = self.options
        for attempt in range(ATTEMPTS):
            if target.host in self._asked:
                time.sleep(max(0, self._asked[target.host] + pause - time.monotonic()))
            self._asked[target.host] = time.monotonic()
            response = request(
                target, addresses, self._agent, size=options.size, seconds=options.seconds
            )
            busy = response.status == 429 or (
                response.status == 503 and "Retry-After" in response.headers
            )
            if not busy or attempt == ATTEMPTS - 1:
                break
            self.wait(response, attempt)
        return response

    def _consult_robots(self, target: Target) -> float:
        """Raises if the page is forbidden. Returns the site's crawl delay."""
        if target.origin not in self._robots:
            self._robots[target.origin] = self._read_robots(target)
        rules = self._robots[target.origin]
        if isinstance(rules, FruitError):
            raise rules
        if not rules.can_fetch(target.origin + target.path, PRODUCT):
            raise FruitError("the site's robots.txt forbids it")
        delay = rules.crawl_delay(PRODUCT) or 0
        if delay > _LONGEST_WAIT:
            raise FruitError(
                f"the site's robots.txt asks for {delay:,.0f} seconds between requests"
            )
        return delay

    def _read_robots(self, target: Target) -> Protego | FruitError:
        """By RFC 9309, a missing file allows all, and one that fails to come forbids all."""
        try:
            _, response = self._follow(f"{target.origin}/robots.txt", 0)
        except FruitError as error:
            return error
        if response.status >= 500 or response.status == 429:
            return FruitError(f"the site's robots.txt could not be read: {_status(response)}")
        return Protego.parse(response.body[:_ROBOTS_BYTES].decode("utf-8-sig", errors="replace"))


def _status(response: Response) -> str:
    return f"HTTP {response.status} {responses.get(response.status, '')}".strip()


def _successful(url: str, response: Response) -> tuple[str, Response]:
    if response.status != 200:
        raise FruitError(_status(response))
    return url, response
