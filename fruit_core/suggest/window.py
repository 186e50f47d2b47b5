"""The few sentences of a page that the model reads beside a bundle of evidence."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from fruit_core.judge.timing import is_present
from fruit_core.pages.page import Page, Sentence
from fruit_core.retrieve.terms import terms
from fruit_core.span import Span
from fruit_core.suggest.mentions import Bundle
from fruit_core.suggest.said import name_of

_LONGEST = 260
_RELATED = 2
_ITEM = re.compile(r"[ \t]*(?:[-+*]\s|\d+[.)]\s|>|[#:;|!]|\[\[(?:File|Image):|\[\^)", re.IGNORECASE)
_ENDS = re.compile(r"[.!?][\"”’')]*$")
_BRACKETS = re.compile(r" ?\([^()]*\)")


@dataclass(frozen=True, slots=True)
class Window:
    texts: tuple[str, ...]
    numbers: tuple[int | None, ...]
    """Each one's number in the page; None for an opening that is cut short or made up."""
    anchor: int
    """The sentence that a new one follows: the last of the most closely related paragraph."""


class Windows:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.prose = [n for n, s in enumerate(page.sentences) if _is_running_text(s, page)]
        self._counts = Counter(term for n in self.prose for term in terms(page.sentences[n].text))

    def beside(self, bundle: Bundle) -> Window:
        sentences, first = self._page.sentences, self.prose[0]
        wanted = terms(" ".join(bundle.texts)) - terms(self._page.title)

        def closeness(number: int) -> float:
            shared = wanted & terms(sentences[number].text)
            return sum(math.log(1 + len(self.prose) / self._counts[term]) for term in shared)

        short = [n for n in self.prose[1:] if len(sentences[n].text) <= _LONGEST]
        # Of equals the later one, since pages tell their story in order.
        ranked = sorted(filter(closeness, short), key=lambda n: (closeness(n), n), reverse=True)
        # News can end what the lead gives as current without sharing a word with it.
        current = [n for n in short if not sentences[n].headings and is_current(sentences[n].text)]
        related = sorted(list(dict.fromkeys([*ranked, *current[-1:]]))[:_RELATED])
        opening = _opening(sentences[first].text, name_of(self._page.title))
        return Window(
            (opening, *(sentences[n].text for n in related)),
            (first if opening == sentences[first].text else None, *related),
            self._end_of_paragraph(ranked[0] if ranked else first),
        )

    def _end_of_paragraph(self, number: int) -> int:
        sentences = self._page.sentences
        while number + 1 in self.prose and sentences[number + 1].lead_in == sentences[number].text:
            number += 1
        return number


def _is_running_text(sentence: Sentence, page: Page) -> bool:
    """A whole sentence that may be edited, and that is no part of a list, caption or note."""
    line = max(page.source.rfind(end, 0, sentence.base) for end in "\r\n") + 1
    is_item = _ITEM.match(page.source, line) or (
        page.syntax == "wikitext" and page.source.startswith("*", line)
    )
    is_locked = any(mark.kind == "locked" for mark in sentence.marks)
    is_whole = bool(_ENDS.search(sentence.text))
    return sentence.form == "prose" and is_whole and not is_item and not is_locked


def is_current(text: str) -> bool:
    return is_present(text, Span(0, len(text)))


def _opening(text: str, name: str) -> str:
    """The model learns from the first sentence whose page it is."""
    if not terms(name) & terms(text[:100]):
        return f"{name}."
    if len(text) > _LONGEST:
        text = _BRACKETS.sub("", text)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST].rpartition(' ')[0].rstrip(',')}."
