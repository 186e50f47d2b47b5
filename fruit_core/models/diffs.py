"""The text that the sentence EdiT5 reads and writes.

input:  [0] (Subject) The sentence. [CONTEXT] (0) A passage. (1) Another.
target: (1) old value = new value       or      [0], which copies the sentence
"""

import re
from collections.abc import Sequence

from fruit_core.models.encoding import context
from fruit_core.question import Candidate, Question
from fruit_core.statement import Statement
from fruit_core.values.value import Value

COPY = "[0]"
_MAX_CHARACTERS = 600
_MARKER = re.compile(r"[\[(](\d|CONTEXT)[\])]|<(/s|pad|extra_id_\d+)>")


def diff_input(question: Question, shown: Sequence[int]) -> str:
    """`shown` picks the passages."""
    passages = [question.passages[number] for number in shown]
    parts = [
        f"({n}) {_plain(passage, passages[n - 1] if n else None)}"
        for n, passage in enumerate(passages)
    ]
    return " ".join([COPY, _plain(question.sentence, None), "[CONTEXT]", *parts])


def diff_target(value: Value, candidate: Candidate, shown: Sequence[int]) -> str:
    return f"({shown.index(candidate.passage)}) {value.text} = {candidate.value.text}"


def _plain(statement: Statement, previous: Statement | None) -> str:
    """Users' text cannot pass for one of our markers."""
    text = f"{context(statement, previous)} {statement.text[:_MAX_CHARACTERS]}".strip()
    return _MARKER.sub(r"\1\2", text)
