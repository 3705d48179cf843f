"""Texts for players, in the interface's language. Babel extracts the calls of these functions.

A text is a whole sentence with named placeholders, and is looked up when it is drawn.
"""

import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalog: "NullTranslations | None" = None
_language = "en"


def use_language(language: str, compiled: bytes | None = None) -> None:
    """Translate from now on with this .mo file. English needs none."""
    global _catalog, _language  # noqa: PLW0603 - a page speaks one language at a time.
    _language, _catalog = language, None
    if compiled:
        from gettext import GNUTranslations

        _catalog = GNUTranslations(io.BytesIO(compiled))


def interface_language() -> str:
    return _language


def _(message: str, /, **values: object) -> str:
    return (_catalog.gettext(message) if _catalog else message).format_map(values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a text that reads alike in English and differently elsewhere, such as Orange."""
    return (_catalog.pgettext(context, message) if _catalog else message).format_map(values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`{n}` stands for the count."""
    english = singular if count == 1 else plural
    message = _catalog.ngettext(singular, plural, count) if _catalog else english
    return message.format_map({"n": number(count), **values})


def N_(message: str) -> str:  # noqa: N802 - gettext's name for it.
    """Mark a text in a constant, to be passed to `_` when it is drawn."""
    return message


def number(value: int) -> str:
    # Translators: the separator of the thousands in 15,000.
    return f"{value:,}".replace(",", pgettext("thousands", ",")) if value > 999 else str(value)
