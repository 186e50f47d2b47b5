"""What one change of a document did to the positions in it."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from diff_match_patch import diff_match_patch

from fruit_core.span import Edit, Span


class Change:
    """Clients send the whole text, so the edits are found by comparing."""

    def __init__(self, old: str, new: str) -> None:
        edits = _edits(old, new)
        self.focus = edits[0].span.start if edits else 0
        """Where it begins, in the old text and the new alike."""
        self._spans = [edit.span for edit in edits]
        self._ends = [span.end for span in self._spans]
        self._joins = [(edit.text[:1].isalnum(), edit.text[-1:].isalnum()) for edit in edits]
        growth = (len(edit.text) - (edit.span.end - edit.span.start) for edit in edits)
        self._shifts = [0, *accumulate(growth)]

    def offset(self, offset: int) -> int:
        """Where an offset went. One that was deleted goes to the start of the deletion."""
        before = bisect_right(self._ends, offset)
        if before < len(self._spans):
            offset = min(offset, self._spans[before].start)
        return offset + self._shifts[before]

    def span(self, span: Span) -> Span | None:
        """Where a span went; None if it was edited, or a letter or digit was added to an end."""
        number = bisect_left(self._ends, span.start)
        if number < len(self._spans) and self._ends[number] == span.start:
            if self._joins[number][1]:
                return None
            number += 1
        if number < len(self._spans):
            start = self._spans[number].start
            if start < span.end or (start == span.end and self._joins[number][0]):
                return None
        return span.shifted(self._shifts[number]) if number else span


def _edits(old: str, new: str) -> list[Edit]:
    differ = diff_match_patch()
    # After this many seconds, the rest counts as one replacement.
    differ.Diff_Timeout = 0.1
    edits: list[Edit] = []
    at = 0
    for operation, text in differ.diff_main(old, new, False):
        end = at if operation == differ.DIFF_INSERT else at + len(text)
        if operation != differ.DIFF_EQUAL:
            added = text if operation == differ.DIFF_INSERT else ""
            joined = edits and edits[-1].span.end == at
            last = edits.pop() if joined else Edit(Span(at, at), "")
            edits.append(Edit(Span(last.span.start, end), last.text + added))
        at = end
    return edits
