"""Why a proposal must not be offered. A wrong suggestion costs more than ten missed ones."""

import re
from collections.abc import Sequence
from dataclasses import replace

from fruit_core.check import check
from fruit_core.models.load import Models
from fruit_core.pages.page import Page, Sentence
from fruit_core.retrieve.index import Index
from fruit_core.retrieve.terms import latest_year, terms
from fruit_core.statement import Statement
from fruit_core.suggest.proposal import Proposal
from fruit_core.suggest.said import Said, name_of, names, phrase
from fruit_core.suggest.window import is_current
from fruit_core.support import unsupported_words
from fruit_core.values.find import find_values
from fruit_core.values.value import Name

_LEAST_ENTAILMENT = 0.8
_LEAST_CONTRADICTION = 0.8
_MOST_OWN_WORDS = 3
"""Words such as "starred" or "won", which a cast list or a table leaves unsaid."""
_RESTATES = 2 / 3
_SENTENCE = re.compile(r"[\"“']?[^\Wa-z_]\S*(?: \S+){2,60}[.!?][\"”’')]*")
_DEBRIS = re.compile(r"<unk>|<extra_id|\[(?:COL|ROW|HEADER|CAPTION|CONTEXT|\d+)\]|\w_[A-Z(]")
_STUTTER = re.compile(r"( \S+ \S+)\b.*\1\b.*\1\b|( \S+ \S+ \S+)\b.*\2\b")
_QUALIFIERS = (
    r"not|never|no longer|n't|den(?:y|ied|ies)|declined|refused|turned down|withdrew|dropped out",
    r"rumou?r\w*|speculat\w+|alleged\w*|reportedly|considered|in talks|might|would|could",
    r"will|upcoming|forthcoming|scheduled|planned|(?:set|due|expected|slated) to",
)
"""If the evidence denies, doubts or foretells, so must the sentence."""
_PRONOUNS = (re.compile(r"\b(?:[Hh]e|[Hh]is|him)\b"), re.compile(r"\b(?:[Ss]he|[Hh]er)\b"))
_SUBJECT = re.compile(r"(^|, )(?:s?he|it|they)\b", re.IGNORECASE)
_REFERS = re.compile(r"\b(?:(?i:s?he|hi[sm]|her|its?|they|their|version)\b|(?:[Tt]he|An?) [a-z\d])")


def fault(proposal: Proposal, page: Page, window: Sequence[str], said: Said) -> str:
    """What code can tell without a model; empty if nothing is wrong."""
    text, bundle = proposal.text, proposal.bundle
    old = page.sentences[proposal.number]
    if proposal.replaces and (why := _must_stay(old, proposal, page)):
        return why
    if not text:
        return ""
    if not _SENTENCE.fullmatch(text) or _DEBRIS.search(text) or _STUTTER.search(text):
        return "it is not a sentence"
    sentence, known = Statement(text=text), Said([page.title, *window, *bundle.texts])
    if known.lacks(sentence):
        return "a name or number is unsupported"
    if len(unsupported_words(text, known.grounds)) > _MOST_OWN_WORDS:
        return "too many words are unsupported"
    mentions = " ".join(passage.text for passage in bundle.mentions)
    if any(_has(words, mentions) and not _has(words, text) for words in _QUALIFIERS):
        return "it drops a denial, a doubt or a future"
    if _guesses(text, said):
        return "it guesses a pronoun"
    if not (proposal.replaces or terms(page.title) & terms(text) or _REFERS.search(text)):
        return "it leaves the subject out"
    if proposal.replaces and _loses_words(old, proposal, page):
        return ""
    if not said.lacks(sentence) or (not proposal.replaces and _is_told(proposal, page, said)):
        return "the page says it already"
    return ""


def without_guess(proposal: Proposal, page: Page, said: Said) -> Proposal:
    """A name takes the place of a pronoun that the page never uses."""
    is_guess = _guesses(proposal.text, said)
    return replace(proposal, text=_named(proposal.text, page)) if is_guess else proposal


def doubt(
    proposal: Proposal, page: Page, window: Sequence[str], index: Index, models: Models
) -> str:
    """What the other models have against it; empty if nothing."""
    old, evidence = page.sentences[proposal.number], proposal.bundle.premise
    judge = models.paragraphs.judge
    is_loss = proposal.replaces and _loses_words(old, proposal, page)
    if is_loss and judge(evidence, _named(old.text, page)).contradicts < _LEAST_CONTRADICTION:
        return "the old sentence may still be true"
    if not proposal.text:
        return ""
    # A sentence in the present must be able to stand beside the others that are.
    beside = [window[0], *(it for it in window[1:] if is_current(it) and is_current(proposal.text))]
    if proposal.replaces:
        kept = (word for word in old.text.split() if terms(word) <= terms(proposal.text))
        beside = [*(it for it in beside if it != old.text), f"{' '.join(kept).rstrip('.')}."]
    known = " ".join([*beside, evidence])
    if (follows := judge(known, _named(proposal.text, page)).follows) < _LEAST_ENTAILMENT:
        return f"it may not follow from the evidence ({follows:.2f})"
    return "the checker would contradict it" if _is_marked(proposal, page, index, models) else ""


def _is_marked(proposal: Proposal, page: Page, index: Index, models: Models) -> bool:
    """Whether the checker would hold any evidence against the sentence."""
    old, start = page.sentences[proposal.number], len(page.source) + 2
    before = old.lead_in if proposal.replaces else old.text
    new = plain_sentence(proposal.text, start, page.title, lead_in=before)
    new = replace(new, headings=old.headings)
    source = f"{page.source}\n\n{new.text}"
    longer = replace(page, source=source, sentences=(*page.sentences, new))
    (result,) = check(longer, index, models, order=[len(page.sentences)])
    # It has the evidence that we hold, whatever the complete sources lack.
    return any(finding.code != "unsupported" for finding in result.findings)


def plain_sentence(text: str, base: int, subject: str, *, lead_in: str) -> Sentence:
    starts, ends = range(len(text)), range(1, len(text) + 1)
    return Sentence(
        text=text, subject=subject, lead_in=lead_in, base=base, starts=starts, ends=ends
    )


def _guesses(text: str, said: Said) -> bool:
    return any(it.search(text) and not any(map(it.search, said.texts)) for it in _PRONOUNS)


def _named(text: str, page: Page) -> str:
    """The judge cannot know whom a pronoun means."""
    return _SUBJECT.sub(lambda found: found[1] + name_of(page.title), text, count=1)


def _loses_words(old: Sentence, proposal: Proposal, page: Page) -> bool:
    return not terms(old.text) - terms(page.title) <= terms(proposal.text)


def _must_stay(old: Sentence, proposal: Proposal, page: Page) -> str:
    """Only what the page gives as current can go, and only for evidence that is no older."""
    if not _loses_words(old, proposal, page):
        return ""
    if not is_current(old.text):
        return "history stays"
    if not proposal.bundle.year or proposal.bundle.year < latest_year(old.text):
        return "the evidence may be older"
    is_first = not any(s.form == "prose" for s in page.sentences[: proposal.number])
    if is_first and not _restates(proposal.text, old.text):
        return "the opening stays"
    return ""


def _is_told(proposal: Proposal, page: Page, said: Said) -> bool:
    """A page that names the film needs no second sentence for the sake of its director."""
    topic = name_of(proposal.bundle.title)
    is_other = phrase(topic) != phrase(name_of(page.title))
    if is_other and names(proposal.text, topic) and said.names(topic):
        return True
    year = latest_year(proposal.text)
    values = find_values(Statement(text=proposal.text))
    others = [it.text for it in values if isinstance(it, Name) and not names(page.title, it.text)]
    if (
        year
        and others
        and any(year in text and all(names(text, it) for it in others) for text in said.texts)
    ):
        return True
    return any(
        _restates(text, proposal.text) and not (year and latest_year(text) and year not in text)
        for text in said.texts
    )


def _restates(text: str, other: str) -> bool:
    return len(terms(text) & terms(other)) >= _RESTATES * len(terms(other))


def _has(words: str, text: str) -> bool:
    # A capital inside a sentence makes a name: "Will", "Never Again".
    return bool(re.search(rf"(?:\b|(?=n't))(?:{words})\b", text[:1].lower() + text[1:]))
