import json
from dataclasses import replace

import pytest

from fruit_core.training.reranking import most_faithful
from fruit_core.updates import Piece, Update, Written


@pytest.fixture
def predict(fruit, towns, tmp_path):
    def predict(*options, examples=towns / "test-past.jsonl"):
        out = tmp_path / "out.jsonl"
        assert fruit("predict", examples, "--out", out, *options) == 0
        return [json.loads(line) for line in out.read_text().splitlines()]

    return predict


def targets(predictions):
    return [prediction["targets"] for prediction in predictions]


def test_baselines_need_no_targets(predict, tmp_path):
    (own := tmp_path / "own.jsonl").write_text(
        '\ufeff{"inputs": "[0] Old (2012). [CONTEXT] (3) A_mill It opened."}\r\n\r\n', "utf-8"
    )
    (copied,) = predict("--baseline", "copy", examples=own)
    assert (copied["targets"], copied["normalized_targets"]) == ("[0]", "Old (2012).")
    assert targets(predict("--baseline", "append", examples=own)) == ["[0] (3) A mill; It opened."]


@pytest.mark.parametrize("options", [[], ["--beams", 3], ["--rerank", 2], ["--top-k", 1]])
def test_a_trained_model_writes_what_it_learnt(predict, trained, options):
    predictions = predict("--model", trained, "--batch", 2, "--max-tokens", 20, *options)
    assert targets(predictions) == ["[0] (0) It has a mill."] * 3
    assert [prediction["id"] for prediction in predictions] == ["17", "18", "19"]


@pytest.mark.parametrize("kind", ["t5", "controllable"])
def test_the_other_variants_go_on_from_an_edit5(kind, predict, trained, fruit, towns, tmp_path):
    options = ["--start-from", trained, "--examples", 2, "--mask-unsupported"]
    assert fruit("train", kind, "--data", towns, "--out", tmp_path / kind, *options) == 0
    for prediction in predict("--model", tmp_path / kind, "--max-tokens", 20):
        assert prediction["normalized_targets"].endswith("It has a mill.")
        assert ("targets" in prediction) == (kind != "t5")


def test_its_predictions_can_be_measured(predict, trained, fruit, towns, tmp_path, capsys):
    predict("--model", trained)
    assert fruit("eval", towns / "test-past.jsonl", tmp_path / "out.jsonl", "--format", "json") == 0
    assert json.loads(capsys.readouterr().out)["all"]["metrics"]["update_rouge1"]["value"] == 100


@pytest.mark.parametrize("cut", [["--top-p", 1e-6], ["--typical", 1e-6], ["--epsilon", 0.9]])
def test_sampling_is_seeded_and_its_cut_leaves_no_choice(predict, trained, cut):
    def sampled(seed, *options):
        hot = ["--model", trained, "--temperature", 50, "--max-tokens", 4, "--limit", 1]
        return targets(predict(*hot, "--seed", seed, *options))

    assert sampled(1) == sampled(1) != sampled(2)
    assert sampled(1, *cut) == sampled(2, *cut)


def test_repeats_are_blocked(predict, trained):
    # The bare spaces before "(0)" and before "a" are one token.
    written = targets(predict("--model", trained, "--no-repeat", 1, "--max-tokens", 20))
    assert all(text.startswith("[0] (0) It has") and " a mill" not in text for text in written)


def test_sentences_that_do_not_fit_stay(predict, trained, tmp_path):
    inputs = f"[0] Pellam has 5 shops. [1] {'Long ' * 1100}end. [CONTEXT] (0) Pellam It has a mill."
    (own := tmp_path / "own.jsonl").write_text(json.dumps({"inputs": inputs}))
    assert targets(predict("--model", trained, examples=own)) == ["[0] (0) It has a mill. [1]"]


def test_reranking_prefers_supported_words():
    update = Update(source=("Pellam is a town.",), evidence={0: Piece("", "", "It has 3 mills.")})
    texts = ["It has 4 mills.", "It has 3 famous mills.", "It has 3 mills.", "Pellam has 3 mills."]
    candidates = [replace(update, steps=(0, Written(text))) for text in texts]
    assert most_faithful(candidates[:2]) == candidates[1]
    assert most_faithful(candidates) == candidates[2]
    assert most_faithful(candidates, lambda claim: "Pellam" not in claim.text) == candidates[3]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--baseline", "copy", "--beams", 2], "decoding options need"),
        (["--judge", "."], "--judge needs --rerank"),
        (["--baseline", "copy", "--out", "missing/out.jsonl"], "folder does not exist"),
    ],
)
def test_wrong_options_are_named(fruit, towns, tmp_path, capsys, options, message):
    assert fruit("predict", towns / "train.jsonl", "--out", tmp_path / "out", *options) == 2
    assert message in capsys.readouterr().err
