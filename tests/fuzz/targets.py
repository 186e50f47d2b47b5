"""What must hold for any text. `run.py` fuzzes these, and `test_findings.py` keeps its finds."""

from contextlib import suppress
from itertools import pairwise

from fruit_core.errors import FruitError
from fruit_core.fixes.restyle import restyle
from fruit_core.span import Span, apply_edits
from fruit_core.statement import Statement, lay_out
from fruit_core.updates import Update, Written, read_input, read_target, write_target
from fruit_core.values.compare import agree, comparable
from fruit_core.values.find import find_values


def values(text):
    """Values lie where they say, compare without failing, and take each other's style."""
    line = " ".join(text.split())
    row, cells = lay_out([("Value", line)])
    prose, table = Statement(text=line), Statement(text=row, cells=cells, form="row")
    found = [(value, where) for where in (prose, table) for value in find_values(where)[:4]]
    for value, where in found:
        assert Span(0, len(where.text)).contains(value.span)
        assert value.span.of(where.text) == value.text != ""
    for (a, ours), (b, theirs) in pairwise(found):
        assert comparable(a, b) == comparable(b, a)
        if not agree(a, b) and comparable(a, b):
            apply_edits(ours.text, restyle(a, b, ours, theirs).edits)


def diffs(text):
    """Any output of a model decodes, names only what exists, and survives being written again."""
    steps = read_target(text, 3, {0, 2})
    for step in steps:
        assert (step.text and {*step.cites} <= {0, 2}) if isinstance(step, Written) else step < 3
    again = read_target(write_target(steps), 3, {0, 2})
    texts = [
        Update(source=("A.", "B.", "C."), evidence={}, steps=s).updated for s in (steps, again)
    ]
    assert texts[0].split() == texts[1].split()
    with suppress(FruitError):
        read_input(text)


WORDS = {
    "values": [
        *"1 0 9 2021 1,250 0.5 1.2.3 000 ½ ² ٣ e9 $ € % ° - – − / : , . ( ) ' \"".split(),
        *"km mi °F °C".split(),
        *("9" * 30, "0" * 30, ",000" * 10, "1" * 4400, "thouſand", "MİLLİON", "sıx", "\u212a"),
        *"million bn thousand twenty one first 3rd dozen half about over between and to of".split(),
        *"May Sept BC 1990s Ana Ruiz President The v St.".split(),
    ],
    "diffs": "[0] [2] [7] (0) (1) (2) (2012) [CONTEXT] [EDIT] [ ] ( ) . A ٣ ²".split(),
}
