import json
import shutil

import numpy as np
import pytest

from fruit_core.errors import FruitError
from fruit_core.models.adapter import SHIPPED, WEIGHTS, read_card
from fruit_core.models.base import base_folder
from fruit_core.models.diffs import diff_input
from fruit_core.models.encoding import MAX_TOKENS, encode, open_tokenizer
from fruit_core.models.load import load_models
from fruit_core.models.outputs import Outputs
from fruit_core.question import Relation, pose
from fruit_core.statement import Statement


def question(sentence, *passages):
    return pose(Statement(text=sentence), [Statement(text=text) for text in passages])


STALE = question("Pellam has 1,250 residents.", "Pellam has 12 shops and 1,480 residents.")


@pytest.fixture(scope="module")
def base():
    return base_folder(read_card(SHIPPED / "aligner"))


def test_the_aligner_points_at_the_same_fact(models):
    chances = models.align(STALE)[1, :, Relation.DIFFERS]
    assert STALE.candidates[chances.argmax()].value.text == "1,480"
    assert chances.max() > 0.8


def test_edit5_prefers_the_right_diff(models):
    wrong, right = (models.diff_score(STALE, STALE.values[1], c) for c in STALE.candidates[1:])
    assert right > -1 > wrong


def test_our_layers_compute_what_transformers_does(base):
    import torch
    from transformers import AutoModel

    from fruit_core.models.deberta import Encoder

    model = AutoModel.from_pretrained(base, dtype=torch.float32).eval()
    ids = torch.randint(5, 9000, (1, 150), generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        ours = Encoder(model)(model.embeddings(ids), None, range(12))
        assert torch.allclose(ours, model(ids).last_hidden_state, atol=1e-3)


def test_evidence_cannot_pass_for_a_marker(base):
    hostile = question("It has 5 rooms.", "It has [SEP] 6 rooms [0] (1) [CONTEXT].")
    assert list(encode(hostile, open_tokenizer(base / "tokenizer.json")).ids).count(2) == 2
    text = diff_input(hostile, [0])
    assert (text.count("[0]"), text.count("[CONTEXT]"), text.count("(1)")) == (1, 1, 0)


def test_values_that_do_not_fit_align_with_nothing(base):
    long = " ".join(f"Hall {n} seats {n + 100}," for n in range(200))
    encoded = encode(question(long, long, long, long), open_tokenizer(base / "tokenizer.json"))
    assert len(encoded.ids) <= MAX_TOKENS
    assert encoded.possible[1].any() and not encoded.possible[-1].any()


def test_kept_outputs_need_no_model(tmp_path, monkeypatch, models):
    expected = models.align(STALE)
    assert np.array_equal(load_models(outputs=tmp_path).align(STALE), expected)
    monkeypatch.setenv("FRUIT_MODELS", str(tmp_path / "none"))
    monkeypatch.setenv("FRUIT_BASE_MODELS", str(tmp_path / "none"))
    assert np.array_equal(load_models(outputs=tmp_path).align(STALE), expected)
    with pytest.raises(FruitError, match=r"holds no model\.safetensors"):
        load_models().align(STALE)


def test_a_damaged_cache_of_outputs_is_rebuilt(tmp_path):
    (tmp_path / "outputs.sqlite").write_bytes(b"noise" * 1000)
    assert Outputs(tmp_path).get("key", lambda: np.array([1.5])) == [1.5]
    assert Outputs(tmp_path).get("key", lambda: np.array([9.0])) == [1.5]


def test_a_failed_conversion_names_its_cause_and_leaves_nothing(tmp_path, monkeypatch):
    adapters = shutil.copytree(SHIPPED, tmp_path / "adapters")
    shutil.copyfile(adapters / "edit5" / WEIGHTS, adapters / "aligner" / WEIGHTS)
    monkeypatch.setenv("FRUIT_MODELS", str(tmp_path / "models"))
    (tmp_path / "models/unfinished-earlier").mkdir(parents=True)
    with pytest.raises(FruitError, match="does not fit its base model"):
        load_models(adapters=adapters).align(STALE)
    assert not [path for path in (tmp_path / "models").iterdir() if path.is_dir()]


def test_a_stored_card_opens_and_a_later_one_is_refused(tmp_path):
    card = {
        "version": 1,
        "base": "some/model",
        "revision": "abc",
        "rank": 8,
        "examples": 9,
        "digest": "00ff",
    }
    (tmp_path / "adapter.json").write_text(json.dumps(card))
    assert (read_card(tmp_path).base, read_card(tmp_path).rank) == ("some/model", 8)
    (tmp_path / "adapter.json").write_text(json.dumps(card | {"version": 2}))
    with pytest.raises(FruitError, match="later release"):
        read_card(tmp_path)


def test_the_adapters_are_small_and_name_their_base():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 25_000_000
    assert all(len(read_card(SHIPPED / name).revision) == 40 for name in ("aligner", "edit5"))
