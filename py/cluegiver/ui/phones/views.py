"""What a phone shows: whose turn it is, then one card at a time or the hand of colors."""

import htpy as h
from htpy import Node

from cluegiver.play.phones.link import Heading, TurnLink
from cluegiver.players.names import player_name, team_name
from cluegiver.text import _
from cluegiver.ui.common.card import card_face
from cluegiver.ui.common.sides import badge, side_class
from cluegiver.ui.kit.bindings import Action
from cluegiver.ui.kit.controls import button, primary
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import ELEMENT, note, with_element


def _side_name(heading: Heading) -> str:
    if heading.stage == "auction":
        return _("Both teams")
    if heading.team is not None:
        return team_name(heading.side, heading.team)
    return player_name(heading.player) if heading.player else _("Together")


def _progress(heading: Heading) -> str:
    return {
        "turn": _("Turn {turn}", turn=heading.number),
        "round": _("Round {round}", round=heading.number),
        "final": _("The final"),
        # Translators: two clue-givers bid how many words they need, to decide a tie.
        "auction": _("Tie-break auction"),
    }[heading.stage]


def _layout(heading: Heading, corner: Node, *content: Node) -> Node:
    return h.section(class_=["phone", side_class(heading.side)])[
        h.header[badge(heading.side, _side_name(heading)), corner], content
    ]


def cover_view(link: TurnLink, show: Action) -> Node:
    name = _side_name(link.heading)
    advice = _(
        "Wait until the turn starts. Your card’s number must match the one on the game’s screen."
    )
    return h.section(class_=["paused", side_class(link.heading.side)])[
        h.div(".card-back")[
            icon("moon"),
            h.h1[
                h.span(".around-name")[_progress(link.heading)],
                h.span(".giver", dir="auto", style=fit_style(name))[name],
            ],
            h.p[_("Don’t let the guessers see this screen.")],
            primary(_("Show cards"), show, icon_name="eye"),
            bool(link.cards) and h.p(".hint")[advice],
        ]
    ]


def card_view(link: TurnLink, number: int, picture_svg: str, back: Action, forward: Action) -> Node:
    face = card_face(
        link.cards[number - 1].card, live=True, hints=link.hints, picture_svg=picture_svg
    )
    count = len(link.cards)
    place = with_element(
        _("Card {number} of {count}", number=ELEMENT, count=count),
        h.strong(data_testid="card-number")[number],
    )
    return _layout(
        link.heading,
        h.h1[place],
        # With an id of its own, each card is a new element and flips in.
        h.div(".card-frame")[h.div(".card", id=f"card-{number}")[face]],
        h.div("#phone-actions.phone-actions")[
            button(_("Previous card"), back, icon_name="arrow-left", disabled=number == 1),
            button(
                _("Next card"),
                forward,
                css_class="primary",
                icon_name="arrow-right",
                disabled=number == count,
            ),
        ],
    )


def colors_view(link: TurnLink, hide: Action) -> Node:
    from cluegiver.ui.color_combo.swatches import hand

    is_double = len(set(link.colors)) < len(link.colors)
    double = _("Both cards are the same color. You may tell everyone that.")
    return _layout(
        link.heading,
        h.h1[_progress(link.heading)],
        hand(link.colors, secret=True),
        is_double and note(double),
        note(_("Describe these colors in as few words as you can, without naming them.")),
        h.div(".phone-actions")[button(_("Hide cards"), hide, icon_name="eye-off")],
    )


def error_view(message: str, action: Node) -> Node:
    return h.section(".panel.error-panel")[
        icon("moon"), h.h1[_("These cards can’t be opened")], h.p(role="alert")[message], action
    ]
