"""What index.html says before Python runs, in every language."""

import json
from collections.abc import Mapping

import htpy as h
from markupsafe import Markup, escape

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.text import use_language
from cluegiver.ui.shell.first_paint import first_parts, first_texts, no_script


def first_page(catalogs: Mapping[str, bytes]) -> dict[str, str]:
    """The values for the template. Its own markup is English, and boot/language.js has the rest."""
    spoken = {}
    # Without JavaScript nothing can choose a language, so that message is there in them all.
    warnings: dict[str, str] = {}
    try:
        for language in LANGUAGES:
            use_language(language, catalogs.get(language))
            spoken[language] = {"parts": first_parts(), "texts": first_texts()}
            warnings.setdefault(no_script(), language)
    finally:
        use_language(ENGLISH)
    return {
        **spoken[ENGLISH]["parts"],
        "description": escape(spoken[ENGLISH]["texts"]["description"]),
        "no_script": "".join(
            str(h.div(lang=lang)[Markup(html)]) for html, lang in warnings.items()
        ),
        "spoken": json.dumps(spoken, ensure_ascii=False).replace("</", "<\\/"),
    }
