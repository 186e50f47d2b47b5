from dataclasses import replace
from random import Random

import pytest

from fruit_core.models.adapter import Card
from fruit_core.models.encoding import open_tokenizer
from fruit_core.training.seq2seq import seq2seq_loss, update_task
from fruit_core.training.task import collate
from fruit_core.training.variants import VARIANTS
from fruit_core.updates import Piece, Update, Written, read_input, read_target

PELLAM = Update(
    source=("Pellam is a town [1].", "It has 1,250 residents.", "A fair is planned."),
    evidence={
        0: Piece("Census", "Towns", "Pellam has 1,480 residents."),
        2: Piece("Oak Mill", "", "The mill in Pellam opened in 2019."),
    },
    steps=(
        0,
        Written("It has 1,480 residents.", (0,)),
        Written("A mill opened in 2019 under Greta Holm.", (2,)),
    ),
)


@pytest.fixture
def tokenizer(tiny_t5):
    return open_tokenizer(tiny_t5 / "tokenizer.json")


@pytest.fixture
def task(tiny_t5):
    def task(kind="edit5", masked=False, tokens=200):
        card = Card(base=str(tiny_t5), revision=None, rank=0, kind=kind, input_tokens=tokens)
        return update_task(card, 1, masked=masked)

    return task


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_target_is_read_back(variant):
    steps = variant.read(variant.target(PELLAM), PELLAM)
    assert replace(PELLAM, steps=steps).updated == PELLAM.updated and steps[0] == 0


def test_a_copy_of_no_sentence_is_dropped():
    assert VARIANTS["edit5"].read("[0] [3] See [ 4 ]. [5]", PELLAM) == (0, Written("See [4]."))


def test_plain_t5_has_no_markers():
    assert VARIANTS["t5"].input(PELLAM) == (
        "Pellam is a town [ 1 ]. It has 1,250 residents. A fair is planned. [CONTEXT] "
        "Census Towns Pellam has 1,480 residents. Oak_Mill The mill in Pellam opened in 2019."
    )


def test_the_controllable_input_holds_the_plan():
    assert VARIANTS["controllable"].input(PELLAM).partition(" [CONTEXT] (0) Census")[0] == (
        "[0] Pellam is a town [ 1 ]. [EDIT] [1] (0) It has 1,250 residents. [ADDITION] (2) "
        "[DELETION] [2] A fair is planned."
    )


@pytest.mark.parametrize("kind", VARIANTS)
def test_only_unsupported_words_are_masked(kind, task, tokenizer):
    item = task(kind, masked=True).prepare(PELLAM, tokenizer, Random(0))
    assert tokenizer.decode(item["labels"][~item["counted"]]) == "Greta Holm"
    assert task(kind).prepare(PELLAM, tokenizer, Random(0))["counted"].all()


def test_words_whose_evidence_does_not_fit_are_masked(task, tokenizer):
    item = task(masked=True, tokens=52).prepare(PELLAM, tokenizer, Random(0))
    assert "2019" in tokenizer.decode(item["labels"][~item["counted"]])
    assert task(tokens=10).prepare(PELLAM, tokenizer, Random(0)) is None


def test_masked_words_carry_no_loss(task, tokenizer, tiny_t5):
    import torch

    masked = task(masked=True)
    network = masked.network(masked.card, tiny_t5, torch.float32)
    batch = collate([masked.prepare(PELLAM, tokenizer, Random(0))])
    kept, rest, whole = (
        seq2seq_loss(network, batch | {"counted": counted}).item()
        for counted in (batch["counted"], ~batch["counted"], batch["labels"] != 0)
    )
    assert rest > 0 and kept == pytest.approx(whole - rest)


def test_shuffled_evidence_is_still_cited_rightly(task, tokenizer):
    numbers = set()
    for seed in range(8):
        item = task().prepare(PELLAM, tokenizer, Random(seed))
        shown = read_input(tokenizer.decode(item["ids"]))
        (cited,) = read_target(tokenizer.decode(item["labels"]), 3, shown.evidence)[1].cites
        assert shown.evidence[cited].title == "Census"
        numbers.add(cited)
    assert numbers == {0, 2}
