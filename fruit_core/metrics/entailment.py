"""The share of written sentences that source and evidence entail, in FactCC's manner."""

from transformers import AutoModelForSequenceClassification

from fruit_core.metrics.output import Measure, Output, Ratio, written_sentences
from fruit_core.metrics.pretrained import LIMIT, load, premise

_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"


def load_measure() -> Measure:
    tokenizer, model = load(AutoModelForSequenceClassification, *_MODEL)

    def is_entailed(output: Output, claim: str) -> bool:
        known = premise(output.update, claim, tokenizer.tokenize)
        tokens = tokenizer(known, claim, truncation=True, max_length=LIMIT, return_tensors="pt")
        label = int(model(**tokens.to(model.device)).logits.argmax())
        return bool(model.config.id2label[label] == "entailment")

    def measure(output: Output) -> dict[str, Ratio]:
        claims = list(written_sentences(output.source, output.prediction))
        entailed = sum(is_entailed(output, claim) for claim in claims)
        return {"entailed_claims": Ratio(entailed, len(claims))}

    return measure
