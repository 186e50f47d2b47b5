"""All the figures for a system's outputs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fruit_core.metrics.output import GROUPS, Measure, Output, Ratio
from fruit_core.metrics.summary import Figure, summarise


@dataclass(frozen=True, slots=True)
class Group:
    examples: int
    metrics: dict[str, Figure | None]


def evaluate(
    outputs: Iterable[Output], measures: Sequence[Measure], seed: int = 0
) -> dict[str, Group]:
    """Figures for `all`, and for each other group that has examples."""
    rows: dict[str, list[dict[str, Ratio]]] = {name: [] for name in ("all", *GROUPS)}
    for output in outputs:
        row = {name: ratio for measure in measures for name, ratio in measure(output).items()}
        for group in ("all", *output.groups):
            rows[group].append(row)
    return {name: Group(len(some), summarise(some, seed)) for name, some in rows.items() if some}
