import pytest

from fruit_core.errors import FruitError
from fruit_core.evidence.read import read_source


def read(path, text):
    return read_source(path, text.encode())


def lines(path, text):
    return [(passage.line, passage.text) for passage in read(path, text).passages]


def test_plain_text():
    source = read(
        "notes.txt",
        "Ash Vale\r\n========\r\n\r\nThe town lies on the river and has a harbour with room for\r\n"
        "12 boats. It is old.\r\n\r\nTrade\r\n\r\nIt sells:\r\n- nets\r\n- rope\r\n"
        "Mayor: Oda Brenn\r\nInns: 4",
    )
    first = "The town lies on the river and has a harbour with room for 12 boats."
    assert source.title == "Ash Vale"
    assert [(p.line, p.headings, p.text, p.lead_in) for p in source.passages] == [
        (4, (), first, ""),
        (5, (), "It is old.", first),
        (9, ("Trade",), "It sells:", ""),
        (10, ("Trade",), "nets", "It sells:"),
        (11, ("Trade",), "rope", "It sells:"),
        (12, ("Trade",), "Mayor: Oda Brenn", ""),
        (13, ("Trade",), "Inns: 4", ""),
    ]


def test_a_first_line_that_states_a_fact_is_no_title():
    source = read("notes.txt", "Ash has 12 piers\n\nElm has 3.")
    assert (source.title, len(source.passages)) == ("", 2)


def test_a_headline_and_a_list_of_names_are_passages():
    text = "Oda Brenn elected mayor\n\nShe thanked:\n\nJo Tarn\nAl Reed\n\nRain fell."
    assert [line for line, _ in lines("a.txt", text)] == [1, 3, 5, 6, 8]


def test_pages_as_evidence():
    source = read("a.md", "---\ntitle: Ash\ndate: 2021-03-04T10:00:00Z\n---\n\nIt has 12 piers.\n")
    assert [(p.subject, p.line, p.date) for p in source.passages] == [("Ash", 6, "2021-03-04")]
    assert (source.date, source.is_wiki) == ("2021-03-04", False)
    source = read("Ash.wiki", "It has 12 piers.<ref>{{cite web|date=May 2020}}</ref> It is old.")
    assert ([p.date for p in source.passages], source.is_wiki) == (["May 2020", ""], True)


def test_html():
    source = read(
        "a.html",
        "<html><head><title>Ash Vale | Gazette</title><link rel=canonical href='https://example.org/a'>\n"
        "<meta property='article:published_time' content='2021-03-04T10:00'><script>var "
        "a = 9;</script>\n"
        "<body><nav>Page 2 of 14</nav><h2>Port</h2><p>It has 12&nbsp;piers.<p hidden>It has 3.\n"
        "<table><caption>Homes</caption><tr><th>Ward<th>Homes\n<tr><td>Quay<td>6,410<sup>[3]</sup></table>\n"
        "<table><tr><th>Mayor<td>Oda Brenn<tr><th>Inns<td>4</table><footer>© 2024</footer>",
    )
    assert (source.title, source.url, source.date) == (
        "Ash Vale",
        "https://example.org/a",
        "2021-03-04",
    )
    assert [(p.line, p.headings, p.text) for p in source.passages] == [
        (3, ("Port",), "It has 12 piers."),
        (5, ("Port", "Homes"), "Ward: Quay; Homes: 6,410"),
        (6, ("Port",), "Mayor: Oda Brenn"),
        (6, ("Port",), "Inns: 4"),
    ]


def test_a_table_that_lays_out_a_page_is_read_as_its_text():
    page = (
        "<table><tr><td><h1>Ash</h1><p>It has "
        "12 piers.<table><tr><th>A<th>B<tr><td>x<td>1</table></table>"
    )
    assert [text for _, text in lines("a.html", page)] == ["It has 12 piers.", "A: x; B: 1"]


def test_decimal_commas_in_html():
    page = "<table><tr><th>Town<th>Area<th>Homes<tr><td>Ash<td>31,5<td>8.904</table>"
    assert lines("a.html", page) == [(1, "Town: Ash; Area: 31.5; Homes: 8904")]


def test_html_with_many_tags_left_open():
    assert len(lines("a.html", "<font size=2>It is old.<br><br>" * 1_000)) == 1_000


def test_json():
    source = read(
        "a.json",
        """{"name": "Ash", "lastUpdated": "2021-03-04", // a comment
            "People": {"Population": {"total": {"text": "<b>5,120</b> (2021)"}, "medAge": 41.50}},
            "homes": {"value": 640, "year": 2011},
            "tags": ["port", "old"], "none": null,
            "wards": [{"name": "Quay", "inns": 4},
                      {"name": "Hill", "inns": 1},]}""",
    )
    assert (source.title, source.date) == ("Ash", "2021-03-04")
    assert [(p.line, p.form, p.headings, p.text) for p in source.passages[2:]] == [
        (2, "field", ("People",), "Population total: 5,120 (2021)"),
        (2, "field", ("People", "Population"), "med age: 41.50"),
        (3, "field", (), "homes: 640; as of: 2011"),
        (4, "field", (), "tags: port, old"),
        (5, "row", ("wards",), "name: Quay; inns: 4"),
        (6, "row", ("wards",), "name: Hill; inns: 1"),
    ]


def test_long_strings_are_prose():
    sentence = "The town lies on the river and has a harbour with room for twelve boats."
    passages = read(
        "a.json", f'{{"about": "<p>{sentence} {sentence}</p><p>{sentence}</p>"}}'
    ).passages
    assert [(p.form, p.headings, p.text) for p in passages] == [("prose", ("about",), sentence)] * 3


def test_json_lines():
    assert lines("a.jsonl", '{"town": "Ash", "inns": 4}\n\n{"town": "Elm", "inns": 1}\n') == [
        (1, "town: Ash; inns: 4"),
        (3, "town: Elm; inns: 1"),
    ]


def test_yaml_stays_as_written():
    text = (
        "python: 3.10\ncountry: NO\nplans:\n  free: &a {seats: 3, disk: 1}\n  paid:\n "
        "   <<: *a\n    seats: 9\n"
    )
    assert lines("a.yaml", text) == [
        (1, "python: 3.10"),
        (2, "country: NO"),
        (4, "free; seats: 3; disk: 1"),
        (6, "paid; seats: 9; disk: 1"),
    ]


def test_toml():
    text = (
        '[package]\nname = "saw"\nabout = """\nspeed = 1"""\nspeed = 3.10\n[[bin]]\na '
        "= 1\nb = 2\n[[bin]]\na = 3\nb = 4\n"
    )
    assert read("Cargo.toml", text).title == "saw"
    assert lines("Cargo.toml", text)[2:] == [
        (5, "speed: 3.10"),
        (6, "a: 1; b: 2"),
        (9, "a: 3; b: 4"),
    ]


def test_xml():
    text = """<?xml version="1.0"?>
    <county xmlns="urn:x"><name>Ash</name><!-- 9 -->
      <population year="2021">5120</population>
      <ward name="Quay"><inns>4</inns></ward>
      <ward name="Hill"><inns>1</inns></ward></county>"""
    assert lines("a.xml", text) == [
        (2, "name: Ash"),
        (3, "population: 5120; as of: 2021"),
        (4, "name: Quay; inns: 4"),
        (5, "name: Hill; inns: 1"),
    ]


def test_xml_reads_no_other_file(tmp_path):
    (tmp_path / "other").write_text("private")
    text = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{(tmp_path / "other").as_uri()}">]><a>&e;</a>'
    with pytest.raises(FruitError, match="not valid XML") as raised:
        read("a.xml", text)
    assert "private" not in str(raised.value)


ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))


@pytest.mark.parametrize(
    ("path", "data", "cause"),
    [
        ("a.txt", b"one\ncaf\xe9", "line 2 is not UTF-8"),
        ("a.txt", "one".encode("utf-16-le"), "NUL"),
        ("a.png", b"", "cannot read .png"),
        ("a.json", b'{\n"a": }', "line 2 is not valid JSON"),
        ("a.json", b"[" * 100_000, "nesting"),
        ("a.yaml", b"a: [", "not valid YAML"),
        ("a.yaml", b"[" * 100_000, "nesting"),
        ("a.yaml", ALIASES.encode(), "aliases"),
        ("a.yaml", b"a: &a [*a]", "refers to itself"),
        ("a.toml", b"a = ", "not valid TOML"),
        ("a.toml", b"a = " + b"[" * 100_000, "nesting"),
        ("a.html", b"<a " * 100_000, "unclosed"),
        ("a.xml", b"<a>" * 100_000, "not valid XML"),
        (
            "a.xml",
            f'<!DOCTYPE a [<!ENTITY e0 "x">{ENTITIES}]><a>&e11;</a>'.encode(),
            "not valid XML",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_name_their_cause(path, data, cause):
    with pytest.raises(FruitError, match=cause):
        read_source(path, data)
