"""From a proposal to edits of the page's source, leaving its links and citations whole."""

import os
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from urllib.parse import quote

from fruit_core.fixes.citations import is_citable, merged, new_citation, recite
from fruit_core.fixes.ends import end_of, end_of_markup
from fruit_core.fixes.markup import escaped, in_source
from fruit_core.fixes.rewrite import Rewrite
from fruit_core.pages.page import Page, Sentence
from fruit_core.pages.parse import parse_page
from fruit_core.span import Edit, Span, apply_edits
from fruit_core.suggest.proposal import Proposal
from fruit_core.suggest.said import name_of

_TOKEN = re.compile(r"\s*(?:\w+(?:[.,'’-]\w+)*|\S)")
_TAGS = re.compile(r"(?:\{\{[^{}]*\}\})*")
_OPENERS = re.compile(r"(?:'{2,}|(?<![\r\n])[*_]+)$")


def edits_for(proposal: Proposal, page: Page) -> tuple[Edit, ...] | None:
    """The first way of making the change after which the page reads as proposed."""
    sentence = page.sentences[proposal.number]
    if not proposal.replaces:
        ways = [_addition(proposal, sentence, page)]
    elif proposal.text:
        ways = list(_rewritings(proposal, sentence, page))
    else:
        ways = [_removal(sentence, page)]
    return next((tuple(way) for way in ways if way and _reads_right(way, proposal, page)), None)


def _addition(proposal: Proposal, after: Sentence, page: Page) -> list[Edit]:
    at = end_of(after.extent, after, page.source)
    if page.syntax == "wikitext" and (tags := _TAGS.match(page.source, at)):
        at = tags.end()
    source = proposal.bundle.evidence.source
    marker, notes = new_citation(page, source) if is_citable(source) else ("", [])
    return merged([Edit(Span(at, at), f" {_marked_up(proposal, page)}{marker}"), *notes])


def _rewritings(proposal: Proposal, old: Sentence, page: Page) -> Iterator[list[Edit]]:
    """Word by word, else as a whole; each under a citation of the new source, if that can be."""
    changes = tuple(_changes(old.text, proposal.text))
    whole, ways = _whole(old, page), []
    if minimal := in_source(Rewrite(changes), old, page):
        ways.append((list(minimal.edits), Span(changes[0].span.start, changes[-1].span.end)))
    if whole and not any(whole.overlaps(it.markup.shifted(old.base)) for it in old.citations):
        ways.append(([Edit(whole, _marked_up(proposal, page, old))], Span(0, len(old.text))))
    for edits, span in ways:
        span = Span(min(span.start, len(old.text) - 1), max(span.end, span.start + 1))
        if cited := recite(page, old, span, proposal.bundle.evidence.source):
            yield merged([*edits, *cited])
        yield edits


def _removal(old: Sentence, page: Page) -> list[Edit]:
    """Its citations go with it, unless others need them."""
    if not (whole := _whole(old, page)):
        return []
    end = end_of(old.extent, old, page.source)
    own = [
        it for it in old.citations if Span(whole.start, end).overlaps(it.markup.shifted(old.base))
    ]
    others = (it.markup.shifted(s.base) for s in page.sentences if s != old for it in s.citations)
    if any(Span(whole.start, end).overlaps(markup) for markup in others):
        end = whole.end
    elif any(citation.name for citation in own):
        return []
    start = len(page.source[: whole.start].rstrip(" "))
    if start == whole.start:
        end += page.source.startswith(" ", end)
    return [Edit(Span(start, end), "")]


def _whole(sentence: Sentence, page: Page) -> Span | None:
    """With its markup. None if it holds something that we cannot read, and so cannot keep."""
    if any(mark.kind in ("opaque", "locked") for mark in sentence.marks):
        return None
    extent = sentence.extent
    start = min([extent.start, *(mark.markup.start + sentence.base for mark in sentence.marks)])
    opener = _OPENERS.search(page.source, max(start - 5, 0), start)
    return Span(opener.start() if opener else start, end_of_markup(extent, sentence, page.source))


def _changes(old: str, new: str) -> Iterator[Edit]:
    """A word takes the space before it along, so that an insertion never lands inside a link."""
    ours, theirs = _TOKEN.findall(old), _TOKEN.findall(new)
    for tag, i, j, k, m in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        if tag != "equal":
            start, gone, text = len("".join(ours[:i])), "".join(ours[i:j]), "".join(theirs[k:m])
            same = int(gone.startswith(" ") and text.startswith(" "))
            yield Edit(Span(start + same, start + len(gone)), text[same:])


def _marked_up(proposal: Proposal, page: Page, old: Sentence | None = None) -> str:
    links = _links(proposal, page)
    for mark in old.marks if old else ():
        if old and mark.kind == "link":
            links[mark.span.of(old.text)] = mark.markup.shifted(old.base).of(page.source)
    wanted = "|".join(map(re.escape, sorted(filter(None, links), key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({wanted})(?!\w)", proposal.text) if wanted else [proposal.text]
    return "".join(links.pop(part, "") or escaped(part, page.syntax) for part in parts)


def _links(proposal: Proposal, page: Page) -> dict[str, str]:
    """The markup for each name that the evidence links, and for the other page itself."""
    bundle, source = proposal.bundle, proposal.bundle.evidence.source
    name = name_of(bundle.title)
    if page.syntax == "markdown":
        if not bundle.evidence.is_page or bundle.title == page.title:
            return {}
        path = os.path.relpath(source.path, os.path.dirname(page.path))  # noqa: PTH120
        return {name: f"[{escaped(name, 'markdown')}]({quote(path.replace(os.sep, '/'))})"}
    targets = {
        link.span.of(passage.text): link.target
        for passage in bundle.passages
        for link in passage.links
        if link.span.of(passage.text)[:1].isupper()
    } | {name: bundle.title}
    linked = {page.title, *(link.target for s in page.sentences for link in s.links)}
    return {
        text: f"[[{text}]]" if target == text else f"[[{target}|{text}]]"
        for text, target in targets.items()
        # A colon may make a link a category, an image or a way to another wiki.
        if source.is_wiki
        and target not in linked
        and not re.search(r":\S|^\w+:|^/", target)
        and escaped(f"{target} {text}", "wikitext") == f"{target} {text}"
    }


def _reads_right(edits: list[Edit], proposal: Proposal, page: Page) -> bool:
    try:
        after = parse_page(apply_edits(page.source, edits), page.path, syntax=page.syntax)
    except ValueError:
        return False
    expected = [sentence.text for sentence in page.sentences]
    expected[proposal.number + (not proposal.replaces) : proposal.number + 1] = [proposal.text]
    return " ".join(s.text for s in after.sentences).split() == " ".join(expected).split()
