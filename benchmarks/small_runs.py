"""Small runs of equal budget: T5 against EdiT5, and synthetic errors against real ones.

python benchmarks/small_runs.py --dataset DIR --corrupt DIR --data DIR --out DIR --minutes 20

It prints each `fruit` command as it runs it, and then the table. Run it again to go on.
"""

import argparse
import contextlib
import io
import json
import shlex
import sys
from pathlib import Path
from random import Random

from fruit_core.commands.main import main as fruit_main
from fruit_core.dataset.files import read_examples, write_examples
from fruit_core.models.adapter import read_card

T5 = ["--base", "google/flan-t5-small", "--input-tokens", 512, "--batch-tokens", 400]
T5 += ["--learning-rate", 0.002]
ENCODER = ["--base", "cross-encoder/ms-marco-MiniLM-L6-v2", "--all-weights", "--input-tokens", 256]
ENCODER += ["--learning-rate", 0.0001]
UPDATERS = {"edit5": ["edit5"], "masked": ["edit5", "--mask-unsupported"], "t5": ["t5"]}
SYSTEMS = {
    "Copy the source": (None, ["--baseline", "copy"]),
    "Append the evidence": (None, ["--baseline", "append"]),
    "Plain T5": ("t5", []),
    "EdiT5": ("edit5", []),
    "EdiT5, 4 beams": ("edit5", ["--beams", 4]),
    "EdiT5, 4 beams reranked": ("edit5", ["--rerank", 4]),
    "EdiT5, masked": ("masked", []),
    "EdiT5, masked, 4 beams reranked": ("masked", ["--rerank", 4]),
    "EdiT5, sampled": ("edit5", ["--top-p", 0.9]),
    "EdiT5, masked, sampled": ("masked", ["--top-p", 0.9]),
}
METRICS = {
    "update_rouge1": "UpdateROUGE-1",
    "added_words_f1": "Added words F1",
    "unsupported_entity_tokens": "Unsupported entity tokens",
}


def fruit(*arguments):
    """In this process, because importing torch for each command would take minutes in all."""
    words = list(map(str, arguments))
    print(f"$ fruit {shlex.join(words)}", file=sys.stderr, flush=True)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        if status := fruit_main(words):
            sys.exit(status)
    return printed.getvalue()


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def updates(args):
    test = args.out / "test.jsonl"
    # Examples that need no edit have no date, so they would lift only the past's scores.
    files = (args.dataset / f"test-{part}.jsonl" for part in ("past", "future"))
    parts = [[example for example in read_examples(file) if example.kinds] for file in files]
    write_examples(test, (e for p in parts for e in Random(0).sample(p, min(args.limit, len(p)))))
    for name, kind in UPDATERS.items():
        places = ["--data", args.dataset, "--out", args.out / name]
        fruit("train", *kind, *places, *T5, "--minutes", args.minutes)
    yield row("System", "Examples seen", *(f"{it}, past / future" for it in METRICS.values()))
    yield row(*["---"] * (2 + len(METRICS)))
    for title, (model, options) in SYSTEMS.items():
        written = args.out / f"{title.replace(',', '').replace(' ', '-').lower()}.jsonl"
        if model:
            longest = 256 if model == "t5" else 128
            options = [*options, "--model", args.out / model, "--max-tokens", longest]
        if not written.exists():
            fruit("predict", test, "--out", written, *options)
        groups = json.loads(fruit("eval", test, written, "--format", "json"))
        cells = (
            " / ".join(f"{groups[it]['metrics'][name]['value']:.1f}" for it in ("past", "future"))
            for name in METRICS
        )
        yield row(title, f"{read_card(args.out / model).examples:,}" if model else "", *cells)


def factuality(args):
    errors = {
        "real": [args.data],
        "synthetic": [args.corrupt / "entity.jsonl", args.corrupt / "generation.jsonl"],
    }
    corpora = {"test": "Synthetic", "vitaminc-real": "VitaminC", "ragtruth": "RAGTruth"}
    corpora |= {"sports": "Sports", "wice": "WiCE"}
    yield row("Model", "Errors", *corpora.values())
    yield row(*["---"] * (2 + len(corpora)))
    for name, paths in errors.items():
        for level in ("sentence", "word"):
            model, kept = args.out / f"{level}-{name}", args.out / f"{level}-{name}.json"
            if not kept.exists():
                data = [word for path in paths for word in ("--data", path)]
                options = [*data, "--out", model, *ENCODER, "--examples", args.claims]
                fruit("train", f"{level}-factuality", *options)
                scores = {}
                for claims in (args.corrupt / "test.jsonl", args.data):
                    options = ["--model", model, "--out", model / f"{claims.stem}.jsonl"]
                    scores |= json.loads(fruit("predict", claims, *options, "--limit", args.judged))
                kept.write_text(json.dumps(scores, indent=2))
            scores = json.loads(kept.read_text())
            shown = ["roc_auc", "word_roc_auc"] if level == "word" else ["roc_auc"]
            figures = ([scores[corpus][key] for key in shown] for corpus in corpora)
            cells = (" / ".join("-" if x is None else f"{x:.0f}" for x in it) for it in figures)
            yield row(level.capitalize(), name, *cells)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--dataset", type=Path, required=True, help="from `fruit dataset build`")
    add("--corrupt", type=Path, required=True, help="entity.jsonl, generation.jsonl and test.jsonl")
    add("--data", type=Path, required=True, help="the public data sets")
    add("--out", type=Path, required=True)
    add("--minutes", type=float, default=20, help="the budget of each T5")
    add("--claims", type=int, default=10_000, help="the budget of each factuality model")
    add("--limit", type=int, default=200, help="how many past and how many future examples to test")
    add("--judged", type=int, default=1000, help="how many claims of each corpus to test")
    add("--only", choices=("updates", "factuality"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for part in (updates, factuality):
        if args.only in (None, part.__name__):
            for line in [*part(args), ""]:
                print(line)


if __name__ == "__main__":
    main()
