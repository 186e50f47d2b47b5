"""BERTScore (Zhang et al. 2020) of the written sentences, without idf weights or rescaling."""

import torch
from transformers import AutoModel

from fruit_core.metrics.output import Measure, Output, Ratio, written_sentences
from fruit_core.metrics.pretrained import LIMIT, load

_MODEL = "FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
_LAYER = 10
"""The one that BERTScore's authors chose for this model."""


def load_measure() -> Measure:
    tokenizer, model = load(AutoModel, *_MODEL, num_hidden_layers=_LAYER, add_pooling_layer=False)

    def vectors(text: str) -> torch.Tensor:
        tokens = tokenizer(text, truncation=True, max_length=LIMIT, return_tensors="pt")
        states = model(**tokens.to(model.device)).last_hidden_state[0]
        return torch.nn.functional.normalize(states, dim=-1)

    def measure(output: Output) -> dict[str, Ratio]:
        expected, given = (
            " ".join(written_sentences(output.source, text))
            for text in (output.reference, output.prediction)
        )
        if not (expected and given):
            return {"bertscore": Ratio(float(expected == given))}
        similarity = vectors(given) @ vectors(expected).T
        # The tokens that open and close a text can be matched, but are not scored.
        precision, recall = (float(similarity.amax(dim)[1:-1].mean()) for dim in (1, 0))
        return {"bertscore": Ratio(2 * precision * recall / (precision + recall))}

    return measure
