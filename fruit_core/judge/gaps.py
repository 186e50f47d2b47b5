"""Values that nothing contradicts: whether evidence supports them, and whether its silence counts."""

import heapq
import re
import zlib
from functools import cached_property

from fruit_core.pages.page import Page, Sentence
from fruit_core.retrieve.index import Hit, Index
from fruit_core.retrieve.rank import bears_on, retrieve
from fruit_core.retrieve.terms import terms
from fruit_core.values.compare import agree
from fruit_core.values.find import find_values
from fruit_core.values.spelling import other_forms, same_name
from fruit_core.values.value import Date, Name, Value

_LONG_PAGE = 20
_SAMPLE = 24
_BROAD = 0.5
_LOOKS = 12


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

    def excuse(self, value: Value, sentence: Sentence, hits: list[Hit]) -> str:
        """Why silence about this value marks nothing; empty if it does."""
        if citations := [c for c in sentence.citations if c.span.overlaps(value.span)]:
            held = [item.source.url for item in self._index.evidence]
            is_held = all(any(same_address(a, b) for a in c.urls for b in held) for c in citations)
            return "" if is_held else "the source that it cites is not at hand"
        if not self._complete.evidence:
            return "no evidence mentions it"
        borne = any(h.evidence.role == "complete" and bears_on(sentence, h.passage) for h in hits)
        return (
            "the evidence does not reach this part of the page"
            if not borne and self.is_narrow
            else ""
        )


def same_address(a: str, b: str) -> bool:
    first, second = (re.sub(r"^\w+://(?:www\.)?|/?(?:#.*)?$", "", url) for url in (a, b))
    return bool(first) and first == second


def mention(value: Value, index: Index) -> Hit | None:
    """A passage that has this value, whatever it says of it."""
    if isinstance(value, Name):
        return next(filter(None, (_name_in(form, index) for form in _forms(value))), None)
    keys = [frozenset({str(value.year)})] if isinstance(value, Date) and value.year else []
    for wanted in (terms(value.text), *keys):
        for hit in index.holding(wanted, _LOOKS):
            if any(
                agree(value, other) and _is_as_exact(other, value)
                for other in find_values(hit.passage)
            ):
                return hit
    return None


def _is_as_exact(other: Value, value: Value) -> bool:
    if isinstance(value, Date) and isinstance(other, Date):
        return bool((other.month or not value.month) and (other.day or not value.day))
    return True


def _forms(name: Name) -> list[str]:
    rest = name.text.partition(" ")[2]
    return [name.text, *other_forms(name.text), *[rest] * bool(name.opens and rest)]


def _name_in(name: str, index: Index) -> Hit | None:
    wanted = terms(name)
    for hit in index.holding(wanted, 1):
        return hit
    # "U.S." for "United States", "Algerian" for "Algeria", a surname with an initial.
    initials = "".join(word[0] for word in name.split() if word[0].isupper())
    weights = dict.fromkeys(wanted | terms(initials) | terms(" ".join(initials)), 1.0)
    for hit in index.best(weights, _LOOKS):
        for other in find_values(hit.passage):
            if (
                isinstance(other, Name)
                and same_name(name, other.text)
                and not _is_less(other.text, name)
            ):
                return hit
    return None


def _is_less(other: str, name: str) -> bool:
    """A surname alone does not support the given name that the page puts before it."""
    return terms(other) < terms(name)


def is_telling(value: Value, sentence: Sentence) -> bool:
    """Whether its absence from the evidence would mean anything."""
    if not isinstance(value, Name):
        return True
    follows = sentence.text[value.span.end : value.span.end + 2]
    is_linked = any(link.span == value.span for link in sentence.links)
    may_be_a_word = value.opens and value.text.istitle() and " " not in value.text
    if may_be_a_word and not (is_linked or follows in ("'s", "’s") or sentence.form != "prose"):
        return False
    return not same_name(value.text, sentence.subject)
