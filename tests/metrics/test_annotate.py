import json
from collections import Counter
from pathlib import Path

import pytest
from lxml import etree

from fruit_core.metrics.annotation.majority import fleiss_kappa

TEXT = "The Eskby Otters scored 30 points on Monday , and won easily . Ruiz had 9 assists ."
HEAD = (
    "TEXT_ID,SENTENCE_ID,ANNOTATION_ID,TOKENS,SENT_TOKEN_START,SENT_TOKEN_END,"
    "DOC_TOKEN_START,DOC_TOKEN_END,TYPE,CORRECTION,COMMENT\r\n"
)
STORED_GOLD = (
    f'{{"version": 1, "name": "game.md", "text": "{TEXT}", "mistakes": ['
    '{"start": 4, "end": 9, "kind": "name", "text": "Eskby"}, '
    '{"start": 10, "end": 16, "kind": "name", "text": "Otters"}, '
    '{"start": 24, "end": 26, "kind": "number", "text": "30"}, '
    '{"start": 50, "end": 53, "kind": "word", "text": "won"}]}\n'
)


def annotation(person, marks, text=TEXT, **more):
    result = [
        {
            "type": "labels",
            "from_name": "mistakes",
            "to_name": "text",
            "value": {
                "start": text.index(words),
                "end": text.index(words) + len(words),
                "text": words,
                "labels": [kind],
            },
        }
        for words, kind in marks.items()
    ]
    return {"id": person, "completed_by": person, "result": result, **more}


def export(*annotations, name="game.md", text=TEXT):
    return {"id": 1, "data": {"name": name, "text": text}, "annotations": list(annotations)}


THREE = [
    {"Eskby": "name", "Otters": "name", "30 points": "number", "won": "word", "9": "number"},
    {"Eskby": "name", "Otters": "name", "30": "number", "won easily": "context"},
    {"Eskby Otters": "name", "scored 30": "word", "Monday": "not checkable"},
]


def test_spans_are_merged_by_majority(fruit, write):
    done = export(*(annotation(n, marks) for n, marks in enumerate(THREE)))
    skipped = annotation(2, {}, was_cancelled=True)
    short = export(annotation(0, {}), annotation(1, {}), skipped, name="short.md")
    write({"export.json": json.dumps([done, short])})
    status, out, err = fruit(
        "annotate", "import", "export.json", "--out", "g.jsonl", "--format=json"
    )
    assert status == 0
    assert Path("g.jsonl").read_text() == STORED_GOLD
    assert "fewer than 3 annotators: short.md" in err
    figures = json.loads(out)
    assert (figures["mistakes"], figures["unanimous"], figures["minority"]) == (4, 3, 2)
    # Of 18 tokens, 6 are disputed; 16 of 54 votes say wrong.
    chance = (16 / 54) ** 2 + (38 / 54) ** 2
    assert figures["token_kappa"] == pytest.approx((14 / 18 - chance) / (1 - chance))


def test_separate_installations_are_separate_people_but_a_copy_is_not(fruit, write):
    for n, marks in enumerate(THREE):
        write({f"{n}.json": json.dumps([export(annotation(1, marks, created_at=f"2026-0{n}"))])})
    write({"copy.json": Path("1.json").read_bytes()})
    status, _, err = fruit("annotate", "import", "0.json", "1.json", "copy.json", "--out", "g")
    assert (status, "no text has 3 annotators" in err) == (2, True)
    assert fruit("annotate", "import", "0.json", "1.json", "2.json", "--out", "g")[0] == 0
    assert Path("g").read_text() == STORED_GOLD


def test_fleiss_kappa_of_a_known_table():
    rows = [
        *([0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1]),
        *([7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7]),
    ]
    assert round(fleiss_kappa([Counter(dict(enumerate(row))) for row in rows]), 3) == 0.21
    assert fleiss_kappa([Counter(a=3)]) is None


def scored(fruit, *arguments):
    status, out, err = fruit("annotate", "score", *arguments, "--format", "json")
    assert status == 0, err
    return {kind: tuple(row.values()) for kind, row in json.loads(out).items()}


def test_a_mark_is_used_up_by_one_mistake_and_types_are_scored_apart(fruit, write):
    rows = [
        "game.txt,1,1,Eskby Otters,2,3,2,3,NAME,,",
        "game.txt,,2,30 points,,,5,6,WORD,,",
        "game.txt,2,3,9,3,3,,,NUMBER,,",
        ",,,,,,,,,,",
    ]
    write({"gold.jsonl": STORED_GOLD, "marks.csv": "\ufeff" + HEAD + "\r\n".join(rows)})
    found = scored(fruit, "gold.jsonl", "marks.csv")
    assert found["all"] == (4, 3, 0.5, 0.667, 0.75, 0.6, 0.5)
    assert found["name"] == (2, 1, 0.5, 1, 1, 1, 0.5)
    assert found["number"] == (1, 1, 0, 0, 0, 0, 1)
    assert found["other"] == (0, 0, None, None, None, None, None)


def test_the_shared_tasks_own_gold_list_serves(fruit, write):
    finding = {"path": "pages/S1.md", "code": "contradicted", "kind": "number"}
    findings = [
        finding | {"start": 24, "end": 26},
        finding | {"code": "newer", "start": 0, "end": 3},
    ]
    write(
        {
            "texts/S1.txt": TEXT,
            "gsml.csv": HEAD + "S1.txt,1,1,30 points,5,6,5,6,NUMBER,,",
            "report.json": json.dumps({"findings": findings}),
        }
    )
    assert scored(fruit, "gsml.csv", "report.json", "--texts", "texts")["all"][:5] == (
        1,
        1,
        1,
        1,
        0.5,
    )


def test_from_a_page_to_the_checkers_score(fruit, write, run_check):
    page = "\ufeff# Eskby 😀\r\n\r\nEskby has a population of 5,200.\r\n"
    write({"Eskby.md": page, "Eskby.evidence/n.txt": "Eskby has a population of 6,410."})
    assert fruit("annotate", "export", ".", "--out", "study")[0] == 0
    (task,) = json.loads(Path("study/tasks.json").read_text())
    text = task["data"]["text"]
    assert len(text.encode("utf-16-le")) // 2 == len(text) == len(page)
    assert task["data"]["evidence"] == "n.txt:\nEskby has a population of 6,410."
    config = etree.parse("study/config.xml")
    assert {name[1:] for name in config.xpath("//Text/@value")} <= task["data"].keys()
    number = config.xpath("//Label/@value")[0]
    task["annotations"] = [annotation(n, {"5,200": number}, text) for n in range(3)]
    write({"export.json": json.dumps([task]), "report.json": run_check("--format", "json").out})
    assert fruit("annotate", "import", "export.json", "--out", "gold.jsonl")[0] == 0
    assert scored(fruit, "gold.jsonl", "report.json")["number"] == (1, 1, 1, 1, 1, 1, 1)


def test_predictions_are_exported_as_pages(fruit, write):
    example = {
        "inputs": "[0] Ana acts. [CONTEXT] (0) Salt Cast Ana stars.",
        "targets": "[0] (0) Hi.",
    }
    write({"r.jsonl": json.dumps(example)})
    assert fruit("annotate", "export", "--predictions", "r.jsonl", "r.jsonl", "--out", "s")[0] == 0
    (task,) = json.loads(Path("s/tasks.json").read_text())
    assert task["data"]["text"] == Path("s/pages/1.wiki").read_text() == "Ana acts. Hi.\n"
    assert "Ana stars." in task["data"]["evidence"]


SHIFTED = json.dumps([export(annotation(1, {"30": "number"}, "  " + TEXT))])


@pytest.mark.parametrize(
    ("command", "name", "content", "cause"),
    [
        ("import", "e.json", SHIFTED, "'30' was marked, but its offsets hold ' p'"),
        ("import", "e.json", '[{"text": "a", "label": []}]', "format JSON: 'data' is missing"),
        ("import", "e.json", json.dumps([export(annotation(1, {"30": "odd"}))]), "'odd' is not"),
        ("score", "m.csv", HEAD + "game,1,1,31,5,5,5,5,NUMBER,,", "line 2: it names '31'"),
        ("score", "m.csv", HEAD + "game,,1,,,,5,99,NUMBER,,", "line 2: the text has no tokens"),
        ("score", "m.csv", HEAD + "match,,1,,,,5,5,NUMBER,,", "other texts, such as match"),
        ("score", "m.csv", "a;b\n", "'TEXT_ID' is missing"),
        ("score", "m.json", "[1]", "it is not a report"),
    ],
)
def test_bad_files_are_named(fruit, write, command, name, content, cause):
    write({"gold.jsonl": STORED_GOLD, name: content})
    arguments = [name, "--out", "gold.jsonl"] if command == "import" else ["gold.jsonl", name]
    status, _, err = fruit("annotate", command, *arguments)
    assert (status, Path("gold.jsonl").read_text()) == (2, STORED_GOLD)
    assert err.startswith(f"error: {name}: ")
    assert cause in err
