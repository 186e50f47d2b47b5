"""The passages of a page that link to other pages."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from fruit_core.dataset.packed import pack
from fruit_core.dataset.revision import Revision
from fruit_core.evidence.passage import Passage


@dataclass(frozen=True, slots=True)
class Mention:
    passage: bytes
    targets: tuple[str, ...]
    rank: bytes
    """Decides which are kept for a page that has too many. A hash favours no page."""


def mentions_in(page: Revision, passages: Iterable[Passage]) -> tuple[Mention, ...]:
    return tuple(
        Mention(
            pack(passage),
            tuple(name for link in passage.links for name in page.names_of(link.target)),
            sha256(ascii((page.name, passage.text)).encode()).digest()[:8],
        )
        for passage in passages
        if passage.links
    )
