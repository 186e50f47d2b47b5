"""What a file of examples holds."""

from collections import Counter
from collections.abc import Iterable

from fruit_core.dataset.edits import KINDS, kinds_of, support_of
from fruit_core.dataset.example import Example
from fruit_core.updates import Written

Stats = dict[str, int | float | None]


def stats_of(examples: Iterable[Example]) -> Stats:
    """Kinds count the examples that have one such edit or more."""
    sums: Counter[str] = Counter()
    titles = set()
    for example in examples:
        update = example.update
        # The authors' files list no kinds, and only the entities that are supported.
        kinds, supported, unsupported = (
            (kinds_of(update), *support_of(update))
            if example.unsupported is None or not example.kinds
            else (example.kinds, example.supported, example.unsupported)
        )
        titles.add(example.title or example.id)
        written = [step for step in update.steps if isinstance(step, Written)]
        sums.update(kinds or ["no_edit"])
        sums.update(
            examples=1,
            future=example.future,
            conflict=example.conflict,
            sentences=len(update.source),
            evidence=len(update.evidence),
            cited=len({number for step in written for number in step.cites}),
            supported=len(supported),
            added_entities=len(supported) + len(unsupported),
        )

    def ratio(part: str, whole: str) -> float | None:
        return round(sums[part] / sums[whole], 3) if sums[whole] else None

    return {
        "examples": sums["examples"],
        "pages": len(titles),
        **{key: int(sums[key]) for key in ("future", "conflict", "no_edit", *KINDS)},
        **{f"mean_{key}": ratio(key, "examples") for key in ("sentences", "evidence", "cited")},
        "added_entities": sums["added_entities"],
        "supported_share": ratio("supported", "added_entities"),
    }
