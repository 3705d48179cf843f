"""Finds every text for players, and keeps the catalogs in step with them: `make messages`."""

import ast
import io
import tokenize
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.tools.paths import TOOLS

SOURCES = TOOLS.parent
LOCALE = SOURCES / "locale"
TRANSLATED = tuple(language for language in LANGUAGES if language != ENGLISH)
# How many texts each function of cluegiver.text takes first.
MARKERS = {"_": 1, "N_": 1, "pgettext": 2, "ngettext": 2}
TAG = "# Translators:"


def _gettext_calls(source: str) -> Iterator[tuple[tuple[int, int], str, list[str]]]:
    """Babel's own scanner misses a text within another's values, and some within f-strings."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(marker), arguments) if marker in MARKERS:
                first = arguments[: MARKERS[marker]]
                texts = [str(each.value) for each in first if isinstance(each, ast.Constant)]
                if len(texts) == MARKERS[marker]:
                    yield (first[0].lineno, first[0].col_offset), marker, texts


def _translator_comments(source: str) -> dict[int, list[str]]:
    """The comments for translators, by the line on which each ends."""
    hints: dict[int, list[str]] = {}
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        line = token.start[0]
        if token.type == tokenize.COMMENT and (token.string.startswith(TAG) or line - 1 in hints):
            hints[line] = [*hints.pop(line - 1, []), token.string.removeprefix("#").strip()]
    return hints


def extract(folder: Path = SOURCES) -> Catalog:
    """A comment for translators goes with the first text after it."""
    template = Catalog()
    for path in sorted(folder.rglob("*.py")):
        source = path.read_text("utf-8")
        hints = _translator_comments(source) if TAG in source else {}
        for (line, _column), marker, texts in sorted(_gettext_calls(source)):
            template.add(
                (texts[0], texts[1]) if marker == "ngettext" else texts[-1],
                locations=[(path.relative_to(folder).as_posix(), 0)],
                auto_comments=[" ".join(hints.pop(above)) for above in list(hints) if above < line],
                context=texts[0] if marker == "pgettext" else None,
            )
    return template


def read(language: str, locale: Path = LOCALE) -> Catalog:
    with (locale / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    """A .mo file. A text that is fuzzy or not translated stays English."""
    buffer = io.BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def _new_catalog(language: str) -> Catalog:
    now = datetime.now(UTC)
    return Catalog(
        language,
        header_comment=f"# Cluegiver in {LANGUAGES[language]}. See docs/languages.md.",
        project="Cluegiver",
        version="1",
        msgid_bugs_address="none",
        creation_date=now,
        revision_date=now,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def update(template: Catalog, language: str, locale: Path = LOCALE) -> None:
    """With no dates or line numbers to change, a catalog changes only with its texts."""
    path = locale / f"{language}.po"
    catalog = read(language, locale) if path.exists() else _new_catalog(language)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    found = extract()
    for each in TRANSLATED:
        update(found, each)
    print(f"{len(found)} texts are in each catalog of {LOCALE}")
