"""Invented sentences and evidence, full of near misses that contradict nothing."""

import re
from dataclasses import replace
from random import Random

from fruit_core.question import Candidate, pose
from fruit_core.statement import Statement
from fruit_core.training import example
from fruit_core.training.coinage import NAME_SORTS, coin, coin_name
from fruit_core.training.facts import Claim, Kind, kinds, read_bank
from fruit_core.training.writer import Writer
from fruit_core.values.compare import agree
from fruit_core.values.value import Date, Value


def invent(rng: Random, *, siblings: bool = False) -> example.Example:
    """With `siblings`, the evidence gives the same fact or one that is easily taken for it."""
    kind = rng.choices(kinds(), [len(kind.facts) for kind in kinds()])[0]
    writer, subject = Writer(rng, kind), coin_name(kind.name, rng)
    facts = rng.sample(kind.facts, rng.choice((1, 1, 2)))
    if siblings:
        pairs = [
            (a, b)
            for n, a in enumerate(kind.facts)
            for b in kind.facts[n + 1 : n + 3]
            if _shape(a.sort) == _shape(b.sort)
        ]
        # Sums of money are the most alike: nothing but their wording tells them apart.
        pair = rng.choices(pairs, [4 if a.sort[0] == "$" else 1 for a, _ in pairs])[0]
        fact, sibling = rng.sample(pair, 2)
        facts = [fact]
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
    if siblings:
        given = rng.choice(([sibling], [sibling], [sibling], [fact], [fact], [fact, sibling]))
        known = [Claim(subject, f, coin(f.sort, rng, near=said[0].value), year) for f in given]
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
        (
            subject,
            subject,
            "",
            "",
            other,
            rng.choice(read_bank("frames")["title"]),
            f"About {subject}",
        )
    )


def _shape(sort: str) -> str:
    return re.sub(r"[\d.]+-[\d.]+", "#", sort)


def _write_evidence(writer: Writer, known: list[Claim], said: list[Claim]) -> list[Statement]:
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
            frame = writer.frame(
                "another name" if first.fact.sort in NAME_SORTS else "another number"
            )
            other = writer.slot(replace(first, value=value, mood="former"), prose=True)
        passages.append(
            writer.prose(group, title=title, now=rng.random() < 0.3, frame=frame, other=other)
        )
    rng.shuffle(passages)
    return passages[:4]
