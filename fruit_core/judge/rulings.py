"""Weighing a value's counterparts: time, rival sources, and how sure the models are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from fruit_core.findings import Code
from fruit_core.judge.alignment import Alignment
from fruit_core.judge.timing import Timing, is_logged, timing
from fruit_core.models.load import Models
from fruit_core.question import Question
from fruit_core.retrieve.terms import terms
from fruit_core.statement import Statement
from fruit_core.values.compare import agree, date_order, is_bound
from fruit_core.values.spelling import same_name
from fruit_core.values.value import Date, Name, Quantity, Value

COMMON_NUMBER = 12
"""Numbers up to this turn up in any text."""
_SUPPORT, _SMALL_SUPPORT, _LOOSE_SUPPORT = 0.08, 0.3, 0.7
"""How probable it must be that an equal value states the same fact."""
WORTH_ASKING = 0.15
"""How probable an alignment must be before EdiT5 is asked about it."""
_VETO = 0.4
_MARGIN = 0.15
_RECENT = 2018
"""A figure from before this year says nothing about an undated sentence in the present tense."""


@dataclass(frozen=True, slots=True)
class Rival:
    alignment: Alignment
    confidence: float


@dataclass(frozen=True, slots=True)
class Ruling:
    value: Value
    timing: Timing
    support: tuple[Alignment, ...]
    code: Code | None = None
    rivals: tuple[Rival, ...] = ()
    """The differing values, the deciding one first."""
    is_sure: bool = False

    @property
    def deciding(self) -> Alignment:
        return self.rivals[0].alignment


def rule(
    question: Question, alignments: Sequence[Sequence[Alignment]], models: Models
) -> list[Ruling]:
    rulings = [
        _rule(question, value, found, models)
        for value, found in zip(question.values, alignments, strict=True)
    ]
    return [_in_company(ruling, rulings, alignments) for ruling in rulings]


def _rule(question: Question, value: Value, found: Sequence[Alignment], models: Models) -> Ruling:
    sentence = question.sentence
    ours = timing(value, sentence, question.values)
    support = tuple(
        sorted(
            (a for a in found if a.agrees and a.same_fact >= _needed(value, a)),
            key=lambda a: -a.same_fact,
        )
    )
    ruling = Ruling(value, ours, support)
    if is_logged(sentence) or (isinstance(value, Name) and same_name(value.text, sentence.subject)):
        return ruling
    dates = [v for v in question.values if isinstance(v, Date) and v.parts]

    def confident(alignment: Alignment, chance: float) -> list[Rival]:
        if chance < WORTH_ASKING:
            return []
        score = (
            0.0
            if "edit5" in models.off
            else models.diff_score(question, value, alignment.candidate)
        )
        confidence = models.calibration.confidence(chance, score)
        return [Rival(alignment, confidence)] if confidence >= models.calibration.mark else []

    differing = [a for a in found if not a.agrees and _can_replace(a, sentence)]
    later = [a for a in differing if _order(a, ours, dates) > 0]
    firm = [a for a in support if a.same_fact >= _VETO]
    if ours.is_current and not isinstance(value, Date):
        later = [a for a in later if not any(_is_not_before(b, a) for b in firm)]
        later += [a for a in differing if not ours.date and _is_news(a, firm)]
        if rivals := _latest(later, confident):
            return _decide(ruling, "outdated", rivals, models)
    level = [
        a for a in differing if _order(a, ours, dates) == 0 and _can_contradict(a, ruling, firm)
    ]
    if rivals := [rival for a in level for rival in confident(a, a.same_fact)]:
        return _decide(ruling, "contradicted", rivals, models, agreeing=firm)
    if support and isinstance(value, Quantity) and not ours.is_current and ours.is_stamp:
        is_series = [a for a in later if a.same_series >= 0.9 and a.timing.is_stamp]
        if rivals := _latest(is_series, confident):
            return replace(ruling, code="newer", rivals=tuple(rivals))
    return ruling


def _needed(value: Value, alignment: Alignment) -> float:
    """A bound, or a small number, fits so much that the aligner has to be surer."""
    theirs = alignment.candidate.value
    if (
        not isinstance(value, Quantity)
        or not isinstance(theirs, Quantity)
        or alignment.hit.passage.cells
    ):
        return _SUPPORT
    is_loose = value.amount != theirs.amount and (is_bound(value) or is_bound(theirs))
    is_other_sort = (value.is_ordinal, value.unit) != (theirs.is_ordinal, theirs.unit)
    is_small = abs(value.amount) <= COMMON_NUMBER
    return (
        _LOOSE_SUPPORT
        if is_loose or (is_small and is_other_sort)
        else _SMALL_SUPPORT
        if is_small
        else _SUPPORT
    )


def _can_replace(alignment: Alignment, sentence: Statement) -> bool:
    theirs, passage = alignment.candidate.value, alignment.hit.passage
    if isinstance(theirs, Name) and same_name(theirs.text, sentence.subject):
        return False
    # Two infoboxes use the same names for their fields.
    is_twin = sentence.headings == passage.headings == ("Infobox",)
    return not is_twin or terms(sentence.cells[0].label) == terms(passage.cells[0].label)


def _order(alignment: Alignment, ours: Timing, dates: Sequence[Date]) -> int:
    """Whether the evidence is earlier or later than the sentence; 0 if neither is known to be."""
    if not ours.date or not alignment.date:
        return 0
    if not ours.is_stamp and any(date_order(alignment.date, date) == 0 for date in dates):
        return 0
    return date_order(alignment.date, ours.date)


def _is_not_before(a: Alignment, b: Alignment) -> bool:
    return bool(a.date and b.date and date_order(a.date, b.date) >= 0)


def _is_news(alignment: Alignment, agreeing: Sequence[Alignment]) -> bool:
    """For a sentence without a date: whether this evidence is later than what the sentence says."""
    outside = [a for a in agreeing if not a.hit.is_own]
    if not alignment.date or any(not a.date or _is_not_before(a, alignment) for a in outside):
        return False
    if alignment.hit.evidence.is_page and not outside:
        return False
    return bool(outside) or (alignment.date.year or 0) >= _RECENT


def _can_contradict(alignment: Alignment, ruling: Ruling, agreeing: Sequence[Alignment]) -> bool:
    ours, theirs, hit = ruling.timing, alignment.timing, alignment.hit
    if any(a.hit.evidence.source is hit.evidence.source for a in agreeing):
        return False
    if hit.is_own and any(not a.hit.is_own for a in agreeing):
        return False  # The page's own infobox is the one at fault, and is checked by itself.
    if is_logged(hit.passage) and not ours.date:
        return False
    if ours.is_current and alignment.date and not ours.date:
        is_old = (alignment.date.year or _RECENT) < _RECENT and not (
            theirs.is_current or isinstance(ruling.value, Name)
        )
        return not is_old and not any(
            a.date and date_order(a.date, alignment.date) > 0 for a in agreeing
        )
    is_history = ours.is_stamp and not ours.is_current and isinstance(ruling.value, Quantity)
    return not (
        is_history and not alignment.date and theirs.is_current and hit.passage.form != "row"
    )


def _latest(
    found: Sequence[Alignment], confident: Callable[[Alignment, float], list[Rival]]
) -> list[Rival]:
    """The confident ones among the latest; earlier ones are not put to EdiT5 at all."""
    likely = [a for a in found if a.same_series >= _VETO]
    last = [a for a in found if all(_is_not_before(a, b) for b in likely)]
    return [rival for a in last for rival in confident(a, a.same_series)]


def _decide(
    ruling: Ruling,
    code: Code,
    rivals: list[Rival],
    models: Models,
    *,
    agreeing: Sequence[Alignment] = (),
) -> Ruling:
    rivals = [r for r in rivals if not r.alignment.hit.is_own] or rivals
    rivals.sort(key=lambda rival: (rival.alignment.hit.evidence.is_page, -rival.confidence))
    best = rivals[0]
    source = best.alignment.hit.evidence.source
    others = [
        r for r in rivals if not agree(r.alignment.candidate.value, best.alignment.candidate.value)
    ]
    backed = [a for a in agreeing if not a.hit.is_own and not a.hit.evidence.is_page]
    is_between_pages = code == "contradicted" and best.alignment.hit.evidence.is_page
    if (
        backed
        or is_between_pages
        or any(r.alignment.hit.evidence.source is not source for r in others)
    ):
        return replace(ruling, code="conflict", rivals=tuple(rivals))
    chance = best.alignment.same_series
    is_sure = best.confidence >= models.calibration.fix and all(
        r.alignment.same_series < chance - _MARGIN for r in others
    )
    return replace(ruling, code=code, rivals=tuple(rivals), is_sure=is_sure)


def _in_company(
    ruling: Ruling, rulings: Sequence[Ruling], alignments: Sequence[Sequence[Alignment]]
) -> Ruling:
    """Withdraw or doubt a mark that the sentence's other values explain."""
    if not ruling.code:
        return ruling
    value, deciding = ruling.value, ruling.deciding
    withdrawn = Ruling(value, ruling.timing, ruling.support)
    for other, found in zip(rulings, alignments, strict=True):
        here = [a for a in found if a.hit is deciding.hit and a.same_series > _VETO]
        # Both the date and its figure differ: the passage is about another time.
        is_dated_figure = other.timing.date == value and isinstance(other.value, Quantity)
        if is_dated_figure and any(
            not a.agrees and a.date == deciding.candidate.value for a in here
        ):
            return withdrawn
        # One value in the evidence answers for one value in the page.
        if other is ruling or agree(value, other.value):
            continue
        for rival in (a for a in here if a.candidate == deciding.candidate):
            if not rival.agrees and rival.same_series > deciding.same_series:
                return withdrawn
            if rival.same_series > deciding.same_series - _MARGIN:
                ruling = replace(ruling, is_sure=False)
    return ruling
