"""`fruit train`: make the aligner and the sentence EdiT5, and set their thresholds."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

_STEPS = ("aligner", "edit5", "thresholds")


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "train",
        help="train the models that the checker uses",
        description="Train the two adapters, then set their thresholds on held-out data. "
        "Run it again to go on from the last checkpoint.",
    )
    parser.add_argument(
        "--data", type=Path, required=True, metavar="DIR", help="the public data sets"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where the adapters go"
    )
    parser.add_argument("--only", choices=_STEPS, help="take one step, not all three")
    parser.add_argument("--examples", type=int, metavar="N", help="how many examples a step uses")
    parser.add_argument("--seed", type=int, default=0)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from fruit_core.training import thresholds
    from fruit_core.training.mixture import load_mixture
    from fruit_core.training.tasks import TASKS
    from fruit_core.training.trainer import train

    for step in [args.only] if args.only else _STEPS:

        def report(message: str, step: str = step) -> None:
            print(f"{step}: {message}", file=sys.stderr, flush=True)

        mixture = load_mixture(args.data, held_out=step == "thresholds")
        if step == "thresholds":
            examples = args.examples or thresholds.EXAMPLES
            thresholds.calibrate(
                mixture, args.out, examples=examples, seed=args.seed, report=report
            )
        else:
            task = replace(TASKS[step], examples=args.examples or TASKS[step].examples)
            train(task, mixture, args.out / step, seed=args.seed, report=report)
    return 0
