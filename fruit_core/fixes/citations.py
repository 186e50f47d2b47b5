"""Citations follow fixes: a new value stands under the source that states it."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote, unquote, urlsplit

from fruit_core.evidence.passage import Source
from fruit_core.pages.page import Citation, Page, Sentence
from fruit_core.pages.parse import parse_page
from fruit_core.pages.text import clean, url_key
from fruit_core.span import Edit, Span, apply_edits

# "March 4, 1998" and "February and March" are not parted.
_CLAUSE_END = re.compile(r"[,;] (?!\d{4}\b)| (?=(?:and (?![A-Z])|but |while |which ))")
_BRACKETS = re.compile(r"\([^()]*\)")
_CLAUSE_WORDS = 3
_URL_SAFE = "%/:=&?~#+!$,;@*"
_FRAME = re.compile(r"(?:as of|in|at the|according to|by|since|on) [^,;]*, ", re.IGNORECASE)
_CLOSING = re.compile(r"(?:'{2,}|\*+|_+|</(?:b|i|em|strong|span|small|sup)>)*")
_REF = r"""<ref\s[^<>]*?\bname\s*=\s*(["']?){name}\1\s*(?:\s[^<>]*?)??(?:/>|>.*?</ref\s*>)"""


def recite(page: Page, sentence: Sentence, span: Span, source: Source) -> tuple[Edit, ...] | None:
    """The edits that put the value at `span` of the sentence's text under a citation of `source`.

    They touch no visible text. There are none if it stands there already, or if it is a field's
    bare number without a citation, which a citation would hide from the infobox's arithmetic.
    None means that it cannot be done safely.
    """
    if not is_citable(source):
        return None
    old = [citation for citation in sentence.citations if citation.span.overlaps(span)]
    if old and all(_cites_at(sentence, at, source.url) for at in (span.start, span.end - 1)):
        return ()
    clause = _clause(sentence, span)
    if not old and sentence.form == "field" and re.fullmatch(r"[\d,.]+", clause.of(sentence.text)):
        return ()
    reach = old[0].span if old else Span(0, len(sentence.text))
    if not reach.contains(span) or any(citation.span != reach for citation in old):
        return None
    clause = Span(max(clause.start, reach.start), min(clause.end, reach.end))
    marker, additions = new_citation(page, source)
    edits = (
        _place(page, sentence, clause, old, marker)
        if old
        else [_after(page, sentence, clause.end, marker)]
    )
    if edits is None:
        return None
    edits = merged([*edits, *additions])
    return tuple(edits) if _holds(page, sentence, span, clause, source, edits) else None


def is_citable(source: Source) -> bool:
    return not source.is_wiki and bool(re.match(r"https?://[^\s/\[]+(?:[/?#]|$)", source.url))


def _cites_at(sentence: Sentence, at: int, url: str) -> bool:
    return any(
        citation.span.start <= at < citation.span.end
        and url_key(url) in map(url_key, citation.urls)
        for citation in sentence.citations
    )


def _clause(sentence: Sentence, span: Span) -> Span:
    """The words that the new source is to answer for."""
    if cells := [cell.span for cell in sentence.cells if cell.span.overlaps(span)]:
        return cells[0]
    # "As of 2021," belongs to what follows it.
    frame = _FRAME.match(sentence.text)
    start, end = 0, len(sentence.text)
    whole = [mark.span for mark in sentence.marks]
    whole += [Span(*found.span()) for found in _BRACKETS.finditer(sentence.text)]
    for found in _CLAUSE_END.finditer(sentence.text, frame.end() if frame else 0):
        short = len(sentence.text[start : found.start()].split()) < _CLAUSE_WORDS
        if short or any(part.start < found.start() < part.end for part in whole):
            continue
        if found.end() <= span.start:
            start = found.end()
        elif found.start() >= span.end:
            end = found.end() - 1
            break
    return Span(start, end)


def _place(
    page: Page, sentence: Sentence, clause: Span, old: list[Citation], marker: str
) -> list[Edit] | None:
    """Give the clause to the new citation, and leave the old ones what is before and after it."""
    markups = sorted({citation.markup.shifted(sentence.base) for citation in old})
    sharing = [
        other
        for other in page.sentences
        if any(citation.markup.shifted(other.base) == markups[0] for citation in other.citations)
    ]
    if sentence.form != "prose" and len(sharing) > 1:
        return None
    earlier = [other for other in sharing if other.base < sentence.base]
    reach = old[0].span
    before = None
    if any(map(str.isalnum, sentence.text[reach.start : clause.start])):
        before = sentence, len(sentence.text[: clause.start].rstrip())
    elif earlier:
        before = earlier[-1], len(earlier[-1].text)
    stays = sharing[-1].base > sentence.base or any(
        map(str.isalnum, sentence.text[clause.end : reach.end])
    )
    if stays:
        edits = [_after(page, sentence, clause.end, marker)]
    else:
        edits = [Edit(markups[0], marker), *(Edit(markup, "") for markup in markups[1:])]
    if before:
        written = [markup.of(page.source) for markup in markups]
        edits.append(_after(page, *before, "".join(map(_reuse, written) if stays else written)))
    elif not stays:
        for markup, name in {c.markup.shifted(sentence.base): c.name for c in old}.items():
            released = _release(page, markup, name)
            if released is None:
                return None
            edits += released
    return edits


def _after(page: Page, sentence: Sentence, end: int, text: str) -> Edit:
    """Insert after this much of the sentence's text, outside any link, template or emphasis."""
    around = (m.markup.end for m in sentence.marks if m.span.start < end <= m.span.end)
    at = sentence.base + max([sentence.ends[end - 1], *around])
    closing = _CLOSING.match(page.source, at)
    assert closing is not None
    return Edit(Span(closing.end(), closing.end()), text)


def _reuse(markup: str) -> str:
    """A second use of a citation. A named reference is defined only once."""
    named = re.match(r"(<ref\s[^<>]*\bname\s*=[^<>]*?)\s*(?<!/)>", markup, re.IGNORECASE)
    return f"{named[1]} />" if named else markup


def _release(page: Page, markup: Span, name: str) -> list[Edit] | None:
    """What else must change when a citation goes, so that nothing is left pointing nowhere."""
    written = markup.of(page.source)
    if page.syntax == "markdown":
        label = re.escape(f"[^{name}]")
        if len(list(_find(page, rf"(?i){label}(?!:)"))) > 1:
            return []
        definition = rf"(?im)^ {{0,3}}{label}:.*\n?(?:(?:[ \t\r]*\n)*(?: {{4}}|\t).*\n?|\w.*\n?)*"
        return [Edit(span, "") for span in _find(page, definition)]
    if not re.match(r"<ref\s[^<>]*\bname\s*=|\{\{\s*r\s*\|", written, re.IGNORECASE):
        return []
    refs = [s for s in _find(page, "(?is)" + _REF.format(name=re.escape(name))) if s != markup]
    templates = list(
        _find(page, rf"(?i)\{{\{{\s*r\s*\|(?:[^{{}}]*\|)?\s*{re.escape(name)}\s*[|}}]")
    )
    if templates:
        return None
    uses = [span for span in refs if span.of(page.source).endswith("/>")]
    definitions = [span for span in refs if span not in uses]
    if not written.endswith("/>"):
        return [Edit(uses[0], written)] if uses and not definitions else []
    if all(_is_listed(page, span) for span in definitions) and definitions:
        # A listed reference needs a use. Its first one stays, whatever other fixes remove.
        if uses:
            return [] if uses[0] < markup else None
        return [Edit(span, "") for span in definitions]
    return []


def _is_listed(page: Page, definition: Span) -> bool:
    """Whether a reference is defined in the list of references, not in the text."""
    opening = re.compile(r"<references[^<>]*(?<!/)>|\|\s*refs\s*=", re.IGNORECASE)
    section = page.source.rfind("\n==", 0, definition.start) + 1
    return opening.search(page.source, section, definition.start) is not None


def _find(page: Page, pattern: str) -> Iterator[Span]:
    for found in re.finditer(pattern, page.source):
        span = Span(*found.span())
        if not any(comment.contains(span) for comment in page.comments):
            yield span


def new_citation(page: Page, source: Source) -> tuple[str, list[Edit]]:
    """What goes in the text, and what goes elsewhere. Two fixes from one source agree on both."""
    for sentence in page.sentences:
        for citation in sentence.citations:
            if not citation.quote and url_key(source.url) in map(url_key, citation.urls):
                written = citation.markup.shifted(sentence.base).of(page.source)
                if written.startswith(("<ref", "[^")):
                    return _reuse(written), []
    url = quote(source.url, safe=_URL_SAFE)
    host = (urlsplit(source.url).hostname or "").removeprefix("www.")
    title, date = clean(source.title) or unquote(host), clean(source.date)
    if page.syntax == "markdown":
        digest = hashlib.sha256(url_key(source.url).encode()).hexdigest()[:4]
        marker = f"[^{'-'.join([*re.findall(r'[a-z0-9]+', host)[:1], digest])}]"
        newline = "\r\n" if "\r\n" in page.source else "\n"
        gap = newline * (1 if page.source.endswith("\n") else 2)
        title, date = (re.sub(r"[\\`*_{}\[\]<>&|~$]", r"\\\g<0>", text) for text in (title, date))
        note = f"{gap}{marker}: [{title}]({url}){f', {date}' if date else ''}.{newline}"
        return marker, [Edit(Span(len(page.source), len(page.source)), note)]
    url = url.replace("~~", "%7E%7E")
    title, date = (
        re.sub(r"[\[\]{}|<>&~]|'(?=')|_(?=_)|:(?=//)", lambda c: f"&#{ord(c[0])};", text)
        for text in (title, date)
    )
    # A wiki other than Wikipedia may not have the template.
    if style := re.search(r"\{\{\s*([Cc]ite) \w+( ?)", page.source):
        fields = [f"url={url}", f"title={title}", *([f"date={date}"] if date else [])]
        return f"<ref>{{{{{f'{style[2]}|'.join([f'{style[1]} web', *fields])}}}}}</ref>", []
    return f"<ref>[{url} {title}]{f', {date}' if date else ''}</ref>", []


def merged(edits: list[Edit]) -> list[Edit]:
    """Insertions at one place become one, in the order given."""
    by_span: dict[Span, str] = {}
    for edit in edits:
        by_span[edit.span] = by_span.get(edit.span, "") + edit.text
    return sorted(Edit(span, text) for span, text in by_span.items())


def _holds(
    page: Page, sentence: Sentence, span: Span, clause: Span, source: Source, edits: list[Edit]
) -> bool:
    """Read the edited page: the same words, the value newly cited, and nothing else uncited."""
    try:
        after = parse_page(apply_edits(page.source, edits), page.path, syntax=page.syntax)
    except ValueError:
        return False
    if [other.text for other in after.sentences] != [other.text for other in page.sentences]:
        return False
    url = quote(source.url, safe=_URL_SAFE)
    for was, now in zip(page.sentences, after.sentences, strict=True):
        changed = was.base == sentence.base and was.text == sentence.text
        if changed:
            over = [citation for citation in now.citations if citation.span.overlaps(span)]
            locked = any(m.kind == "locked" and m.span.overlaps(span) for m in now.marks)
            if locked or len(over) != 1 or not _cites_at(now, span.end - 1, url):
                return False
        for citation in was.citations if was.citations != now.citations else ():
            kept = [other.span for other in now.citations if _same(other, citation)]
            kept += [clause] if changed else []
            if any(
                was.text[at].isalnum() and not any(s.start <= at < s.end for s in kept)
                for at in range(citation.span.start, citation.span.end)
            ):
                return False
    return True


def _same(one: Citation, other: Citation) -> bool:
    return replace(one, span=other.span, markup=other.markup) == other
