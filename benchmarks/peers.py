"""The whole check against two peers, on the same sentences and threads.

    python benchmarks/peers.py [--data DIR] [--sentences N]

Half of the sentences are stale. With --data they are VitaminC's, each with its evidence among five
unrelated notes, and FeTaQA's with their tables, from pages held out of training. Without it they
are invented. Our time is that of `fruit-lsp --check --no-cache`, start-up and retrieval included.
The peers are handed the passages that we retrieve, and their loading is not counted.
"""

import argparse
import csv
import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import torch
import transformers

from fruit_core.evidence.passage import Evidence
from fruit_core.evidence.read import read_source
from fruit_core.models.adapter import SHIPPED, read_card
from fruit_core.models.base import base_folder
from fruit_core.models.encoding import context
from fruit_core.models.load import load_models
from fruit_core.pages.parse import parse_page
from fruit_core.retrieve.index import Index
from fruit_core.retrieve.rank import retrieve
from fruit_core.training import corpora
from fruit_core.training.example import is_held_out
from fruit_core.training.invented import invent
from fruit_core.training.real import corrupted
from fruit_core.training.revisions import replaced_values
from fruit_core.training.swaps import StandIns

BATCH = 16
REWRITTEN = 20
"""flan-t5-base is slow, so its rate is taken from this many sentences, evenly spread."""


def invented(count, rng):
    for _ in range(count):
        question = invent(rng).question
        yield (
            "",
            question.sentence.text,
            "notes.txt",
            "\n\n".join(p.text for p in question.passages),
        )


def public(data, count, rng):
    records = corpora.read_records(data / "vitaminc-real.jsonl.gz")
    revisions = [r for r in records if is_held_out(r["page"]) and replaced_values(r)]
    tables = [
        r
        for r in corpora.read_records(data / "fetaqa.jsonl.gz")
        if is_held_out(r["table_page_title"])
    ]
    for n in range(count // 2):
        record = rng.choice(revisions)
        notes = [r["evidence"] for r in (record, *rng.sample(records, 5))]
        yield (
            record["page"],
            record["old" if n % 2 else "new"],
            "notes.txt",
            "\n\n".join(sorted(notes)),
        )
        record = rng.choice(tables)
        case, table = next(corpora.fetaqa(record)), io.StringIO()
        stale = corrupted(case, StandIns([]), rng) if n % 2 else None
        csv.writer(table).writerows(record["table_array"])
        sentence = stale.question.sentence if stale else case.sentence
        name = record["table_page_title"].replace("/", " ")
        yield sentence.subject, sentence.text, f"{name}.csv", table.getvalue()


def lay_out(cases, root):
    """Write the pages, and return each sentence with its retrieved evidence."""
    pairs = []
    for n, (title, text, name, evidence) in enumerate(cases):
        (root / f"{n}/page.evidence").mkdir(parents=True)
        source = f"# {title}\n\n{text}\n" if title else f"{text}\n"
        (root / f"{n}/page.md").write_text(source, encoding="utf-8")
        (root / f"{n}/page.evidence" / name).write_text(evidence, encoding="utf-8")
        index = Index([Evidence(read_source(name, evidence.encode()), "complete")])
        for sentence in parse_page(source, "page.md").sentences:
            passages = [hit.passage for hit in retrieve(sentence, index)]
            before = [None, *passages]
            shown = " ".join(
                f"{context(p, q)} {p.text}" for p, q in zip(passages, before, strict=False)
            )
            pairs.append((shown, f"{context(sentence)} {sentence.text}"))
    return pairs


def ours(root):
    command = [
        Path(sys.executable).with_name("fruit-lsp"),
        "--check",
        ".",
        "--no-cache",
        "--format",
        "json",
    ]
    began = time.perf_counter()
    run = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    if run.returncode not in (0, 1):
        sys.exit(run.stderr)
    return time.perf_counter() - began


def load(kind, adapter):
    base = base_folder(read_card(SHIPPED / adapter))
    return transformers.AutoTokenizer.from_pretrained(base), kind.from_pretrained(
        base, dtype=torch.float32
    ).eval()


def entailment(pairs):
    tokenizer, model = load(transformers.AutoModelForSequenceClassification, "aligner")
    pairs = sorted(pairs, key=lambda pair: len(pair[0]) + len(pair[1]))
    began = time.perf_counter()
    for first in range(0, len(pairs), BATCH):
        evidence, sentences = map(list, zip(*pairs[first : first + BATCH], strict=True))
        model(**tokenizer(evidence, sentences, padding=True, truncation=True, return_tensors="pt"))
    return time.perf_counter() - began


def rewriting(pairs):
    """It is held to the sentence's own length: untrained, it would often stop after a word."""
    tokenizer, model = load(transformers.AutoModelForSeq2SeqLM, "edit5")
    sample = pairs[:: max(1, len(pairs) // REWRITTEN) | 1]
    began = time.perf_counter()
    for evidence, sentence in sample:
        prompt = f"Evidence: {evidence}\nCorrect this sentence by the evidence: {sentence}"
        length = len(tokenizer(sentence).input_ids)
        model.generate(
            **tokenizer(prompt, return_tensors="pt"), min_new_tokens=length, max_new_tokens=length
        )
    return (time.perf_counter() - began) * len(pairs) / len(sample)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--data", type=Path, metavar="DIR")
    parser.add_argument("--sentences", type=int, default=400, metavar="N")
    args = parser.parse_args()
    threads = min(len(os.sched_getaffinity(0)), 4)
    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    load_models().warm()
    rng = Random(0)
    cases = public(args.data, args.sentences, rng) if args.data else invented(args.sentences, rng)
    with tempfile.TemporaryDirectory() as scratch:
        pairs = lay_out(cases, Path(scratch))
        seconds = ours(scratch)
    print(f"{len(pairs)} sentences, {threads} threads")
    print(f"{'fruit-lsp --check':40} {seconds / len(pairs) * 1000:6.0f} ms a sentence")
    for name, peer in (
        ("DeBERTa-v3-base entailment, batched", entailment),
        ("flan-t5-base, generate", rewriting),
    ):
        theirs = peer(pairs)
        each, ratio = theirs / len(pairs) * 1000, theirs / seconds
        print(f"{name:40} {each:6.0f} ms a sentence; we are {ratio:.1f} times as fast", flush=True)


if __name__ == "__main__":
    main()
