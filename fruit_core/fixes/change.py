"""The edits that put one value from the evidence into the page, with all that goes with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from fruit_core.fixes.grammar import agreeing
from fruit_core.fixes.markup import in_source
from fruit_core.fixes.restyle import restyle, restyle_date
from fruit_core.fixes.rewrite import Rewrite
from fruit_core.judge.alignment import Alignment
from fruit_core.judge.ruling import Ruling
from fruit_core.pages.page import Page, Sentence
from fruit_core.span import Edit, Span, apply_edits
from fruit_core.values.compare import agree, date_order
from fruit_core.values.value import Date, Name, Quantity, Value


@dataclass(frozen=True, slots=True)
class Change:
    edits: tuple[Edit, ...]
    """In the source."""
    is_safe: bool
    shows: tuple[str, ...] = ()
    """The new values, for a title."""


def replacement(
    ruling: Ruling, alignment: Alignment, values: Sequence[Value], sentence: Sentence, page: Page
) -> Change | None:
    """The value, its conversion in brackets, its date, and the words that agree with it."""
    old, new, text, hit = ruling.value, alignment.candidate.value, sentence.text, alignment.hit
    main = restyle(old, new, sentence, hit.passage)
    parts, shows = [agreeing(main, old, new, text)], [_shown(main, old.span, text)]
    parts += [restyle(v, new, sentence, hit.passage) for v in values if is_conversion(old, v, text)]
    if (later := new_date(ruling, alignment)) and (date := ruling.timing.date):
        parts.append(_moved(date, later, text))
        shows.append(_shown(parts[-1], date.span, text))
    edits = tuple(edit for part in parts for edit in part.edits)
    is_wiki = hit.evidence.source.is_wiki or hit.is_own
    placed = in_source(
        Rewrite(edits, all(part.is_safe for part in parts)),
        sentence,
        page,
        name=old.span if isinstance(old, Name) else None,
        target=next((k.target for k in hit.passage.links if is_wiki and k.span == new.span), ""),
    )
    return joined([Change(placed.edits, placed.is_safe, tuple(shows))]) if placed else None


def addition(ruling: Ruling, sentence: Sentence, page: Page) -> Change | None:
    """The later figure, in brackets at the end of the sentence that gives the true one."""
    deciding, text = ruling.deciding, sentence.text
    figure = restyle(ruling.value, deciding.candidate.value, sentence, deciding.hit.passage)
    is_open = sentence.form == "prose" and text.endswith(".") and in_source(figure, sentence, page)
    if not is_open or not deciding.date:
        return None
    words = f"{_shown(figure, ruling.value.span, text)} in {deciding.date.year}"
    at = sentence.to_source(Span(len(text) - 1, len(text))).start
    return Change((Edit(Span(at, at), f" ({words})"),), is_safe=False, shows=(words,))


def joined(changes: Sequence[Change]) -> Change | None:
    """None if they get in each other's way."""
    edits = sorted({edit for change in changes for edit in change.edits})
    if any(a.span.end > b.span.start or a.span == b.span for a, b in pairwise(edits)):
        return None
    shows = dict.fromkeys(text for change in changes for text in change.shows)
    return Change(tuple(edits), all(change.is_safe for change in changes), tuple(shows))


def new_date(ruling: Ruling, alignment: Alignment) -> Date | None:
    """The date that must replace the value's own."""
    old, new = ruling.timing.date, alignment.date
    return new if old and new and ruling.timing.is_stamp and date_order(new, old) > 0 else None


def is_conversion(a: Value, b: Value, text: str) -> bool:
    """Whether the two are written like "16 km (10 mi)"."""
    first, second = sorted((a.span, b.span))
    has_units = all(isinstance(value, Quantity) and value.unit for value in (a, b))
    return has_units and text[first.end : second.start] in (" (", " or ") and agree(a, b)


def _moved(old: Date, new: Date, text: str) -> Rewrite:
    """An old month or day must not stay beside a new year."""
    if (old.month and not new.month) or (old.day and not new.day):
        return Rewrite((Edit(old.span, new.text),), is_safe=bool(new.year))
    rewrite = restyle_date(old, new, text)
    return Rewrite(rewrite.edits, rewrite.is_safe and bool(old.year or not new.year))


def _shown(rewrite: Rewrite, span: Span, text: str) -> str:
    inside = (Edit(edit.span.shifted(-span.start), edit.text) for edit in rewrite.edits)
    return apply_edits(span.of(text), inside)
