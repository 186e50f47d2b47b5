"""What else in the text rests on a value, so that changing it alone would be half a fix."""

import re
from collections.abc import Sequence

from fruit_core.fixes.change import is_conversion, new_date
from fruit_core.judge.ruling import Ruling
from fruit_core.judge.timing import says_as_of
from fruit_core.pages.page import Page, Sentence
from fruit_core.span import Span
from fruit_core.values.compare import date_order, in_unit
from fruit_core.values.names import is_place_and_region
from fruit_core.values.spelling import words_of
from fruit_core.values.value import Name, Quantity, Value, Version

_DERIVED_AFTER = re.compile(
    r"(?: \w+)? (?:more|less|fewer|higher|lower|larger|smaller|above|below|times"
    r"|increase|decrease|rise|drop|growth|of (?:whom|which|them|these|those|the total|all)"
    r"|per (?:square|km|sq|capita|head))\b"
)
_DERIVED_BEFORE = re.compile(
    r"(?i)(?:\b(?:up|down|or|of (?:whom|which|them|these)|making it(?: the)?|making up"
    r"|(?:increase|decrease|rise|fall|drop|gain|density|total|margin|share) of"
    r"|equivalent to)|\b(?:rose|fell|grew|up|down|\w+creased) by) $"
)
_TREND = re.compile(
    r"\b(?:rose|risen|grew|grown|fell|fallen|dropped|climbed|shr[au]nk|declined|(?:in|de)creased"
    r"|improved|up|down)\b.*\bfrom\b"
)
_TO_ASIDE = re.compile(r"(?: \w+){0,3} \((?:\w+ )?")
_DERIVED_WORDS = re.compile(
    r", (?:or |about |roughly |nearly |almost )?"
    r"(?:twice|double|triple|half|a (?:third|quarter|fifth|tenth))\b"
)
_ITEMS = re.compile(
    r"(?: [\w-]+){1,8}:"
    r"|(?: [\w-]+){1,4}(?:,? namely| [–—] |(?:,| \(| are)(?: the)? ?[A-Z][^.;]*(?:,| and) )"
)
_PART_OF_PERIOD = re.compile(r"\b(?:early|mid|late)[ -]$")
_REQUIRES = re.compile(r"(?i)\b(?:requir|need|minimum|oldest|or (?:newer|later|above|higher))|\d\+")
_RANK = re.compile(r"(?i)rank(?:ing)?|pos(?:\.|ition)?|#")
_MOST_ITEMS = 30
_STORY = re.compile(
    r", (?:an?|the|who|whose|aged?|born|formerly|previously|\d\d)\b| \(| who\b| since\b"
)
_STORY_BEFORE = re.compile(
    r"(?:\b(?:[Ff]ormer|[Vv]eteran|[Rr]etired|\d+-year-old|\w+-born)(?: [\w-]+){0,3}) $"
)
_BEFORE_THING = re.compile(r"\b(?:in|at|for|to|from|on|the|near) $")
_SUBJECT_PRONOUN = re.compile(r"\b(?:he|she)\b|(?:[,;]|\band|\bin) (?:his|her)\b")
_COURTESY = re.compile(r"\b(Mrs?|Ms|Dr|Prof|Rev|Sir|Dame)\.? $")
_TAG = re.compile(r" \(([A-Z][\w .-]{0,24})\)")
_SHORT_STORY = re.compile(r", who(?: \S+){1,4}$")
_PERSONAL = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|[Hh]im)\b")


def is_hazardous(ruling: Ruling, rulings: Sequence[Ruling], page: Page, number: int) -> bool:
    sentence = page.sentences[number]
    others = [
        other
        for other in rulings
        if other is not ruling and not is_conversion(ruling.value, other.value, sentence.text)
    ]
    return (
        _has_dependent(ruling, others, sentence.text)
        or _turns_a_trend(ruling, others, sentence.text)
        or _misdates(ruling, others, sentence, page)
        or _PART_OF_PERIOD.search(sentence.text, 0, ruling.value.span.start) is not None
        or _is_no_requirement(ruling, sentence.text)
        or _is_rank(ruling.value, sentence)
        or _counts_a_list(ruling.value, page, number)
        or _inherits_story(ruling, others, page, number)
    )


def rests_on(a: Value, b: Value, text: str) -> bool:
    """Whether `b` is worked out from `a`, or they are a place and its region."""
    if isinstance(a, Quantity) and isinstance(b, Quantity):
        is_aside = a.span.end <= b.span.start and _TO_ASIDE.fullmatch(
            text, a.span.end, b.span.start
        )
        return bool(
            is_aside
            or _DERIVED_AFTER.match(text, b.span.end)
            or _DERIVED_BEFORE.search(text, 0, b.span.start)
        )
    return is_place_and_region(a, b, text) or is_place_and_region(b, a, text)


def _has_dependent(ruling: Ruling, others: Sequence[Ruling], text: str) -> bool:
    """Another value rests on this one, and the evidence neither confirms nor replaces it."""
    if isinstance(ruling.value, Quantity) and _DERIVED_WORDS.search(text, ruling.value.span.end):
        return True
    return any(
        rests_on(ruling.value, other.value, text) or _outgrows(other.value, ruling, text)
        for other in others
        if not other.is_sure and not _is_confirmed(other, ruling)
    )


def _is_confirmed(other: Ruling, ruling: Ruling) -> bool:
    """By the very passage that the new value comes from."""
    return any(a.hit is ruling.deciding.hit for a in other.support)


def _outgrows(part: Value, ruling: Ruling, text: str) -> bool:
    """In "42 cases, including 29 mild ones", the part must still fit. A share never does."""
    whole = ruling.deciding.candidate.value
    if not (isinstance(part, Quantity) and isinstance(whole, Quantity)):
        return False
    is_part = ruling.value.span < part.span and text[: part.span.start].endswith("including ")
    is_news = ruling.code == "outdated"
    return is_part and (is_news or part.unit != whole.unit or part.amount >= whole.amount)


def _turns_a_trend(ruling: Ruling, others: Sequence[Ruling], text: str) -> bool:
    """ "Rose from 900 to 1,250" must not become "rose from 900 to 800"."""
    old, new = ruling.value, ruling.deciding.candidate.value
    if not (isinstance(old, Quantity) and isinstance(new, Quantity) and _TREND.search(text)):
        return False
    for other in others:
        if isinstance(beside := other.value, Quantity) and beside.unit == old.unit:
            changed = other.deciding.candidate.value if other.is_sure else beside
            after = in_unit(changed, old.unit) if isinstance(changed, Quantity) else beside.amount
            was, becomes = old.amount.compare(beside.amount), in_unit(new, old.unit).compare(after)
            if was != becomes and old.is_ordinal == beside.is_ordinal:
                return True
    return False


def _misdates(ruling: Ruling, others: Sequence[Ruling], sentence: Sentence, page: Page) -> bool:
    """The new value would stand under an old date, or an old value under the new date."""
    date = ruling.timing.date
    if not date or not ruling.timing.is_stamp:
        return False
    if not (later := new_date(ruling, ruling.deciding)):
        return not ruling.deciding.date and (ruling.timing.is_current or says_as_of(date, sentence))
    for other in others:
        known = (*other.support, *(rival.alignment for rival in other.rivals[:1]))
        is_beside = other.timing.date == date and isinstance(other.value, Quantity)
        if is_beside and not any(a.date and date_order(a.date, later) == 0 for a in known):
            return True
    # Several fields of an infobox may share one date field.
    return sentence.form == "field" and any(
        _date_fields(sentence) & _date_fields(field)
        for field in page.sentences
        if field is not sentence and field.form == "field"
    )


def _date_fields(field: Sentence) -> set[Span]:
    return {mark.markup.shifted(field.base) for mark in field.marks if mark.kind == "as_of"}


def _is_no_requirement(ruling: Ruling, text: str) -> bool:
    """The evidence gives a minimum version, and the sentence may only be mentioning one."""
    old, new = ruling.value, ruling.deciding.candidate.value
    is_minimum = isinstance(new, Version) and new.is_earliest
    is_stated = (isinstance(old, Version) and old.is_earliest) or _REQUIRES.search(text)
    return is_minimum and not is_stated


def _is_rank(value: Value, row: Sentence) -> bool:
    """A table's order would have to change with it."""
    return row.form == "row" and bool(_RANK.fullmatch(row.label_at(value.span)))


def _counts_a_list(value: Value, page: Page, number: int) -> bool:
    """The things counted are named next, and would no longer add up."""
    if (
        not isinstance(value, Quantity)
        or value.unit
        or value.is_ordinal
        or value.amount > _MOST_ITEMS
    ):
        return False
    sentence = page.sentences[number]
    return sentence.form == "prose" and bool(_ITEMS.match(sentence.text, value.span.end))


def _inherits_story(ruling: Ruling, others: Sequence[Ruling], page: Page, number: int) -> bool:
    """This sentence or the next says more about the old name."""
    old, new, sentence = ruling.value, ruling.deciding.candidate.value, page.sentences[number]
    if not isinstance(old, Name):
        return False
    text, is_current = sentence.text, ruling.timing.is_current
    is_thing = _BEFORE_THING.search(text, 0, old.span.start)
    following = [s.text for s in page.sentences[number + 1 : number + 2] if s.form == "prose"]
    rest = " ".join([text[old.span.end :], *following])
    gone = set(words_of(old.text)[-1:]) - set(words_of(new.text))
    also_fixed = {word for other in others if other.is_sure for word in words_of(other.value.text)}
    if not is_thing and (gone - also_fixed) & set(words_of(rest)):
        return True
    if _STORY.match(text, old.span.end) and (is_current or text[old.span.end] == ","):
        return not _tells_of_the_new(ruling, others, text)
    if _keeps_a_tag(ruling, others, text):
        return True
    if is_current and _STORY_BEFORE.search(text, 0, old.span.start):
        return True
    goes_on = _SUBJECT_PRONOUN.search(text, old.span.end) or any(map(_PERSONAL.search, following))
    is_about_another = _PERSONAL.search(text, 0, old.span.start)
    return bool(
        is_current and " " in old.text and not is_thing and goes_on and not is_about_another
    )


def _keeps_a_tag(ruling: Ruling, others: Sequence[Ruling], text: str) -> bool:
    """The "Dr" before the old name, or the "(Labour)" after it, which the new one may not have."""
    span = ruling.value.span
    tags = (_COURTESY.search(text, 0, span.start), _TAG.match(text, span.end))
    fixed = {other.value.text for other in others if other.is_sure}
    return any(
        not re.search(rf"\b{re.escape(tag[1])}(?!\w)", ruling.deciding.hit.passage.text)
        for tag in tags
        if tag and tag[1] not in fixed
    )


def _tells_of_the_new(ruling: Ruling, others: Sequence[Ruling], text: str) -> bool:
    """All there is to ", who received 6.3%" is a value that the new name's passage has too."""
    told = [other for other in others if other.value.span > ruling.value.span]
    is_short = not ruling.timing.is_current and _SHORT_STORY.match(text, ruling.value.span.end)
    return bool(is_short and told) and all(_is_confirmed(other, ruling) for other in told)
