import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fruit_core.support import (
    entity_tokens,
    grounds,
    grounds_of,
    unsupported_entity_tokens,
    unsupported_words,
)
from fruit_core.updates import Piece, Update

ROW = "[HEADER] [COL] Title [COL] Date [COL] Gross [ROW] [COL] ''Salt Harbour'' [COL] 1941-8-8 "
UPDATE = Update(
    source=("Ana Ruiz is a French actress who lives in Mérida.",),
    evidence={0: Piece("Kelmouth_Films", "Releases - Table-0-45", ROW + "[COL] $5,156,573")},
)


@pytest.mark.parametrize(
    ("text", "unsupported"),
    [
        ("Ruiz made ''Salt Harbour'' for Kelmouth Films in France.", []),
        ("It opened in Merida on August 8, 1941, and took $5.2 million.", []),
        ("Initially it took 5156573 dollars.", []),
        ("It opened on 9 May 1941.", ["9", "May"]),
        ("It took more than $2 million.", ["2", "million"]),
        ("Ana Vidal of the U.S. came 21st.", ["Vidal", "U.S", "21st"]),
        ("Vidal made 45 films with Col Ruiz.", ["Vidal", "45"]),
    ],
)
def test_unsupported_entity_tokens(text, unsupported):
    found = unsupported_entity_tokens(text, grounds_of(UPDATE))
    assert [token.of(text) for token in found] == unsupported


def test_a_finer_figure_than_the_evidence_gives_is_unsupported():
    known = grounds(["It took $5.2 million in August 1941."])
    text = "It took $5,156,573 on 8 August 1941."
    assert [token.of(text) for token in unsupported_entity_tokens(text, known)] == [
        "5,156,573",
        "8",
    ]


def test_other_words_are_compared_by_stem():
    text = "She lived in Eskby, where it was released and banned."
    found = unsupported_words(text, grounds_of(UPDATE))
    assert [word.of(text) for word in found] == ["Eskby", "banned"]


PARTS = ["Ana", "Łódź", "U.S.", "May", "8", "1941", "5,156", "$", "million", "''", "'", "é", "😀"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from([*PARTS, *" \n.-", " ", " ", ". "]), max_size=20).map("".join))
def test_a_text_supports_itself_and_nothing_else_does(text):
    tokens = entity_tokens(text)
    assert unsupported_words(text, grounds([text])) == []
    assert unsupported_entity_tokens(text, grounds([])) == tokens == sorted(set(tokens))
    assert all(token.of(text)[0].isalnum() for token in tokens)
