"""The loss plot."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from fruit_core.project.writing import replacing

PLOT = "loss.png"


def plot_losses(losses: Sequence[tuple[int, float]], out: Path) -> None:
    figure = Figure(figsize=(6.4, 3.6), layout="tight")
    axes = figure.add_subplot(xlabel="Examples seen", ylabel="Training loss of an example")
    axes.plot([seen for seen, _ in losses], [loss for _, loss in losses], marker=".")
    axes.set(xlim=(0, None), ylim=(0, None))
    with replacing(out / PLOT) as file:
        figure.savefig(file, format="png")
