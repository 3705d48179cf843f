"""Turkish: a stem and a chain of suffixes, or a compound."""

import re
import unicodedata
from collections.abc import Iterator

from cluegiver.cards.language import fold
from cluegiver.cards.referee.entries import DOUBTFUL, NOT, READING, STEM, SURE, Link
from cluegiver.cards.referee.inflecting import Inflecting, Suffixes, ranked
from cluegiver.cards.referee.lexicon import word_set
from cluegiver.cards.referee.turkish_suffixes import VOWELS, can_follow
from cluegiver.cards.referee.words import plain, split, straighten

HARDENED = str.maketrans("bcdgğ", "pçtkk")
SUFFIXES: Suffixes = {
    "gı gi gu gü kı ki ku kü gın gin gun gün kın kin kun kün gan gen kan ken": ("-", 5),
    "daş deş taş teş hane name ist izm ik": ("- i", 4),
}
# Suffixes that make a word of its own whose parts still show: GÖZLÜK, GÖZLÜKÇÜ and YEMEK.
TRANSPARENT = re.compile("(l[ıiuü]k?|s[ıiuü]z|[cç][ıiuü]k?|l[ae][nş]|s[ae]l|y?[ıiuü]c[ıiuü])+")
OWNED = re.compile("s?[ıiuü]")
# Endings of nouns and of verbs that seldom end another word by chance.
TELLING = {
    "N": re.compile("l[ae]r.*|l[ıiuü]k?|s[ıiuü]z|s?[ıiuü](n[ae]|nd[ae]n?|yl[ae])|[dt][ae]n|.{5,}"),
    "V": re.compile("m[ae]|[aeıiuü]?r|y?[ae]n|[dt][ıiuü]|[ıiuü][lş]|.{3,}"),
}


class Turkish(Inflecting):
    language = "tr"
    little = word_set(
        "bir ve veya ya ile ama de da ki mi mı mu mü bu şu o ben sen biz siz ne için gibi kadar "
        "çok en daha her değil var yok olan olur"
    )
    suffixes = SUFFIXES
    sound_hint = (
        r"kafiyeli\w*|uyaklı\w*|(kafiye|uyak) (yap|oluştur|ol)\w*|(ile|\w+l[ae]) (kafiye|uyak)\w*"
        r"|sesteş\w*|eş ?sesli\w*|gibi (okun|söylen|telaffuz|duyul|ses|kulağa)\w*"
        r"|kulağa (\w+ ){1,3}?gibi|(sesi|okunuşu|söylenişi|telaffuzu|ses olarak) (\w+ ){0,3}?"
        r"(benz\w+|gibi|aynı)"
    )
    letter_hint = (
        r"(\w) (?:(?:ile|harfi\w*) ){0,2}başl[aı]\w*|(?:ilk|baş) ?harfi (\w)|(\w) harfi(?:yle| ile)"
    )

    @staticmethod
    def spell(word: str) -> str:
        word = unicodedata.normalize("NFC", fold(word, "tr"))
        return re.sub("[^ -~çğıöşü]+", lambda run: plain(run[0]), word)

    def split(self, text: str) -> list[str]:
        # An apostrophe parts a name from its suffixes: ANKARA'DA.
        return split(re.sub(r"(?<=\w)'\w+", "", straighten(text)))

    def _analyse(self, word: str) -> Iterator[Link]:
        parses = list(self._parses(word))
        if self._is_word(word):
            marked = [(self._mark(word, *parse), parse[0]) for parse in parses]
            yield from ranked(stem for mark, stem in marked if mark == SURE)
            yield from (link for link in marked if link[0] != SURE)
            yield from self._derived(word)
        else:
            # A rare stem is likelier to fit by chance than a shorter, common one.
            stems = [stem for stem, _rest, _kind in parses]
            unrelated = {other for stem in stems for other in self._listed(stem, NOT)}
            plural = {stem for stem, rest, _kind in parses if rest.startswith(("lar", "ler"))}
            stems = [stem for stem in stems if stem not in unrelated - plural]
            yield from ranked(sorted(stems, key=lambda stem: not self.is_common(stem)))
            # Of a name or a new word, only the suffixes are known.
            for cut in range(4 + bool(parses), len(word)):
                if can_follow(word[:cut], word[cut:], "noun"):
                    yield READING, word[:cut]
        if not parses:
            yield from self._compounded(word)

    def _parses(self, word: str) -> Iterator[tuple[str, str, str]]:
        """Each stem that the word may have, longest first, with its suffixes and its kind."""
        # -YOR narrows the vowel before it: BAŞLIYOR is from BAŞLA.
        spellings = [word, *(re.sub("[ıiuü](?=yor)", wide, word) for wide in "ae" if "yor" in word)]
        for cut in range(len(word) - 1, 0, -1):
            for spelling in spellings:
                start, rest = spelling[:cut], spelling[cut:]
                stems = [start] if cut > 1 else []
                # KİTABI is from KİTAP. Few short words soften, and the file lists those.
                if rest[0] in VOWELS and cut > 3:
                    stems.append(start[:-1] + start[-1].translate(HARDENED))
                if rest[0] in f"{VOWELS}y":
                    stems += self._listed(start, STEM)
                for stem in dict.fromkeys(stems):
                    yield from ((stem, rest, kind) for kind in self._fits(stem, start, rest))

    def _fits(self, stem: str, start: str, rest: str) -> Iterator[str]:
        if self._is(stem, "V") and can_follow(start, rest, "verb"):
            yield "V"
        elif self._is(stem, "N") and (
            can_follow(start, rest, "noun")
            or (self._is(stem, "F") and can_follow(start, rest, "noun", fronted=True))
        ):
            yield "N"

    def _mark(self, word: str, stem: str, rest: str, kind: str) -> str:
        """How a word that a dictionary lists is linked to a stem. KALEM is hardly "my KALE"."""
        if (kind == "V" and rest in ("mak", "mek")) or (
            len(stem) > 2 and TRANSPARENT.fullmatch(rest)
        ):
            return SURE
        if rest in ("la", "le") and len(stem) > 2 and self._is(word, "V"):
            return SURE
        telling = TELLING[kind].fullmatch(rest) or (len(stem) > 4 and rest not in ("m", "n"))
        return READING if telling or not self.is_common(word) else DOUBTFUL

    def _compounded(self, word: str) -> Iterator[Link]:
        """BUZDOLABI is BUZ and DOLAP."""
        for cut in range(len(word) - 4, 2, -1):
            head, tail = word[:cut], word[cut:]
            # A short first part before a vowel is mostly chance: CİNAYET, ÇAMAŞIR.
            if self._is(head, "P") and (cut > 3 or tail[0] not in VOWELS):
                owned = (stem for stem, rest, _kind in self._parses(tail) if OWNED.fullmatch(rest))
                if found := [end for end in (tail, *owned) if self._is(end, "P")]:
                    yield from ((SURE, head), (SURE, found[0]))
                    return
