"""The HTML of a Taboo card."""

from markupsafe import Markup, escape

from cluegiver.cards.card import Card
from cluegiver.text import _, interface_language
from cluegiver.ui.kit.fit import fit_style

MAX_WORDS_IN_ONE_COLUMN = 6


def picture(picture_svg: str) -> Markup:
    """`picture_svg` is not escaped, so it must come from the site's own file of pictures."""
    return Markup(
        f'<svg class="picture" viewBox="0 0 32 32" aria-hidden="true">{picture_svg}</svg>'
    )


def card_face(
    card: Card, *, live: bool = False, hints: bool = False, picture_svg: str = ""
) -> Markup:
    """The stylesheet sizes the type from the widths and the row count given here.

    The HTML is built as a string for speed, since it is drawn at every tap.
    """

    def entry(tag: str, kind: str, word: str) -> str:
        test_id = f' data-testid="{kind}"' if live else ""
        attributes = f'class="{kind}"{test_id} dir="auto" style="{fit_style(word)}"'
        return f"<{tag} {attributes}>{escape(word)}</{tag}>"

    columns = 1 if len(card.forbidden) <= MAX_WORDS_IN_ONE_COLUMN else 2
    rows = max(5, -(-len(card.forbidden) // columns))
    picture_svg = picture_svg if columns == 1 else ""  # Two columns need the card's whole width.
    hints = hints and bool(card.forbidden)
    kinds = {"hints": hints, "pictured": picture_svg, "bare-word": not card.forbidden}
    classes = "".join(f" {kind}" for kind, applies in kinds.items() if applies)
    parts = [entry("p", "word", card.word), picture(picture_svg) if picture_svg else ""]
    if card.forbidden:
        heading = escape(_("Hints you may use") if hints else _("Don't say"))
        parts += [f'<p class="list-heading" lang="{interface_language()}">{heading}</p>', "<ul>"]
        parts += [*(entry("li", "forbidden", word) for word in card.forbidden), "</ul>"]
    return Markup(
        f'<div class="face{classes}" lang="{escape(card.language)}" '
        f'style="--columns:{columns};--rows:{rows}">{"".join(parts)}</div>'
    )
