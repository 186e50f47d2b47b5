import json
from random import Random

import pytest

from fruit_core.dataset.claims import Claim, read_claims
from fruit_core.dataset.example import Example
from fruit_core.dataset.files import write_examples
from fruit_core.training.corrupt.claims import entity_centric, generation_centric, true_claims
from fruit_core.training.corrupt.entities import errors_in
from fruit_core.updates import Piece, Update, Written

TEXT = "In 1998 she was hired by Ada Lind."
CLAIM = Claim(id="a", evidence=(TEXT, "Her brother met Jon Sato in 2004."), text=TEXT)
EXAMPLE = Example(
    id="Mira",
    update=Update(
        source=(TEXT, "She has made 4 films."),
        evidence={0: Piece("Winter Ferry", "Cast", "Mira has made 5 films with Jon Sato.")},
        steps=(0, Written("She has made 5 films.", (0,)), Written("She now lives in Tuscany.")),
    ),
)


def wrong_words(claim):
    return [span.of(claim.text) for span, is_wrong in claim.words if is_wrong]


def test_each_kind_of_error_marks_the_words_that_it_changed():
    errors = {e.kind: (e.text, wrong_words(e)) for e in errors_in(CLAIM, Random(0))}
    assert errors == {
        "entity": ("In 1998 she was hired by Jon Sato.", ["Jon", "Sato"]),
        "number": ("In 2004 she was hired by Ada Lind.", ["2004"]),
        "pronoun": ("In 1998 he was hired by Ada Lind.", ["he"]),
        "negation": ("In 1998 she was not hired by Ada Lind.", ["not"]),
    }


@pytest.mark.parametrize("seed", range(20))
def test_a_bound_or_another_form_of_the_name_is_never_called_wrong(seed):
    text = "The firm of Ada Lind does not employ more than 40 people."
    claim = Claim(id="a", evidence=(text, "It hired Ada M. Lind and over 30 people."), text=text)
    (error,) = errors_in(claim, Random(seed))
    assert error.text == "The firm of Ada Lind does employ more than 40 people."
    assert wrong_words(error) == ["does"]


def test_outdated_and_unsupported_sentences_are_not_true_claims():
    assert [claim.text for claim in true_claims(EXAMPLE)] == [TEXT, "She has made 5 films."]


def test_only_a_paraphrase_that_adds_nothing_is_harmless():
    def harmless(best):
        claims = entity_centric([CLAIM], lambda _: [best], 0)
        return [claim.text for claim in claims if claim.kind == "paraphrase"]

    assert harmless("Ada Lind hired her in 1998.") == ["Ada Lind hired her in 1998."]
    assert not harmless("Ada Lind hired her in 1989.")
    assert not harmless("Ada Lind never hired her in 1998.")
    assert not harmless(TEXT.lower())


def test_what_the_bottom_of_the_beam_adds_is_unsupported():
    beam = [
        "Ada Lind hired her in 1998.",
        "Ada Lind paid her in 1998.",
        "She was hired in 1998.",
        "In 1989 she was fired by Ada Lind.",
        "She was not hired in 1998.",
    ]
    claims = generation_centric([CLAIM], lambda _: beam)
    assert [(claim.kind, wrong_words(claim)) for claim in claims] == [
        ("original", []),
        ("paraphrase", []),
        ("generation", ["1989", "fired"]),
        ("generation", ["not"]),
    ]


def test_the_command_is_seeded_and_labels_every_word(fruit, tmp_path):
    write_examples(tmp_path / "train.jsonl", [EXAMPLE])
    for name in "ab":
        options = ("--out", tmp_path / name, "--paraphrases", 0)
        assert fruit("dataset", "corrupt", tmp_path / "train.jsonl", *options)[0] == 0
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    records = list(map(json.loads, (tmp_path / "a").read_text().splitlines()))
    assert [any(record["labels"]) for record in records] == [False, True, False, True]
    assert all(len(record["words"]) == len(record["labels"]) for record in records)


def test_the_real_model_writes_a_beam(fruit, tmp_path):
    write_examples(tmp_path / "train.jsonl", [EXAMPLE])
    options = ("--out", tmp_path / "out", "--kind", "generation")
    assert fruit("dataset", "corrupt", tmp_path / "train.jsonl", *options)[0] == 0
    claims = list(read_claims(tmp_path / "out"))
    assert {claim.kind for claim in claims} > {"original"}
    assert all(bool(claim.wrong) == (claim.kind == "generation") for claim in claims)
