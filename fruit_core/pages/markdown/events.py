"""One section of Markdown: pyromark's events, written to a flow."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from fruit_core.pages.flow import Flow
from fruit_core.pages.html import Html
from fruit_core.pages.markdown.masks import OPAQUE
from fruit_core.pages.text import URL, Reference, clean
from fruit_core.span import Span

Event = tuple[Any, Any]
"""What happened, and its `start` and `end` in UTF-8 bytes."""

# Markdown's elements are HTML's, so one reader serves both, and they may nest in each other.
_ELEMENTS = {
    "Paragraph": "p",
    "BlockQuote": "blockquote",
    "CodeBlock": "pre",
    "List": "ul",
    "Item": "li",
    "Table": "table",
    "TableHead": "tr",
    "TableRow": "tr",
    "Strikethrough": "del",
    "Image": "svg",
    "Link": "a",
    "FootnoteDefinition": "footer",
}
_TAGS = re.compile(f"{OPAQUE}+")


def read_section(source: str, masked: str, events: Sequence[Event], first_byte: int) -> Flow:
    reader = _Markdown(source, masked)
    offsets = _offsets(masked)
    for event, where in events:
        start, end = (offsets[where[edge] - first_byte] for edge in ("start", "end"))
        kind, detail = _unpack(event)
        reader.event(kind, detail, start, end)
    reader.finish()
    return reader.flow


def _offsets(text: str) -> Sequence[int]:
    """The character at each byte."""
    if text.isascii():
        return range(len(text) + 1)
    return [0, *accumulate(byte & 0xC0 != 0x80 for byte in text.encode(errors="replace"))]


def _unpack(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


class _Markdown(Html):
    def __init__(self, source: str, masked: str) -> None:
        super().__init__(masked, Flow())
        self.original = source
        self._names: list[str] = []
        """The element that each open event began."""
        self._footnote: tuple[str, list[str]] | None = None
        self._in_head = False
        self._run: Span | None = None

    def event(self, kind: str, detail: Any, start: int, end: int) -> None:
        # The parser cuts text at each character that might have been markup, even in a URL.
        plain = kind == "Text" and detail == self.source[start:end]
        if plain and self._run and self._run.end == start:
            self._run = Span(self._run.start, end)
            return
        if self._run:
            self._text(self._run)
        self._run = Span(start, end) if plain else None
        if kind == "Start":
            self._start(*_unpack(detail), start, end)
        elif kind == "End":
            self._end(_unpack(detail)[0], end)
        elif kind == "InlineHtml":
            self.read(start, end)
        elif plain or not self.visible:
            return
        elif kind == "Text":
            self.text.put(detail, start, end)
        elif kind == "Code":
            at, ticks = len(self.text), end - start - len(self.source[start:end].lstrip("`"))
            self.text.copy(self.original, start + ticks, end - ticks)
            self.text.mark("opaque", at, Span(start, end))
        elif kind in ("SoftBreak", "HardBreak"):
            self.text.put(" ", start, end)
        elif kind == "FootnoteReference":
            self.text.cite(Span(start, end), Reference(detail.casefold()))
        elif kind == "Rule":
            self.end_paragraph()

    def write(self, start: int, end: int) -> None:
        for tag in _TAGS.finditer(self.source, start, end):
            super().write(start, tag.start())
            start = tag.end()
            # On a line of its own it is no part of a sentence.
            before = self.source[tag.start() - 1 : tag.start()]
            if before not in "\n" or self.source[start : start + 1] not in "\r\n":
                self.text.stand_in(Span(*tag.span()))
        super().write(start, end)

    def _text(self, span: Span) -> None:
        if self._footnote:
            self._footnote[1].extend(re.findall(URL, span.of(self.source)))
        elif self.visible:
            self.write(span.start, span.end)

    def _start(self, kind: str, detail: Any, start: int, end: int) -> None:
        name, attributes = _ELEMENTS.get(kind, ""), {}
        if kind == "HtmlBlock":
            self.read(start, end)
        elif kind == "Heading":
            name = detail["level"].lower()
        elif kind == "TableCell":
            name = "th" if self._in_head else "td"
        elif kind == "BlockQuote" and detail:
            name = "div"  # An alert, such as `> [!NOTE]`, is the author's own text.
        elif kind == "FootnoteDefinition":
            self._footnote = detail.casefold(), []
        elif kind == "Link":
            attributes["href"] = detail["dest_url"].replace(OPAQUE, "") or "#"
            if self._footnote:
                self._footnote[1].append(detail["dest_url"])
        self._in_head = kind == "TableHead" or (self._in_head and kind == "TableCell")
        self._names.append(name)
        if name:
            self.enter(name, start, attributes)

    def _end(self, kind: str, end: int) -> None:
        if name := self._names.pop():
            self.leave(name, end)
        if kind == "FootnoteDefinition" and self._footnote:
            label, urls = self._footnote
            cited = Reference(label, tuple(dict.fromkeys(map(clean, urls))))
            self.flow.references.setdefault(label, cited)
            self._footnote = None
