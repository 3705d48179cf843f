"""The singulars that a word may be the plural of.

Words come in lower case, with or without their accents. The results are guesses by spelling alone,
so they mean something only where they match a known word.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

# Each plural ending, a colon, and the singular's ending. All that match count.
_ENDINGS = {
    "en": """
        s: ses:s xes:x zes:z zzes:z oes:o ches:ch shes:sh ies:y ses:sis axes:axis
        knives:knife wives:wife lives:life lves:lf leaves:leaf loaves:loaf thieves:thief
        arves:arf hooves:hoof men:man children:child people:person feet:foot teeth:tooth
        geese:goose mice:mouse lice:louse oxen:ox dice:die pence:penny
        cacti:cactus fungi:fungus octopi:octopus nuclei:nucleus radii:radius uli:ulus
        potami:potamus syllabi:syllabus alumni:alumnus bacteria:bacterium media:medium
        ula:ulum ennia:ennium aria:arium stadia:stadium data:datum mena:menon criteria:criterion
        chondria:chondrion dices:dex dices:dix tices:tex rices:rix ae:a
    """,
    "es": "s: ces:z des:d jes:j les:l nes:n res:r ses:s xes:x yes:y ies:i ues:u íes:í úes:ú",
    # A German noun's plural cannot be told from its spelling, so any ending it could take counts.
    "de": """
        s: e: en: en:e er: eln:el ern:er innen:in asse:as isse:is usse:us
        en:um en:us en:a en:o a:um ien:
    """,
    # In a compound the plural comes before the last ending: ayak izi, ayak izleri.
    "tr": """
        lar: ler: leri:i leri:ü leri:u leri:si lari:i lari:u lari:si lari:su ları:ı ları:u ları:sı
        ları:su kleri:gi kleri:gu klari:gi klari:gu pleri:bi plari:bi tleri:di tlari:di
    """,
}
# These only look like plurals.
_SINGULARS = {
    "en": r".*ss|news|means|goods|his|has|its|yes",
    "de": r".*(ss|[aeio]e)|eis|eisen|reise|busen|kohle|note|buche|bauer|fischer|sch(ä|ae?)fer",
}
# The last umlaut of a German stem, which may be typed with an E.
_UMLAUT = r"(ä|ö|ü|ae|oe|(?<![ae])ue)(?=u?[^aeiouäöü]*(e[lnr])?$)"
_WITHOUT_UMLAUT = {"ä": "a", "ö": "o", "ü": "u", "ae": "a", "oe": "o", "ue": "u"}
_SHORTEST_WORD = 2


def singulars(phrase: str, language: str) -> Iterator[str]:
    """Any one word changes, or two that agree: mothers in law, osos polares."""
    words = phrase.split(" ")
    forms = [_word_singulars(word, language) for word in words]
    for length in (1, 2):
        for start in reversed(range(len(words) - length + 1)):
            for changed in product(*forms[start : start + length]):
                yield " ".join((*words[:start], *changed, *words[start + length :]))


def _word_singulars(word: str, language: str) -> list[str]:
    """A language that has no table is taken as English, whose S serves many."""
    if language in _SINGULARS and re.fullmatch(_SINGULARS[language], word):
        return []
    found = [
        word.removesuffix(plural) + singular
        for plural, singular in _endings(language).get(word[-1:], ())
        if word.endswith(plural)
    ]
    if language == "de":
        # ÄPFEL has no ending, only the umlaut.
        stems = [*found, word] if word.endswith(("el", "en", "er")) else found
        found += [re.sub(_UMLAUT, lambda vowel: _WITHOUT_UMLAUT[vowel[0]], each) for each in stems]
    return [each for each in dict.fromkeys(found) if each != word and len(each) >= _SHORTEST_WORD]


@cache
def _endings(language: str) -> dict[str, list[tuple[str, str]]]:
    """The language's plural and singular endings, by the plural's last letter."""
    table: dict[str, list[tuple[str, str]]] = {}
    for pair in _ENDINGS.get(language, _ENDINGS["en"]).split():
        plural, _, singular = pair.partition(":")
        table.setdefault(plural[-1], []).append((plural, singular))
    return table
