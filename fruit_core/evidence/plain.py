"""Plain text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from fruit_core.evidence.passage import Passage, Source
from fruit_core.pages import limits
from fruit_core.pages.assemble import title_from_path
from fruit_core.pages.sentences import with_lead_ins
from fruit_core.pages.text import clean

Line = tuple[int, str]

BULLET = re.compile(r"(?:[-*•▪◦–]|\d{1,2}[.)]) ")
_RULE = re.compile(r"[-=_*~#]{3,}")
_KEYED = re.compile(r"[A-Z][\w ()/-]{0,30}: \S")
STOPPED = re.compile(r"[.!?:][\"'”’)\]]*$")
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|had)\b")
_JOINING = re.compile(r"(?:,|\b(?:the|an?|of|and|or|in|on|at|to|by|for|with|from|than|about))$")


def read_plain(path: str, text: str) -> Source:
    lines = list(enumerate(map(clean, re.split(r"\r\n?|\n", text)), 1))
    blocks = list(paragraphs(lines))
    titled = len(blocks) > 1 and is_heading(blocks[0])
    title = blocks[0][0][1].lstrip("# ") if titled else title_from_path(path)
    return Source(path=path, passages=prose_passages(blocks, path, title), title=title)


def prose_passages(
    blocks: Sequence[list[Line]], path: str, title: str, headings: tuple[str, ...] = ()
) -> list[Passage]:
    passages = []
    introduction = ""
    short = [is_heading(block) and not _KEYED.match(block[0][1]) for block in blocks]
    for number, block in enumerate(blocks):
        # Several short lines in a row are a list.
        alone = (
            number + 1 < len(blocks)
            and not short[number + 1]
            and not (number > 1 and short[number - 1])
        )
        if short[number] and (alone or block[0][1].lstrip("# ") == title):
            heading = block[0][1].lstrip("# ")
            headings = () if heading == title else (heading,)
            # A headline may state a fact too.
            if len(heading.split()) < 4:
                continue
        text = " ".join(line for _, line in block)
        ends = list(accumulate(len(line) + 1 for _, line in block))
        bullet = BULLET.match(text)
        skipped = bullet.end() if bullet else 0
        for span, lead_in in with_lead_ins(text := text[skipped:]):
            size = span.end - span.start
            limits.require(size, limits.PARAGRAPH_CHARACTERS, "characters in a sentence")
            if any(map(str.isalnum, sentence := span.of(text))):
                passages.append(
                    Passage(
                        text=sentence,
                        subject=title,
                        headings=() if headings == (sentence,) else headings,
                        lead_in=lead_in or (introduction if bullet else ""),
                        path=path,
                        line=block[bisect_right(ends, span.start + skipped)][0],
                    )
                )
        if passages and not bullet:
            introduction = passages[-1].text
    return passages


def paragraphs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Join the lines that wrapping parted. Other lines stand alone."""
    block: list[Line] = []
    widths = [len(line) for _, line in lines]
    for at, (number, line) in enumerate(lines):
        blank = not line or _RULE.fullmatch(line)
        if block and (
            blank or not _runs_on(block[-1][1], line, max(widths[max(0, at - 4) : at + 4]))
        ):
            yield block
            block = []
        if not blank:
            block.append((number, line))
    if block:
        yield block


def is_heading(block: Sequence[Line]) -> bool:
    line = block[0][1]
    return (
        len(block) == 1
        and len(line) <= 100
        and len(line.split()) <= 12
        and any(map(str.isalpha, line))
        and not line[0].islower()
        and line[-1] not in ",;"
        and line.count("(") == line.count(")")
        and not (STOPPED.search(line) or BULLET.match(line) or _VERB.search(line))
        and not re.search(r": .*\d", line)
    )


def _runs_on(before: str, line: str, width: int) -> bool:
    if BULLET.match(line) or _KEYED.match(line):
        return False
    if (line[0].islower() and not STOPPED.search(before)) or _JOINING.search(before):
        return True
    # A wrapped line ends only where the next word would not have fitted.
    full = len(before) + len(line.partition(" ")[0]) >= 0.85 * width
    return width <= 130 and full and (len(before) > 45 or not is_heading([(0, before)]))
