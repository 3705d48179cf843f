"""Opens the lexicon of a language."""

from cluegiver.cards.referee.lexicon import Lexicon


def lexicon_path(language: str) -> str:
    """Where the site keeps it."""
    return f"words/{language}.txt"


def load_lexicon(language: str, text: str) -> Lexicon:  # noqa: ARG001
    return Lexicon(text)
