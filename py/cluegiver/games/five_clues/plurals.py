"""The plurals that a word might have. Words come and go in lower case, with no accents."""

import re

# Each is a pattern at the end of a word, and what takes its place. All that match count.
_ENGLISH = (
    (r"(?<![sxz])(?<!sh)", "s"),
    (r"(?<=[sxzo])|(?<=[cs]h)", "es"),
    (r"(?<=[aeiou])z", "zzes"),
    (r"(?<![aeo])y", "ies"),
    (r"(kni|wi|li)fe", r"\1ves"),
    (r"(lea|loa|thie|hal|cal|el|wol|scar|dwar|hoo)f", r"\1ves"),
    (r"man", "men"),
    (r"child", "children"),
    (r"person", "people"),
    (r"oo(?<=[tfg]oo)(th|t|se)", r"ee\1"),
    (r"(m|^l|woodl)ouse", r"\1ice"),
    (r"^ox", "oxen"),
    (r"^die", "dice"),
    (r"^penny", "pence"),
    (r"(cact|fung|octop|nucle|radi|stimul|hippopotam|syllab|alumn)us", r"\1i"),
    (r"(?<=..[sx])is|(?<=^ax)is", "es"),
    (r"(bacteri|medi|curricul|millenni|aquari|stadi|dat)um", r"\1a"),
    (r"(phenomen|criteri)on", r"\1a"),
    (r"(ind|vert|vort|append|matr)[ei]x", r"\1ices"),
    (r"(larv|alg|antenn|formul|vertebr|nebul)a", r"\1ae"),
)
_SPANISH = (
    (r"(?<![sxz])", "s"),
    (r"(?<![aeoz])", "es"),
    (r"z", "ces"),
)
# A German noun's plural cannot be told from its spelling, so any ending it could take counts.
_GERMAN = (
    (r"(?<![sxz])", "s"),
    (r"(?<=e)|(?<=e[lr])", "n"),
    (r"(?<![aeio])|(?<=ei)", "e"),
    (r"(?<![aeio])|(?<=ei)", "en"),
    (r"(?<![aeio])|(?<=ei)", "er"),
    (r"(?<=in)", "nen"),
    (r"(?<=[aiu]s)", "se"),
    (r"(?<=...)(um|us|a|o)", "en"),
    (r"(?<=...)um", "a"),
    # An umlaut that is typed with an E.
    (r"(a(?=u)|(?<![ae])[aou])(u?[^aeiou]*)", r"\1e\2e"),
    (r"(a(?=u)|(?<![ae])[aou])(u?[^aeiou]+)", r"\1e\2er"),
    (r"([aou])([^aeiou]+e[lnr])", r"\1e\2"),
)
_TURKISH = (
    (r"", "lar"),
    (r"", "ler"),
    # In a compound the plural comes before the ending: ayak izi, ayak izleri.
    *(
        (ending, stem + plural)
        for plural in ("lari", "leri")
        for ending, stem in (
            (r"(?<=[^aeiou])[iu]|(?<=[aeiou])s[iu]", ""),
            (r"g[iu]", "k"),
            (r"b[iu]", "p"),
            (r"d[iu]", "t"),
        )
    ),
)
_ENDINGS = {"es": _SPANISH, "de": _GERMAN, "tr": _TURKISH}


def plurals(word: str, language: str) -> set[str]:
    """Any other language is taken as English, whose S serves many."""
    endings = _ENDINGS.get(language, _ENGLISH)
    return {re.sub(f"(?:{old})$", new, word, count=1) for old, new in endings} - {word}
