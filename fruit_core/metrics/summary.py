"""Figures for a set of examples, with bootstrap intervals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from fruit_core.metrics.catalogue import METRICS
from fruit_core.metrics.output import Ratio

RESAMPLES = 1000


@dataclass(frozen=True, slots=True)
class Figure:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


def summarise(rows: Sequence[Mapping[str, Ratio]], seed: int = 0) -> dict[str, Figure | None]:
    """Examples are what is resampled. A metric with nothing to count has no figure."""
    names = [name for name in METRICS if name in rows[0]]
    ratios = np.array([[row[name] for name in names] for row in rows], dtype=float)
    rng = np.random.default_rng(seed)
    sums = np.array([rng.choice(ratios, len(rows)).sum(axis=0) for _ in range(RESAMPLES)])
    figures: dict[str, Figure | None] = dict.fromkeys(names)
    for column, name in enumerate(names):
        part, whole = ratios[:, column].sum(axis=0)
        if whole:
            parts, wholes = sums[sums[:, column, 1] > 0, column].T
            low, high = np.percentile(parts / wholes, [2.5, 97.5])
            scale = METRICS[name].scale
            figures[name] = Figure(*(round(float(x * scale), 2) for x in (part / whole, low, high)))
    return figures
