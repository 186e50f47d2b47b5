"""References and predictions, paired by their order."""

from pathlib import Path
from typing import NamedTuple

from fruit_core.dataset.files import read_examples
from fruit_core.dataset.records import Record, read_records
from fruit_core.errors import FruitError
from fruit_core.metrics.output import Output, cited
from fruit_core.updates import Update, read_target


class _Texts(NamedTuple):
    id: str | None
    source: str | None
    text: str | None
    diff: str | None
    is_dated: bool


def read_outputs(references: Path, predictions: Path) -> list[Output]:
    examples = list(read_examples(references))
    answers = list(read_records(predictions, _prediction))
    if not examples:
        raise FruitError(f"{references}: it holds no examples")
    if len(examples) != len(answers):
        raise FruitError(
            f"{references} has {len(examples):,} examples, but {predictions} has "
            f"{len(answers):,} predictions; they are paired by their order"
        )
    outputs = []
    rows = zip(examples, read_records(references, _texts), answers, strict=True)
    for number, (example, own, answer) in enumerate(rows, 1):
        if own.id and answer.id and own.id != answer.id:
            raise FruitError(
                f"{predictions}, record {number}: it is for {answer.id}, but that reference "
                f"is {own.id}; they are paired by their order"
            )
        update = example.update
        steps = read_target(answer.diff or "", len(update.source), update.evidence)
        decoded = Update(source=update.source, evidence={}, steps=steps).updated
        periods = ("future", "conflict")[: 1 + example.conflict] if example.future else ("past",)
        # A file's own whole texts count as they are, as in the authors' script.
        source = " ".join(update.source) if own.source is None else own.source
        reference = update.updated if own.text is None else own.text
        prediction = decoded if answer.text is None else answer.text
        texts = [source, reference, prediction]
        if own.source is None:
            # Theirs have been through T5's tokenizer, which leaves single spaces.
            source, reference, prediction = (" ".join(text.split()) for text in texts)
        outputs.append(
            Output(
                update=update,
                source=source,
                reference=reference,
                prediction=prediction,
                cites=None if answer.diff is None else cited(steps),
                groups=periods if own.is_dated else (),
            )
        )
    return outputs


def _texts(record: Record, _: int) -> _Texts:
    source, text, diff = map(record.get, ("normalized_inputs", "normalized_targets", "targets"))
    if not all(isinstance(field, str | None) for field in (source, text, diff)):
        raise TypeError
    name = str(record["id"]) if "id" in record else None
    return _Texts(name, source, text, diff, "future" in record)


def _prediction(record: Record, number: int) -> _Texts:
    texts = _texts(record, number)
    if texts.text is None and texts.diff is None:
        raise FruitError("it has neither `normalized_targets` (a text) nor `targets` (a diff)")
    return texts
