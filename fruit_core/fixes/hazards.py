"""What else in the text rests on a value, so that changing it alone would be half a fix."""

import re
from collections.abc import Sequence

from fruit_core.judge.rulings import Ruling
from fruit_core.pages.page import Page
from fruit_core.values.compare import agree
from fruit_core.values.spelling import words_of
from fruit_core.values.value import Name, Quantity

_DERIVED_AFTER = re.compile(
    r"(?: \w+)? (?:more|less|fewer|higher|lower|larger|smaller|above|below|times|increase|decrease|rise"
    r"|drop|growth|of (?:whom|which|them|these|those|the total)|per (?:square|km|sq|capita|head))\b"
)
_DERIVED_BEFORE = re.compile(
    r"(?i)(?:\b(?:up|down|or|of (?:whom|which|them|these)|including|making it(?: the)?|making up"
    r"|(?:increase|decrease|rise|fall|drop|gain|density|total|margin|average) of|by|equivalent to)| ?\() ?$"
)
_STORY = re.compile(
    r", (?:an?|the|who|whose|aged?|born|formerly|previously|\d\d)\b| \(| who\b| since\b"
)
_BEFORE_THING = re.compile(r"\b(?:in|at|for|to|from|on|the|near) $")
_PERSONAL = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|[Hh]im)\b")


def has_dependent(ruling: Ruling, rulings: Sequence[Ruling], text: str) -> bool:
    """Another value is worked out from this one or belongs with it, and the evidence lacks it."""
    value = ruling.value
    for other in rulings:
        span = other.value.span
        if (
            other is ruling
            or other.is_sure
            or any(a.hit is ruling.deciding.hit for a in other.support)
        ):
            continue
        if isinstance(value, Quantity) and isinstance(other.value, Quantity):
            if _DERIVED_AFTER.match(text, span.end) or _DERIVED_BEFORE.search(text, 0, span.start):
                return True
        elif (
            isinstance(value, Name)
            and isinstance(other.value, Name)
            and is_paired(ruling, other, text)
        ):
            return True
    return False


def is_paired(a: Ruling, b: Ruling, text: str) -> bool:
    """A place and the region after it, or a figure and its conversion."""
    first, second = sorted((a.value.span, b.value.span))
    if isinstance(a.value, Name) and isinstance(b.value, Name):
        is_place = re.search(r"\b(?:in|at|of|from|near|to) $", text[: first.start])
        return (
            bool(is_place)
            and text[first.end : second.start] == ", "
            and not text[second.end :].startswith((" and", ", and"))
        )
    return text[first.end : second.start] == " (" and agree(a.value, b.value)


def inherits_story(ruling: Ruling, page: Page, number: int) -> bool:
    """This sentence or the next says more about the old name."""
    old, new = ruling.value, ruling.deciding.candidate.value
    if not isinstance(old, Name):
        return False
    sentence = page.sentences[number]
    text, following = sentence.text, page.sentences[number + 1 : number + 2]
    rest = " ".join([text[old.span.end :], *(s.text for s in following if s.form == "prose")])
    gone = set(words_of(old.text)) - set(words_of(new.text))
    if words_of(old.text)[-1] in gone & set(words_of(rest)) and not _BEFORE_THING.search(
        text, 0, old.span.start
    ):
        return True
    if _STORY.match(text, old.span.end) and (ruling.timing.is_current or text[old.span.end] == ","):
        return True
    may_be_person = " " in old.text and not _BEFORE_THING.search(text, 0, old.span.start)
    is_about_another = _PERSONAL.search(text, 0, old.span.start)
    return bool(
        ruling.timing.is_current
        and may_be_person
        and _PERSONAL.search(rest)
        and not is_about_another
    )
