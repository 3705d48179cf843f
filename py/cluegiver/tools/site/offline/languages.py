"""The files of each language but English, which a browser fetches only when it wants them."""

from pathlib import Path

from cluegiver.cards.color_clues import color_clues_path
from cluegiver.cards.pictures import words_path
from cluegiver.cards.referee import lexicon_path
from cluegiver.tools import messages
from cluegiver.tools.site.content.decks import word_bank_path
from cluegiver.tools.site.files import Files, integrity


def catalog_path(language: str) -> str:
    return f"locale/{language}.mo"


def compile_catalogs(locale: Path) -> dict[str, bytes]:
    return {each: messages.compiled(messages.read(each, locale)) for each in messages.TRANSLATED}


def language_paths(site: Files) -> dict[str, list[str]]:
    """Returns the paths of each language. Its catalog comes first."""
    return {
        language: [
            catalog_path(language),
            lexicon_path(language),
            words_path(language),
            color_clues_path(language),
            *sorted(path for path in site if path.startswith(f"decks/taboo/{language}/")),
            *site.keys() & {word_bank_path(language)},
        ]
        for language in messages.TRANSLATED
    }


def language_files(site: Files) -> dict[str, list[dict[str, str]]]:
    """Returns the same paths with their hashes, as boot/language-cache.js takes them."""
    return {
        language: [{"url": path, "integrity": integrity(site[path])} for path in paths]
        for language, paths in language_paths(site).items()
    }
