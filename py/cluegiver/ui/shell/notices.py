"""The notices at the top of any screen. None of them blocks play."""

import htpy as h
from htpy import Node

from cluegiver.cards.language import LANGUAGES
from cluegiver.storage.json_fields import TooNew
from cluegiver.storage.store import StorageFull, Store
from cluegiver.text import _
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.navigator import Navigator
from cluegiver.ui.kit.parts import notice


def notices(navigator: Navigator, store: Store, *, update_ready: bool, loading: str) -> Node:
    """`loading` is the code of a language that is being downloaded, if any."""

    def dismiss_notice() -> None:
        if navigator.notice:
            navigator.notice = ""
        else:
            store.damage.clear()

    # During a turn, a notice that can wait would only shrink the card.
    message = navigator.notice or (navigator.screen.next_tick is None and _damage_text(store))
    return h.div("#notices")[
        loading and _loading_notice(LANGUAGES[loading]),
        store.failure is not None and notice(_not_saving_text(store)),
        message
        and notice(
            message,
            button(_("Close message"), dismiss_notice, css_class="quiet icon-only", icon_name="x"),
        ),
        update_ready
        and navigator.screen.safe_to_reload
        # The reload would lose whatever could not be saved.
        and store.failure is None
        and notice(
            _("A new version of Cluegiver is ready."),
            button(_("Update now"), navigator.device.reload_to_update),
        ),
    ]


def _loading_notice(language: str) -> Node:
    text = _("Loading {language}…", language=language)
    return notice(text, h.progress(aria_label=text, data_testid="loading-language"))


def _not_saving_text(store: Store) -> str:
    if isinstance(store.failure, StorageFull):
        return _("This device is full, so this game isn’t being saved. You can keep playing.")
    return _("This browser won’t let us save your game. You can keep playing.")


def _damage_text(store: Store) -> str:
    if not store.damage:
        return ""
    things = ", ".join(_(each.title) for each in store.damage.values())
    if any(isinstance(each.error, TooNew) for each in store.damage.values()):
        return _(
            "Some saved data is from a newer version ({things}). Update the app to open it.",
            things=things,
        )
    if all(each.recovered for each in store.damage.values()):
        return _("A saved game was damaged. You can go on from the last full turn.")
    return _(
        "Some saved data is damaged ({things}), so we can’t open it. We haven’t deleted it.",
        things=things,
    )
