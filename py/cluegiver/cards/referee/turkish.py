"""Turkish: a stem and a chain of suffixes, or a compound."""

import re
from collections.abc import Iterator
from itertools import islice, product

from cluegiver.cards.referee.entries import DOUBTFUL, READING, STEM, SURE, UNRELATED, Link
from cluegiver.cards.referee.inflecting import SHORTEST_STEM, Inflecting, Suffixes, ranked_links
from cluegiver.cards.referee.lexicon import MAX_WORD_LENGTH, word_set
from cluegiver.cards.referee.turkish_suffixes import VOWELS, can_follow
from cluegiver.cards.typed import search_key

FRONTED = str.maketrans("ou", "öü")
CONSONANTS = {"c": "cç", "g": "gğ", "s": "sş"}
HARDENED = str.maketrans("bcdgğ", "pçtkk")
SUFFIXES: Suffixes = {
    "gı gi gu gü kı ki ku kü gın gin gun gün kın kin kun kün gan gen kan ken": ("-", 5),
    "daş deş taş teş hane name ist izm ik": ("- i", 4),
}
# Suffixes that make a word of its own whose parts still show: GÖZLÜK, GÖZLÜKÇÜ and YEMEK.
TRANSPARENT = re.compile("(l[ıiuü]k?|s[ıiuü]z|[cç][ıiuü]k?|l[ae][nş]|s[ae]l|y?[ıiuü]c[ıiuü])+")
CASE_ENDINGS = re.compile("[aeıiuü]|[dt][ae]|[ıiuü]n|s[ıiuü]|y[aeıiuü]")
POSSESSIVE = re.compile("s?[ıiuü]")
# Endings of nouns and of verbs that seldom end another word by chance.
CLEAR_ENDINGS = {
    "N": re.compile(
        "l[ae]r.*|l[ae]m[ae]|l[ıiuü]k?|s[ıiuü]z|s?[ıiuü](n[ae]|nd[ae]n?|yl[ae])|[dt][ae]n|.{5,}"
    ),
    "V": re.compile("m[ae]|[aeıiuü]?r|y?[ae]n|[dt][ıiuü]|[ıiuü][lş]|.{3,}"),
}
# Vowel harmony is left out, so the pattern is for a word with no accents.
LOOSE_SUFFIXES = (
    "(l[iu][kg]?|s[iu]z|c[iu][kg]?|c[ae]k?|l[ae][nsr]?|s[ae]l|[dt][ae]s|m[ae][knzc]?|[gk][aeiu][nc]?"
    "|[iu]?nt[iu]|[iu]?nc[iu]?|[dt][iu]r|y?[iu]s|[iu][klmnrt]|[ae][klnrt]|[ae]?y|l|iy?et|iye|[eiu]?v[iu]"
    "|h?a?ne|name|dar|kar|baz|iz[em]|ist|a?syon|a?tik|a?tif|[aeiu]){0,3}"
)
MOST_RESPELLINGS = 100


class Turkish(Inflecting):
    language = "tr"
    own_letters = "çğıöşü"
    after_apostrophe = r"(?<=\w)'\w+"  # A name's suffixes: ANKARA'DA.
    little_words = word_set(
        "bir ve veya ya ile ama de da ki mi mı mu mü bu şu o ben sen biz siz ne için gibi kadar "
        "çok en daha her değil var yok olan olur"
    )
    suffixes = SUFFIXES
    loose_suffixes = LOOSE_SUFFIXES
    shortest_first_part = 4
    sound_hint = (
        r"kafiyeli\w*|uyaklı\w*|(kafiye|uyak) (yap|oluştur|ol)\w*|(ile|\w+l[ae]) (kafiye|uyak)\w*"
        r"|sesteş\w*|eş ?sesli\w*|gibi (okun|söylen|telaffuz|duyul|ses|kulağa)\w*"
        r"|kulağa (\w+ ){1,3}?gibi|(sesi|okunuşu|söylenişi|telaffuzu|ses olarak) (\w+ ){0,3}?"
        r"(benz\w+|gibi|aynı)"
    )
    letter_hint = (
        r"(\w) (?:(?:ile|harfi\w*) ){0,2}başl[aı]\w*|(?:ilk|baş) ?harfi (\w)|(\w) harfi(?:yle| ile)"
    )

    def _is_surely_as_typed(self, word: str) -> bool:
        return super()._is_surely_as_typed(word) and self.is_common(word)

    def _accented_spellings(self, word: str) -> Iterator[str]:
        typed = search_key(word)
        # Most words have only front vowels or only back ones. KİTABI changes to back ones.
        front = re.sub("(?<!y)o|yo(?!r)|(?<!yor)u", lambda run: run[0].translate(FRONTED), typed)
        mixed = re.sub("a[^eou]*", lambda run: run[0].replace("i", "ı"), typed)
        for spelling in dict.fromkeys([typed, front, typed.replace("i", "ı"), mixed]):
            letters = (CONSONANTS.get(letter, letter) for letter in spelling)
            yield from map("".join, islice(product(*letters), MOST_RESPELLINGS))

    def _is_distinctive(self, stem: str) -> bool:
        # Most verb stems are short.
        return super()._is_distinctive(stem) or self._has_flag(stem, "V")

    def _may_follow(self, stem: str, rest: str) -> bool:
        # The suffixes are so short and so many that the stem has to be a word, or a long one.
        is_stem = len(stem) > SHORTEST_STEM or self._is_word(self._stem_key(stem))
        return (is_stem or self._is_word(stem)) and super()._may_follow(stem, search_key(rest))

    def _possible_parts(self, word: str) -> set[str]:
        parts = super()._possible_parts(word) | self.other_readings(word)
        for cut in range(3, min(len(word), MAX_WORD_LENGTH) - 2):
            head, tail = word[:cut], word[cut:]
            tails = [tail, *(stem for stem, _rest, _kind in self._stem_splits(tail))]
            if self.is_common(head) and (common := [*filter(self.is_common, tails)]):
                parts.update((head, common[0]))
        return parts

    def _stem_key(self, stem: str) -> str:
        return stem[:-1] + stem[-1].translate(HARDENED)

    def _rule_links(self, word: str) -> Iterator[Link]:
        splits = list(self._stem_splits(word))
        if self._is_word(word):
            marked = [(self._link_mark(word, *split), split[0]) for split in splits]
            yield from ranked_links(stem for mark, stem in marked if mark == SURE)
            yield from (link for link in marked if link[0] != SURE)
            yield from self._suffix_links(word)
        else:
            # A rare stem is likelier to fit by chance than a shorter, common one.
            stems = [stem for stem, _rest, _kind in splits]
            unrelated = {other for stem in stems for other in self._linked_in_file(stem, UNRELATED)}
            plural = {stem for stem, rest, _kind in splits if rest.startswith(("lar", "ler"))}
            stems = [stem for stem in stems if stem not in unrelated - plural]
            yield from ranked_links(sorted(stems, key=lambda stem: not self.is_common(stem)))
            # Of a name or a new word, only the suffixes are known.
            for cut in range(5 if splits else 4, len(word)):
                if can_follow(word[:cut], word[cut:], "noun"):
                    yield READING, word[:cut]
        if not splits:
            yield from self._compound_links(word)

    def _stem_splits(self, word: str) -> Iterator[tuple[str, str, str]]:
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
                    stems += self._linked_in_file(start, STEM)
                for stem in dict.fromkeys(stems):
                    yield from (
                        (stem, rest, kind)
                        for kind in self._fitting_parts_of_speech(stem, start, rest)
                    )

    def _fitting_parts_of_speech(self, stem: str, start: str, rest: str) -> Iterator[str]:
        if self._has_flag(stem, "V") and can_follow(start, rest, "verb"):
            yield "V"
        elif self._has_flag(stem, "N") and (
            can_follow(start, rest, "noun")
            or (self._has_flag(stem, "F") and can_follow(start, rest, "noun", fronted=True))
        ):
            yield "N"

    def _link_mark(self, word: str, stem: str, rest: str, kind: str) -> str:
        """How a word that a dictionary lists is linked to a stem. KALEM is hardly "my KALE"."""
        if (kind == "V" and rest in ("mak", "mek")) or (
            len(stem) > 2 and TRANSPARENT.fullmatch(rest)
        ):
            return SURE
        if rest in ("la", "le") and len(stem) > 2 and self._has_flag(word, "V"):
            return SURE
        is_clear = (
            CLEAR_ENDINGS[kind].fullmatch(rest)
            or (len(stem) > 4 and rest not in ("m", "n"))
            or not word.startswith(stem)
        )
        is_rare_homograph = CASE_ENDINGS.fullmatch(rest) and not self.is_common(word)
        return READING if is_clear or is_rare_homograph else DOUBTFUL

    def _compound_links(self, word: str) -> Iterator[Link]:
        """BUZDOLABI is BUZ and DOLAP."""
        for cut in range(len(word) - 4, 2, -1):
            head, tail = word[:cut], word[cut:]
            # A short first part before a vowel is mostly chance: CİNAYET, ÇAMAŞIR.
            if self._has_flag(head, "P") and (cut > 3 or tail[0] not in VOWELS):
                possessed = (
                    stem
                    for stem, rest, _kind in self._stem_splits(tail)
                    if POSSESSIVE.fullmatch(rest)
                )
                if found := [end for end in (tail, *possessed) if self._has_flag(end, "P")]:
                    yield from ((SURE, head), (SURE, found[0]))
                    return
