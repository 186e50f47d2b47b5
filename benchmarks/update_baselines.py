"""What FRUIT's metrics give to systems that update nothing, and to the references themselves.

python benchmarks/update_baselines.py REFERENCES
"""

import argparse
import re
import tempfile
from pathlib import Path

from fruit_core.commands.columns import columns
from fruit_core.dataset.files import read_examples
from fruit_core.dataset.records import write_records
from fruit_core.metrics import wording
from fruit_core.metrics.catalogue import METRICS
from fruit_core.metrics.evaluate import evaluate
from fruit_core.metrics.files import read_outputs
from fruit_core.updates import piece_text

SHOWN = ("update_rouge1", "added_words_f1", "entity_precision", "unsupported_entity_tokens")


def appended(update):
    evidence = " ".join(map(piece_text, update.evidence.values()))
    return " ".join([*update.source, re.sub(r"\[[A-Z]+\]", "", evidence)])


SYSTEMS = {
    "Copy the source": lambda update: " ".join(update.source),
    "Append the evidence": appended,
    "Add a junk word before each full stop": lambda u: " ".join(u.source).replace(".", " blorp."),
    "The references": lambda update: update.updated,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("references", type=Path)
    references = parser.parse_args().references
    updates = [example.update for example in read_examples(references)]
    rows = [["", *(METRICS[name].title for name in SHOWN)]]
    with tempfile.TemporaryDirectory() as folder:
        predictions = Path(folder, "predictions.jsonl")
        for system, write in SYSTEMS.items():
            write_records(predictions, ({"normalized_targets": write(u)} for u in updates))
            outputs = read_outputs(references, predictions)
            figures = evaluate(outputs, [wording.measure])["all"].metrics
            rows.append(
                [system, *(f"{f.value:.2f}" if f else "-" for f in map(figures.get, SHOWN))]
            )
    print(columns(rows))


if __name__ == "__main__":
    main()
