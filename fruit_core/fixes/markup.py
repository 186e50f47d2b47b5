"""From edits of a sentence's text to edits of the source, leaving its markup whole."""

import html
import re
from collections.abc import Iterator

from diff_match_patch import diff_match_patch

from fruit_core.fixes.rewrite import Rewrite
from fruit_core.pages.page import Mark, Page, Sentence, Syntax
from fruit_core.span import Edit, Span
from fruit_core.values.dates import MONTHS

_MARKUP: dict[Syntax, re.Pattern[str]] = {
    "markdown": re.compile(r"[\\`*_\[\]<>|{}~$#]|&(?=#?\w+;)|:(?=//)"),
    "wikitext": re.compile(r"[\[\]{}|<>=*#]|'(?=')|~(?=~~)|_(?=_)|&(?=#?\w+;)|:(?=//)"),
}
_TOKEN = re.compile(r"[\w.,:'’-]+|.")


def in_source(
    rewrite: Rewrite, sentence: Sentence, page: Page, *, name: Span | None = None, target: str = ""
) -> Rewrite | None:
    """None if the text may not or cannot be edited. A new `name` links to `target`, if known."""
    edits: list[Edit] = []
    is_safe = rewrite.is_safe
    for edit in rewrite.edits:
        marks = {mark.kind: mark for mark in sentence.marks if mark.span.overlaps(edit.span)}
        if "locked" in marks or "opaque" in marks:
            return None
        text = escaped(edit.text, page.syntax)
        is_safe &= text == edit.text
        if link := marks.get("link"):
            is_whole = edit.span == name and edit.span.contains(link.span)
            is_safe &= (
                is_whole
                and sum(m.kind == "link" and m.span.overlaps(edit.span) for m in sentence.marks)
                == 1
            )
            if relinked := _relinked(
                Edit(edit.span, text), link, sentence, page, target if is_whole else None
            ):
                edits.append(relinked)
                continue
            return None
        if "bare" in marks:
            text = text.replace(",", "")
            if not re.fullmatch(r"[-−]?[\d.]*", text):
                return None
        for part in _minimal(Edit(edit.span, text), sentence.text):
            if not (placed := _placed(part, sentence, page)):
                return None
            edits.append(placed)
    return Rewrite(tuple(sorted(edits)), is_safe) if edits else None


def escaped(text: str, syntax: Syntax) -> str:
    if syntax == "markdown":
        return _MARKUP[syntax].sub(r"\\\g<0>", text)
    return _MARKUP[syntax].sub(lambda found: f"&#{ord(found[0])};", text)


def _minimal(edit: Edit, text: str) -> Iterator[Edit]:
    """Only the words that differ, so that the markup and line breaks between the others stay."""
    old, new = _TOKEN.findall(edit.span.of(text)), _TOKEN.findall(edit.text)
    if len(old) != len(new) or len(old) < 2:
        yield edit
        return
    letters = {token: chr(0x100 + n) for n, token in enumerate(dict.fromkeys(old + new))}
    tokens = {letter: token for token, letter in letters.items()}
    encoded = ("".join(letters[token] for token in side) for side in (old, new))
    at, start, inserted = edit.span.start, None, ""
    for operation, run in [*diff_match_patch().diff_main(*encoded, False), (0, "")]:
        words = "".join(tokens[letter] for letter in run)
        if operation == diff_match_patch.DIFF_EQUAL:
            if start is not None:
                yield Edit(Span(start, at), inserted)
            start, inserted = None, ""
        elif start is None:
            start = at
        if operation == diff_match_patch.DIFF_INSERT:
            inserted += words
        else:
            at += len(words)


def _placed(edit: Edit, sentence: Sentence, page: Page) -> Edit | None:
    """None if markup lies among the characters to replace, or the source does not spell them."""
    span = sentence.to_source(edit.span)
    shown, source = edit.span.of(sentence.text), span.of(page.source)
    if shown in MONTHS and source.isdigit() and edit.text in MONTHS:
        return Edit(span, str(MONTHS.index(edit.text) + 1).zfill(2 * (source[0] == "0")))
    if html.unescape(source).split() != shown.split():
        return None
    space = re.search(r"&nbsp;|\xa0|\u202f", source)
    return Edit(span, edit.text.replace(" ", space[0]) if space else edit.text)


def _relinked(
    edit: Edit, link: Mark, sentence: Sentence, page: Page, target: str | None
) -> Edit | None:
    """The old link goes with the old value. `target` is None if only a part of it changes."""
    whole = Span(min(edit.span.start, link.span.start), max(edit.span.end, link.span.end))
    markup, visible = link.markup.shifted(sentence.base), sentence.to_source(whole)
    span = Span(min(markup.start, visible.start), max(markup.end, visible.end))
    outside = page.source[span.start : markup.start] + page.source[markup.end : span.end]
    if _MARKUP[page.syntax].search(outside.replace("[[", "").replace("]]", "").replace("|", "")):
        return None
    text = (
        sentence.text[whole.start : edit.span.start]
        + edit.text
        + sentence.text[edit.span.end : whole.end]
    )
    if target is None or not markup.of(page.source).startswith("[[") or "&#" in text:
        return Edit(span, text)
    if not target or target == text or _MARKUP["wikitext"].search(target) or ":" in target:
        return Edit(span, f"[[{text}]]")
    return Edit(span, f"[[{target}|{text}]]")
