"""Writes claims as sentences, fields and rows.

Each value is written between markers that name its claim, so that its label is known exactly.
"""

import re
from dataclasses import dataclass, field
from random import Random

from fruit_core.span import Span
from fruit_core.statement import Cell, Form, Statement, lay_out
from fruit_core.training.coinage import coin, write
from fruit_core.training.facts import Claim, Kind, read_bank
from fruit_core.values.value import Value

_PAST = {"has": "had", "have": "had", "is": "was", "are": "were"}
_SLOT = re.compile("\x01(\\d+)\x02(.*?)\x03")


def in_tense(sentence: str, *, past: bool) -> str:
    text = re.sub(r"(\w+)/(\w+)", r"\2" if past else r"\1", sentence)
    return re.sub(r"\b(has|have|is|are)\b", lambda m: _PAST[m[0]], text) if past else text


@dataclass(slots=True)
class Writer:
    rng: Random
    kind: Kind
    claims: list[Claim] = field(default_factory=list)
    slots: dict[Statement, list[tuple[Span, Claim]]] = field(default_factory=dict)

    def pick(self, choices: str) -> str:
        return self.rng.choice(choices.split("|"))

    def frame(self, name: str) -> str:
        return str(self.rng.choice(read_bank("frames")[name]))

    def slot(self, claim: Claim, *, prose: bool) -> str:
        self.claims.append(claim)
        text = write(claim.fact.sort, claim.value, self.rng, prose=prose)
        return f"\x01{len(self.claims) - 1}\x02{text}\x03"

    def clause(self, claim: Claim, *, past: bool, frame: str = "C", other: str = "") -> str:
        """With S still standing for the subject."""
        text = in_tense(self.rng.choice(claim.fact.sentences), past=past)
        parts = {
            "V": self.slot(claim, prose=True),
            "L": self.rng.choice(claim.fact.labels[:2]),
            "Y": str(self.rng.randint(2027, 2050)),
            "O": other,
        }
        return re.sub(r"\b[VLYO]\b", lambda m: parts[m[0]], re.sub(r"\bC\b", text, frame))

    def prose(
        self, claims: list[Claim], *, title: str, now: bool, frame: str = "", other: str = ""
    ) -> Statement:
        first, rng = claims[0], self.rng
        past = first.year is not None and not now
        frame = frame or ("C" if first.mood == "states" else self.frame(first.mood))
        text = self.clause(first, past=past, frame=frame, other=other)
        for claim in claims[1:]:
            more = self.clause(claim, past=past)
            shared = text.startswith("S ") and more.startswith("S ")
            text += " and " + more[2:] if shared else self.pick(", and |; |, while ") + more
        if first.year:
            dated = self.frame("now" if now else "then").replace("Y", str(first.year))
            text = dated.replace("C", text)
        elif rng.random() < 0.12:
            text = (
                self.frame("opener") + text if rng.random() < 0.5 else text + self.frame("closer")
            )
        name, lead_in = first.subject, ""
        if self.kind.name in ("institution", "structure", "event") and name[0].isupper():
            name = rng.choice(("the ", "the ", "")) + name
        if rng.random() < (0.5 if title == first.subject else 0.08):
            if title != first.subject or rng.random() < 0.3:
                lead_in = f"{first.subject} {self.frame('lead-in')}."
            name = rng.choice(self.kind.nouns)
            if len(name) <= 3:
                text = text.replace("S's", "his" if name == "he" else "her")
                text = re.sub(
                    r"(?<=(?: of|for| by| to) )S\b", "him" if name == "he" else "her", text
                )
            elif lead_in or rng.random() < 0.4:
                text = re.sub(r"\bS's|\bthe (\w+(?: \w+)?) of S\b", r"its \1", text).replace(
                    "  ", " "
                )
                name = "it"
        text = re.sub(r"\bS\b", name, text)
        return self.statement([("", text + ".")], "prose", title, lead_in=lead_in)

    def record(self, pairs: list[tuple[str, str]], form: Form, title: str) -> Statement:
        headings = self.rng.choice([(), (), ("Infobox",) if form == "field" else ("Statistics",)])
        return self.statement(pairs, form, title, headings=headings)

    def statement(
        self,
        pairs: list[tuple[str, str]],
        form: Form,
        title: str,
        *,
        headings: tuple[str, ...] = (),
        lead_in: str = "",
    ) -> Statement:
        text, cells = lay_out((label, _SLOT.sub(r"\2", marked)) for label, marked in pairs)
        slots = [
            slot
            for cell, (_, marked) in zip(cells, pairs, strict=True)
            for slot in self._places(cell, marked)
        ]
        if form == "prose":
            text, cells = text[0].upper() + text[1:], ()
        made = Statement(
            text=text, form=form, cells=cells, subject=title, headings=headings, lead_in=lead_in
        )
        self.slots[made] = slots
        return made

    def _places(self, cell: Cell, marked: str) -> list[tuple[Span, Claim]]:
        starts = ((len(_SLOT.sub(r"\2", marked[: m.start()])), m) for m in _SLOT.finditer(marked))
        return [
            (Span(n, n + len(m[2])).shifted(cell.span.start), self.claims[int(m[1])])
            for n, m in starts
        ]

    def claim_at(self, statement: Statement, value: Value) -> Claim | None:
        return next(
            (claim for span, claim in self.slots[statement] if span.overlaps(value.span)), None
        )

    def field(self, claim: Claim, title: str) -> Statement:
        label, content = self.rng.choice(claim.fact.labels), self.slot(claim, prose=False)
        pairs = [(label, content)]
        if claim.year:
            pairs = self.rng.choice(
                [
                    [(label, content), ("as of", str(claim.year))],
                    [(label, f"{content} ({claim.year}{self.pick('| est.')})")],
                    [(f"{label} {claim.year}", content)],
                ]
            )
        return self.record(pairs, "field", title)

    def rows(self, claims: list[Claim], title: str, *, by_year: bool) -> list[Statement]:
        """One row for each subject and year, with all the facts that any of them has."""
        rng, key = self.rng, self.pick("Name|Name|name|Title|Entry")
        facts = list(
            dict.fromkeys(
                [*(c.fact for c in claims), *rng.sample(self.kind.facts, rng.randint(0, 2))]
            )
        )
        rng.shuffle(facts)
        style = rng.choice((str.capitalize, str.capitalize, str, str.upper))
        labels = {fact: style(rng.choice(fact.labels)) for fact in facts}
        made = []
        for subject, year in dict.fromkeys((claim.subject, claim.year) for claim in claims):
            pairs = [(key, subject)] * (not by_year or subject != title) + [
                ("Year", str(year))
            ] * bool(year)
            given = {c.fact: c for c in claims if (c.subject, c.year) == (subject, year)}
            for fact in facts:
                claim = given.get(fact) or Claim(subject, fact, coin(fact.sort, rng), year)
                pairs.append((labels[fact], self.slot(claim, prose=False)))
            made.append(self.record(pairs, "row", title))
        return made
