"""Weighing a value's counterparts: time, rival sources, and how sure the models are."""

import re
from collections.abc import Sequence
from dataclasses import replace

from fruit_core.evidence.passage import Passage
from fruit_core.findings import Code
from fruit_core.judge import recency
from fruit_core.judge.alignment import Alignment
from fruit_core.judge.ruling import Rival, Ruling
from fruit_core.judge.timing import is_logged, timing
from fruit_core.models.load import Models
from fruit_core.question import Question
from fruit_core.retrieve.rank import are_twins
from fruit_core.retrieve.terms import terms
from fruit_core.statement import Statement
from fruit_core.values.compare import agree, is_bound
from fruit_core.values.spelling import same_name, words_of
from fruit_core.values.value import Date, Name, Quantity, Value, Version

COMMON_NUMBER = 12
"""Numbers up to this turn up in any text."""
WORTH_ASKING = 0.15
"""How probable an alignment must be before EdiT5 is asked about it."""
FIRM = 0.4
"""How probable an alignment must be to overrule another."""
_SUPPORT, _SMALL_SUPPORT, _LOOSE_SUPPORT = 0.08, 0.3, 0.7
"""How probable it must be that an agreeing value states the same fact."""
_BETWEEN_PAGES = 0.85
"""A project mostly agrees with itself, so it takes more to say that it does not."""
_MARGIN = 0.15
_WITHIN_NAME = (" of ", " of the ", " in ", " in the ")
"""Two names that these join, and that point to one value, are one name that we cut in two."""
_OWN_VERSION = re.compile(r"(?i)(?:package |project |poetry )?version: ")


def rule(
    question: Question, alignments: Sequence[Sequence[Alignment]], models: Models
) -> list[Ruling]:
    pairs = zip(question.values, alignments, strict=True)
    rulings = [_rule(question, value, found, models) for value, found in pairs]
    return [_in_company(ruling, rulings, alignments, question.sentence.text) for ruling in rulings]


def _rule(question: Question, value: Value, found: Sequence[Alignment], models: Models) -> Ruling:
    sentence = question.sentence
    ours = timing(value, sentence, question.values)
    support = [a for a in found if a.agrees and a.same_fact >= _needed(value, a)]
    ruling = Ruling(value, ours, tuple(sorted(support, key=lambda a: -a.same_fact)))
    if is_logged(sentence) or _is_subject(value, sentence):
        return ruling

    def rivals_among(alignments: Sequence[Alignment], *, over_time: bool) -> list[Rival]:
        weighed = (_weigh(question, ruling, a, models, over_time=over_time) for a in alignments)
        return [rival for rival in weighed if rival]

    dates = [v for v in question.values if isinstance(v, Date) and v.parts]
    firm = [a for a in support if a.same_fact >= FIRM]
    differing = [a for a in found if not a.agrees and _can_replace(a, value, sentence)]
    # A source that has the very same field speaks through it alone.
    twins = {p.path for p in question.passages if isinstance(p, Passage) and are_twins(sentence, p)}
    differing = [
        a
        for a in differing
        if a.hit.passage.path not in twins or are_twins(sentence, a.hit.passage)
    ]
    later = [a for a in differing if recency.order(a, ours, dates) > 0]
    if ours.is_current and not isinstance(value, Date):
        news = [a for a in later if not any(recency.is_not_before(b, a) for b in firm)]
        news += [a for a in differing if not ours.date and recency.is_news(a, firm)]
        if rivals := rivals_among(_latest(news), over_time=True):
            return _decide(ruling, "outdated", rivals)
    # That someone once held an office does not show that they still do.
    is_office = ours.is_current and isinstance(value, Name)
    standing = [a for a in support if a.timing.is_current or not is_office]
    level = [
        a
        for a in differing
        if recency.order(a, ours, dates) == 0
        and recency.is_of_its_time(a, value, ours, dates, firm)
        and not _is_overruled(a, standing)
    ]
    if rivals := rivals_among(level, over_time=False):
        return _decide(ruling, "contradicted", rivals, agreeing=[a for a in firm if a in standing])
    is_true_history = (
        support and isinstance(value, Quantity) and ours.is_stamp and not ours.is_current
    )
    series = [a for a in later if is_true_history and a.timing.is_stamp and not a.hit.is_own]
    if rivals := [r for r in rivals_among(_latest(series), over_time=True) if r.can_fix]:
        return replace(ruling, code="newer", rivals=tuple(rivals))
    return ruling


def _weigh(
    question: Question, ruling: Ruling, alignment: Alignment, models: Models, *, over_time: bool
) -> Rival | None:
    are_current = ruling.timing.is_current and ruling.timing.date and not alignment.date
    chance = alignment.same_series if over_time or are_current else alignment.same_fact
    if chance < (_BETWEEN_PAGES if alignment.hit.evidence.is_page else WORTH_ASKING):
        return None
    # EdiT5 is asked whether a sentence is false, and a figure under its own date is not.
    is_dated = over_time and (ruling.timing.date or ruling.support)
    off = models.off | {"edit5"} if is_dated and "aligner" not in models.off else models.off
    score = (
        0.0 if "edit5" in off else models.diff_score(question, ruling.value, alignment.candidate)
    )
    calibration = models.calibration(off)
    confidence = calibration.confidence(chance, score)
    if alignment.hit.evidence.is_page and confidence < _BETWEEN_PAGES:
        return None
    return (
        Rival(alignment, confidence, confidence >= calibration.fix)
        if confidence >= calibration.mark
        else None
    )


def _needed(value: Value, alignment: Alignment) -> float:
    """A bound, or a small number, fits so much that the aligner has to be surer."""
    theirs = alignment.candidate.value
    if not (isinstance(value, Quantity) and isinstance(theirs, Quantity)):
        return _SUPPORT
    if alignment.hit.passage.cells:
        return _SMALL_SUPPORT if _is_row(alignment) else _SUPPORT
    if value.amount != theirs.amount and (is_bound(value) or is_bound(theirs)):
        return _SMALL_SUPPORT if value.bound in ("from", "to") else _LOOSE_SUPPORT
    if abs(value.amount) > COMMON_NUMBER:
        return _SUPPORT
    is_same_sort = value.is_ordinal == theirs.is_ordinal and bool(value.unit) == bool(theirs.unit)
    return _SMALL_SUPPORT if is_same_sort else _LOOSE_SUPPORT


def _is_subject(value: Value, sentence: Statement) -> bool:
    return isinstance(value, Name) and same_name(value.text, sentence.subject)


def _can_replace(alignment: Alignment, value: Value, sentence: Statement) -> bool:
    passage = alignment.hit.passage
    # "1.2 or later" and "since 1.2" stay true when a manifest's own version moves on.
    if isinstance(value, Version) and value.is_earliest and _OWN_VERSION.match(passage.text):
        return False
    # Two infoboxes use the same names for their fields.
    if sentence.form == passage.form == "field" and sentence.headings == passage.headings:
        return terms(sentence.cells[0].label) == terms(passage.cells[0].label)
    # A field has only its label to go by, and "income" alone may be any income.
    if sentence.form == "field" and passage.form == "prose" and isinstance(value, Quantity):
        label = {term for term in terms(sentence.cells[0].label) if term.isalpha()}
        if len(label) > 2 and 2 * len(label & terms(passage.text)) < len(label):
            return False
    theirs = alignment.candidate.value
    return not _is_subject(theirs, sentence) and not _is_nearly_there(theirs, value, sentence)


def _is_nearly_there(theirs: Value, value: Value, sentence: Statement) -> bool:
    """Most of a long name stands around the value: we cut it in the wrong place."""
    around = sentence.text[
        max(0, value.span.start - len(theirs.text)) : value.span.end + len(theirs.text)
    ]
    words, inside = set(words_of(theirs.text)), set(words_of(value.text))
    shared = words & set(words_of(around))
    is_most = isinstance(theirs, Name) and len(shared) > 0.6 * len(words)
    return is_most and bool(shared & inside) and not shared <= inside


def _is_overruled(alignment: Alignment, agreeing: Sequence[Alignment]) -> bool:
    """Its own source also gives the page's value; or it is the page's infobox that is at fault."""
    hit = alignment.hit
    return any(
        a.hit.evidence.source is hit.evidence.source or (hit.is_own and not a.hit.is_own)
        for a in agreeing
        # A wrong value is often the right one of another row.
        if a.same_fact >= (FIRM if _is_row(a) and _is_row(alignment) else WORTH_ASKING)
    )


def _is_row(alignment: Alignment) -> bool:
    return alignment.hit.passage.form == "row"


def _latest(found: Sequence[Alignment]) -> list[Alignment]:
    firm = [a for a in found if a.same_series >= FIRM]
    return [a for a in found if all(recency.is_not_before(a, b) for b in firm)]


def _decide(
    ruling: Ruling, code: Code, rivals: list[Rival], *, agreeing: Sequence[Alignment] = ()
) -> Ruling:
    rivals = [rival for rival in rivals if not rival.alignment.hit.is_own] or rivals
    rivals.sort(key=lambda rival: (rival.alignment.hit.evidence.is_page, -rival.confidence))
    best = rivals[0].alignment
    others = [
        r.alignment for r in rivals if not agree(r.alignment.candidate.value, best.candidate.value)
    ]
    if (
        any(not a.hit.evidence.is_page for a in agreeing)
        or any(a.hit.evidence.source is not best.hit.evidence.source for a in others)
        or (code == "contradicted" and best.hit.evidence.is_page)
    ):
        return replace(ruling, code="conflict", rivals=tuple(rivals))
    is_clear = all(a.same_series < best.same_series - _MARGIN for a in others)
    return replace(ruling, code=code, rivals=tuple(rivals), is_sure=rivals[0].can_fix and is_clear)


def _in_company(
    ruling: Ruling, rulings: Sequence[Ruling], alignments: Sequence[Sequence[Alignment]], text: str
) -> Ruling:
    """Withdraw or doubt a mark that the sentence's other values explain."""
    if not ruling.code:
        return ruling
    value, deciding = ruling.value, ruling.deciding
    for other, found in zip(rulings, alignments, strict=True):
        # A value that has its own row lays no claim to the rest of its column.
        is_true = other.support and other.code in (None, "newer")
        here = [
            a
            for a in found
            if a.hit is deciding.hit and (a.same_fact if is_true else a.same_series) > FIRM
        ]
        # Both the date and its figure differ: the passage is about another time.
        is_its_figure = other.timing.date == value and isinstance(other.value, Quantity)
        if is_its_figure and any(not a.agrees and a.date == deciding.candidate.value for a in here):
            return ruling.withdrawn()
        # One value in the evidence answers for one value in the page.
        if other.value is value or agree(value, other.value):
            continue
        # The passage seems to change another value too, though not surely enough to mark it.
        if not other.code and not other.support and any(a.same_fact > FIRM for a in here):
            ruling = replace(ruling, is_sure=False)
        for rival in (a for a in here if a.candidate == deciding.candidate):
            first, second = sorted((value.span, other.value.span))
            is_beaten = (rival.same_series, value.span) > (deciding.same_series, other.value.span)
            is_one_name = text[first.end : second.start] in _WITHIN_NAME
            if not rival.agrees and (is_one_name or is_beaten):
                return ruling.withdrawn()
            if rival.same_series > deciding.same_series - _MARGIN:
                ruling = replace(ruling, is_sure=False)
    return ruling
