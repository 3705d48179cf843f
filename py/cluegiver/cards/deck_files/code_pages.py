"""Ranks the old one-byte encodings by how much each makes the text look like a language."""

import re
from collections import Counter
from itertools import islice
from math import log
from typing import NamedTuple

# For each language, its letters beyond ASCII, commonest first.
_WESTERN = ("éèàêçâîôûùïëœ", "üäöß", "óíáñéú", "ãçáéíóêõúâô", "àèòùìé", "äåö", "øåæé", "áðíóþæöúéý")
_LATIN = {
    "cp1252": _WESTERN,
    "cp1250": ("łęążóśćńź", "íáěéřžčýšůúňťď", "áíčýžšéúľťôňäď", "éáöóőüíúű", "ăşţîâ", "čšžćđ"),
    "cp1254": ("ıüşçİğöâî",),
    "cp1257": ("ėšųįžūąčę", "āēīšūņļžķģč", "äõüöš"),
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
}
_OTHER = {
    "cp1251": ("оаеинтрслквпмдуяыьбзгчйіжхшцюфщэїєёъ",),
    "cp1253": ("αοιετνρσκςπμληυάίόέγήδωύχθφβώξζψ",),
    "cp1255": ("יוהלמרתבאשנקםדעכחפסןגטצזףךץ",),
    "cp1256": ("اليمرونتبةدهسعکفكقحشجزطصخگأپىضغچثذآئءإظژؤ",),
}
_RARITY = {"cp1252": 0, "cp1257": 4, "mac_roman": 5, "cp850": 5}
# What tells apart the letters that share a byte.
_MISSPELT = re.compile(
    r"ń[aeiouy]|ñ(?![aeiouáéíóú])|ê\b|\b[ğðęąńìù]|ù\B|ì\B|[aeiou]æ|[^\Waeiouy]ć|[ךםןףץς]\B"
    r"|\b[ьыъة]|[^\Waeiouy]ğ"
)
_WORD = re.compile(rb"[A-Za-z]{0,12}[\x80-\xff][A-Za-z\x80-\xff]{0,24}")
_HIGH = re.compile(rb"[\x80-\xff]")


class Guess(NamedTuple):
    score: float
    codec: str
    words: list[str]


def ranked(data: bytes) -> list[Guess]:
    words = _words(data)
    guesses = [_guess(codec, words) for codec in (*_LATIN, *_OTHER)]
    return sorted(guesses, key=lambda guess: -guess.score)


def _words(data: bytes) -> list[bytes]:
    found: dict[bytes, None] = {}
    end = 0
    for _ in range(1000):
        if not (high := _HIGH.search(data, end)):
            break
        for word in islice(_WORD.finditer(data, max(end, high.start() - 12)), 1):
            found[word[0]] = None
            end = word.end()
    return list(found)


def _guess(codec: str, raw: list[bytes]) -> Guess:
    words = [word.decode(codec, "replace") for word in raw]
    text = " ".join(words)
    letters = Counter(char for char in text if not char.isascii())
    score = max(
        sum(count * _weight(char, alphabet) for char, count in letters.items())
        for alphabet in _LATIN.get(codec) or _OTHER[codec]
    )
    score -= _RARITY.get(codec, 2) + 4 * len(_MISSPELT.findall(text.lower()))
    for word in words:
        foreign = sum(char.isalpha() and not char.isascii() for char in word)
        plain = len(word.encode("ascii", "ignore"))
        if (foreign > 2 and not plain) if codec in _LATIN else (foreign and plain):
            score -= 4 * foreign
        if not (word.isupper() or word[1:] == word[1:].lower() or "ß" in word):
            score -= 4
    return Guess(score, codec, words)


def _weight(char: str, alphabet: str) -> float:
    """Roughly the logarithm of the chance of meeting `char` in a language."""
    rank = alphabet.find(char if char == "İ" else char.lower())
    if rank >= 0:
        return -1 - log(1 + rank) * 0.7
    if char in "’‘“”„–—…«»\xa0•°€،؛\u200c":
        return -2
    return -6 if char.isalpha() else -10
