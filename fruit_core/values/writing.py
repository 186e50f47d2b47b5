"""Numbers as English words, and the little grammar that a changed value needs.

inflect does all of this, but takes longer to import than a page takes to check.
"""

import re

CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_PLURALS = {
    "person": "people",
    "child": "children",
    "man": "men",
    "woman": "women",
    "foot": "feet",
    "life": "lives",
    "wife": "wives",
    "movie": "movies",
    "bus": "buses",
    "campus": "campuses",
    "species": "species",
    "series": "series",
    "aircraft": "aircraft",
}
_SINGULARS = {plural: noun for noun, plural in _PLURALS.items()}
_VOWEL_SOUND = re.compile(
    r"8|1[18](?:\d\d)?(?!\d)|[AEFHILMNORSX](?:[A-Z.\d]{1,2})?\b"
    r"|(?i:hour|heir|hono|hones|(?!one|eu|uni|us[aeu]|uk|ut[ai]|ur[au]|ugan|u\b|us\b|un\b)[aeiouàáâäåèéêíóöú])"
)


def ordinal(number: int) -> str:
    ending = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"


def ordinal_word(word: str) -> str:
    return _ORDINALS.get(word) or re.sub("y$", "ie", word) + "th"


def spelled(number: int, *, as_ordinal: bool = False) -> str:
    """For numbers from 0 to 99."""
    tens, ones = divmod(number, 10)
    words = [CARDINALS[number]] if tens < 2 else [TENS[tens - 2], *[CARDINALS[ones]] * (ones > 0)]
    return "-".join([*words[:-1], ordinal_word(words[-1]) if as_ordinal else words[-1]])


def read_words(phrase: str) -> tuple[int, bool]:
    """The number that words spell, and whether it is an ordinal."""
    numbers = {"a": 1} | {spelled(n): n for n in (*range(20), *range(20, 100, 10))}
    ordinals = {ordinal_word(word): n for word, n in numbers.items()}
    words = re.findall(r"\w+", phrase.casefold())
    thousands = rest = 0
    for word in words:
        if word == "thousand":
            thousands, rest = rest * 1000, 0
        else:
            rest = rest * 100 if word == "hundred" else rest + (numbers | ordinals).get(word, 0)
    return thousands + rest, words[-1] in ordinals


def article(phrase: str) -> str:
    return "an" if _VOWEL_SOUND.match(phrase) else "a"


def plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return _PLURALS.get(noun, noun[:-1] + "ies")
    return _PLURALS.get(noun, noun + ("es" if re.search("(?:s|x|z|ch|sh)$", noun) else "s"))


def singular(noun: str) -> str | None:
    """None if the word is not a plural."""
    if noun in _SINGULARS or not re.search("[^sui]s$", noun):
        return _SINGULARS.get(noun)
    return re.sub("(?<=ss|ch|sh)es$|(?<=x)es$|s$", "", re.sub("(?<=..)ies$", "y", noun))
