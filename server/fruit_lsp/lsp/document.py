"""A document's text, and its values and marks, which move with that text until it is rechecked."""

import asyncio
import re
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from fruit_core.findings import Fix
from fruit_core.pages.page import Syntax
from fruit_core.span import Edit, Span
from fruit_lsp.lsp.change import Change
from fruit_lsp.lsp.messages import Mark, Summary, Update, Value
from fruit_lsp.lsp.positions import Positions

_REMEMBERED_CHANGES = 200
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_Placed = TypeVar("_Placed", Value, Mark)


class Document:
    def __init__(
        self,
        uri: str,
        text: str,
        *,
        version: int | None,
        path: Path | None,
        syntax: Syntax | None,
        encoding: str,
    ) -> None:
        self.uri, self.path, self.syntax = uri, path, syntax
        self.version = version
        """None for a file that is checked without being open."""
        self.text = _whole(text)
        self.focus = 0
        self.serial = 0
        """Names the latest request to the worker. Answers to any other are out of date."""
        self.suggests = False
        """Whether the user has asked for updates from the evidence."""
        self.values: list[Value] = []
        self.marks: list[Mark] = []
        self.summary: Summary | None = None
        self.settled = asyncio.Event()
        self._encoding = encoding
        self._positions: Positions | None = None
        self._history: deque[tuple[int | None, Change]] = deque(maxlen=_REMEMBERED_CHANGES)

    @property
    def positions(self) -> Positions:
        self._positions = self._positions or Positions(self.text, self._encoding)
        return self._positions

    def change(self, text: str, version: int) -> None:
        text = _whole(text)
        if self.syntax:
            change = Change(self.text, text)
            self._history.append((self.version, change))
            self.focus = change.focus
            self.values = list(filter(None, (_moved_value(it, change) for it in self.values)))
            self.marks = list(filter(None, (_moved_mark(it, change) for it in self.marks)))
        self.text, self.version, self._positions = text, version, None

    def follow(self, span: Span, version: int) -> Span | None:
        """Where a span of an earlier version is now, if it is still there."""
        if version == self.version:
            return span
        moved = None
        for before, change in self._history:
            moved = span if before == version else moved
            moved = moved and change.span(moved)
        return moved

    def update(self, update: Update) -> None:
        self.summary = update.summary
        self.values = [*_outside(self.values, update.covered), *update.values]
        # Suggestions come only at the end of a check, and would flicker until then.
        waiting = [it for it in self.marks if it.code == "update" and not update.done]
        others = _outside([it for it in self.marks if it.code != "update"], update.covered)
        marks = [*others, *waiting, *update.marks]
        self.marks = sorted(marks, key=lambda mark: (mark.span, mark.home))
        if update.done:
            self.settled.set()
        else:
            self.settled.clear()


def _whole(text: str) -> str:
    # JSON can carry a lone surrogate, which no codec takes. U+FFFD is as wide in every encoding.
    return _HALF_A_CHARACTER.sub("\ufffd", text)


def _outside(items: list[_Placed], covered: tuple[Span, ...]) -> list[_Placed]:
    for span in covered:
        items = [item for item in items if not span.start <= item.home < span.end]
    return items


def _moved_value(value: Value, change: Change) -> Value | None:
    if value.span.end < change.focus:
        return value
    if not (span := change.span(value.span)):
        return None
    return Value(span, change.offset(value.home), value.status, value.reason, value.evidence)


def _moved_mark(mark: Mark, change: Change) -> Mark | None:
    if not (span := change.span(mark.span)):
        return None
    mark = replace(mark, span=span, home=change.offset(mark.home))
    if not (sentence := change.span(mark.sentence)):
        # The mark stays, so that it does not flicker, but the sentence may now say another thing.
        return replace(mark, sentence=span, fix=None, suggestions=())
    return replace(
        mark,
        sentence=sentence,
        fix=mark.fix and _moved_fix(mark.fix, change),
        suggestions=tuple(filter(None, (_moved_fix(fix, change) for fix in mark.suggestions))),
    )


def _moved_fix(fix: Fix, change: Change) -> Fix | None:
    edits = tuple(Edit(span, edit.text) for edit in fix.edits if (span := change.span(edit.span)))
    return Fix(fix.title, edits) if len(edits) == len(fix.edits) else None
