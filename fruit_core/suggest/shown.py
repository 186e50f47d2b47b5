"""Text as the paragraph model sees it, in training and in use, and the way back."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from fruit_core.pieces import LEAD
from fruit_core.updates import Piece, Update, Written

_WITHOUT_A_BASE = str.maketrans(
    dict(zip("łŁøØđĐðÐıħĦ", "lLoOdDdDihH", strict=True))
    | {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"}
)
_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")
_NOISE = re.compile(rf"^{LEAD}\b|(?:- )?\bTable-\d+-\d+|''+")
_EMPTY_CELLS = ("", "-", "–", "—")


def without_noise(text: str) -> str:
    """FRUIT's files name the lead, number the tables and keep wikitext's emphasis."""
    return " ".join(_NOISE.sub("", text).split())


def spellable(text: str) -> str:
    """T5 has no token for most accented letters, so none is shown."""

    def plain(word: re.Match[str]) -> str:
        letters = unicodedata.normalize("NFD", word[0].translate(_WITHOUT_A_BASE))
        return re.sub("[\u0300-\u036f]", "", letters)

    return _WORD.sub(plain, without_noise(text))


def respelled(text: str, originals: Iterable[str]) -> str:
    """Give each word the spelling that it has in the first of the originals to hold it.

    T5 also bends a rare name towards a common one, "Brenn" to "Brennan".
    """
    spellings: dict[str, str] = {}
    for original in originals:
        for word in _WORD.findall(original):
            spellings.setdefault(spellable(word), word)

    def original_of(word: re.Match[str]) -> str:
        is_name = word[0].istitle() and word.start() and word[0] not in spellings
        close = get_close_matches(word[0], spellings, n=2, cutoff=0.8) if is_name else []
        return spellings.get(close[0] if len(close) == 1 else word[0], word[0])

    return _WORD.sub(original_of, text)


def shown_piece(piece: Piece) -> Piece:
    text = spellable(f"{piece.section} {piece.text}".strip())
    return Piece(spellable(piece.title), "", _without_empty_cells(text))


def shown(update: Update) -> Update:
    return Update(
        source=tuple(map(spellable, update.source)),
        evidence={number: shown_piece(piece) for number, piece in update.evidence.items()},
        steps=tuple(
            replace(step, text=spellable(step.text)) if isinstance(step, Written) else step
            for step in update.steps
        ),
    )


def read_row(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What stands before a row, and its labels and cells. Prose has no cells."""
    before, _, row = text.partition("[ROW]")
    section, _, header = before.partition("[HEADER]")
    labels, cells = ([cell.strip() for cell in part.split("[COL]")[1:]] for part in (header, row))
    labels = labels if len(labels) == len(cells) else [""] * len(cells)
    return section.strip(), list(zip(labels, cells, strict=True))


def _without_empty_cells(text: str) -> str:
    section, pairs = read_row(text)
    if not any(label for label, _ in pairs):
        return text
    kept = dict.fromkeys(pair for pair in pairs if pair[1] not in _EMPTY_CELLS)
    parts = [section, "[HEADER]", *(f"[COL] {label}" for label, _ in kept)]
    return " ".join(" ".join([*parts, "[ROW]", *(f"[COL] {cell}" for _, cell in kept)]).split())
