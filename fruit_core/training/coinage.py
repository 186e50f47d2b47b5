"""Invented names and numbers, so that the models cannot lean on what they remember."""

import re
from decimal import Decimal
from random import Random

from fruit_core.values.dates import MONTHS
from fruit_core.values.writing import ordinal, spelled

_STARTS = "b br c ch d dr f g gr h j k kr l m n p r s sh st t tr v w z".split()
_VOWELS = "a a e e i o o u ai ou é".split()
_CODAS = ["", "", "", "l", "n", "r", "s", "m", "nd", "rk", "tt"]
_GIVEN = (
    "Anna Omar Lucy Henrik Priya Tomás Mei David Fatima George Helen Ivan Julia Kofi Laura Marek "
    "Nadia Oliver Paula Rahul Sofia Thomas Ursula Victor Wei Yusuf Zoe James Maria John Sarah Aiko"
).split()
_PATTERNS = {
    "place": "X|X|X|Xton|Xford|Xby|Xville|Xia|Port X|X Falls|X Harbour|New X|San X|X Hill|X X",
    "person": "G X|G X|G X|G Xson|X X|G van X|G X-X|G X X",
    "firm": "X|X Systems|X Foods|X Group|X & X|X Logistics|X Energy|X Bank|X Labs|X Airways",
    "institution": "X College|X Library|X Gallery|University of X|X Hospital|X Society|X Academy",
    "structure": "X Bridge|X Tower|X Dam|X Arena|X Viaduct|X Canal|X Park|X Line|X Station",
    "team": "X United|X City|X Athletic|X Wanderers|FC X|X Hawks|Real X|X Town",
    "product": "X|X|X|XDB|Xkit|Xly|OpenX|X Cloud",
    "work": "X|Return to X|X Rising|Last X|Song of X|G and X|X Nights",
    "event": "X Marathon|X Open|X Festival|X Cup|X Games|X Rally|X election",
    "licence": "MIT|Apache|BSD|GPL|MPL|ISC|LGPL|AGPL|Unlicense",
}
NAME_SORTS = frozenset(_PATTERNS)
_RANGE = re.compile(r"(\$?)([\d.]+)-([\d.]+)(.*)")


def coin_name(sort: str, rng: Random) -> str:
    def word(match: re.Match[str]) -> str:
        if match[0] == "G":
            return rng.choice(_GIVEN)
        syllables = (
            rng.choice(_STARTS) + rng.choice(_VOWELS) for _ in range(rng.choice((1, 2, 2)))
        )
        return (
            "".join(syllables) + rng.choice(_CODAS[1:]) + rng.choice(("", "", "a", "en"))
        ).title()

    return re.sub(r"X|\bG\b", word, rng.choice(_PATTERNS[sort].split("|")))


def coin(sort: str, rng: Random, *, near: str = "") -> str:
    """A plain value of a sort that `facts.yaml` names; mostly close to `near`, if given."""
    if sort == "place" and rng.random() < (0.8 if ", " in near else 0.2):
        region = near.partition(", ")[2] if rng.random() < 0.4 else ""
        return f"{coin_name(sort, rng)}, {region or coin_name(sort, rng)}"
    if sort in NAME_SORTS:
        return coin_name(sort, rng)
    if sort in ("year", "date"):
        year = (
            int(near[:4]) + rng.randint(-9, 9) * rng.randint(0, 1)
            if near
            else rng.randint(1850, 2024)
        )
        day = f"-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
        return f"{year}{day * (sort == 'date')}"
    if sort == "version":
        major = near.partition(".")[0] if near and rng.random() < 0.8 else rng.randint(0, 22)
        return f"{major}.{rng.randint(0, 24)}" + f".{rng.randint(0, 9)}" * (rng.random() < 0.4)
    if sort == "rank":
        return str(rng.randint(1, 19))
    _, low, high, _ = _RANGE.findall(sort)[0]
    number = float(low) * (float(high) / float(low)) ** rng.random()
    if near and rng.random() < 0.85:
        number = float(near) * rng.uniform(0.6, 1.5) + rng.choice((-1, 1, 2))
    return f"{max(number, float(low)):.{len(low.partition('.')[2])}f}"


def write(sort: str, plain: str, rng: Random, *, prose: bool) -> str:
    """One of the ways in which people write that value."""
    if sort == "date":
        year, month, day = map(int, plain.split("-"))
        name = MONTHS[month - 1]
        return rng.choice([f"{day} {name} {year}", f"{name} {day}, {year}", *[plain] * (not prose)])
    if sort == "rank":
        return rng.choice(
            [ordinal(int(plain)), spelled(int(plain), as_ordinal=True) if prose else plain]
        )
    if sort == "version":
        return plain if prose else rng.choice(("", "", ">=", "^")) + plain
    if not (match := _RANGE.fullmatch(sort)):
        return plain
    number, (currency, _, _, unit) = Decimal(plain), match.groups()
    figure = f"{number:,}" if prose or rng.random() < 0.5 else plain
    if number >= 10**6 and rng.random() < (0.75 if prose else 0.25):
        size, word = (10**9, "billion") if number >= 10**9 else (10**6, "million")
        figure = f"{number / size:.{rng.choice((1, 1, 2))}f} {word}"
    elif (
        prose
        and number <= 20
        and plain.isdigit()
        and not currency
        and unit != "%"
        and rng.random() < 0.6
    ):
        figure = spelled(int(plain))
    elif prose and number > 200 and rng.random() < 0.15:
        hedge = rng.choice(("about", "around", "more than", "over", "nearly"))
        step = 10 ** (len(str(int(number))) - 2)
        rounded = (
            int(number) // step * step
            if hedge in ("more than", "over")
            else round(number / step) * step
        )
        return f"{hedge} {currency}{rounded:,}{unit}"
    if not prose and rng.random() < 0.5:
        return figure
    return currency + figure + (" percent" if unit == "%" and rng.random() < 0.3 else unit)
