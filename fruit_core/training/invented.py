"""Invented sentences and evidence, full of near misses that contradict nothing.

Each value is written between markers that name its fact, so that its label is known exactly.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from random import Random

import yaml

from fruit_core.question import Candidate, pose
from fruit_core.span import Span
from fruit_core.statement import Cell, Form, Statement, lay_out
from fruit_core.training import example
from fruit_core.training.coinage import NAME_SORTS, coin, coin_name, write
from fruit_core.values.compare import agree
from fruit_core.values.value import Date, Value


@dataclass(frozen=True, slots=True)
class Fact:
    labels: tuple[str, ...]
    sort: str
    time: str
    sentences: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    nouns: tuple[str, ...]
    parts: tuple[str, ...]
    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Claim:
    subject: str
    fact: Fact
    value: str
    year: int | None = None
    mood: str = "states"
    """Or a key of `_MOODS`."""


@cache
def kinds() -> tuple[Kind, ...]:
    bank = yaml.safe_load(files(__package__).joinpath("facts.yaml").read_text("utf-8"))
    return tuple(
        Kind(
            kind["name"],
            tuple(kind["nouns"]),
            tuple(kind["parts"]),
            tuple(
                Fact(tuple(labels.split(", ")), sort, time, tuple(sentences))
                for labels, (sort, time, *sentences) in kind["facts"].items()
            ),
        )
        for kind in bank.values()
    )


# C is the whole clause, L the fact's label, O another value, and Y a later year.
_MOODS = {
    "forecast": "the L of S is expected to reach V by Y|S aims to bring its L to V|by Y, the L of S "
    "could be V|a proposal would set the L of S at V|analysts predict that by Y C|the target for "
    "S's L is V|if the plan is approved, the L of S will be V|S's L is projected at V for Y",
    "hopeful": "V is a candidate to become L of S|V has been tipped as the next L of S|V lost the "
    "contest to be L of S|S is considering V as its future L|V may become the L of S next year",
    "denial": "it is not true that C|the L of S is not V|reports that C were denied|a rumour that C "
    "proved false|it was wrongly claimed that C|S's L has never been V|contrary to a common "
    "belief, the L of S was not V",
    "change": "the L of S rose by V|S's L fell by V|the L of S is V higher than expected|S added V "
    "to its L|the L of S is V below the average",
    "former": "V is a former L of S|V used to be the L of S|the previous L of S was V|the L of S "
    "was originally V|V was the first L of S",
}
_WITH_ANOTHER = {
    "number": "the L of S rose from O to V|S's L has changed from O to V|C, up from O|C, compared "
    "with O a decade ago|the L of S is not O but V|C, not O as first reported|C, against a national "
    "average of O|the L of S was revised from O to V",
    "name": "V has replaced O as L of S|V took over from O as the L of S|O stepped down as L of S "
    "and was succeeded by V|S has named V as its new L, after O resigned|C, following the departure "
    "of O|V became L of S last week, defeating O|the L of S changed from O to V|C, not O",
}
_DATED_PAST = "In Y C|In Y, C|C in Y|At the end of Y, C|According to the Y report, C|By Y, C|At the Y count, C"
_DATED_NOW = "As of Y, C|C as of Y|C (Y)|As of June Y, C|C, according to Y figures"
_OPENERS = "Today, |According to officials, |Currently, |The latest report says that |Now "
_CLOSERS = ", officials said|, according to its website|, a spokesperson confirmed| at present"
_TITLES = "Guide|Overview|report|FAQ|Places|Annual review|Getting started|survey 2|stats|News|Handbook|Index"
_PAST = {"has": "had", "have": "had", "is": "was", "are": "were"}
_SLOT = re.compile("\x01(\\d+)\x02(.*?)\x03")


def in_tense(sentence: str, *, past: bool) -> str:
    text = re.sub(r"(\w+)/(\w+)", r"\2" if past else r"\1", sentence)
    return re.sub(r"\b(has|have|is|are)\b", lambda m: _PAST[m[0]], text) if past else text


@dataclass(slots=True)
class _Writer:
    rng: Random
    kind: Kind
    claims: list[Claim] = field(default_factory=list)
    slots: dict[Statement, list[tuple[Span, Claim]]] = field(default_factory=dict)

    def pick(self, choices: str) -> str:
        return self.rng.choice(choices.split("|"))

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
        frame = frame or ("C" if first.mood == "states" else self.pick(_MOODS[first.mood]))
        text = self.clause(first, past=past, frame=frame, other=other)
        for claim in claims[1:]:
            more = self.clause(claim, past=past)
            shared = text.startswith("S ") and more.startswith("S ")
            text += " and " + more[2:] if shared else self.pick(", and |; |, while ") + more
        if first.year:
            dated = self.pick(_DATED_NOW if now else _DATED_PAST).replace("Y", str(first.year))
            text = dated.replace("C", text)
        elif rng.random() < 0.12:
            text = self.pick(_OPENERS) + text if rng.random() < 0.5 else text + self.pick(_CLOSERS)
        name, lead_in = first.subject, ""
        if self.kind.name in ("institution", "structure", "event") and name[0].isupper():
            name = rng.choice(("the ", "the ", "")) + name
        if rng.random() < (0.5 if title == first.subject else 0.08):
            if title != first.subject or rng.random() < 0.3:
                lead_in = f"{first.subject} {self.pick('is well known|has a long history|was in the news')}."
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


def invent(rng: Random) -> example.Example:
    kind = rng.choices(kinds(), [len(kind.facts) for kind in kinds()])[0]
    writer, subject = _Writer(rng, kind), coin_name(kind.name, rng)
    facts = rng.sample(kind.facts, rng.choice((1, 1, 2)))
    dated = all(fact.time == "moves" for fact in facts) and rng.random() < 0.55
    year, now = rng.randint(1960, 2022) if dated else None, rng.random() < 0.5
    said = [Claim(subject, fact, coin(fact.sort, rng), year) for fact in facts]
    form = rng.random()
    if form < 0.08:
        sentence, now = writer.field(said[0], subject), True
    elif form < 0.15:
        sentence = writer.rows(said, rng.choice(("", "Overview")), by_year=False)[0]
    else:
        sentence = writer.prose(said, title=_title(subject, rng), now=now)
    known = [claim for ours in said for claim in _evidence_about(ours, kind, rng)]
    passages = _write_evidence(writer, known, said)
    question = pose(sentence, passages)

    def label(value: Value, candidate: Candidate) -> example.Label:
        ours = writer.claim_at(sentence, value)
        theirs = writer.claim_at(passages[candidate.passage], candidate.value)
        same = agree(value, candidate.value)
        if ours is None and isinstance(value, Date) and not same and theirs is None:
            # The same figure under another date: the date may be the error.
            beside = [claim for _, claim in writer.slots[passages[candidate.passage]]]
            if any(replace(claim, year=year) in said for claim in beside):
                return example.UNKNOWN
        if ours is None:
            return example.HARMLESS if same else example.UNRELATED
        if theirs is None or (ours.subject, ours.fact) != (theirs.subject, theirs.fact):
            return example.UNRELATED
        if (
            ours.value.startswith(value.text) != theirs.value.startswith(candidate.value.text)
            and ours.fact.sort == "place"
        ):
            return example.UNRELATED  # A town and a region.
        return _label(ours, theirs, same=same, now=now)

    return example.labelled(question, label)


def _label(ours: Claim, theirs: Claim, *, same: bool, now: bool) -> example.Label:
    if theirs.mood != "states":
        return example.UNRELATED
    other_time = ours.year and ours.year != theirs.year and (theirs.year or not now)
    if same:
        return example.HARMLESS if other_time else example.AGREES
    if ours.fact.time == "several":
        return example.UNRELATED
    if other_time:
        return example.OTHER_TIME
    return example.DIFFERS if ours.year == theirs.year else example.MOVED_ON


def _evidence_about(ours: Claim, kind: Kind, rng: Random) -> list[Claim]:
    fact = ours.fact

    def another() -> str:
        return coin(fact.sort, rng, near=ours.value)

    def decoy() -> str:
        return ours.value if rng.random() < 0.25 else another()

    year = ours.year
    if fact.time == "moves" and rng.random() < 0.25:
        year = None if year else rng.randint(2005, 2026)
    base = replace(ours, year=year)
    found = rng.choice([[base], [base], *[[replace(base, value=another())]] * 3, [], [], []])
    if fact.time == "moves" and ours.year and rng.random() < 0.3:
        steps = rng.sample((-20, -10, -1, 1, 2, 4, 5, 10), rng.randint(1, 2))
        found = [ours, *(replace(ours, value=another(), year=ours.year + step) for step in steps)]
        if rng.random() < 0.6:
            return found
    alike = [f for f in kind.facts if f != fact and _shape(f.sort) == _shape(fact.sort)] or [
        f for f in kind.facts if f != fact
    ]
    for _ in range(rng.choice((0, 1, 1, 2)) if found else rng.choice((1, 1, 2))):
        miss, is_name = rng.random(), fact.sort in NAME_SORTS
        if miss < 0.22:
            found.append(replace(base, subject=coin_name(kind.name, rng), value=decoy()))
        elif miss < 0.48:
            other = rng.choice(alike)
            fits = _shape(other.sort) == _shape(fact.sort) and rng.random() < 0.6
            value = decoy() if fits else coin(other.sort, rng)
            found.append(
                replace(base, fact=other, value=value, year=year if other.time == "moves" else None)
            )
        elif miss < 0.58:
            found.append(
                replace(
                    base, subject=rng.choice(kind.parts).replace("S", ours.subject), value=another()
                )
            )
        elif miss < 0.8 and fact.time == "moves":
            for step in rng.sample((-20, -10, -5, -1, 1, 2, 5, 10), rng.randint(1, 2)):
                found.append(replace(ours, value=another(), year=min((year or 2012) + step, 2026)))
        elif fact.time == "several":
            found.append(replace(base, value=another()))
        else:
            moods = ["denial"]
            if fact.time == "moves":
                moods += ["hopeful", "former"] if is_name else ["forecast", "forecast", "change"]
            found.append(replace(ours, value=decoy(), year=None, mood=rng.choice(moods)))
    return found


def _title(subject: str, rng: Random) -> str:
    """A file's name, or the title of a page that links here, need not be what its text is about."""
    other = coin_name(rng.choice(kinds()).name, rng)
    return rng.choice(
        (subject, subject, "", "", other, rng.choice(_TITLES.split("|")), f"About {subject}")
    )


def _shape(sort: str) -> str:
    return re.sub(r"[\d.]+-[\d.]+", "#", sort)


def _write_evidence(writer: _Writer, known: list[Claim], said: list[Claim]) -> list[Statement]:
    rng, subject = writer.rng, said[0].subject
    title, form = _title(subject, rng), rng.random()
    plain = [claim for claim in known if claim.mood == "states"]
    passages: list[Statement] = []
    if form < 0.25 and plain:
        passages = writer.rows(plain, title, by_year=rng.random() < 0.7)
    elif form < 0.42:
        passages = [
            writer.field(claim, claim.subject[0].upper() + claim.subject[1:]) for claim in plain
        ]
    left = [claim for claim in known if not passages or claim not in plain]
    while left:
        group, frame, other = [left.pop()], "", ""
        first = group[0]
        joinable = left and (left[-1].subject, left[-1].year, left[-1].mood) == (
            first.subject,
            first.year,
            "states",
        )
        if (
            first.mood == "states"
            and joinable
            and left[-1].fact != first.fact
            and rng.random() < 0.5
        ):
            group.append(left.pop())
        elif first.mood == "states" and first.fact.time == "moves" and rng.random() < 0.25:
            stale = [c.value for c in said if c.fact == first.fact and c.value != first.value]
            value = (
                stale[0]
                if stale and rng.random() < 0.7
                else coin(first.fact.sort, rng, near=first.value)
            )
            frame = writer.pick(
                _WITH_ANOTHER["name" if first.fact.sort in NAME_SORTS else "number"]
            )
            other = writer.slot(replace(first, value=value, mood="former"), prose=True)
        passages.append(
            writer.prose(group, title=title, now=rng.random() < 0.3, frame=frame, other=other)
        )
    rng.shuffle(passages)
    return passages[:4]
