"""Which edits belong together, and whether they are a fix or only a suggestion."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fruit_core.findings import Fix
from fruit_core.fixes import hazards
from fruit_core.fixes.citations import recite
from fruit_core.fixes.grammar import agreeing
from fruit_core.fixes.markup import in_source
from fruit_core.fixes.restyle import Rewrite, restyle, restyle_date
from fruit_core.judge.alignment import Alignment
from fruit_core.judge.gaps import same_address
from fruit_core.judge.rulings import Ruling, lacks_new_date
from fruit_core.pages.page import Page
from fruit_core.question import Question
from fruit_core.span import Edit, Span, apply_edits
from fruit_core.values.compare import agree, date_order
from fruit_core.values.value import Date, Name, Quantity


@dataclass(frozen=True, slots=True)
class Remedy:
    fix: Fix | None = None
    suggestions: tuple[Fix, ...] = ()


@dataclass(frozen=True, slots=True)
class _Change:
    rewrite: Rewrite
    """In the source."""
    shows: tuple[str, ...]
    """The new values, for the title."""


@dataclass(frozen=True, slots=True)
class _Planner:
    rulings: Sequence[Ruling]
    question: Question
    page: Page
    number: int

    def remedy(self, ruling: Ruling) -> Remedy:
        if ruling.code in ("conflict", "newer"):
            changes = [self.change(ruling, rival.alignment) for rival in ruling.rivals]
            changes += [self.addition(ruling)] * (ruling.code == "newer")
            verbs = ["Change to"] * len(ruling.rivals) + ["Add"]
            offered = (_fix(verb, c) for verb, c in zip(verbs, changes, strict=False) if c)
            return Remedy(suggestions=tuple(dict.fromkeys(offered)))
        if not ruling.code or not (change := self.change(ruling, ruling.deciding)):
            return Remedy()
        group = [
            other
            for other in self.rulings
            if other is ruling or self.belong_together(ruling, other)
        ]
        changes = [self.change(member, member.deciding) for member in group]
        joined = _joined([c for c in changes if c])
        if joined and all(changes) and joined.rewrite.is_safe and all(map(self.is_safe, group)):
            return Remedy(_fix("Change to", joined))
        return Remedy(suggestions=(_fix("Change to", joined or change),))

    def belong_together(self, a: Ruling, b: Ruling) -> bool:
        if b.code not in ("contradicted", "outdated"):
            return False
        shares_date = _new_date(a, a.deciding) and a.timing.date == b.timing.date
        is_derived = any(
            hazards.has_dependent(
                x, [replace(y, is_sure=False, support=())], self.question.sentence.text
            )
            for x, y in ((a, b), (b, a))
        )
        return bool(shares_date) or is_derived

    def is_safe(self, ruling: Ruling) -> bool:
        text, deciding = self.question.sentence.text, ruling.deciding
        others = [
            other
            for other in self.rulings
            if other is not ruling and not self.is_conversion(ruling, other)
        ]
        new_date = _new_date(ruling, deciding)
        stranded = new_date and any(
            other.timing.date == ruling.timing.date
            and isinstance(other.value, Quantity)
            and not any(
                a.date and date_order(a.date, new_date) == 0
                for a in (*other.support, *(rival.alignment for rival in other.rivals[:1]))
            )
            for other in others
        )
        repeats = isinstance(ruling.value, Name) and any(
            not other.code
            and agree(other.value, deciding.candidate.value)
            and any(a.candidate == deciding.candidate for a in other.support)
            for other in others
        )
        return ruling.is_sure and not (
            stranded
            or repeats
            or lacks_new_date(ruling, self.question)
            or hazards.has_dependent(ruling, others, text)
            or hazards.inherits_story(ruling, self.page, self.number)
        )

    def is_conversion(self, ruling: Ruling, other: Ruling) -> bool:
        is_number = isinstance(other.value, Quantity) and other.value.unit is not None
        return (
            is_number
            and other is not ruling
            and hazards.is_paired(ruling, other, self.question.sentence.text)
        )

    def change(self, ruling: Ruling, alignment: Alignment) -> _Change | None:
        sentence, passage = self.page.sentences[self.number], alignment.hit.passage
        old, new, text = ruling.value, alignment.candidate.value, sentence.text
        main = restyle(old, new, sentence, passage)
        parts, shows = [agreeing(main, old, new, text)], [_shown(main, old.span, text)]
        parts += [
            restyle(r.value, new, sentence, passage)
            for r in self.rulings
            if self.is_conversion(ruling, r)
        ]
        if (new_date := _new_date(ruling, alignment)) and (date := ruling.timing.date):
            parts.append(_moved(date, new_date, text))
            shows.append(_shown(parts[-1], date.span, text))
        rewrite = Rewrite(
            tuple(e for part in parts for e in part.edits), all(part.is_safe for part in parts)
        )
        is_wiki = alignment.hit.evidence.source.is_wiki or alignment.hit.is_own
        target = next(
            (link.target for link in passage.links if is_wiki and link.span == new.span), ""
        )
        name = old.span if isinstance(old, Name) else None
        placed = in_source(rewrite, sentence, self.page, name=name, target=target)
        if placed is None:
            return None
        citation = self.citation(old.span, alignment)
        cited = Rewrite(placed.edits + (citation or ()), placed.is_safe and citation is not None)
        return _joined([_Change(cited, tuple(shows))])

    def citation(self, span: Span, alignment: Alignment) -> tuple[Edit, ...] | None:
        """The edits that keep a new value from standing under a citation that does not say it."""
        sentence, source = self.page.sentences[self.number], alignment.hit.evidence.source
        citations = [c for c in sentence.citations if c.span.overlaps(span)]
        quote = alignment.hit.passage.text
        if all(
            quote in c.quote or any(same_address(u, source.url) for u in c.urls) for c in citations
        ):
            return ()
        return (
            recite(self.page, sentence, span, source) if source.url and not source.is_wiki else None
        )

    def addition(self, ruling: Ruling) -> _Change | None:
        """The later figure beside the true one."""
        sentence, deciding = self.page.sentences[self.number], ruling.deciding
        figure = restyle(ruling.value, deciding.candidate.value, sentence, deciding.hit.passage)
        end = len(sentence.text.rstrip(".!"))
        if (
            sentence.form != "prose"
            or not deciding.date
            or not in_source(figure, sentence, self.page)
        ):
            return None
        words = f"{_shown(figure, ruling.value.span, sentence.text)} in {deciding.date.year}"
        at = sentence.to_source(Span(end, len(sentence.text))).start
        return (
            _Change(Rewrite((Edit(Span(at, at), f" ({words})"),), is_safe=False), (words,))
            if end < len(sentence.text)
            else None
        )


def remedies(
    rulings: Sequence[Ruling], question: Question, page: Page, number: int
) -> list[Remedy]:
    """One for each ruling on the page's sentence of this number."""
    planner = _Planner(rulings, question, page, number)
    return [planner.remedy(ruling) for ruling in rulings]


def _new_date(ruling: Ruling, alignment: Alignment) -> Date | None:
    old, new = ruling.timing.date, alignment.date
    return new if old and new and ruling.timing.is_stamp and date_order(new, old) > 0 else None


def _moved(old: Date, new: Date, text: str) -> Rewrite:
    """An old month or day must not stay beside a new year."""
    rewrite = restyle_date(old, new, text)
    if (old.month and not new.month) or (old.day and not new.day):
        return Rewrite((Edit(old.span, new.text),), is_safe=bool(new.year))
    return Rewrite(rewrite.edits, rewrite.is_safe and bool(old.year or not new.year))


def _shown(rewrite: Rewrite, span: Span, text: str) -> str:
    return apply_edits(
        span.of(text), (Edit(e.span.shifted(-span.start), e.text) for e in rewrite.edits)
    )


def _joined(changes: Sequence[_Change]) -> _Change | None:
    edits = sorted({edit for change in changes for edit in change.rewrite.edits})
    if any(
        a.span.end > b.span.start or a.span == b.span
        for a, b in zip(edits, edits[1:], strict=False)
    ):
        return None
    shows = dict.fromkeys(text for change in changes for text in change.shows)
    return _Change(Rewrite(tuple(edits), all(c.rewrite.is_safe for c in changes)), tuple(shows))


def _fix(verb: str, change: _Change) -> Fix:
    return Fix(f"{verb} {' and '.join(change.shows)}", change.rewrite.edits)
