"""`fruit eval`: measure updated texts against references."""

import argparse
import json
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fruit_core.commands.columns import columns
from fruit_core.metrics.catalogue import METRICS

if TYPE_CHECKING:
    from fruit_core.metrics.evaluate import Group
    from fruit_core.metrics.summary import Figure

# Each is an option, and a module of `fruit_core.metrics`.
_ON_REQUEST = {
    "bertscore": "BERTScore of the written sentences",
    "entailment": "the share of written sentences that source and evidence entail",
    "questions": "ask about the written sentences, and answer from source and evidence",
}


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "eval",
        help="measure updated texts against references",
        description="Measure UpdateROUGE and faithfulness, with 95% bootstrap intervals. "
        "The two files are paired by their order.",
    )
    parser.add_argument("references", type=Path, metavar="REFERENCES", help="a data set's file")
    parser.add_argument(
        "predictions",
        type=Path,
        metavar="PREDICTIONS",
        help="JSON lines with `normalized_targets` (the whole text), `targets` (a diff) or both",
    )
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument("--seed", type=int, default=0, help="of the bootstrap")
    slow = parser.add_argument_group("metrics that download and run a model")
    for name, purpose in _ON_REQUEST.items():
        slow.add_argument(f"--{name}", action="store_true", help=purpose)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from fruit_core.metrics import wording
    from fruit_core.metrics.evaluate import evaluate
    from fruit_core.metrics.files import read_outputs

    outputs = read_outputs(args.references, args.predictions)
    wanted = [import_module(f"fruit_core.metrics.{n}") for n in _ON_REQUEST if getattr(args, n)]
    measures = [wording.measure, *(module.load_measure() for module in wanted)]
    watched = tqdm(outputs, unit=" examples", disable=None, leave=False)
    groups = evaluate(watched, measures, abs(args.seed))
    notes = {name: note for name in groups["all"].metrics if (note := METRICS[name].approximation)}
    if args.format == "json":
        figures = {name: asdict(group) for name, group in groups.items()}
        print(json.dumps({**figures, "approximations": notes}, indent=2))
    else:
        print(f"{_table(groups)}\n\nIn brackets: 95% bootstrap intervals. -: nothing to count.")
        print("* Our approximation, not comparable with published figures:")
        print("\n".join(f"  - {note}" for note in dict.fromkeys(notes.values())))
    return 0


def _table(groups: dict[str, "Group"]) -> str:
    if any(groups[name].examples == groups["all"].examples for name in groups.keys() - {"all"}):
        groups = {name: group for name, group in groups.items() if name != "all"}
    rows = [["", *groups], ["Examples", *(f"{group.examples:,}" for group in groups.values())]]
    for name in next(iter(groups.values())).metrics:
        title = METRICS[name].title + " *" * bool(METRICS[name].approximation)
        rows.append([title, *(_cell(group.metrics[name]) for group in groups.values())])
    return columns(rows)


def _cell(figure: "Figure | None") -> str:
    if not figure:
        return "-"
    interval = f"({figure.low:.2f}, {figure.high:.2f})"
    return f"{figure.value:.2f} {interval:>16}"
