"""What changed in one page: its texts, old beside new, and the passages that are new."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from fruit_core.dataset.diff import align, likeness
from fruit_core.dataset.mentions import Mention, mentions_in
from fruit_core.dataset.revision import Revision
from fruit_core.dataset.settings import Recipe
from fruit_core.evidence.pages import passages_of
from fruit_core.evidence.passage import Passage
from fruit_core.retrieve.terms import terms
from fruit_core.updates import ends_a_sentence

Headings = tuple[str, ...]
_SAME_SECTION = 0.4


@dataclass(frozen=True, slots=True)
class Change:
    """A sentence that was kept, rewritten, added or deleted."""

    old: Passage | None
    new: Passage | None

    @property
    def is_copy(self) -> bool:
        return bool(self.old and self.new and self.old.text == self.new.text)


@dataclass(frozen=True, slots=True)
class Draft:
    """A section, or a part of a long one, before it has evidence."""

    headings: Headings
    changes: tuple[Change, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Changed:
    name: str
    title: str
    date: str
    drafts: tuple[Draft, ...]
    own: tuple[Passage, ...]
    """The page's own new passages that may serve as evidence."""


def compare(
    old: Revision | None, new: Revision, recipe: Recipe
) -> tuple[Changed | None, tuple[Mention, ...]]:
    page = new.parsed()
    before, after = passages_of(old.parsed()) if old else [], passages_of(page)
    # Passages are matched by what they say, so a row that only moved is not new.
    known = {passage.text for passage in before}
    fresh = [passage for passage in after if passage.text not in known]
    drafts = tuple(_drafts(_sections(before, recipe), _sections(after, recipe), recipe))
    own = tuple(passage for passage in fresh if recipe.all_sections or passage.form != "prose")
    title = page.title or new.name
    changed = Changed(name=new.name, title=title, date=new.date, drafts=drafts, own=own)
    return changed if drafts else None, mentions_in(new, fresh)


def _sections(passages: Sequence[Passage], recipe: Recipe) -> dict[Headings, list[Passage]]:
    """Whole sentences only: most captions and list items are not."""
    sections: dict[Headings, list[Passage]] = {}
    for passage in passages:
        is_wanted = recipe.all_sections or not passage.headings
        is_whole = ends_a_sentence(passage.text) and not passage.text[:1].islower()
        if is_wanted and is_whole and passage.form == "prose":
            sections.setdefault(passage.headings, []).append(passage)
    return sections


def _drafts(
    old: Mapping[Headings, list[Passage]], new: Mapping[Headings, list[Passage]], recipe: Recipe
) -> Iterator[Draft]:
    renamed = _renamed(old, new)
    for headings, after in new.items():
        if not (before := old.get(renamed.get(headings, headings))):
            continue
        pairs = align([each.text for each in before], [each.text for each in after])
        count = -(-len(before) // recipe.max_sentences)
        parts: list[list[Change]] = [[] for _ in range(count)]
        part = parts[0]
        for i, j in pairs:
            part = part if i is None else parts[i * count // len(before)]
            part.append(Change(None if i is None else before[i], None if j is None else after[j]))
        yield from (Draft(headings, tuple(part)) for part in parts)


def _renamed(
    old: Mapping[Headings, list[Passage]], new: Mapping[Headings, list[Passage]]
) -> dict[Headings, Headings]:
    """For a section under new headings, the old one that is most like it."""

    def words(passages: list[Passage]) -> frozenset[str]:
        return frozenset[str]().union(*(terms(passage.text) for passage in passages))

    gone = {headings: words(passages) for headings, passages in old.items() if headings not in new}
    renamed = {}
    for headings in (headings for headings in new if headings not in old):
        wording = words(new[headings])
        scores = {other: likeness(wording, theirs) for other, theirs in gone.items()}
        if scores and scores[best := max(scores, key=scores.__getitem__)] >= _SAME_SECTION:
            renamed[headings] = best
            del gone[best]
    return renamed
