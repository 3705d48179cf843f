"""One turn's cards or colors, carried in a link. docs/phones.md describes the format."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.games.protocol import MAX_TEAMS, Player
from cluegiver.players.codec import PLAYER
from cluegiver.site import CARDS_LINK
from cluegiver.storage.codec import INT, STR, Codec, between, optional, row
from cluegiver.storage.json_fields import Damaged, Fields, as_bool, as_str, as_strs
from cluegiver.storage.links import LinkFormat

# Leaves 100 characters for the site's address in a QR code of 117 by 117, which holds 1,273.
# A finer one does not always decode from a tablet's screen at half its size.
MAX_FRAGMENT = 1173
# Far more than any real link unpacks to. A made-up one must not freeze the phone.
MAX_TEXT = 50_000
MAX_COLORS = 3
STAGES = ("turn", "round", "final", "auction")


class Heading(NamedTuple):
    """Whose turn it is. It names no giver who can still be changed, and holds no translation."""

    # The date at which the game began, so that no two games have the same link.
    game: int
    stage: str
    number: int
    side: int
    # The team's name as it was typed, in a game of teams.
    team: str | None = None
    # In a game of two or three, where the givers' order is fixed.
    player: Player | None = None


class LinkCard(NamedTuple):
    """A card as the house rules show it, and the name of its picture if it has one."""

    card: Card
    picture: str = ""


class TurnLink(NamedTuple):
    """Has Taboo's cards or Color Combo's hand."""

    heading: Heading
    cards: tuple[LinkCard, ...] = ()
    hints: bool = False
    colors: tuple[str, ...] = ()


_HEADING = row(
    Heading, INT, STR, INT, between(0, MAX_TEAMS - 1), optional(STR), optional(PLAYER)
).where(lambda heading: heading.stage in STAGES, "no such stage")


def _dump(link: TurnLink) -> Fields:
    fields: Fields = {"turn": _HEADING.dump(link.heading)}
    if link.colors:
        return fields | {"colors": link.colors}
    # Tabs and lines make a shorter link than JSON's lists do. No card's text holds either.
    lines = (
        "\t".join((card.language, picture, card.word, *card.forbidden))
        for card, picture in link.cards
    )
    return fields | {"hints": link.hints, "cards": "\n".join(lines)}


def _load_card(line: str) -> LinkCard:
    language, picture, word, *forbidden = line.split("\t")
    return LinkCard(Card(word, tuple(forbidden), language), picture)


def _load(fields: Fields) -> TurnLink:
    heading = _HEADING.load(fields.get("turn"))
    if "colors" in fields:
        colors = as_strs(fields["colors"])
        if not 0 < len(colors) <= MAX_COLORS:
            raise Damaged("not a hand")
        return TurnLink(heading, colors=colors)
    text = as_str(fields.get("cards"))
    if len(text) > MAX_TEXT:
        raise Damaged("more than a turn's cards")
    cards = tuple(map(_load_card, text.split("\n")))
    return TurnLink(heading, cards, as_bool(fields.get("hints")))


TURN_LINK = LinkFormat(CARDS_LINK, Codec(_load, _dump))


def cards_that_fit(link: TurnLink) -> int:
    """How many of the link's first cards fit a QR code that is easy to scan. At least one."""
    count = len(link.cards)
    while count > 1 and len(TURN_LINK.pack(link._replace(cards=link.cards[:count]))) > MAX_FRAGMENT:
        count -= 1
    return count
