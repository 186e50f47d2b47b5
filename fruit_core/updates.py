"""FRUIT's task, and the text in which EdiT5 reads and writes it.

input:  [0] First sentence. [1] Second. [CONTEXT] (0) Page_title Section Text.
target: [0] (0) A rewritten or new sentence.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

CONTEXT = "[CONTEXT]"
_LOOKS_LIKE_A_MARKER = re.compile(r"([\[(])(\d{1,3}|CONTEXT|EDIT|DELETION|ADDITION)([\])])")
_SPACED = re.compile(r"([\[(]) (\d{1,3}|CONTEXT|EDIT|DELETION|ADDITION) ([\])])")
_MARKER = re.compile(r"(?<!\S)(?:\[(\d{1,3})\]|\((\d{1,3})\))(?!\S)")
_SENTENCE = re.compile(r"(?<!\S)\[(\d{1,3})\](?!\S)")
_PIECE = re.compile(r"(?<!\S)\((\d{1,3})\)(?= [^\s\[])")
_ENDS_A_SENTENCE = re.compile(r"(^|[.!?:]['\"”’)\]]*)\s*$")


@dataclass(frozen=True, slots=True)
class Piece:
    """One piece of evidence: a sentence, or a row as `[HEADER] [COL] h [ROW] [COL] v`."""

    title: str
    section: str
    text: str


@dataclass(frozen=True, slots=True)
class Written:
    """A new or rewritten sentence, with the numbers of the evidence that it rests on."""

    text: str
    cites: tuple[int, ...] = ()


Step = int | Written
"""A number copies that sentence of the source. A sentence that no step copies is deleted."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Update:
    """An old text, evidence by its number, and the steps that give the new text."""

    source: tuple[str, ...]
    evidence: Mapping[int, Piece]
    steps: tuple[Step, ...] = ()

    @property
    def updated(self) -> str:
        return " ".join(self.source[s] if isinstance(s, int) else s.text for s in self.steps)


def ends_a_sentence(text: str) -> bool:
    """Only after such a text is `(1)` read as a reference to evidence."""
    return bool(_ENDS_A_SENTENCE.search(text.rstrip()[-20:]))


def escaped(text: str) -> str:
    """A real `[1]` or `(2)` gets spaces inside, so that it cannot pass for a marker."""
    return _LOOKS_LIKE_A_MARKER.sub(r"\1 \2 \3", text)


def unescaped(text: str) -> str:
    return _SPACED.sub(r"\1\2\3", text)


def piece_text(piece: Piece) -> str:
    return escaped(
        " ".join(filter(None, [piece.title.replace(" ", "_"), piece.section, piece.text]))
    )


def write_input(update: Update) -> str:
    sentences = (f"[{n}] {escaped(sentence)}" for n, sentence in enumerate(update.source))
    pieces = (f"({n}) {piece_text(piece)}" for n, piece in update.evidence.items())
    return " ".join([*sentences, CONTEXT, *pieces])


def read_input(text: str) -> Update:
    """Nothing shows where a piece's section ends, so it stays in the piece's text."""
    source, _, context = text.partition(CONTEXT)
    markers: list[re.Match[str]] = []
    for marker in _SENTENCE.finditer(source):
        if int(marker[1]) == len(markers):
            markers.append(marker)
    sentences = _between(source, markers) or ([source.strip()] if source.strip() else [])
    markers = _rising(list(_PIECE.finditer(context)))
    evidence = {}
    for marker, piece in zip(markers, _between(context, markers), strict=True):
        title, _, rest = unescaped(piece).partition(" ")
        evidence[int(marker[1])] = Piece(title.replace("_", " "), "", rest)
    return Update(source=tuple(map(unescaped, sentences)), evidence=evidence)


def _between(text: str, markers: Sequence[re.Match[str]]) -> list[str]:
    ends = [*(marker.start() for marker in markers), len(text)][1:]
    return [text[marker.end() : end].strip() for marker, end in zip(markers, ends, strict=True)]


def _rising(markers: Sequence[re.Match[str]]) -> list[re.Match[str]]:
    """The longest series of rising numbers. The authors' files do not escape a real `(43)`."""
    best: list[list[re.Match[str]]] = []
    for marker in markers:
        number = int(marker[1])
        at = bisect_left(best, number, key=lambda series: int(series[-1][1]))
        if at == len(best) or number < int(best[at][-1][1]):
            best[at : at + 1] = [[*(best[at - 1] if at else []), marker]]
    return best[-1] if best else []


def write_target(steps: Sequence[Step]) -> str:
    parts: list[str] = []
    for step in steps:
        if isinstance(step, int):
            parts.append(f"[{step}]")
        else:
            parts += [*(f"({n})" for n in step.cites), escaped(step.text)]
    return " ".join(parts)


def read_target(target: str, sentences: int, evidence: Collection[int]) -> tuple[Step, ...]:
    """Any text can be read. A number that names no sentence or evidence stays text."""
    steps: list[Step] = []
    cites: list[int] = []
    start = 0

    def close(end: int) -> None:
        if text := target[start:end].strip():
            steps.append(Written(unescaped(text), tuple(dict.fromkeys(cites))))
            cites.clear()

    for marker in _MARKER.finditer(target):
        copied, cited = marker.groups()
        if copied and int(copied) < sentences:
            close(marker.start())
            cites.clear()
            steps.append(int(copied))
        elif cited and int(cited) in evidence and ends_a_sentence(target[start : marker.start()]):
            close(marker.start())
            cites.append(int(cited))
        else:
            continue
        start = marker.end()
    close(len(target))
    return tuple(steps)


def fitted(update: Update, limit: int, count: Callable[[str], int]) -> Update:
    """Skip evidence that would take the input past `limit` tokens. The rest keeps its numbers."""
    room = limit - count(write_input(Update(source=update.source, evidence={})))
    kept = {}
    for number, piece in update.evidence.items():
        if (size := count(f"({number}) {piece_text(piece)}")) <= room:
            kept[number], room = piece, room - size
    steps = tuple(
        s if isinstance(s, int) else Written(s.text, tuple(n for n in s.cites if n in kept))
        for s in update.steps
    )
    return Update(source=update.source, evidence=kept, steps=steps)
