"""Where sentences begin and end, from spaCy's tokens."""

import re
from collections.abc import Iterable, Iterator

from fruit_core.language import english
from fruit_core.pages.text import words
from fruit_core.span import Span

_LEADING = words(
    "mr mrs ms dr prof rev fr gen brig cmdr cdr col maj capt lt sgt adm gov sen rep pres hon "
    "messrs mme e.g i.e cf viz vs v approx ca c lit incl esp excl tr trans ed eds b d r fl"
)
"""Abbreviations that never end a sentence."""
_NUMBERING = words(
    "no nos nr vol vols p pp fig figs art ch sec op para ver est max min avg pop ext tel rs "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
"""Abbreviations that do not end a sentence before a number."""
_TRAILING = words("st mt ft jr sr inc ltd co corp bros dept univ ave blvd rd al ph.d")
"""Abbreviations that, like initials, end a sentence only before a word that begins one."""
_OPENERS = words(
    "The A An It Its He His She Her They Their We Our You Your This That These Those There In On "
    "At By For From With As After Before During Since When While Although However But If Today "
    "Most Many Some Both Each According Despite"
)
_STOP = re.compile(r"[.!?]+[\"'”’)\]»]* (?=[\"'“‘(\[«]*(\S{1,30}))")
_BRACKETS = re.compile(r"\([^()]{1,160}\)")
_INITIALS = re.compile(r"(?:[^\W\d]\.-?)*[^\W\d]")
_CONTEXT = 40


def split(text: str, whole: Iterable[Span] = ()) -> list[Span]:
    """The sentences of a paragraph with single spaces. None ends inside a span of `whole`."""
    stops = list(_STOP.finditer(text))
    spans, start = [], 0
    if stops:
        inside = bytearray(len(text))
        for span in (*whole, *(Span(*found.span()) for found in _BRACKETS.finditer(text))):
            inside[span.start : span.end] = b"\1" * (span.end - span.start)
        for stop in stops:
            if not inside[stop.end() - 1] and _ends_sentence(text, start, stop):
                spans.append(Span(start, stop.end() - 1))
                start = stop.end()
    return [*spans, Span(start, len(text))] if start < len(text) else spans


def with_lead_ins(text: str) -> Iterator[tuple[Span, str]]:
    """Each sentence of a paragraph, with the one before it."""
    before = ""
    for span in split(text):
        yield span, before
        before = span.of(text)


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    after = stop[1]
    if after[0] in ",;:.)–—":
        return False
    if not stop[0].startswith(".") or stop[0].startswith(".."):
        return not after[0].islower()
    before = text[max(start, stop.start() - _CONTEXT) : stop.start()]
    # Only the word at the stop is tokenised: the rest of the paragraph has no say.
    tokens = english().tokenizer(before.rpartition(" ")[2] + ".")
    known = tokens[-1].text != "."
    word = tokens[-1].text[:-1] if known else tokens[-2].text if len(tokens) > 1 else ""
    if re.fullmatch(r"[\d.]+", before):
        return False  # The number of an item.
    measured = before.removesuffix(word).rstrip()[-1:] in tuple("0123456789°")
    if word in _LEADING or (len(word) > 1 and word.istitle() and word.lower() in _LEADING):
        return False
    if word.lower() in _NUMBERING and not after[0].isalpha():
        return False
    if measured and len(word) <= 2 and word not in ("St", "Mt"):
        return not after[0].islower()
    if word.lower() in _TRAILING or (_INITIALS.fullmatch(word) and not word.islower()):
        return after.rstrip(",").split("'")[0] in _OPENERS
    if after[0].islower():
        # Names of programs begin sentences in lower case; abbreviations are short.
        return not known and (len(word) > 6 or word[-1:].isdigit() or not after.islower())
    return not known or after[0].isupper()
