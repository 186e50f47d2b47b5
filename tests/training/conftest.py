import shutil
from random import Random

import pytest

from fruit_core.commands.main import main
from fruit_core.dataset.example import Example
from fruit_core.dataset.files import write_examples
from fruit_core.models.adapter import SHIPPED, read_card
from fruit_core.models.base import base_folder
from fruit_core.updates import Piece, Update, Written


@pytest.fixture(scope="session")
def tiny_t5(tmp_path_factory):
    """A T5 with random weights, small enough to learn a few examples in seconds."""
    import torch
    from transformers import T5Config, T5ForConditionalGeneration

    folder = tmp_path_factory.mktemp("t5")
    torch.manual_seed(0)
    config = T5Config(d_model=32, d_kv=8, d_ff=64, num_layers=1, num_heads=4)
    config.decoder_start_token_id = 0
    T5ForConditionalGeneration(config).save_pretrained(folder)
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copyfile(base_folder(read_card(SHIPPED / "edit5")) / name, folder / name)
    return folder


@pytest.fixture(scope="session")
def towns(tmp_path_factory):
    """A data set in which every update adds the same sentence."""
    folder, rng = tmp_path_factory.mktemp("towns"), Random(0)
    examples = [
        Example(
            id=str(n),
            update=Update(
                source=(f"Pellam has {rng.randrange(100)} shops.",),
                evidence={0: Piece("Pellam", "", "It has a mill.")},
                steps=(0, Written("It has a mill.", (0,))),
            ),
        )
        for n in range(20)
    ]
    write_examples(folder / "train.jsonl", examples[:17])
    write_examples(folder / "test-past.jsonl", examples[17:])
    return folder


@pytest.fixture(scope="session")
def fruit():
    return lambda *arguments: main(list(map(str, arguments)))


@pytest.fixture(scope="session")
def trained(tiny_t5, towns, fruit, tmp_path_factory):
    """An EdiT5 of all weights that has learnt the towns by heart."""
    out = tmp_path_factory.mktemp("trained")
    options = ["--all-weights", "--learning-rate", 0.03, "--examples", 120, "--batch-tokens", 1]
    assert fruit("train", "edit5", "--data", towns, "--out", out, "--base", tiny_t5, *options) == 0
    return out
