"""What index.html says before Python runs, in every language."""

import json
from collections.abc import Mapping

import htpy as h
from markupsafe import Markup, escape

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.text import use_language
from cluegiver.ui.shell.first_paint import first_parts, first_texts, no_script


def first_page(catalogs: Mapping[str, bytes]) -> dict[str, str]:
    """Returns the template's values. The markup is English until boot/first-paint.js swaps it."""
    translations = {}
    # Without JavaScript nothing can choose a language, so that message is there in them all.
    warnings: dict[str, str] = {}
    try:
        for language in LANGUAGES:
            use_language(language, catalogs.get(language))
            translations[language] = {"parts": first_parts(), "texts": first_texts()}
            warnings.setdefault(no_script(), language)
    finally:
        use_language(ENGLISH)
    return {
        **translations[ENGLISH]["parts"],
        "description": escape(translations[ENGLISH]["texts"]["description"]),
        "no_script": "".join(
            str(h.div(lang=lang)[Markup(html)]) for html, lang in warnings.items()
        ),
        "translations": json.dumps(translations, ensure_ascii=False).replace("</", "<\\/"),
    }
