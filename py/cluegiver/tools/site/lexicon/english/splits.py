"""Finds the ways in which a word's spelling could be made from other words."""

from collections.abc import Iterator
from typing import NamedTuple

from cluegiver.cards.referee.lexicon import word_set
from cluegiver.cards.referee.spelling import stems

# An affix's doubt is how much evidence of meaning a split needs: see Definitions.closeness.
SUFFIXES = {
    0: "ness less ful fully ly ment ship hood dom able ably ability ism ist ize ise ization ation "
    "ish ward wards wise like most ify ification ically s es ed ing",
    1: "er or ers est al ial ual ally ity ety ty ous ious eous uous ive ative itive ion ition "
    "ance ence ancy ency ant ent ary ery ory atory ry ure ature age ic ical atic etic istic ian "
    "ible ate ee eer ier ess ette let ling some y th cy ster teen fold ine ite ile ar ese ology",
    2: "en an n ie ey et le el t ice ade ern o a um ia ium ior oid on ock kin i",
}
PREFIXES = {
    0: "un non mis anti semi super inter multi micro counter fore ultra hyper mega mini",
    1: "re dis pre in im il ir en em de sub co trans mid post auto tele bi tri be extra a",
    2: "ex pro con com per ad ac ap as at uni mono poly para e sur for ab",
}
# Endings that change the stem's own: the ending, then what it may replace.
CHANGES = {
    "ly": "le l", "lly": "ll", "bility": "ble", "ility": "le", "ication": "y", "ption": "b be",
    "sion": "d de t se", "ssion": "t de ed", "sive": "d de", "ssive": "t", "ution": "ve",
    "nce": "nt", "ncy": "nt", "acy": "ate", "tial": "ce t", "cial": "ce", "ical": "y",
    "ic": "y", "ist": "y ism", "ize": "y", "ous": "y on", "able": "ate", "ular": "le",
    "ial": "y", "ian": "y", "ity": "ous", "osity": "ous", "ves": "f fe", "tific": "ce",
    "rance": "er", "ry": "er", "ress": "er or", "ral": "er re", "rous": "er", "ative": "ation",
    "ment": "e", "ful": "e", "tic": "sis", "ant": "ate", "tion": "e", "ator": "ate",
}  # fmt: skip
# Words that are nearly always affixes, or bits of one, when they begin or end another.
NOT_HEADS = word_set("con pro inter sub para non anti semi mid dec proto neo mono epic")
NOT_TAILS = word_set("ally ion ism ness less able ate ant hip in her ting ling ding ping")


class Split(NamedTuple):
    bases: list[str]
    """Alternatives, likeliest first."""
    affix: str
    doubt: int


def _doubt_by_affix(table: dict[int, str]) -> dict[str, int]:
    return {affix: doubt for doubt, affixes in table.items() for affix in affixes.split()}


SUFFIX_DOUBTS, PREFIX_DOUBTS = _doubt_by_affix(SUFFIXES), _doubt_by_affix(PREFIXES)


def affix_splits(word: str) -> Iterator[Split]:
    for cut in range(1, len(word)):
        start, end = word[:cut], word[cut:]
        if start in PREFIX_DOUBTS and len(end) > 1:
            yield Split([end], f"{start}-", PREFIX_DOUBTS[start])
        if end in SUFFIX_DOUBTS:
            yield Split(list(stems(word, end)), end, SUFFIX_DOUBTS[end])
        if end in CHANGES and cut > 1:
            yield Split([start + old for old in CHANGES[end].split()], end, 1)


def compound_splits(word: str) -> Iterator[tuple[str, str]]:
    for cut in range(2, len(word) - 1):
        if word[:cut] in NOT_HEADS or word[cut:] in NOT_TAILS:
            continue
        yield word[:cut], word[cut:]
        if word[cut] == "s" and word[cut:] != "ship":  # As in SPORTSMAN.
            yield word[:cut], word[cut + 1 :]
