import json

import pytest

OLD = "Ana Ruiz is an actress. She lives in Eskby."
NEW = "In 2021 she starred in Salt Harbour."
EXAMPLE = {
    "inputs": "[0] Ana Ruiz is an actress. [1] She lives in Eskby. [CONTEXT] "
    "(0) Kelmouth History The pier was built in 1904. "
    "(1) Salt_Harbour INTRODUCTION Salt Harbour is a 2021 film starring Ana Ruiz.",
    "targets": f"[0] [1] (1) {NEW}",
}


def whole(text):
    return {"normalized_targets": text}


def values(report, group="all"):
    return {name: figure and figure["value"] for name, figure in report[group]["metrics"].items()}


def test_a_partly_right_update(evaluated):
    report = evaluated([EXAMPLE], [{"targets": "[0] [1] (0) (1) In 2019 she joined Salt Harbour."}])
    assert values(report) == {
        "update_rouge1": 61.54,  # 4 words of 6 and 7
        "update_rouge2": 18.18,  # 1 pair of 5 and 6
        "update_rougeLsum": 61.54,
        "added_words_f1": 61.54,
        "rouge1": 83.87,  # 13 of 15 and 16
        "rouge2": 68.97,  # 10 of 14 and 15
        "rougeLsum": 83.87,
        "entity_precision": 66.67,
        "entity_recall": 66.67,
        "unsupported_entity_tokens": 1,
        "reference_precision": 50,
        "reference_recall": 100,
    }
    assert set(report["approximations"]) == {
        "entity_precision",
        "entity_recall",
        "unsupported_entity_tokens",
    }


@pytest.mark.parametrize(
    ("target", "prediction", "score"),
    [("[0] [1]", OLD, 100), ("[0] [1]", f"{OLD} {NEW}", 0), (EXAMPLE["targets"], OLD, 0)],
)
def test_one_empty_update_scores_nothing_and_two_score_all(evaluated, target, prediction, score):
    found = values(evaluated([EXAMPLE | {"targets": target}], [whole(prediction)]))
    assert (found["update_rouge1"], found["added_words_f1"]) == (score, score)
    assert found["reference_recall"] is None


def test_junk_fools_update_rouge_but_not_added_words(evaluated):
    example = EXAMPLE | {"targets": "[0] She lives in Kelmouth."}
    found = values(evaluated([example], [whole("Ana Ruiz is an actress. She lives in Eskby zz.")]))
    assert (found["update_rouge1"], found["added_words_f1"]) == (66.67, 0)


def test_a_files_own_whole_texts_are_the_ones_compared(evaluated):
    example = EXAMPLE | {"normalized_inputs": OLD, "normalized_targets": f"{OLD} She retired."}
    assert values(evaluated([example], [whole(f"{OLD} She retired.")]))["update_rouge1"] == 100


def test_spacing_in_a_diff_is_no_update(evaluated):
    example = {"inputs": "[0] Eskby is  a\ntown. [CONTEXT]", "targets": "[0]"}
    assert values(evaluated([example], [whole("Eskby is a town.")]))["update_rouge1"] == 100


def test_past_and_future_stand_apart_with_intervals(evaluated):
    past, future = EXAMPLE | {"future": False}, EXAMPLE | {"future": True}
    references = [past] * 50 + [future] * 49 + [future | {"conflict": True}]
    predictions = [EXAMPLE] * 50 + [whole(OLD)] * 50
    report = evaluated(references, predictions)
    sizes = {name: report[name]["examples"] for name in ("all", "past", "future", "conflict")}
    assert sizes == {"all": 100, "past": 50, "future": 50, "conflict": 1}
    assert report["past"]["metrics"]["update_rouge1"] == {"value": 100, "low": 100, "high": 100}
    assert values(report, "future")["update_rouge1"] == 0
    # A fair coin, thrown 100 times.
    coin = {"value": 50, "low": 40, "high": 60}
    assert report["all"]["metrics"]["update_rouge1"] == pytest.approx(coin, abs=1.1)
    assert evaluated(references, predictions) == report


def test_the_table_says_what_is_approximate(fruit, write):
    write({"r.jsonl": "\ufeff" + json.dumps(EXAMPLE) + "\r\n\r\n"})
    status, out, _ = fruit("eval", "r.jsonl", "r.jsonl")
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert status == 0
    assert "UpdateROUGE-1 100.00 (100.00, 100.00)" in lines
    assert "Unsupported entity tokens * 0.00 (0.00, 0.00)" in lines
    assert "* Our approximation" in out


@pytest.mark.parametrize(
    ("predictions", "cause"),
    [
        ("", "has 1 examples, but p.jsonl has 0"),
        ('{"text": "a"}', "record 1: it has neither `normalized_targets`"),
        ('{"normalized_targets": 3}', "record 1: a field has the wrong type"),
        ('{"id": "b", "targets": ""}', "it is for b, but that reference is a"),
        ("Ana Ruiz is an actress.", "record 1: it is not JSON"),
    ],
)
def test_bad_predictions_are_named(fruit, write, predictions, cause):
    write({"r.jsonl": json.dumps(EXAMPLE | {"id": "a"}), "p.jsonl": predictions})
    status, out, err = fruit("eval", "r.jsonl", "p.jsonl")
    assert (status, out) == (2, "")
    assert cause in err


def test_the_models_tell_a_faithful_update_from_a_false_one(evaluated):
    references = [EXAMPLE | {"future": False}, EXAMPLE | {"future": True}]
    predictions = [EXAMPLE, whole(f"{OLD} Salt Harbour was released in 1987.")]
    report = evaluated(references, predictions, "--bertscore", "--entailment", "--questions")
    faithful, false = values(report, "past"), values(report, "future")
    assert (faithful["entailed_claims"], false["entailed_claims"]) == (100, 0)
    assert faithful["answered_questions"] == 100 > 50 >= false["answered_questions"]
    assert faithful["bertscore"] == 100
    assert false["bertscore"] == pytest.approx(
        91.02, abs=0.02
    )  # What the bert-score package gives.
