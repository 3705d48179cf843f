"""A guess word with its letters taken out."""

from unicodedata import bidirectional, category, normalize

BLANK = "_"
# Blanks have no direction of their own, so those of a right-to-left word start with this mark.
RIGHT_TO_LEFT = "\u200f"


def blanks(word: str) -> str:
    """One for each letter, digit or symbol. Spaces and punctuation stay."""
    signs = [each for each in normalize("NFC", word) if category(each) not in ("Mn", "Me", "Cf")]
    pattern = "".join(each if category(each)[0] in "PZ" else BLANK for each in signs)
    directions = (each for each in map(bidirectional, signs) if each in ("L", "R", "AL"))
    mark = RIGHT_TO_LEFT * (next(directions, "L") != "L")
    # A word that is all punctuation would give itself away.
    return mark + (pattern if BLANK in pattern else BLANK * len(signs))
