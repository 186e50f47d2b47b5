"""Whether the silence of the evidence counts: how far it reaches, and which sources we hold."""

import heapq
import zlib
from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary, ref

from fruit_core.evidence.passage import Source
from fruit_core.pages.page import Page, Sentence
from fruit_core.pages.text import url_key
from fruit_core.retrieve.index import Hit, Index
from fruit_core.retrieve.rank import bears_on, retrieve
from fruit_core.values.value import Value

_LONG_PAGE = 20
_SAMPLE = 24
_BROAD = 0.5
_REMEMBERED = 500
_BORNE: WeakKeyDictionary[Source, dict[object, bool]] = WeakKeyDictionary()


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
        return sum(map(self._is_borne, sample)) / len(sample)

    def _is_borne(self, sentence: Sentence) -> bool:
        """Remembered while the sources live, since the editor asks again at every keystroke."""
        sources = [item.source for item in self._complete.evidence]
        known = _BORNE.setdefault(sources[0], {})
        key = (
            tuple(map(ref, sources)),
            sentence.text,
            sentence.subject,
            sentence.headings,
            sentence.lead_in,
        )
        if len(known) > _REMEMBERED:
            known.clear()
        if key not in known:
            known[key] = any(
                bears_on(sentence, hit.passage) for hit in retrieve(sentence, self._complete)
            )
        return known[key]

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
