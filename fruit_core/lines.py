"""Lines and columns of a text."""

import re
from bisect import bisect_right

from fruit_core.span import Span


class Lines:
    """Lines end at LF, CRLF or CR alone, as in editors; `str.splitlines` knows more breaks."""

    def __init__(self, text: str) -> None:
        breaks = list(re.finditer(r"\r\n?|\n", text))
        self.starts = [int(text.startswith("\ufeff")), *(each.end() for each in breaks)]
        self.ends = [*(each.start() for each in breaks), len(text)]

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, from 1. Columns count code points, but not a byte-order mark."""
        line = max(bisect_right(self.starts, offset), 1)
        return line, max(offset - self.starts[line - 1], 0) + 1

    def span(self, line: int) -> Span:
        return Span(self.starts[line - 1], self.ends[line - 1])
