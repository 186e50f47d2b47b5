"""Questions about the written sentences, answered from source and evidence (after QAFactEval).

Each value of a sentence is an answer. A question is kept if it names nothing new, and if the
sentence itself gives that answer.
"""

from collections.abc import Callable, Iterator

from transformers import AutoModelForSeq2SeqLM

from fruit_core.metrics.output import Measure, Output, Ratio, written_sentences
from fruit_core.metrics.pretrained import LIMIT, load, premise
from fruit_core.metrics.wording import counted, f1
from fruit_core.statement import Statement
from fruit_core.support import grounds, unsupported_entity_tokens, words
from fruit_core.values.compare import agree
from fruit_core.values.find import find_values
from fruit_core.values.value import Name, Value

_MODEL = "google/flan-t5-base", "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2"
_ASK = 'Write a question about the text whose answer is "{answer}".\n\nText: {text}'
_ANSWER = (
    'Read this and answer the question. If the question is unanswerable, say "unanswerable".'
    "\n\n{text}\n\n{question}"
)
_SOUND = 0.6
"""The overlap from which QAFactEval keeps a question."""


def load_measure() -> Measure:
    tokenizer, model = load(AutoModelForSeq2SeqLM, *_MODEL)

    def write(prompt: str) -> str:
        tokens = tokenizer(prompt, truncation=True, max_length=LIMIT, return_tensors="pt")
        written = model.generate(**tokens.to(model.device), max_new_tokens=40, do_sample=False)
        return str(tokenizer.decode(written[0], skip_special_tokens=True))

    def measure(output: Output) -> dict[str, Ratio]:
        scores = []
        for claim in written_sentences(output.source, output.prediction):
            known = premise(output.update, claim, tokenizer.tokenize)
            for question, value in _questions(claim, write):
                answer = write(_ANSWER.format(text=known, question=question))
                scores.append(_overlap(value, answer))
        return {"answered_questions": Ratio(sum(scores), len(scores))}

    return measure


def _questions(claim: str, write: Callable[[str], str]) -> Iterator[tuple[str, Value]]:
    for value in find_values(Statement(text=claim)):
        question = write(_ASK.format(answer=value.text, text=claim))
        if unsupported_entity_tokens(question, grounds([claim])):
            continue
        if _overlap(value, write(_ANSWER.format(text=claim, question=question))) >= _SOUND:
            yield question, value


def _overlap(value: Value, answer: str) -> float:
    """Figures are compared by meaning, and a wrong one earns nothing for its other words."""
    if not isinstance(value, Name):
        return float(any(agree(value, other) for other in find_values(Statement(text=answer))))
    return f1(counted(value.text, words(value.text)), counted(answer, words(answer)))
