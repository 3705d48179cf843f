"""The languages that have built-in cards, and their rules of case."""

import unicodedata

ENGLISH = "en"
# Any language that is not listed.
OTHER = "und"
# Each in its own name, which is never translated.
LANGUAGES = {ENGLISH: "English", "es": "Español", "de": "Deutsch", "tr": "Türkçe"}


def fold(text: str, language: str) -> str:
    """The same for two spellings that differ only in case, or in the shape of an apostrophe."""
    if not text.isascii():
        text = text.replace("’", "'").replace("‘", "'").replace("ʼ", "'").replace("´", "'")
    if language == "tr":  # It has two letters I.
        text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
    return text.casefold()


def upper(text: str, language: str) -> str:
    return (text.replace("i", "İ") if language == "tr" else text).upper()
