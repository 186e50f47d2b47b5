"""Which changes belong together, and whether they are a fix or only a suggestion."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fruit_core.findings import Fix
from fruit_core.fixes.change import Change, addition, joined, new_date, replacement
from fruit_core.fixes.citations import recite
from fruit_core.fixes.hazards import is_hazardous, rests_on
from fruit_core.judge.alignment import Alignment
from fruit_core.judge.ruling import Ruling
from fruit_core.pages.page import Page, Sentence
from fruit_core.pages.text import url_key
from fruit_core.span import Span

_Step = tuple[Ruling, Alignment]


@dataclass(frozen=True, slots=True)
class Remedy:
    fix: Fix | None = None
    suggestions: tuple[Fix, ...] = ()


def remedy(ruling: Ruling, rulings: Sequence[Ruling], page: Page, number: int) -> Remedy:
    """For one of the rulings on the page's sentence of this number."""
    sentence = page.sentences[number]

    def make(steps: Sequence[_Step]) -> Change | None:
        values = [other.value for other in rulings]
        parts = [replacement(member, theirs, values, sentence, page) for member, theirs in steps]
        change = joined([part for part in parts if part]) if all(parts) else None
        return change and _cited(change, steps, sentence, page)

    if ruling.code in ("conflict", "newer"):
        offers = [("Change to", make([(ruling, rival.alignment)])) for rival in ruling.rivals]
        if ruling.code == "newer":
            offers.append(("Add", addition(ruling, sentence, page)))
        offered = (_fix(verb, change) for verb, change in offers if change)
        return Remedy(suggestions=tuple(dict.fromkeys(offered)))
    group = _group(ruling, rulings, sentence.text)
    together = make([(member, member.deciding) for member in group])
    is_sure = all(m.is_sure and not is_hazardous(m, rulings, page, number) for m in group)
    if together and together.is_safe and is_sure:
        return Remedy(_fix("Change to", together))
    change = together or make([(ruling, ruling.deciding)])
    return Remedy(suggestions=(_fix("Change to", change),) if change else ())


def _group(ruling: Ruling, rulings: Sequence[Ruling], text: str) -> list[Ruling]:
    """All that must change with it, in the order of the sentence. Half a fix is a wrong edit."""

    def tied(a: Ruling, b: Ruling) -> bool:
        shares_date = new_date(a, a.deciding) and a.timing.date == b.timing.date
        return bool(
            a.deciding.hit is b.deciding.hit or shares_date or rests_on(a.value, b.value, text)
        )

    wrong = [other for other in rulings if other.code in ("contradicted", "outdated")]
    group = [ruling]
    for member in group:
        group += [r for r in wrong if r not in group and (tied(member, r) or tied(r, member))]
    return sorted(group, key=lambda member: member.value.span)


def _cited(change: Change, steps: Sequence[_Step], sentence: Sentence, page: Page) -> Change:
    """A new value must not stand under a citation that does not say it."""
    spans = [ruling.value.span for ruling, _ in steps]
    span = Span(min(spans).start, max(spans).end)
    old = [citation for citation in sentence.citations if citation.span.overlaps(span)]
    source, *others = dict.fromkeys(theirs.hit.evidence.source for _, theirs in steps)
    if old and all(
        theirs.hit.passage.text in citation.quote
        or url_key(theirs.hit.evidence.source.url) in map(url_key, citation.urls)
        for citation in old
        for _, theirs in steps
    ):
        return change
    # A page that cites nothing has no style of citation to follow.
    is_citable = source.url and not others and any(s.citations for s in page.sentences)
    edits = recite(page, sentence, span, source) if is_citable else None
    cited = joined([change, Change(edits, is_safe=True)]) if edits is not None else None
    return cited or replace(change, is_safe=change.is_safe and not old)


def _fix(verb: str, change: Change) -> Fix:
    return Fix(f"{verb} {' and '.join(change.shows)}", change.edits)
