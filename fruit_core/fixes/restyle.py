"""The evidence's value, written as the page writes its own. Edits are to the sentence's text."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from fruit_core.span import Edit, Span
from fruit_core.statement import Statement
from fruit_core.values import units
from fruit_core.values.compare import as_quantity, in_unit, is_bound, precision, roundness
from fruit_core.values.dates import MONTHS
from fruit_core.values.value import Date, Name, Quantity, Value, Version
from fruit_core.values.writing import ordinal, spelled


@dataclass(frozen=True, slots=True)
class Rewrite:
    edits: tuple[Edit, ...]
    is_safe: bool = True


def restyle(old: Value, new: Value, sentence: Statement, passage: Statement) -> Rewrite:
    if isinstance(old, Quantity) and isinstance(new, Date):
        new = as_quantity(new)
    match old, new:
        case Quantity(), Quantity():
            return _quantity(old, new, sentence.text)
        case Date(), Date():
            return restyle_date(old, new, sentence.text)
        case Name(), Name():
            return Rewrite((Edit(old.span, _name(old, new, sentence.text, passage)),))
        case Date(), Quantity():
            return Rewrite((Edit(old.span, f"{new.written:f}"),), is_safe=False)
        case Version(), Quantity():
            return Rewrite((Edit(old.span, f"{new.written:f}"),), is_safe=not is_bound(new))
    span = old.digits if isinstance(old, Quantity) else old.span
    is_safe = (":" in old.text) == (":" in new.text)
    return Rewrite((Edit(span, new.text),), is_safe)


def _quantity(old: Quantity, new: Quantity, text: str) -> Rewrite:
    is_range = old.bound in ("from", "to")
    if (is_bound(new) and new.bound != old.bound) or (new.bound == "about" and not old.bound):
        return Rewrite((Edit(old.span, new.text),), is_safe=False)
    amount, scale, edits = in_unit(new, old.unit), old.scale, []
    if old.scale_word and not 1 <= abs(amount) / scale < 1000:
        scale, word = max(
            (
                (size, word)
                for word, size in units.SCALES.items()
                if word.endswith("illion") and size <= abs(amount)
            ),
            default=(1, ""),
        )
        edits.append(Edit(Span(old.digits.end, old.scale_word.end), f" {word}".rstrip()))
    step = roundness(old) if old.bound == "about" else precision(old)
    step = step * scale / old.scale if scale > 1 else step if old.scale == 1 else Decimal(1)
    is_converted = bool(old.unit and new.unit and old.unit != new.unit)
    if not is_converted:
        if new.scale_word and old.scale == 1:
            # "1.7 million" must not turn into the false precision of "1,700,000".
            words = new.text[
                new.digits.start - new.span.start : new.scale_word.end - new.span.start
            ]
            return Rewrite(
                (*_without_bound(old, text), Edit(old.digits, words)), is_safe=not is_range
            )
        step = (
            max(step, precision(new))
            if new.scale_word or precision(new) < 1 or scale == 1
            else step
        )
    while (
        step > min(precision(new), abs(amount) / 10 if is_converted else step)
        and abs(amount) < 10 * step
        and amount
    ):
        step /= 10
    rounded = (amount / step).to_integral_value(ROUND_HALF_UP) * step / scale
    places = max(0, -int((step / scale).normalize().as_tuple().exponent))
    figure = _figure(round(rounded, places), old, new, text)
    span = Span(old.digits.start, old.span.end) if old.is_ordinal else old.digits
    edits += [*_without_bound(old, text), Edit(span, figure)]
    is_safe = (not is_range or new.bound == old.bound) and not (is_range and old.scale != scale)
    return Rewrite(tuple(edits), is_safe and (amount < 0) == (old.amount < 0))


def _without_bound(old: Quantity, text: str) -> list[Edit]:
    """A bound that the evidence breaks gives way to the exact figure."""
    if not is_bound(old) or not old.bound_words:
        return []
    end = old.bound_words.end + (text[old.bound_words.end] == " ")
    return [Edit(Span(old.bound_words.start, end), "")]


def _figure(number: Decimal, old: Quantity, new: Quantity, text: str) -> str:
    written, is_whole = old.digits.of(text), number == int(number)
    if written[0].isalpha() and is_whole and 0 <= number < 100:
        words = spelled(int(number), as_ordinal=old.is_ordinal)
        return words.capitalize() if written[0].isupper() else words
    if old.is_ordinal and is_whole:
        return ordinal(int(number))
    if separator := re.search(r"\d([, ])\d", written):
        figure = f"{number:,f}".replace(",", separator[1])
    elif abs(old.written) < 1000 and (abs(number) >= 10000 or "," in new.text):
        figure = f"{number:,f}"
    else:
        figure = f"{number:f}"
    figure = figure.removeprefix("0") if written[0] == "." and figure.startswith("0.") else figure
    return figure.replace("-", written[0]) if written[0] in "−–" else figure


def restyle_date(old: Date, new: Date, text: str) -> Rewrite:
    """Changes the parts that both have."""
    is_decade = old.text.endswith("s") or new.text.endswith("s")
    if bool(old.until) != bool(new.until) or is_decade:
        is_safe = old.text.endswith("s") and new.text.endswith("s")
        return Rewrite((Edit(old.span, new.text),), is_safe)
    edits = []
    for key, span in old.parts:
        number, written = getattr(new, key), span.of(text)
        if number is None or number == getattr(old, key):
            continue
        if key == "month" and written.isalpha():
            part = MONTHS[number - 1] if written.title() in MONTHS else MONTHS[number - 1][:3]
            part = part.upper() if written.isupper() else part
        elif key == "day" and text[span.end : span.end + 2] in ("st", "nd", "rd", "th"):
            span, part = Span(span.start, span.end + 2), ordinal(number)
        elif key == "until":
            part = str(number)[-len(written) :] if number % 100 else str(number)
        else:
            is_padded = written[0] == "0" or not re.search("[A-Za-z]", old.text)
            part = str(number).zfill(len(written) * is_padded)
        edits.append(Edit(span, part))
    # A new month under the old day would be a date that nobody gave.
    is_partial = bool(old.day and not new.day and new.month and new.month != old.month)
    is_unread = any(len(d.parts) == 1 and len(d.text) > 7 and d.text[0].isdigit() for d in (old,))
    return Rewrite(tuple(edits), not (is_bound(new) or is_bound(old) or is_partial or is_unread))


def _name(old: Name, new: Name, text: str, passage: Statement) -> str:
    words = new.text.split(" ")
    if old.text.isupper() and " " in old.text:
        return new.text.upper()
    if passage.form != "prose" and (len(words) > 1 or passage.text.isupper()):
        # Records shout surnames, or everything. A capital word that comes first is an acronym.
        words = [
            word.title()
            if word.isupper() and (new.text.isupper() or (n > 0 and len(word) > 3))
            else word
            for n, word in enumerate(words)
        ]
    if words[0] == "The" and re.search(r"\b[Tt]he $", text[: old.span.start]):
        words = words[1:]
    return " ".join(words)
