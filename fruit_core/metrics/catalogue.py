"""Each metric's name, and how it differs from the published one."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Metric:
    title: str
    approximation: str = ""
    """Why its figures cannot stand beside those of a paper. Empty if they can."""
    scale: int = 100


_ENTITIES = "FRUIT's authors released no code for entities; ours are found by rules"

METRICS = {
    "update_rouge1": Metric("UpdateROUGE-1"),
    "update_rouge2": Metric("UpdateROUGE-2"),
    "update_rougeLsum": Metric("UpdateROUGE-Lsum"),
    "added_words_f1": Metric("Added words F1"),
    "rouge1": Metric("ROUGE-1"),
    "rouge2": Metric("ROUGE-2"),
    "rougeLsum": Metric("ROUGE-Lsum"),
    "entity_precision": Metric("Entity precision", _ENTITIES),
    "entity_recall": Metric("Entity recall", _ENTITIES),
    "unsupported_entity_tokens": Metric("Unsupported entity tokens", _ENTITIES, scale=1),
    "reference_precision": Metric("Reference precision"),
    "reference_recall": Metric("Reference recall"),
    "bertscore": Metric(
        "BERTScore F1", "BERTScore is of the written sentences, by roberta-base, not rescaled"
    ),
    "entailed_claims": Metric(
        "Entailed claims", "claims are judged in FactCC's manner, by a general entailment model"
    ),
    "answered_questions": Metric(
        "Answer overlap",
        "in QAFactEval's manner, but flan-t5-base asks and answers, and word F1 stands for LERC",
    ),
}
