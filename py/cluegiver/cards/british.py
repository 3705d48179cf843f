"""Turns British spellings into the American ones that the built-in cards use."""

import re
from functools import lru_cache

# Each British word, a colon, and the American one. They may also take one of `_ENDINGS`.
_WORDS = """
    aeroplane:airplane ageing:aging aluminium:aluminum artefact:artifact axe:ax baulk:balk
    behove:behoove burnt:burned carburettor:carburetor cheque:check chequered:checkered
    chequebook:checkbook chilli:chili cosy:cozy cosier:cozier cypher:cipher disc:disk
    doughnut:donut draught:draft dreamt:dreamed enquire:inquire enquiry:inquiry enrol:enroll
    enrolment:enrollment fulfil:fulfill fulfilment:fulfillment gaol:jail grey:gray
    instalment:installment jewellery:jewelry judgement:judgment kerb:curb learnt:learned
    liquorice:licorice manoeuvre:maneuver maths:math mould:mold moult:molt moustache:mustache
    mum:mom omelette:omelet plough:plow practise:practice practised:practiced
    practising:practicing programme:program pyjama:pajama racquet:racket sceptic:skeptic
    skilful:skillful smoulder:smolder snowplough:snowplow speciality:specialty spelt:spelled
    storey:story sulphur:sulfur tyre:tire whisky:whiskey wilful:willful yoghurt:yogurt
"""
_AMERICAN: dict[str, str] = dict(re.findall(r"(\w+):(\w+)", _WORDS))
_ENDINGS = ("", "s", "es", "ed", "ing", "y", "ish", "al", "ism")
# Most rules name their stems, because FOUR is not FOR, nor FILLED FILED.
_RULES = (
    (
        "our",
        r"(ard|arm|behavi|cand|clam|col|demean|endeav|fav|ferv|flav|glam|harb|hon|hum|lab|neighb"
        r"|od|parl|ranc|rig|rum|savi?|splend|tum|val|vap|vig)our",
        r"\1or",
    ),
    ("is", r"(?<=...)is(?=(e[drs]?|ers|ing|ations?|able)$)", "iz"),
    ("ys", r"(?<=l)ys(?=(e[drs]?|ing)$)", "yz"),
    ("re", r"(calib|cent|fib|lit|lust|meag|met|sab|scept|somb|spect|theat)re(?=s?$)", r"\1er"),
    ("ence", r"(def|off|lic|pret)ence", r"\1ense"),
    ("ogue", r"(anal|catal|dial|monol)ogue(?=s?$)", r"\1og"),
    ("ll", r"(?<=..[^q][aeo])ll(?=(ed|ing|ers?|ors?|ous|en)$)", "l"),
    ("ae", r"ae(?=mi|mo|sth|di|olog|val|ces|col|sar)", "e"),
    ("oe", r"(?<=am)oe(?=b)|(?<=f)oe(?=t)|(?<=rh)oe|^oe(?=s)", "e"),
    ("gramme", r"gramme(?=s?$)", "gram"),
)


def american(phrase: str) -> str:
    """Takes lower case. Both spellings of a word give the same result, which may be no word."""
    return " ".join(map(_american_word, phrase.split(" ")))


@lru_cache(maxsize=4096)
def _american_word(word: str) -> str:
    for ending in _ENDINGS:
        if word.endswith(ending) and (stem := _AMERICAN.get(word.removesuffix(ending))):
            return stem + ending
    for letters, pattern, replacement in _RULES:
        if letters in word:
            word = re.sub(pattern, replacement, word)
    return word
