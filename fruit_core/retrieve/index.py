"""All the evidence of one page, ready to be searched."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

from fruit_core.evidence.passage import Evidence, Passage, Source
from fruit_core.retrieve.shelf import Shelf

_SHELVES: WeakKeyDictionary[Source, Shelf] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Hit:
    passage: Passage
    evidence: Evidence

    @property
    def is_own(self) -> bool:
        """From the infobox or a table of the very page that is being checked."""
        return not self.evidence.source.path


class Index:
    """Cheap to make: each source is indexed when first searched, once for as long as it lives."""

    def __init__(self, evidence: Sequence[Evidence], *, cache: Path | None = None) -> None:
        self.evidence = tuple(item for item in evidence if item.source.passages)
        self.cache = cache
        self.size = sum(len(item.source.passages) for item in self.evidence)

    def count(self, term: str) -> int:
        """How many passages hold the term."""
        return sum(shelf.count(term) for _, shelf in self._shelves())

    def rarity(self, term: str) -> float:
        """The term's inverse document frequency; 0 if no passage holds it."""
        count = self.count(term)
        return math.log(1 + (self.size + 1) / count) if count else 0.0

    def best(self, weights: Mapping[str, float], limit: int) -> list[Hit]:
        """Up to `limit` passages of each source."""
        return [Hit(p, item) for item, shelf in self._shelves() for p in shelf.best(weights, limit)]

    def holding(self, wanted: Iterable[str], limit: int) -> Iterator[Hit]:
        """Up to `limit` passages of each source that hold all of these terms."""
        wanted = tuple(wanted)
        for item, shelf in self._shelves():
            yield from (Hit(passage, item) for passage in shelf.holding(wanted, limit))

    def _shelves(self) -> Iterator[tuple[Evidence, Shelf]]:
        for item in self.evidence:
            if (shelf := _SHELVES.get(item.source)) is None:
                shelf = _SHELVES[item.source] = Shelf(item.source.passages, self.cache)
            yield item, shelf
