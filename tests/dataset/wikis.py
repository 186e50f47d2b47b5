"""Small invented wikis, and their dumps."""

from xml.sax.saxutils import escape

HEAD = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/">
<siteinfo><namespaces><namespace key="0"/><namespace key="1">Talk</namespace></namespaces>
</siteinfo>
"""


def page(title, *revisions, ns=0, number=0):
    """Each revision is a day and a text."""
    parts = [
        f"<revision><id>9</id><timestamp>{day}T12:00:00Z</timestamp>"
        f"<text>{escape(text)}</text></revision>\n"
        for day, text in revisions
    ]
    space = "" if ns is None else f"<ns>{ns}</ns>"
    return f"<page><title>{escape(title)}</title>{space}<id>{number}</id>{''.join(parts)}</page>\n"


def xml(pages):
    return f"{HEAD}{''.join(pages)}</mediawiki>\n".encode()


def dump(articles, day):
    return xml(page(title, (day, text)) for title, text in articles.items())


def town(name, people, mayor="Ola Berg"):
    return (
        f"{{{{Infobox settlement\n| population = {people}\n| mayor = {mayor}\n}}}}\n"
        f"'''{name}''' is a town in [[Norland]]. Its population is {people:,}."
    )


ACTRESS = "'''Mira Holt''' is a Norlandic actress. She was born in Eskby in 1980."
CASTING = "Mira Holt starred in the film ''[[Winter Ferry]]'' in 2021."
QUAY = "'''Tarn Quay''' is a harbour. It was built in 1902."
FERRIES = '{| class="wikitable"\n! Ship !! Port\n|-\n%s\n|}'
ALDA, BRISA = "| Alda || [[Tarn Quay]]", "| Brisa || [[Tarn Quay]]"
HARBOURS = [f"Port {a}{b}holm" for a in "BDFGHKLMNPRS" for b in "aeiou"]

OLD = {
    "Mira Holt": ACTRESS,
    "Eskby": town("Eskby", 6410),
    "Tarn Quay": QUAY,
    "Ferries": "Ferries cross the sound.\n== Fleet ==\n" + FERRIES % ALDA,
    "Vell College": "'''Vell College''' is a school. Its rector is Ada Lind.",
    "Norland": "'''Norland''' is a country. It has a long coast.",
    **{name: town(name, 11_000 + n) for n, name in enumerate(HARBOURS)},
}
NEW = OLD | {
    "Mira Holt": f"{ACTRESS} {CASTING} She owns a vineyard in Tuscany.",
    "M. Holt": "#REDIRECT [[Mira Holt]]",
    "Winter Ferry": "'''Winter Ferry''' is a 2021 film that starred [[m._Holt|Mira Holt]].",
    "Eskby": town("Eskby", 7125),
    "Tarn Quay": f"{QUAY} The ship Brisa uses the port.",
    "Ferries": "Ferries cross the sound.\n== Fleet ==\n" + FERRIES % f"{BRISA}\n|-\n{ALDA}",
    "Vell College": "#REDIRECT [[Vell University]]",
    "Vell University": "'''Vell College''' is a school. Its rector is [[Jon Sato]].",
    "Jon Sato": "Jon Sato is a chemist.\n== Career ==\n"
    "* In March 2022 Jon Sato became the rector of [[Vell College]].",
    "Coast Road": "The Coast Road follows the long coast of [[Norland]].",
    "Broken": "{{a|" * 300,
    **{name: town(name, 12_000 + n) for n, name in enumerate(HARBOURS)},
}
