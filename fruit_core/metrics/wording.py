"""The metrics that need no model."""

import re
from collections import Counter
from collections.abc import Iterable

from rouge_score.rouge_scorer import RougeScorer

from fruit_core.metrics.output import Output, Ratio, cited, written_sentences
from fruit_core.span import Span
from fruit_core.support import entity_tokens, folded, grounds_of, unsupported_entity_tokens, words

_ROUGE = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=False)


def measure(output: Output) -> dict[str, Ratio]:
    return _rouge(output) | _added_words(output) | _entities(output) | _references(output)


def additions(source: str, text: str) -> str:
    """What UpdateROUGE takes for the update. A chunk is looked up with its leading space."""
    chunks = re.findall(r"[^.]+\.?", text)
    return " ".join(chunk.strip() for chunk in chunks if chunk not in source).strip()


def f1(expected: Counter[str], given: Counter[str]) -> float:
    """Two empty sides agree."""
    size = expected.total() + given.total()
    return 2 * (expected & given).total() / size if size else 1.0


def counted(text: str, spans: Iterable[Span]) -> Counter[str]:
    return Counter(folded(span.of(text)) for span in spans)


def _rouge(output: Output) -> dict[str, Ratio]:
    updates = [additions(output.source, text) for text in (output.reference, output.prediction)]
    return {
        f"update_{name}": Ratio(score.fmeasure if any(updates) else 1.0)
        for name, score in _ROUGE.score(*updates).items()
    } | {
        name: Ratio(score.fmeasure)
        for name, score in _ROUGE.score(output.reference, output.prediction).items()
    }


def _added_words(output: Output) -> dict[str, Ratio]:
    old, expected, given = (
        counted(text, words(text)) for text in (output.source, output.reference, output.prediction)
    )
    return {"added_words_f1": Ratio(f1(expected - old, given - old))}


def _entities(output: Output) -> dict[str, Ratio]:
    expected, given = Counter[str](), Counter[str]()
    known, unsupported = grounds_of(output.update), 0
    for sentence in written_sentences(output.source, output.reference):
        expected += counted(sentence, entity_tokens(sentence))
    for sentence in written_sentences(output.source, output.prediction):
        given += counted(sentence, entity_tokens(sentence))
        unsupported += len(unsupported_entity_tokens(sentence, known))
    shared = (expected & given).total()
    return {
        "entity_precision": Ratio(shared, given.total()),
        "entity_recall": Ratio(shared, expected.total()),
        "unsupported_entity_tokens": Ratio(unsupported),
    }


def _references(output: Output) -> dict[str, Ratio]:
    if output.cites is None:
        return {"reference_precision": Ratio(0, 0), "reference_recall": Ratio(0, 0)}
    expected = cited(output.update.steps)
    shared = len(expected & output.cites)
    return {
        "reference_precision": Ratio(shared, len(output.cites)),
        "reference_recall": Ratio(shared, len(expected)),
    }
