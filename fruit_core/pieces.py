"""A sentence, table row or infobox field, as the piece of evidence that EdiT5 reads."""

from fruit_core.statement import Statement
from fruit_core.updates import Piece

LEAD = "INTRODUCTION"


def piece_of(statement: Statement) -> Piece:
    """A field is a row of one column. Captions are among the headings, which name the section."""
    section = " - ".join(statement.headings) or LEAD
    if not statement.cells:
        return Piece(statement.subject, section, statement.text)
    labels = [cell.label for cell in statement.cells]
    header = _columns("[HEADER]", labels) if any(labels) else []
    row = _columns("[ROW]", [cell.span.of(statement.text) for cell in statement.cells])
    return Piece(statement.subject, section, " ".join([*header, *row]))


def _columns(marker: str, contents: list[str]) -> list[str]:
    return [marker, *(f"[COL] {content}".rstrip() for content in contents)]
