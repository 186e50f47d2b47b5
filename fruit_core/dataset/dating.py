"""When an update's facts became known."""

from collections.abc import Iterator, Mapping, Sequence

from fruit_core.dataset.changes import Change
from fruit_core.evidence.passage import Passage
from fruit_core.statement import Statement
from fruit_core.values.find import find_values
from fruit_core.values.value import Date


def date_of(cited: Mapping[Change, Sequence[Passage]], source: Sequence[str], saved: str) -> str:
    """The latest new date that the edits or their evidence state, else that of their citations.

    Dates after the page was `saved` are forecasts, and count for nothing.
    """
    old = {day for sentence in source for day in _days(Statement(text=sentence))}
    passages = [it for change, found in cited.items() for it in (change.new, *found) if it]
    stated = {day for passage in passages for day in _days(passage)} - old
    published = {day for passage in passages for day in _days(Statement(text=passage.date))}
    for days in (stated, published):
        if known := [day for day in days if not saved or day <= saved]:
            return max(known)
    return ""


def _days(statement: Statement) -> Iterator[str]:
    """With the precision that each has. The header of a column often dates its cells."""
    labels = (Statement(text=cell.label) for cell in statement.cells)
    for value in (value for each in (statement, *labels) for value in find_values(each)):
        if isinstance(value, Date) and value.year and value.year > 0:
            month = f"-{value.month:02}" if value.month else ""
            day = f"-{value.day:02}" if value.month and value.day else ""
            yield f"{value.year:04}{month}{day}"
