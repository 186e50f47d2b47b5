"""Whether the silence of the evidence counts: how far it reaches, and which sources we hold."""

import heapq
import zlib
from collections.abc import Sequence
from functools import cached_property

from fruit_core.pages.page import Page, Sentence
from fruit_core.pages.text import url_key
from fruit_core.retrieve.index import Hit, Index
from fruit_core.retrieve.rank import bears_on, retrieve
from fruit_core.values.value import Value

_LONG_PAGE = 20
_SAMPLE = 24
_BROAD = 0.5


class Reach:
    """How much of a page its complete evidence bears on."""

    def __init__(self, page: Page, index: Index) -> None:
        self._page, self._index = page, index
        self._complete = Index(
            [e for e in index.evidence if e.role == "complete"], cache=index.cache
        )

    @cached_property
    def share(self) -> float:
        """Of a sample of its sentences, which edits elsewhere rarely change."""
        if len(self._page.sentences) <= _LONG_PAGE or not self._complete.evidence:
            return 1.0
        sample = heapq.nsmallest(
            _SAMPLE, self._page.sentences, key=lambda s: zlib.crc32(s.text.encode(errors="replace"))
        )
        return sum(
            any(bears_on(s, h.passage) for h in retrieve(s, self._complete)) for s in sample
        ) / len(sample)

    @property
    def is_narrow(self) -> bool:
        return self.share < _BROAD

    def excuse(self, value: Value, sentence: Sentence, hits: Sequence[Hit]) -> str:
        """Why silence about this value marks nothing; empty if it does."""
        if citations := [c for c in sentence.citations if c.span.overlaps(value.span)]:
            held = {url_key(item.source.url) for item in self._index.evidence if item.source.url}
            is_held = all(held & set(map(url_key, c.urls)) for c in citations)
            return "" if is_held else "the source that it cites is not at hand"
        if not self._complete.evidence:
            return "no evidence mentions it"
        borne = any(h.evidence.role == "complete" and bears_on(sentence, h.passage) for h in hits)
        return (
            "the evidence does not reach this part of the page"
            if not borne and self.is_narrow
            else ""
        )
