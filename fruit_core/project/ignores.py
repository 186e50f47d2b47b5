"""Comments in a page that hide findings.

    <!-- fruit-ignore -->          the sentence that it ends; on a line of its own, the next block
    <!-- fruit-ignore-start -->    up to <!-- fruit-ignore-end -->, or the end of the page
    <!-- fruit-ignore-file -->     the whole page

Each may name codes, and give a reason after a colon: `<!-- fruit-ignore newer, outdated: why -->`.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass

from fruit_core.errors import FruitError
from fruit_core.findings import LEVELS
from fruit_core.pages.page import Page, Sentence
from fruit_core.span import Span

_DIRECTIVE = re.compile(r"<!--\s*fruit-ignore(-[\w-]*\w)?(?:\s([^:]*))?(?::.*)?-->", re.DOTALL)
_BLANK_LINE = re.compile(r"(?>\r\n|\r|\n)[ \t]*[\r\n]")
_VISIBLE = re.compile(r"\S")
_REACHES = ("", "-start", "-end", "-file")


@dataclass(frozen=True, slots=True)
class Ignore:
    span: Span
    codes: frozenset[str]


def read_ignores(page: Page) -> list[Ignore]:
    """What the page's comments cover. A misspelt comment is an error, as it would hide nothing."""
    ignores: list[Ignore] = []
    started: list[Ignore] = []
    for comment in page.comments:
        if not (match := _DIRECTIVE.fullmatch(comment.of(page.source))):
            continue
        reach, codes = match[1] or "", (match[2] or "").replace(",", " ").split()
        if reach not in _REACHES:
            known = ", ".join(f"fruit-ignore{name}" for name in _REACHES)
            raise _misspelt(page, comment, f"fruit-ignore{reach}", known)
        if unknown := [code for code in codes if code not in LEVELS]:
            known = f"{', '.join(LEVELS)}, or a reason after a colon"
            raise _misspelt(page, comment, unknown[0], known)
        hidden = frozenset(codes or LEVELS)
        if reach == "-start":
            started.append(Ignore(Span(comment.end, len(page.source)), hidden))
        elif reach == "-end":
            if started:
                first = started.pop()
                ignores.append(Ignore(Span(first.span.start, comment.start), first.codes))
        else:
            span = Span(0, len(page.source)) if reach else _beside(page, comment)
            ignores.append(Ignore(span, hidden))
    return ignores + started


def sentence_at(page: Page, offset: int) -> Sentence | None:
    """The last sentence that starts at or before an offset."""
    number = bisect_right(page.sentences, offset, key=lambda sentence: sentence.base)
    return page.sentences[number - 1] if number else None


def _beside(page: Page, comment: Span) -> Span:
    source = page.source
    before = comment.start
    while before and source[before - 1] in " \t\ufeff":
        before -= 1
    if before and source[before - 1] not in "\r\n":
        sentence = sentence_at(page, comment.start)
        extent = sentence.extent if sentence else comment
        # The comment may end a heading, or another line that holds no sentence.
        on_its_line = not re.search(r"[\r\n]", source[extent.end : comment.start])
        return extent if on_its_line else comment
    block = _VISIBLE.search(source, comment.end)
    blank = _BLANK_LINE.search(source, block.start()) if block else None
    return Span(comment.end, blank.start() if blank else len(source))


def _misspelt(page: Page, comment: Span, word: str, known: str) -> FruitError:
    line = page.source.count("\n", 0, comment.start) + 1
    return FruitError(f"the ignore comment on line {line} has {word!r}; expected one of {known}")
