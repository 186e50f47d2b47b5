"""Offsets to LSP positions and back, in the encoding that the client chose."""

from bisect import bisect_right

from lsprotocol import types

from fruit_core.lines import Lines
from fruit_core.span import Span

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions:
    def __init__(self, text: str, encoding: str) -> None:
        self._text = text
        self._codec, self._width = _CODECS[encoding]
        lines = Lines(text)
        # A client that sends a byte-order mark also counts it.
        self._starts, self._ends = [0, *lines.starts[1:]], lines.ends

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        before = self._text[self._starts[line] : offset]
        return types.Position(line, len(before.encode(self._codec)) // self._width)

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, means that end."""
        if position.line >= len(self._starts):
            return len(self._text)
        line = self.line(position.line)
        units = line.of(self._text).encode(self._codec)[: position.character * self._width]
        return line.start + len(units.decode(self._codec, "ignore"))

    def span(self, range: types.Range) -> Span:
        return Span(self.offset(range.start), self.offset(range.end))

    def line(self, number: int) -> Span:
        return Span(self._starts[number], self._ends[number])
