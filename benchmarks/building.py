"""Speed and memory of `fruit dataset build` and `fruit audit` on real dumps.

    python benchmarks/building.py --data DIR [--only speed|history|audit]

DIR holds wikipedia/enwiki-2014.xml.bz2, enwiki-2022.xml.bz2 and anarchism-history.xml.lzma.
Times are processor times of all processes, start-up included.
"""

import argparse
import contextlib
import json
import lzma
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from xml.sax.saxutils import escape

import psutil
from distributed import LocalCluster

from fruit_core.dataset.dumps import read_articles

WIKIPEDIA_ARTICLES, WIKIPEDIA_BYTES = 7_028_569, 24.05e9
"""From "Wikipedia:Size of Wikipedia": articles in July 2025, compressed bytes in October 2024."""
AUDIT_EVERY = 35


@dataclass
class Cost:
    seconds: float = 0
    own_seconds: float = 0
    own_megabytes: float = 0
    worker_megabytes: float = 0


def fruit(*arguments):
    command = [Path(sys.executable).with_name("fruit"), *arguments]
    before, cost = os.times(), Cost()
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            cost.own_seconds = sum(process.cpu_times()[:2])
            cost.own_megabytes = max(cost.own_megabytes, process.memory_info().rss / 1e6)
            workers = sum(child.memory_info().rss for child in process.children()) / 1e6
            cost.worker_megabytes = max(cost.worker_megabytes, workers)
        time.sleep(0.2)
    if process.returncode not in (0, 1):
        sys.exit(f"{command} failed")
    cost.seconds = sum(os.times()[2:4]) - sum(before[2:4])
    return cost


def memory(cost):
    return f"peak {cost.own_megabytes:.0f} MB, and {cost.worker_megabytes:.0f} MB in its worker"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def speed(wikipedia, scratch):
    old, new = (wikipedia / f"enwiki-{year}.xml.bz2" for year in (2014, 2022))
    cost = fruit("dataset", "build", old, new, "--out", scratch / "local", "--workers", 1)
    built = json.loads((scratch / "local" / "dataset.json").read_text())
    pages, examples = built["pages"]["new"], sum(built["examples"].values())
    print(f"leads: {examples} examples from {pages} pages in {cost.seconds:.0f} s")
    print(f"  {pages / cost.seconds:.1f} pages a second; {memory(cost)}")
    print(f"  the command's own process: {cost.own_seconds:.1f} s")
    for name, scale in (
        ("bytes", WIKIPEDIA_BYTES / new.stat().st_size),
        ("pages", WIKIPEDIA_ARTICLES / pages),
    ):
        print(
            f"  English Wikipedia, scaled by {name}: {cost.seconds * scale / 3600:.0f} core hours"
        )
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        options = ("--out", scratch / "cluster", "--scheduler", cluster.scheduler_address)
        fruit("dataset", "build", old, new, *options)
    is_same = contents(scratch / "local") == contents(scratch / "cluster")
    print(f"  on a scheduler with two workers: {'the same bytes' if is_same else 'DIFFERENT'}")


def history(wikipedia, scratch):
    whole, part = wikipedia / "anarchism-history.xml.lzma", scratch / "part.xml"
    with lzma.open(whole) as file:
        start = file.read(100_000_000)
    part.write_bytes(start[: start.rindex(b"<revision>")] + b"</page></mediawiki>")
    del start
    # Both dates lie in the first part, so only the amount that is read differs.
    for name, dump in (("its first 100 MB", part), ("all", whole)):
        options = ("--history", dump, "--out", scratch / name, "--all-sections", "--workers", 1)
        cost = fruit("dataset", "build", "2005-01-01", "2005-07-01", *options)
        print(f"history, {name}: {cost.seconds:.0f} s; {memory(cost)}")


def audit(wikipedia, scratch):
    articles = read_articles(wikipedia / "enwiki-2022.xml.bz2")
    sample = dict(islice(articles.items(), AUDIT_EVERY // 2, None, AUDIT_EVERY))
    pages = (
        f"<page><title>{escape(title)}</title><revision><text>{escape(text)}</text></revision></page>"
        for title, text in sample.items()
    )
    dump, report = scratch / "sample.xml", scratch / "report.json"
    dump.write_text(f"<mediawiki>{''.join(pages)}</mediawiki>", encoding="utf-8")
    options = ("--format", "json", "-o", report, "--work-dir", scratch, "--workers", 1)
    cost = fruit("audit", dump, *options)
    size, values = (
        sum(map(len, sample.values())),
        json.loads(report.read_text())["summary"]["values"],
    )
    print(f"audit: {len(sample)} pages, {size:,} characters, {values:,} values")
    print(
        f"  {cost.seconds:.0f} s, {len(sample) / cost.seconds:.3f} pages a second; {memory(cost)}"
    )


def main():
    parts = {part.__name__: part for part in (speed, history, audit)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    for name in [args.only] if args.only else parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](args.data / "wikipedia", Path(scratch))


if __name__ == "__main__":
    main()
